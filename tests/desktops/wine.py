"""Runs the Windows zip under Wine, unpacked in a folder with a Japanese name and a space."""

import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

from display import DisplayTest
from program import TIMEOUT_SECONDS, Result, environment

COMPILER = "x86_64-w64-mingw32-gcc-win32"
PLACE = tempfile.TemporaryDirectory(prefix="ergo-wine-")
ROOT = Path(PLACE.name)
CACHE = os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache"))
PREFIX = ROOT / "prefix"
SPEAKERS = ROOT / "speakers.raw"
# Wine's WASAPI plays to ALSA, and this makes ALSA's default device a file.
ALSA = f'pcm.default {{ type file  slave.pcm {{ type null }}  file "{SPEAKERS}"  format raw }}\n'


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class WineTest(DisplayTest):
    """One class at a time: Wine's server belongs to the class's display."""

    game: Path
    clicking: list[str]  # the words that start the game as a double-click does

    @classmethod
    def wine_variables(cls) -> dict[str, str]:
        variables = environment(
            DISPLAY=cls.display,
            LC_ALL="C.UTF-8",
            USER="山田 太郎",
            HOME=str(ROOT),
            MESA_SHADER_CACHE_DIR=os.environ.get("MESA_SHADER_CACHE_DIR", CACHE),
            ALSA_CONFIG_PATH=str(ROOT / "alsa.conf"),
            WINEPREFIX=str(PREFIX),
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winepulse.drv,winedbg.exe=",
        )
        del variables["SDL_AUDIODRIVER"]
        return variables

    @classmethod
    def manage(cls, *words: str) -> None:
        with tempfile.TemporaryFile() as log:
            subprocess.run(
                words, env=cls.wine_variables(), stdout=log, stderr=log, timeout=TIMEOUT_SECONDS
            )

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        (ROOT / "alsa.conf").write_text(ALSA)
        with zipfile.ZipFile(os.environ["ERGO_ZIP"]) as archive:
            archive.extractall(ROOT / "弾幕 ゲーム")
        (cls.game,) = (ROOT / "弾幕 ゲーム").iterdir()
        source, clicker = Path(__file__).with_name("double_click.c"), ROOT / "double_click.exe"
        subprocess.run([COMPILER, "-municode", source, "-o", clicker], check=True)
        cls.clicking = [str(clicker), windows_path(cls.game / "ergosphere.exe")]
        PREFIX.mkdir(exist_ok=True)
        cls.addClassCleanup(cls.manage, "wineserver", "--kill")
        cls.manage("wineserver", "--persistent")
        cls.manage("wine", "wineboot", "--init")

    def variables(self) -> dict[str, str]:
        return self.wine_variables()

    def wine(self, *words: str, **variables: str) -> Result:
        """Output goes to files, since Wine's services would keep a pipe open."""
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
            status = subprocess.run(
                ["wine", *words],
                cwd=self.folder,
                env=self.variables() | variables,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=errors,
                timeout=3 * TIMEOUT_SECONDS,
            ).returncode
            out.seek(0)
            errors.seek(0)
            return Result(words, status, out.read().decode(), errors.read().decode())

    def exe(self, *words: str, name: str = "ergosphere.exe") -> Result:
        return self.wine(str(self.game / name), *words)

    def printed(self, *words: str, name: str = "ergosphere.exe") -> str:
        result = self.exe(*words, name=name)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def double_click(self) -> None:
        self.start(*self.clicking, program="wine")
