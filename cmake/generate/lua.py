"""Writes ergo.lua: the public headers' declarations for LuaJIT, inside its template."""

import argparse
import re
import subprocess
from pathlib import Path

FUNCTION = re.compile(r"^(?!typedef)(\w[\w *]*?)\b(ergo_\w+)\(([^()]*)\);", re.MULTILINE)
STRUCT = re.compile(r"typedef struct(?: \w+)? \{(.*?)\} (\w+);", re.DOTALL)
MACRO = re.compile(r"^#define ERGO_(\w+)\((\w+)\) (\(.*\))$", re.MULTILINE)
ARRAY = re.compile(r"(\w+) \w+\[(\w+)\]")
POINTER = re.compile(r"(const )?(\w+) \*(\w+)")


def declarations(compiler: str, headers: Path) -> str:
    """What the preprocessor makes of our headers, without the system's."""
    command = [compiler, "-E", "-w", "-x", "c", str(headers / "ergo.h")]
    pieces = re.split(r'(?m)^# \d+ "(.*)".*\n', subprocess.check_output(command, encoding="utf-8"))
    ours = [text for name, text in zip(pieces[1::2], pieces[2::2]) if Path(name).parent == headers]
    code = " ".join("".join(ours).replace("_Bool", "bool").split())
    return re.sub(r"; ", ";\n", code) + "\n"


def table(*items: str, **named: str | None) -> str:
    fields = [f'"{item}"' for item in items] + [f'{k} = "{v}"' for k, v in named.items() if v]
    return f'{{{", ".join(fields)}}}'


def parameter(words: str, following: str, not_data: set[str]) -> str:
    """How the wrapper treats it: passed on, built from a table, or made and returned."""
    if array := ARRAY.fullmatch(words):
        return table(filled=array[1], length=array[2])
    if following == "size_t size":
        return table(next="size")
    pointer = POINTER.fullmatch(words)
    if not pointer or pointer[2] in not_data:
        return table()
    if pointer[1]:
        return table(given=pointer[2], next="count" if following == "int count" else None)
    if following == "int capacity":
        return table(filled=pointer[2], next="capacity")
    # A plural with no capacity is an array whose length only the caller knows.
    is_array = pointer[3].endswith("s") and not pointer[2].endswith("s")
    return table() if is_array else table(filled=pointer[2])


def function_row(found: re.Match[str], not_data: set[str]) -> str:
    result, name, parameters = found.groups()
    each = [words.strip() for words in parameters.split(",") if words != "void"]
    kinds = [parameter(*pair, not_data) for pair in zip(each, [*each[1:], ""])]
    is_method = re.match(r"(const )?ergo_world \*", parameters) is not None
    method = f', method = "{name.removeprefix("ergo_").removeprefix("world_")}"' * is_method
    return f'    {name} = {{result = "{result.strip()}"{method}, {", ".join(kinds)}}},\n'


def members(line: str, following: str, structs: set[str]) -> list[str]:
    """Those that one declaration in a struct names."""
    if callback := re.search(r"\(\*(\w+)\)", line):
        return [table(callback[1])]
    if pointer := POINTER.fullmatch(line):
        count = re.fullmatch(r"(?:int|size_t) (\w+_count|size)", following)
        return [table(pointer[3], to=pointer[2], count=count[1] if count else None)]
    kind, names = line.split(" ", 1)
    return [
        table(name.split("[")[0], struct=kind if kind in structs and "[" not in name else None)
        for name in names.split(", ")
    ]


def struct_row(body: str, name: str, structs: set[str]) -> str:
    lines = [line.strip() for line in body.split(";")]
    each = [member for pair in zip(lines, lines[1:]) for member in members(*pair, structs)]
    return f'    {name} = {{{", ".join(each)}}},\n'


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
    opaque = re.findall(r"typedef struct \w+ (\w+);", code)
    callbacks = re.findall(r"typedef [\w *]+?\b(\w+)\(", code)
    not_data = {"void", "char", *opaque, *callbacks}
    structs = {name: body for body, name in STRUCT.findall(code)}
    parts: dict[str, str] = {
        "SOVERSION": options.soversion,
        "DECLARATIONS": code,
        "FUNCTIONS": "".join(function_row(f, not_data) for f in FUNCTION.finditer(code)),
        "STRUCTS": "".join(struct_row(body, name, set(structs)) for name, body in structs.items()),
        "MACROS": "".join(macro_line(*found) for found in MACRO.findall("".join(texts))),
    }
    template = options.template.read_text(encoding="utf-8")
    text = re.sub(r"@(\w+)@", lambda found: str(parts[found[1]]).strip("\n"), template)
    options.output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
