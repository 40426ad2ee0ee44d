<?xml version="1.0"?>
<!-- Aimed fans, odd and even by turns, so that neither moving nor waiting is always right. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:fan="3 + $loop.index % 2 + 4 * $rank" ergo:spread="50 + 30 * $rank"
              ergo:stack="2 + 1.5 * $rank" ergo:speed-step="0.25" ergo:style="arrow"
              ergo:colour="orange">
          <direction type="aim">0</direction>
          <speed>2</speed>
          <bullet/>
        </fire>
        <wait>80 - 25 * $rank</wait>
      </action>
    </repeat>
  </action>
</bulletml>
