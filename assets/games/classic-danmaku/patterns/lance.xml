<?xml version="1.0"?>
<!-- One laser at the player after a long warning, fletched with needles. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:colour="magenta" ergo:laser="straight" ergo:laser-length="800"
              ergo:laser-width="12" ergo:laser-warning="55" ergo:lifetime="95">
          <direction type="aim">0</direction>
          <speed>0</speed>
          <bullet/>
        </fire>
        <fire ergo:fan="2 + (4.5 * $rank - 4.5 * $rank % 2)" ergo:spread="40 + 40 * $rank"
              ergo:stack="3" ergo:speed-step="0.3" ergo:style="needle" ergo:colour="violet"
              ergo:delay="55">
          <direction type="sequence">0</direction>
          <speed>2.2</speed>
          <bullet/>
        </fire>
        <wait>170</wait>
      </action>
    </repeat>
  </action>
</bulletml>
