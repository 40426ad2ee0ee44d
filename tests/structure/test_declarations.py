"""The build turns declarations into accessors, and stops at a name that nothing declares."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RECORDS = """\
#define PAIRS (1u + 1u)
RECORD(inner) {
    float share;
    ivec2 place;
};
RECORD(outer) {
    uint first; // and a gap
    inner items[PAIRS];
    inner last;
};
BUFFER(things, outer, 1, slot, STATE)
"""


class Declarations(unittest.TestCase):
    def build(self, shader: str, records: str = RECORDS) -> tuple[str, str]:
        """Returns the whole shader and the build's complaint."""
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "records.h").write_text(records, encoding="utf-8")
            (folder / "pass.comp").write_text(shader, encoding="utf-8")
            command = [sys.executable, "-B", str(ROOT / "cmake/generate/embed.py"), "--strict"]
            command += ["--table=t", f"--output={name}/t.c", f"--shaders={name}/out"]
            command += [f"--root={name}", f"--root={ROOT}/shaders", "pass.comp"]
            result = subprocess.run(command, capture_output=True, text=True, check=False)
            self.assertEqual(result.returncode != 0, result.stderr != "")
            whole = folder / "out/pass.comp"
            return whole.read_text(encoding="utf-8") if whole.exists() else "", result.stderr

    def test_a_misspelt_buffer_or_texture_is_named_with_its_line(self) -> None:
        self.assertRegex(self.build("\nREADS(motoin);\n")[1], r"pass.comp:2: .*motoin; motion\?")
        self.assertRegex(self.build("uniform sampler2D sceen;\n")[1], r"pass.comp:1: .*sceen")

    def test_an_accessor_inside_itself_is_refused(self) -> None:
        self.assertIn("NVIDIA", self.build("fetch(a, f(\n1u, fetch(b, 0u)))\n")[1])
        self.assertEqual(self.build("f(fetch(a, load(b, 0u)), fetch(b, 0u))\n")[1], "")

    def test_members_are_fetched_from_their_std430_offsets(self) -> None:
        records = RECORDS.replace("uint first;", "uvec4 first;")
        whole, _ = self.build("READS(things);\nREADS(things);\n", records)
        self.assertEqual(whole.count("uniform usamplerBuffer reads_things"), 1)
        self.assertIn("int first = int(index) * 4;", whole)
        self.assertIn("inner(uintBitsToFloat(row3.x), ivec2(row3.zw))", whole)

    def test_a_record_that_is_not_whole_rows_is_refused(self) -> None:
        self.assertIn("outer has 56 bytes", self.build("READS(things);\n")[1])

    def test_one_name_cannot_be_declared_twice_or_written_as_two_types(self) -> None:
        self.assertIn("twice", self.build("", "BUFFER(motion, uint, 1, slot, WORK)\n")[1])
        self.assertIn("two types", self.build("WRITES(motion);\nWRITES(uint, motion);\n")[1])
