<?xml version="1.0"?>
<!-- Flowers within flowers, in outline: slip through where two petals meet. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="bloom"><param>$loop.index * 22.5</param></actionRef>
        <wait>135 - 50 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="bloom">
    <actionRef label="flower">
      <param>$1</param>
      <param>1</param>
      <param>10 + (12 * $rank - 12 * $rank % 1)</param>
      <param>2</param>
      <param>0.62</param>
    </actionRef>
    <actionRef label="flower">
      <param>$1</param>
      <param>2</param>
      <param>6 + (10 * $rank - 10 * $rank % 1)</param>
      <param>1.95</param>
      <param>0.42</param>
    </actionRef>
    <actionRef label="flower">
      <param>$1</param>
      <param>3</param>
      <param>4 + (6 * $rank - 6 * $rank % 1)</param>
      <param>1.9</param>
      <param>0.22</param>
    </actionRef>
    <fire ergo:ring="8" ergo:stack="2 + 3 * $rank" ergo:speed-step="0.13" ergo:style="orb"
          ergo:colour="white">
      <direction type="absolute">$1 + 22.5</direction>
      <speed>1.1</speed>
      <bullet/>
    </fire>
  </action>

  <!-- Eight petals at angle $1 in colour $2, each of $3 bullets at speeds within $5 of $4. -->
  <action label="flower">
    <repeat>
      <times>$3</times>
      <action>
        <fireRef label="outline">
          <param>$1</param>
          <param>$2</param>
          <param>$loop.index / $3 * 360</param>
          <param>$4</param>
          <param>$5</param>
        </fireRef>
      </action>
    </repeat>
  </action>

  <fire label="outline" ergo:ring="8" ergo:style="rice" ergo:colour="$2">
    <direction type="absolute">$1 + $5 * 33 * sin($3) * (1 + 0.25 * cos($3))</direction>
    <speed>$4 - 0.3 - $5 * cos($3)</speed>
    <bullet/>
  </fire>
</bulletml>
