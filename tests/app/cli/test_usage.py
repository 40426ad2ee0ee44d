"""Help, wrong usage, bad files and missing capabilities."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from program import PROGRAM, SMALL, ProgramTest, shot

COMMANDS = ["play", "new", "pack", "replay", "view", "stress", "check", "trace", "convert", "selftest"]
MANUAL = Path(__file__).parents[3] / "docs" / "commands.md"


class Usage(ProgramTest):
    def test_every_command_has_help(self) -> None:
        overview = self.output("--help")
        for command in COMMANDS:
            self.assertIn(f"\n  {command} ", overview)
            self.assertIn(f"Usage: ergosphere {command}", self.output(command, "--help"))

    def test_help_is_in_two_straight_columns(self) -> None:
        for command in ["", *COMMANDS]:
            text = self.output(*command.split(), "--help")
            heads = re.findall(r"^  \S+(?: [A-Z]\S*)? +", text, re.MULTILINE)
            self.assertEqual(len(set(map(len, heads))), 1, heads)

    def test_the_manual_and_the_help_list_the_same_options(self) -> None:
        helps = self.output("--help") + "".join(self.output(c, "--help") for c in COMMANDS)
        option = re.compile(r"--[a-z][a-z-]+")
        manual = MANUAL.read_text(encoding="utf-8")
        self.assertEqual(set(option.findall(helps)), set(option.findall(manual)))

    def test_version(self) -> None:
        self.assertRegex(self.output("--version"), r"^ergosphere \d+\.\d+\.\d+\n$")

    def test_wrong_usage_gives_status_2_and_names_the_culprit(self) -> None:
        for line, message in {
            "fly": 'unknown command "fly"',
            "arena": 'put "play" before "arena"',
            "a.xml": 'put "view" before',
            "a.ergo": 'put "replay" before',
            "--fast": 'unknown option "--fast"',
            "view a --head": 'unknown option "--head"',
            "view a --tick=5": 'unknown option "--tick=5"',
            "view a --tick": 'unknown option "--tick"',
            "view a --s 5": 'unknown option "--s"',
            "view a -ticks 5": 'unknown option "-ticks"',
            "view a --json=": "--json needs a value",
            "view a -- --ticks": 'unexpected "--ticks"',
            "view a -": 'unexpected "-"',
            "check": "missing FILE",
            "view a b": 'unexpected "b"',
            "view a --rank": "--rank needs a value",
            "view a --json --headless": "--json needs a value",
            "view a --headless=no": "--headless takes no value",
            "trace a --at 1,,2": "--at takes",
            "trace a --at 0": "--at takes",
            "trace a --at 5 --ticks 4": "tick 5",
            "stress --show none": '"none"',
            "stress --find-limit --bullets 0 --particles 0": "--find-limit",
            "stress --find-limit --ticks 5": "--find-limit",
        }.items():
            with self.subTest(line):
                self.assert_refused(self.call(*line.split()), 2, message)

    def test_options_may_follow_operands_in_any_environment(self) -> None:
        result = self.call("view", "a", "--ticks", "-1", POSIXLY_CORRECT="1")
        self.assert_refused(result, 2, '--ticks takes .* not "-1"')

    def test_numbers_are_read_strictly(self) -> None:
        for option, values in {
            "--bullets": ["-1", "1e3", "10k", " 5", "1,000", "0x10", "9" * 30],
            "--ticks": ["0", "1.5"],
            "--bullet-size": ["nan", "inf", "0", "1,5", "0x2", "1e999", "."],
            "--size": ["640", "640x", "x480", "0x480", "640x480x3", "99999x1"],
        }.items():
            for value in values:
                with self.subTest(f"{option} {value}"):
                    self.assert_refused(self.call("stress", option, value), 2, f"{option} takes")


class Files(ProgramTest):
    READERS = [["check"], ["trace"], ["view"], ["stress", "--pattern"]]

    def test_a_missing_file_is_named(self) -> None:
        for reader in self.READERS:
            self.assert_refused(self.call(*reader, "нет.xml"), 1, "^нет.xml: .*No such file")

    def test_a_pipe_is_not_played_as_an_empty_field(self) -> None:
        os.mkfifo(self.folder / "pipe")
        for reader in [*self.READERS[1:], ["view", *SMALL], ["play", "danmaku", "--patterns"]]:
            self.assert_refused(self.call(*reader, "pipe"), 1, "^pipe: a pipe or a device")

    def test_a_malformed_file_is_named_with_its_line(self) -> None:
        name = self.pattern("悪い 弾.xml", "<wait>1 +</wait>")
        for reader in self.READERS:
            self.assert_refused(self.call(*reader, name), 1, f"^{name}:3: ")

    def test_check_is_silent_on_good_files_and_goes_on_after_bad_ones(self) -> None:
        good, bad = self.pattern("-good.xml", shot()), self.pattern("bad.xml", "<wiat/>")
        self.assertEqual(self.output("check", "--", good), "")
        result = self.call("check", "--", bad, good, "absent.xml")
        self.assertEqual(result.returncode, 1)
        self.assertEqual([n.split(":")[0] for n in result.stderr.splitlines()], [bad, "absent.xml"])

    def test_check_warns_of_slips_and_still_succeeds(self) -> None:
        self.pattern("pack/a.Xml", '<action label="a"/>\n<action label="a"/>')
        self.assert_refused(self.call("check", "pack"), 0, '^pack/a.Xml:4: warning: .*"a".*line 3')

    def test_every_shipped_pattern_compiles(self) -> None:
        result = self.call("check", *map(str, (PROGRAM.parent / "assets/patterns").rglob("*.xml")))
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_the_gallery_has_no_warning(self) -> None:
        result = self.call("check", str(PROGRAM.parent / "assets/patterns/gallery"))
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_no_shipped_pattern_runs_more_than_300_steps_on_one_lane(self) -> None:
        for rank in ["0", "1"]:
            folder = str(PROGRAM.parent / "assets/patterns")
            report = self.output("check", "--report", "--rank", rank, folder)
            runs = re.findall(r"^(.*): longest run (\d+)", report, re.MULTILINE)
            self.assertIn("supernova.xml", "".join(path for path, _ in runs))
            self.assertEqual(sum("gallery" in path for path, _ in runs), 24)
            self.assertEqual([run for run in runs if int(run[1]) > 300], [])

    def test_check_reports_the_longest_run_the_peak_and_a_loop_that_is_not_wide(self) -> None:
        fire = '<fire><direction type="sequence">$rand</direction><bullet/></fire>'
        name = self.pattern("a.xml", f"<repeat><times>40</times><action>{fire}</action></repeat>")
        cost, note = self.output("check", "--report", name).splitlines()
        self.assertRegex(cost, r"^a.xml: longest run \d{3} steps .* peak 40 bullets \(tick 1\)")
        self.assertRegex(note, "^a.xml:3: note: .* a sequence carries a changing value")

    def test_check_warns_of_a_loop_that_never_waits(self) -> None:
        name = self.pattern("a.xml", '<actionRef label="top"/>')
        self.assert_refused(self.call("check", name), 0, "^a.xml:2: warning: .*never waits")
        self.pattern(name, "<repeat><times>1e6</times><action><wait>0</wait></action></repeat>")
        self.assert_refused(self.call("check", name), 0, "^a.xml:3: warning: .*uses up its steps")

    def test_check_reads_every_pattern_under_a_folder(self) -> None:
        self.pattern("pack/a.xml", shot())
        self.assertEqual(self.output("check", "pack"), "")
        self.pattern("pack/more/b.xml", "<wiat/>")
        self.pattern("pack/z.xml", shot())
        self.assert_refused(self.call("check", "pack"), 1, "^pack/more/b.xml:3: ")

    def test_lines_are_counted_however_they_end(self) -> None:
        # In UTF-16 the comment's letters hold the bytes of a CR and an LF.
        text = '<bulletml>\n<!-- \u0d0a\u010d -->\n\n<action label="top">\n{}</action></bulletml>\n'
        for fault in ["<wiat/>", "<wait>1 +</wait>", "<wait></fire>"]:
            for end in ["\n", "\r\n", "\r"]:
                for encoding in ["utf-8", "utf-16-le", "utf-16-be"]:
                    written = "\ufeff" + text.format(fault).replace("\n", end)
                    (self.folder / "a.xml").write_bytes(written.encode(encoding))
                    with self.subTest(f"{fault} {end!r} {encoding}"):
                        self.assert_refused(self.call("check", "a.xml"), 1, "^a.xml:5: ")

    def test_a_link_to_no_pattern_is_reported(self) -> None:
        self.pattern("pack/a.xml", shot())
        (self.folder / "pack/notes.txt").symlink_to("absent")
        (self.folder / "pack/.#a.xml").symlink_to("an editor's lock")
        self.assertEqual(self.output("check", "pack"), "")
        (self.folder / "pack/b.xml").symlink_to("absent")
        self.assert_refused(self.call("check", "pack"), 1, "^pack/b.xml: .*No such file")

    def test_a_picture_has_the_format_that_its_name_promises(self) -> None:
        self.output(*SMALL, "--ticks", "1", "--screenshot", "a.JPG")
        data = (self.folder / "a.JPG").read_bytes()
        self.assertEqual((data[:2], data[6:10], data[-2:]), (b"\xff\xd8", b"JFIF", b"\xff\xd9"))
        self.assert_refused(self.call("--screenshot", "a.gif"), 1, r"^a.gif: .*\.png or \.jpg")

    def test_only_a_report_can_be_printed(self) -> None:
        sheet = ["view", self.pattern("a.xml", shot()), "--sheet"]
        for words in [["--screenshot"], sheet, ["play", "arena", "--record"]]:
            self.assert_refused(self.call(*words, "-"), 1, f"^-: {words[-1]} cannot print")
        self.assertFalse((self.folder / "-").exists())

    def test_a_folder_without_patterns_is_refused(self) -> None:
        for command in ["view", "check"]:
            self.assert_refused(self.call(command, "."), 1, "no .xml file")

    def test_an_output_that_cannot_be_made_is_refused_before_the_run(self) -> None:
        for option in ["--json", "--screenshot"]:
            self.assert_refused(self.call(option, "absent/out"), 1, "^absent/out: cannot write")
            self.assert_refused(self.call(option, "."), 1, r"^\.: cannot write")

    def test_a_full_disk_is_reported(self) -> None:
        for option in ["--json", "--screenshot"]:
            result = self.call(*SMALL, "--ticks", "1", option, "/dev/full")
            self.assert_refused(result, 1, "cannot write: No space")
        with open("/dev/full", "wb") as full:
            printing = subprocess.run([PROGRAM, "--help"], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(printing.returncode, 1)
        self.assertIn(b"cannot write to standard output", printing.stderr)

    def test_assets_are_found_in_an_installed_tree(self) -> None:
        moved = self.folder / "bin" / PROGRAM.name
        moved.parent.mkdir()
        shutil.copy(PROGRAM, moved)
        words = [*SMALL, "--ticks", "1"]
        libraries = f"{PROGRAM.parent}:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(":")
        result = self.call(*words, program=moved, LD_LIBRARY_PATH=libraries)
        self.assert_refused(result, 1, "share/ergosphere")
        shutil.copytree(PROGRAM.parent / "assets/patterns", self.folder / "share/ergosphere/patterns")
        result = self.call(*words, program=moved, LD_LIBRARY_PATH=libraries)
        self.assertEqual(result.returncode, 0, result.stderr)


class Capabilities(ProgramTest):
    def test_no_display_suggests_headless(self) -> None:
        for line in ["", "stress", "view " + self.pattern("a.xml", shot())]:
            self.assert_refused(self.call(*line.split()), 1, "no display.*--headless")

    def test_an_old_gl_names_the_driver_and_the_need(self) -> None:
        if "Mesa" not in self.report("--ticks", "1")["driver"]:
            self.skipTest("only Mesa can pose as an older GL")
        for words in [SMALL, ["trace", self.pattern("a.xml", shot())]]:
            result = self.call(*words, MESA_GL_VERSION_OVERRIDE="3.3")
            self.assert_refused(result, 1, r"OpenGL 4\.5 is needed, but .+ offers 3\.3")

    def test_a_shader_that_fails_names_the_driver_and_itself(self) -> None:
        renderer = self.report("--ticks", "1")["renderer"]
        shutil.copytree(PROGRAM.parent / "shaders" / "engine_files", self.folder / "shaders")
        (self.folder / "shaders/render/post/composite.frag").write_text("void main() { absent(); }")
        result = self.call(*SMALL, "--screenshot", "a.png", ERGO_SHADERS="shaders")
        self.assertEqual(result.returncode, 1)
        self.assertIn(renderer, result.stderr)
        self.assertRegex(result.stderr, "cannot compile render/post/composite.frag: .*absent")
        self.assertFalse((self.folder / "a.png").exists())

    def test_a_capacity_that_does_not_fit_is_refused(self) -> None:
        for option in ["--bullets", "--particles"]:
            self.assert_refused(self.call("stress", *SMALL, option, "2000000000"), 1, "not fit")
