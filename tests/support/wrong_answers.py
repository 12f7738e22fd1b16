"""Made-up wrong answers: those that known procedures give, written out apart from the package, and random ones."""

from fractions import Fraction
from itertools import permutations, product
from math import lcm

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.arithmetic.comparing import FractionBetween
from fraction_capture_widgets.exercises.forms import (
    BuildIt,
    ChooseIt,
    CountIt,
    OrderIt,
    PlotIt,
    PointIt,
    Puzzle,
    ShadeIt,
    SortIt,
)
from fraction_capture_widgets.games.chance import Chance

BOTTOMS = (2, 3, 4, 5, 6, 8, 10, 12)


def wrong_answers(task):
    """Found without the exercise's own checker."""
    match task:
        case ChooseIt():
            return [n for n in range(len(task.view().items)) if n != task.key]
        case OrderIt():
            return [each for each in permutations(task.key) if each != task.key]
        case PointIt():
            return [n for n in range(task.places) if n != task.key]
        case PlotIt():
            return [(n, *task.key[1:]) for n in range(task.places) if n not in task.key]
        case ShadeIt():
            return [n for n in range(1, task.size * task.wholes + 1) if Fraction(n, task.size) != task.target.value]
        case SortIt():
            return [each for each in product(range(len(task.view().bins)), repeat=len(task.key)) if each != task.key]
        case BuildIt():
            misfits = [s for s in fcw.PolygonGame().polygons.values() if not all(card.holds(s) for card in task.wanted)]
            return [*misfits, None] if task.key else misfits
        case Puzzle():
            moves = [((index, n),) for index, square in enumerate(task.squares) for n in range(1, square.free + 1)]
            return [
                move
                for move in moves
                if Fraction(move[0][1], task.squares[move[0][0]].denominator) != task.target.value
            ]
        case FractionBetween():
            every = (f"{top}/{bottom}" for top in range(1, 9) for bottom in range(2, 11))
            return [each for each in every if not task.low.value < Fraction(each) < task.high.value]
    value = fcw.parse_fraction(task.key)
    if isinstance(task, CountIt):
        return [str(n) for n in range(14) if n != value]
    return [f"{top}/{bottom}" for top in range(1, 9) for bottom in range(2, 11) if Fraction(top, bottom) != value]


def questions(chance):
    """One of each form, with its answer, and the top and bottom that each faulty procedure gives."""
    (a, b), (c, d) = sorted(
        ((chance.between(1, size - 1), size) for size in (chance.choice(BOTTOMS), chance.choice(BOTTOMS))),
        key=lambda pair: -Fraction(*pair),
    )
    x, y, m, n, w = Fraction(a, b), Fraction(c, d), lcm(b, d), chance.between(2, 5), chance.between(1, 3)

    def renaming(op):
        kept = [(op(a, c), size) for size in (b, d, m, b * d) if b != d]
        return [*kept, (op(a * m // b, c), m), (op(a, c * m // d), m)]

    def gap(one, other):
        return abs(one - other)

    yield f"{a}/{b} + {c}/{d}", x + y, [(a + c, b + d), (a + d, b + c), (a * c, b * d), *renaming(int.__add__)]
    yield f"{a}/{b} - {c}/{d}", x - y, [(gap(a, c), gap(b, d)), (int((x + y) * m), m), *renaming(gap)]
    yield f"{a}/{b} + {c}/{d} + 1/{n}", x + y + Fraction(1, n), [(a + c + 1, b + d + n), (a + c + 1, max(b, d, n))]
    yield f"{w} {a}/{b} + {n} {c}/{d}", w + n + x + y, [((w + n) * (b + d) + a + c, b + d)]
    yield f"{w + n} {c}/{d} - {w} {a}/{b}", n + y - x, [(n * m + int((x - y) * m), m)]
    yield f"{n} + {a}/{b}", n + x, [(n + a, b)]
    yield f"{a}/{b} × {c}/{d}", x * y, [(a * d, b * c), (int(x * m * y * m), m)]
    yield f"{n} × {a}/{b}", n * x, [(n * a, n * b), (a, n * b)]
    yield f"{n} × {w} {a}/{b}", n * (w + x), [(n * w * b + a, b)]
    yield f"{a}/{b} of {n * b}", n * a, [(n, 1), (n * b - b, 1), (n * b * b, a)]
    yield f"{w} {a}/{b}", w + x, [(w * b, b), (int(f"{w}{a}"), b)]


def forms(top, bottom, *, may_be_mixed):
    if not bottom:
        return {f"{top}/0"}
    lowest = Fraction(top, bottom)
    wholes, left = divmod(lowest, 1)
    return {f"{top}/{bottom}", str(lowest), *([f"{wholes} {left}"] if wholes and left and may_be_mixed else [])}


def naming_rates(rounds):
    named = {"procedures": [], "random, with tops and bottoms to 12": [], "random, to 20": []}

    def is_named(answer, key, question):
        return bool(fcw.check_answer(answer, key, question=question).misconception)

    for seed in range(rounds):
        for question, key, faulty in questions(chance := Chance("wrong", seed)):
            for top, bottom in faulty:
                if Fraction(top, bottom or 1) != key:
                    written = forms(top, bottom, may_be_mixed=any(sign in question for sign in "+-×o"))
                    named["procedures"] += [is_named(answer, key, question) for answer in sorted(written)]
            for most, found in zip((12, 20), list(named.values())[1:], strict=True):
                answers = (f"{chance.between(1, most)}/{chance.between(2, most)}" for _ in range(3))
                found += [is_named(answer, key, question) for answer in answers if Fraction(answer) != key]
    return {name: sum(found) / len(found) for name, found in named.items()}
