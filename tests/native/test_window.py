"""The installed program in a real window. Usage: test_window.py BINARY [TEST...]"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Sequence
from pathlib import Path

from desktop import Atspi, Window, eventually, run, square, start_desktop
from sound_server import SoundServer
from weston import Weston

BINARY = Path(sys.argv.pop(1)).resolve()
KEY_CODES = {"Q": 24, "W": 25, "A": 38, "Z": 52, "B": 56} | {str(n): 9 + n for n in range(1, 10)}
LONGEST_GAME = """
    27 73 34 43 31 17 74 44 45 58 88 82 21 18 83 36 62 28 87 72 22 29 95 55 52 25 59 92 26 63 39 99
    98 81 12 24 49 96 61 13 32 23 38 86 69 97 71 14 46 68 84 42 15 51 19 91 16 65 53 37 78 85 57 75
    54 47 76 64 48 89 94 41 11 33 35 56 66 67 79 93 77"""


def setUpModule():
    manager = start_desktop()
    unittest.addModuleCleanup(manager.wait)
    unittest.addModuleCleanup(manager.kill)


def is_full_screen(window: Window) -> bool:
    return "FULLSCREEN" in run("xprop", "-id", window.id, "_NET_WM_STATE")


class WithFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.save = self.folder / "save.json"

    def open(self, *flags: str, launcher: Sequence[str] = (), log: Path | None = None) -> Window:
        command = [*launcher, BINARY, "--data-dir", self.folder, *flags]
        window = Window(*command, cwd=self.folder, log=log)
        self.addCleanup(window.kill)
        return window

    def write_shop(self, file: str = "shop.json", **shop: object) -> None:
        (self.folder / file).write_text(json.dumps(shop, ensure_ascii=False), encoding="utf-8")

    def saved_moves(self) -> list[int] | None:
        return json.loads(self.save.read_text())["round"]["moves"] if self.save.exists() else None


class CommandLine(WithFolder):
    def test_help_and_version(self):
        self.assertIn("--data-dir", run(BINARY, "--help"))
        self.assertRegex(run(BINARY, "--version"), r"^tic-tac-toe \d+\.\d+\.\d+\n$")

    def failure_message(self, **changes: str | None) -> str:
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
        self.assertRegex(self.failure_message(DISPLAY=None), r"\A[^\n]*no display[^\n]*\.\n\Z")

    def test_no_opengl_is_one_sentence(self):
        message = self.failure_message(
            LIBGL_DRIVERS_PATH="/nowhere",
            __GLX_VENDOR_LIBRARY_NAME="none",
            __EGL_VENDOR_LIBRARY_FILENAMES="/nowhere",
        )
        self.assertRegex(message, r"\A[^\n]*OpenGL[^\n]*\.\n\Z")

    def test_an_unknown_language_is_english_and_names_the_others(self):
        log = self.folder / "log"
        window = self.open("--lang", "sv", log=log)
        window.wait_for_text("No such language")
        self.assertIn("en, es, fr", log.read_text())

    def test_a_language_reaches_the_title_and_the_names(self):
        window = Window(BINARY, "--data-dir", self.folder, "--lang", "fr_CA", board="Grille")
        self.addCleanup(window.kill)
        window.find("Rejouer")
        eventually(lambda: window.title() == "Morpion", "a French title")

    def test_the_system_s_language_is_spoken_unless_another_is_asked_for(self):
        for flags, board in (((), "Brett"), (("--lang", "en"), "Board")):
            german = ("env", "LANGUAGE=de_DE", BINARY, "--data-dir", self.folder)
            window = Window(*german, *flags, board=board)
            self.addCleanup(window.kill)
            self.assertEqual(window.close(), 0)

    def test_rust_log_turns_logging_up(self):
        self.assertIn(
            f"saving in {self.folder}", self.failure_message(DISPLAY=None, RUST_LOG="info")
        )


class TakingItAlong(WithFolder):
    def test_the_code_is_read_from_the_screen_in_both_themes_and_the_link_is_copied(self):
        moves = [int(move) for move in LONGEST_GAME.split()]
        game = ".".join(["ultimate", "friend", *LONGEST_GAME.split()])
        link = f"https://example.com/game/?game={game}&shop=e30"
        self.write_shop(address="https://example.com/game/")
        picture = self.folder / "window.png"
        for theme in ("light", "dark"):
            round_ = {"rules": "ultimate", "moves": moves}
            save = {"version": 4, "round": round_, "settings": {"theme": theme}}
            self.save.write_text(json.dumps(save))
            window = self.open()
            window.click("Take it with you")

            def scan(window_id: str = window.id) -> str:
                run("import", "-window", window_id, picture)
                return run("zbarimg", "--quiet", "--raw", picture).strip()

            self.assertEqual(eventually(scan, "a code"), link)
            window.activate("Copy link")
            eventually(lambda: run("xclip", "-selection", "clipboard", "-o") == link, "the link")
            window.close()


class Playing(WithFolder):
    def test_mouse_plays_to_a_win(self):
        window = self.open()
        self.assertEqual(window.title(), "Tic-tac-toe")
        self.assertIn("Icon (192 x 192)", run("xprop", "-id", window.id, "_NET_WM_ICON"))
        window.click(1, 4)
        window.wait_for_marks("X..O.....")
        colour = window.colour_at
        eventually(lambda: colour(square(1)) != colour(square(9)), "a painted X")
        window.click(2, 5, 3)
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
        window.choose("Vs computer", "Perfect")
        heard, described = [], []

        def hear(event: Atspi.Event) -> None:
            if event.type != "object:announcement":
                described.append(event.any_data)
            elif "New round" not in event.any_data:
                heard.append(event.any_data)

        # As a recent Orca does, this reader would speak either kind.
        for kind in ("object:announcement", "object:property-change:accessible-description"):
            window.atspi.Registry.registerEventListener(hear, kind)
            self.addCleanup(window.atspi.Registry.deregisterEventListener, hear, kind)
        for turn, number in enumerate([1, 2, 4], start=1):
            window.activate(square(number))
            eventually(lambda turn=turn: len(heard) >= 4 * turn, f"turn {turn} in {heard}")

        moves = [text for text in heard if "played" in text]
        statuses = [text for text in heard[:12] if text not in moves]
        self.assertEqual(
            statuses, ["Next player: O", "Next player: X"] * 2 + ["Next player: O", "Winner: O"]
        )
        self.assertEqual(len(moves), 6)
        self.assertRegex(moves[0], "^X played row 1, column 1.*The computer is thinking")
        self.assertRegex(moves[5], "^O played row 3, column 1.*wins.*Next round in 3 seconds")
        self.assertEqual(described[:6], list("XOXOXO"))

    def test_strong_answers_in_ultimate_and_then_rests(self):
        window = self.open()
        window.choose("Ultimate", "Vs computer", "Strong")
        window.activate("Centre board, row 2, column 2")
        window.find("Go to move 2")
        window.wait_until_asleep()
        self.assertEqual([move // 10 for move in self.saved_moves()], [5, 5])

    def test_ctrl_q_quits(self):
        window = self.open()
        run("xdotool", "key", "ctrl+q")
        self.assertEqual(window.exit_status(), 0)

    def test_idle_window_never_wakes(self):
        window = self.open()
        window.click(5)
        window.wait_for_marks("....X....")
        window.wait_until_asleep()


class Layouts(WithFolder):
    """Keys are pressed by their place, which is named for what a US keyboard has there."""

    def check(self, layout: str, undo: str, quit: str) -> None:
        run("setxkbmap", layout)
        self.addCleanup(run, "setxkbmap", "us")
        window = self.open()
        # A draw, so that every digit is used.
        for number in [1, 2, 3, 5, 4, 6, 8, 7, 9]:
            run("xdotool", "key", KEY_CODES[str(number)])
        window.wait_for_marks("XOXXOOOXX")
        run("xdotool", "key", f"ctrl+{KEY_CODES[undo]}")
        window.wait_for_marks("XOXXOOOX.")
        run("xdotool", "key", KEY_CODES["B"])
        window.wait_for_text("Row 1: X, O, X. Row 2")
        run("xdotool", "key", f"ctrl+{KEY_CODES[quit]}")
        self.assertEqual(window.exit_status(), 0)

    def test_russian_keys_go_by_their_place(self):
        self.check("ru", undo="Z", quit="Q")

    def test_french_letters_go_by_their_label_and_digits_need_no_shift(self):
        self.check("fr", undo="W", quit="A")


class Kiosk(WithFolder):
    def test_fills_the_screen(self):
        window = self.open("--kiosk")
        eventually(lambda: is_full_screen(window), "full screen")

    def test_fills_the_screen_with_no_window_manager(self):
        size = "xdotool search --sync --onlyvisible --name Tic-tac-toe getwindowgeometry"
        until_full = f'until {size} | tr -d "\\n" | grep " 0,0 .* 1920x1080"; do sleep 0.2; done'
        script = f'"$0" --kiosk --data-dir "$1" & timeout 40 sh -c \'{until_full}\'; kill $!'
        server = ("xvfb-run", "--auto-servernum", "--server-args", "-screen 0 1920x1080x24")
        self.assertIn("1920x1080", run(*server, "sh", "-c", script, BINARY, self.folder))

    def test_fills_the_screen_under_weston(self):
        with Weston(self.folder) as weston:
            weston.start(BINARY, "--data-dir", self.folder, "--kiosk")
            eventually(weston.is_covered, "the game to reach all four edges")

    def test_a_guest_cannot_close_it(self):
        window = self.open("--kiosk")
        run("xdotool", "key", "ctrl+q", "5")
        window.wait_for_marks("....X....")
        run("xdotool", "key", "alt+F4", "1")
        window.wait_for_marks("O...X....")
        run("xdotool", "windowminimize", "--sync", window.id)
        window.ask_to_close()
        window.wait_until_asleep()
        run("xdotool", "windowactivate", "--sync", window.id)
        window.activate(square(9))
        window.wait_for_marks("O...X...X")

    def test_the_setting_turns_off_ctrl_q_but_can_be_closed(self):
        window = self.open()
        window.activate("Settings")
        window.choose("Kiosk mode")
        eventually(lambda: is_full_screen(window), "full screen")
        run("xdotool", "key", "ctrl+q")
        window.activate("Close")
        window.activate(square(5))
        window.wait_for_marks("....X....")
        run("xdotool", "key", "alt+F4")
        self.assertEqual(window.exit_status(), 0)

    def test_turning_the_setting_off_brings_the_title_bar_back(self):
        window = self.open()
        frame = ("xprop", "-id", window.id, "_NET_FRAME_EXTENTS")
        size = ("xdotool", "getwindowgeometry", window.id)
        framed = run(*frame)
        window.activate("Settings")
        window.activate("Kiosk mode")
        eventually(lambda: run(*frame) != framed, "the frame to go")
        window.activate("Kiosk mode")
        eventually(lambda: run(*frame) == framed and not is_full_screen(window), "the frame")
        eventually(lambda: "1024x768" in run(*size), "the size that it had")

    def test_a_signal_ends_it_with_the_last_move_saved(self):
        moves = []
        for number, sent in enumerate([signal.SIGTERM, signal.SIGINT, signal.SIGHUP], start=1):
            window = self.open("--kiosk", launcher=["env", "--default-signal"])
            window.activate(square(number))
            window.wait_for_marks("XOX"[:number].ljust(9, "."))
            window.process.send_signal(sent)
            moves.append(number)
            self.assertEqual(window.exit_status(), 0, sent.name)
            self.assertEqual(self.saved_moves(), moves, sent.name)

    def test_a_signal_ends_it_while_minimised(self):
        window = self.open("--kiosk")
        run("xdotool", "windowminimize", "--sync", window.id)
        window.process.terminate()
        self.assertEqual(window.exit_status(), 0)

    def test_it_outlives_its_terminal_under_nohup(self):
        window = self.open("--kiosk", launcher=["env", "--ignore-signal=HUP"])
        window.process.send_signal(signal.SIGHUP)
        window.click(5)
        window.wait_for_marks("....X....")


class Shop(WithFolder):
    def test_the_data_folder_holds_the_shop_unless_a_file_is_named(self):
        self.write_shop(name="Juniper Tea Room")
        self.write_shop("other.json", name="Чайная 茶房")
        for flags, name in [([], "Juniper Tea Room"), (["--shop", "other.json"], "Чайная 茶房")]:
            window = self.open(*flags)
            self.assertEqual(window.title(), name)
            self.assertEqual(window.find(name).getRoleName(), "frame")
            self.assertEqual(window.close(), 0)

    def test_a_missing_file_is_reported_and_the_game_starts(self):
        window = self.open("--shop", "nowhere.json")
        window.wait_for_text("cannot be opened")
        window.click(5)
        window.wait_for_marks("....X....")

    def test_a_broken_file_names_its_line_and_leaves_the_last_good_copy_in_use(self):
        self.write_shop(name="Juniper Tea Room")
        self.open().close()
        (self.folder / "shop.json").write_text('{\n  "name": "Willow",\n  "teas": ]\n}')
        window = self.open()
        window.wait_for_text("line 3")
        self.assertEqual(window.title(), "Juniper Tea Room")

    def test_an_empty_file_keeps_the_shop_and_the_window_takes_up_the_next_unasked(self):
        self.write_shop(name="Juniper Tea Room")
        self.open().close()
        (self.folder / "shop.json").write_text("")
        window = self.open()
        window.wait_for_text("The shop file is empty")
        self.assertEqual(window.title(), "Juniper Tea Room")
        window.wait_until_asleep()
        self.write_shop(name="Willow")
        eventually(lambda: window.title() == "Willow", "the new name")

    def test_its_lock_keeps_the_window_open_for_all_but_a_signal(self):
        self.write_shop(kiosk=True)
        window = self.open()
        eventually(lambda: is_full_screen(window), "full screen")
        run("xdotool", "key", "ctrl+q", "5")
        window.wait_for_marks("....X....")
        run("xdotool", "key", "alt+F4", "1")
        window.wait_for_marks("O...X....")
        window.process.terminate()
        self.assertEqual(window.exit_status(), 0)


class Sound(WithFolder):
    def steep_for_five_seconds(self, window: Window) -> float:
        """Returns when the tea is due, by `time.monotonic`."""
        window.activate("Tea timer")
        window.activate("Sencha, 5 seconds")
        return time.monotonic() + 5

    def test_the_chime_is_audible_unclipped_and_on_time(self):
        self.write_shop(teas=[{"name": "Sencha", "time": "5 s"}])
        with SoundServer(self.folder) as server:
            window = self.open(launcher=["env", f"PULSE_SERVER={server.address}"])
            window.click(5)  # Silent, since game sounds are off.
            due = self.steep_for_five_seconds(window)
            began = eventually(server.times_heard, "the chime")[0]
            window.activate("Dismiss")
            eventually(lambda: not window.child_processes(), "the player to end")
            self.assertTrue(-0.3 < began - due < 1, f"{began - due:.2f} seconds late")
            self.assertTrue(0.1 < server.peak() < 0.9, f"a peak of {server.peak():.2f}")
            self.assertGreater(server.times_heard()[-1] - began, 1, "the chime was cut short")
            window.wait_until_asleep()

    def test_a_minimised_window_chimes(self):
        self.write_shop(teas=[{"name": "Sencha", "time": "5 s"}])
        with SoundServer(self.folder) as server:
            window = self.open(launcher=["env", f"PULSE_SERVER={server.address}"])
            due = self.steep_for_five_seconds(window)
            window.find("Cancel timer")
            run("xdotool", "windowminimize", "--sync", window.id)
            began = eventually(server.times_heard, "the chime")[0]
            self.assertTrue(-0.3 < began - due < 2, f"{began - due:.2f} seconds late")

    def test_with_no_player_the_game_is_silent_and_says_so_once(self):
        self.write_shop(settings={"game_sounds": True})
        log = self.folder / "log"
        window = self.open(launcher=["env", "PATH=/nowhere"], log=log)
        window.click(1, 4, 2, 5, 3)
        window.find("Winner: X")
        self.assertEqual(window.close(), 0)
        self.assertEqual(log.read_text().count("cannot play sound"), 1)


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

    def test_a_finished_game_is_in_earlier_games_after_a_restart(self):
        window = self.open()
        window.click(1, 4, 2, 5, 3, "Restart")
        window.find("Earlier games")
        self.assertEqual(window.close(), 0)
        window = self.open()
        window.click("Earlier games", "Classic, two players, 5 moves, X won")
        window.find("Winner: X")
        window.find("Player 1 (X): 1")

    def test_a_damaged_save_is_set_aside(self):
        self.save.write_text("oolong")
        self.open().wait_for_text("was damaged")
        self.assertEqual((self.folder / "save.damaged-1.json").read_text(), "oolong")

    def test_a_newer_save_is_left_untouched(self):
        self.save.write_text('{"version": 99}')
        window = self.open()
        window.click(5)
        window.wait_for_marks("....X....")
        window.wait_for_text("newer release")
        window.close()
        self.assertEqual(self.save.read_text(), '{"version": 99}')

    def test_a_second_instance_plays_unsaved(self):
        self.open().click(1)
        eventually(lambda: self.saved_moves() == [1], "the save")
        second = self.open()
        second.click(5)
        second.wait_for_marks("X...O....")
        second.wait_for_text("already open in another window")
        second.close()
        self.assertEqual(self.saved_moves(), [1])

    def test_named_pipes_are_reported_and_the_game_starts(self):
        not_saved, no_shop = "storage cannot be reached", "cannot be opened"
        for name, notice in [("save.json", not_saved), ("lock", not_saved), ("shop.json", no_shop)]:
            pipe = self.folder / name
            pipe.unlink(missing_ok=True)
            os.mkfifo(pipe)
            window = self.open()
            window.wait_for_text(notice)
            self.assertEqual(window.close(), 0, name)
            pipe.unlink()

    def test_a_read_only_folder_is_reported_until_it_is_mended(self):
        self.folder.chmod(0o555)
        # Root ignores permissions, unless it gives up the power to.
        launcher = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        window = self.open(launcher=launcher)
        window.click(5)
        window.wait_for_text("may not use its folder")
        self.folder.chmod(0o755)
        eventually(lambda: self.saved_moves() == [5], "saving to resume")
        eventually(lambda: "Got it" not in window.names(), "the message to go")


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
