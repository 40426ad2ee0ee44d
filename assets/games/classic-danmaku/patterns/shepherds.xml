<?xml version="1.0"?>
<!-- Moons circle the boss and comb out ringlets; cross each solid ring at its gap. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-moons">
    <fire ergo:ring="4">
      <direction type="absolute">90</direction>
      <speed>4.6</speed>
      <bulletRef label="launch"/>
    </fire>
    <wait>9999</wait>
  </action>

  <bullet label="launch" ergo:style="hexagon" ergo:colour="white">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <fire ergo:turn-rate="1.02">
        <direction type="relative">90</direction>
        <speed>1.6</speed>
        <bulletRef label="moon"/>
      </fire>
      <vanish/>
    </action>
  </bullet>

  <bullet label="moon" ergo:style="hexagon" ergo:colour="white" ergo:spin="4">
    <action>
      <repeat>
        <times>9999</times>
        <action>
          <actionRef label="ringlet"><param>$loop.index</param></actionRef>
          <wait>46 - 26 * $rank</wait>
        </action>
      </repeat>
    </action>
  </bullet>

  <action label="ringlet">
    <repeat>
      <times>7</times>
      <action>
        <fire ergo:ring="3 + 2 * $rank" ergo:style="kunai" ergo:colour="7 + $1 % 2">
          <direction type="relative">-90 + ($loop.index - 3) * 1.5</direction>
          <speed>1.5 + $loop.index * 0.03</speed>
          <bullet/>
        </fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>

  <action label="top-rings">
    <wait>60</wait>
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="ring"><param>180 + 14 * (1 - $loop.index % 2 * 2)</param></actionRef>
        <wait>190 - 50 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="ring">
    <fire ergo:fan="120" ergo:spread="336 + 10 * $rank" ergo:stack="2" ergo:speed-step="0.035"
          ergo:style="pellet" ergo:colour="yellow">
      <direction type="aim">$1</direction>
      <speed>1.2</speed>
      <bullet/>
    </fire>
  </action>
</bulletml>
