"""Builds a C table of shaders and data files.

A shader's includes are resolved here, so they belong outside #ifdef blocks. The whole shaders are
also written out, for glslangValidator and for reading beside a driver's message.
"""

import argparse
from pathlib import Path

from declarations import Declarations, Mistake
from shader import STAGES, Shader, find


def literal(data: bytes) -> str:
    def escape(byte: int) -> str:
        plain = 32 <= byte < 127 and chr(byte) not in '"\\?'
        return chr(byte) if plain else f"\\{byte:03o}"

    chunks = [data[start : start + 2000] for start in range(0, len(data), 2000)]
    return "\n".join('"' + "".join(map(escape, chunk)) + '"' for chunk in chunks) or '""'


def entry(name: str, options: argparse.Namespace, known: Declarations) -> str:
    parts = ""
    if Path(name).suffix in STAGES:
        shader = Shader(name, options.root, known, options.strict)
        whole = options.shaders / name
        whole.parent.mkdir(parents=True, exist_ok=True)
        whole.write_text("#version 450 core\n" + shader.text, encoding="utf-8")
        data = shader.text.encode()
        parts = ", ".join(f"{number} {part}" for number, part in enumerate(shader.parts, 1))
    else:
        data = find(name, options.root).read_bytes()
    return f'{{"{name}", {literal(data)}, {len(data)}, "{parts}"}},\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--shaders", type=Path, required=True)
    parser.add_argument("--root", type=Path, action="append", required=True)
    parser.add_argument("--strict", action="store_true", help="refuse undeclared resources")
    parser.add_argument("names", nargs="*")
    options = parser.parse_args()
    try:
        known = Declarations().read(options.root[:2])
        entries = "".join(entry(name, options, known) for name in options.names)
    except Mistake as mistake:
        raise SystemExit(f"error: {mistake}") from None
    options.output.write_text(
        '#include "files/embedded.h"\n'
        f"const embedded_file {options.table}[] = {{\n{entries}{{0}}}};\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
