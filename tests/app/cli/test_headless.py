"""view and stress with no window."""

import json
import os

from program import SMALL, ProgramTest, shot

FEW = ["--bullets", "2000", "--particles", "1000", "--ticks", "2"]


class View(ProgramTest):
    def test_the_title_reports_and_saves_a_frame(self) -> None:
        self.output(*SMALL, "--ticks", "20", "--screenshot", "снимок 1.png", "--json", "結果 1.json")
        self.assertEqual(self.png_size("снимок 1.png"), (160, 90))
        report = json.loads((self.folder / "結果 1.json").read_bytes())
        self.assertEqual((report["ticks"], report["dropped"]), (20, 0))
        self.assertIn("Classic", report["menu"]["rows"])
        self.assertIsInstance(report["particles"], int)
        self.assertTrue(report["renderer"])
        self.assertRegex(report["state_hash"], "^[0-9a-f]{16}$")

    def test_the_title_can_be_drawn_in_a_mere_strip(self) -> None:
        self.output("--headless", "--size", "16384x2", "--ticks", "1", "--screenshot", "a.png")
        self.assertEqual(self.png_size("a.png"), (16384, 2))

    def test_the_hash_follows_the_play_and_not_the_drawing(self) -> None:
        words = ["view", self.pattern("a.xml", shot(direction="360 * $rank")), "--ticks", "3"]
        plain = self.report(*words)["state_hash"]
        self.assertEqual(self.report(*words, "--screenshot", "a.png")["state_hash"], plain)
        self.assertNotEqual(self.report(*words, "--rank", "0.25")["state_hash"], plain)

    def test_a_pattern_loops_and_its_hits_and_grazes_are_counted(self) -> None:
        # The ship is 400 px below the emitter, so 2 degrees miss it by 14 px. The pattern ends at
        # once and rests for 30 ticks; each volley takes 10 to arrive.
        volley = shot(speed=40) + shot('ergo:style="pellet"', direction="182", speed=40)
        report = self.report("view", self.pattern("a.xml", volley), "--ticks", "50")
        self.assertEqual(report["hits"], 2)
        self.assertIn(report["grazes"], range(2, 5))

    def test_a_folder_starts_with_its_first_good_file(self) -> None:
        self.pattern("pack/a.xml", "<wiat/>")
        self.pattern("pack/c.xml", shot())
        wanted = self.pattern("pack/b.xml", shot())
        self.assertEqual(self.report("view", "pack", "--ticks", "1")["pattern"], wanted)

    def test_any_file_name_gives_valid_json(self) -> None:
        name = 'a "b" \\ %s\tя 弾 ' + os.fsdecode(b"\xff\xe3\x81") + ".xml"
        report = self.report("view", self.pattern(name, shot()), "--ticks", "1")
        self.assertEqual(report["pattern"], 'a "b" \\ %s\tя 弾 ???.xml')


class Stress(ProgramTest):
    def test_it_starts_full_and_times_every_frame(self) -> None:
        report = self.report("stress", *FEW, "--bullet-size", "5", "--screenshot", "a.png")
        self.assertAlmostEqual(report["bullets"], 2000, delta=40)
        self.assertAlmostEqual(report["particles"], 1000, delta=20)
        self.assertEqual((report["ticks"], report["frame_ms"]["frames"]), (2, 2))
        self.assertEqual((report["dropped"], report["bullet_size"]), (0, 5))
        self.assertTrue(report["pass_ms"])
        self.assertEqual(self.png_size("a.png"), (160, 90))

    def test_a_pattern_that_fires_nothing_is_refused(self) -> None:
        name = self.pattern("idle.xml", "<wait>5</wait>")
        result = self.call("stress", *SMALL, *FEW, "--pattern", name)
        self.assert_refused(result, 1, "^idle.xml: cannot fill the field")
