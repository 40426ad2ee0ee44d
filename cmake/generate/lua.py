"""Writes ergo.lua: the public headers' declarations for LuaJIT, inside its template."""

import argparse
import re
import subprocess
from pathlib import Path

FUNCTION = re.compile(r"^(?!typedef)(\w[\w *]*?)\b(ergo_\w+)\(([^()]*)\);", re.MULTILINE)
STRUCT = re.compile(r"typedef struct(?: \w+)? \{(.*?)\} (\w+);", re.DOTALL)
MACRO = re.compile(r"^#define ERGO_(\w+)\((\w+)\) (\(.*\))$", re.MULTILINE)
POINTER = re.compile(r"(const )?(\w+) \*(\w+)")


def declarations(compiler: str, headers: Path) -> str:
    """What the preprocessor makes of our headers, without the system's."""
    command = [compiler, "-E", "-w", "-x", "c", str(headers / "ergo.h")]
    pieces = re.split(r'(?m)^# \d+ "(.*)".*\n', subprocess.check_output(command, encoding="utf-8"))
    ours = [text for name, text in zip(pieces[1::2], pieces[2::2]) if Path(name).parent == headers]
    code = " ".join("".join(ours).replace("_Bool", "bool").split())
    return re.sub(r"; ", ";\n", code) + "\n"


def parameter(words: str, opaque: set[str]) -> str:
    """How the wrapper treats it: passed on, built from a table, or made and returned."""
    pointer = POINTER.fullmatch(words.strip())
    if not pointer or pointer[2] in opaque | {"void", "char"}:
        return "{}"
    return f'{{{"given" if pointer[1] else "filled"} = "{pointer[2]}"}}'


def function_row(found: re.Match[str], opaque: set[str]) -> str:
    result, name, parameters = found.groups()
    kinds = [parameter(words, opaque) for words in parameters.split(",") if words != "void"]
    is_method = re.match(r"(const )?ergo_world \*", parameters) is not None
    method = f', method = "{name.removeprefix("ergo_").removeprefix("world_")}"' * is_method
    return f'    {name} = {{result = "{result.strip()}"{method}, {", ".join(kinds)}}},\n'


def struct_row(body: str, name: str) -> str:
    """Its pointers, each with the count that follows it, if one does."""
    pointers = re.findall(r"const (\w+) \*(\w+);(?:\s*int (\w+_count)\b)?", body)
    members = [
        f'{member} = {{"{kind}", "{count}"}}' if count else f'{member} = {{"{kind}"}}'
        for kind, member, count in pointers
        if kind not in ("void", "char")
    ]
    return f'    {name} = {{{", ".join(members)}}},\n' if members else ""


def macro_line(name: str, argument: str, value: str) -> str:
    value = re.sub(r"\bERGO_", "ergo.", re.sub(r"\(ergo_\w+\)", "", value))
    return f"function ergo.{name}({argument}) return {value} end\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("headers", type=Path)
    parser.add_argument("template", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--compiler", required=True)
    parser.add_argument("--soversion", required=True)
    options = parser.parse_args()
    code = declarations(options.compiler, options.headers)
    texts = [path.read_text(encoding="utf-8") for path in sorted(options.headers.glob("*.h"))]
    opaque = set(re.findall(r"typedef struct \w+ (\w+);", code))
    parts: dict[str, str] = {
        "SOVERSION": options.soversion,
        "DECLARATIONS": code,
        "FUNCTIONS": "".join(function_row(f, opaque) for f in FUNCTION.finditer(code)),
        "POINTERS": "".join(struct_row(*found) for found in STRUCT.findall(code)),
        "MACROS": "".join(macro_line(*found) for found in MACRO.findall("".join(texts))),
    }
    template = options.template.read_text(encoding="utf-8")
    text = re.sub(r"@(\w+)@", lambda found: str(parts[found[1]]).strip("\n"), template)
    options.output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
