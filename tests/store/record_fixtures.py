#!/usr/bin/env python3
"""Records the replays in fixtures/current again. The tests require these to verify, which is how
they notice rules that change without a new RULES_VERSION. The other fixtures never change."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures" / "current"
RUNS = {
    "arena": "arena --difficulty extreme --ticks 2400",
    "danmaku": "danmaku --difficulty hard --ticks 1200",
    "danmaku_boss": "danmaku --practice 3:2 --ticks 500",
    "horizon": "horizon --difficulty easy --ticks 400",
}


def drifts(program: Path, fixture: Path) -> bool:
    """Whether it claims the program's rules and patterns, and yet plays differently."""
    command = [str(program), "replay", str(fixture), "--verify", "--json", "-"]
    report = subprocess.run(command, capture_output=True, check=False).stdout
    return "first_difference" in json.loads(report or "{}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="such as build/ergosphere")
    parser.add_argument(
        "--unreleased", action="store_true", help="no player has replays of this RULES_VERSION yet"
    )
    asked = parser.parse_args()
    program = asked.program.resolve()
    if not asked.unreleased and any(drifts(program, old) for old in FOLDER.glob("*.ergo")):
        sys.exit("The rules have changed: add one to RULES_VERSION in src/game/version.h and build.")
    for name, words in RUNS.items():
        record = ["--bot", "--headless", "--record", str(FOLDER / f"{name}.ergo")]
        subprocess.run([str(program), "play", *words.split(), *record], check=True)


if __name__ == "__main__":
    main()
