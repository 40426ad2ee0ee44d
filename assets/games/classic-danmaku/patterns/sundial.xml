<?xml version="1.0"?>
<!-- Spokes of light step round the dial after a warning; ride the wedge between two. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-spokes">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="12 + 8 * $rank" ergo:colour="yellow" ergo:laser="straight"
              ergo:laser-length="620" ergo:laser-width="14" ergo:laser-warning="55"
              ergo:lifetime="110">
          <direction type="absolute">$loop.index * 11</direction>
          <speed>0</speed>
          <bullet/>
        </fire>
        <wait>120</wait>
      </action>
    </repeat>
  </action>

  <action label="top-hours">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="hour">
          <param>$loop.index * 11</param>
          <param>1 - $loop.index % 2 * 2</param>
        </actionRef>
        <wait>10</wait>
      </action>
    </repeat>
  </action>

  <action label="hour">
    <repeat>
      <times>5</times>
      <action>
        <fire ergo:ring="12 + 12 * $rank" ergo:style="card" ergo:colour="1 + ($2 + 1) / 2"
              ergo:drag="0.012" ergo:min-speed="1.5" ergo:turn-rate="$2 * 0.08">
          <direction type="absolute">$1 + $2 * $loop.index * 2.4</direction>
          <speed>2.6</speed>
          <bullet/>
        </fire>
        <wait>5</wait>
      </action>
    </repeat>
    <wait>35 - 15 * $rank</wait>
  </action>
</bulletml>
