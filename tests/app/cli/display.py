"""Runs the program in a window, on a virtual display of the test's own."""

import json
import os
import subprocess
from typing import Any

from program import PROGRAM, TIMEOUT_SECONDS, WindowTest, environment


class DisplayTest(WindowTest):
    display: str
    server: subprocess.Popen[bytes]

    @classmethod
    def setUpClass(cls) -> None:
        reading, writing = os.pipe()
        cls.server = server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writing), "-screen", "0", "480x360x24", "-noreset"]
            + ["-nolisten", "tcp"],
            pass_fds=[writing],
            stderr=subprocess.DEVNULL,
        )
        cls.addClassCleanup(server.wait)
        cls.addClassCleanup(server.terminate)
        os.close(writing)
        with open(reading, encoding="ascii") as number:
            cls.display = f":{int(number.readline())}"

    def variables(self) -> dict[str, str]:
        return environment(DISPLAY=self.display)

    def xdotool(self, *words: str) -> str:
        return subprocess.run(
            ["xdotool", *words], env=self.variables(), capture_output=True, text=True
        ).stdout.strip()

    def start(self, *words: str, program: str = str(PROGRAM), **more: str) -> None:
        variables = self.variables() | more
        self.process = subprocess.Popen([program, *words], cwd=self.folder, env=variables)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)

    def titled(self, title: str) -> str:
        """Waits for the window to take this title, and returns its id."""
        search = ["search", "--onlyvisible", "--name", title]
        self.wait_until(lambda: self.xdotool(*search), f"title {title}")
        return self.xdotool(*search)

    def open(self, title: str, *words: str) -> str:
        self.start(*words, "--size", "240x180", "--json", "out.json")
        window = self.titled(title)
        self.xdotool("windowfocus", "--sync", window)
        return window

    def finish(self) -> Any:
        """Quits from a pause."""
        self.titled(r"\(paused\)$")
        self.xdotool("key", "q")
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)
        return json.loads((self.folder / "out.json").read_bytes())
