"""The whole game in the real window, driven by key and mouse events."""

import json

from display import DisplayTest
from program import TIMEOUT_SECONDS, environment, shot

# Practice has one life, so a ship that stands still soon loses.
SCORES = "version = 1\ndanmaku.normal.furthest = 1, 1\n"
SETTINGS = "frame_limit = 30\nrender_scale = 50\n"


class Game(DisplayTest):
    def variables(self) -> dict[str, str]:
        home = str(self.folder)
        return environment(DISPLAY=self.display, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)

    def replays(self) -> list[str]:
        return sorted(str(path) for path in self.folder.glob("ergosphere/replays/*/*.ergo"))

    def press(self, keys: str, title: str) -> None:
        self.xdotool("key", *keys.split())
        self.titled(title)

    def click(self, window: str, place: list[float], title: str) -> None:
        self.xdotool("mousemove", "--window", window, *(str(round(n)) for n in place), "click", "1")
        self.titled(title)

    def test_from_the_title_through_play_pause_game_over_and_retry(self) -> None:
        words = ["--headless", "--size", "240x180", "--ticks", "1", "--screenshot", "title.png"]
        result = self.call(*words, "--json", "-", XDG_DATA_HOME=str(self.folder))
        rows = json.loads(result.stdout)["menu"]["rows"]
        own = self.folder / "ergosphere"
        self.assertFalse(own.exists(), "a headless run kept something")
        own.mkdir()
        (own / "scores.ini").write_text(SCORES)
        (own / "settings.ini").write_text(SETTINGS)

        # xdotool ignores letter case, so only the hyphen tells a game from its page.
        window = self.open("Title$")
        self.press("Left Return", "Classic$")  # the last card
        self.press("Return", "Classic Arena$")
        self.press("Return", "classic-arena$")
        self.press("Escape", r"arena \(paused\)$")
        self.press("Return", "classic-arena$")
        self.press("Escape", r"arena \(paused\)$")
        self.press("q", "Classic Arena$")
        (left,) = self.replays()
        played = json.loads(self.output("replay", left, "--verify", "--json", "-"))
        self.assertEqual((played["verified"], played["outcome"]), (True, "playing"))

        self.press("Escape", "Classic$")
        self.press("Right Return", "Classic Danmaku$")
        self.click(window, [60, 95], "Practice$")  # the middle one of five rows
        self.press("Down Return", "game over$")
        self.xdotool("key", "Return")
        self.wait_until(lambda: len(self.replays()) == 3, "end of the second try")
        self.titled("game over$")
        self.press("q", "Practice$")
        for title in ("Classic Danmaku$", "Classic$", "Title$"):
            self.press("Escape", title)
        self.xdotool("mousemove", "--window", window, *(str(round(n)) for n in rows["Quit"]))
        self.xdotool("click", "1")
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)
        self.assertIn("normal = 1, 1, 0, 2", (own / "progress/classic-danmaku.ini").read_text())

    def test_the_title_names_the_file_of_a_boss_rush(self) -> None:
        self.pattern("pack/first.xml", shot())
        self.open(r": first\.xml$", "play", "danmaku", "--patterns", "pack", "--bot")
