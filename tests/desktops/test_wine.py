"""The Windows zip, used as a player would use it. The Linux program is the reference."""

import array
import json
import os
import pty
import re
import shutil
import subprocess
import unittest
import zipfile
from pathlib import Path

import tutorial
from program import SMALL, TIMEOUT_SECONDS, shot
from wine import COMPILER, PREFIX, SPEAKERS, WineTest, windows_path

RELEASED = Path(__file__).parents[1] / "game/fixtures/released"
SCORES = {"arena-hard": 46570, "danmaku-extreme": 894190, "horizon-hard": 3133570}
WHOLE = "ERGO_WHOLE" in os.environ
AUDIBLE = 0.01


class Windows(WineTest):
    def press(self, keys: str, title: str = "") -> None:
        """Two presses in one tick would count as one. A screenshot shows that a tick has passed."""
        pictures = self.own_folder("Local") / "screenshots"
        *first, last = keys.split()
        for key in first:
            before = set(pictures.glob("*.png"))
            self.xdotool("key", key, "F12")
            self.wait_until(lambda: set(pictures.glob("*.png")) - before, "screenshot")
        self.xdotool("key", last)
        if title:
            self.titled(title)

    def focus(self, title: str) -> None:
        self.xdotool("windowfocus", "--sync", self.titled(title))

    def own_folder(self, kind: str) -> Path:
        (user,) = (path for path in PREFIX.glob("drive_c/users/*") if path.name != "Public")
        self.assertEqual(user.name, "山田 太郎")
        return user / "AppData" / kind / "ergosphere"

    def test_the_zip_has_its_parts_and_needs_only_the_systems_dlls(self) -> None:
        for name in ("lib/libergo.dll.a", "include/ergo/ergo.h", "LICENSE", "licences/libsdl2.txt"):
            self.assertTrue((self.game / name).is_file(), name)
        system = {"advapi32", "gdi32", "kernel32", "msvcrt", "ole32", "shell32", "user32", "winmm"}
        kinds = {"ergosphere.exe": "GUI", "ergo-bench.exe": "CUI", "libergo.dll": ""}
        for name, kind in kinds.items():
            dump = ["x86_64-w64-mingw32-objdump", "-p", str(self.game / name)]
            headers = subprocess.run(dump, capture_output=True, text=True, check=True).stdout
            needed = {dll.lower() for dll in re.findall(r"DLL Name: (.*)\.dll", headers)}
            self.assertLessEqual(needed, system | {"libergo"}, name)
            exports = set(re.findall(r"^\t\[ *\d+\] (\w+)$", headers, re.MULTILINE))
            if kind:
                self.assertIn(f"(Windows {kind})", headers)
                laptops = {"NvOptimusEnablement", "AmdPowerXpressRequestHighPerformance"}
                self.assertEqual(exports, laptops)
            else:
                self.assertIn("ergo_world_create", exports)
                self.assertEqual({e for e in exports if not e.startswith("ergo_")}, set())

    def test_a_host_builds_and_runs_with_the_headers_and_the_dll(self) -> None:
        (self.folder / "host.c").write_text(
            "#include <ergo/ergo.h>\n#include <stdio.h>\nint main(void) { puts(ergo_version()); }\n"
        )
        flags = [f"-I{self.game}/include", f"-L{self.game}/lib", "-lergo", "-o", "host.exe"]
        subprocess.run([COMPILER, "host.c", *flags], cwd=self.folder, check=True)
        shutil.copy(self.game / "libergo.dll", self.folder)
        version = self.output("--version").split()[1]
        self.assertEqual(self.wine("host.exe").stdout.strip(), version)

    def in_terminal(self, line: str) -> str:
        """What cmd shows in a console, where the program gets no redirected stream."""
        (self.folder / "line.bat").write_text(f"@{line}\r\n")
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        subprocess.run(
            ["wine", "cmd", "/c", "line.bat"],
            cwd=self.folder,
            env=self.variables() | {"WINEPATH": windows_path(self.game)},
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
            timeout=TIMEOUT_SECONDS,
        )
        shown = os.read(ours, 1 << 16).decode()
        os.close(theirs)
        spaced = re.sub(r"\x1b\[\d*C", " ", shown)  # the console moves the cursor for a space
        return " ".join(re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", spaced).split())

    def test_commands_print_in_a_terminal(self) -> None:
        version = self.output("--version").strip()
        self.assertIn(version, self.in_terminal("ergosphere.exe --version"))
        (self.folder / "узор.xml").write_text("<")
        shown = self.in_terminal("ergosphere check *.xml\r\n@echo status %errorlevel%")
        self.assertRegex(shown, "узор.xml:1: .* status 1$")

    def test_files_in_any_script_and_encoding_read_as_on_linux(self) -> None:
        text = (
            '<?xml version="1.0" encoding="{}"?>\r\n<bulletml><action label="top">'
            '<fireRef label="{}"/></action></bulletml>\r\n'
        )
        for declared, codec, label in (
            ("Shift_JIS", "cp932", "弾幕①ｿ表"),
            ("EUC-JP", "euc_jp", "弾幕"),
            ("GB2312", "gbk", "弹幕"),
            ("EUC-KR", "cp949", "탄막"),
            ("Big5", "cp950", "彈幕"),
            ("windows-1251", "cp1251", "узор"),
            ("UTF-16", "utf-16", "弾幕"),
        ):
            with self.subTest(declared):
                name = f"{label} 😀.xml"
                (self.folder / name).write_bytes(text.format(declared, label).encode(codec))
                result = self.exe("check", name)
                self.assertIn(f'"{label}"', result.stderr)
                self.assertEqual(result.stderr, self.call("check", name).stderr)
        pattern = self.pattern("束 a/弾.xml", shot())
        trace = self.printed("trace", pattern.replace("/", "\\"))
        self.assertEqual(trace, self.output("trace", pattern))

    def test_an_output_replaces_its_like_but_never_an_input(self) -> None:
        shutil.copy(RELEASED / "arena-hard.ergo", self.folder / "記録.ergo")
        for _ in range(2):
            self.printed("replay", "記録.ergo", "--info", "--json", "報告.json")
        report = json.loads((self.folder / "報告.json").read_bytes())
        self.assertEqual(report["recorded"]["score"], SCORES["arena-hard"])
        self.printed("replay", "記録.ergo", "--info", "--json", "NUL")
        for target, cause in {
            ".\\記録.ERGO": "will not replace the input",
            "なし\\a.json": "No such file",
            "a?.json": "Invalid argument",
        }.items():
            result = self.exe("replay", "記録.ergo", "--info", "--json", target)
            self.assertEqual(result.returncode, 1, target)
            self.assertIn(cause, result.stderr)
        result = self.exe("play", "arena", *SMALL, "--json", "new", "--record", "NEW")
        self.assertIn("name the same file", result.stderr)
        self.assertEqual({p.name for p in self.folder.iterdir()}, {"記録.ergo", "報告.json"})

    def test_an_old_driver_is_named_in_a_message_box(self) -> None:
        result = self.wine(*self.clicking, MESA_GL_VERSION_OVERRIDE="3.3")
        self.assertRegex(result.stdout, "OpenGL 4.5 is needed, but .* offers 3.3")
        self.assertEqual(result.returncode, 1)

    def fly_and_quit(self, sweeps: int) -> None:
        self.xdotool("keydown", "z")
        for key in ("Left", "Right") * sweeps:
            self.xdotool("keydown", key, "sleep", "0.5", "keyup", key)
        self.xdotool("keyup", "z")
        self.press("Escape", r"\(paused\)$")
        self.press("q", "Classic Danmaku$")

    def test_a_game_by_real_keys_is_heard_and_kept_and_verifies_on_linux(self) -> None:
        settings = self.own_folder("Roaming") / "settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_bytes(b"frame_limit = 30\r\nrender_scale = 50\r\n")
        SPEAKERS.unlink(missing_ok=True)
        self.double_click()
        self.focus("Title$")
        self.press("Left Return", "Classic$")
        self.press("Right Return", "Classic Danmaku$")
        self.press("Return", "classic-danmaku$")
        data = self.own_folder("Local")
        self.fly_and_quit(8)
        for sweeps in (16, 32, 64):  # on a slow machine, it takes longer to meet an enemy
            if not list(data.glob("replays/best/*")):
                self.press("Return", "classic-danmaku$")
                self.fly_and_quit(sweeps)
        self.press("Escape", "Classic$")
        self.press("Escape", "Title$")
        self.press("Escape Return")  # which goes to Quit
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)
        self.assertRegex(settings.read_text(), r"(?s)^frame_limit = 30\n.*\nlearned_to_fire = o")

        samples = array.array("f", SPEAKERS.read_bytes())
        peak = max(abs(sample) for sample in samples)
        self.assertTrue(AUDIBLE < peak <= 1, peak)

        (replay,) = data.glob("replays/best/*.ergo")
        played = json.loads(self.output("replay", str(replay), "--verify", "--json", "-"))
        self.assertTrue(played["verified"])
        self.assertGreater(played["score"], 0)
        self.assertIn(f"danmaku.normal.1 = {played['score']},", (data / "scores.ini").read_text())
        print(f"scored {played['score']}; {len(samples)} samples with a peak of {peak:.2f}")

        # Only a place that has a score can be selected, and it shows that score's replay.
        self.double_click()
        self.focus("Title$")
        self.press("Down Return", "High scores$")
        self.press("Left Left Down Down Return", "Replay details$")
        self.wine("taskkill", "/im", "ergosphere.exe")  # which asks its window to close
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)

    def test_a_game_is_saved_when_the_user_signs_out(self) -> None:
        words = ["play", "arena", "--bot", "--size", "240x180", "--record", "left.ergo"]
        self.start(str(self.game / "ergosphere.exe"), *words, program="wine")
        self.focus("arena$")
        self.press("F3 Escape", r"\(paused\)$")
        self.wine("wineboot", "--end-session", "--shutdown")
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)
        played = json.loads(self.output("replay", "left.ergo", "--verify", "--json", "-"))
        self.assertTrue(played["verified"])

    def test_the_tutorials_game_is_packed_and_plays_as_on_linux(self) -> None:
        (self.folder / "ergosphere-windows.zip").symlink_to(os.environ["ERGO_ZIP"])
        for words in tutorial.steps(self.folder):
            if words[0] == "new" or "--windows" in words:
                self.output(*words)
        with zipfile.ZipFile(self.folder / "bees.zip") as archive:
            archive.extractall(self.folder / "贈り物")
        (program,) = (self.folder / "贈り物").rglob("*.exe")
        words = ["--bot", "--practice", "1:1", "--ticks", "240", "--density", "0.01"]
        result = self.wine(str(program), *words, *SMALL, "--json", "-")
        self.assertEqual(result.returncode, 0, result.stderr)
        played, reference = json.loads(result.stdout), self.report("play", "bees", *words)
        self.assertEqual((program.name, played["phase"]), ("bees.exe", "Honeycomb"))
        self.assertEqual(played["state_hash"], reference["state_hash"])

        (self.folder / "bees/art/queen.png").rename(self.folder / "bees/art/Queen.png")
        refusal = self.call("check", "bees").stderr
        self.assertIn("letter case", refusal)
        self.assertEqual(self.exe("check", "bees").stderr, refusal)

    def test_the_bench_finds_its_files_and_measures(self) -> None:
        words = ["--quick", "--filter", "scripted/10k", "--size", "160x90", "--json", "-"]
        self.assertIn("scripted/10k", self.printed(*words, name="ergo-bench.exe"))

    def test_the_self_test_passes(self) -> None:
        self.printed("selftest", "--json", "自己 診断.json", *([] if WHOLE else ["--no-timing"]))
        self.assertIs(json.loads((self.folder / "自己 診断.json").read_bytes())["passed"], True)

    @unittest.skipUnless(WHOLE, "only in the whole check")
    def test_the_released_replays_verify(self) -> None:
        for name, score in SCORES.items():
            path = windows_path(RELEASED / f"{name}.ergo")
            played = json.loads(self.printed("replay", path, "--verify", "--json", "-"))
            self.assertEqual((played["verified"], played["score"]), (True, score))
