"""Writes the GLSL that a shader's READS, WRITES and the like stand for (shaders/gpu/access.glsl).

Each stands for one line, so that a driver's messages keep their line numbers.
"""

import difflib
import re
from collections.abc import Callable
from typing import Optional

from declarations import ROW_BYTES, Declarations, Member, Mistake, Resource, Type

ACCESS = re.compile(
    r"(READS|WRITES|UPDATES|CONSTANTS|PARAMETERS|RECASTS|WRITES_FIELDS)\((?:(\w+), )?(\w+)\);"
)
TEXTURE = re.compile(r"uniform (\w*(?:sampler|image)\w+) (\w+);")
QUALIFIER = re.compile(r"layout\(binding = \d+\) ")


def plain_members(record: Type) -> list[Member]:
    return [member for member in record.members if not member.length]


def has_arrays(record: Type) -> bool:
    return len(plain_members(record)) < len(record.members)


def fetched_name(record: Type) -> str:
    return record.name + "_head" if has_arrays(record) else record.name


def decoded(value: Type, offset: int = 0) -> str:
    """An expression over the variables row0, row1 and so on."""
    if value.members:
        parts = [decoded(m.type, offset + m.offset) for m in plain_members(value)]
        return f"{fetched_name(value)}({', '.join(parts)})"
    word = offset % ROW_BYTES // 4
    bits = f"row{offset // ROW_BYTES}.{'xyzw'[word : word + value.size // 4]}"
    return {"u": bits, "i": f"{value.name}({bits})", "": f"uintBitsToFloat({bits})"}[value.kind]


def encoded(value: Type, expression: str) -> list[str]:
    if value.members:
        return [part for m in value.members for part in encoded(m.type, f"{expression}.{m.name}")]
    return [expression if value.kind else f"floatBitsToUint({expression})"]


def fetching(value: Type, name: str, first: str) -> str:
    """A function's body. Compilers drop the fetches of the rows that its caller ignores."""
    result = decoded(value)
    rows = sorted(set(map(int, re.findall(r"\brow(\d+)\.", result))))
    fetches = [f"uvec4 row{n} = texelFetch(reads_{name}, first + {n});" for n in rows]
    return f"{{ int first = {first}; {' '.join(fetches)} return {result}; }}"


class Accessors:
    """What one shader has declared so far."""

    def __init__(self, known: Declarations, strict: bool, include: Callable[[str], str]) -> None:
        self.known, self.strict, self.include = known, strict, include
        self.uses: dict[str, set[str]] = {}
        self.written: dict[str, str] = {}
        self.needs = ""

    def once(self, key: str, text: str) -> str:
        if key not in self.written:
            self.written[key] = text
            return text + " "
        if self.written[key] != text:
            raise Mistake(f"{key} is declared with two types")
        return ""

    def type(self, name: str) -> Type:
        found = self.known.type(name)
        self.needs += self.include(found.header) if found.header else ""
        return found

    def resource(self, name: str, use: str) -> Resource:
        self.uses.setdefault(name, set()).add(use)
        if name in self.known.resources:
            return self.known.resources[name]
        if self.strict:
            near = difflib.get_close_matches(name, self.known.resources, 1)
            raise Mistake(f"no resource is called {name}" + "".join(f"; {n}?" for n in near))
        return Resource("BUFFER", name, "uvec4", "")

    def head(self, element: Type) -> str:
        members = " ".join(f"{m.type.name} {m.name};" for m in plain_members(element))
        name = fetched_name(element)
        return self.once(name, f"struct {name} {{ {members} }};") if has_arrays(element) else ""

    def reads(self, buffer: Resource, element: Type) -> str:
        name, rows = buffer.name, element.size // element.texel_bytes
        first = f"int(index) * {rows}"
        if "OPTIONAL" in buffer.roles:
            first = f"textureSize(reads_{name}) > {rows} ? {first} : 0"
        text = f"uniform usamplerBuffer reads_{name}; "
        text += f"{fetched_name(element)} fetch_{name}(uint index) {fetching(element, name, first)}"
        for array in element.members:
            if array.length and array.type.size % ROW_BYTES == 0 == array.offset % ROW_BYTES:
                start = f"{array.offset // ROW_BYTES} + int(item) * {array.type.size // ROW_BYTES}"
                text += f" {array.type.name} fetch_{name}_{array.name}(uint index, uint item) "
                text += fetching(array.type, name, f"({first}) + {start}")
        return self.head(element) + self.once(f"READS({name})", text)

    def writes(self, buffer: Resource, element: Type) -> str:
        name = buffer.name
        single = buffer.count == "ONE" and element.name == buffer.type
        member = f"{element.name} {name}{'' if single else '[]'};"
        return self.once(f"WRITES({name})", f"layout(std430) buffer writes_{name} {{ {member} }};")

    def updates(self, buffer: Resource, element: Type) -> str:
        name = buffer.name
        at = f"{name}[is_allocated({name}) ? index : 0u]"
        at = at if "OPTIONAL" in buffer.roles else f"{name}[index]"
        at = name if buffer.count == "ONE" and element.name == buffer.type else at
        if has_arrays(element):
            members = ", ".join(f"{at}.{member.name}" for member in plain_members(element))
            at = f"{fetched_name(element)}({members})"
        load = f"{fetched_name(element)} load_{name}(uint index) {{ return LOADED({name}, {at}); }}"
        return (
            self.reads(buffer, element)
            + self.writes(buffer, element)
            + self.once(f"UPDATES({name})", load)
        )

    def constants(self, name: str, record: Type) -> str:
        """They are copied member by member: Mesa would move a whole copy back to each use."""
        block = f"layout(std140) uniform constants_{name} {{ {record.name} stored_{name}; }};"
        members = ", ".join(f"stored_{name}.{member.name}" for member in plain_members(record))
        copy = f"{fetched_name(record)} {name} = {fetched_name(record)}({members});"
        return self.once(f"CONSTANTS({name})", f"{block} {self.head(record)}{copy}")

    def fields(self, record: Type) -> str:
        """A field that the shader has not declared before is written as a row, in one store."""
        buffers = stores = ""
        for member in record.members:
            name, value = member.name, f"fields.{member.name}"
            if f"WRITES({name})" not in self.written:
                buffers += self.declaration("WRITES", "uvec4", name)
                value = f"uvec4({', '.join(encoded(member.type, value))})"
            stores += f"if (is_allocated({name})) {name}[slot] = {value}; "
        empty = re.sub(r"\brow\d+\.", "uvec4(0u).", decoded(record))
        text = f"void store_fields(uint slot, {record.name} fields) {{ {stores}}} "
        text += f"{record.name} no_fields() {{ return {empty}; }}"
        return buffers + self.once("store_fields", text)

    def recasts(self, source: Type, target: Type) -> str:
        if source.size != ROW_BYTES or target.size != ROW_BYTES:
            raise Mistake("RECASTS takes two types of 16 bytes")
        signature = f"{target.name} as_{target.name}({source.name} value)"
        row = f"uvec4 row0 = uvec4({', '.join(encoded(source, 'value'))});"
        return self.once(signature, f"{signature} {{ {row} return {decoded(target)}; }}")

    def parameters(self, record: Type) -> str:
        if record.size > ROW_BYTES:
            raise Mistake(f"{record.name} has more than the 16 bytes of a pass's parameters")
        body = f"{{ uvec4 row0 = given_row; return {decoded(record)}; }}"
        copy = f"uvec4 given_row = uvec4({', '.join(f'parameters.{part}' for part in 'xyzw')});"
        text = f"uniform uvec4 parameters; {copy} {record.name} given() {body}"
        return self.once("PARAMETERS", text)

    def declaration(self, verb: str, view: Optional[str], name: str) -> str:
        if verb == "PARAMETERS":
            return self.parameters(self.type(name))
        if verb == "WRITES_FIELDS":
            return self.fields(self.type(name))
        if verb == "RECASTS":
            return self.recasts(self.type(view or "uvec4"), self.type(name))
        buffer = self.resource(name, "writes" if verb in ("WRITES", "UPDATES") else "reads")
        element = self.type(view or buffer.type)
        if verb == "CONSTANTS":
            return self.constants(name, element)
        if verb != "WRITES" and view and buffer.header:
            if element.texel_bytes != self.known.type(buffer.type).texel_bytes:
                raise Mistake(f"{name} cannot be fetched as {view}: their texels differ in size")
        if verb == "UPDATES":
            self.uses[name].add("reads")
        return {"READS": self.reads, "WRITES": self.writes, "UPDATES": self.updates}[verb](
            buffer, element
        )

    def expand(self, line: str) -> tuple[str, str]:
        """Returns the headers that the line needs, and then the line."""
        if texture := TEXTURE.search(line):
            if "writeonly" not in line:
                self.resource(texture[2], "reads")
            if "image" in texture[1] and "readonly" not in line:
                self.resource(texture[2], "writes")
        if not (access := ACCESS.fullmatch(QUALIFIER.sub("", line))):
            return "", line
        outer, self.needs = self.needs, ""
        text = "".join(QUALIFIER.findall(line)) + self.declaration(*access.groups())
        needs, self.needs = self.needs, outer
        return needs, text.strip()
