"""The exact chances of a pair of dice."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import Any

import sympy

from ...core.fractions.written import WrittenFraction
from ...core.messages import Text, _, either, listed, ngettext, sentences
from ...core.rules.dice import Dice, playable
from ...drawing.fractions.amounts import bar, bars
from ..explanation import Explanation, Step
from ..notation.expressions import changed, fraction
from ..steps import so_many_times, step
from .renaming import to_lowest


def rolls_making(dice: Dice, value: Fraction) -> list[tuple[int, int]]:
    return [roll for roll in product(*dice.sums) if any(made.value == value for made in playable(*roll))]


def roll_count(dice: Dice) -> int:
    return len(dice.sums[0]) * len(dice.sums[1])


def chances(dice: Dice) -> dict[Fraction, Any]:
    """For the smaller fraction that a roll makes, its chance as a SymPy rational. A double counts as 1."""
    first, second = map(Counter, dice.sums)
    ways = Counter[Fraction]()
    for one, other in product(first, second):
        ways[Fraction(min(one, other), max(one, other))] += first[one] * second[other]
    return {value: sympy.Rational(ways[value], roll_count(dice)) for value in sorted(ways)}


def explain_ways(dice: Dice, value: Fraction) -> Explanation:
    """For two dice that are alike, with no number twice on a die, and a value less than 1."""
    rolls = rolls_making(dice, value)
    listing = _("{fraction} comes from {pairs}.", fraction=value, pairs=_pairs(rolls))
    text = _("The two numbers can swap dice, so each pair counts twice. That is {count} ways.", count=len(rolls))
    steps = Step(listing), so_many_times(text, len(rolls) // 2, 2, changed(len(rolls)))
    return Explanation(_("In how many ways can you roll a fraction equal to {fraction}?", fraction=value), steps)


def explain_chance(dice: Dice, *values: Fraction) -> Explanation:
    every = roll_count(dice)
    steps = [Step(_("The dice can land in {count} ways, and each is just as likely.", count=every))]
    for value in values:
        rolls = rolls_making(dice, value)
        share = WrittenFraction(len(rolls), every)
        text = _("{fraction} comes from {pairs}, in either order.", fraction=value, pairs=_pairs(rolls))
        ways = ngettext("That is {count} way.", "That is {count} ways.", len(rolls))
        steps.append(
            step(sentences(text, ways), fraction(changed(len(rolls)), every), "=", share.value, bars(bar(share)))
        )
    likeliest = max(values, key=lambda value: len(rolls_making(dice, value)))
    steps.append(Step(_("{fraction} has the most ways, so it is the most likely.", fraction=likeliest)))
    return Explanation(_("Which is more likely, {fractions}?", fractions=either(values)), tuple(steps))


def explain_share(dice: Dice, value: Fraction) -> Explanation:
    """For any dice, when the smaller number goes on top."""
    every = roll_count(dice)
    rolls = [roll for roll in product(*dice.sums) if Fraction(min(roll), max(roll)) == value]
    landing = ngettext(
        "The dice can land in {count} way.", "The dice can land in {count} ways, and each is just as likely.", every
    )
    making = _("You get {fraction} from {pairs}.", fraction=value, pairs=_pairs(rolls))
    ways = ngettext(
        "The dice can show that in {count} way, out of {every}.",
        "The dice can show that in {count} ways, out of {every}.",
        len(rolls),
        every=every,
    )
    share = WrittenFraction(len(rolls), every)
    swaps = _("A pair counts in either order.") if len({frozenset(roll) for roll in rolls}) < len(set(rolls)) else None
    repeats = _("The dice can make the same number in more than one way.") if len(set(rolls)) < len(rolls) else None
    counted = Step(sentences(making, swaps, repeats, ways), picture=bars(bar(share)))
    steps = Step(landing), counted, *to_lowest(share)
    if value == 1:
        return Explanation(_("What is the chance of rolling a double?"), steps)
    return Explanation(_("What is the chance of rolling {fraction}?", fraction=value), steps)


def _pairs(rolls: list[tuple[int, int]]) -> Text:
    return listed(f"({one}, {other})" for one, other in sorted({tuple(sorted(roll)) for roll in rolls}))
