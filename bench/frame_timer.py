"""Runs a contender in a window, and times its frames. bench/peers/scene.h says what one is."""

import contextlib
import os
import statistics
import struct
import subprocess
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
# The first swap starts the clock. Drivers finish compiling shaders in the frames after it.
WARM_FRAMES, WARM_SECONDS = 3, 0.5
FEWEST_FRAMES, ENOUGH_FRAMES, PATIENCE = 3, 9, 3
# Particles drift out of the window, so a fast contender must not play for long.
MOST_FRAMES = 100
LIMIT_SECONDS = 300
LAST_LINES = 5  # of what a contender said, which explain its failure


class Failure(Exception):
    pass


@dataclass
class Screen:
    display: str
    picture: Path | None = None  # Xvfb keeps the screen here, as an XWD file

    def pixels(self) -> bytes:
        """Blue, green, red and a spare byte for each."""
        return self.picture.read_bytes()[-4 * WIDTH * HEIGHT :] if self.picture else b""


@dataclass
class Timing:
    ms: float
    frames: int
    renderer: str
    pixels: bytes


@contextlib.contextmanager
def screen(folder: Path) -> Iterator[Screen]:
    """The user's display, or else one of our own."""
    if display := os.environ.get("DISPLAY"):
        yield Screen(display)
        return
    words = f"Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 {WIDTH}x{HEIGHT}x24"
    command = [*words.split(), "-fbdir", str(folder)]
    try:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    except OSError:
        raise SystemExit("there is no DISPLAY, and no Xvfb: apt-get install xvfb") from None
    with server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                raise SystemExit("Xvfb did not start")
            yield Screen(f":{number}", folder / "Xvfb_screen0")
        finally:
            server.terminate()


def frame_lengths(swaps: Iterable[float], seconds: float) -> list[float]:
    """Reads the times of swaps until it has enough. Gives nothing if they end sooner."""
    warm: list[float] = []
    timed: list[float] = []
    for swap in swaps:
        if not timed and len(warm) < WARM_FRAMES and (not warm or swap - warm[0] < WARM_SECONDS):
            warm.append(swap)
            continue
        timed.append(swap)
        frames, spent = len(timed) - 1, swap - timed[0]
        wanted = seconds if frames >= ENOUGH_FRAMES else seconds * PATIENCE
        if frames >= MOST_FRAMES or (frames >= FEWEST_FRAMES and spent >= wanted):
            return [after - before for before, after in zip(timed, timed[1:])]
    return []


def time_frames(
    command: list[str], variables: dict[str, str], on: Screen, seconds: float
) -> Timing:
    said: list[str] = []

    def swaps(lines: Iterable[str]) -> Iterator[float]:
        for line in lines:
            if line.startswith("frame "):
                yield float(line.split()[1])
            else:
                said.append(line.strip())

    with subprocess.Popen(
        command,
        env=os.environ | variables | {"DISPLAY": on.display},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
    ) as process:
        limit = threading.Timer(LIMIT_SECONDS, process.kill)
        limit.start()
        try:
            lengths = frame_lengths(swaps(process.stderr or []), seconds)
            pixels = on.pixels()
        finally:
            limit.cancel()
            process.kill()
    if not lengths:
        raise Failure(" ".join(said[-LAST_LINES:]) or f"it ended with status {process.returncode}")
    renderer = "".join(line.partition(" ")[2] for line in said if line.startswith("renderer "))
    return Timing(statistics.median(lengths) * 1e3, len(lengths), renderer, pixels)


def lit_share(pixels: bytes) -> float:
    """Of the pixels whose red or blue is an eighth of the most, or more."""
    bright = bytes(level >= 32 for level in range(256))
    blue, red = (int.from_bytes(pixels[at::4].translate(bright), "big") for at in (0, 2))
    return (blue | red).bit_count() / (WIDTH * HEIGHT)


def save_picture(pixels: bytes, path: Path) -> None:
    """As a BMP file, whose pixels are laid out as the screen's are."""
    head = struct.pack("<2sI4xI3i2H24x", b"BM", 54 + len(pixels), 54, 40, WIDTH, -HEIGHT, 1, 32)
    path.write_bytes(head + pixels)
