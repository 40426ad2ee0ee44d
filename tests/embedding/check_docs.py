"""Runs the manual's patterns, C examples and commands against an installed product.

usage: check_docs.py PREFIX   (with PKG_CONFIG_PATH and DISPLAY set)

Commands are shrunk to a few small frames. Those with placeholders are summaries and are skipped.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^(?:\./(run)|(?:build/)?(ergosphere|ergo-bench))(?= |$)([^#>\n]*)", re.MULTILINE)
PLACEHOLDER = re.compile(r"[\[|]|\b(FILE|FOLDER|MODE)\b|\S  +\S|^  ")
NOT_EXAMPLES = {"api.md", "architecture.md", "recipes.md", "game-internals.md"}  # their C is our own
SMALL = {"--bullets": "1000", "--particles": "1000", "--size": "160x90"}


def blocks(*languages: str) -> list[str]:
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    pages = [page for page in pages if page.name not in NOT_EXAMPLES or "c" not in languages]
    pages = [page for page in pages if page.name != "game-tutorial.md"]  # test_games.py follows it
    found = [block for page in pages for block in BLOCK.findall(page.read_text(encoding="utf-8"))]
    return [text for language, text in found if language in languages]


def run(*words: str | Path) -> str:
    print(shlex.join(map(str, words)), flush=True)
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True, timeout=300).stdout


def with_options(words: list[str], options: dict[str, str]) -> list[str]:
    kept = [w for before, w in zip(["", *words], words) if w not in options and before not in options]
    return kept + [word for pair in options.items() for word in pair]


def shrunk(program: str, words: list[str]) -> list[str]:
    if program == "ergo-bench":
        if "--compare" in words:  # with itself, since two real runs may differ by chance
            saved = words[words.index("--compare") + 1]
            return ["--load", saved, "--compare", saved]
        if "--load" in words:
            return words
        return with_options(words, SMALL | {"--filter": "plain/"})
    if words[:1] == ["selftest"]:
        return [*words, "--no-timing"]
    if words[:1] in (["check"], ["trace"], ["convert"], ["new"], ["pack"]) or {"--sheet", "--verify", "--help"} & set(words):
        return words
    options = SMALL if words[:1] == ["stress"] else {"--size": SMALL["--size"]}
    plain = [word for word in words if word not in ("--headless", "--find-limit")]
    return with_options(plain, options | {"--ticks": "3"}) + ["--headless"]


def check_patterns(prefix: Path) -> None:
    paths = []
    for number, text in enumerate(blocks("xml")):
        paths.append(Path(f"pattern{number}.xml"))
        paths[-1].write_text(text, encoding="utf-8")
    run(prefix / "bin/ergosphere", "check", *paths)


def check_c_examples() -> None:
    Path("examples.inc").write_text("".join(f"{{\n{text}}}\n" for text in blocks("c")), "utf-8")
    vortex = next(text for text in blocks("spell") if "bullet adopted {\n" in text)
    Path("vortex.spell").write_text(vortex, "utf-8")
    for name in ("comet.spell", "boom.spell"):
        Path(name).write_bytes((ROOT / "assets/effects/comet.spell").read_bytes())
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", "ergo", "glfw3"))
    libraries = run("pkg-config", "--variable=libdir", "ergo").strip()
    run("cc", "-Wall", "-Werror", "-I.", HERE / "examples.c", *flags, f"-Wl,-rpath,{libraries}")
    run("./a.out")


def check_commands(prefix: Path) -> None:
    Path("assets").symlink_to(prefix / "share/ergosphere")
    Path("bench/results").mkdir(parents=True)
    for script, program, rest in COMMAND.findall("".join(blocks("", "sh"))):
        only_builds = script and rest.split()[:1] in (["test"], ["windows"])
        if not PLACEHOLDER.search(rest) and not only_builds:
            program = program or "ergosphere"
            words = shlex.split(rest)
            for own in (Path(word) for word in words if re.fullmatch(r"\w+\.xml", word)):
                own.write_text(blocks("xml")[0], encoding="utf-8")  # the reader's own file
            for own in (Path(word) for word in words if re.fullmatch(r"\w+\.spell", word)):
                if not own.exists():
                    own.write_text("pattern main { fire orb }", encoding="utf-8")
            run(prefix / "bin" / program, *shrunk(program, words))


def main() -> None:
    prefix = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, SDL_AUDIODRIVER="dummy")
        check_patterns(prefix)
        check_c_examples()
        check_commands(prefix)


if __name__ == "__main__":
    main()
