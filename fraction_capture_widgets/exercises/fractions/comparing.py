"""Exercises on comparing, adding and splitting fractions, and on dice."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import lcm

from ...core.fractions import mistakes as mistakes
from ...core.fractions.statements import Comparison, Sum, sign_between
from ...core.fractions.written import HALF, TypedNumber, WrittenFraction, over, piece_name
from ...core.messages import _
from ...core.rules.dice import NAMED_DICE
from ...core.rules.squares import Square
from ...drawing.fractions.amounts import bar, bars
from ...explanations.explanation import Explanation
from ...explanations.fractions.chances import explain_chance, rolls_making
from ...explanations.fractions.comparing import against_half
from ...explanations.fractions.statements import as_sum, explain_sum, explain_text
from ...games.chance import Chance
from ..forms import ChooseIt, Exercise, Item, ShadeIt, SortIt, TypeIt
from .naming import GRADE_4, proper

_SIGNS = ("<", "=", ">")
_TWO_D6 = NAMED_DICE["2d6"]


def _explain_capture(share: WrittenFraction) -> Explanation:
    step = replace(against_half(share), picture=bars(bar(share), halfway=True))
    return Explanation(_("Is {share} more than half?", share=share), (step,), share.value > HALF)


def does_it_capture(chance: Chance) -> Exercise:
    size = chance.choice((4, 5, 6, 7, 8, 10, 12))
    share = WrittenFraction(size // 2 + chance.choice((0, 0, 1, 1, -1)), size)
    return ChooseIt(
        prompt=_("You have {share} of a square. Have you captured it?", share=share),
        picture=bars(bar(share)),
        options=[Item(_("Yes")), Item(_("No"))],
        right=int(share.value <= HALF),
        diagnose=lambda chosen: mistakes.in_capturing(share, said_to_capture=chosen == 0),
        hint=_("You need more than half. What is half of {size}?", size=size),
        explain=lambda _answer: _explain_capture(share),
    )


def fewest_to_capture(chance: Chance) -> Exercise:
    size = chance.between(3, 12)
    target = WrittenFraction(Square(size).to_capture, size)
    return ShadeIt(
        prompt=_("Shade the fewest {pieces} that make more than half.", pieces=piece_name(size)),
        target=target,
        size=size,
        diagnose=lambda shaded: mistakes.in_capturing(shaded, said_to_capture=True),
        hint=_("Find the middle of the bar. Go just past it."),
        explain=lambda _answer: Explanation(
            _("What is just more than half?"),
            (against_half(WrittenFraction(target.numerator - 1, size)), *_explain_capture(target).steps),
        ),
    )


def sort_against_half(chance: Chance) -> Exercise:
    even, *sizes = chance.choice((4, 6, 8, 10, 12)), *chance.shuffled((3, 5, 7, 9))[:2]
    near = [WrittenFraction(size // 2 + extra, size) for extra, size in enumerate(sizes)]
    other = chance.choice([size for size in (6, 8, 10, 12) if size != even])
    items = chance.shuffled([over(HALF, even), *near, WrittenFraction(other // 2 + chance.choice((-1, 1)), other)])
    places = tuple(_SIGNS.index(sign_between(item.value, HALF)) for item in items)

    def first_slip(answer: Sequence[int]) -> int:
        return next((i for i, place in enumerate(places) if answer[i] != place), 0)

    return SortIt(
        prompt=_("Compare each fraction with one half."),
        items=[Item(str(item)) for item in items],
        bins=(_("Less"), _("Half"), _("More")),
        places=places,
        diagnose=lambda answer: mistakes.in_capturing(
            items[first_slip(answer)], said_to_capture=answer[first_slip(answer)] == 2
        ),
        hint=_("Halve the bottom number. Is the top less than that, the same, or more?"),
        explain=lambda answer: _explain_capture(items[first_slip(answer)]),
    )


def compare_fractions(chance: Chance) -> Exercise:
    left = proper(chance)
    others = [WrittenFraction(top, size) for size in GRADE_4 for top in range(1, size) if size != left.denominator]
    same_top = [other for other in others if other.numerator == left.numerator]
    across_half = [other for other in others if (other.value - HALF) * (left.value - HALF) <= 0]
    equal = [other for other in others if other.value == left.value]
    right = chance.choice(
        chance.choice([kind for kind in (same_top, same_top, across_half, across_half, equal) if kind])
    )
    return ChooseIt(
        prompt=_("Compare {left} and {right}. Which is true?", left=left, right=right),
        options=[Item(f"{left} {sign} {right}") for sign in _SIGNS],
        right=_SIGNS.index(sign_between(left.value, right.value)),
        diagnose=lambda chosen: mistakes.in_comparison(Comparison(as_sum([left]), _SIGNS[chosen], as_sum([right]))),
        hint=_("Is each one more or less than half? Which pieces are bigger? Could they be the same amount?"),
        explain=lambda chosen: explain_text(f"{left} {_SIGNS[chosen]} {right}"),
    )


def _unlike_pair(chance: Chance) -> list[WrittenFraction]:
    """Two different amounts in unlike pieces that can both be cut into twelfths or larger, larger first."""
    sizes = chance.choice([(a, b) for a in GRADE_4 for b in GRADE_4 if a < b and lcm(a, b) <= 12])
    return sorted((proper(chance, [size], lowest=True) for size in sizes), key=lambda fraction: -fraction.value)


def _worked(chance: Chance, *, subtract: bool) -> Exercise:
    first, second = _unlike_pair(chance)
    while not subtract and first.value + second.value > 1:
        first, second = _unlike_pair(chance)
    worked = Sum((TypedNumber("fraction", first), TypedNumber("fraction", second, negative=subtract)))
    size = lcm(first.denominator, second.denominator)
    return TypeIt(
        prompt=_("What is {sum}?", sum=worked),
        picture=bars(bar(first), bar(second)),
        value=worked.value,
        written=str(over(worked.value, size)),
        diagnose=lambda typed: mistakes.in_comparison(Comparison(worked, "=", Sum((typed,)))),
        hint=_("Write both as {pieces} first.", pieces=piece_name(size)),
        explain=lambda _answer: explain_sum(worked),
    )


def add_fractions(chance: Chance) -> Exercise:
    return _worked(chance, subtract=False)


def subtract_fractions(chance: Chance) -> Exercise:
    return _worked(chance, subtract=True)


def missing_part(chance: Chance) -> Exercise:
    whole, known = _unlike_pair(chance)
    size = lcm(whole.denominator, known.denominator)
    return TypeIt(
        prompt=_("You rolled {whole} and have shaded {known}. How much more must you shade?", whole=whole, known=known),
        picture=bars(bar(whole), bar(known)),
        value=whole.value - known.value,
        written=str(over(whole.value - known.value, size)),
        hint=_("Write both as {pieces}. What fraction is missing?", pieces=piece_name(size)),
        explain=lambda _answer: explain_text(f"{whole} - {known}"),
    )


def count_rolls(chance: Chance) -> Exercise:
    value = chance.choice(
        [Fraction(1, 2), Fraction(1, 3), Fraction(2, 3), proper(chance, (4, 5, 6), lowest=True).value]
    )
    ways = len(rolls_making(_TWO_D6, value))
    return TypeIt(
        prompt=_(
            "Roll a red and a blue die, each 1 to 6. Put the smaller number on top. How many ways equal {fraction}?",
            fraction=value,
        ),
        value=Fraction(ways),
        written=str(ways),
        counts=True,
        hint=_("List the pairs of numbers. Red 1 with blue 2 and red 2 with blue 1 are two ways."),
        explain=lambda _answer: explain_chance(_TWO_D6, value),
    )


def likelier_fraction(chance: Chance) -> Exercise:
    dice = NAMED_DICE["2d12"]
    first = proper(chance, (2, 3, 4), lowest=True).value
    ways = len(rolls_making(dice, first))
    second = chance.choice([value for value in dice.values if value < 1 and len(rolls_making(dice, value)) != ways])
    values = chance.shuffled([first, second])
    return ChooseIt(
        prompt=_("With two twelve-sided dice, which amount are you more likely to roll?"),
        options=[Item(str(value)) for value in values],
        right=max((0, 1), key=lambda index: len(rolls_making(dice, values[index]))),
        hint=_("List the equal fractions that use only numbers up to 12."),
        explain=lambda _answer: explain_chance(dice, *values),
    )
