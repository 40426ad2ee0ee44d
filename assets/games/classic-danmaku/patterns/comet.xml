<?xml version="1.0"?>
<!-- Comets dive at you and shed feathered tails: lead them aside, then cut back. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="5 + 2.5 * $rank">
          <direction type="aim">0</direction>
          <speed>1.5</speed>
          <bulletRef label="comet"/>
        </fire>
        <wait>150 - 75 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="comet" ergo:style="bubble" ergo:colour="white">
    <action>
      <changeSpeed><speed>4.5</speed><term>60</term></changeSpeed>
      <repeat>
        <times>22 + 14 * $rank</times>
        <action>
          <wait>7 - 3 * $rank</wait>
          <fire ergo:fan="2" ergo:spread="110 + 40 * sin($loop.index * 20)" ergo:style="rice"
                ergo:colour="7 + $loop.index / 6 % 2" ergo:speed-rate="0.004 + 0.002 * $rank"
                ergo:max-speed="1.6" ergo:lifetime="150 + 130 * $rank">
            <direction type="relative">180</direction>
            <speed>0.25</speed>
            <bullet/>
          </fire>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
