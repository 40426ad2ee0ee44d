"""The real window with a player's own files, keyboard layout and gamepad mappings."""

import json
import subprocess

from display import DisplayTest
from program import PROGRAM, TIMEOUT_SECONDS, environment, shot

MAPPING = "03000000aabb0000ccdd000001000000,Test pad,a:b0,leftx:a0,lefty:a1,platform:Linux,"


class Desktop(DisplayTest):
    def variables(self) -> dict[str, str]:
        home = str(self.folder)
        return environment(DISPLAY=self.display, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)

    def write_own(self, name: str, text: str) -> None:
        (self.folder / "ergosphere").mkdir(exist_ok=True)
        (self.folder / "ergosphere" / name).write_text(text, encoding="utf-8")

    def use_layout(self, name: str) -> None:
        self.xdotool("key", "shift")  # its first key resets the layout
        subprocess.run(["setxkbmap", name], env=self.variables(), check=True)

    def test_a_cold_start_shows_progress_and_can_be_ended(self) -> None:
        self.start(MESA_SHADER_CACHE_DISABLE="true")
        self.titled(r"compiling shaders, [0-9]+%$")
        self.process.terminate()
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)

    def test_keys_go_by_their_place_and_by_the_settings(self) -> None:
        self.use_layout("fr")
        self.addCleanup(self.use_layout, "us")
        self.write_own("settings.ini", "[keys]\nkey_move_left = j\n")
        self.open("a.xml$", "view", self.pattern("a.xml", shot()))
        # Held across a resumption, so that a tick is sure to see them.
        self.xdotool("keydown", "z", "keydown", "j")
        for title in (r"\(paused\)$", "a.xml$", r"\(paused\)$"):
            self.xdotool("key", "Escape")
            self.titled(title)
        self.xdotool("keyup", "z", "keyup", "j")
        self.xdotool("key", "a")
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)
        x, y = json.loads((self.folder / "out.json").read_bytes())["ship"]
        self.assertTrue(x < 240 and y < 560, (x, y))

    def test_full_screen_is_remembered_and_a_screenshot_is_kept(self) -> None:
        self.write_own("settings.ini", "[video]\nfull_screen = on\nrender_scale = 25\n")
        self.start("view", self.pattern("a.xml", shot()))
        window = self.titled("a.xml$")
        self.assertEqual(self.xdotool("search", "--class", "^ergosphere$"), window)
        self.assertIn("480x360", self.xdotool("getwindowgeometry", window))
        self.xdotool("windowfocus", "--sync", window, "key", "F3", "F12")
        pictures = self.folder / "ergosphere" / "screenshots"
        self.wait_until(lambda: list(pictures.glob("*.png")), "screenshot")
        self.assertEqual([self.png_size(str(p)) for p in pictures.glob("*.png")], [(480, 360)])
        self.xdotool("key", "F11")
        settings = self.folder / "ergosphere" / "settings.ini"
        self.wait_until(lambda: "full_screen = off" in settings.read_text(), "saved setting")

    def test_a_bad_gamepad_mapping_is_only_logged(self) -> None:
        lines = ["\ufeff# pads", MAPPING, "", MAPPING[:32], "nonsense", MAPPING * 20, MAPPING]
        self.write_own("gamecontrollerdb.txt", "\r\n".join(lines))
        variables = self.variables() | {"SDL_GAMECONTROLLERCONFIG": f"{MAPPING}\n03,x"}
        words = ["view", self.pattern("a.xml", shot()), "--ticks", "2"]
        result = self.call(*words, program=PROGRAM, **variables)
        self.assertEqual(result.returncode, 0, result.stderr)
        places = [line.split(": ")[0] for line in result.stderr.splitlines() if "left out" in line]
        file = self.folder / "ergosphere" / "gamecontrollerdb.txt"
        self.assertEqual(places, [*(f"{file}:{n}" for n in (4, 5, 6)), "SDL_GAMECONTROLLERCONFIG:2"])
