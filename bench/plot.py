"""Plots frame time against population, ours beside each baseline, from ergo-bench's JSON.

With no arguments it reads bench/results/*.json and writes docs/performance.svg. Each file makes a
row of charts, with one for each scene that it has at two or more populations. publish.py does
this too.
"""

import argparse
import math
from dataclasses import dataclass
from html import escape
from pathlib import Path

from runs import ROOT, Device, load_devices, write

SCENES = ["dense", "stress"]
# Each colour has a dash of its own, for those who cannot tell the colours apart.
PENS = {"ours": ("#0072b2", ""), "plain-gpu": ("#d55e00", "7 4"), "cpu-batch": ("#009e73", "2 4")}
FRAME_AT_60_FPS_MS = 1000 / 60
WIDTH, HEIGHT = 480, 350
LEFT, RIGHT, TOP, BOTTOM = 60, 455, 70, 300

Curves = dict[str, list[tuple[float, float]]]


@dataclass
class Axis:
    """Logarithmic, over whole powers of ten."""

    first: int
    last: int
    start: float
    end: float

    @classmethod
    def over(cls, values: list[float], start: float, end: float) -> "Axis":
        first = math.floor(math.log10(min(values)))
        return cls(first, max(math.ceil(math.log10(max(values))), first + 1), start, end)

    def place(self, value: float) -> float:
        share = (math.log10(value) - self.first) / (self.last - self.first)
        return round(self.start + share * (self.end - self.start), 1)

    def marks(self) -> list[float]:
        return [10.0**power for power in range(self.first, self.last + 1)]


def short(count: float) -> str:
    return f"{count / 1e6:g}M" if count >= 1e6 else f"{count / 1e3:g}k"


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'


def line(points: list[tuple[float, float]], colour: str, dash: str = "", width: int = 1) -> str:
    path = " ".join(f"{x},{y}" for x, y in points)
    return (
        f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-dasharray="{dash or "none"}"/>'
    )


def curves_of(device: Device, scene: str) -> Curves:
    curves: Curves = {}
    for trial in sorted(device.trials.values(), key=lambda trial: trial.bullets):
        for name, result in trial.results.items():
            if trial.scene == scene and name in PENS:
                curves.setdefault(name, []).append((trial.bullets, result.ms.median))
    return curves if len(curves.get("ours", [])) > 1 else {}


def graph_paper(across: Axis, up: Axis) -> list[str]:
    parts = [text((LEFT + RIGHT) / 2, BOTTOM + 36, "bullets, with as many particles", "middle")]
    for count in across.marks():
        x = across.place(count)
        label = text(x, BOTTOM + 17, short(count), "middle")
        parts += [line([(x, TOP), (x, BOTTOM)], "#ddd"), label]
    for ms in up.marks():
        y = up.place(ms)
        parts += [line([(LEFT, y), (RIGHT, y)], "#ddd"), text(LEFT - 6, y + 4, f"{ms:g}", "end")]
    y = up.place(FRAME_AT_60_FPS_MS)
    return [*parts, line([(LEFT, y), (RIGHT, y)], "#777"), text(RIGHT - 3, y - 4, "60 fps", "end")]


def chart(title: str, renderer: str, curves: Curves) -> list[str]:
    points = [point for curve in curves.values() for point in curve]
    across = Axis.over([count for count, _ in points], LEFT, RIGHT)
    up = Axis.over([FRAME_AT_60_FPS_MS, *(ms for _, ms in points)], BOTTOM, TOP)
    parts = [f'<g font-weight="bold">{text(LEFT, 20, title)}</g>', text(LEFT, 37, renderer)]
    parts += graph_paper(across, up)
    for index, (name, curve) in enumerate(curves.items()):
        colour, dash = PENS[name]
        placed = [(across.place(count), up.place(ms)) for count, ms in curve]
        parts.append(line(placed, colour, dash, 2))
        parts += [f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in placed]
        x = LEFT + 110 * index
        parts += [line([(x, 54), (x + 26, 54)], colour, dash, 2), text(x + 31, 58, name)]
    return parts


def row_of(device: Device) -> list[list[str]]:
    return [
        chart(f"The {scene} scene: milliseconds a frame", device.renderer, curves)
        for scene in SCENES
        if (curves := curves_of(device, scene))
    ]


def picture(devices: list[Device]) -> str:
    rows = [row for device in devices if (row := row_of(device))]
    if not rows:
        raise SystemExit("no results have the dense or the stress scene at two populations")
    width, height = WIDTH * max(map(len, rows)), HEIGHT * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="#222">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
    ]
    for down, row in enumerate(rows):
        for along, one in enumerate(row):
            parts += [f'<g transform="translate({along * WIDTH} {down * HEIGHT})">', *one, "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="*", type=Path)
    parser.add_argument("--output", type=Path, default=ROOT / "docs/performance.svg")
    options = parser.parse_args()
    write(options.output, picture(load_devices(options.results)))


if __name__ == "__main__":
    main()
