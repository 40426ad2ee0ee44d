<?xml version="1.0"?>
<!-- Rings stall, are dragged round the boss, and let go as a braid, with curved lasers. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-rings">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="wave">
          <param>1 - $loop.index % 2 * 2</param>
          <param>$loop.index * 5</param>
        </actionRef>
        <wait>56 - 12 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="wave">
    <repeat>
      <times>4</times>
      <action>
        <fire ergo:ring="16 + 20 * $rank" ergo:style="shard" ergo:colour="9 + $1">
          <direction type="absolute">$2</direction>
          <speed>5.4 - $loop.index * 0.7</speed>
          <bulletRef label="dragged"><param>$1</param></bulletRef>
        </fire>
        <wait>3</wait>
      </action>
    </repeat>
  </action>

  <bullet label="dragged">
    <action>
      <changeSpeed><speed>0.3</speed><term>44</term></changeSpeed>
      <wait>44</wait>
      <changeDirection>
        <direction type="relative">$1 * 100</direction>
        <term>14</term>
      </changeDirection>
      <changeSpeed><speed>1.7</speed><term>30</term></changeSpeed>
      <wait>30</wait>
      <changeDirection>
        <direction type="sequence">$1 * -0.5</direction>
        <term>110</term>
      </changeDirection>
    </action>
  </bullet>

  <action label="top-threads">
    <wait>180</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="3 + 4.5 * $rank">
          <direction type="aim">0</direction>
          <speed>3</speed>
          <bulletRef label="thread"/>
        </fire>
        <wait>150</wait>
      </action>
    </repeat>
  </action>

  <bullet label="thread" ergo:colour="white" ergo:laser="curved" ergo:laser-length="50"
          ergo:laser-width="7">
    <action>
      <changeDirection><direction type="sequence">-3</direction><term>12</term></changeDirection>
      <wait>12</wait>
      <repeat>
        <times>5</times>
        <action>
          <changeDirection><direction type="sequence">3</direction><term>24</term></changeDirection>
          <wait>24</wait>
          <changeDirection>
            <direction type="sequence">-3</direction>
            <term>24</term>
          </changeDirection>
          <wait>24</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
