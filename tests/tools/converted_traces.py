#!/usr/bin/env python3
"""Converts each BulletML file of a folder to .spell, and compares that with the file's reference trace.

    converted_traces.py ERGOSPHERE COMPARE FOLDER

At least four in five must match, and none may differ unless `convert` warned of it.
"""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

LEAST_SHARE = 0.8


def convert(program: str, source: Path, copy: Path) -> bool:
    """Puts the result and the trace beside `copy`, and says whether there was a warning."""
    run = subprocess.run([program, "convert", str(source)], capture_output=True, check=True)
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.with_suffix(".spell").write_bytes(run.stdout)
    shutil.copyfile(source.with_suffix(".csv"), copy.with_suffix(".csv"))
    return bool(run.stderr)


def differing(program: str, compare: str, folder: Path, names: list[Path]) -> set[Path]:
    # `compare` names the .xml beside each trace.
    trace = ["sh", "-c", 'file=${1%.xml}.spell; shift; exec "$0" trace "$file" "$@"', program]
    run = subprocess.run([sys.executable, compare, str(folder), *trace], capture_output=True, text=True)
    failed = {name for name in names if f"{folder / name}: " in run.stdout}
    if not run.stdout.endswith(f"{len(names) - len(failed)} passed, {len(failed)} failed\n"):
        sys.exit(f"compare did not finish:\n{run.stdout}{run.stderr}")
    return failed


def main() -> int:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    program, compare, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
    names = sorted(trace.with_suffix(".xml").relative_to(folder) for trace in folder.rglob("*.csv"))
    with tempfile.TemporaryDirectory() as scratch:
        warned = {name for name in names if convert(program, folder / name, Path(scratch) / name)}
        failed = differing(program, compare, Path(scratch), names)
    for name in sorted(failed | warned):
        print(f"{name}: {'differs' if name in failed else 'matches'}, {'with a' if name in warned else 'with NO'} warning")
    matched = len(names) - len(failed)
    print(f"{matched} of {len(names)} match after converting; {len(warned)} have warnings")
    return 0 if names and matched >= LEAST_SHARE * len(names) and failed <= warned else 1


if __name__ == "__main__":
    sys.exit(main())
