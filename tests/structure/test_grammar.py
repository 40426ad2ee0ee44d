"""The editors' grammar for .spell knows the words of the language's tables, and colours a sample.

Its expressions keep to what Oniguruma and Python read alike.
"""

import json
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXTENSION = ROOT / "editors" / "spell"
LANGUAGE = "src/engine/language/"
RULES = json.loads((EXTENSION / "spell.tmLanguage.json").read_bytes())["patterns"]


def found(path: str, expression: str) -> set[str]:
    matches = re.findall(expression, (ROOT / path).read_text(encoding="utf-8"))
    assert matches, f"{path} has no {expression}"
    return set(matches)


def table(path: str, name: str) -> set[str]:
    (body,) = found(path, rf"(?s)\b{name}\[\w*\] = (.*?);\n")
    return set(re.findall(r'"([a-z_]+)"', body))


def tables() -> dict[str, set[str]]:
    """The words of each scope, according to the compiler."""
    built_ins = LANGUAGE + "spell/lowering/built_ins.c"
    effects = LANGUAGE + "effects/"
    curves = found(built_ins, r'CURVES\("(\w+)"')
    styles = "src/engine/include/ergo/style.h"
    return {
        "keyword.control.spell": found(LANGUAGE + "spell/syntax/parser.c", r'"([a-z]+)",(?= +"|\n)')
        | found(LANGUAGE + "spell/syntax/statements.c", r'at_word\(p, "(to|over|by|until)"')
        | table(effects + "timeline.c", "command_words"),
        "support.type.property-name.spell": {"color", "strength"}
        | found(LANGUAGE + "spell/lowering/options.c", r'\[OPTION_\w+\] = \{"(\w+)"')
        | found(LANGUAGE + "spell/lowering/shapes.c", r"(\w+) = \d[,)]")
        | found(effects + "options.c", r'\n    [A-Z]+\("(\w+)"'),
        "support.function.spell": found(built_ins, r'\{"(\w+)",\s+\.rest =\s+"\(')
        | found(built_ins, r'NARY\("(\w+)"')
        | found(LANGUAGE + "spell/lowering/shapes.c", r'\{"(\w+)",')
        | table(effects + "shapes.c", "names")
        | found(effects + "lights.c", r'is_call_of\(s, "(\w+)"'),
        "support.constant.curve.spell": {"linear"}
        | {form + curve for form in ("in_", "out_", "in_out_") for curve in curves},
        "variable.language.spell": found(built_ins, r'\{"(\w+)",\s+\.rest =\s+"=')
        | found(built_ins, r'SENSED\("(\w+)"'),
        "support.constant.look.spell": found(styles, r'X\(\w+, "(\w+)"')
        | table(effects + "looks.c", "look_names")
        | table(effects + "lights.c", "words"),
    }


def scopes(line: str) -> list[tuple[str, str]]:
    """As an editor does it: the earliest match wins, and of those the first rule's."""
    pieces: list[tuple[str, str]] = []
    at = 0
    while True:
        tries = [
            (re.compile(rule.get("match") or f"{rule['begin']}.*?{rule['end']}").search(line, at), rule)
            for rule in RULES
        ]
        hits = [(match, rule) for match, rule in tries if match]
        if not hits:
            return pieces
        match, rule = min(hits, key=lambda hit: hit[0].start())
        for group, part in rule.get("captures", {"0": rule}).items():
            pieces.append((match[int(group)], ".".join(part["name"].split(".")[:2])))
        at = match.end()


class GrammarTest(unittest.TestCase):
    def test_its_lists_are_the_compilers(self) -> None:
        expressions = {rule.get("name"): rule.get("match", "") for rule in RULES}
        for scope, words in tables().items():
            with self.subTest(scope):
                listed = re.findall(r"\\b\(([\w|]+)\)", expressions[scope])[0]
                self.assertEqual(set(listed.split("|")), words)

    def test_the_workbench_colours_the_same_keywords(self) -> None:
        (text,) = found("src/app/workbench/listing.c", r"(?s)keywords\[\] =(.*?);")
        declaring = {"import", "param", "style"}
        self.assertEqual(set(re.findall(r"\w+", text)), tables()["keyword.control.spell"] | declaring)

    def test_a_sample(self) -> None:
        self.assertEqual(
            scopes('import "a//b" /* if */ bullet 弾 { for i in 0..1.5e3 // fire'),
            [
                ("import", "keyword.other"),
                ('"a//b"', "string.quoted"),
                ("/* if */", "comment.block"),
                ("bullet", "storage.type"),
                ("弾", "entity.name"),
                ("for", "keyword.control"),
                ("in", "keyword.control"),
                ("0", "constant.numeric"),
                ("..", "keyword.operator"),
                ("1.5e3", "constant.numeric"),
                ("// fire", "comment.line"),
            ],
        )
        self.assertEqual(
            scopes("fire ring, ring: sin(aim), angle: waiting2, from: ring(mine(.5))"),
            [
                ("fire", "keyword.control"),
                ("ring", "support.constant"),
                ("ring", "support.type"),
                ("sin", "support.function"),
                ("aim", "variable.language"),
                ("angle", "support.type"),
                ("from", "support.type"),
                ("ring", "support.function"),
                ("mine", "entity.name"),
                (".5", "constant.numeric"),
            ],
        )

    def test_a_hosts_declarations(self) -> None:
        for word, name, rest in (("enemy", "moth", "(side) {"), ("stage", '"The Sun"', " { }")):
            self.assertEqual(
                scopes(f"{word} {name}{rest}"), [(word, "storage.type"), (name, "entity.name")]
            )

    def test_the_extension_names_files_that_are_there(self) -> None:
        parts = json.loads((EXTENSION / "package.json").read_bytes())["contributes"]
        (language,), (grammar,) = parts["languages"], parts["grammars"]
        self.assertIn("comments", json.loads((EXTENSION / language["configuration"]).read_bytes()))
        scope = json.loads((EXTENSION / grammar["path"]).read_bytes())["scopeName"]
        self.assertEqual((grammar["language"], grammar["scopeName"]), (language["id"], scope))
