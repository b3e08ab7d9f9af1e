"""What Orca says, in the window and on the page. Usage: test_orca.py BINARY SITE [TEST...]"""

import re
import sys
import tempfile
import unittest
from pathlib import Path

from desktop import Window, eventually, run, square, start_desktop
from firefox import open_page
from orca_reader import Orca

BINARY, SITE = Path(sys.argv.pop(1)).resolve(), Path(sys.argv.pop(1)).resolve()

# A move, Perfect's one best answer to it, the status, and where focus then goes.
TURNS = [
    (1, 5, "Next player: X", square(2)),
    (2, 3, "Next player: X", square(4)),
    (4, 7, "Winner: O", "Board"),
]
FINAL_ROWS = ["Row 1: X, X, O", "Row 2: X, O, empty", "Row 3: O, empty, empty"]
AUTOMATIC = "Start next round automatically"
MAX_KEY_PRESSES = 80


def setUpModule():
    manager = start_desktop()
    unittest.addModuleCleanup(manager.wait)
    unittest.addModuleCleanup(manager.kill)


def played(mark: str, number: int) -> str:
    return f"{mark} played {square(number).lower()}"


class OrcaTestCase(unittest.TestCase):
    orca: Orca

    def assert_said_once(self, said: str, *phrases: str) -> None:
        for phrase in phrases:
            self.assertEqual(said.count(phrase), 1, f"{phrase!r} in:\n{said}")

    def press_until(self, key: str, phrase: str) -> str:
        said = ""
        for _ in range(MAX_KEY_PRESSES):
            said += self.orca.press(key, ".") + "\n"
            if phrase in said:
                return said
        self.fail(f"{key} never led to {phrase!r}. Orca said:\n{said}")

    def start_round_against_perfect(self, window: Window) -> None:
        """Sets up a round that stays on the board when it ends, with focus on its first square."""
        window.activate("Settings")
        self.orca.wait_for("Settings")
        window.activate(AUTOMATIC)
        eventually(lambda: not window.is_checked(AUTOMATIC), "the setting to go off")
        window.activate("Close")
        window.choose("Vs computer", "Perfect")
        self.orca.wait_for("Perfect")
        window.focus(square(1))
        self.orca.wait_for(square(1))

    def lose_a_round(self) -> None:
        start = len(self.orca.lines())
        moves = []
        for mine, theirs, status, focus in TURNS:
            moves += [played("X", mine), played("O", theirs)]
            self.orca.press("Return", *moves[-2:], status, focus)
        # Anything said twice has been said by the time that Orca reaches the next control.
        self.orca.press("Tab", "button")
        said = "\n".join(self.orca.lines()[start:])
        self.assertEqual(re.findall(r"[XO] played row \d, column \d", said), moves, said)
        statuses = [heard for *_, status, _ in TURNS for heard in ("Next player: O", status)]
        self.assertEqual(re.findall(r"(?:Next player|Winner): [XO]", said), statuses, said)


class InTheWindow(OrcaTestCase):
    def open(self) -> Window:
        window = Window(BINARY, "--data-dir", self.enterContext(tempfile.TemporaryDirectory()))
        self.addCleanup(window.kill)
        return window

    def open_with_orca_running(self) -> Window:
        self.orca = Orca(self)
        # AccessKit joins the bus an instant before it can take calls. A call in that instant
        # is never answered, and Orca then misses the window. See docs/accessibility.md.
        with self.orca.paused():
            window = self.open()
        self.orca.wait_for("Board")
        return window

    def test_a_round_against_the_computer(self):
        window = self.open_with_orca_running()
        self.start_round_against_perfect(window)
        self.lose_a_round()
        window.wait_for_marks("XXOXO.O..")
        window.wait_until_asleep()

    def test_the_question_before_a_reset_is_read_out(self):
        window = self.open_with_orca_running()
        window.activate("Settings")
        self.orca.wait_for("Settings")
        window.focus("Reset scores")
        self.orca.wait_for("Reset scores")
        said = self.orca.press("Return", "Cancel")
        self.assert_said_once(said, "Reset all scores?", "This cannot be undone")

    def test_a_reader_who_comes_late_hears_each_new_thing_and_nothing_old(self):
        window = self.open()
        run("xdotool", "key", "Tab", "5")
        window.wait_for_marks("....X....")
        self.orca = Orca(self)
        self.orca.wait_for(square(1))
        for _ in range(2):
            self.orca.press("b", "Row 2: empty, X, empty")
        self.orca.press("Right", square(2), "empty")
        self.orca.press("Left", square(1), "empty")
        self.orca.press("9", played("O", 9))
        self.assertEqual(self.orca.transcript().count("Row 2: empty, X, empty"), 2)
        self.assertNotIn("X played", self.orca.transcript())

        # Once the reader has gone, a square's description is its contents again.
        self.orca.stop()
        window.click(3)
        window.wait_for_marks("..X.X...O")


class OnThePage(OrcaTestCase):
    def test_a_round_against_the_computer_and_then_its_rows_in_browse_mode(self):
        self.orca = Orca(self)
        window = open_page(self, SITE)
        self.orca.wait_for("Finished loading")
        self.start_round_against_perfect(window)
        self.lose_a_round()
        self.orca.press("ctrl+Home", ".")
        self.assert_said_once(self.press_until("Down", FINAL_ROWS[-1]), *FINAL_ROWS)


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
