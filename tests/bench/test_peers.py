"""That the engine and its peers draw the same scene, and what is made of their times."""

import json
import math
import shutil
import sys
from pathlib import Path
from typing import Any

from program import PROGRAM, ProgramTest, Result

COMPARE = str(Path(__file__).resolve().parents[2] / "bench/compare.py")
BULLETS = 300


class Peers(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        if not (PROGRAM.parent / "bench/peer-ours").exists():
            self.skip("the bench was built without GLFW")

    def skip(self, reason: str) -> None:
        """unittest would only count it."""
        print(f"Skipped: {reason}", file=sys.stderr)
        self.skipTest(reason)

    def call_compare(self, *words: str, **variables: str) -> Result:
        usual = ["-B", COMPARE, "--build", str(PROGRAM.parent), "--seconds", "0"]
        return self.call(*usual, *words, program=Path(sys.executable), **variables)

    def compare(self, *words: str, **variables: str) -> tuple[str, Any]:
        result = self.call_compare(*words, "--json", "out.json", **variables)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout, json.loads((self.folder / "out.json").read_bytes())

    def assert_draws_the_discs(self, name: str, program: str | None = None) -> None:
        """They are so few that they hardly overlap."""
        if program and not shutil.which(program):
            self.skip(f"{program} is not installed")
        _, report = self.compare(f"bullets/{BULLETS}", "--only", name)
        self.assertEqual(report["skipped"], [])
        expected = BULLETS * math.pi * 8**2 / (1920 * 1080)
        self.assertAlmostEqual(report["timings"][0]["lit"] / expected, 1, delta=0.1)

    def test_the_engine_draws_the_discs(self) -> None:
        self.assert_draws_the_discs("ours")

    def test_points_draw_the_discs(self) -> None:
        self.assert_draws_the_discs("points")

    def test_love_draws_the_discs(self) -> None:
        self.assert_draws_the_discs("love", "love")

    def test_godot_draws_the_discs(self) -> None:
        self.assert_draws_the_discs("godot", "godot3")

    def test_the_median_frame_is_taken_and_a_missing_or_failing_peer_is_named(self) -> None:
        """Stand-ins give the swaps. The first frames of each are slow, as in compiling shaders."""
        (self.folder / "bench").mkdir()
        for name, script in {
            "bench/peer-ours": "printf 'frame %s\\n' 0 9 9.010 9.040 9.060 99",
            "love": "printf 'frame %s\\n' 0 0.2 0.4 1 1.05 1.1 1.9",
            "bench/peer-points": "echo 'frame 0'; echo no memory",
        }.items():
            (self.folder / name).write_text(f"#!/bin/sh\nexec >&2\n{script}\n")
            (self.folder / name).chmod(0o755)
        words = ["bullets/1k", "--build", ".", "--only", "ours,love,godot,points"]
        printed, _ = self.compare(*words, PATH=str(self.folder), DISPLAY="unused")
        for line in [
            "| 1,000 bullets | 20.0 | 50.0; 2.50x |",
            "| 1,000 bullets | LÖVE | at least 0.8x | 2.50x | met |",
            "- Skipped godot: it is not installed (apt-get install godot3)",
            "- Skipped points in bullets/1000: no memory",
        ]:
            self.assertIn(line, printed.splitlines())

    def test_wrong_usage_is_refused(self) -> None:
        for words, message in [
            (["bullets/0"], "not like bullets/10k"),
            (["--only", "ours,unity"], "'unity' is none of"),
            (["--only", "before"], "needs --before"),
            (["--before", "."], "cannot use this as a build"),
        ]:
            result = self.call_compare(*words)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(message, result.stderr)
