<?xml version="1.0"?>
<!-- Arms of petals that turn steadily. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="3 + 3 * $rank" ergo:style="petal" ergo:colour="pink">
          <direction type="absolute">$loop.index * 9</direction>
          <speed>1.8</speed>
          <bullet/>
        </fire>
        <wait>9 - 3 * $rank</wait>
      </action>
    </repeat>
  </action>
</bulletml>
