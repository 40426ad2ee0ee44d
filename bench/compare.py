"""Times the engine beside LÖVE and Godot, on the same scenes, in the same kind of window.

Each contender of a scene is run in turn, as a new process. It uses DISPLAY, or else Xvfb.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import frame_timer
import peer_tables
from runs import ROOT, check_destination, conditions, gather_peers, write

SOURCES = ROOT / "bench/peers"
COUNTS = ["1k", "10k", "20k", "50k", "100k", "200k", "1M"]
SCENES = [f"{kind}/{count}" for kind in ("bullets", "particles") for count in COUNTS]
NAMES = ["ours", "love", "godot", "points", "before", "ours+bloom", "godot+bloom", "before+bloom"]
MOST_POINTS = 50_000  # a larger scene would add more to the wait than to the comparison


def scene_named(name: str) -> tuple[str, int]:
    parts = re.fullmatch(r"(bullets|particles)/([1-9]\d{0,7})([kM]?)", name)
    if not parts:
        raise argparse.ArgumentTypeError(f"{name!r} is not like bullets/10k or particles/2500")
    return parts[1], int(parts[2]) * {"": 1, "k": 1000, "M": 1000_000}[parts[3]]


def contenders_named(names: str) -> list[str]:
    for name in names.split(","):
        if name not in NAMES:
            raise argparse.ArgumentTypeError(f"{name!r} is none of {', '.join(NAMES)}")
    return names.split(",")


def compile_against(build: Path, program: Path) -> str:
    """Another release has other structs, so it takes its own headers. Returns its version."""
    try:
        cache = dict(re.findall(r"(\w+):\w+=(.*)", (build / "CMakeCache.txt").read_text()))
        headers = Path(cache["CMAKE_HOME_DIRECTORY"]) / "src/engine/include"
        command = ["cc", "-O2", f"{SOURCES}/ours.c", f"{SOURCES}/scene.c", f"-I{headers}"]
        command += [f"-L{build}", f"-Wl,-rpath,{build}", "-lergo", "-lglfw", "-lGL"]
        subprocess.run([*command, "-o", str(program)], check=True)
        return str(cache["CMAKE_PROJECT_VERSION"])
    except (OSError, KeyError, subprocess.CalledProcessError) as error:
        raise SystemExit(f"{build}: cannot use this as a build of the engine: {error}") from None


def find_programs(options: Any, folder: Path, report: Any) -> dict[str, list[str]]:
    """Those that are installed. The report is told of the rest."""
    built = options.build.absolute() / "bench"
    if not (built / "peer-ours").exists():
        raise SystemExit(f"{built}/peer-ours is missing: build ergo-bench, with GLFW installed")
    shutil.copytree(SOURCES / "godot", folder / "project")  # Godot writes into its project
    programs = {
        "ours": [f"{built}/peer-ours"],
        "points": [f"{built}/peer-points"],
        "love": ["love", f"{SOURCES}/love"],
        "godot": ["godot3", "--audio-driver", "Dummy", "--path", f"{folder}/project"],
    }
    if options.before:
        report["before"] = compile_against(options.before.absolute(), folder / "before")
        programs["before"] = [f"{folder}/before"]
    wanted = {name.partition("+")[0] for name in options.only}
    for name, (program, *_) in list(programs.items()):
        if name in wanted and not shutil.which(program):
            report["skipped"].append(f"{name}: it is not installed (apt-get install {program})")
            del programs[name]
    return programs


def turns(options: Any) -> Iterator[tuple[str, int, str]]:
    for kind, count in options.scenes * options.runs:
        for name in options.only:
            if name != "points" or count <= MOST_POINTS or options.only != NAMES:
                yield kind, count, name


def measure(options: Any, folder: Path) -> Any:
    report: Any = {"renderer": "", "conditions": conditions(), "skipped": [], "timings": []}
    programs = find_programs(options, folder, report)
    homes = {f"XDG_{home}": str(folder) for home in ("DATA_HOME", "CONFIG_HOME", "RUNTIME_DIR")}
    with frame_timer.screen(folder) as screen:
        for kind, count, name in turns(options):
            program, _, bloom = name.partition("+")
            if program not in programs:
                continue
            scene = {"PEER_KIND": kind, "PEER_COUNT": str(count), "PEER_BLOOM": f"{bool(bloom):d}"}
            command = programs[program]
            try:
                got = frame_timer.time_frames(command, homes | scene, screen, options.seconds)
            except frame_timer.Failure as failure:
                report["skipped"].append(f"{name} in {kind}/{count}: {failure}")
                continue
            print(f"{kind}/{count} {name}: {got.ms:.1f} ms", file=sys.stderr)
            row = {"kind": kind, "count": count, "contender": name, "frames": got.frames}
            lit = round(frame_timer.lit_share(got.pixels), 5) if got.pixels else None
            report["timings"].append(row | {"ms": round(got.ms, 4), "lit": lit})
            report["renderer"] = got.renderer or report["renderer"]
            if options.screenshots and got.pixels:
                picture = options.screenshots / f"{kind}-{count}-{name}.bmp"
                frame_timer.save_picture(got.pixels, picture)
            if options.json:
                write(options.json, json.dumps(report, indent="\t") + "\n")
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("scenes", nargs="*", type=scene_named, metavar="SCENE", help="such as bullets/10k")
    add("--only", type=contenders_named, default=NAMES, metavar="NAME,...", help=", ".join(NAMES))
    add("--build", type=Path, default=ROOT / "build", metavar="FOLDER")
    add("--before", type=Path, metavar="FOLDER", help="also time this build of an earlier release")
    add("--runs", type=int, default=1, choices=range(1, 100), metavar="N")
    add("--seconds", type=float, default=0.3, metavar="S", help="least time for each contender")
    add("--json", type=Path, metavar="FILE", help="save the results, after each contender")
    add("--screenshots", type=Path, metavar="FOLDER", help="save each picture, under Xvfb")
    options = parser.parse_args()
    options.scenes = options.scenes or list(map(scene_named, SCENES))
    if not options.before and options.only != NAMES and "before" in ",".join(options.only):
        parser.error("the contender `before` needs --before FOLDER")
    if options.json:
        check_destination(options.json)
    if options.screenshots and not options.screenshots.is_dir():
        parser.error(f"{options.screenshots} is not a folder")
    with tempfile.TemporaryDirectory() as folder:
        report = measure(options, Path(folder))
    print(peer_tables.results(gather_peers(report)))
    if not report["timings"]:
        raise SystemExit("nothing could be timed")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit("Stopped.") from None
