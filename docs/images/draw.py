#!/usr/bin/env python3
"""Draws the tutorial's pictures from its own patterns: draw.py PATH/TO/ergosphere

Each XML block is followed by its picture, whose description ends with the tick to show.
ImageMagick turns the frames into JPEG, which holds their glow in a fraction of the bytes.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "tutorial.md"
STEP = re.compile(r"```xml\n([^`]*)```\s*!\[[^\]]* tick (\d+)\]\((\S+)\)")


def draw(program: str, xml: str, tick: str, picture: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pattern, frame = Path(folder, "step.xml"), Path(folder, "step.png")
        pattern.write_text(xml, encoding="utf-8")
        options = ["--headless", "--no-overlay", "--size", "360x480", "--ticks", tick]
        subprocess.run([program, "view", pattern, *options, "--screenshot", frame], check=True)
        quality = ["-strip", "-sampling-factor", "1x1", "-quality", "82"]
        subprocess.run(["convert", str(frame), *quality, str(picture)], check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for xml, tick, name in STEP.findall(PAGE.read_text(encoding="utf-8")):
        draw(sys.argv[1], xml, tick, PAGE.parent / name)
