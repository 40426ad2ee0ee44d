#!/usr/bin/env python3
"""Draws the tutorials' pictures from their own patterns: draw.py PATH/TO/ergosphere

A pattern's block may be followed by its picture, whose description ends with the tick to show.
ImageMagick turns the frames into JPEG, which holds their glow in a fraction of the bytes.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1]
PAGES = ["tutorial.md", "spell-tutorial.md"]
STEP = re.compile(r"```(xml|spell)\n([^`]*)```\s*!\[[^\]]* tick (\d+)\]\((\S+)\)")


def draw(program: str, language: str, text: str, tick: str, picture: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pattern, frame = Path(folder, f"step.{language}"), Path(folder, "step.png")
        pattern.write_text(text, encoding="utf-8")
        options = ["--headless", "--no-overlay", "--size", "360x480", "--ticks", tick]
        subprocess.run([program, "view", pattern, *options, "--screenshot", frame], check=True)
        quality = ["-strip", "-sampling-factor", "1x1", "-quality", "82"]
        subprocess.run(["convert", str(frame), *quality, str(picture)], check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for page in PAGES:
        for language, text, tick, name in STEP.findall((DOCS / page).read_text(encoding="utf-8")):
            draw(sys.argv[1], language, text, tick, DOCS / name)
