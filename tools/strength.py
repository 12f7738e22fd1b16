"""Plays each level against the one below, and the expert against a greedy player, with seats swapped."""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.fraction_capture.computer_play import best_by

MATCHES = [
    (game, *pair) for game in ("FractionGame", "PolygonGame") for pair in (("medium", "easy"), ("expert", "medium"))
]
MATCHES.append(("FractionGame", "expert", "greedy"))


def play_greedily(game: fcw.FractionGame) -> None:
    """Takes the most squares that it can this turn, by exact search."""
    while not game.fractions:
        game.roll()
    claim = best_by(game._rules, game._state, lambda before, after: before.owner != after.owner)
    if claim:
        game.claim(claim.fraction, dict(claim.sections))
    else:
        game.pass_turn()


def points(kind: str, stronger: str, weaker: str, seed: int) -> float:
    """The stronger player's mean over both seats of one seed. A draw is half."""
    total = 0.0
    for seat in (0, 1):
        game = getattr(fcw, kind)(seed=seed)
        while not game.is_over:
            level = stronger if game.current == seat else weaker
            (play_greedily if level == "greedy" else fcw.Computer(level, seed).play)(game)
        total += 0.5 if game.winner is None else game.winner == seat
    return total / 2


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    with ProcessPoolExecutor() as pool:
        for match in MATCHES:
            scores = list(pool.map(partial(points, *match), range(games // 2), chunksize=20))
            margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
            print(
                f"{match[0]}: {match[1]} against {match[2]}: {statistics.mean(scores):.1%} ± {margin:.1%}", flush=True
            )
