from program import ProgramTest, shot


class Trace(ProgramTest):
    def test_listed_ticks_come_in_order_once_each(self) -> None:
        name = self.pattern("right.xml", shot(direction="90", speed=2))
        self.assertEqual(
            self.output("trace", name, "--at=11,1,11"),
            "tick,x,y\n1,240.000,160.000\n11,260.000,160.000\n",
        )

    def test_rank_and_rand_reach_the_pattern(self) -> None:
        name = self.pattern("a.xml", shot(direction="360 * $rank + 90 * $rand"))
        text = self.output("trace", name, "--ticks", "2", "--rank", "0.5", "--rand", "1")
        self.assertEqual(text, "tick,x,y\n2,236.000,160.000\n")

    def test_only_events_make_the_target_solid(self) -> None:
        # The target is 402 px away and touches at 3 + 4, in the 99th move of 4 px.
        name = self.pattern("aimed.xml", shot('ergo:style="bubble"') + shot('ergo:style="box14"'))
        self.assertEqual(self.output("trace", name, "--ticks", "110", "--events"), "tick,hits\n100,2\n")
        self.assertEqual(len(self.output("trace", name, "--ticks", "110").splitlines()), 3)

    def test_it_holds_a_quarter_of_a_million_bullets(self) -> None:
        name = self.pattern("many.xml", shot('ergo:ring="50000"') * 5)
        self.assertEqual(self.output("trace", name, "--ticks", "1").count("\n"), 1 + 250_000)
