"""Measures the Ultimate engine against its targets. Run by scripts/match."""

import argparse
import math
import os
import random
import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from players import CountedPlayer, Player, Process
from spiel import Game

MOVE_SECONDS = 0.01
OPENING_MOVES = 2
# The most that Strong runs for a move at the table.
TABLE_ITERATIONS = 400_000
Z_95 = 1.96
# The crate has no default. This did better against our engine than 0.8 or 1.4.
BOARD_GAME_EXPLORATION = "0.5"

OPEN_SPIEL = [sys.executable, str(Path(__file__).with_name("spiel.py"))]
BOARD_GAME = [os.environ["BOARD_GAME_PLAYER"], BOARD_GAME_EXPLORATION]
PAGE = ["node", str(Path(__file__).parents[1] / "browser" / "page-player.js")]
RULES, EVALUATIONS, EASY, MEDIUM, HARD, EXPERT, STRONG = (
    [os.environ["OUR_PLAYER"], role]
    for role in ["rules", "evaluations", "easy", "medium", "hard", "expert", "strong"]
)

AnyPlayer = Player | CountedPlayer


@dataclass
class Result:
    is_met: bool
    text: str


def rules() -> Result:
    """Legal moves and results against OpenSpiel's, in every position of random games."""
    games, positions, dice = 2000, 0, random.Random(0)
    with Process(RULES) as ours:
        for _ in range(games):
            game = Game()
            while True:
                positions += 1
                legal = game.legal_moves() if game.points_of_x() is None else []
                ending = {1: "Win(X)", 0.5: "Draw", 0: "Win(O)"}.get(game.points_of_x())
                if ours.ask(game.moves) != ([ending] if ending else list(map(str, legal))):
                    return Result(False, f"they differ after {game.moves}")
                if ending:
                    break
                game.play(dice.choice(legal))
    return Result(True, f"the same in {positions:,} positions of {games:,} games")


def speed() -> Result:
    """Evaluations a second in a reply to 55, against OpenSpiel's playouts. Target: 8 times."""

    def rates(command: list[str], playouts: int) -> list[float]:
        with Player(command, MOVE_SECONDS) as player:
            searches = [player.search([55], playouts, seed) for seed in range(10)]
        return [reply.playouts / took for reply, took in searches]

    ours, theirs = rates(EVALUATIONS, TABLE_ITERATIONS), rates(OPEN_SPIEL, 10_000)
    our_rate, their_rate = statistics.median(ours), statistics.median(theirs)
    return Result(
        our_rate >= 8 * their_rate,
        f"median {our_rate:,.0f}, from {min(ours):,.0f} to {max(ours):,.0f}, "
        f"against {their_rate:,.0f}",
    )


def memory() -> Result:
    """The search's memory over 100 games, and in a very long search. Target: 16 MB."""
    with Player(STRONG, MOVE_SECONDS / 2) as strong, CountedPlayer(MEDIUM, 0) as medium:
        resident = [strong.resident_bytes_at_most() / 1e6]
        for number in range(100):
            play(strong, medium, number)
        held = [max(reply.bytes_held for reply in strong.replies) / 1e6]
        for iterations in [TABLE_ITERATIONS, 20 * TABLE_ITERATIONS]:
            held.append(strong.search([55], iterations, seed=0)[0].bytes_held / 1e6)
            resident.append(strong.resident_bytes_at_most() / 1e6)
    return Result(
        max(*held, resident[2] - resident[0]) < 16,
        f"at most {held[0]:.1f} MB held in 100 games, {held[1]:.1f} after a move at the table, and "
        f"{held[2]:.1f} after 20 times the work; at most {resident[0]:.1f} MB resident at the "
        f"start, then {resident[1]:.1f} and {resident[2]:.1f}",
    )


def medium_easy() -> Result:
    """Medium against Easy. Target: 90%."""
    return level_match(MEDIUM, EASY, games=1000, target=0.9)


def hard_medium() -> Result:
    """Hard against Medium. Target: 85 to 95%."""
    return level_match(HARD, MEDIUM, games=400, target=0.85, at_most=0.95)


def expert_hard() -> Result:
    """Expert against Hard. Target: 85 to 95%."""
    return level_match(EXPERT, HARD, games=400, target=0.85, at_most=0.95)


def strong_expert() -> Result:
    """Strong, with a fortieth of its iterations, against Expert. Target: 80%."""
    return level_match(STRONG, EXPERT, games=100, target=0.8)


def strong_medium() -> Result:
    """Strong, with a fortieth of its iterations, against Medium. Target: 90%."""
    return level_match(STRONG, MEDIUM, games=100, target=0.9)


def old_engine() -> Result:
    """Strong against the last release's, equal time. Target: 62%."""
    if "OLD_PLAYER" not in os.environ:
        return Result(False, "not run, as the old engine needs the project's git history")
    return timed_match([os.environ["OLD_PLAYER"], "strong"], games=400, target=0.62)


def board_game() -> Result:
    """Strong against the board-game crate's search, equal time. Target: 90%."""
    return timed_match(BOARD_GAME, games=400, target=0.9)


def open_spiel() -> Result:
    """Strong against OpenSpiel's search, equal time. Target: 85%."""
    return timed_match(OPEN_SPIEL, games=200, target=0.85)


def open_spiel_20x() -> Result:
    """Strong against OpenSpiel's search with 20 times the time. Target: 50%."""
    return timed_match(OPEN_SPIEL, games=50, target=0.5, odds=20)


def open_spiel_100x() -> Result:
    """Strong against OpenSpiel's search with 100 times the time. Target: 60%."""
    return timed_match(OPEN_SPIEL, games=50, target=0.6, odds=100)


def page() -> Result:
    """Strong in the real page, as O, against 65,000 of OpenSpiel's playouts. Target: 75%."""
    with CountedPlayer(PAGE, 0) as us, CountedPlayer(OPEN_SPIEL, 65_000) as them:
        points = [1 - points_of_x([them, us], [], number) for number in range(20)]
    result = score(points, target=0.75)
    evaluations = statistics.median(reply.playouts for reply in us.replies)
    result.text += f"; a median of {evaluations:,.0f} evaluations a move"
    return result


def level_match(
    ours: list[str], theirs: list[str], games: int, target: float, at_most: float = 1
) -> Result:
    iterations = TABLE_ITERATIONS // 40
    with CountedPlayer(ours, iterations) as us, CountedPlayer(theirs, iterations) as them:
        return score([play(us, them, number) for number in range(games)], target, at_most)


def timed_match(theirs: list[str], games: int, target: float, odds: int = 1) -> Result:
    with Player(STRONG, MOVE_SECONDS) as us, Player(theirs, MOVE_SECONDS * odds) as them:
        result = score([play(us, them, number) for number in range(games)], target)
    our_time, their_time = (1000 * statistics.mean(player.times) for player in [us, them])
    result.text += f"; a mean of {our_time:.1f} ms a move against {their_time:.1f}"
    return result


def score(points: list[float], target: float, at_most: float = 1) -> Result:
    mean = statistics.mean(points)
    low, high = wilson_interval(mean, len(points))
    return Result(
        target <= mean <= at_most,
        f"{mean:.1%} ({low:.1%} to {high:.1%}): "
        f"{points.count(1)} won, {points.count(0.5)} drawn, {points.count(0)} lost",
    )


def play(us: AnyPlayer, them: AnyPlayer, number: int) -> float:
    """Our points from one game. Each random opening is played twice, first with us as X."""
    opening, dice = Game(), random.Random(number // 2)
    for _ in range(OPENING_MOVES):
        opening.play(dice.choice(opening.legal_moves()))
    if number % 2 == 0:
        return points_of_x([us, them], opening.moves, number)
    return 1 - points_of_x([them, us], opening.moves, number)


def points_of_x(seats: list[AnyPlayer], opening: list[int], number: int) -> float:
    game = Game()
    for move in opening:
        game.play(move)
    while (points := game.points_of_x()) is None:
        made = len(game.moves)
        move = seats[made % 2].choose(game.moves, seed=number * 100 + made)
        if move not in game.legal_moves():
            raise RuntimeError(f"{move} is illegal after {game.moves}")
        game.play(move)
    return points


def wilson_interval(score: float, games: int) -> tuple[float, float]:
    """The 95% interval of a score. Draws make it a little wider than it need be."""
    pull = Z_95**2 / games
    margin = math.sqrt(pull * score * (1 - score) + pull**2 / 4)
    return (score + pull / 2 - margin) / (1 + pull), (score + pull / 2 + margin) / (1 + pull)


ROWS: dict[str, Callable[[], Result]] = {
    "rules": rules,
    "speed": speed,
    "memory": memory,
    "medium-easy": medium_easy,
    "hard-medium": hard_medium,
    "expert-hard": expert_hard,
    "strong-expert": strong_expert,
    "strong-medium": strong_medium,
    "old-engine": old_engine,
    "board-game": board_game,
    "open-spiel": open_spiel,
    "open-spiel-20x": open_spiel_20x,
    "open-spiel-100x": open_spiel_100x,
    "page": page,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/match", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := [name for name in names if name not in ROWS]:
        parser.error(f"no row is called {unknown[0]}; choose from {', '.join(ROWS)}")

    # The players inherit the one core.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print("Times are processor times. Ranges are 95% confidence intervals.")
    all_met = True
    for name in names:
        print(f"\n{name}: {ROWS[name].__doc__}", flush=True)
        result = ROWS[name]()
        print(f"  {'met' if result.is_met else 'MISSED'}: {result.text}", flush=True)
        all_met &= result.is_met
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
