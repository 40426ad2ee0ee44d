"""Runs the built program as a user would, in a folder of the test's own."""

import json
import os
import struct
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

PROGRAM = Path(os.environ["ERGO_PROGRAM"])
TIMEOUT_SECONDS = 300
SMALL = ["--headless", "--size", "160x90"]
HOME = tempfile.TemporaryDirectory()

Result = subprocess.CompletedProcess[str]


def shot(attributes: str = "", direction: str = "", speed: float = 4) -> str:
    heading = f'<direction type="absolute">{direction}</direction>' if direction else ""
    return f"<fire {attributes}>{heading}<speed>{speed}</speed><bullet/></fire>"


def environment(**changes: str) -> dict[str, str]:
    """The user's own display, speakers, settings and scores are never touched."""
    kept = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    own = {"XDG_CONFIG_HOME": HOME.name, "XDG_DATA_HOME": HOME.name, "SDL_AUDIODRIVER": "dummy"}
    return kept | own | {"XDG_SESSION_TYPE": "x11"} | changes


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        temporary = tempfile.TemporaryDirectory(prefix="узор 弾幕 ")
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)

    def pattern(self, name: str, commands: str) -> str:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(
            '<bulletml xmlns:ergo="urn:ergosphere:bulletml">\n'
            f'<action label="top">\n{commands}\n</action></bulletml>\n',
            encoding="utf-8",
        )
        return name

    def call(self, *words: str, program: Path = PROGRAM, **variables: str) -> Result:
        return subprocess.run(
            [str(program), *words],
            cwd=self.folder,
            env=environment(**variables),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )

    def output(self, *words: str) -> str:
        result = self.call(*words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def report(self, *words: str) -> Any:
        return json.loads(self.output(*words, *SMALL, "--json", "-"))

    def assert_refused(self, result: Result, status: int, message: str) -> None:
        """One line on standard error, which matches `message`, and nothing else."""
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertRegex(result.stderr, message)

    def png_size(self, name: str) -> tuple[int, ...]:
        data = (self.folder / name).read_bytes()
        self.assertEqual(data[:8], b"\x89PNG\r\n\x1a\n")
        return struct.unpack(">II", data[16:24])


class WindowTest(ProgramTest):
    """Watches a program that goes on running."""

    process: subprocess.Popen[bytes]
    patience_seconds = 120

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + self.patience_seconds
        while not condition():
            self.assertIsNone(self.process.poll(), f"it ended before {what}")
            self.assertLess(time.monotonic(), deadline, f"no {what}")
            time.sleep(0.05)
