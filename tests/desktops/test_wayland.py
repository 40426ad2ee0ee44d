"""The program under a headless sway with two monitors, of which the second has a scale of 2."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from program import PROGRAM, TIMEOUT_SECONDS, WindowTest, environment, shot

F11 = 87  # Linux's number for the key
HEADLESS = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2", "WLR_RENDERER": "pixman"}
CONFIG = """
xwayland disable
output HEADLESS-1 mode 960x540 position 0 0 scale 1
output HEADLESS-2 mode 1440x810 position 960 0 scale 2
default_border none
default_floating_border none
for_window [app_id="^ergosphere$"] floating enable
"""


def windows_in(node: Any, monitor: str = "") -> Iterator[Any]:
    monitor = node["name"] if node["type"] == "output" else monitor
    if "app_id" in node:
        yield node | {"monitor": monitor}
    for child in node["nodes"] + node["floating_nodes"]:
        yield from windows_in(child, monitor)


class Wayland(WindowTest):
    patience_seconds = 60

    def setUp(self) -> None:
        super().setUp()
        place = tempfile.TemporaryDirectory()
        self.addCleanup(place.cleanup)
        runtime = Path(place.name)
        (runtime / "config").write_text(CONFIG)
        user = "nobody" if os.geteuid() == 0 else None  # sway refuses to run as root
        if user:
            shutil.chown(runtime, user)
        self.variables = environment(
            XDG_RUNTIME_DIR=place.name,
            XDG_CONFIG_HOME=str(self.folder),
            XDG_DATA_HOME=str(self.folder),
            XDG_SESSION_TYPE="wayland",
            SWAYSOCK=str(runtime / "sway"),
        )
        self.process = self.launch(
            ["sway", "--config", str(runtime / "config")],
            env=self.variables | HEADLESS,
            user=user,
            group=user and "nogroup",
            extra_groups=[] if user else None,
            stderr=subprocess.DEVNULL,
        )
        self.wait_until(lambda: (runtime / "sway").exists(), "sway")
        self.sway("focus output HEADLESS-2")
        self.variables["WAYLAND_DISPLAY"] = next(runtime.glob("wayland-?")).name

    def launch(self, words: list[str], **options: Any) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(words, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def tool(self, *words: str) -> bytes:
        return subprocess.run(words, env=self.variables, stdout=subprocess.PIPE, check=True).stdout

    def sway(self, *words: str) -> Any:
        return json.loads(self.tool("swaymsg", "--raw", *words))

    def window(self) -> Any:
        return next(windows_in(self.sway("--type", "get_tree")), {"name": "", "fullscreen_mode": 0})

    def size(self) -> tuple[int, int]:
        rect = self.window()["rect"]
        return rect["width"], rect["height"]

    def titled(self, end: str) -> None:
        self.wait_until(lambda: self.window()["name"].endswith(end), f"title {end}")

    def fills(self, monitor: str, size: tuple[int, int]) -> None:
        """sway reports full screen at once, and the size only when the window has answered."""
        self.wait_until(lambda: self.window()["fullscreen_mode"], "full screen")
        self.wait_until(lambda: self.size() == size, f"size of {size}")
        self.assertEqual(self.window()["monitor"], monitor)

    def start(self, title: str, *words: str) -> None:
        words = (str(PROGRAM), *words, "--json", "out.json")
        self.process = self.launch(list(words), cwd=self.folder, env=self.variables)
        self.titled(title)

    def view(self, *words: str) -> None:
        self.start("a.xml", "view", self.pattern("a.xml", shot()), *words)

    def pixels_at_end(self) -> tuple[int, int]:
        self.sway("[app_id=ergosphere] kill")
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)
        report = json.loads((self.folder / "out.json").read_bytes())
        return report["width"], report["height"]

    def press_f11(self) -> None:
        """wtype numbers keys in the order that it meets them, and GLFW goes by the number."""
        unheld = [word for n in range(1, F11) for word in ("-p", f"U{0x4E00 + n:X}")]
        self.tool("wtype", "-s", "500", *unheld, "-k", "F11", "-s", "500")

    def test_the_window_has_its_id_and_two_thirds_of_the_smaller_monitor(self) -> None:
        self.start("Title")
        self.assertEqual(self.window()["app_id"], "ergosphere")
        # A frame that was begun before the monitor's scale was known shows at half the size.
        self.wait_until(lambda: self.size() == (480, 270), "size of 480x270")

        def lit_box() -> tuple[int, int]:
            """The desktop is one colour, so the rest of the monitor's picture is the window."""
            picture = self.tool("grim", "-o", "HEADLESS-2", "-t", "ppm", "-").split(b"\n", 3)[3]
            ground = picture[:3]
            row, column = picture[405 * 1440 * 3 :][: 1440 * 3], picture[720 * 3 :]
            across = sum(row[i : i + 3] != ground for i in range(0, len(row), 3))
            down = sum(column[i : i + 3] != ground for i in range(0, len(column), 1440 * 3))
            return across, down

        self.wait_until(lambda: lit_box() == (960, 540), "picture of 960x540")
        if "ERGO_PICTURE" in os.environ:
            time.sleep(10)  # for the demo behind the menu to get going
            self.tool("grim", "-o", "HEADLESS-2", os.environ["ERGO_PICTURE"])
        self.assertEqual(self.pixels_at_end(), (960, 540))

    def test_a_hidden_window_pauses_and_still_answers(self) -> None:
        self.view()
        self.sway("workspace elsewhere")
        self.assertFalse(self.window()["visible"])
        time.sleep(3)  # it cannot say so meanwhile: its title goes with its frames
        self.sway("[app_id=ergosphere] focus")
        self.titled("(paused)")
        self.sway("workspace elsewhere")
        self.pixels_at_end()

    def test_full_screen_takes_the_monitor_that_the_window_is_on(self) -> None:
        settings = self.folder / "ergosphere/settings.ini"
        settings.parent.mkdir()
        settings.write_text("full_screen = on\nrender_scale = 25\n")
        self.view()
        self.fills("HEADLESS-2", (720, 405))
        self.press_f11()
        self.wait_until(lambda: self.size() == (480, 270), "window")
        self.sway("move container to output HEADLESS-1; focus output HEADLESS-1")
        self.press_f11()
        self.fills("HEADLESS-1", (960, 540))
