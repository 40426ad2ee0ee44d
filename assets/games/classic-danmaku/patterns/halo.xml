<?xml version="1.0"?>
<!-- Twin rings that slow as they open. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="12 + 16 * $rank" ergo:style="orb" ergo:colour="cyan" ergo:drag="0.03"
              ergo:min-speed="1.6">
          <direction type="aim">0</direction>
          <speed>3.6</speed>
          <bullet/>
        </fire>
        <fire ergo:ring="12 + 16 * $rank" ergo:style="pellet" ergo:colour="white" ergo:drag="0.03"
              ergo:min-speed="1.3">
          <direction type="aim">180 / (12 + 16 * $rank)</direction>
          <speed>2.8</speed>
          <bullet/>
        </fire>
        <wait>100 - 30 * $rank</wait>
      </action>
    </repeat>
  </action>
</bulletml>
