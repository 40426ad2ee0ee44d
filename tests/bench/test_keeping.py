"""That the results of finished trials outlive whatever ends or spoils a run."""

import json
import shutil
import signal
import subprocess
from typing import Any

from program import PROGRAM, TIMEOUT_SECONDS, ProgramTest, environment

BRIEF = ["--quick", "--seconds", "0", "--size", "160x90"]
# The first takes a moment, and the rest take many seconds even on a GPU.
LONG = ["--seconds", "0", "--size", "160x90", "--filter", "dense/1k,scripted,restless"]


class Keeping(ProgramTest):
    def start(self, *words: str) -> "subprocess.Popen[str]":
        process = subprocess.Popen(
            [str(PROGRAM), *words],
            cwd=self.folder,
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, stream: Any, start: str) -> None:
        self.assertTrue(any(line.startswith(start) for line in stream))

    def assert_holds(self, text: str, name: str, complete: bool) -> None:
        report = json.loads(text)
        self.assertEqual((report["trials"][0]["name"], report["complete"]), (name, complete))
        for trial in report["trials"]:
            self.assertGreater(trial["results"]["ours"]["ms"], 0)

    def test_a_file_holds_the_finished_trials_after_any_signal(self) -> None:
        for number in signal.SIGINT, signal.SIGHUP, signal.SIGKILL:
            with self.subTest(number):
                process = self.start(*LONG, "--json", f"{number}.json")
                self.wait_for(process.stdout, "dense/1k:")
                process.send_signal(number)
                self.assertNotEqual(process.wait(TIMEOUT_SECONDS), 0)
                self.assert_holds((self.folder / f"{number}.json").read_text(), "dense/1k", False)
        self.assertIn("cut short", self.output("--load", f"{signal.SIGINT}.json"))

    def test_standard_output_gets_them_once_after_ctrl_c(self) -> None:
        process = self.start(*LONG, "--json", "-")
        self.wait_for(process.stderr, "dense/1k:")
        process.send_signal(signal.SIGINT)
        printed, _ = process.communicate(timeout=TIMEOUT_SECONDS)
        self.assertEqual(process.returncode, 1)
        self.assert_holds(printed, "dense/1k", False)

    def test_a_stream_gets_one_report(self) -> None:
        with (self.folder / "errors").open("w") as errors:
            words = [*BRIEF, "--filter", "rules-scripted", "--json", "/dev/stderr"]
            subprocess.run([PROGRAM, *words], stdout=subprocess.PIPE, stderr=errors, check=True)
        self.assert_holds((self.folder / "errors").read_text(), "rules-scripted", True)

    def test_a_trace_and_screenshots_that_cannot_be_saved_spoil_nothing_else(self) -> None:
        (self.folder / "gone").mkdir()
        outputs = ["--trace", "gone/trace.json", "--screenshots", "gone", "--json", "a.json"]
        process = self.start(*BRIEF, "--bullets", "99", "--filter", "dense/,small", *outputs)
        self.wait_for(process.stdout, "")  # the outputs have passed their first check
        process.send_signal(signal.SIGSTOP)
        shutil.rmtree(self.folder / "gone")
        process.send_signal(signal.SIGCONT)
        _, errors = process.communicate(timeout=TIMEOUT_SECONDS)
        self.assertEqual(process.returncode, 1)
        self.assertRegex(errors, r"(?s)gone/small-99.*cannot write.*gone/trace.json: cannot write")
        self.assert_holds((self.folder / "a.json").read_text(), "dense/99", True)
