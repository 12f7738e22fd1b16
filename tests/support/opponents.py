"""The computer, a step at a time, and level against level."""

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.catalogue import computer_step
from fraction_capture_widgets.games.fraction_capture.computer_play import best_by

MATCHES = [
    (game, *pair) for game in ("FractionGame", "PolygonGame") for pair in (("medium", "easy"), ("expert", "medium"))
]


def play_greedily(game: fcw.FractionGame) -> None:
    """Takes the most squares that it can this turn, by exact search."""
    while not game.fractions:
        game.roll()
    claim = best_by(
        game.match.rules, game.match.state, game.fractions, lambda before, after: before.owner != after.owner
    )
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


def act_once(computer, game):
    computer_step(game.match, computer.level, computer._seed)
