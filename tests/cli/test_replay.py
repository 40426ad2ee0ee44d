"""play --record and replay. Files are altered here by the layout in docs/formats.md."""

import json
import shutil
import struct
import zlib
from pathlib import Path

from program import PROGRAM, SMALL, ProgramTest, Result, shot

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "store" / "fixtures"
FORMAT, RULES, SCORE, GAME_VERSION = 8, 16, 48, 64


class Replays(ProgramTest):
    def record(self, *words: str) -> bytearray:
        self.output("play", *words, "--bot", "--headless", "--record", "a.ergo")
        return bytearray((self.folder / "a.ergo").read_bytes())

    def verify_forgery(self, data: bytearray, offset: int) -> Result:
        forged = data[:-4]
        forged[offset] ^= 0x40
        (self.folder / "b.ergo").write_bytes(forged + struct.pack("<I", zlib.crc32(forged)))
        return self.call("replay", "b.ergo", "--verify")

    def assert_opens_but_fails(self, result: Result, message: str) -> None:
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stdout, r"score +\d+")
        self.assertRegex(result.stderr, message)

    def test_the_rules_have_not_changed_without_a_new_version(self) -> None:
        fixtures = sorted(FIXTURES.glob("current/*.ergo"))
        self.assertEqual(len(fixtures), 4)
        for fixture in fixtures:
            with self.subTest(fixture.name):
                result = self.call("replay", str(fixture), "--verify")
                advice = "Run tests/store/record_fixtures.py build/ergosphere"
                self.assertEqual(result.returncode, 0, result.stderr + advice)

    def test_a_drawn_replay_ends_as_the_game_did(self) -> None:
        played = self.report("play", "arena", "--bot", "--ticks", "250", "--record", "a.ergo")
        replayed = self.report("replay", "a.ergo", "--screenshot", "a.png")
        for name in ("ticks", "score", "state_hash", "bullets"):
            self.assertEqual(replayed[name], played[name])
        self.assertTrue(replayed["verified"])
        self.assertEqual(replayed["recorded"]["score"], played["score"])
        self.assertEqual(self.png_size("a.png"), (160, 90))
        self.assertIn("100 of 250", self.output("replay", "a.ergo", "--verify", "--ticks", "100"))

    def test_a_headless_game_stays_out_of_the_players_files(self) -> None:
        self.call("play", "arena", *SMALL, "--ticks", "5", XDG_DATA_HOME=str(self.folder))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_record_that_cannot_be_written_fails(self) -> None:
        self.assert_refused(self.call("play", "arena", *SMALL, "--record", "no/a"), 1, "no/a")
        (self.folder / "link").symlink_to("no/a")
        result = self.call("play", "arena", *SMALL, "--ticks", "5", "--record", "link")
        self.assert_refused(result, 1, "link: cannot save")

    def test_cut_and_altered_files_are_refused(self) -> None:
        data = (FIXTURES / "0.1.0" / "danmaku.ergo").read_bytes()
        for broken, message in {
            data[:-1]: "cut short",
            data[:SCORE] + b"\xff\xff" + data[SCORE + 2 :]: "altered",
            b"<bulletml/>": "not an Ergosphere replay",
        }.items():
            (self.folder / "b.ergo").write_bytes(broken)
            self.assert_refused(self.call("replay", "b.ergo", "--verify"), 1, message)
        self.assert_refused(self.verify_forgery(bytearray(data), FORMAT), 1, "newer")

    def test_a_forgery_with_a_good_checksum_is_found_out(self) -> None:
        data = self.record("arena", "--ticks", "130")
        at = GAME_VERSION + 2 + data[GAME_VERSION]
        (patterns,) = struct.unpack_from("<I", data, at)
        at += 4
        for _ in range(patterns):
            at += 6 + struct.unpack_from("<H", data, at + 4)[0]
        for _ in range(76):
            at += 2 + sum(size for bit, size in enumerate([1, 1, 2, 1]) if data[at] >> bit & 1)
        for offset, message in {
            at + 1: "first differs from the recording at tick 77$",
            len(data) - 4 - 16: "at tick 120, .* tick 60$",
            len(data) - 4 - 8: "at tick 130, ",
            SCORE: "has been altered",
            RULES: "cannot be played: it was recorded under other rules",
        }.items():
            with self.subTest(message):
                self.assert_opens_but_fails(self.verify_forgery(data, offset), message)

    def test_an_old_replay_shows_its_details_with_no_driver(self) -> None:
        old = str(FIXTURES / "0.1.0" / "danmaku.ergo")
        words = ["replay", old, "--info", "--json", "-"]
        result = self.call(*words, __EGL_VENDOR_LIBRARY_FILENAMES="")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(json.loads(result.stdout)["recorded"]["ticks"], 400)

    def test_a_changed_pattern_is_named(self) -> None:
        self.record("danmaku", "--ticks", "5")
        shutil.copytree(ROOT / "assets" / "patterns", self.folder / "assets" / "patterns")
        program = Path(shutil.copy(PROGRAM, self.folder))
        for library in PROGRAM.parent.glob("libergo.so.*"):
            (self.folder / library.name).symlink_to(library)
        with open(self.folder / "assets/patterns/danmaku/fan.xml", "a", encoding="utf-8") as file:
            file.write("\n")
        result = self.call("replay", "a.ergo", "--verify", program=program)
        self.assert_opens_but_fails(result, "the pattern danmaku/fan.xml has changed")

    def test_a_boss_rush_needs_its_own_files(self) -> None:
        self.pattern("rush/one.xml", shot())
        self.record("danmaku", "--patterns", "rush", "--ticks", "30")
        verify = ["replay", "a.ergo", "--verify"]
        self.output(*verify)
        (self.folder / "rush").rename(self.folder / "moved")
        self.assert_opens_but_fails(self.call(*verify), "needs the pattern .*one.xml.*--patterns")
        self.output(*verify, "--patterns", "moved")
        self.pattern("moved/one.xml", shot(speed=5))
        self.assert_opens_but_fails(self.call(*verify, "--patterns", "moved"), "has changed")
