<?xml version="1.0"?>
<!-- A black sun's halo unwinds in woven petals, while its jets pen you in. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-halo">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="weave"><param>$loop.index * 11</param></actionRef>
        <wait>52 - 28 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="weave">
    <repeat>
      <times>4 + 2.5 * $rank</times>
      <action>
        <fireRef label="halo">
          <param>1</param>
          <param>$1 + $loop.index * 2.2</param>
          <param>2</param>
        </fireRef>
        <fireRef label="halo">
          <param>-1</param>
          <param>$1 + $loop.index * 2.2</param>
          <param>9</param>
        </fireRef>
        <wait>5</wait>
      </action>
    </repeat>
  </action>

  <fire label="halo" ergo:ring="12 + 5 * $rank" ergo:style="petal" ergo:colour="$3">
    <direction type="absolute">$1 * $2</direction>
    <speed>4.4</speed>
    <bulletRef label="fall"><param>$1</param></bulletRef>
  </fire>

  <bullet label="fall">
    <action>
      <changeSpeed><speed>0.5</speed><term>46</term></changeSpeed>
      <wait>30</wait>
      <changeDirection>
        <direction type="sequence">$1 * 2.6</direction>
        <term>46</term>
      </changeDirection>
      <wait>30</wait>
      <changeSpeed><speed>1.6</speed><term>50</term></changeSpeed>
    </action>
  </bullet>

  <action label="top-jets">
    <wait>240</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:fan="2" ergo:spread="40 - 12 * $rank" ergo:colour="violet"
              ergo:laser="straight" ergo:laser-length="700" ergo:laser-width="12"
              ergo:laser-warning="60" ergo:lifetime="140">
          <direction type="aim">0</direction>
          <speed>0</speed>
          <bullet/>
        </fire>
        <wait>220</wait>
      </action>
    </repeat>
  </action>

  <action label="top-stars">
    <wait>100</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="5 + 10 * $rank" ergo:style="orb" ergo:colour="white">
          <direction type="aim">0</direction>
          <speed>1.2</speed>
          <bullet/>
        </fire>
        <wait>110</wait>
      </action>
    </repeat>
  </action>
</bulletml>
