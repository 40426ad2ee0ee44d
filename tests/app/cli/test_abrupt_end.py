"""A game is saved however the program is ended."""

import json
import resource
import signal
import subprocess
import time
from pathlib import Path

from display import DisplayTest
from program import PROGRAM, SMALL, TIMEOUT_SECONDS, ProgramTest, environment


class GameInProgress(DisplayTest):
    def variables(self) -> dict[str, str]:
        home = str(self.folder)
        return environment(DISPLAY=self.display, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)

    def begin(self, game: str = "classic-danmaku") -> None:
        """Danmaku's scores note how far a game came, even with no points."""
        (self.folder / "ergosphere").mkdir()
        (self.folder / "ergosphere" / "settings.ini").write_text("controls_shown = on\n")
        self.start("play", game, "--size", "120x90", "--record", "own.ergo")
        self.titled("danmaku$")

    def assert_saved(self) -> None:
        self.assertIn("furthest = 1, 0", (self.folder / "ergosphere" / "scores.ini").read_text())
        (kept,) = self.folder.glob("ergosphere/replays/*/*.ergo")
        self.assertEqual(kept.read_bytes(), (self.folder / "own.ergo").read_bytes())
        report = json.loads(self.output("replay", "own.ergo", "--verify", "--json", "-"))
        self.assertTrue(report["verified"] and report["ticks"] > 0)


class Signals(GameInProgress):
    def test_when_it_is_told_to_end(self) -> None:
        self.begin()
        self.process.terminate()
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)
        self.assert_saved()

    def test_when_its_terminal_hangs_up_again_and_again(self) -> None:
        self.begin()
        while self.process.poll() is None:
            self.process.send_signal(signal.SIGHUP)
            try:
                self.process.wait(0.01)
            except subprocess.TimeoutExpired:
                continue
        self.assertEqual(self.process.returncode, 0)
        self.assert_saved()

    def test_with_no_room_the_status_says_that_it_was_lost(self) -> None:
        self.begin("danmaku")  # whose replay holds its scripts, and so is larger than its scores
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (1000, 1000))
        self.process.terminate()
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 1)
        self.assertIn("furthest = 1, 0", (self.folder / "ergosphere/scores/danmaku.ini").read_text())


class LostDisplay(GameInProgress):
    def test_when_the_x_server_dies(self) -> None:
        self.begin()
        self.server.terminate()
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 1)
        self.assert_saved()


class Headless(ProgramTest):
    def stop_recording(self, number: signal.Signals, seconds: float) -> None:
        words = ["play", "arena", "--bot", *SMALL, "--ticks", "10000000", "--record", "own.ergo"]
        process = subprocess.Popen(
            [str(PROGRAM), *words], cwd=self.folder, env=environment(), stderr=subprocess.PIPE
        )
        self.addCleanup(process.kill)
        status = Path(f"/proc/{process.pid}/status")
        deadline = time.monotonic() + 30
        while not int(status.read_text().split("SigCgt:")[1].split()[0], 16) >> (number - 1) & 1:
            self.assertLess(time.monotonic(), deadline, "it never catches the signal")
            time.sleep(0.02)
        time.sleep(seconds)
        process.send_signal(number)
        self.assertIn(b"stopped before", process.communicate(timeout=TIMEOUT_SECONDS)[1])
        self.assertEqual(process.returncode, 1)

    def test_a_stopped_run_keeps_its_replay_and_fails(self) -> None:
        replay = self.folder / "own.ergo"
        for number in [signal.SIGTERM, signal.SIGHUP]:
            replay.unlink(missing_ok=True)
            for seconds in [0.5, 2, 8, 32]:  # one that is stopped while it loads has no game yet
                if not replay.exists():
                    self.stop_recording(number, seconds)
            report = json.loads(self.output("replay", replay.name, "--verify", "--json", "-"))
            self.assertTrue(report["verified"] and report["ticks"] > 0)
