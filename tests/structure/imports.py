"""Fails if code that can change play calls a libm function whose result differs between systems.

Usage: imports.py NM OBJECT...

IEEE 754 fixes every bit of a square root, a remainder and a rounding. It leaves the last bits of
the functions below to each C library. rules/vector.h has trigonometry that is the same everywhere.
"""

import re
import subprocess
import sys

INEXACT = re.compile(
    r"_*(c?a?(sin|cos|tan)h?|atan2|sincos|c?exp(2|10|m1)?|c?log(2|10|1p)?|c?pow|cbrt|hypot|cabs"
    r"|carg|csqrt|erfc?|[lt]gamma|[jy][01n])[fl]?(_finite)?"
)
# These only make pictures.
DECORATION = re.compile(
    r"ergo_engine\.dir/(\./)?(render|art|particles|effects|grid)/|ergo_(fonts|look)\.dir/"
)


def inexact_imports(nm: str, paths: list[str]) -> dict[str, list[str]]:
    listing = subprocess.check_output([nm, "-u", "-A", "-P", *paths], text=True)
    users: dict[str, list[str]] = {}
    for path, name in re.findall(r"^(.*): (\S+) U", listing, re.MULTILINE):
        if INEXACT.fullmatch(name):
            users.setdefault(path, []).append(name)
    return users


def main() -> None:
    nm, *paths = sys.argv[1:]
    users = inexact_imports(nm, paths)
    if not any(DECORATION.search(path) for path in users):
        raise SystemExit("the renderer's calls to libm were not seen, so no others would be")
    faults = [
        f"{path}: calls {', '.join(names)}"
        for path, names in users.items()
        if not DECORATION.search(path)
    ]
    if faults:
        raise SystemExit("\n".join(faults))
    print(f"{len(paths)} objects: only those that make pictures call inexact functions")


if __name__ == "__main__":
    main()
