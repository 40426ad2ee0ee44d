<?xml version="1.0"?>
<!-- Spiral arms wind one way and stars the other: thread the lattice they make. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top-arms">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="3 + 2.5 * $rank" ergo:stack="3" ergo:speed-step="0.14" ergo:style="rice"
              ergo:colour="8 + $loop.index / 14 % 3" ergo:turn-rate="-0.12">
          <direction type="absolute">$loop.index * (6.4 - 2.1 * $rank)</direction>
          <speed>1.5</speed>
          <bullet/>
        </fire>
        <wait>6.5 - 2.5 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="top-stars">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:ring="5 + 7 * $rank" ergo:style="star" ergo:colour="white" ergo:spin="4">
          <direction type="absolute">$loop.index * -9</direction>
          <speed>2</speed>
          <bullet/>
        </fire>
        <wait>18</wait>
      </action>
    </repeat>
  </action>
</bulletml>
