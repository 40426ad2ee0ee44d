"""Writes the C side of the declared resources: their names as constants, and a table of them."""

import argparse
from pathlib import Path

from declarations import Declarations, Mistake, Resource

FORMATS = {4: "GL_R32UI", 8: "GL_RG32UI", 12: "GL_RGB32UI", 16: "GL_RGBA32UI"}
NOTICE = "// Made from the declarations in shaders/shared.\n"


def constant(resource: Resource) -> str:
    return f"{resource.kind}_{resource.name.upper()}"


def header(known: Declarations) -> str:
    resources = known.resources.values()
    ids = "".join(f"    {constant(resource)},\n" for resource in resources)
    pers = "".join(f"    PER_{per.upper()},\n" for per in sorted({r.per for r in resources} - {""}))
    return (
        f"{NOTICE}#pragma once\n\ntypedef enum {{\n{ids}    DECLARED_RESOURCES\n}} gpu_id;\n\n"
        f"typedef enum {{\n    PER_NOTHING,\n{pers}    GPU_PERS\n}} gpu_per;\n"
    )


def row(known: Declarations, resource: Resource) -> str:
    start = f'    [{constant(resource)}] = {{.name = "{resource.name}"'
    if resource.kind != "BUFFER":
        texture = resource.kind == "TEXTURE"
        return start + (f", .format = GL_{resource.type}" if texture else "") + "},\n"
    texel = FORMATS[known.type(resource.type).texel_bytes]
    count = "1" if resource.count == "ONE" else resource.count
    roles = "".join(f", .{role.lower()} = true" for role in resource.roles if role != "WORK")
    return (
        f"{start}, .format = {texel}, .element_bytes = sizeof({resource.type}), "
        f".count = {count}, .per = PER_{resource.per.upper()}{roles}}},\n"
    )


def table(known: Declarations) -> str:
    resources = known.resources.values()
    types = [known.type(name) for name in sorted({r.type for r in resources if r.kind == "BUFFER"})]
    headers = sorted({r.header for r in resources} | {t.header for t in types} - {""})
    return (
        f'{NOTICE}#include "gpu/declared.h"\n'
        + "".join(f'#include "{name}"\n' for name in headers)
        + "".join(f'_Static_assert(sizeof({t.name}) == {t.size}, "as in GLSL");\n' for t in types)
        + "const gpu_declaration gpu_declarations[DECLARED_RESOURCES] = {\n"
        + "".join(row(known, resource) for resource in resources)
        + "};\n"
    )


def write_if_changed(path: Path, text: str) -> None:
    if not path.is_file() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shaders", type=Path)
    parser.add_argument("output", type=Path, help="the folder for ids.h and declarations.c")
    options = parser.parse_args()
    try:
        known = Declarations().read([options.shaders])
        write_if_changed(options.output / "ids.h", header(known))
        write_if_changed(options.output / "declarations.c", table(known))
    except Mistake as mistake:
        raise SystemExit(f"error: {mistake}") from None


if __name__ == "__main__":
    main()
