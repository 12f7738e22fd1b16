"""Mistakes in making copies, and in finding a share."""

from dataclasses import dataclass
from typing import Self

from ....core.fractions.expressions import Comparison, Product, Sum, alone
from ....core.fractions.written import TypedNumber, WrittenFraction, mixed, plainly
from ....core.messages import _
from ....drawing.scene import Scene
from ....games.chance import Chance
from ...fractions.numbers import Pair, proper
from ...scope import Scope
from ..multiplying import are_copies, groups_picture, is_share, some_copies, some_share
from ..numbers import claim, equation, multiplied, sizes_of, whole
from .finding import Attempt, MistakeInWorkingOut
from .procedures import renamed, running

_IN_COPIES = {
    "multiplies_both_terms": _("The bottom was multiplied as well as the top."),
    "multiplies_the_bottom": _("The bottom was multiplied instead of the top."),
    "other_operation": _("The whole number was added, not multiplied."),
}


_IN_SHARES = {
    "inverts_fraction": _("The top and the bottom were swapped."),
    "stops_at_one_part": _("Only one of the equal groups was counted."),
    "subtracts_for_of": _("The bottom number was just taken away."),
}


@dataclass(frozen=True)
class CopiesMistake(MistakeInWorkingOut):
    """A count and what is copied, or a fraction and a number of things."""

    kind = "copies_mistake"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        if scope.level == 3:
            by_line = (
                ["converts_mixed_wrongly"],
                ["multiplies_both_terms", "multiplies_the_bottom"],
                ["swaps_what_is_left"],
            )
            return cls.with_lines(chance, scope, by_line, lambda: some_copies(chance, scope))
        if scope.level == 2:
            return cls.with_options(chance, scope, list(_IN_SHARES), lambda: some_share(chance, scope))

        def numbers() -> Pair:
            return whole(chance.between(2, 4)), proper(chance, [chance.choice(sizes_of(scope))], lowest=True)

        return cls.with_options(chance, scope, list(_IN_COPIES), numbers)

    @property
    def worked(self) -> Sum:
        return multiplied(*self.numbers)

    @property
    def shares(self) -> bool:
        return self.numbers[1].denominator == 1

    @property
    def attempts(self) -> dict[str, Attempt]:
        return running(self.worked, _IN_SHARES if self.shares else _IN_COPIES)

    def lines(self) -> list[Comparison]:
        count, given, size = self.numbers[0].numerator, mixed(self.numbers[1]), self.numbers[1].denominator
        one = renamed(given, size, self.slip(0))
        top = one.part.numerator * (1 if self.slip(1) == "multiplies_the_bottom" else count)
        product = WrittenFraction(top, size * (count if self.slip(1).startswith("multiplies") else 1))
        tidy = mixed(product)
        if self.slip(2) == "swaps_what_is_left" and tidy.form == "mixed":
            tidy = TypedNumber("mixed", WrittenFraction(tidy.wholes, size), tidy.part.numerator)
        copies = alone(Product((plainly(whole(count)), one)))
        return [claim(given, one, "="), equation(copies, plainly(product)), claim(plainly(product), tidy, "=")]

    def picture_of(self, claim: Comparison) -> Scene | None:
        share, things = self.numbers
        return groups_picture(share, things.numerator) if self.shares else super().picture_of(claim)

    def has_sound_numbers(self) -> bool:
        if self.subtracts or len(self.numbers) != 2:
            return False
        if self.shares:
            share, things = self.numbers
            # In 2/3 of 9, taking the bottom away gives the right answer too.
            is_clear = things.value - share.denominator != share.value * things.value
            return bool(self.options) and is_share(share, things) and is_clear
        return are_copies(*self.numbers) and (self.numbers[1].value < 1) == bool(self.options)
