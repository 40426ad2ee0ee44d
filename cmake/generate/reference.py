"""Writes docs/api.md: every declaration of the public headers, with its comment."""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

INCLUDE = re.compile(r'^#include "(\w+\.h)"', re.MULTILINE)
NOT_API = re.compile(
    r"^#ifdef __cplusplus.*?#endif\n|^#(?:pragma|include)[^\n]*\n|^ERGO_(?:BEGIN|END)\n",
    re.DOTALL | re.MULTILINE,
)
INTRODUCTION = """\
# API reference

Everything that `<ergo/ergo.h>` declares. [Using the library](library.md) is the guide. A member
left at zero takes its default. `cmake --build build --target docs` writes this page.
"""


@dataclass(frozen=True)
class Paragraph:
    comment: str
    code: str


@dataclass(frozen=True)
class Header:
    name: str
    about: str
    paragraphs: list[Paragraph]


def prose(comment: str) -> str:
    return re.sub(r"^// ?", "", comment, flags=re.MULTILINE).strip()


def read_header(path: Path) -> Header:
    about, rest = path.read_text(encoding="utf-8").split("#pragma once\n", 1)
    paragraphs = []
    # A blank line ends a paragraph, unless it is within braces.
    for block in re.split(r"\n\n+(?=\S)", NOT_API.sub("", rest).strip()):
        comment = "".join(re.findall(r"\A(?://.*\n)+", block))
        if block:
            paragraphs.append(Paragraph(prose(comment), block[len(comment) :]))
    return Header(path.name, prose(about), paragraphs)


def read_headers(folder: Path) -> list[Header]:
    """Each comes after those that it includes."""
    found: dict[str, Header] = {}

    def visit(name: str) -> None:
        if name not in found:
            for included in INCLUDE.findall((folder / name).read_text(encoding="utf-8")):
                visit(included)
            found[name] = read_header(folder / name)

    visit("ergo.h")
    return [header for header in found.values() if header.paragraphs]


def linked(text: str) -> str:
    return re.sub(r"\bdocs/([\w-]+\.md)", r"[\1](\1)", text)


def index_row(header: Header) -> str:
    code = "\n".join(paragraph.code for paragraph in header.paragraphs)
    calls = re.findall(r"^(?!typedef|#)\w[\w *]*?\b(ergo_\w+)\(", code, re.MULTILINE)
    names = ", ".join(f"`{call}`" for call in calls)
    return f"| [{header.name}](#{header.name.replace('.', '')}) | {names} |\n"


def section(header: Header) -> str:
    parts = [f"## {header.name}", linked(header.about)]
    for paragraph in header.paragraphs:
        parts += [linked(paragraph.comment), f"```c\n{paragraph.code}\n```"]
    return "\n\n".join(filter(None, parts)).replace("```\n\n```c\n", "\n") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("headers", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    headers = read_headers(options.headers)
    index = "| Header | Functions |\n|---|---|\n" + "".join(map(index_row, headers))
    page = "\n".join([INTRODUCTION, index, *map(section, headers)])
    options.output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
