"""Plots frame time against population, ours beside each baseline, from ergo-bench's JSON.

With no arguments it reads bench/results/*.json and writes docs/performance.svg. Each file makes a
row of charts, with one for each scene that it has at two or more populations. The comparisons
in bench/results/peers/ come first. publish.py does this too.
"""

import argparse
import importlib
import importlib.util
import io
import math
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from peer_tables import title
from runs import ROOT, Device, Peers, load_devices, load_peers, write

SCENES = ["dense", "stress"]
# Each colour has a dash of its own, for those who cannot tell the colours apart.
PENS = {
    "ours": ("#0072b2", "-"),
    "plain-gpu": ("#d55e00", "--"),
    "cpu-batch": ("#009e73", ":"),
    "love": ("#cc79a7", "--"),
    "godot": ("#e69f00", "-."),
    "points": ("#009e73", ":"),
    "before": ("#56b4e9", (0, (5, 5))),
}
FRAME_AT_60_FPS_MS = 1000 / 60
CHART_INCHES = (5, 3.6)
# Text stays text, and the same results give the same file.
STYLE = {"font.size": 9, "svg.fonttype": "none", "svg.hashsalt": "", "text.parse_math": False}
SYSTEM_PYTHON = "/usr/bin/python3"

Curves = dict[str, list[tuple[float, float]]]


@dataclass
class Chart:
    title: str
    counted: str
    curves: Curves
    labels: dict[str, str]


def require_matplotlib() -> None:
    """apt installs it for the system's Python, which need not be the one on the PATH."""
    if importlib.util.find_spec("matplotlib"):
        return
    if sys.executable != SYSTEM_PYTHON and os.access(SYSTEM_PYTHON, os.X_OK):
        os.execv(SYSTEM_PYTHON, [SYSTEM_PYTHON, "-B", *sys.argv])
    raise SystemExit("the plot needs matplotlib: apt-get install python3-matplotlib")


def short(count: float) -> str:
    return f"{count / 1e6:g}M" if count >= 1e6 else f"{count / 1e3:g}k"


def curves_of(device: Device, scene: str) -> Curves:
    curves: Curves = {}
    for trial in sorted(device.trials.values(), key=lambda trial: trial.bullets):
        for name, result in trial.results.items():
            if trial.scene == scene and name in PENS:
                curves.setdefault(name, []).append((trial.bullets, result.ms.median))
    return curves if len(curves.get("ours", [])) > 1 else {}


def device_charts(device: Device) -> list[Chart]:
    counted = "bullets, with as many particles"
    return [
        Chart(f"The {scene} scene\n{device.renderer}", counted, curves, {})
        for scene in SCENES
        if (curves := curves_of(device, scene))
    ]


def peer_charts(peers: Peers, kind: str) -> list[Chart]:
    charts = {
        bloom: Chart(f"{kind.capitalize()}, {words}\n{peers.renderer}", kind, {}, {})
        for bloom, words in [("", "no bloom"), ("bloom", "with bloom")]
    }
    for (scene_kind, count), times in peers.scenes.items():
        for name in times if scene_kind == kind else []:
            pen, _, bloom = name.partition("+")
            charts[bloom].curves.setdefault(pen, []).append((count, times[name].median))
            charts[bloom].labels[pen] = title(peers, name)
    return [one for one in charts.values() if len(one.curves.get("ours", [])) > 1]


def draw(axes: Any, chart: Chart) -> None:
    for name, curve in chart.curves.items():
        colour, dash = PENS[name]
        label = chart.labels.get(name, name)
        (line,) = axes.loglog(*zip(*curve), ls=dash, color=colour, marker="o", ms=4, label=label)
        line.set_gid(f"{name}-{len(axes.figure.axes)}")
    axes.axhline(FRAME_AT_60_FPS_MS, color="#777", linewidth=1, zorder=1.8, label="60 fps")
    axes.set_title(chart.title, loc="left", fontsize="medium")
    axes.set(xlabel=chart.counted, ylabel="milliseconds a frame")
    axes.xaxis.set_major_formatter(lambda count, _: short(count))
    axes.yaxis.set_major_formatter(lambda ms, _: f"{ms:g}")
    least, most = map(math.log10, axes.dataLim.intervaly)
    axes.set_ylim(10 ** math.floor(least), 10 ** math.ceil(most))
    axes.minorticks_off()
    axes.grid(color="#ddd")
    axes.legend(loc="best")


def picture(devices: list[Device], peers: list[Peers]) -> str:
    rows = [peer_charts(one, kind) for one in peers for kind in ("bullets", "particles")]
    rows = [row for row in [*rows, *map(device_charts, devices)] if row]
    if not rows:
        raise SystemExit("no results have the dense or the stress scene at two populations")
    columns = max(map(len, rows))
    size = (CHART_INCHES[0] * columns, CHART_INCHES[1] * len(rows))
    svg = io.StringIO()
    with importlib.import_module("matplotlib.style").context(["default", STYLE]):
        figure = importlib.import_module("matplotlib.figure").Figure(size, layout="constrained")
        places = figure.add_gridspec(len(rows), columns, hspace=0.06)
        for down, row in enumerate(rows):
            for along, chart in enumerate(row):
                draw(figure.add_subplot(places[down, along]), chart)
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(["Date", "Creator"]))
    return svg.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="*", type=Path)
    parser.add_argument("--output", type=Path, default=ROOT / "docs/performance.svg")
    options = parser.parse_args()
    require_matplotlib()
    peers = [] if options.results else load_peers(ROOT)
    write(options.output, picture(load_devices(options.results), peers))


if __name__ == "__main__":
    main()
