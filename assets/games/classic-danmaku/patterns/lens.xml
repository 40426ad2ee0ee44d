<?xml version="1.0"?>
<!-- Light bends round both sides of the boss and meets below: keep out of the focus. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-rays">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="flash"><param>$loop.index</param></actionRef>
        <wait>50 - 10 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="flash">
    <repeat>
      <times>5</times>
      <action>
        <fireRef label="ray"><param>1</param><param>$1 * 47 + $loop.index * 3</param></fireRef>
        <fireRef label="ray"><param>-1</param><param>$1 * 47 + $loop.index * 3</param></fireRef>
        <wait>3</wait>
      </action>
    </repeat>
  </action>

  <fire label="ray" ergo:fan="7 + 7 * $rank" ergo:spread="130" ergo:style="kunai"
        ergo:colour="8 + $1">
    <direction type="absolute">$1 * (72 + 12 * sin($2))</direction>
    <speed>3.6</speed>
    <bulletRef label="bend"><param>$1</param></bulletRef>
  </fire>

  <bullet label="bend">
    <action>
      <changeDirection>
        <direction type="sequence">$1 * 1.5</direction>
        <term>70</term>
      </changeDirection>
      <wait>50</wait>
      <changeSpeed><speed>1.9</speed><term>60</term></changeSpeed>
    </action>
  </bullet>

  <action label="top-images">
    <wait>100</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="11 + 14 * $rank" ergo:style="ring" ergo:colour="yellow" ergo:drag="0.02"
              ergo:min-speed="1.3">
          <direction type="aim">0</direction>
          <speed>3</speed>
          <bullet/>
        </fire>
        <wait>80</wait>
      </action>
    </repeat>
  </action>
</bulletml>
