"""Plots frame time against population, ours beside each baseline, from ergo-bench's JSON.

With no arguments it reads bench/results/*.json and writes docs/performance.svg. Each file makes a
row of charts, with one for each scene that it has at two or more populations. publish.py does
this too.
"""

import argparse
import importlib
import importlib.util
import io
import math
import os
import sys
from pathlib import Path
from typing import Any

from runs import ROOT, Device, load_devices, write

SCENES = ["dense", "stress"]
# Each colour has a dash of its own, for those who cannot tell the colours apart.
PENS = {"ours": ("#0072b2", "-"), "plain-gpu": ("#d55e00", "--"), "cpu-batch": ("#009e73", ":")}
FRAME_AT_60_FPS_MS = 1000 / 60
CHART_INCHES = (5, 3.6)
# Text stays text, and the same results give the same file.
STYLE = {"font.size": 9, "svg.fonttype": "none", "svg.hashsalt": "", "text.parse_math": False}
SYSTEM_PYTHON = "/usr/bin/python3"

Curves = dict[str, list[tuple[float, float]]]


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


def chart(axes: Any, scene: str, renderer: str, curves: Curves) -> None:
    for name, curve in curves.items():
        colour, dash = PENS[name]
        (line,) = axes.loglog(*zip(*curve), dash, color=colour, marker="o", ms=4, label=name)
        line.set_gid(f"{name}-{len(axes.figure.axes)}")
    axes.axhline(FRAME_AT_60_FPS_MS, color="#777", linewidth=1, zorder=1.8, label="60 fps")
    axes.set_title(f"The {scene} scene\n{renderer}", loc="left", fontsize="medium")
    axes.set(xlabel="bullets, with as many particles", ylabel="milliseconds a frame")
    axes.xaxis.set_major_formatter(lambda count, _: short(count))
    axes.yaxis.set_major_formatter(lambda ms, _: f"{ms:g}")
    least, most = map(math.log10, axes.dataLim.intervaly)
    axes.set_ylim(10 ** math.floor(least), 10 ** math.ceil(most))
    axes.minorticks_off()
    axes.grid(color="#ddd")
    axes.legend(loc="upper left")


def picture(devices: list[Device]) -> str:
    rows = [
        row
        for device in devices
        if (row := [(s, device.renderer, c) for s in SCENES if (c := curves_of(device, s))])
    ]
    if not rows:
        raise SystemExit("no results have the dense or the stress scene at two populations")
    columns = max(map(len, rows))
    size = (CHART_INCHES[0] * columns, CHART_INCHES[1] * len(rows))
    svg = io.StringIO()
    with importlib.import_module("matplotlib.style").context(["default", STYLE]):
        figure = importlib.import_module("matplotlib.figure").Figure(size, layout="constrained")
        places = figure.add_gridspec(len(rows), columns, hspace=0.06)
        for down, row in enumerate(rows):
            for along, contents in enumerate(row):
                chart(figure.add_subplot(places[down, along]), *contents)
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(["Date", "Creator"]))
    return svg.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="*", type=Path)
    parser.add_argument("--output", type=Path, default=ROOT / "docs/performance.svg")
    options = parser.parse_args()
    require_matplotlib()
    write(options.output, picture(load_devices(options.results)))


if __name__ == "__main__":
    main()
