<?xml version="1.0"?>
<!-- What the program shows first: a flower that opens faster than it closes in, with room to dodge. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <!-- Two sets of arms that turn against each other and weave a lattice. -->
  <action label="top-lattice">
    <repeat>
      <times>720</times>
      <action>
        <fireRef label="arm"><param>1</param><param>7</param></fireRef>
        <fireRef label="arm"><param>-1</param><param>9</param></fireRef>
        <wait>5</wait>
      </action>
    </repeat>
  </action>

  <fire label="arm" ergo:ring="6" ergo:style="rice" ergo:colour="$2 + ($loop.index / 12) % 2"
        ergo:turn-rate="$1 * -0.12" ergo:speed-rate="-0.003" ergo:min-speed="1.5">
    <direction type="absolute">$1 * ($loop.index * 2.5 + 14 * sin($loop.index * 5))</direction>
    <speed>2.8</speed>
    <bullet/>
  </fire>

  <!-- A ring of stars that slow down, and each open into a small blossom. -->
  <action label="top-blossoms">
    <repeat>
      <times>24</times>
      <action>
        <fire ergo:ring="6">
          <direction type="absolute">$loop.index * 30</direction>
          <speed>7</speed>
          <bulletRef label="bud"/>
        </fire>
        <wait>150</wait>
      </action>
    </repeat>
  </action>

  <bullet label="bud" ergo:style="star" ergo:colour="yellow" ergo:spin="4">
    <action>
      <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
      <wait>70</wait>
      <fire ergo:ring="10 + 12 * $rank" ergo:stack="2" ergo:speed-step="0.2" ergo:style="petal"
            ergo:colour="orange">
        <direction type="relative">0</direction>
        <speed>1</speed>
        <bullet/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
