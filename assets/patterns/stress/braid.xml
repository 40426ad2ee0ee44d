<?xml version="1.0"?>
<!-- Spiral arms, each plaited from three ribbons. Every bullet flies straight: the curves come only
     from the way the emitter swings. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <actionRef label="strand">
      <param>$1</param>                    <!-- 1 shots in a life -->
      <param>$2 * 3 - ($2 * 3) % 1</param> <!-- 2 ribbon -->
      <param>$3 / 180</param>              <!-- 3 speed -->
      <param>$4</param>                    <!-- 4 colour -->
      <param>$5</param>                    <!-- 5 turn -->
      <param>cos(180 * (($2 * 3) % 1))</param> <!-- 6 place across the ribbon -->
      <param>2 + $6 / 130</param>          <!-- 7 its half width in degrees -->
    </actionRef>
  </action>

  <action label="strand">
    <repeat>
      <times>3600</times>
      <action>
        <fire ergo:ring="8" ergo:stack="(($loop.index * $1) % 180 + $1) / 180"
              ergo:speed-step="$3 / $1" ergo:lifetime="180" ergo:style="pellet"
              ergo:colour="$4 + 1.5 * $2 + 1.75 - 1.5 * $6 * $6 * $6 * $6">
          <direction type="absolute">
            $5 * ($loop.index * 0.3 + 14 * sin($loop.index * 3 + $2 * 120)
                  + $7 * $6 * cos($loop.index * 3 + $2 * 120))
          </direction>
          <speed>$3</speed>
          <bullet/>
        </fire>
        <wait>1</wait>
      </action>
    </repeat>
  </action>
</bulletml>
