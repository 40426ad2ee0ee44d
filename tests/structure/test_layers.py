"""That layers.py sees each kind of fault, in small made-up projects."""

import unittest

from layers import BENCH_DOOR, Graph, faults

HEADERS = (
    "src/base/system/os.h", "src/engine/gpu/gpu.h", BENCH_DOOR, "src/game/saves/private.h",
    "src/game/saves/store.h", "src/game/replays/replay.h", "src/app/ui/sign.h",
)


def found(includes: dict[str, list[str]], calls: Graph | None = None) -> str:
    return "\n".join(faults({**{header: [] for header in HEADERS}, **includes}, calls or {}))


class Layering(unittest.TestCase):
    def test_what_keeps_to_the_rules_passes(self) -> None:
        includes = {
            "src/game/saves/runs.c": ["saves/private.h", "replays/replay.h", "system/os.h"],
            "bench/ours.c": ["world/bench_door.h", "ui/sign.h"],
        }
        self.assertEqual(found(includes, {"src/app/main.c": {"src/game/saves/runs.c"}}), "")

    def test_each_bad_include_is_named(self) -> None:
        for path, name, fault in (
            ("shaders/a/b.comp", "../c.glsl", "by way of .."),
            ("src/game/saves/runs.c", "ui/sign.h", "of a later layer"),
            ("src/app/main.c", "gpu/gpu.h", "inside the engine"),
            ("src/app/main.c", "world/bench_door.h", "inside the engine"),
            ("bench/ours.c", "gpu/gpu.h", "inside the engine"),
            ("src/game/replays/replay.c", "saves/private.h", "private to its folder"),
            ("src/game/rules/game.c", "system/os.h", "must not depend on src/base/system"),
        ):
            with self.subTest(path=path, name=name):
                self.assertIn(fault, found({path: [name]}))

    def test_a_circle_of_folders_may_be_half_includes_and_half_calls(self) -> None:
        fault = found(
            {"src/game/saves/runs.c": ["replays/replay.h"]},
            {"src/game/replays/replay.c": {"src/game/saves/store.c"}},
        )
        self.assertIn("folders use each other in a circle: src/game/replays src/game/saves", fault)

    def test_a_circle_of_calls_names_only_its_members(self) -> None:
        a, b, c, d = (f"bench/{name}.c" for name in "abcd")
        fault = found({}, {a: {b}, b: {c}, c: {a, d}})
        self.assertEqual(fault, f"these files call each other in a circle: {a} {b} {c}")
