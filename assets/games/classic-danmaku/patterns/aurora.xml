<?xml version="1.0"?>
<!-- Swaying curtains fall from a row of lanterns: pick a lane and follow it. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-curtains">
    <fire>
      <direction type="absolute">0</direction>
      <speed>6.6</speed>
      <bulletRef label="riser"/>
    </fire>
    <wait>9999</wait>
  </action>

  <bullet label="riser" ergo:style="ring" ergo:colour="white">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <repeat>
        <times>3 + 1.6 * $rank</times>
        <action>
          <actionRef label="pair">
            <param>($loop.index + 0.5) / (3 + (1.6 * $rank - 1.6 * $rank % 1))</param>
          </actionRef>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- $1 is how far out the pair hangs, from 0 to 1. -->
  <action label="pair">
    <fire>
      <direction type="absolute">90</direction>
      <speed>$1 * 13.6</speed>
      <bulletRef label="lantern"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">270</direction>
      <speed>$1 * 13.6</speed>
      <bulletRef label="lantern"><param>-$1</param></bulletRef>
    </fire>
  </action>

  <bullet label="lantern" ergo:style="ring" ergo:colour="white">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <repeat>
        <times>9999</times>
        <action>
          <actionRef label="fold"><param>$loop.index</param><param>$1</param></actionRef>
        </action>
      </repeat>
    </action>
  </bullet>

  <!-- Every fold fades from green to violet, and leaves a gap in which to change lanes. -->
  <action label="fold">
    <repeat>
      <times>20</times>
      <action>
        <fire ergo:fan="3" ergo:spread="1.5" ergo:style="needle" ergo:colour="5 + $loop.index / 4">
          <direction type="absolute">180 + 4.5 * sin(($1 * 26 + $loop.index) * 9 + $2 * 40)</direction>
          <speed>1.7 + 0.5 * $rank</speed>
          <bullet/>
        </fire>
        <wait>5</wait>
      </action>
    </repeat>
    <wait>30</wait>
  </action>

  <action label="top-stars">
    <wait>120</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="13 + 24 * $rank" ergo:style="star" ergo:colour="white" ergo:spin="3">
          <direction type="aim">0</direction>
          <speed>1.3</speed>
          <bullet/>
        </fire>
        <wait>120 - 40 * $rank</wait>
      </action>
    </repeat>
  </action>
</bulletml>
