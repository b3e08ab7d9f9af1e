"""A real Orca, and what it says."""

import os
import re
import signal
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import eventually, run

# Orca runs this as it starts. Its own debug file reaches the disk late, and slows it down.
CUSTOMIZATIONS = """
import logging, orca.settings
logging.getLogger("speech").addHandler(logging.FileHandler({log!r}))
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
"""
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*)'")


class Orca:
    def __init__(self, test: unittest.TestCase) -> None:
        """Starts Orca with its default settings and no voice, until the test ends."""
        home = Path(test.enterContext(tempfile.TemporaryDirectory()))
        self.log = home / "log"
        self.log.touch()
        (home / "orca").mkdir()
        (home / "orca/orca-customizations.py").write_text(CUSTOMIZATIONS.format(log=str(self.log)))
        self.lines_before_key = 0
        voiceless = {"SPEECHD_CMD": "/bin/false", "SPEECHD_ADDRESS": f"unix_socket:{home}/none"}
        english = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        self.process = subprocess.Popen(
            ["orca", "--disable", "braille"],
            env={**os.environ, **voiceless, **english, "XDG_DATA_HOME": str(home)},
        )
        test.addCleanup(self.stop)
        self.wait_for("Screen reader on")

    def lines(self) -> list[str]:
        return SPEECH.findall(self.log.read_text(errors="replace"))

    def since_last_key(self) -> str:
        """Everything since the last key was pressed."""
        return "\n".join(self.lines()[self.lines_before_key :])

    def transcript(self) -> str:
        return "\n".join(self.lines())

    def wait_for(self, *patterns: str) -> str:
        """Waits until each pattern has been said since the last key, and returns all that was."""

        def has_spoken() -> bool:
            assert self.process.poll() is None, "Orca has stopped. Is another one running?"
            return all(re.search(pattern, self.since_last_key()) for pattern in patterns)

        try:
            eventually(has_spoken, f"Orca to say {patterns}")
        except AssertionError as error:
            error.add_note(f"Orca said:\n{self.transcript()}")
            raise
        return self.since_last_key()

    def press(self, key: str, *patterns: str) -> str:
        self.lines_before_key = len(self.lines())
        run("xdotool", "key", key)
        return self.wait_for(*patterns)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Suspends Orca, which then catches up on every event that it has missed."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
