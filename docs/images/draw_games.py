#!/usr/bin/env python3
"""Draws the README's pictures and animation, and the sheet of built-in art.

    cmake --build build --target readme-pictures

The bot plays each scene. ImageMagick shrinks the frames, and img2webp joins the animation's.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

IMAGES = Path(__file__).resolve().parent

# The options of `ergosphere play` for each picture.
STILLS = {
    "horizon.jpg": "horizon --practice 1:1 --difficulty hard --ticks 750",
    "arena.jpg": "arena --practice 4 --difficulty hard --ticks 900",
    "danmaku.jpg": "danmaku --practice 5:3 --difficulty hard --ticks 600",
}

# The game, the difficulty from 0, the stage, the phase and the first tick of each clip.
CLIPS = [("horizon", 2, 5, 4, 430), ("horizon", 2, 2, 1, 430)]
CLIP_FRAMES, TICKS_A_FRAME = 32, 3

HUES = "red orange yellow lime green teal cyan blue violet magenta pink".split()
BACKDROP_HUES = "blue violet orange cyan violet blue green teal blue orange orange magenta".split()
JPEG = ["-strip", "-sampling-factor", "1x1", "-quality", "80"]


def run(*words: object) -> None:
    subprocess.run([str(word) for word in words], check=True, stdout=subprocess.DEVNULL)


def draw_stills(program: str, scratch: Path) -> None:
    frame = scratch / "still.png"
    for name, scene in STILLS.items():
        options = ["--bot", "--headless", "--density", "0.4", "--screenshot", frame]
        run(program, "play", *scene.split(), *options)
        run("convert", frame, "-resize", "1280x", *JPEG, IMAGES / name)


def draw_animation(film: str, scratch: Path) -> None:
    for number, clip in enumerate(CLIPS):
        run(film, *clip, CLIP_FRAMES, TICKS_A_FRAME, 540, scratch / f"clip{number}-")
    frames = sorted(scratch.glob("clip*.png"))
    run("mogrify", "-resize", "720x", *frames)
    # Each frame stands alone, since differences would leave blocks in the dark.
    options = ["-kmax", 1, "-lossy", "-q", 40, "-d", 1000 * TICKS_A_FRAME // 60]
    run("img2webp", *options, *frames, "-o", IMAGES / "horizon.webp")


def built_in(kind: str) -> list[str]:
    """The words in a row of the manual's table."""
    page = (IMAGES.parent / "game-art.md").read_text(encoding="utf-8")
    return [w for row in re.findall(rf"^\| {kind} \| `([^`]*)`", page, re.M) for w in row.split()]


def gallery_script() -> str:
    small, large = built_in("enemies") + built_in("ships"), built_in("bosses")
    places = [(w, 26, 100 + i % 14 * 132, 190 + i // 14 * 100) for i, w in enumerate(small)]
    places += [(w, 42, 150 + i % 7 * 270, 500 + i // 7 * 310) for i, w in enumerate(large)]
    lines = ['game "Art" { rules: vertical, field: (1920, 1080) }']
    for i, (word, radius, _, _) in enumerate(places):
        hue = HUES[i * 3 % len(HUES)]
        lines.append(f"enemy {word} {{ look: {word}, radius: {radius}, colour: {hue} }}")
    spawns = "; ".join(f"spawn {word}, at: ({x}, {y})" for word, _, x, y in places)
    lines.append(f'stage looks {{ title: ""; {spawns}; wait 999 }}')
    for word, hue in zip(built_in("backdrops"), BACKDROP_HUES):
        lines.append(f'stage {word} {{ title: "", backdrop: {word}, colour: {hue}; wait 999 }}')
    return "\n".join(lines) + "\n"


def draw_gallery(program: str, scratch: Path) -> None:
    game = scratch / "art"
    game.mkdir()
    (game / "game.spell").write_text(gallery_script(), encoding="utf-8")
    frames = [scratch / f"art{i:02}.png" for i in range(1 + len(BACKDROP_HUES))]
    for stage, frame in enumerate(frames, 1):
        options = ["--headless", "--ticks", "100", "--size", "1280x720", "--screenshot", frame]
        run(program, "play", game, "--practice", stage, *options)
    # The strips that are cut off hold the HUD.
    run("mogrify", "-shave", "0x85", *frames)
    tiles = scratch / "tiles.png"
    run("montage", *frames[1:], "-tile", "4x", "-geometry", "320x+0+0", tiles)
    run("convert", frames[0], tiles, "-append", *JPEG, IMAGES / "art.jpg")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        draw_stills(sys.argv[1], Path(folder))
        draw_animation(sys.argv[2], Path(folder))
        draw_gallery(sys.argv[1], Path(folder))
