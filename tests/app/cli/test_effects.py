"""check and view take files of effects, and the gallery and the manual's examples play."""

import re
from pathlib import Path

from display import DisplayTest
from program import SMALL, ProgramTest

ROOT = Path(__file__).resolve().parents[3]
GALLERY = ROOT / "assets" / "effects"
STEADY = "param n = 5 in 1..9\neffect main { emit rate: n, life: 2 }\n"


class Commands(ProgramTest):
    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def test_the_gallery_and_the_manuals_examples_are_good_and_make_a_sheet(self) -> None:
        self.assertGreaterEqual(len(list(GALLERY.glob("*.spell"))), 20)
        for page in ("effect-tutorial.md", "effect-files.md"):
            text = (ROOT / "docs" / page).read_text(encoding="utf-8")
            examples = re.findall(r"```spell\n(.*?)```", text, re.S)
            self.assertGreaterEqual(len(examples), 2)
            for number, example in enumerate(examples):
                self.write(f"{page}-{number}.spell", example)
        for folder in (str(GALLERY), "."):
            checked = self.call("check", folder)
            self.assertEqual((checked.returncode, checked.stderr), (0, ""))
            drawn = self.call("view", folder, "--sheet", "s.png", "--size", "64x36", "--ticks", "9")
            self.assertEqual(drawn.returncode, 0, drawn.stderr)
            self.assertNotIn(": ", drawn.stderr)
            self.assertEqual([side % n for side, n in zip(self.png_size("s.png"), (68, 40))], [4, 4])

    def test_check_locates_each_error_and_a_missing_sprite(self) -> None:
        self.write("a.spell", "effect main {\n  emit 1, sise: 2\n  emit 1, life: -1\n}\n")
        self.write("b.spell", 'effect main {\n  emit 1, look: sprite("none.png")\n}\n')
        result = self.call("check", ".")
        self.assertEqual(result.returncode, 1)
        places = re.findall(r"^\./(\w\.spell:\d+)", result.stderr, re.M)
        self.assertEqual(places, ["a.spell:2", "a.spell:3", "b.spell:2"])

    def test_view_plays_one_with_no_window(self) -> None:
        report = self.report("view", self.write("a.spell", STEADY), *SMALL, "--ticks", "6")
        self.assertEqual((report["particles"], report["parameters"]), (10, {"n": 5}))


class Window(DisplayTest):
    def test_a_slider_changes_it_and_a_bad_save_leaves_it_playing(self) -> None:
        file = self.folder / "a.spell"
        file.write_text("effect main { emit }", encoding="utf-8")
        self.open("errors, a.spell$", "view", "a.spell")
        file.write_text(STEADY, encoding="utf-8")
        window = self.titled(": a.spell$")
        self.xdotool("mousemove", "--window", window, "200", "147", "mousedown", "1")
        self.xdotool("mousemove", "--window", window, "239", "147", "mouseup", "1")
        file.write_text(STEADY + "effect other { emit 1, sise: 2 }", encoding="utf-8")
        self.titled("errors, a.spell$")
        self.xdotool("key", "Escape")
        report = self.finish()
        self.assertEqual((report["reloads"], report["error_lines"]), (1, [3]))
        self.assertEqual((report["parameters"], report["particles"]), ({"n": 9}, 18))
