<?xml version="1.0"?>
<!-- Beams sweep round and go dark to let you by, between the beats of a dying star. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-beams">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="sweep"><param>1 - $loop.index % 2 * 2</param></actionRef>
        <wait>220</wait>
      </action>
    </repeat>
  </action>

  <action label="sweep">
    <fire ergo:ring="4 + 2 * $rank" ergo:colour="violet" ergo:laser="straight"
          ergo:laser-length="640" ergo:laser-width="22" ergo:laser-warning="60"
          ergo:lifetime="190" ergo:turn-rate="$1 * 0.2">
      <direction type="absolute">180 - $1 * 55</direction>
      <speed>0</speed>
      <bullet/>
    </fire>
  </action>

  <action label="top-beats">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="beat"><param>$loop.index * 7</param></actionRef>
        <wait>66 - 12 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="beat">
    <repeat>
      <times>3</times>
      <action>
        <fire ergo:ring="28 + 34 * $rank" ergo:style="arrow" ergo:colour="12 - $loop.index">
          <direction type="absolute">$1</direction>
          <speed>1.9 - $loop.index * 0.1</speed>
          <bullet/>
        </fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
</bulletml>
