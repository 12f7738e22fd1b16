"""Mistakes in comparing two fractions."""

from dataclasses import dataclass
from math import lcm
from typing import Self

from ....core.fractions.expressions import Comparison
from ....core.fractions.written import WrittenFraction, plainly
from ....core.messages import Text, _, ngettext, sentences
from ....games.chance import Chance
from ...fractions.numbers import Pair
from ...people import NAMES
from ...scope import Scope
from ..numbers import are_proper, claim, size_pairs, unlike
from .finding import RIGHT, Attempt, FindTheMistake
from .procedures import RENAMING, after_renaming, bigger_pieces, by_rule, counting, renamed


@dataclass(frozen=True)
class ComparingMistake(FindTheMistake):
    kind = "comparing_mistake"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        pairs = size_pairs(scope, nested=False if scope.level == 3 else None)

        def numbers() -> Pair:
            one, other = unlike(chance, pairs)
            if scope.level == 1:  # The same top, or one piece against several.
                if chance.percent(60):
                    top = chance.between(1, min(one.denominator, other.denominator) - 1)
                    return WrittenFraction(top, one.denominator), WrittenFraction(top, other.denominator)
                return WrittenFraction(1, one.denominator), other
            return one, other

        if scope.level == 3:
            return cls.with_lines(chance, scope, (RENAMING, RENAMING, ["turns_the_sign"]), numbers)
        first = ["bigger_denominator_is_bigger"] * 2 + ["compares_tops"]
        faults = first if scope.level == 1 else ["compares_tops", "compares_gaps", "compares_bottoms"]
        return cls.with_options(chance, scope, faults, numbers, offered=2)

    @property
    def attempts(self) -> dict[str, Attempt]:
        left, right = map(plainly, self.numbers)
        (a, b), (c, d) = ((each.numerator, each.denominator) for each in self.numbers)
        why = after_renaming(*self.numbers)
        if a == c:
            why = sentences(_("The tops are the same."), bigger_pieces(b, d))
        missing = _("{fraction} has fewer pieces missing.", fraction=left if b - a < d - c else right)
        if b - a == d - c:
            missing = ngettext("Each has {count} piece missing.", "Each has {count} pieces missing.", b - a)
        return {
            RIGHT: Attempt(claim(left, right), because=why),
            "bigger_denominator_is_bigger": Attempt(
                by_rule(left, right, b, d), _("A bigger bottom was taken to mean bigger pieces."), counting(b, d)
            ),
            "compares_tops": Attempt(
                by_rule(left, right, a, c),
                _("Only the top numbers were compared."),
                counting(a, c) or _("Both have {top} on top.", top=a),
            ),
            "compares_gaps": Attempt(
                by_rule(left, right, d - c, b - a), _("The missing pieces were treated as all one size."), missing
            ),
            "compares_bottoms": Attempt(
                by_rule(left, right, d, b),
                _("Piece size was checked, but not how many there are."),
                bigger_pieces(b, d),
            ),
        }

    def ruled_out(self) -> list[str]:
        # Both of these look only at the bottoms, so a pupil could fairly choose either.
        alike = "compares_bottoms" if self.fault == "bigger_denominator_is_bigger" else None
        return [fault for fault in super().ruled_out() if fault != alike]

    @property
    def task(self) -> Text:
        left, right = self.numbers
        return _("{name} compares {left} and {right} in three lines.", name=NAMES[self.who], left=left, right=right)

    def lines(self) -> list[Comparison]:
        size, (left, right) = lcm(*(each.denominator for each in self.numbers)), map(plainly, self.numbers)
        first, second = renamed(left, size, self.slip(0)), renamed(right, size, self.slip(1))
        tops = first.part.numerator, second.part.numerator
        last = by_rule(left, right, *(tops[::-1] if self.slip(2) == "turns_the_sign" else tops))
        return [claim(left, first, "="), claim(right, second, "="), last]

    def has_sound_numbers(self) -> bool:
        return len(self.numbers) == len({each.denominator for each in self.numbers}) == 2 and are_proper(*self.numbers)
