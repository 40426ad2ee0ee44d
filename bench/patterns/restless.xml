<?xml version="1.0"?>
<!-- Fires $rank slow bullets at once. Each runs a script that wakes in every tick to turn it. -->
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
                    <direction type="relative">2</direction>
                    <term>1</term>
                  </changeDirection>
                  <wait>1</wait>
                </action>
              </repeat>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
