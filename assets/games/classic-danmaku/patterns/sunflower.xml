<?xml version="1.0"?>
<!-- Seeds a golden angle apart, in thirteen arms: small steps between slow spirals. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <!-- The wait rounds down to 1 only after the last seed of each tick. -->
  <action label="top-seeds">
    <repeat>
      <times>30000</times>
      <action>
        <fire ergo:style="petal" ergo:colour="1 + $loop.index % 13 / 4.4" ergo:drag="0.028"
              ergo:min-speed="1.2">
          <direction type="absolute">$loop.index * 137.508</direction>
          <speed>4.2</speed>
          <bullet/>
        </fire>
        <wait>($loop.index % (1.1 + 1.7 * $rank) + 1) / (1.1 + 1.7 * $rank)</wait>
      </action>
    </repeat>
  </action>

  <action label="top-bees">
    <wait>200</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:fan="1 + 4.5 * $rank" ergo:spread="90 * $rank" ergo:style="ring"
              ergo:colour="white">
          <direction type="aim">0</direction>
          <speed>2.2</speed>
          <bullet/>
        </fire>
        <wait>130</wait>
      </action>
    </repeat>
  </action>
</bulletml>
