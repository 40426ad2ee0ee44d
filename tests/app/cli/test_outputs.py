"""No output takes the place of a file that matters, and each is written whole or not at all."""

import json
import os
import resource
import shutil
import subprocess
from pathlib import Path
from typing import Any

from program import PROGRAM, SMALL, ProgramTest, environment, shot

REPLAY = Path(__file__).resolve().parents[2] / "game/fixtures/released/arena-hard.ergo"
BRIEF = [*SMALL, "--ticks", "1"]


class Outputs(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.pattern("g/a.xml", shot())
        self.pattern("g/b.xml", shot(speed=2))
        shutil.copy(REPLAY, self.folder / "r.ergo")

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def assert_spared(self, words: list[str], message: str, **variables: str) -> None:
        """With no driver to be found, a refusal that came after the work would name that."""
        before = self.files()
        result = self.call(
            *words, program=PROGRAM, __EGL_VENDOR_LIBRARY_FILENAMES="none", **variables
        )
        self.assert_refused(result, 1, message)
        self.assertEqual(self.files(), before, words)

    def launch(self, *words: str, **options: Any) -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run([PROGRAM, *words], cwd=self.folder, env=environment(), **options)

    def test_an_input_is_spared_under_any_of_its_names(self) -> None:
        (self.folder / "soft").symlink_to("g/a.xml")
        (self.folder / "other").symlink_to("g")
        os.link(self.folder / "g/a.xml", self.folder / "hard")
        names = ["g/a.xml", "./g//../g/a.xml", f"{self.folder}/g/a.xml", "other/a.xml"]
        for name in [*names, "soft", "hard"]:
            for words in [
                ["view", "g/a.xml", "--sheet"],
                ["view", "g", "--sheet"],
                ["view", "other", *BRIEF, "--screenshot"],
                ["stress", "--pattern", "g/a.xml", *BRIEF, "--json"],
                ["play", "danmaku", "--patterns", "g", *BRIEF, "--record"],
                ["replay", "r.ergo", "--patterns", "g", "--info", "--json"],
            ]:
                self.assert_spared([*words, name], f": {words[-1]} will not replace .* input")
        for words in [["--info", "--json"], ["--verify", "--json"], ["--headless", "--screenshot"]]:
            self.assert_spared(["replay", "r.ergo", *words, "r.ergo"], "^r.ergo: .* input r.ergo")

    def test_the_players_settings_and_scores_are_inputs(self) -> None:
        (self.folder / "ergosphere").mkdir()
        own = {"XDG_CONFIG_HOME": str(self.folder), "XDG_DATA_HOME": str(self.folder)}
        for name in ["ergosphere/settings.ini", "ergosphere/scores.ini"]:
            (self.folder / name).write_text("# mine\n")
            self.assert_spared([*BRIEF, "--json", name], "will not replace the input", **own)

    def test_a_pattern_or_a_replay_is_spared_though_it_is_no_input(self) -> None:
        text = (self.folder / "g/a.xml").read_text()
        held = {
            "plain": ("a pattern", text.encode()),
            "marked.png": ("a pattern", ("\r\n" + text).encode("utf-8-sig")),
            "wide.json": ("a pattern", text.encode("utf-16")),
            "broken.Xml": ("a pattern", b"oops" + text.encode()),
            "best": ("a replay", REPLAY.read_bytes()),
            "damaged.ergo": ("a replay", b"?" + REPLAY.read_bytes()),
        }
        self.assert_spared(["view", "--sheet", "g/a.xml", "g/b.xml"], "^g/a.xml: .* a pattern")
        for name, (kind, contents) in held.items():
            (self.folder / name).write_bytes(contents)
            self.assert_spared([*BRIEF, "--screenshot", name], f"replace {kind} with a picture")
            self.assert_spared([*BRIEF, "--json", name], f"replace {kind} with a report")
        self.assert_spared(["play", "arena", *BRIEF, "--record", "plain"], "pattern with a replay")

    def test_two_outputs_cannot_share_a_file(self) -> None:
        (self.folder / "ahead").symlink_to("out")
        for _ in ["before it exists", "and after"]:
            for name in ["out", "g/../out", "ahead"]:
                for option in ["--screenshot", "--record"]:
                    words = ["play", "arena", *BRIEF, option, "out", "--json", name]
                    self.assert_spared(words, f"{option} and --json name the same file")
            (self.folder / "out").write_text("old")

    def test_earlier_outputs_are_replaced_and_links_stay_links(self) -> None:
        (self.folder / "g/report.xml").write_text("{}")
        (self.folder / "picture").write_text("notes")
        (self.folder / "link").symlink_to("picture")
        outputs = ["--record", "r.ergo", "--json", "g/report.xml", "--screenshot", "link"]
        self.output("play", "arena", *BRIEF, *outputs)
        self.assertEqual(json.loads((self.folder / "g/report.xml").read_text())["ticks"], 1)
        self.assertEqual(self.png_size("picture"), (160, 90))
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertIn(", 1 ticks", self.output("replay", "r.ergo", "--info"))

    def test_a_write_that_fails_halfway_leaves_the_old_file(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))

        (self.folder / "out").write_text("old")
        before = self.files()
        view = ["view", "g/a.xml", *BRIEF]
        for words in [["replay", "r.ergo", "--info", "--json"], [*view, "--screenshot"]]:
            result = self.launch(*words, "out", capture_output=True, preexec_fn=limit_files,
                                 restore_signals=False)
            self.assertIn(b"out: cannot write: File too large", result.stderr)
            self.assertEqual((result.returncode, self.files()), (1, before))

    def test_streams_and_devices_are_written_to_and_not_replaced(self) -> None:
        words = ["view", "g/a.xml", *BRIEF, "--screenshot", "/dev/stdout", "--json", "/dev/null"]
        self.assertEqual(self.launch(*words, stdout=subprocess.PIPE).stdout[:4], b"\x89PNG")
        info = ["replay", "r.ergo", "--info", "--json"]
        log = self.folder / "log"
        log.write_text("earlier\n")
        with log.open("a") as appended:
            self.launch(*info, "/dev/stdout", stdout=appended, check=True)
        self.assertRegex(log.read_text(), r'(?s)^earlier\nmode .*\{.*"playable".*\}\n$')
        os.mkfifo(self.folder / "pipe")
        reading = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reading)
        self.output(*info, "pipe")
        self.assertTrue(json.loads(os.read(reading, 65536))["playable"])
