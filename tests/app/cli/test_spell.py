"""The commands take .spell files, with their imports, and the manual's examples run."""

import json
import os
import re
import shutil
from pathlib import Path

from program import SMALL, ProgramTest

MANUAL = Path(__file__).resolve().parents[3] / "docs" / "spell.md"
SHOT = "pattern shot { fire orb, angle: 0, speed: step }\n"


class SpellTest(ProgramTest):
    def write(self, name: str, text: str) -> str:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return name

    def importing(self, *paths: str) -> str:
        lines = "".join(f'import "{path}"\n' for path in paths)
        return self.write("game/a.spell", lines + "pattern main { shot() }\n")

    def assert_fault(self, name: str, message: str) -> None:
        result = self.call("check", name)
        self.assertEqual(result.returncode, 1)
        self.assertEqual(len(result.stderr.splitlines()), 3, result.stderr)
        self.assertRegex(result.stderr.splitlines()[0], message)

    def write_game(self) -> str:
        self.write("game/lib/弾.spell", 'import "../steps.spell"\npattern main { bad() }\n' + SHOT)
        self.write("game/steps.spell", "const step = 3\n")
        return self.importing("./lib/弾.spell", "steps.spell")

    def test_every_example_of_the_manual_runs_and_fires(self) -> None:
        pages = "".join(page.read_text(encoding="utf-8") for page in MANUAL.parent.glob("*.md"))
        blocks = re.findall(r"```spell\n(.*?)```", pages, re.S)
        examples = [block for block in blocks if "pattern main" in block]
        self.assertGreaterEqual(len(examples), 10)
        for example in examples:
            with self.subTest(example):
                name = self.write("example.spell", example)
                checked = self.call("check", name)
                self.assertEqual((checked.returncode, checked.stderr), (0, ""))
                traced = self.call("trace", name, "--ticks", "300", "--at", "30,120")
                self.assertEqual((traced.returncode, traced.stderr), (0, ""))
                self.assertGreater(len(traced.stdout.splitlines()), 1)

    def test_check_prints_the_manuals_error(self) -> None:
        self.write("rings.spell", "\n\npattern main {\n    fire orb, rign: 12\n}\n")
        message = self.call("check", "rings.spell").stderr
        self.assertIn(f"```\n{message}```", MANUAL.read_text(encoding="utf-8"))

    def test_imports_start_at_the_importing_file_and_are_read_once(self) -> None:
        trace = self.output("trace", self.write_game(), "--ticks", "3", "--at", "3")
        self.assertEqual(trace.splitlines()[1:], ["3,246.000,160.000"])

    def test_a_fault_in_an_import_names_that_file(self) -> None:
        self.write("game/lib/b.spell", "\n" + SHOT)
        self.assert_fault(self.importing("lib/b.spell"), r'^game/lib/b.spell:2:43: unknown name "step"')

    def test_a_warning_about_an_import_names_that_file(self) -> None:
        self.write("game/b.spell", "\npattern shot {\nloop { var a = random() } }")
        self.assertRegex(self.call("check", self.importing("b.spell")).stderr, "^game/b.spell:3: warning")

    def test_an_import_cannot_leave_its_folder(self) -> None:
        self.write("outside.spell", "const step = 1\n" + SHOT)
        self.write("game-two/b.spell", "const step = 1\n" + SHOT)
        self.write("game/notes.txt", "")
        (self.folder / "game/link.spell").symlink_to("../outside.spell")
        (self.folder / "game/beside").symlink_to("../game-two")
        (self.folder / "game/folder.spell").mkdir()
        os.mkfifo(self.folder / "game/pipe.spell")
        for path, cause in [
            ("../outside.spell", "outside the pattern's folder"),
            ("lib/../../outside.spell", "outside the pattern's folder"),
            ("..\\outside.spell", "write / between folders"),
            (str(self.folder / "outside.spell"), "must start at this file's folder"),
            ("link.spell", "a link leads out"),
            ("beside/b.spell", "a link leads out"),
            ("pipe.spell", "not a plain file"),
            ("folder.spell", "Is a directory"),
            ("missing.spell", "No such file"),
            ("notes.txt", "must end in .spell"),
        ]:
            self.assert_fault(self.importing(path), f"^game/a.spell:1:8: cannot import .*{cause}")

    def test_imports_cannot_loop_or_pass_their_limits(self) -> None:
        self.write("game/b.spell", 'import "a.spell"')
        self.assert_fault(self.importing("b.spell"), "^game/b.spell:1:8: .*in a circle")
        for i in range(64):
            self.write(f"game/deep{i}.spell", f'import "deep{i + 1}.spell"')
            self.write(f"game/wide{i}.spell", "")
        self.assert_fault(self.importing("deep0.spell"), "^game/deep15.spell:1:8: .*16 deep")
        self.assert_fault(self.importing(*(f"wide{i}.spell" for i in range(64))), ":64:8: .*64 files")
        for name in "game/b.spell", "game/c.spell":
            self.write(name, " " * (2 << 20))
        self.assert_fault(self.importing("b.spell", "c.spell"), ":2:8: .*larger than 4 MiB")

    def test_a_folder_leaves_out_the_files_that_are_only_imported(self) -> None:
        self.write_game()
        (self.folder / "game/lib/弾.spell").write_text('import "../steps.spell"\n' + SHOT)
        self.assertEqual(self.call("check", "game").stderr, "")
        self.assert_fault("game/steps.spell", 'no "pattern main')

    def test_a_folder_reports_a_misspelt_main(self) -> None:
        self.write("game/weather.spell", "pattern rain { fire orb }")
        for name in ["mian", "Main", "mai", "mainn"]:
            self.write("game/a.spell", f"pattern {name} {{ fire orb }}")
            self.assert_fault("game", '^game/a.spell:1:9: there is no "pattern main')

    def test_view_and_stress_play_one(self) -> None:
        name = self.write("a.spell", "pattern main { loop { fire orb, ring: 50, speed: 4; wait } }")
        self.output("view", name, *SMALL, "--ticks", "20", "--screenshot", "a.png")
        self.assertEqual(self.png_size("a.png"), (160, 90))
        self.output("stress", "--pattern", name, "--bullets", "2000", "--ticks", "5", *SMALL)

    def test_a_boss_rush_outlasts_its_imports(self) -> None:
        name = self.write_game()
        self.report("play", "danmaku", "--patterns", name, "--ticks", "400", "--record", "a.ergo")
        shutil.rmtree(self.folder / "game")
        report = json.loads(self.output("replay", "a.ergo", "--verify", "--json", "-"))
        self.assertEqual((report["verified"], report["phase"]), (True, "a.spell"))
