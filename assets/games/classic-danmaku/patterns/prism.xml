<?xml version="1.0"?>
<!-- Crystals ring the boss and weave a star of lasers, then scatter into a spectrum. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="6 + 4 * $rank">
          <direction type="absolute">$loop.index * 17</direction>
          <speed>6.4</speed>
          <bulletRef label="crystal"/>
        </fire>
        <wait>170</wait>
      </action>
    </repeat>
  </action>

  <bullet label="crystal" ergo:style="hexagon" ergo:colour="white" ergo:spin="3">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <fire ergo:fan="2" ergo:spread="64" ergo:colour="cyan" ergo:laser="straight"
            ergo:laser-length="760" ergo:laser-width="9" ergo:laser-warning="55"
            ergo:lifetime="105">
        <direction type="relative">180</direction>
        <speed>0</speed>
        <bullet/>
      </fire>
      <wait>55</wait>
      <repeat>
        <times>5</times>
        <action>
          <fire ergo:ring="7 + 7 * $rank" ergo:style="shard" ergo:colour="6 + $loop.index">
            <direction type="relative">$loop.index * 5</direction>
            <speed>1.9 - $loop.index * 0.13</speed>
            <bullet/>
          </fire>
          <wait>6</wait>
        </action>
      </repeat>
      <wait>20</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
