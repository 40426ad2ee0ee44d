"""Reads a device's results, and gathers each figure over the runs that measured it.

A file is the JSON of one run of ergo-bench. publish.py adds to it `repeats`, the later runs, and
`conditions`, and to each run `costs`, one of the feature scenes. compare.py's files hold `timings`.
"""

import contextlib
import json
import os
import platform
import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
DRIVER_VARIABLES = re.compile(r"(LP|GALLIUM|GALLIVM|MESA|LIBGL|__GL|RADV|AMD|INTEL)_|ERGO_SHADERS")


class Spread(list[float]):
    """One figure, from each run."""

    @property
    def median(self) -> float:
        return statistics.median(self)


@dataclass
class Result:
    ms: Spread = field(default_factory=Spread)
    p99_ms: Spread = field(default_factory=Spread)
    cores: Spread = field(default_factory=Spread)
    time_over_ours: Spread = field(default_factory=Spread)


@dataclass
class Trial:
    name: str
    scene: str
    bullets: int
    is_frame: bool
    bullet_size: float | None
    reference: str | None
    results: dict[str, Result] = field(default_factory=dict)


@dataclass
class Target:
    trial: str
    what: str
    unit: str
    bound: float
    is_least: bool
    figure: Spread = field(default_factory=Spread)

    @property
    def met(self) -> bool:
        median = self.figure.median
        return median >= self.bound if self.is_least else median <= self.bound


@dataclass
class Device:
    renderer: str
    driver: str
    software: bool
    runs: int
    conditions: dict[str, Any]
    trials: dict[str, Trial]
    costs: dict[str, Trial]
    targets: list[Target]
    skipped: list[str]


@dataclass
class Peers:
    renderer: str
    conditions: dict[str, Any]
    before: str  # the version of the earlier release, if one was timed
    scenes: dict[tuple[str, int], dict[str, Spread]]  # each contender's ms, by kind and count
    skipped: list[str]


def conditions() -> dict[str, Any]:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    return {
        "processor": models[0] if models else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "load": os.getloadavg()[0],
        "variables": {k: v for k, v in sorted(os.environ.items()) if DRIVER_VARIABLES.match(k)},
    }


def gather_peers(report: Any) -> Peers:
    scenes: dict[tuple[str, int], dict[str, Spread]] = {}
    for row in sorted(report["timings"], key=lambda row: (row["kind"], row["count"])):
        times = scenes.setdefault((row["kind"], row["count"]), {})
        times.setdefault(row["contender"], Spread()).append(float(row["ms"]))
    before = report.get("before", "")
    return Peers(report["renderer"], report["conditions"], before, scenes, report["skipped"])


def gather_trials(reports: list[Any]) -> dict[str, Trial]:
    trials: dict[str, Trial] = {}
    for one in (one for report in reports for one in report["trials"] if "results" in one):
        facts = one["name"], one["scene"], int(one["bullets"]), one["width"] > 0
        trial = Trial(*facts, one.get("bullet_size"), one.get("reference"))
        trial = trials.setdefault(trial.name, trial)
        for name, figures in one["results"].items():
            if "skipped" not in figures:
                for key, spread in vars(trial.results.setdefault(name, Result())).items():
                    if figures.get(key) is not None:
                        spread.append(float(figures[key]))
    return trials


def gather_targets(reports: list[Any]) -> list[Target]:
    targets: dict[tuple[str, str], Target] = {}
    for row in (row for report in reports for row in report.get("targets", [])):
        bound = row.get("at_least") or row["at_most"]
        target = Target(row["trial"], row["what"], row["unit"], bound, "at_least" in row)
        targets.setdefault((target.trial, target.what), target).figure.append(row["figure"])
    return list(targets.values())


def gather_skipped(report: Any) -> list[str]:
    skipped = []
    for one in report["trials"]:
        parts = {f"{name} in {one['name']}": got for name, got in one.get("results", {}).items()}
        for name, part in ({one["name"]: one} | parts).items():
            if "skipped" in part:
                skipped.append(f"{name}: {part['skipped']}")
    return skipped


@contextlib.contextmanager
def reading(path: Path, writer: str) -> Iterator[Any]:
    try:
        yield json.loads(path.read_bytes())
    except OSError as error:
        raise SystemExit(f"{path}: cannot read: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise SystemExit(f"{path}: not the JSON that {writer} saves") from None


def load_peers(root: Path) -> list[Peers]:
    loaded = []
    for path in sorted(root.glob("bench/results/peers/*.json")):
        with reading(path, "compare.py") as report:
            loaded.append(gather_peers(report))
    return loaded


def load_device(path: Path) -> Device:
    with reading(path, "ergo-bench") as first:
        runs = [first, *first.get("repeats", [])]
        costs = [run["costs"] for run in runs if "costs" in run]
        return Device(
            first["renderer"],
            first.get("driver", ""),
            first["software"],
            len(runs),
            first.get("conditions", {}),
            gather_trials(runs),
            gather_trials(costs or runs),
            gather_targets(runs + costs),
            gather_skipped(first),
        )


def load_devices(paths: list[Path]) -> list[Device]:
    """With no paths, all of bench/results. GPUs come first."""
    paths = paths or sorted(ROOT.glob("bench/results/*.json"))
    return sorted(map(load_device, paths), key=lambda device: device.software)


def check_destination(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.parent.mkdir(exist_ok=True)
    if path.suffix != ".json" or not os.access(path.parent, os.W_OK):
        raise SystemExit(f"{path}: name a .json file in a folder that can be written")


def write(path: Path, text: str) -> None:
    """All of it or nothing."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        temporary.write_text(text, encoding="utf-8")
        temporary.replace(path)
    except OSError as error:
        temporary.unlink(missing_ok=True)
        raise SystemExit(f"{path}: cannot write: {error.strerror}") from None
