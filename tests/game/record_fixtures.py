#!/usr/bin/env python3
"""Records the replays in fixtures/current again. The tests require these to verify, which is how
they notice a change to an old game or to a hash. The other fixtures never change."""

import argparse
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures" / "current"
RUNS = {
    "arena": "classic-arena --difficulty extreme --ticks 2400",
    "danmaku": "classic-danmaku --difficulty hard --ticks 1200",
    "danmaku_boss": "classic-danmaku --practice 3:2 --ticks 500",
    "horizon": "classic-horizon --difficulty easy --ticks 400",
}


def verifies(program: Path, fixture: Path) -> bool:
    command = [str(program), "replay", str(fixture), "--verify"]
    return subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="such as build/ergosphere")
    parser.add_argument(
        "--force",
        action="store_true",
        help="even if they play differently: a wrong result was fixed, as the changelog says",
    )
    asked = parser.parse_args()
    program = asked.program.resolve()
    if not asked.force and not all(verifies(program, old) for old in FOLDER.glob("*.ergo")):
        sys.exit("Players' replays would differ too. If they must, give --force.")
    for name, words in RUNS.items():
        record = ["--bot", "--headless", "--record", str(FOLDER / f"{name}.ergo")]
        subprocess.run([str(program), "play", *words.split(), *record], check=True)


if __name__ == "__main__":
    main()
