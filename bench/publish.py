"""Measures the figures that the docs publish, or writes them into the docs.

With --measure FILE it runs ergo-bench several times, each as a new process, saves the runs in FILE
and prints their tables. Without, it rewrites the generated parts of docs/performance.md and
README.md, and the plot, from bench/results/*.json and from what compare.py saved in
bench/results/peers/.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import peer_tables
import plot
import tables
from runs import ROOT, check_destination, conditions, load_device, load_devices, load_peers, write

PAGES = ["docs/performance.md", "README.md"]
GENERATED = re.compile(r"(<!-- bench/publish.py: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def run_bench(bench: Path, *words: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder) / "run.json"
        command = [str(bench.absolute()), "--published", *words, "--json", str(saved)]
        try:
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise SystemExit(f"{bench} failed: {error}") from None
        return json.loads(saved.read_bytes())


def measure(path: Path, bench: Path, runs: int) -> None:
    """The file is saved after each run."""
    check_destination(path)
    report = {"conditions": conditions()}
    repeats: list[Any] = []
    for run in range(runs):
        print(f"Run {run + 1} of {runs}", file=sys.stderr)
        figures = run_bench(bench) | {"costs": run_bench(bench, "--costs")}
        if run == 0:
            report |= figures
        else:
            repeats.append(figures)
        write(path, json.dumps(report | {"repeats": repeats}, indent="\t") + "\n")
    print(tables.results(load_device(path)))


def publish(root: Path) -> None:
    paths = sorted(root.glob("bench/results/*.json"))
    if not paths:
        raise SystemExit(f"{root / 'bench/results'} has no results; --measure makes them")
    devices = load_devices(paths)
    peers = load_peers(root)
    parts = {
        "headlines": "\n\n".join(map(peer_tables.headlines, peers)) or tables.headlines(devices),
        "peers": "\n\n".join(map(peer_tables.results, peers)) or "No comparison has been saved.",
        "baselines": tables.headlines(devices),
        "results": "\n\n".join(map(tables.results, devices)),
    }
    write(root / "docs/performance.svg", plot.picture(devices, peers))
    for page in (root / name for name in PAGES):
        text = page.read_text(encoding="utf-8")
        write(page, GENERATED.sub(lambda part: f"{part[1]}{parts[part[2]]}\n{part[3]}", text))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measure", type=Path, metavar="FILE")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N")
    parser.add_argument("--bench", type=Path, default=ROOT / "build/ergo-bench", metavar="PROGRAM")
    parser.add_argument("--root", type=Path, default=ROOT, help="holds bench/results and docs")
    options = parser.parse_args()
    if options.measure:
        measure(options.measure, options.bench, options.runs)
    else:
        plot.require_matplotlib()
        publish(options.root)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The file has the runs that finished.") from None
