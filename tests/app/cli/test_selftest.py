"""ergosphere selftest, as someone runs it for a bug report."""

import json
import shutil
from typing import Any

from program import PROGRAM, ProgramTest


class Selftest(ProgramTest):
    def run_selftest(self, status: int, **variables: str) -> tuple[str, Any]:
        words = "selftest", "--no-timing", "--json", "report.json"
        result = self.call(*words, program=PROGRAM, **variables)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr, json.loads((self.folder / "report.json").read_bytes())

    def test_a_sound_driver_passes_and_is_described(self) -> None:
        printed, report = self.run_selftest(0)
        self.assertEqual((report["passed"], report["first_differing_pass"]), (True, None))
        outcomes = {check["name"]: check["outcome"] for check in report["checks"]}
        self.assertEqual(set(outcomes.values()), {"passed"})
        wanted = "arithmetic ordering scripts hits replay-arena replay-danmaku replay-horizon"
        self.assertLess({*wanted.split(), "picture-bullets"}, set(outcomes))
        self.assertEqual({timing["outcome"] for timing in report["timings"]}, {"skipped"})
        self.assertIn(report["driver"]["renderer"], printed)
        self.assertGreaterEqual(report["driver"]["limits"]["GL_MAX_TEXTURE_SIZE"], 16384)
        self.assertEqual(self.output("--version").split()[1], report["version"])
        self.assertRegex(printed, r"picture-bloom +passed +off by \d+\.\d+ on average")

    def test_a_broken_shader_fails_it_and_its_pass_is_named(self) -> None:
        shutil.copytree(PROGRAM.parent / "shaders/engine_files", self.folder / "broken")
        shader = self.folder / "broken/scripts/hatch.comp"
        skip = "void main() { if (gl_GlobalInvocationID.x == 7u) return;"
        shader.write_text(shader.read_text().replace("void main() {", skip))
        printed, report = self.run_selftest(1, ERGO_SHADERS="broken")
        self.assertEqual((report["passed"], report["first_differing_pass"]), (False, "tick/hatch"))
        self.assertIn("FAILED. The first pass that differs is tick/hatch.", printed)
        outcomes = {check["name"]: check["outcome"] for check in report["checks"]}
        names = "ordering", "scripts", "replay-danmaku"
        self.assertEqual([outcomes[name] for name in names], ["passed", "failed", "failed"])

    def test_with_no_driver_there_is_still_a_report(self) -> None:
        printed, report = self.run_selftest(1, __EGL_VENDOR_LIBRARY_FILENAMES="none.json")
        self.assertFalse(report["passed"])
        self.assertIn(report["error"], printed)

    def test_a_report_that_cannot_be_written_is_refused_first(self) -> None:
        self.assert_refused(self.call("selftest", "--json", "no/a.json"), 1, "cannot write")
