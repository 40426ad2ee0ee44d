<?xml version="1.0"?>
<!-- A wheel of feathers. Bullets run up a quill, and each splits into two that curl away as barbs. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <actionRef label="choose">
      <param>$1</param>
      <param>$2 - $2 % (1 / (6 + $6 / 14))</param> <!-- place along the quill, from 0 to 1 -->
      <param>$3</param>
      <param>$4</param>
      <param>$5</param>
      <param>($2 * (6 + $6 / 14)) % 1</param>      <!-- place across the barb -->
    </actionRef>
  </action>

  <action label="choose">
    <actionRef label="strand">
      <param>$1 / (330 - 115 * $2)</param>                             <!-- 1 shots a tick -->
      <param>30 + 115 * $2</param>                                     <!-- 2 ticks on the quill -->
      <param>$3 / 160</param>                                          <!-- 3 speed -->
      <param>$4</param>                                                <!-- 4 colour -->
      <param>$5</param>                                                <!-- 5 turn -->
      <param>(0.2 + 0.65 * sin(165 * $2)) * (1 + 0.25 * $6)</param>    <!-- 6 barb's length -->
      <param>$4 + 2.95 * $2</param>                                     <!-- 7 barb's colour -->
      <param>165 + 40 * $6</param>                                     <!-- 8 barb's whole turn -->
    </actionRef>
  </action>

  <action label="strand">
    <repeat>
      <times>3600</times>
      <action>
        <fire ergo:ring="7" ergo:stack="($loop.index * $1 + $8) % 1 + $1" ergo:speed-step="$3 / 150 / $1"
              ergo:turn-rate="$5 * 0.22" ergo:style="pellet" ergo:colour="$4 + 10">
          <direction type="absolute">$5 * (1.5 * sin($loop.index * 2) - $loop.index * 0.1)</direction>
          <speed>$3</speed>
          <bulletRef label="quill">
            <param>$2 - $2 % 1</param>
            <param>$3 * $6 * 100 / (180 - $2)</param>
            <param>$7</param>
            <param>$8 / (180 - $2)</param>
          </bulletRef>
        </fire>
        <wait>1</wait>
      </action>
    </repeat>
  </action>

  <bullet label="quill">
    <action>
      <wait>$1 - 1</wait>
      <fireRef label="barb">
        <param>180 - $1</param><param>$2</param><param>$3</param><param>$4</param><param>1</param>
      </fireRef>
      <fireRef label="barb">
        <param>180 - $1</param><param>$2</param><param>$3</param><param>$4</param><param>-1</param>
      </fireRef>
      <vanish/>
    </action>
  </bullet>

  <fire label="barb" ergo:lifetime="$1" ergo:speed-rate="-$2 / ($1 + 10)" ergo:turn-rate="$4 * $5"
        ergo:style="pellet" ergo:colour="$3">
    <direction type="relative">15 * $5</direction>
    <speed>$2</speed>
    <bullet/>
  </fire>
</bulletml>
