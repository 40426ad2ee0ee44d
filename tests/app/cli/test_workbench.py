"""view in a real window, and its contact sheets."""

import json
import re
import zlib

from display import DisplayTest
from program import SMALL, ProgramTest, shot


def ring(count: int) -> str:
    return shot(f'ergo:ring="{count}"', speed=0) + "<wait>99999</wait>"


class Workbench(DisplayTest):
    def test_a_broken_file_is_mended_and_broken_again_while_it_is_shown(self) -> None:
        self.open("1 error, a.xml$", "view", self.pattern("a.xml", "<wiat/>"))
        (self.folder / self.pattern("new", ring(7))).replace(self.folder / "a.xml")
        self.titled(": a.xml$")
        self.pattern("a.xml", "<wiat/>\n<wait>1 +</wait>")
        self.titled("2 errors, a.xml$")
        self.xdotool("key", "Escape")
        report = self.finish()
        self.assertEqual([report[k] for k in ("bullets", "reloads", "error_lines")], [7, 1, [3, 4]])

    def press(self, key: str, tick: int) -> None:
        self.xdotool("key", "--delay", "0", key)
        self.titled(f"tick {tick}, ")

    def drag(self, window: str, *pixels: int) -> None:
        x, y, to_x, to_y = map(str, pixels)
        self.xdotool("mousemove", "--window", window, x, y, "mousedown", "1")
        self.xdotool("mousemove", "--window", window, to_x, to_y, "mouseup", "1")

    def test_time_is_wound_and_the_emitter_is_dragged(self) -> None:
        window = self.open("a.xml$", "view", self.pattern("a.xml", ring(3)))
        self.xdotool("key", "Escape")
        title = self.xdotool("getwindowname", self.titled("tick "))
        tick = int(re.findall(r"tick (\d+)", title)[0])
        self.press("bracketright", tick + 60)
        self.press("comma", tick + 59)
        # The field is 135 by 180 pixels, in the middle of the window.
        self.drag(window, 120, 45, 93, 90)
        self.press("period", tick + 60)
        self.press("period", tick + 61)
        report = self.finish()
        self.assertEqual((report["pattern_tick"], report["bullets"]), (tick + 61, 3))
        self.assertEqual([round(n) for n in report["emitter"]], [144, 320])

    def test_keys_move_a_parameter_of_a_spell(self) -> None:
        text = "param a = 0\nparam n = 3 in 1..9\npattern main { fire orb, ring: n, speed: 0; wait 9999 }"
        (self.folder / "a.spell").write_text(text, encoding="utf-8")
        self.open("a.spell$", "view", "a.spell")
        self.xdotool("key", "period")
        tick = int(re.findall(r"tick (\d+)", self.xdotool("getwindowname", self.titled("tick ")))[0])
        self.xdotool("key", "5", "4")
        self.press("bracketright", tick + 60)
        report = self.finish()
        self.assertEqual((report["parameters"], report["bullets"]), ({"a": 0, "n": 4}, 4))


class Sheet(ProgramTest):
    def lit_pixels(self, name: str, left: int, right: int, bottom: int) -> int:
        """Counts those that are bright in any channel."""
        data, (width, _) = (self.folder / name).read_bytes(), self.png_size(name)
        start = data.index(b"IDAT") + 4
        raw = zlib.decompressobj().decompress(data[start:])
        stride, above, lit = 3 * width + 1, [0] * (3 * width + 3), 0
        for y in range(bottom):
            kind, row = raw[y * stride], [0, 0, 0, *raw[y * stride + 1 : (y + 1) * stride]]
            for i in range(3, len(row)):
                a, b, c = row[i - 3], above[i], above[i - 3]
                misses = [abs(b - c), abs(a - c), abs(a + b - 2 * c)]
                paeth = (a, b, c)[misses.index(min(misses))]
                row[i] = (row[i] + (0, a, b, (a + b) // 2, paeth)[kind]) % 256
            lit += sum(max(row[3 * x + 3 : 3 * x + 6]) > 100 for x in range(left, right))
            above = row
        return lit

    def test_each_file_gets_a_picture_of_its_own_at_a_moment_with_bullets(self) -> None:
        brief = shot('ergo:ring="30" ergo:lifetime="40"') + "<wait>999</wait>"
        self.pattern("pack/a.xml", "<wait>200</wait>" + brief)
        self.pattern("pack/b.xml", "<wait>1</wait>")
        self.pattern("pack/c.xml", "<wiat/>")
        result = self.call("view", "pack", "--sheet", "s.png", "--size", "120x180")
        self.assertEqual((result.returncode, result.stdout), (0, ""))
        self.assertRegex(
            result.stderr, "^1/3 pack/a.xml\n2/3 pack/b.xml\n3/3 pack/c.xml\npack/c.xml:3: .*\n$"
        )
        self.assertEqual(self.png_size("s.png"), (3 * 124 + 4, 188))
        lit = [self.lit_pixels("s.png", 124 * i, 124 * (i + 1), 160) for i in range(3)]
        self.assertTrue(lit[0] > 60 and lit[1] == 0 and lit[2] > 20, lit)
        self.assertGreater(self.lit_pixels("s.png", 124, 248, 188), 0, "the label")

    def test_labels_differ_when_the_font_lacks_the_names_letters(self) -> None:
        for name in ["弾幕", "花火"]:
            self.pattern(f"pack/{name}.xml", "<wait>1</wait>")
        self.output("view", "pack", "--sheet", "s.png", "--size", "240x360", "--ticks", "1")
        first, second = (self.lit_pixels("s.png", 244 * i, 244 * (i + 1), 368) for i in range(2))
        self.assertNotEqual(first, second)

    def test_what_cannot_work_is_refused_at_once(self) -> None:
        good, bad = self.pattern("good.xml", shot()), self.pattern("bad.xml", "<wiat/>")
        for words, status, message in [
            ([bad, "--sheet", "s.png"], 1, "^bad.xml:3: "),
            ([bad, *SMALL], 1, "^bad.xml:3: "),
            ([good, "--sheet", "absent/s.png"], 1, "cannot write"),
            ([good, "--sheet", "s.png", "--size", "16384x16384"], 1, "smaller --size"),
            ([good, "--sheet", "s.png", "--json", "-"], 2, "--sheet"),
        ]:
            self.assert_refused(self.call("view", *words), status, message)
        self.assertFalse((self.folder / "s.png").exists())


class Losses(ProgramTest):
    def test_every_way_of_playing_a_pattern_says_what_was_dropped(self) -> None:
        lasers = shot('ergo:ring="1030" ergo:laser="straight" ergo:laser-length="9"', speed=0)
        name = self.pattern("a.xml", "<wait>1</wait>" + lasers + "<wait>99</wait>")
        said = "bullets or lasers dropped for lack of room (262144 bullets, 1024 lasers): 6"
        for words in [
            ["trace", name],
            ["view", name, "--sheet", "s.png", "--size", "60x90"],
            ["view", name, *SMALL, "--json", "-"],
        ]:
            result = self.call(*words, "--ticks", "2")
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertIn(f"a.xml: warning: {said} by tick 2\n", result.stderr)
        report = json.loads(result.stdout)
        self.assertEqual((report["dropped"], report["warnings"]), (6, [said]))
