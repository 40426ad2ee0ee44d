<?xml version="1.0"?>
<!-- Two sets of arms that turn against each other and weave diamonds. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fireRef label="arm"><param>1</param><param>3</param></fireRef>
        <fireRef label="arm"><param>-1</param><param>2</param></fireRef>
        <wait>12 - 4 * $rank</wait>
      </action>
    </repeat>
  </action>

  <fire label="arm" ergo:ring="5 + 4 * $rank" ergo:style="shard" ergo:colour="$2">
    <direction type="absolute">180 + $1 * $loop.index * 5</direction>
    <speed>1.9</speed>
    <bullet/>
  </fire>
</bulletml>
