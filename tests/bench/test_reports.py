"""The bench's command line, and what it makes of saved results. None of this needs GL."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from program import ProgramTest

PLOT = Path(__file__).resolve().parents[2] / "bench/plot.py"


def dense(name: str, bullets: int, ms: float, noise: float = 0, plain_gpu_ms: float = 60) -> Any:
    ours = {"ms": ms, "noise": noise, "passes": [{"name": "draw/bullets", "ms": ms - 1}]}
    baseline = {"ms": plain_gpu_ms, "time_over_ours": plain_gpu_ms / ms}
    return {
        "name": f"dense/{name}",
        "scene": "dense",
        "bullets": bullets,
        "particles": bullets,
        "width": 1920,
        "height": 1080,
        "results": {"ours": ours, "plain-gpu": baseline},
    }


class Reports(ProgramTest):
    def save(self, name: str, *trials: Any, software: bool = False) -> str:
        report = {"renderer": "A <GPU>", "software": software, "trials": trials}
        (self.folder / name).write_text(json.dumps(report))
        return name

    def names(self, *words: str) -> list[str]:
        return [line.split()[0] for line in self.output("--list", *words).splitlines()]

    def test_the_list_follows_the_options(self) -> None:
        self.assertEqual(self.names("--quick"), ["dense/1M", "scripted/1M"])
        self.assertEqual(self.names("--filter", "dense/1k, churn/1M,"), ["dense/1k", "churn/1M"])
        self.assertEqual(self.names("--filter", "stress", "--bullets", "2500"), ["stress/2500"])
        self.assertLess({"dense/10M", "regions/1M"}, set(self.names("--targets")))
        self.assertNotIn("dense/15M", self.names("--targets"))

    def test_wrong_usage_is_refused(self) -> None:
        for words, message in [
            (["--filter", "nothing"], "no scene matches"),
            (["--filter", "dense/1k,dense/2k,churn"], 'no scene matches "dense/2k"'),
            (["--targets", "--filter", "dense/1M,dense/15M"], 'no scene matches "dense/15M"'),
            (["--filter", "dense", "--pattern", "a.xml"], "played only by the scripted and crowd"),
            (["--load", "a.json", "--bullets", "5"], "--load runs nothing"),
            (["--bullets", "0"], "--bullets takes a whole number"),
            (["--size", "wide"], "--size takes WIDTHxHEIGHT"),
            (["--json", "-", "--trace", "-"], "cannot both"),
            (["dense"], 'unexpected "dense"'),
        ]:
            self.assert_refused(self.call(*words), 2, message)

    def test_an_edited_report_is_refused_with_the_place_and_the_cause(self) -> None:
        quoted = json.dumps({"trials": [dense("1M", 1, 7)]}).replace('"ms": 7', '"ms": "7"')
        for contents, message in [
            (b'{\n"trials": [\n1,,\n]}', "^a.json:3: malformed JSON"),
            (b'{"trials": []}\n{"trials": []}\n', "^a.json:2: more text follows"),
            ('{"trials": []}'.encode("utf-16"), "^a.json: not UTF-8"),
            (b"", "^a.json: the file is empty"),
            (quoted.encode(), '^a.json: the "ms" of ours in dense/1M is not a number'),
        ]:
            (self.folder / "a.json").write_bytes(contents)
            self.assert_refused(self.call("--load", "a.json"), 1, message)

    def test_a_bad_file_is_refused_before_anything_is_timed(self) -> None:
        (self.folder / "other.json").write_text('{"trials": 3}')
        for words, message in [
            (["--json", "no/a.json"], "^no/a.json: cannot write"),
            (["--screenshots", "no"], "^no: not a folder"),
            (["--compare", "no.json"], "^no.json: cannot open"),
            (["--compare", "other.json"], "^other.json: not the JSON"),
            (["--pattern", self.pattern("a.xml", "<wiat/>")], "^a.xml:3: "),
        ]:
            self.assert_refused(self.call(*words), 1, message)

    def test_only_a_slowing_beyond_the_noise_is_a_regression(self) -> None:
        old = self.save("old.json", dense("1M", 1000000, 10))
        cases = [(10.5, 0, False), (5, 0, False), (13, 0.4, False), (13, 0, True)]
        for ms, noise, regressed in cases:
            new = self.save("new.json", dense("1M", 1000000, ms, noise))
            result = self.call("--load", new, "--compare", old)
            self.assertEqual(result.returncode, int(regressed))
            self.assertEqual("REGRESSION (draw/bullets: +3.000 ms)" in result.stdout, regressed)

    def test_runs_with_other_options_are_not_compared_or_held_to_targets(self) -> None:
        old = self.save("old.json", dense("1M", 1000000, 10))
        new = self.save("new.json", dense("1M", 1000000, 50) | {"width": 640})
        shown = self.output("--load", new, "--compare", old, "--targets")
        self.assertRegex(shown, "dense/1M +the old run had other options")
        self.assertRegex(shown, "dense/1M .* not measured: options changed the scene")

    def test_a_replay_is_compared_only_with_the_same_replay(self) -> None:
        def run(ms: float, path: str, **more: Any) -> Any:
            return dense("1M", 0, ms) | {"name": "replay/game", "replay": path, **more}

        for old, new, compared in [
            (run(10, "a", input_crc32=1), run(20, "b", input_crc32=2), False),
            (run(10, "a", input_crc32=1), run(20, "a", input_crc32=2), False),
            (run(10, "a", input_crc32=1), run(20, "moved", input_crc32=1), True),
            (run(10, "a", input_crc32=1), run(20, "a", input_crc32=1, replay_frames=12), False),
            (run(10, "a"), run(20, "b", input_crc32=2), False),
            (run(10, "a"), run(20, "a", input_crc32=2), True),
        ]:
            result = self.call("--load", self.save("n", new), "--compare", self.save("o", old))
            self.assertEqual("REGRESSION" in result.stdout, compared)
            self.assertEqual("played another file" in result.stdout, not compared)

    def test_targets_are_those_of_the_renderer(self) -> None:
        trials = [dense("1M", 1000000, 10), {"name": "dense/10M", "skipped": "too large"}]
        shown = self.output("--targets", "--load", self.save("a.json", *trials))
        self.assertRegex(shown, r"against plain-gpu +>= 7x +6.00x +MISSED .*draw/bullets")
        self.assertRegex(shown, r"dense/10M +frame +<= 16.7 ms +not measured: too large")
        shown = self.output("--targets", "--load", self.save("a.json", *trials, software=True))
        self.assertRegex(shown, r"against plain-gpu +>= 2.5x +6.00x +met")

    def test_counts_and_memory_are_held_to_their_targets(self) -> None:
        def trial(name: str, bullets: int, **ours: Any) -> Any:
            facts = {"name": name, "scene": name.partition("/")[0], "results": {"ours": ours}}
            return dense("", bullets, 1) | facts

        trials = [
            trial("dense/200k", 200000, drawn={"bullet_quads": 45001}),
            trial("danmaku-full", 0, most_passes={"gameplay": 14, "decoration": 7, "frame": 19}),
            trial("default-world/100k", 10**5, memory={"gpu_bytes": 59e6}),
            trial("default-world/1M", 10**6, memory={"gpu_bytes": 140e6}),
            trial("scripted/1M", 10**6, ms=10, median_ms=2, p99_ms=25) | {"width": 0, "height": 0},
        ]
        shown = self.output("--targets", "--load", self.save("a.json", *trials))
        for row in [
            r"dense/200k +quads of bullets +<= 45000 +45001 +MISSED",
            r"up to the fence +<= 14 +14 +met",
            r"for decoration +<= 6 +7 +MISSED",
            r"draws a frame +<= 20 +19 +met",
            r"1M +all GPU memory, a bullet +140.00 B",
            r"for one more +<= 96 B +90.00 B +met",
            r"over the typical tick +<= 3x +2.50x +met",
        ]:
            self.assertRegex(shown, row)

    def test_the_plot_is_logarithmic(self) -> None:
        trials = [dense("1k", 1000, 1), dense("10k", 10000, 10), dense("100k", 100000, 100)]
        command = [sys.executable, str(PLOT), self.save("a.json", *trials), "--output", "a.svg"]
        subprocess.run(command, cwd=self.folder, check=True)
        svg = ElementTree.parse(self.folder / "a.svg")
        names = ["ours-1", "plain-gpu-1"]
        dots = [dot for name in names for dot in svg.findall(f".//*[@id='{name}']//{{*}}use")]
        self.assertEqual(len(dots), 6)
        for axis, sign in ("x", 1), ("y", -1):
            first, middle, last = (float(dot.attrib[axis]) * sign for dot in dots[:3])
            self.assertLess(first, last)
            self.assertAlmostEqual(middle, (first + last) / 2, delta=0.1)
