"""The play command, headless."""

from program import ProgramTest, shot


class Play(ProgramTest):
    def test_the_bot_scores_and_the_seed_decides_the_game(self) -> None:
        words = ["play", "classic-arena", "--bot", "--ticks", "240", "--difficulty", "hard", "--seed"]
        first, again = self.report(*words, "5"), self.report(*words, "5", "--density", "0.2")
        self.assertEqual((first["mode"], first["difficulty"], first["seed"]), ("classic-arena", "hard", 5))
        self.assertGreater(first["score"], 0)
        self.assertEqual(first["state_hash"], again["state_hash"])
        self.assertGreater(again["particles"], 0)
        self.assertNotEqual(first["state_hash"], self.report(*words, "6")["state_hash"])

    def test_practice_is_found_by_name(self) -> None:
        def played(place: str) -> object:
            words = ["play", "danmaku", "--practice", place, "--ticks", "2", "--density", "0.01"]
            return self.report(*words)["state_hash"]

        self.assertEqual(played("first frost"), played("2:3"))
        self.assertEqual(played("Rings of Glass"), played("2"))

    def test_wrong_usage_gets_one_line(self) -> None:
        self.pattern("pack/a.xml", shot())
        for words, message in [
            (["pinball"], "unknown game"),
            (["arena", "--difficulty", "brutal"], "unknown difficulty"),
            (["arena", "--seed", "-1"], "--seed"),
            (["classic-arena", "--practice", "1:1"], "no stages"),
            (["classic-arena", "--patterns", "pack"], "no boss rush"),
            (["danmaku", "--practice", "1:"], "STAGE:PHASE"),
            (["danmaku", "--practice", "0:1"], "STAGE:PHASE"),
            (["danmaku", "--practice", "nowhere"], "name of a stage"),
            (["danmaku", "--practice", "9:9"], "stage"),
        ]:
            with self.subTest(words):
                self.assert_refused(self.call("play", *words, "--headless"), 2, message)

    def test_a_boss_rush_leaves_out_a_bad_file_and_needs_a_good_one(self) -> None:
        self.pattern("pack/a.xml", "<wiat/>")
        words = ["play", "danmaku", "--patterns", "pack", "--headless", "--ticks", "1"]
        self.assert_refused(self.call(*words), 1, r"a\.xml:3")
        self.pattern("pack/b.xml", shot())
        result = self.call(*words)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stderr, r"^pack/a\.xml:3: .*\n$")
