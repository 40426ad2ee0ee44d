"""The real window, driven by key and mouse events."""

import json

from display import DisplayTest
from program import PROGRAM, TIMEOUT_SECONDS, shot


class Window(DisplayTest):
    def test_a_window_plays_the_same_as_headless(self) -> None:
        words = ["--ticks", "12", "--size", "160x90", "--json", "-", "--screenshot", "a.png"]
        result = self.call(*words, DISPLAY=self.display)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        headless = self.report("--ticks", "12")
        self.assertEqual(json.loads(result.stdout)["state_hash"], headless["state_hash"])
        self.assertEqual(self.png_size("a.png"), (160, 90))

    def test_an_old_gl_names_the_driver_and_the_need(self) -> None:
        result = self.call(DISPLAY=self.display, MESA_GL_VERSION_OVERRIDE="3.3")
        self.assert_refused(result, 1, r"OpenGL 4\.5 is needed, but .+ offers 3\.3")

    def test_taps_fly_the_ship_and_move_through_a_folder(self) -> None:
        for name, commands in {"a": shot(), "b": "<wiat/>", "c": shot()}.items():
            self.pattern(f"pack/{name}.xml", commands)
        self.open("a.xml$", "view", "pack")
        self.xdotool("key", "--delay", "0", "q", "Left", "w", "n")
        self.titled("b.xml$")
        self.xdotool("key", "n")
        self.titled("c.xml$")
        self.xdotool("key", "Escape")
        x, y = self.finish()["ship"]
        self.assertTrue(x < 240 and y < 560, (x, y))

    def test_losing_focus_pauses_and_the_frame_follows_the_window(self) -> None:
        window = self.open("a.xml$", "view", self.pattern("a.xml", shot()))
        self.xdotool("windowsize", "--sync", window, "100", "300")
        self.xdotool("windowfocus", self.xdotool("search", "--maxdepth", "0", "--name", ""))
        self.titled(r"\(paused\)$")
        self.xdotool("windowfocus", "--sync", window)
        report = self.finish()
        self.assertEqual((report["width"], report["height"]), (100, 300))

    def test_f11_fills_the_screen(self) -> None:
        window = self.open("a.xml$", "view", self.pattern("a.xml", shot()))
        self.xdotool("key", "F11")
        self.wait_until(lambda: "480x360" in self.xdotool("getwindowgeometry", window), "full screen")
        self.xdotool("key", "F11")
        self.wait_until(lambda: "240x180" in self.xdotool("getwindowgeometry", window), "window")

    def test_stress_keys_and_clicks(self) -> None:
        window = self.open("400 particles$", "stress", "--bullets", "500", "--particles", "400")
        self.xdotool("mousemove", "--window", window, "60", "90", "click", "1")
        self.xdotool("key", "2")
        self.titled("1000 bullets, 400 particles$")
        self.xdotool("key", "3")
        self.titled("200 particles$")
        self.xdotool("key", "n")
        self.titled("plume, .* particles$")
        self.xdotool("key", "b", "c", "h", "i", "Escape")
        report = self.finish()
        self.assertAlmostEqual(report["bullets"], 1000, delta=100)
        self.assertAlmostEqual(report["particles"], 200, delta=10)
        self.assertEqual([report[k] for k in ("bloom", "culling", "hitboxes")], [False, False, True])
        self.assertGreater(report["zoom"], 1)
        # The field is 8 times the window's width, and centred in its height.
        self.assertEqual([round(n) for n in report["holes"][-1]], [480, 540])

    def test_the_example_runs_until_escape(self) -> None:
        # It calls glfwTerminate, and unloading Mesa shows as a leak that no suppression matches.
        example = str(PROGRAM.with_name("ergo-example"))
        self.start("LSAN_OPTIONS=detect_leaks=0", example, program="env")
        self.xdotool("windowfocus", "--sync", self.titled("^Graze$"))
        self.xdotool("keydown", "Escape")
        self.addCleanup(self.xdotool, "keyup", "Escape")
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)
