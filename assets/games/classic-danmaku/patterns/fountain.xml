<?xml version="1.0"?>
<!-- Drops thrown upward that fall back as rain. -->
<bulletml xmlns:ergo="urn:ergosphere:bulletml">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire ergo:fan="4 + 5 * $rank" ergo:spread="110" ergo:style="rice" ergo:colour="teal"
              ergo:accel-y="0.035" ergo:max-speed="2.4">
          <direction type="absolute">14 * sin($loop.index * 50)</direction>
          <speed>2.2</speed>
          <bullet/>
        </fire>
        <wait>34 - 10 * $rank</wait>
      </action>
    </repeat>
  </action>
</bulletml>
