"""Games as folders: new, check, play, view, replay and pack."""

import json
import shutil
import subprocess
import tarfile
import time
import zipfile

import tutorial
from display import DisplayTest
from program import SMALL, ProgramTest

BRIEF = ["--ticks", "2", "--density", "0.01"]


class GameTest(ProgramTest):
    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def game(self, script: str, options: str = "", name: str = "g") -> str:
        """Its script starts in line 2."""
        self.write(f"{name}/game.spell", f'game "G" {{ rules: vertical{options} }}\n{script}\n')
        return name


class Tutorial(GameTest):
    def test_it_leads_to_a_game_that_plays_alike_packed_and_replayed(self) -> None:
        for words in tutorial.steps(self.folder):
            if words[0] in ("play", "view"):
                self.report(*words, "--ticks", "2")
            elif "--windows" not in words:  # tests/desktops has that
                result = self.call(*words)
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertNotIn("warning", result.stderr)
        scripts = (self.folder / "bees").glob("*.spell")
        self.assertLess(sum(len(s.read_text("utf-8").splitlines()) for s in scripts), 150)

        words = ["--bot", "--practice", "1:2", "--ticks", "500", "--density", "0.01"]
        played = self.report("play", "bees", *words, "--record", "a.ergo")
        self.assertEqual(played["phase"], "Waggle Dance")
        self.assertGreater(played["bullets"], 20)
        shutil.rmtree(self.folder / "bees")
        replayed = self.report("replay", "a.ergo", "--screenshot", "stand-ins.png")
        self.assertEqual((replayed["verified"], replayed["score"]), (True, played["score"]))

        with tarfile.open(self.folder / "bees.tar.gz") as archive:
            self.assertIn("bees/licences/ergosphere.txt", archive.getnames())
            subprocess.run(["tar", "-xf", "bees.tar.gz"], cwd=self.folder, check=True)
        result = self.call(*words, *SMALL, "--json", "-", program=self.folder / "bees/bees")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(json.loads(result.stdout)["state_hash"], played["state_hash"])


class Commands(GameTest):
    def test_new_titles_the_game_and_never_overwrites(self) -> None:
        self.output("new", "games/moth-storm")
        first_file = self.folder / "games/moth-storm/game.spell"
        self.assertIn('game "Moth Storm" {', first_file.read_text("utf-8"))
        first_file.write_text("mine")
        self.assert_refused(self.call("new", "games/moth-storm"), 1, "not empty")
        self.assert_refused(self.call("new", str(first_file)), 1, "game.spell: ")
        self.assertEqual(first_file.read_text(), "mine")

    def test_a_bad_file_is_named_with_the_line_that_asked_for_it(self) -> None:
        self.write("secret.spell", "const secret = 1")
        self.write("g/Art/a.png", "no picture")
        self.write("g/a.wav", "no sound")
        (self.folder / "g/link.spell").symlink_to("../secret.spell")
        for script, message in {
            'import "../secret.spell"': "secret.spell",
            'import "link.spell"': "link.spell.*leads out",
            'import "none.spell"': "none.spell.*no such file",
            'enemy e { look: "art/a.png" }': 'art/a.png.*spelt "Art"',
            'enemy e { look: "Art/a.png" }': "Art/a.png",
            'enemy e { sound "a.wav" }': "a.wav",
            'enemy e { start "none.xml" }': "none.xml",
        }.items():
            with self.subTest(script):
                result = self.call("check", self.game(script + "\nstage s { spawn e }" * ("e {" in script)))
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, f"^g/game.spell:2:.*{message}")

    def test_a_script_that_never_waits_ends_the_game_and_fails_its_check(self) -> None:
        self.game("stage s { wait 5; spawn e }\nenemy e { wait 2\nloop { if kills > 9 { wait } } }")
        for words in (["check", "g"], ["play", "g", *SMALL], ["view", "g", *SMALL]):
            with self.subTest(words[0]):
                self.assert_refused(self.call(*words), 1, "^g/game.spell:4:")

    def test_a_folder_of_games_and_one_script_of_a_game_can_be_checked(self) -> None:
        self.game('import "s.spell"', name="all/one")
        self.write("all/one/s.spell", "stage s { wait 1 }")
        self.assertEqual(self.output("check", "all", "all/one/s.spell"), "")
        self.write("all/one/s.spell", "stage s {\nspawn nobody }")
        for path in ("all", "all/one/s.spell"):
            self.assertRegex(self.call("check", path).stderr, "s.spell:2:.*nobody")

    def test_ships_modes_and_difficulties_are_chosen_by_name(self) -> None:
        script = "ship a { }\nship b { }\nmode long { }\nmode today { daily: true }\nstage s { wait 99 }"
        self.game(script, ', ships: [a, b], modes: [long, today], difficulties: ["mild", "hot"]')
        days = {time.strftime("%Y%m%d", time.gmtime())}
        words = ["--ship", "b", "--mode", "today", "--difficulty", "hot", "--record", "a.ergo"]
        report = self.report("play", "g", *BRIEF, *words)
        days.add(time.strftime("%Y%m%d", time.gmtime()))
        self.assertIn(str(report["seed"]), days)
        recorded = self.report("replay", "a.ergo", "--verify")
        for chosen in (report, recorded, recorded["recorded"]):
            names = [chosen[key] for key in ("game", "ship_name", "game_mode", "difficulty")]
            self.assertEqual(names, ["g", "b", "today", "hot"])
        self.assert_refused(self.call("play", "g", "--ship", "c"), 2, 'unknown ship "c".* a, b')

    def test_seeking_comes_to_the_same_game_as_playing(self) -> None:
        self.output("new", "g")
        words = ["view", "g", "--bot", "--practice", "1:1"]
        played = self.report(*words, "--ticks", "300")
        sought = self.report(*words, "--seek", "299", "--ticks", "1")
        self.assertEqual((sought["game_tick"], sought["state_hash"]), (300, played["state_hash"]))

    def test_the_title_lists_the_players_games_though_one_is_broken(self) -> None:
        games = self.folder / "ergosphere/games"
        self.output("new", str(games / "mine"))
        self.game("stage {", name=str(games / "broken"))
        result = self.call(*SMALL, "--ticks", "2", "--json", "-", XDG_DATA_HOME=str(self.folder))
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("Mine", json.loads(result.stdout)["menu"]["rows"])

    def test_no_output_replaces_a_file_of_the_game(self) -> None:
        self.output("new", "g")
        for words in (["play", "g", *SMALL, "--screenshot"], ["pack", "g", "-o"]):
            self.assert_refused(self.call(*words, "g/art/icon.png"), 1, "a file of the game")

    def test_a_pack_for_windows_takes_only_the_program_and_paints_its_icon(self) -> None:
        self.output("new", "g")
        self.write("g/notes.txt", "private")
        icon = (tutorial.DOCS.parent / "packaging/windows/ergosphere.ico").read_bytes()
        parts = ["libergo.dll", "ergo-bench.exe", "LICENSE", "licences/a.txt", "licences/../../b"]
        with zipfile.ZipFile(self.folder / "release.zip", "w") as release:
            release.writestr("r/ergosphere.exe", icon)
            for name in [*parts, "assets/games/arena/game.spell"]:
                release.writestr(f"r/{name}", "")
        self.output("pack", "g", "-o", "g.zip", "--windows", "release.zip")
        with zipfile.ZipFile(self.folder / "g.zip") as made:
            names = {name for name in made.namelist() if not name.endswith(".spell")}
            painted = made.read("g/g.exe")
        wanted = ["g.exe", "libergo.dll", "licences/ergosphere.txt", "licences/a.txt"]
        wanted += ["assets/packed.txt", "assets/games/g/art/icon.png"]
        self.assertEqual(names, {f"g/{name}" for name in wanted})
        self.assertEqual((len(painted), painted[:110]), (len(icon), icon[:110]))
        self.assertGreater(sum(a != b for a, b in zip(painted, icon)), 100_000)
        result = self.call("pack", "g", "-o", "h.zip", "--windows", "g/notes.txt")
        self.assert_refused(result, 1, "notes.txt: not a zip")

    def test_no_library_is_looked_for_in_the_working_folder(self) -> None:
        self.write("libcjson.so.1", "a stranger's")
        self.assertIn("ergosphere", self.output("--version"))


class Window(GameTest, DisplayTest):
    def test_view_mends_and_reloads_at_the_same_tick(self) -> None:
        self.game('import "s.spell"')
        self.write("g/s.spell", "stage one { spawn nobody }")
        self.open("errors", "view", "g", "--seek", "600")
        stages = "enemy e { }\nstage one { repeat %d { spawn e, at: (99, 99) }; wait 99999 }\n"
        self.write("g/s.spell", stages % 1)
        self.titled(": g$")
        self.xdotool("key", "Escape")
        self.titled("paused")
        self.write("g/s.spell", "stage {")
        self.titled("errors, g")
        self.write("g/s.spell", stages % 3)
        self.titled(": g ")
        report = self.finish()
        self.assertEqual((report["reloads"], report["enemies"]), (2, 3))
        self.assertEqual(report["game_tick"], 600 + report["ticks"])
