"""Reads the records and the resources that shaders/shared declares (see shared/resources.h)."""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path

VECTOR = re.compile(r"([iu]?)vec([24])")
SCALARS = {"uint": "u", "int": "i", "float": ""}
RECORD = re.compile(r"^RECORD\((\w+)\)\s*\{(.*?)\};", re.DOTALL | re.MULTILINE)
MEMBER = re.compile(r"(\w+)(?:\[(.+)\])?")
DEFINE = re.compile(r"^#define (\w+) (.+)$", re.MULTILINE)
RESOURCE = re.compile(r"^(BUFFER|FIELDS|TEXTURE|SOCKET)\((.*?)\);?$", re.DOTALL | re.MULTILINE)
ROW_BYTES = 16


class Mistake(Exception):
    """What the build stops for."""


@dataclass(frozen=True)
class Member:
    name: str
    type: "Type"
    offset: int
    length: int  # 0 unless it is an array


@dataclass(frozen=True)
class Type:
    """Sizes and alignments are those of std430, which the prelude gives C too."""

    name: str
    size: int
    alignment: int
    kind: str = ""  # of a scalar or a vector: "u", "i", or "" for floats
    members: tuple[Member, ...] = ()
    header: str = ""

    @property
    def texel_bytes(self) -> int:
        if self.size > ROW_BYTES and self.size % ROW_BYTES:
            raise Mistake(f"{self.name} has {self.size} bytes: pad it to a multiple of 16")
        return min(self.size, ROW_BYTES)


@dataclass(frozen=True)
class Resource:
    kind: str  # BUFFER, TEXTURE or SOCKET
    name: str
    type: str  # of an element, or a texture's format
    header: str
    count: str = ""
    per: str = ""
    roles: tuple[str, ...] = ()


def without_comments(text: str) -> str:
    return re.sub(r" *//.*", "", text).replace("\\\n", " ")


def aligned(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


@dataclass
class Declarations:
    resources: dict[str, Resource] = field(default_factory=dict)
    bodies: dict[str, tuple[str, str]] = field(default_factory=dict)
    defines: dict[str, str] = field(default_factory=dict)

    def read(self, roots: list[Path]) -> "Declarations":
        headers = {
            path.relative_to(root).as_posix(): without_comments(path.read_text(encoding="utf-8"))
            for root in roots
            for path in sorted(root.rglob("*.h"))
        }
        for header, text in headers.items():
            self.defines.update(DEFINE.findall(text))
            self.bodies.update({name: (body, header) for name, body in RECORD.findall(text)})
        for header, text in headers.items():
            for kind, arguments in RESOURCE.findall(text):
                self.declare(kind, [word.strip() for word in arguments.split(",")], header)
        return self

    def declare(self, kind: str, words: list[str], header: str) -> None:
        if kind == "FIELDS":
            for member in self.type(words[0]).members:
                if member.type.size != ROW_BYTES:
                    raise Mistake(f"{header}: the field {member.name} must have 16 bytes")
                row = [member.name, member.type.name, "1", words[1], "STATE | OPTIONAL"]
                self.declare("BUFFER", row, header)
            return
        if len(words) != (5 if kind == "BUFFER" else 2):
            raise Mistake(f"{header}: {kind}({words[0]}, ...) has the wrong number of arguments")
        if words[0] in self.resources:
            raise Mistake(f"{header}: {words[0]} is declared twice")
        name, type_name, count, per, roles = [*words, "", "", ""][:5]
        self.resources[name] = Resource(
            kind, name, type_name, header, count, per, tuple(re.findall(r"\w+", roles))
        )

    def number(self, expression: str) -> int:
        def value(node: ast.expr) -> int:
            if isinstance(node, ast.Constant) and isinstance(node.value, int):
                return node.value
            if isinstance(node, ast.Name) and node.id in self.defines:
                return self.number(self.defines[node.id])
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
                return value(node.left) + value(node.right)
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
                return value(node.left) * value(node.right)
            raise Mistake(f"an array's length may only add and multiply #defines: {expression}")

        return value(ast.parse(re.sub(r"(?<=\d)u\b", "", expression).strip(), mode="eval").body)

    def type(self, name: str) -> Type:
        if name in SCALARS:
            return Type(name, 4, 4, SCALARS[name])
        if vector := VECTOR.fullmatch(name):
            return Type(name, 4 * int(vector[2]), 4 * int(vector[2]), vector[1])
        if name not in self.bodies:
            raise Mistake(f"{name} is no RECORD, and no 32-bit scalar or vector of 2 or 4")
        body, header = self.bodies[name]
        members: list[Member] = []
        end = 0
        for statement in filter(str.strip, body.split(";")):
            type_name, names = statement.split(None, 1)
            inner = self.type(type_name)
            for word in names.split(","):
                match = MEMBER.fullmatch(word.strip())
                if not match:
                    raise Mistake(f"{header}: cannot read {word.strip()} in {name}")
                length = self.number(match[2]) if match[2] else 0
                members.append(Member(match[1], inner, aligned(end, inner.alignment), length))
                end = members[-1].offset + inner.size * max(length, 1)
        alignment = max(member.type.alignment for member in members)
        return Type(name, aligned(end, alignment), alignment, "", tuple(members), header)
