"""The rules as pupils read them, and warnings of a set-up that would play badly."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from ...core.fractions.written import piece_name
from ...core.messages import Message, _, listed
from ...core.rules.claim_search import can_make_any
from ...core.rules.dice import playable
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.squares import Square


def rules_in_brief(rules: FractionRules) -> list[Message]:
    pairs = [_("Roll the four dice in two pairs. The total of each pair is one number.")] if rules.dice.each > 1 else []
    return [
        _("Roll, and make a fraction of the two numbers. Either one can go on top, but no whole numbers!"),
        *pairs,
        _("Shade free sections that add up to exactly your fraction. You may use several squares."),
        _("Equal fractions count: 1/2 can be 2/4 or 3/6. You can also split: 5/6 can be 1/2 + 1/3."),
        _("Shade more than half of a square to capture it. The little arrow marks halfway."),
        _("House rule: nobody may shade in a captured square.")
        if rules.close_captured
        else _("Anyone may still shade the free sections of a captured square."),
        _("If you each have exactly half, the square is blocked. It belongs to nobody."),
        _("If you cannot show your fraction, pass. After a double, roll again."),
        _("When every square is captured or blocked, or no roll can be shown, whoever has more squares wins."),
    ]


def warnings(rules: FractionRules) -> Iterator[Message]:
    room = list(rules.room(rules.squares))
    for size in sorted({size for size, _free in room}):
        rest = room.copy()
        rest.pop(next(index for index, (other, _free) in enumerate(room) if other == size))
        owed = {n: [value - Fraction(n, size) for value in rules.dice.values] for n in range(1, size + 1)}
        usable = [n for n, amounts in owed.items() if 0 in amounts or can_make_any(rest, amounts)]
        reachable = {0}
        for count in usable:
            reachable |= {start + more for start in reachable for more in range(count, size - start + 1, count)}
        if max(reachable) < Square(size).to_capture:
            yield _("These dice can never capture a square of {pieces}.", pieces=piece_name(size))
        elif usable == [size]:
            yield _(
                "A square of {pieces} can only be filled all at once, with a roll above 1.", pieces=piece_name(size)
            )
    showable = {value for value in rules.dice.values if can_make_any(room, [value])}
    if unshown := {value.denominator for value in rules.dice.values} - {value.denominator for value in showable}:
        yield _(
            "These dice can roll {pieces}, but the squares cannot show those rolls.",
            pieces=listed(map(piece_name, sorted(unshown))),
        )
    rolls = [playable(*roll) for roll in product(*rules.dice.sums) if roll[0] != roll[1]]
    lost = sum(not any(fraction.value in showable for fraction in roll) for roll in rolls)
    if 3 * lost > len(rolls):
        yield _("Even on the empty board, {percent}% of rolls lose the turn.", percent=100 * lost // len(rolls))
