<?xml version="1.0"?>
<!-- A flower of three whorls. Each strand is one vein of every petal in its whorl, and a script
     bends it back in to the tip. The inner whorls fly faster, so they are younger and lie on top. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <actionRef label="choose">
      <param>$1</param>
      <param>1.5 * $2 * (1 + $2)</param> <!-- 0 to 3; the larger whorls get more strands -->
      <param>$3</param>
      <param>$4</param>
      <param>$5</param>
      <param>4 * $6 / ($6 + 90)</param> <!-- crowded veins gather into ribs -->
    </actionRef>
  </action>

  <action label="choose">
    <actionRef label="strand">
      <param>$1</param>                                    <!-- 1 shots in a life -->
      <param>$2 - $2 % 1</param>                           <!-- 2 whorl -->
      <param>$3 / 180 * (1 + 0.07 * ($2 - $2 % 1))</param> <!-- 3 speed -->
      <param>$4</param>                                    <!-- 4 colour -->
      <param>$5</param>                                    <!-- 5 turn -->
      <param>cos(180 * ($2 % 1) - $6 * sin(3600 * $2))</param> <!-- 6 vein, from edge to edge -->
      <param>180 - 60 * ($2 - $2 % 1)</param>              <!-- 7 life -->
    </actionRef>
  </action>

  <action label="strand">
    <repeat>
      <times>7200</times>
      <action>
        <fire ergo:ring="8" ergo:stack="(($loop.index * $1) % $7 + $1) / $7"
              ergo:speed-step="$3 / $1" ergo:lifetime="$7" ergo:style="pellet"
              ergo:colour="$4 + 2 * $2 + 1.6 - 1.5 * $6 * $6 * $6 * $6">
          <direction type="absolute">
            $5 * $loop.index * 0.05 + 22.5 * $2 + 40 * $6 * (1 + 0.05 * sin($loop.index * 2))
          </direction>
          <speed>$3 * (1 + 0.1 * $6 * $6)</speed>
          <bulletRef label="vein"><param>40 * $6</param><param>$7 / 180</param></bulletRef>
        </fire>
        <wait>1</wait>
      </action>
    </repeat>
  </action>

  <bullet label="vein">
    <action>
      <wait>42 * $2</wait>
      <changeDirection>
        <direction type="relative">-2.3 * $1</direction>
        <term>102 * $2</term>
      </changeDirection>
      <wait>102 * $2</wait>
      <changeDirection>
        <direction type="relative">1.1 * $1</direction>
        <term>36 * $2</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
