"""Follows docs/game-tutorial.md, as its reader would."""

import re
import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```|`(docs/images/\w+\.png)`", re.MULTILINE | re.DOTALL)
GAME = "bees"


def apply_diff(path: Path, diff: str) -> None:
    text = path.read_text(encoding="utf-8")
    for old, new in re.findall(r"^-(.*\n)((?:\+.*\n)+)", diff, re.MULTILINE):
        assert old in text, f"{path.name} has no line {old!r}"
        text = text.replace(old, re.sub(r"(?m)^\+", "", new))
    path.write_text(text, encoding="utf-8")


def steps(folder: Path) -> Iterator[list[str]]:
    """Makes the page's edits in `folder`, and between them gives the words of its commands."""
    game = folder / GAME
    for kind, text, picture in BLOCK.findall((DOCS / "game-tutorial.md").read_text("utf-8")):
        if picture:
            shutil.copy(DOCS.parent / picture, game / "art")
        elif kind == "spell":  # its first line names its file
            name, script = text.removeprefix("// ").split("\n", 1)
            with (game / name).open("a", encoding="utf-8") as file:
                file.write(script)
        elif kind == "diff":
            apply_diff(game / "game.spell", text)
        else:
            yield from (shlex.split(line)[1:] for line in text.splitlines())
