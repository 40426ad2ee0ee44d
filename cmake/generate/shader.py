"""Makes a shader whole: its includes resolved, each once, and its accessors written out."""

import re
from pathlib import Path

from accessors import Accessors
from declarations import Declarations, Mistake

STAGES = {".comp", ".vert", ".frag"}
INCLUDE = re.compile(r'#\s*include\s+"([^"]+)"')
PASTING_MACROS = {"fetch", "fetch_item", "load"}
PRELUDE = ["shared/prelude.h", "gpu/access.glsl"]


def find(name: str, roots: list[Path]) -> Path:
    for root in roots:
        if (root / name).is_file():
            return root / name
    raise Mistake(f"cannot find {name}")


def refuse_nested_macros(name: str, text: str) -> None:
    """NVIDIA's preprocessor does not expand an accessor among the arguments of the same one."""
    opened: list[str] = []
    for word, bracket in re.findall(r"(\w*)([()])", text):
        if bracket == ")":
            del opened[-1:]
            continue
        if word in PASTING_MACROS and word in opened:
            raise Mistake(f"{name} has a {word}() inside a {word}(), which NVIDIA cannot compile")
        opened.append(word)


class Shader:
    def __init__(self, name: str, roots: list[Path], known: Declarations, strict: bool) -> None:
        self.roots = roots
        self.parts: list[str] = []
        self.accessors = Accessors(known, strict, self.include)
        self.text = f"#define VARYING {'out' if name.endswith('.vert') else 'in'}\n"
        self.text += "".join(self.include(part) for part in [*PRELUDE, name])
        refuse_nested_macros(name, self.text)

    def include(self, name: str) -> str:
        if name in self.parts:
            return ""
        self.parts.append(name)
        number = len(self.parts)
        pieces = [f"#line 1 {number}\n"]
        path = find(name, self.roots)
        for index, whole in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            line = whole.split("//")[0].strip()
            try:
                match = INCLUDE.match(line)
                before, line = (
                    (self.include(match[1]), "") if match else self.accessors.expand(line)
                )
            except Mistake as mistake:
                raise SystemExit(f"{path}:{index}: error: {mistake}") from None
            pieces += [before, f"#line {index} {number}\n"] if before else []
            pieces.append(line + "\n")
        return "".join(pieces)
