"""That the bench's contenders do the work they are said to. Nothing here depends on a time."""

import json
import math
import shutil
import zlib
from pathlib import Path
from typing import Any

from program import PROGRAM, ProgramTest, shot

BRIEF = ["--quick", "--seconds", "0", "--size", "160x90"]
FEW = [*BRIEF, "--bullets", "1000"]


class Measuring(ProgramTest):
    def measure(self, *words: str) -> Any:
        """Mesa prints each GL error when MESA_DEBUG is set."""
        result = self.call(*words, "--json", "out.json", MESA_DEBUG="1")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads((self.folder / "out.json").read_bytes())

    def assert_same_picture(self, results: Any, share_of_light: float) -> None:
        """A picture of any other moment would differ by about all of its light."""
        light = results["ours"]["picture"]["mean_level"]
        self.assertGreater(light, 5)
        for name in ("plain-gpu", "cpu-batch"):
            self.assertLess(results[name]["picture"]["mean_difference"], light * share_of_light)

    def test_a_replay_is_timed_at_frames_from_all_of_it(self) -> None:
        fixture = Path(__file__).parents[1] / "game" / "fixtures" / "current" / "danmaku_boss.ergo"
        (trial,) = self.measure(*BRIEF, "--replay", str(fixture))["trials"]
        ours = trial["results"]["ours"]
        self.assertEqual(ours["samples"], 12)
        self.assertEqual(trial["input_crc32"], zlib.crc32(fixture.read_bytes()))
        self.assertGreater(ours["live"]["bullets"], 50)
        self.assertEqual(self.call(*BRIEF, "--replay", "out.json").returncode, 1)

    def test_a_quick_run_gives_the_ratios_from_baselines_that_draw_the_same_picture(self) -> None:
        words = [*FEW, "--particles", "2000", "--size", "480x270", "--screenshots", "."]
        report = self.measure(*words, "--trace", "trace.json")
        dense, scripted = (trial["results"] for trial in report["trials"])
        ratios = report["ratios"]
        self.assertEqual(
            list(ratios), ["frame_vs_plain_gpu", "frame_vs_cpu_batch", "tick_vs_libbulletml"]
        )
        for name, key in ("plain-gpu", "frame_vs_plain_gpu"), ("cpu-batch", "frame_vs_cpu_batch"):
            expected = dense[name]["ms"] / dense["ours"]["ms"]
            self.assertAlmostEqual(ratios[key] / expected, 1, delta=0.002)
            self.assertAlmostEqual(dense[name]["drawn"]["bullet_quads"], 1000, delta=5)
            self.assertAlmostEqual(dense[name]["drawn"]["particle_splats"], 2000, delta=5)
            self.assertEqual(self.png_size(f"dense-1k-{name}.png"), (480, 270))
        self.assert_same_picture(dense, 0.1)
        self.assertGreaterEqual(dense["cpu-batch"]["traffic"]["uploaded_bytes"], 2990 * 16)
        self.assertLess(dense["plain-gpu"]["traffic"]["uploaded_bytes"], 1000)

        for result in scripted.values():
            if "skipped" not in result:
                self.assertEqual(result["live"]["scripts"], 1000)
        skipped = "skipped" in scripted["libbulletml"]
        self.assertEqual(ratios["tick_vs_libbulletml"] is None, skipped)
        self.assert_timeline_holds(dense["ours"]["passes"])

    def assert_timeline_holds(self, passes: Any) -> None:
        events = json.loads((self.folder / "trace.json").read_bytes())
        spans = [event for event in events if event["ph"] == "X" and event["pid"] == 1]
        frames = [span for span in spans if span["name"] in ("tick and submit", "wait for the GPU")]
        self.assertEqual(
            {span["name"] for span in spans if span not in frames}, {p["name"] for p in passes}
        )
        slack_us = 50000
        for span in spans:
            self.assertGreater(span["ts"], frames[0]["ts"] - slack_us)
            self.assertLess(span["ts"], frames[-1]["ts"] + frames[-1]["dur"] + slack_us)

    def test_a_scene_with_no_population_names_its_screenshot(self) -> None:
        self.measure(*BRIEF, "--filter", "arena-360", "--screenshots", ".")
        self.assertEqual(self.png_size("arena-360-ours.png"), (160, 90))

    def test_the_baselines_draw_the_stress_scene_but_for_its_grid(self) -> None:
        words = [*BRIEF, "--bullets", "4000", "--size", "320x180", "--filter", "stress"]
        self.assert_same_picture(self.measure(*words)["trials"][0]["results"], 0.3)

    def test_most_bullets_show_in_the_visible_scenes(self) -> None:
        words = ["--published", "--seconds", "0", "--size", "64x36", "--particles", "0"]
        trials = self.measure(*words, "--filter", "visible")["trials"]
        self.assertEqual([trial["bullet_size"] for trial in trials], [8, 4])
        for trial in trials:
            # Of discs scattered this deep, this share of the area is under no later disc.
            depth = trial["bullets"] * math.pi * trial["bullet_size"] ** 2 / 4 / (1920 * 1080)
            self.assertGreater((1 - math.exp(-depth)) / depth, 0.7)
            # At this size each is a dot, which a baseline draws as a point.
            drawn = trial["results"]["plain-gpu"]["drawn"]
            self.assertEqual(drawn["bullet_quads"], 0)
            self.assertAlmostEqual(drawn["bullet_splats"] / trial["bullets"], 1, delta=0.01)

    def test_feature_scenes_hold_their_population_and_use_their_feature(self) -> None:
        names = "churn,shots/,regions,lasers-straight,restore,unused-spent,spawn-array"
        trials = {t["scene"]: t["results"] for t in self.measure(*FEW, "--filter", names)["trials"]}
        self.assertEqual(len(trials), 8)
        for name, results in trials.items():
            self.assertAlmostEqual(results["ours"]["live"]["bullets"], 1000, delta=60, msg=name)
        self.assertGreater(trials["shots"]["ours"]["live"]["hits"], 0)
        self.assertGreater(trials["restore"]["ours"]["traffic"]["copied_bytes"], 1000 * 32)
        for name, needed in ("regions", "tick/regions"), ("lasers-straight", "tick/lasers"):
            self.assertIn(needed, [one["name"] for one in trials[name]["ours"]["passes"]])

    def test_both_interpreters_play_the_users_pattern(self) -> None:
        # A shot from each of ten emitters in every tick: 60 to warm up and 30 that are timed.
        drip = f"<repeat><times>999</times><action>{shot(speed=1)}<wait>1</wait></action></repeat>"
        document = f'<bulletml><action label="top">{drip}</action></bulletml>'
        (self.folder / "a.xml").write_text(document)
        report = self.measure(*BRIEF, "--bullets", "5000", "--filter", "scripted", "--pattern=a.xml")
        (trial,) = report["trials"]
        self.assertEqual((trial["name"], trial["bullets"]), ("scripted/900", 900))
        self.assertEqual(trial["capacity"], 5000)
        self.assertIsNone(report["ratios"]["tick_vs_libbulletml"])
        self.assertIn("only 900 bullets alive, not the 5000", self.output("--load", "out.json"))
        results = trial["results"]
        for name in ("ours", "libbulletml"):
            if "built without" not in results[name].get("skipped", ""):
                self.assertEqual(results[name]["live"]["bullets"], 900, name)

    def test_what_does_not_fit_is_skipped_with_the_reason(self) -> None:
        report = self.measure(*BRIEF, "--bullets", "16000000")
        self.assertRegex(report["trials"][0]["skipped"], "16000000 bullets .* do not fit")
        self.assertEqual(set(report["ratios"].values()), {None})

    def test_changed_shaders_are_used_without_rebuilding(self) -> None:
        shutil.copytree(PROGRAM.parent / "shaders/engine_files", self.folder / "changed")
        with (self.folder / "changed/bullets/hits/move.comp").open("a") as shader:
            shader.write("int broken = changed_by_the_test;\n")
        causes = {"changed": "move.comp.*changed_by_the_test", "no": "no/.*cannot open"}
        for folder, cause in causes.items():
            result = self.call(*FEW, "--filter", "plain", ERGO_SHADERS=folder)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, cause)
