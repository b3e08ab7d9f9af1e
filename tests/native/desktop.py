"""The real window on a virtual desktop, found and read through AT-SPI."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TypeVar

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

T = TypeVar("T")
# Long enough for Firefox to start on a busy two-core machine.
TIMEOUT_SECONDS = 60


def run(*command: object) -> str:
    words = [str(word) for word in command]
    return subprocess.check_output(
        words, stderr=subprocess.PIPE, text=True, timeout=TIMEOUT_SECONDS
    )


def eventually(probe: Callable[[], T], what: str) -> T:
    """Polls until the probe gives something true, delivering AT-SPI events meanwhile."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := probe():
                return found
        except (GLib.Error, subprocess.CalledProcessError):
            pass  # The tree or the window changed under the probe.
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what}")


def start_desktop() -> subprocess.Popen:
    """Tells apps that a screen reader is listening, and returns a running window manager."""
    for switch in ("IsEnabled", "ScreenReaderEnabled"):
        run(
            *"dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus".split(),
            "org.freedesktop.DBus.Properties.Set",
            "string:org.a11y.Status",
            f"string:{switch}",
            "variant:boolean:true",
        )
    manager = subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    eventually(lambda: run("wmctrl", "-m"), "the window manager")
    return manager


def pixel(window_id: str, x: int, y: int) -> str:
    """The colour on the screen, as RRGGBB."""
    crop = ("-crop", f"1x1+{x}+{y}", "-depth", 8)
    return run("import", "-window", window_id, *crop, "-format", "%[hex:p]", "info:")[:6]


def square(number: int) -> str:
    return f"Row {(number + 2) // 3}, column {(number - 1) % 3 + 1}"


class Window:
    def __init__(
        self,
        *command: object,
        cwd: Path | None = None,
        log: Path | None = None,
        board: str = "Board",
    ) -> None:
        # Importing it connects to the accessibility bus, which must be up by then.
        import pyatspi

        self.atspi = pyatspi
        environment = {**os.environ, "WINIT_X11_SCALE_FACTOR": "1", "LANGUAGE": "en"}
        words = [str(word) for word in command]
        with log.open("w") if log else nullcontext() as stderr:
            self.process = subprocess.Popen(words, cwd=cwd, env=environment, stderr=stderr)
        search = ("xdotool", "search", "--onlyvisible", "--pid", self.process.pid)
        self.id = eventually(lambda: run(*search).strip(), "the window")
        self.find(board)
        run("xdotool", "windowactivate", "--sync", self.id)

    def nodes(self) -> Iterator[Atspi.Accessible]:
        def walk(node: Atspi.Accessible | None) -> Iterator[Atspi.Accessible]:
            if node is not None:
                node.clear_cache()
                yield node
                for child in node:
                    yield from walk(child)

        for app in self.atspi.Registry.getDesktop(0):
            if app is not None and app.get_process_id() == self.process.pid:
                yield from walk(app)

    def names(self) -> list[str]:
        return [node.name for node in self.nodes()]

    def find(self, name: str) -> Atspi.Accessible:
        def matches() -> list[Atspi.Accessible]:
            return [node for node in self.nodes() if node.name == name]

        return eventually(matches, repr(name))[0]

    def wait_for_text(self, text: str) -> None:
        eventually(lambda: any(text in name for name in self.names()), repr(text))

    def focused(self) -> list[str]:
        state = self.atspi.STATE_FOCUSED
        return [node.name for node in self.nodes() if node.getState().contains(state)]

    def marks(self) -> str:
        squares = (
            node
            for node in self.nodes()
            if node.getRoleName() == "push button" and node.name.startswith("Row")
        )
        return "".join(node.description.replace("empty", ".")[0] for node in squares)

    def title(self) -> str:
        return run("xdotool", "getwindowname", self.id).removesuffix("\n")

    def child_processes(self) -> list[str]:
        """The ids of the processes that the program has started and not yet seen end."""
        search = ["pgrep", "--parent", str(self.process.pid)]
        return subprocess.run(search, capture_output=True, text=True).stdout.split()

    def wait_until_asleep(self) -> None:
        """Waits for two seconds in which the window's thread never runs."""
        status = Path(f"/proc/{self.process.pid}/status")

        def switches() -> list[str]:
            return [line for line in status.read_text().splitlines() if "ctxt" in line]

        def sleeps_through() -> bool:
            before = switches()
            time.sleep(2)
            return switches() == before

        eventually(sleeps_through, "the window's thread to stay asleep")

    def wait_for_marks(self, marks: str) -> None:
        eventually(lambda: self.marks() == marks, marks)

    def centre(self, name: str) -> tuple[int, int]:
        box = self.find(name).queryComponent().getExtents(self.atspi.WINDOW_COORDS)
        return box.x + box.width // 2, box.y + box.height // 2

    def click(self, *targets: int | str) -> None:
        """Clicks with the real mouse. A number is a square."""
        for target in targets:
            x, y = self.centre(square(target) if isinstance(target, int) else target)
            run("xdotool", "mousemove", "--window", self.id, x, y, "click", 1)

    def activate(self, name: str) -> None:
        """Presses a control as a screen reader does."""
        self.find(name).queryAction().doAction(0)

    def focus(self, name: str) -> None:
        self.find(name).queryComponent().grabFocus()

    def is_checked(self, name: str) -> bool:
        return self.find(name).getState().contains(self.atspi.STATE_CHECKED)

    def choose(self, *names: str) -> None:
        for name in names:
            self.activate(name)
            eventually(lambda name=name: self.is_checked(name), f"{name} to be chosen")

    def colour_at(self, name: str) -> str:
        return pixel(self.id, *self.centre(name))

    def ask_to_close(self) -> None:
        run("wmctrl", "-i", "-c", self.id)

    def close(self) -> int:
        """Closes the window as its button does, and returns the exit status."""
        self.ask_to_close()
        return self.exit_status()

    def exit_status(self) -> int:
        """Waits for the program to end."""
        return self.process.wait(TIMEOUT_SECONDS)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
