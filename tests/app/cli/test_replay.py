"""play --record and replay."""

import json
import os
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

from program import PROGRAM, SMALL, ProgramTest, Result, environment, shot
from replay_file import FORMAT, OUTCOME, OVERRAN, PHASE, SCORE, STAGE, Format2, flipped, sealed

ROOT = Path(__file__).parents[3]
FIXTURES = ROOT / "tests" / "game" / "fixtures"
OLD_BOSS = FIXTURES / "0.1.0" / "danmaku_boss.ergo"
OLD_SCORE, RUSH_SCORE = 60, 60  # as 0.1.0 scored them
MIB = 1 << 20


class Replays(ProgramTest):
    def record(self, *words: str, program: Path = PROGRAM) -> Format2:
        result = self.call("play", *words, "--bot", *SMALL, "--record", "a.ergo", program=program)
        self.assertEqual(result.returncode, 0, result.stderr)
        return Format2.read((self.folder / "a.ergo").read_bytes())

    def verify(self, data: bytes, *words: str, program: Path = PROGRAM) -> Result:
        (self.folder / "b.ergo").write_bytes(data)
        return self.call("replay", "b.ergo", "--verify", *words, program=program)

    def install(self) -> Path:
        """A copy of the program, with patterns that the test may change."""
        shutil.copytree(ROOT / "assets" / "games", self.folder / "assets" / "games")
        for library in PROGRAM.parent.glob("libergo.so.*"):
            (self.folder / library.name).symlink_to(library)
        return Path(shutil.copy(PROGRAM, self.folder))

    def assert_verifies(self, data: bytes, score: int, *words: str, program: Path = PROGRAM) -> None:
        result = self.verify(data, "--json", "-", *words, program=program)
        self.assertEqual(result.returncode, 0, result.stderr)
        report = json.loads(result.stdout)
        self.assertEqual((report["verified"], report["score"]), (True, score))

    def assert_opens_but_fails(self, result: Result, message: str) -> None:
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stdout, r"score +\d+")
        self.assertRegex(result.stderr, message)

    def test_the_games_and_their_hashes_have_not_changed(self) -> None:
        fixtures = sorted([*FIXTURES.glob("current/*.ergo"), *FIXTURES.glob("0.2.0/*.ergo")])
        self.assertEqual(len(fixtures), 7)
        for fixture in fixtures:
            with self.subTest(fixture.name):
                result = self.call("replay", str(fixture), "--verify")
                advice = 'See "Changing a format or a game" in docs/formats.md'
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
        self.assert_refused(result, 1, "link: cannot write")

    def test_cut_and_altered_files_are_refused(self) -> None:
        data = (FIXTURES / "0.1.0" / "danmaku.ergo").read_bytes()
        for broken, message in {
            data[:-1]: "cut short",
            data[:SCORE] + b"\xff\xff" + data[SCORE + 2 :]: "altered",
            b"<bulletml/>": "not an Ergosphere replay",
        }.items():
            (self.folder / "b.ergo").write_bytes(broken)
            self.assert_refused(self.call("replay", "b.ergo", "--verify"), 1, message)
        self.assert_refused(self.verify(sealed(flipped(data[:-4], FORMAT + 1))), 1, "newer")

    def test_damaged_contents_are_refused_in_little_memory(self) -> None:
        good = Format2.read((FIXTURES / "current" / "danmaku.ergo").read_bytes())
        stream = zlib.compress(good.contents)
        packer = zlib.compressobj()
        piece = packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH)
        bomb = piece + piece[2:] * 4095  # 4 GiB of zeros
        huge = struct.pack("<IH1sI", 1, 1, b"x", 33 * MIB) + bytes(33 * MIB)
        for data, message in [
            (good.write(bomb), "do not unpack"),
            (good.write(bomb, 40 * MIB), "do not unpack"),
            (good.write(bomb, 2**32 - 1), "more than the limit of 40 MiB"),
            (good.write(stream[:-9]), "do not unpack"),
            (good.write(stream + b"x"), "do not unpack"),
            (good.write(flipped(stream, 900)), "do not unpack"),
            (good.write(stated_size=len(good.contents) + 1), "do not unpack"),
            (Format2(good.head, good.contents[:-1]).write(), "no sense"),
            (Format2(good.head, good.contents + b"x").write(), "no sense"),
            (Format2(good.head, huge).write(), "no sense"),
            (Format2(good.head, huge[:99]).write(), "no sense"),
        ]:
            with self.subTest(message):
                self.assert_refused(self.verify(data), 1, f"^b.ergo: .*{message}")
        (self.folder / "b.ergo").write_bytes(good.write(bomb, 40 * MIB))
        sound = self.peak_bytes(FIXTURES / "current" / "danmaku.ergo")
        self.assertLess(self.peak_bytes(self.folder / "b.ergo"), sound + 100 * MIB)

    def peak_bytes(self, replay: Path) -> int:
        words = [str(PROGRAM), "replay", str(replay), "--info"]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(words, env=environment(), stdout=quiet, stderr=quiet) as process:
            return int(os.wait4(process.pid, 0)[2].ru_maxrss) * 1024

    def test_a_forgery_with_a_good_checksum_is_found_out(self) -> None:
        good = self.record("classic-arena", "--ticks", "130")
        end = len(good.contents)
        for offset, message in {
            good.tick_offset(77) + 1: "first differs from the recording at tick 77$",
            end - 16: "at tick 120, .* tick 60$",
            end - 8: "at tick 130, ",
        }.items():
            forged = Format2(good.head, flipped(good.contents, offset))
            self.assert_opens_but_fails(self.verify(forged.write()), message)
        forged = Format2(flipped(good.head, SCORE), good.contents)
        self.assert_opens_but_fails(self.verify(forged.write()), "at tick 130 it ends with")

    def test_a_replay_that_holds_a_bad_pattern_names_it(self) -> None:
        good = Format2.read((FIXTURES / "current" / "danmaku.ergo").read_bytes())
        name = b"patterns/dart.xml"
        held = struct.pack(f"<IH{len(name)}sI4s", 1, len(name), name, 4, b"<bul")
        forged = Format2(good.head, held + good.contents[4:])
        message = r"b.ergo: cannot be played: .*patterns/dart.xml:\d+: "
        self.assert_opens_but_fails(self.verify(forged.write()), message)

    def test_an_old_replay_shows_its_details_with_no_driver(self) -> None:
        old = str(FIXTURES / "0.1.0" / "danmaku.ergo")
        words = ["replay", old, "--info", "--json", "-"]
        result = self.call(*words, __EGL_VENDOR_LIBRARY_FILENAMES="")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(json.loads(result.stdout)["recorded"]["ticks"], 400)

    def test_a_replay_outlasts_its_patterns(self) -> None:
        program = self.install()
        edited = self.folder / "assets/games/classic-danmaku/patterns/marigold.xml"
        self.pattern(str(edited), shot())
        made = self.record("classic-danmaku", "--practice", "1:1", "--ticks", "300", program=program)
        self.assertEqual(made.files()[0], {"patterns/marigold.xml": edited.read_bytes()})
        score = int.from_bytes(made.head[SCORE : SCORE + 4], "little")
        self.pattern(str(edited), shot(speed=1))
        self.assert_verifies(made.write(), score, program=program)
        shutil.rmtree(self.folder / "assets")
        self.assert_verifies(made.write(), score, program=program)
        self.assert_verifies(OLD_BOSS.read_bytes(), OLD_SCORE, program=program)

    def test_a_boss_rush_outlasts_its_files_and_does_not_tell_where_they_were(self) -> None:
        self.pattern("rush/弾.xml", shot())
        made = self.record("classic-danmaku", "--patterns", "rush", "--ticks", "400")
        self.assertEqual(list(made.files()[0])[-1], "弾.xml")
        shutil.rmtree(self.folder / "rush")
        report = json.loads(self.output("replay", "a.ergo", "--verify", "--json", "-"))
        self.assertEqual((report["verified"], report["phase"]), (True, "弾.xml"))
        self.assertFalse(report["recorded"]["ran_out_of_steps"])

    def test_a_game_in_which_a_script_ran_out_of_steps_is_marked(self) -> None:
        turn = "<changeDirection><direction>1</direction><term>1</term></changeDirection>"
        self.pattern("rush/a.xml", f"<repeat><times>999999</times><action>{turn}</action></repeat>")
        made = self.record("classic-danmaku", "--patterns", "rush", "--ticks", "400")
        self.assertEqual(made.head[OVERRAN], 1)
        self.assertIn("ran out of steps", self.output("replay", "a.ergo", "--info"))
        forged = Format2(made.head, flipped(made.contents, made.tick_offset(2) + 1))
        self.assert_opens_but_fails(self.verify(forged.write()), "tick 2; a script ran out of steps")

    def test_format_1_is_proved_by_its_ending_alone(self) -> None:
        old = OLD_BOSS.read_bytes()[:-4]
        self.assert_verifies(sealed(flipped(old, len(old) - 1)), OLD_SCORE)
        for offset in SCORE, OUTCOME, STAGE, PHASE:
            result = self.verify(sealed(flipped(old, offset)))
            self.assert_opens_but_fails(result, f"at tick 500 it ends with {OLD_SCORE} points")
        self.assertNotIn("verified", self.output("replay", str(OLD_BOSS), "--verify", "--ticks", "9"))

    def test_a_boss_rush_of_format_1_needs_its_files(self) -> None:
        old = (FIXTURES / "0.1.0" / "rush.ergo").read_bytes()
        self.assert_opens_but_fails(self.verify(old), "needs the pattern .*one.xml.*--patterns")
        shutil.copytree(FIXTURES / "0.1.0" / "rush", self.folder / "moved")
        file = self.folder / "moved" / "one.xml"
        self.assert_verifies(old, RUSH_SCORE, "--patterns", "moved")
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
        self.assert_verifies(old, RUSH_SCORE, "--patterns", "moved")
        self.pattern("moved/one.xml", "<wait>9</wait>")
        result = self.verify(old, "--patterns", "moved")
        self.assert_opens_but_fails(result, "it ends with .* one.xml has changed")
