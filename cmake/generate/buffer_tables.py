"""Writes docs/buffers.md: every declared resource, and what each shader reads and writes."""

import argparse
from itertools import groupby
from pathlib import Path

from declarations import Declarations, Resource
from shader import STAGES, Shader

INTRODUCTION = """\
# Buffers and passes

`cmake --build build --target docs` writes this page from the declarations in `shaders/`.
[Architecture](architecture.md#typed-data) explains them.
"""


def table(*rows: list[str]) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def resource_row(known: Declarations, resource: Resource) -> list[str]:
    size = ""
    if resource.kind == "BUFFER":
        count = "" if resource.count in ("1", "ONE") else f" × `{resource.count}`"
        size = f"{known.type(resource.type).size}{count}"
    roles = ", ".join(resource.roles or [resource.kind]).lower()
    header = Path(resource.header).name
    return [f"`{resource.name}`", f"`{resource.type}`", size, resource.per, roles, header]


def shader_row(name: Path, shader: Shader) -> list[str]:
    uses = sorted(shader.accessors.uses.items())
    kinds = [{"reads"}, {"reads", "writes"}, {"writes"}]
    return [f"`{name.name}`", *(", ".join(n for n, use in uses if use == kind) for kind in kinds)]


def page(root: Path) -> str:
    known = Declarations().read([root])
    rows = [resource_row(known, resource) for resource in known.resources.values()]
    parts = [INTRODUCTION, "## Resources\n"]
    parts += [table(["Name", "Type", "Bytes", "For each", "Role", "In"], *rows)]
    parts.append("## Shaders\n\nA shader is listed with all that its includes declare.\n")
    names = [path.relative_to(root) for path in root.rglob("*") if path.suffix in STAGES]
    for folder, files in groupby(sorted(names, key=lambda n: (n.parent, n)), lambda n: n.parent):
        rows = [shader_row(n, Shader(n.as_posix(), [root], known, False)) for n in files]
        parts += [f"### {folder.as_posix()}\n", table(["Shader", "Reads", "Both", "Writes"], *rows)]
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shaders", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    options.output.write_text(page(options.shaders), encoding="utf-8")


if __name__ == "__main__":
    main()
