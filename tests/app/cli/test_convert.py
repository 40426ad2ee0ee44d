from program import ProgramTest, shot


class Convert(ProgramTest):
    def test_what_it_prints_plays_as_the_file_does(self) -> None:
        spell = self.pattern("right.spell", "")
        (self.folder / spell).write_text(self.output("convert", self.pattern("right.xml", shot(direction="90", speed=2))))
        self.assertEqual(self.output("trace", spell, "--at=11"), "tick,x,y\n11,260.000,160.000\n")

    def test_a_warning_has_its_line_and_stays_out_of_the_result(self) -> None:
        name = self.pattern("a.xml", f"<repeat><times>2</times><action>{shot()}\n<vanish/></action></repeat>")
        result = self.call("convert", name)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"^a\.xml:4: warning: .*<vanish>")
        self.assertNotIn("warning", result.stdout)

    def test_a_bad_file_gives_its_fault_and_no_result(self) -> None:
        self.assert_refused(self.call("convert", self.pattern("a.xml", "<wait/>")), 1, "^a.xml:3: ")
        self.assert_refused(self.call("convert", self.pattern("a.spell", "")), 1, "not BulletML")
