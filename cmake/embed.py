"""Builds a C table of shaders and data files.

A shader's includes are resolved here, each once, so they belong outside #if blocks. The whole
shaders are also written out, for glslangValidator and for reading beside a driver's message.
"""

import argparse
import re
from pathlib import Path

STAGES = {".comp", ".vert", ".frag"}
INCLUDE = re.compile(r'\s*#\s*include\s+"([^"]+)"')
PRELUDE = ["shared/prelude.h", "gpu/access.glsl"]


def find(name: str, roots: list[Path]) -> Path:
    for root in roots:
        if (root / name).is_file():
            return root / name
    raise SystemExit(f"embed: cannot find {name}")


def expand(name: str, roots: list[Path], seen: list[str]) -> str:
    if name in seen:
        return ""
    seen.append(name)
    number = len(seen)
    parts = [f"#line 1 {number}\n"]
    lines = find(name, roots).read_text(encoding="utf-8").splitlines()
    for index, line in enumerate(lines):
        if match := INCLUDE.match(line):
            parts += [expand(match[1], roots, seen), f"#line {index + 2} {number}\n"]
        else:
            parts.append(line.split("//")[0].strip() + "\n")
    return "".join(parts)


def literal(data: bytes) -> str:
    def escape(byte: int) -> str:
        plain = 32 <= byte < 127 and chr(byte) not in '"\\?'
        return chr(byte) if plain else f"\\{byte:03o}"

    chunks = [data[start : start + 2000] for start in range(0, len(data), 2000)]
    return "\n".join('"' + "".join(map(escape, chunk)) + '"' for chunk in chunks) or '""'


def entry(name: str, roots: list[Path], shaders: Path) -> str:
    seen: list[str] = []
    if Path(name).suffix in STAGES:
        text = "".join(expand(part, roots, seen) for part in [*PRELUDE, name])
        whole = shaders / name
        whole.parent.mkdir(parents=True, exist_ok=True)
        whole.write_text("#version 450 core\n" + text, encoding="utf-8")
        data = text.encode()
    else:
        data = find(name, roots).read_bytes()
    parts = ", ".join(f"{index + 1} {part}" for index, part in enumerate(seen))
    return f'{{"{name}", {literal(data)}, {len(data)}, "{parts}"}},\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--shaders", type=Path, required=True)
    parser.add_argument("--root", type=Path, action="append", required=True)
    parser.add_argument("names", nargs="*")
    options = parser.parse_args()
    entries = "".join(entry(name, options.root, options.shaders) for name in options.names)
    options.output.write_text(
        '#include "files/embedded.h"\n'
        f"const embedded_file {options.table}[] = {{\n{entries}{{0}}}};\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
