<bulletml>
  <action label="top">
    <fire><direction type="absolute">360 * $rand</direction><speed>5</speed><bullet/></fire>
    <wait>20</wait>
  </action>
</bulletml>
