<?xml version="1.0"?>
<!-- A crystal grows on six arms, hangs for a moment, then shatters outward. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="6">
          <direction type="absolute">$loop.index * 30</direction>
          <speed>3.2</speed>
          <bulletRef label="arm"/>
        </fire>
        <wait>190 - 50 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="arm" ergo:style="hexagon" ergo:colour="white">
    <action>
      <repeat>
        <times>7</times>
        <action>
          <wait>4</wait>
          <fireRef label="ice">
            <param>0</param>
            <param>0</param>
            <param>58 - $loop.index * 8</param>
            <param>12</param>
          </fireRef>
          <wait>4</wait>
          <fireRef label="ice">
            <param>0</param>
            <param>0</param>
            <param>54 - $loop.index * 8</param>
            <param>12</param>
          </fireRef>
          <actionRef label="twigs"><param>$loop.index</param></actionRef>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <!-- $1 counts the joints from the centre. The longest twigs are halfway out. -->
  <action label="twigs">
    <fire ergo:fan="2" ergo:spread="120" ergo:stack="1 + (2.4 + 2 * $rank) * sin($1 * 24 + 12)"
          ergo:speed-step="0.62 - 0.24 * $rank" ergo:colour="7 + $1 % 2" ergo:style="shard"
          ergo:drag="0.05">
      <direction type="relative">0</direction>
      <speed>0.55</speed>
      <bulletRef label="frost"><param>54 - $1 * 8</param><param>$1</param></bulletRef>
    </fire>
  </action>

  <fire label="ice" ergo:colour="$4" ergo:style="shard">
    <direction type="relative">$1</direction>
    <speed>$2</speed>
    <bulletRef label="frost"><param>$3</param><param>7</param></bulletRef>
  </fire>

  <bullet label="frost">
    <action>
      <wait>$1 + 70</wait>
      <fire ergo:fan="1 + 1.6 * $rank" ergo:spread="24 * $rank" ergo:style="shard"
            ergo:colour="7 + $2 % 2" ergo:speed-rate="0.018" ergo:max-speed="2">
        <direction type="relative">0</direction>
        <speed>0.1</speed>
        <bullet/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
