<?xml version="1.0"?>
<!-- Wreaths of interlaced waves, like the rosette on a banknote. Bullets gather in the middle and
     leave together every 30 ticks, so each wreath ends by unravelling one wave at a time. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>3600</times>
      <action>
        <fireRef label="point">
          <param>(($loop.index * $1) % 180 + $1) / 180</param>         <!-- 1 shots in this tick -->
          <param>$2 + (($loop.index * 0.618034) % 1 - 0.5) / $6</param> <!-- 2 place along a petal -->
          <param>$3 / 175</param>                                      <!-- 3 speed -->
          <param>$4</param>                                            <!-- 4 colour -->
          <param>($loop.index - $loop.index % 30) / 30</param>         <!-- 5 wreath -->
          <param>2 + $6 / 24 - ($6 / 24) % 1</param>                   <!-- 6 waves in a wreath -->
          <param>($loop.index % 30 + 0.5) / 30</param>                 <!-- 7 time in the beat -->
        </fireRef>
        <wait>1</wait>
      </action>
    </repeat>
  </action>

  <fire label="point" ergo:ring="12" ergo:stack="$1" ergo:speed-step="0" ergo:lifetime="180"
        ergo:style="pellet" ergo:colour="$4 + $5 % 5">
    <direction type="absolute">30 * $2 + 15 * $5 - 1.5 * sin(720 * $2)</direction>
    <speed>0</speed>
    <bulletRef label="gather">
      <param>
        $3 * (0.88 + 0.04 * cos(360 * $2)
              + (0.055 + 0.025 * cos(360 * $2)) * sin(360 * (2 * $2 + $7 - ($7 * $6) % 1 / $6)))
      </param>
      <param>29 - $loop.index % 30</param>
    </bulletRef>
  </fire>

  <bullet label="gather">
    <action>
      <wait>$2</wait>
      <changeSpeed><speed>$1</speed><term>1</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
