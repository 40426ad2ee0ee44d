"""The bench's outputs spare its inputs, patterns and each other. None of this needs GL."""

from program import ProgramTest, shot


class Outputs(ProgramTest):
    def test_an_output_that_would_cost_a_file_is_refused(self) -> None:
        self.pattern("a.xml", shot())
        (self.folder / "old.json").write_text('{"trials": []}')
        (self.folder / "r.ergo").write_text("ERGOPLAY")
        (self.folder / "dense-1k-ours.png").symlink_to("a.xml")
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        for words, message in [
            ("--load old.json --json ./old.json", "--json will not replace the input old.json"),
            ("--compare old.json --trace old.json", "--trace will not replace the input old.json"),
            ("--pattern a.xml --json a.xml", "--json will not replace the input a.xml"),
            ("--replay r.ergo --json r.ergo", "--json will not replace the input r.ergo"),
            ("--trace r.ergo", "will not replace a replay with a report"),
            ("--json new --trace ./new", "--trace and --json name the same file"),
            ("--filter dense/1k --screenshots .", "will not replace a pattern with a picture"),
            ("--filter dense/1M --screenshots . --json dense-1M-ours.png", "the same file"),
        ]:
            self.assert_refused(self.call(*words.split()), 1, message)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)
