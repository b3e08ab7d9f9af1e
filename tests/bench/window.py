"""Measures the real window's idle cost and memory. Usage: window.py BINARY"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

from desktop import Window, eventually, run, square, start_desktop

BATCH = 50
IDLE_SECONDS = 20


def cpu_seconds(window: Window) -> float:
    fields = Path(f"/proc/{window.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def resident_kilobytes(window: Window) -> int:
    pages = int(Path(f"/proc/{window.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 1024


def wins(save: Path) -> int:
    record = json.loads(save.read_text()) if save.exists() else {}
    banked = sum(tally["player_1"] for tally in record.get("scores", []))
    return banked + len(record.get("results", []))


def measure(window: Window, save: Path) -> None:
    one_round: list[object] = []
    for name in [*map(square, [1, 4, 2, 5, 3]), "Restart"]:
        one_round += [
            "mousemove",
            "--window",
            window.id,
            *window.centre(name),
            "mousedown",
            1,
            "mouseup",
            1,
        ]
    for rounds in range(BATCH, 10_001, BATCH):
        run("xdotool", *one_round * BATCH)
        eventually(lambda rounds=rounds: wins(save) == rounds, f"round {rounds}")
        if rounds in (1000, 10_000):
            time.sleep(3)
            memory, size = resident_kilobytes(window), save.stat().st_size
            print(f"after {rounds} rounds: {memory} KB resident, save {size} bytes")
    before = cpu_seconds(window)
    time.sleep(IDLE_SECONDS)
    print(f"idle for {IDLE_SECONDS} s: {cpu_seconds(window) - before:.2f} s of processor time")


def main() -> None:
    manager = start_desktop()
    with tempfile.TemporaryDirectory() as folder:
        window = Window(sys.argv[1], "--data-dir", folder)
        # A window manager holds up each click, and a pointer this quick would move on meanwhile.
        manager.kill()
        manager.wait()
        try:
            measure(window, Path(folder) / "save.json")
        finally:
            window.kill()


if __name__ == "__main__":
    main()
