<?xml version="1.0"?>
<!-- Fires $rank slow bullets at once. Each runs a script that turns it 60 degrees
     over 30 ticks, again and again, so it circles and never leaves. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>$rank</times>
      <action>
        <fire>
          <direction type="sequence">137.5</direction>
          <speed>0.1 + 0.3 * $rand</speed>
          <bullet>
            <action>
              <repeat>
                <times>9999</times>
                <action>
                  <changeDirection>
                    <direction type="relative">60</direction>
                    <term>30</term>
                  </changeDirection>
                  <wait>30</wait>
                </action>
              </repeat>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
