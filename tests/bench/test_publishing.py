"""What bench/publish.py makes of runs whose figures are known, and of the real bench's."""

import json
import sys
from pathlib import Path
from typing import Any

from program import PROGRAM, ProgramTest

PUBLISH = str(Path(__file__).resolve().parents[2] / "bench/publish.py")
PAGE = "Before\n<!-- bench/publish.py: {} -->\nstale\n<!-- end -->\nAfter\n"


def trial(name: str, bullets: int, ours: float, theirs: float) -> Any:
    def result(ms: float, cores: float) -> Any:
        return {"ms": ms, "p99_ms": ms + 1, "cores": cores, "time_over_ours": ms / ours}

    results = {"ours": result(ours, 2), "plain-gpu": result(theirs, 1)}
    facts = {"scene": "dense", "bullets": bullets, "width": 1920, "bullet_size": 16}
    return {"name": f"dense/{name}", **facts, "results": results}


def run(ours_ms: float) -> Any:
    trials = [trial("1k", 1000, 10, 8), trial("10k", 10000, ours_ms, 30)]
    trials += [trial("1M", 10**6, ours_ms, 100), {"name": "dense/10M", "skipped": "too large"}]
    target = {"trial": "dense/1M", "what": "frame", "unit": "ms", "at_most": 21, "figure": ours_ms}
    return {"renderer": "A card", "software": False, "trials": trials, "targets": [target]}


class Publishing(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "bench/results").mkdir(parents=True)
        (self.folder / "docs").mkdir()
        (self.folder / "docs/performance.md").write_text(PAGE.format("results"))
        (self.folder / "README.md").write_text(PAGE.format("headlines"))

    def publish(self, *words: str, **variables: str) -> str:
        python = Path(sys.executable)
        result = self.call("-B", PUBLISH, "--root", ".", *words, program=python, **variables)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def test_the_pages_give_medians_ranges_losses_and_misses(self) -> None:
        report = run(20) | {"repeats": [run(40), run(25)]}
        (self.folder / "bench/results/a.json").write_text(json.dumps(report))
        self.publish()
        page = (self.folder / "docs/performance.md").read_text()
        for line in [
            "| `dense/1M`, 16 px | ours | 25.0 (20.0–40.0) | 41.0 | 2.0 |  |",
            "|  | `plain-gpu` | 100 (100–100) | 101 | 1.0 | 4.00x (2.50–5.00) |",
            "- `dense/1k`, 16 px: `plain-gpu` 0.800x (0.800–0.800)",
            "- `dense/10k`, 16 px: `plain-gpu` 1.20x (0.750–1.50), in some runs",
            "| `dense/1M` | frame | at most 21 ms | 25.0 ms (20.0–40.0) |",
            "- Skipped dense/10M: too large",
        ]:
            self.assertIn(line, page.splitlines())
        self.assertRegex(page, r"(?s)^Before\n<!--.*-->\nAfter\n$")
        self.assertNotIn("stale", page)
        readme = (self.folder / "README.md").read_text()
        self.assertRegex(readme, r"`dense/1M`.*4.00x.*\n.*`dense/1k`.*\*\*0.800x")
        plot = (self.folder / "docs/performance.svg").read_text()
        self.assertIn("A card", plot)
        self.publish()
        self.assertEqual((self.folder / "docs/performance.svg").read_text(), plot)
        self.assertEqual((self.folder / "docs/performance.md").read_text(), page)

    def test_the_peers_are_the_headline_and_are_plotted(self) -> None:
        times = {"ours": 10, "love": 7, "ours+bloom": 20, "godot+bloom": 60, "before+bloom": 40}
        timings = [
            {"kind": "bullets", "count": count, "contender": name, "ms": ms}
            for count in (1000, 200000)
            for name, ms in times.items()
        ]
        known = {"cores": 2, "processor": "A chip", "load": 0, "variables": {}}
        report = {"renderer": "A card", "conditions": known, "before": "0.1.0", "skipped": []}
        results = self.folder / "bench/results"
        (results / "peers").mkdir()
        (results / "peers/a.json").write_text(json.dumps(report | {"timings": timings}))
        (results / "a.json").write_text(json.dumps(run(20)))
        (self.folder / "docs/performance.md").write_text(PAGE.format("peers"))
        self.publish()
        readme = (self.folder / "README.md").read_text()
        self.assertIn("| Bullets, against LÖVE | **0.700x** |  |  | **0.700x** |  |", readme)
        page = (self.folder / "docs/performance.md").read_text()
        for row in [
            "| 1,000 bullets | Godot with glow | 1.50x | at least 2x | 3.00x | met |",
            "| 200,000 bullets | Godot with glow | 1.50x | at least 4x | 3.00x | **missed** |",
        ]:
            self.assertIn(row, page)
        plot = (self.folder / "docs/performance.svg").read_text()
        for label in ("LÖVE", "Godot with glow", "0.1.0"):
            self.assertIn(f">{label}<", plot)

    def test_measuring_prints_what_the_page_will_say(self) -> None:
        small = self.folder / "small"
        options = "--seconds 0 --size 64x36 --filter"
        small.write_text(
            '#!/bin/sh\ncase "$*" in *--costs*) only=spin/10k;; *) only=dense/1k,dense/10k;; esac\n'
            f'exec "{PROGRAM}" {options} $only "$@"\n'
        )
        small.chmod(0o755)
        words = ["--measure", "bench/results/a.json", "--bench", "small", "--runs", "2"]
        (self.folder / "matplotlib.py").write_text("raise SystemExit('measuring needs no plot')")
        printed = self.publish(*words, MESA_DEBUG="1", PYTHONPATH=str(self.folder))
        self.assertRegex(printed, "`MESA_DEBUG=1`.* 2 runs")
        self.assertRegex(printed, r"`dense/10k`, 16 px \| ours \| \S+ \(\S+–\S+\) \| \S+ \| \d")
        self.assertRegex(printed, r"`motion-spin` \| `plain` \| \S+x; \S+ ms, p99")
        self.publish()
        self.assertIn(printed, (self.folder / "docs/performance.md").read_text())
        self.assertIn("dense/10k", self.output("--load", "bench/results/a.json"))
