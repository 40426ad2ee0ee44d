"""Each BulletML rule puts its bullets where libbulletml does."""

import math
from pathlib import Path

from program import ProgramTest

TOLERANCE = 0.5
SETTING = ["--rank", "0.5", "--rand", "0.37", "--at", "1,2,3,4,5,6,7,8,60"]


def points(text: str) -> list[list[float]]:
    return [[float(n) for n in row.split(",")] for row in text.split() if row[0].isdigit()]


class Rules(ProgramTest):
    def test_rules(self) -> None:
        blocks = Path(__file__).with_name("rules.txt").read_text(encoding="utf-8").split("\n\n")
        for name, document, rows in (block.splitlines() for block in blocks[1:]):
            with self.subTest(name):
                data = document.encode().decode("unicode_escape").encode("latin-1")
                (self.folder / "rule.xml").write_bytes(data)
                traced = points(self.output("trace", "rule.xml", *SETTING))
                self.assertEqual(len(traced), len(points(rows)))
                for wanted in points(rows):
                    nearest = min(traced, key=lambda point: math.dist(point, wanted))
                    self.assertLessEqual(math.dist(nearest, wanted), TOLERANCE, wanted)
                    traced.remove(nearest)
