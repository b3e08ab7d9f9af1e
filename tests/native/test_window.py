"""The installed program in a real window. Usage: test_window.py BINARY [TEST...]"""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from desktop import Window, eventually, run, square, start_desktop

BINARY = Path(sys.argv.pop(1)).resolve()


def setUpModule():
    manager = start_desktop()
    unittest.addModuleCleanup(manager.wait)
    unittest.addModuleCleanup(manager.kill)


class WithFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.save = self.folder / "save.json"

    def open(self, *flags):
        window = Window(BINARY, "--data-dir", self.folder, *flags, cwd=self.folder)
        self.addCleanup(window.kill)
        return window

    def saved_moves(self):
        return json.loads(self.save.read_text())["round"]["moves"] if self.save.exists() else None


class CommandLine(WithFolder):
    def test_help_and_version(self):
        self.assertIn("--data-dir", run(BINARY, "--help"))
        self.assertRegex(run(BINARY, "--version"), r"^tic-tac-toe \d+\.\d+\.\d+\n$")

    def fail_with(self, **changes):
        environment = {name: value for name, value in {**os.environ, **changes}.items() if value}
        command = [BINARY, "--data-dir", self.folder]
        result = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=30
        )
        self.assertEqual(result.returncode, 1, result.stderr)
        # The graphics driver has its own say, which the program cannot stop.
        lines = result.stderr.splitlines(keepends=True)
        return "".join(line for line in lines if not line.startswith(("libGL", "libEGL", "MESA")))

    def test_no_display_is_one_sentence(self):
        self.assertRegex(self.fail_with(DISPLAY=None), r"\A[^\n]*no display[^\n]*\.\n\Z")

    def test_no_opengl_is_one_sentence(self):
        said = self.fail_with(
            LIBGL_DRIVERS_PATH="/nowhere",
            __GLX_VENDOR_LIBRARY_NAME="none",
            __EGL_VENDOR_LIBRARY_FILENAMES="/nowhere",
        )
        self.assertRegex(said, r"\A[^\n]*OpenGL[^\n]*\.\n\Z")

    def test_rust_log_turns_logging_up(self):
        self.assertIn(f"saving in {self.folder}", self.fail_with(DISPLAY=None, RUST_LOG="info"))


class Playing(WithFolder):
    def test_mouse_plays_to_a_win(self):
        window = self.open()
        self.assertEqual(run("xdotool", "getwindowname", window.id), "Tic-tac-toe\n")
        self.assertIn("Icon (192 x 192)", run("xprop", "-id", window.id, "_NET_WM_ICON"))
        window.click(1)
        eventually(lambda: window.colour_at(square(1)) == "A63820", "a painted X")
        window.click(4, 2, 5, 3)
        window.find("Winner: X")
        self.assertEqual(window.marks(), "XXXOO....")

    def test_keyboard_plays_to_a_win(self):
        window = self.open()
        steps = [
            ("Tab", 1),
            ("Return", 2),
            ("Down", 5),
            ("space", 6),
            ("2", 6),
            ("9", 6),
            ("Up", 3),
        ]
        for key, number in steps:
            run("xdotool", "key", key)
            eventually(
                lambda number=number: window.focused() == [square(number)], f"focus after {key}"
            )
        run("xdotool", "key", "Return")
        window.find("Winner: X")
        self.assertEqual(window.focused(), ["Board"])
        run("xdotool", "key", "ctrl+z")
        window.wait_for_marks("XX..O...O")

    def test_screen_reader_plays_the_computer_and_hears_everything_once(self):
        window = self.open()
        window.activate("Vs computer")
        window.activate("Perfect")
        eventually(
            lambda: window.find("Perfect").getState().contains(window.atspi.STATE_CHECKED),
            "Perfect",
        )

        heard = []

        def listen(event):
            if event.any_data != "New round":
                heard.append(event.any_data)

        window.atspi.Registry.registerEventListener(listen, "object:announcement")
        self.addCleanup(
            window.atspi.Registry.deregisterEventListener, listen, "object:announcement"
        )
        for turn, number in enumerate([1, 2, 4], start=1):
            window.activate(square(number))
            eventually(lambda turn=turn: len(heard) >= 4 * turn, f"turn {turn} in {heard}")

        moves = [text for text in heard if "played" in text]
        statuses = [text for text in heard[:12] if text not in moves]
        self.assertEqual(
            statuses, ["Next player: O", "Next player: X"] * 2 + ["Next player: O", "Winner: O"]
        )
        self.assertEqual(moves[0], "X played row 1, column 1. The computer is thinking")
        self.assertEqual(moves[5:], ["O played row 3, column 1. Next round in 3 seconds"])

    def test_kiosk_fills_the_screen(self):
        window = self.open("--kiosk")
        eventually(
            lambda: "FULLSCREEN" in run("xprop", "-id", window.id, "_NET_WM_STATE"), "full screen"
        )

    def test_ctrl_q_quits_except_in_kiosk_mode(self):
        window = self.open()
        run("xdotool", "key", "ctrl+q")
        self.assertEqual(window.process.wait(20), 0)
        window = self.open("--kiosk")
        for digit, marks in [("5", "....X...."), ("1", "O...X....")]:
            run("xdotool", "key", "ctrl+q", digit)
            window.wait_for_marks(marks)

    def test_idle_window_never_wakes(self):
        window = self.open()
        window.click(5)
        window.wait_for_marks("....X....")
        status = Path(f"/proc/{window.process.pid}/status")

        def switches():
            return [line for line in status.read_text().splitlines() if "ctxt" in line]

        def sleeps_through_two_seconds():
            before = switches()
            time.sleep(2)
            return switches() == before

        eventually(sleeps_through_two_seconds, "the window's thread to stay asleep")


class Saving(WithFolder):
    def test_the_game_outlasts_closing_and_killing(self):
        window = self.open()
        window.click(1, 5)
        window.wait_for_marks("X...O....")
        self.assertEqual(window.close(), 0)
        window = self.open()
        window.click(9)
        eventually(lambda: self.saved_moves() == [1, 5, 9], "the save")
        window.kill()
        self.open().wait_for_marks("X...O...X")

    def test_a_damaged_save_is_set_aside(self):
        self.save.write_text("oolong")
        self.open().wait_for_text("is not JSON")
        self.assertEqual((self.folder / "save.damaged-1.json").read_text(), "oolong")

    def test_a_newer_save_is_left_untouched(self):
        self.save.write_text('{"version": 2}')
        window = self.open()
        window.click(5)
        window.wait_for_marks("....X....")
        window.wait_for_text("newer release")
        window.close()
        self.assertEqual(self.save.read_text(), '{"version": 2}')

    def test_a_second_instance_plays_unsaved(self):
        self.open().click(1)
        eventually(lambda: self.saved_moves() == [1], "the save")
        second = self.open()
        second.click(5)
        second.wait_for_marks("X...O....")
        second.wait_for_text("already open in another window")
        second.close()
        self.assertEqual(self.saved_moves(), [1])

    def test_a_read_only_folder_is_reported_until_it_is_mended(self):
        self.folder.chmod(0o555)
        # Root ignores permissions, unless it gives up the power to.
        launcher = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else ["env"]
        window = Window(*launcher, BINARY, "--data-dir", self.folder)
        self.addCleanup(window.kill)
        window.click(5)
        window.wait_for_text("may not use its folder")
        self.folder.chmod(0o755)
        eventually(lambda: self.saved_moves() == [5], "saving to resume")
        eventually(lambda: "Got it" not in window.names(), "the message to go")


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
