"""Fails if the sources break the project's layering.

Usage: layers.py NM BUILD

The layers are base, engine, game and app, and then the bench and the examples. A module is one of
a layer's folders. One file uses another if it includes it, or if its object needs a name that the
other's defines. The rules:

- No include has "../" in it.
- No layer uses a later one, and no modules use each other in a circle.
- Only the engine sees the engine's private headers, and the bench sees one of them.
- A header named private.h or *_private.h is for its own module.
- No object files call each other in a circle.
- The modules in KEPT_FROM use none of those listed for them, even by way of others.
"""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Graph = dict[str, set[str]]

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("src/base", "src/engine", "src/game", "src/app", "src/examples", "bench")
BENCH_DOOR = "src/engine/world/bench_door.h"
# Modules of their own, though they lie in another's folder.
NESTED = ("src/app/cli/commands", "src/app/selftest/screen", "src/app/stress/screen")
KEPT_FROM = {
    "src/engine/language": ("src/engine/gpu",),
    "src/engine/scripts": ("src/engine/gpu",),
    "src/engine/actors": ("src/engine/gpu",),
    "src/engine/render": tuple(
        f"src/engine/{name}" for name in ("bullets", "scripts", "particles", "grid")
    ),
    "src/game/rules": ("src/base/system", "src/base/files", "src/engine/world"),
}


def layer_of(path: str) -> str:
    return next(layer for layer in LAYERS if path.startswith(layer + "/"))


def module_of(path: str) -> str:
    layer = layer_of(path)
    folder, slash, _ = path.removeprefix(layer + "/").partition("/")
    outer = f"{layer}/{folder}" if slash and layer != "bench" else layer
    return next((module for module in NESTED if path.startswith(module + "/")), outer)


def read_includes(root: Path) -> dict[str, list[str]]:
    """What each source names in quotes, and each shader."""
    kinds = (".c", ".h", ".cpp", ".glsl", ".comp", ".vert", ".frag")
    return {
        path.relative_to(root).as_posix(): re.findall(
            r'^\s*#\s*include\s+"([^"]+)"', path.read_text(encoding="utf-8"), re.MULTILINE
        )
        for folder in ("src", "bench", "shaders", "tests")
        for path in sorted((root / folder).rglob("*"))
        if path.suffix in kinds
    }


def include_graph(includes: dict[str, list[str]]) -> Graph:
    graph: Graph = defaultdict(set)
    for path, names in includes.items():
        if path.startswith(LAYERS):
            roots = (os.path.dirname(path), layer_of(path), *LAYERS)
            for name in names:
                found = [f"{root}/{name}" for root in roots if f"{root}/{name}" in includes]
                graph[path].update(found[:1])
    return graph


def call_graph(nm: str, build: Path) -> Graph:
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = os.path.relpath(os.path.realpath(Path(entry["directory"], entry["file"])), ROOT)
        output = re.search(r' -o ("[^"]+"|\S+)', entry["command"])
        if output and source.startswith(LAYERS):
            sources[str(Path(entry["directory"], output[1].strip('"')))] = source
    if missing := [source for path, source in sources.items() if not os.path.exists(path)]:
        raise SystemExit(f"build everything first: {missing[0]} has no object file")
    listing = subprocess.check_output([nm, "-g", "-A", "-P", *sources], text=True)
    symbols = re.findall(r"^(.*): (\S+) ([A-Z])", listing, re.MULTILINE)
    definers: Graph = defaultdict(set)
    for path, name, kind in symbols:
        if kind in "TDRB":
            definers[name].add(sources[path])
    graph: Graph = defaultdict(set)
    for path, name, kind in symbols:
        if kind == "U" and len(definers[name]) == 1:
            graph[sources[path]] |= definers[name]
    return graph


def reached(graph: Graph, start: str) -> set[str]:
    seen: set[str] = set()
    waiting = [start]
    while waiting:
        fresh = graph.get(waiting.pop(), set()) - seen
        seen |= fresh
        waiting += fresh
    return seen


def circles(graph: Graph) -> list[list[str]]:
    reach = {node: reached(graph, node) for node in graph}
    groups = {
        frozenset(other for other in reach[node] if node in reach.get(other, ())) for node in graph
    }
    return sorted(sorted(group) for group in groups if group)


def include_fault(path: str, header: str) -> str | None:
    if layer_of(header) == "src/engine" != layer_of(path):
        through_door = layer_of(path) == "bench" and header == BENCH_DOOR
        return None if through_door else "is inside the engine"
    if re.search(r"[/_]private\.h$", header) and module_of(path) != module_of(header):
        return "is private to its folder"
    return None


def faults(includes: dict[str, list[str]], calls: Graph) -> Iterator[str]:
    for path, names in includes.items():
        yield from (f"{path}: includes {name}, by way of .." for name in names if "../" in name)

    included = include_graph(includes)
    for path, headers in included.items():
        for header in sorted(headers):
            if fault := include_fault(path, header):
                yield f"{path}: {header} {fault}"

    modules: Graph = defaultdict(set)
    for path, others in (*included.items(), *calls.items()):
        for other in sorted(others):
            if LAYERS.index(layer_of(other)) > LAYERS.index(layer_of(path)):
                yield f"{path}: uses {other}, of a later layer"
            elif module_of(path) != module_of(other):
                modules[module_of(path)].add(module_of(other))

    # The language opens the files of a pattern, but reads a book only through its host.
    ways = modules | {"src/engine/language": modules["src/engine/language"] - {"src/base/files"}}
    for module, barred in KEPT_FROM.items():
        for other in sorted(reached(ways, module) & set(barred)):
            yield f"{module}: must not depend on {other}"
    for what, graph in (("folders use", modules), ("files call", calls)):
        for circle in circles(graph):
            yield f"these {what} each other in a circle: {' '.join(circle)}"


def main() -> None:
    nm, build = sys.argv[1:]
    includes, calls = read_includes(ROOT), call_graph(nm, Path(build))
    if not any(calls.values()):
        raise SystemExit("no calls between object files were seen, so no circle would be")
    if found := list(faults(includes, calls)):
        raise SystemExit("\n".join(found))
    print(f"{len(includes)} sources and {len(calls)} objects keep to the layers")


if __name__ == "__main__":
    main()
