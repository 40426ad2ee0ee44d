#!/usr/bin/env python3
"""Compiles shaders with Intel's and AMD's GL drivers, with no device, and prints what each costs.

Fails if a shader keeps values in scratch memory, unless it runs over only a few chosen items.
"""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Callable

HERE = Path(__file__).resolve().parent
SPILLING = HERE / "spilling.comp"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
DRIVERS = CACHE / "ergosphere" / "gpu-compilers"

# Any other shader is taken to run over all bullets, particles or pixels.
MAY_SPILL = {
    "scripts/fire.comp": "the scripts that fire in a tick",
    "scripts/fire_fully.comp": "the scripts that fire in a tick",
    "scripts/fire_changing.comp": "the scripts that fire in a tick",
    "scripts/count_lightly.comp": "the .spell scripts that wake in a tick",
    "scripts/count_fully.comp": "the .spell scripts that wake in a tick",
    "scripts/count_changing.comp": "the .spell scripts that wake in a tick",
    "scripts/volley_fully.comp": "the bullets that .spell scripts fire in a tick",
    "scripts/volley_changing.comp": "the bullets that .spell scripts fire in a tick",
    "lasers/friendly_lasers.comp": "lasers",
    "regions/regions_by_targets.comp": "the bullets near both a region and a target",
}


@dataclass(frozen=True)
class Cost:
    lanes: int
    instructions: int
    registers: int  # on Intel, those of its 128 that the code names; on AMD, the vector ones
    spills: int  # to memory, for want of registers
    scratch_bytes: int  # for each lane: on Intel its arrays, on AMD its spills too

    def uses_memory(self) -> bool:
        return self.spills > 0 or self.scratch_bytes > 0


def number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    if not found:
        raise SystemExit(f"the driver's report has no {pattern!r}:\n{text[-2000:]}")
    return int(found[1])


def intel_cost(report: str) -> Cost:
    """A shader may be compiled at several widths. The widest is the one that is short of room."""
    code = report.split("Native code for")[-1]
    return Cost(
        lanes=number(r"SIMD(\d+) shader", code),
        instructions=number(r"(\d+) instructions", code),
        registers=len(set(re.findall(r"\bg(\d+)", code))),
        spills=number(r"(\d+):\d+ spills:fills", code),
        scratch_bytes=max(map(int, re.findall(r"^scratch: (\d+)", report, re.M)), default=0),
    )


def amd_cost(report: str) -> Cost:
    """Scalar registers that spill go to the lanes of a vector register, and are counted there."""
    lanes = number(r"Shader Stats: .* W(\d+)\)", report)
    code = report.split("Shader Disassembly Begin")[1].split("Shader Disassembly End")[0]
    return Cost(
        lanes=lanes,
        instructions=len(re.findall(r"^\t[a-z]\w+ ", code, re.M)),
        registers=number(r"Shader Stats: .*? VGPRS: (\d+)", report),
        spills=number(r"Shader Stats: .* Spilled VGPRs: (\d+)", report),
        scratch_bytes=number(r"Shader Stats: .* Scratch: (\d+)", report) // lanes,
    )


@dataclass(frozen=True)
class Compiler:
    name: str
    shim: str
    settings: dict[str, str]
    read: Callable[[str], Cost]

    def compile(self, shaders: list[Path]) -> tuple[str, list[Cost]]:
        settings = self.settings | {
            "LD_LIBRARY_PATH": str(DRIVERS),
            "LD_PRELOAD": str(DRIVERS / self.shim),
            "MESA_SHADER_CACHE_DISABLE": "true",
        }
        command = [sys.executable, *map(str, [HERE / "compile.py", SPILLING, *shaders])]
        done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
        reports = re.split(r"^== ", done.stderr, flags=re.M)
        if done.returncode != 0 or self.name not in done.stdout:
            raise SystemExit(f"{self.name}'s compiler failed: {done.stdout}{reports[-1][:2000]}")
        spilling, *costs = map(self.read, reports[1:])
        if not spilling.uses_memory():
            raise SystemExit(f"{self.name}'s report shows no spill in {SPILLING}")
        return done.stdout.strip(), costs


COMPILERS = [
    Compiler(
        "Intel",
        "libintel_noop_drm_shim.so",
        {"INTEL_STUB_GPU_PLATFORM": "tgl", "INTEL_DEBUG": "cs,vs,fs"},
        intel_cost,
    ),
    Compiler(
        "AMD",
        "libamdgpu_noop_drm_shim.so",
        {
            "AMDGPU_GPU_ID": "navi21",
            "AMD_DEBUG": "useaco,cs,vs,ps,asm",
            "radeonsi_debug_disassembly": "true",
        },
        amd_cost,
    ),
]


def short_name(shader: Path) -> str:
    return f"{shader.parent.name}/{shader.name}"


def row(name: str, groups: list[tuple[object, ...]], note: str = "") -> str:
    cells = "  |".join("".join(f"{cell:>8}" for cell in group) for group in groups)
    return f"{name:34}{cells}  {note}".rstrip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shaders", nargs="*", type=Path, help="default: all in build/shaders")
    built = HERE.parent.parent / "build" / "shaders"
    shaders = parser.parse_args().shaders or sorted(built.glob("*/**/*.*"))
    if not shaders:
        raise SystemExit(f"there are no shaders in {built}: build first")
    if not DRIVERS.is_dir() and subprocess.call([HERE / "fetch.sh", DRIVERS]) != 0:
        raise SystemExit("cannot fetch the drivers")
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(compiler.compile, shaders) for compiler in COMPILERS]
    drivers, columns = zip(*(job.result() for job in jobs))

    print(f"Left:  {drivers[0]}\nRight: {drivers[1]}")
    print(row("", [("lanes", "instr.", "regs", "spills", "scratch")] * len(COMPILERS)))
    failed = []
    for shader, *costs in zip(shaders, *columns):
        name, note = short_name(shader), ""
        if any(cost.uses_memory() for cost in costs):
            note = f"spills, but runs over {MAY_SPILL[name]}" if name in MAY_SPILL else "SPILLS"
            failed += [] if name in MAY_SPILL else [name]
        print(row(name, [astuple(cost) for cost in costs], note))
    if failed:
        raise SystemExit(f"These spill: {', '.join(failed)}")


if __name__ == "__main__":
    main()
