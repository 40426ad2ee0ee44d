<?xml version="1.0"?>
<!-- A lash of comets that gathers speed from root to tip, aimed at the player. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:style="comet" ergo:colour="blue">
          <direction type="aim">-24</direction>
          <speed>1.5</speed>
          <bullet/>
        </fire>
        <repeat>
          <times>6 + 6 * $rank</times>
          <action>
            <wait>3</wait>
            <fire ergo:style="comet" ergo:colour="blue">
              <direction type="sequence">48 / (6 + 6 * $rank)</direction>
              <speed>1.6 + $loop.index * 0.14</speed>
              <bullet/>
            </fire>
          </action>
        </repeat>
        <wait>90</wait>
      </action>
    </repeat>
  </action>
</bulletml>
