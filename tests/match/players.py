"""Engines as processes that the referee asks for moves, and times.

A move is two digits from 1 to 9: its board, then its square. A player reads a line of numbers:
the most playouts it may run, a seed, and the moves so far. It writes its move and the playouts it
ran. Ours plays nothing out, and counts the iterations of its search. It adds the bytes that it
holds.
"""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Self


@dataclass
class Reply:
    move: int
    playouts: int
    bytes_held: int = 0


class Process:
    """A program that answers each line with a line."""

    def __init__(self, command: list[str]) -> None:
        self.child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.child.communicate()

    def ask(self, numbers: list[int]) -> list[str]:
        print(*numbers, file=self.child.stdin, flush=True)
        if not (words := self.child.stdout.readline().split()):
            raise RuntimeError(f"{self.child.args} gave no answer to {numbers}")
        return words

    def read_reply(self, request: list[int]) -> Reply:
        return Reply(*map(int, self.ask(request)[:3]))

    def processor_seconds(self) -> float:
        return int(Path(f"/proc/{self.child.pid}/schedstat").read_text().split()[0]) / 1e9

    def resident_bytes_at_most(self) -> int:
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024


class CountedPlayer(Process):
    """An engine with so many playouts for each move."""

    def __init__(self, command: list[str], playouts: int) -> None:
        super().__init__(command)
        self.playouts = playouts
        self.replies: list[Reply] = []

    def choose(self, moves: list[int], seed: int) -> int:
        self.replies.append(self.read_reply([self.playouts, seed, *moves]))
        return self.replies[-1].move


class Player(Process):
    """An engine with so much processor time for each move.

    The rivals' searches can only be given a number of playouts. So every player, ours too, is
    given as many as it last ran in that time at the same stage of a game. Counting processor time
    keeps a match fair on a busy machine.
    """

    def __init__(self, command: list[str], seconds: float) -> None:
        super().__init__(command)
        self.seconds = seconds
        self.replies: list[Reply] = []
        self.times: list[float] = []
        self.search([], 100, seed=0)  # Starting up is not thinking.
        reply, took = self.search([], 5000, seed=0)
        # Playouts a second, by the number of moves made. They get shorter as a game goes on.
        self.rates = {0: max(reply.playouts, 1) / took}

    def search(self, moves: list[int], playouts: int, seed: int) -> tuple[Reply, float]:
        before = self.processor_seconds()
        reply = self.read_reply([playouts, seed, *moves])
        return reply, self.processor_seconds() - before

    def choose(self, moves: list[int], seed: int) -> int:
        rate = self.rates[max(made for made in self.rates if made <= len(moves))]
        playouts = round(rate * self.seconds)
        reply, took = self.search(moves, playouts, seed)
        self.replies.append(reply)
        self.times.append(took)
        # A search that stops very early says little about the rate.
        if reply.playouts >= playouts / 2:
            self.rates[len(moves)] = max(reply.playouts, 1) / took
        return reply.move
