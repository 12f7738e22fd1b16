"""The validator and the computer."""

import math
from fractions import Fraction
from functools import partial

from sympy.core.cache import clear_cache

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.properties import CARDS
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.games.saves import match_from_data, match_to_data
from tests.support.sympy_judge import cards_by_sympy

from .measuring import interleaved, milliseconds, ratio, slowest

ADVANCED = [square.denominator for square in fcw.FractionGame().squares]


def judge(corners: object) -> list[bool]:
    shape = fcw.Polygon(corners)
    return [shape.has(card) for card in CARDS]


def search(copies: int, number: int) -> float:
    """On a board from empty to nearly full, for any two numbers up to 13, so that many targets are impossible."""
    chance, board = Chance(number), ADVANCED * copies
    fullness, target = chance.below(100), Fraction(chance.between(1, 13), chance.between(2, 13))
    position = {i: (size - chance.below(2), 0) for i, size in enumerate(board) if i and chance.percent(fullness)}
    game = fcw.FractionGame(board=board, position=position)
    return milliseconds(lambda: game.find_claim(target))


def expert_moves(kind: type, games: int) -> list[float]:
    times, expert = [], fcw.Computer("expert", 1)
    for seed in range(games):
        game = kind(seed=seed)
        while not game.is_over:
            times.append(milliseconds(lambda game=game: expert.play(game)))
    return times


def reopening(passes: int) -> float:
    game = fcw.FractionGame()
    for _each in range(passes):
        game.roll(1, 2)
        game.pass_turn()
    data = match_to_data(game.match)
    return milliseconds(lambda: match_from_data(data))


def run() -> None:
    shapes = [shape.vertices for shape in fcw.PolygonGame().polygons.values() if not shape.made_regular]

    def by_sympy(number: int) -> float:
        clear_cache()
        return milliseconds(lambda: cards_by_sympy(shapes[number % len(shapes)]))

    ours, theirs = interleaved(
        3 * len(shapes), lambda n: milliseconds(lambda: judge(shapes[n % len(shapes)])), by_sympy
    )
    ratio("a polygon built and judged on 14 cards, against sympy.geometry", ours, theirs, 0.01)
    usual, tenfold = interleaved(2000, lambda n: search(1, n), lambda n: search(10, n))
    slowest("find_claim on the advanced board", usual, 5)
    ratio("find_claim on ten times the board", tenfold, usual, 15)
    slowest("an expert's move in Fraction Capture", expert_moves(fcw.FractionGame, 40), 1000)
    slowest("an expert's move in Polygon Capture", expert_moves(fcw.PolygonGame, 40), 1000)
    rings = [[(math.cos(math.tau * i / n), math.sin(math.tau * i / n)) for i in range(n)] for n in (50, 5)]
    large, small = interleaved(30, *(lambda _n, ring=ring: milliseconds(lambda: judge(ring)) for ring in rings))
    ratio("ten times the corners, so a hundred times the pairs of sides", large, small, 100)
    ratio("reopening ten times the log", *interleaved(9, lambda _n: reopening(500), lambda _n: reopening(50)), 12)
    long = [(word * 200)[:200] for word in ("mil ", "treinta y ", "y ", "de la ", "un entero ", "avos", "1, ", "and ")]
    slowest("refusing the longest text", [milliseconds(partial(fcw.check_statement, text)) for text in long], 1000)
