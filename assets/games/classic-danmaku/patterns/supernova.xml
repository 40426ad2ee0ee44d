<?xml version="1.0"?>
<!-- Stars within stars, drawn in bullets, burst from the boss: find a gap in each edge. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="burst">
          <param>$loop.index * 36 + 5 * sin($loop.index * 100)</param>
          <param>6 + (6 * $rank - 6 * $rank % 1)</param>
        </actionRef>
        <wait>125 - 45 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="burst">
    <actionRef label="star">
      <param>$1</param>
      <param>10</param>
      <param>$2 + 3</param>
      <param>0.95</param>
    </actionRef>
    <actionRef label="star">
      <param>$1</param>
      <param>3</param>
      <param>$2</param>
      <param>0.72</param>
    </actionRef>
    <actionRef label="star">
      <param>$1</param>
      <param>12</param>
      <param>$2 - 2</param>
      <param>0.48</param>
    </actionRef>
    <fire ergo:ring="5">
      <direction type="absolute">$1 + 36</direction>
      <speed>3.5</speed>
      <bulletRef label="ember"/>
    </fire>
  </action>

  <!-- Five points at angle $1, in colour $2, with $3 bullets to an edge, growing at speed $4. -->
  <action label="star">
    <repeat>
      <times>$3</times>
      <action>
        <fireRef label="edge">
          <param>$1</param>
          <param>$2</param>
          <param>72 - 36 * $loop.index / $3 * $loop.index / $3</param>
          <param>$4</param>
          <param>1</param>
        </fireRef>
        <fireRef label="edge">
          <param>$1</param>
          <param>$2</param>
          <param>72 - 36 * ($loop.index + 1) / $3 * ($loop.index + 1) / $3</param>
          <param>$4</param>
          <param>-1</param>
        </fireRef>
      </action>
    </repeat>
  </action>

  <!-- $3 is the angle from an edge's normal. Dividing by its cosine keeps the edge straight. -->
  <fire label="edge" ergo:ring="5" ergo:style="shard" ergo:colour="$2">
    <direction type="absolute">$1 + $5 * ($3 - 72)</direction>
    <speed>$4 / cos($3)</speed>
    <bullet/>
  </fire>

  <bullet label="ember" ergo:style="star" ergo:colour="violet" ergo:spin="5">
    <action>
      <changeSpeed><speed>0.6</speed><term>70</term></changeSpeed>
      <wait>70</wait>
      <fire ergo:stack="1 + 2 * $rank" ergo:speed-step="0.3" ergo:style="star"
            ergo:colour="violet" ergo:spin="5">
        <direction type="aim">0</direction>
        <speed>1.7</speed>
        <bullet/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
