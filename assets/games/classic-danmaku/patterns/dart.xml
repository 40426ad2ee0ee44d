<?xml version="1.0"?>
<!-- A short string of darts at the player: one step aside is enough. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:stack="2 + 3 * $rank" ergo:speed-step="0.3" ergo:style="kunai"
              ergo:colour="red">
          <direction type="aim">0</direction>
          <speed>2.4 + $rank</speed>
          <bullet/>
        </fire>
        <wait>110 - 50 * $rank</wait>
      </action>
    </repeat>
  </action>
</bulletml>
