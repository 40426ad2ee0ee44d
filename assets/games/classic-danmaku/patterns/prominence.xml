<?xml version="1.0"?>
<!-- Curved lasers arch out of the sun and cross, over a drizzle of embers. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-arches">
    <repeat>
      <times>9999</times>
      <action>
        <fireRef label="arch"><param>1</param><param>1</param></fireRef>
        <wait>50 - 14 * $rank</wait>
        <fireRef label="arch"><param>-1</param><param>2</param></fireRef>
        <wait>50 - 14 * $rank</wait>
      </action>
    </repeat>
  </action>

  <fire label="arch" ergo:ring="9 + 9 * $rank" ergo:colour="$2">
    <direction type="absolute">180 + $1 * $loop.index * 13</direction>
    <speed>3.4</speed>
    <bulletRef label="loop"><param>$1</param></bulletRef>
  </fire>

  <bullet label="loop" ergo:laser="curved" ergo:laser-length="42" ergo:laser-width="9">
    <action>
      <changeDirection>
        <direction type="sequence">$1 * 3.2</direction>
        <term>55</term>
      </changeDirection>
      <wait>55</wait>
      <changeDirection>
        <direction type="sequence">$1 * -1.4</direction>
        <term>50</term>
      </changeDirection>
      <changeSpeed><speed>2.2 + $rank</speed><term>50</term></changeSpeed>
    </action>
  </bullet>

  <action label="top-embers">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="20 + 24 * $rank" ergo:style="pellet" ergo:colour="yellow">
          <direction type="absolute">$loop.index * 6.5</direction>
          <speed>1.3</speed>
          <bullet/>
        </fire>
        <wait>30 - 10 * $rank</wait>
      </action>
    </repeat>
  </action>
</bulletml>
