"""Mistakes in adding and taking away."""

from dataclasses import dataclass
from math import lcm
from typing import Self

from ....core.fractions.expressions import Comparison, Sum
from ....core.fractions.written import TypedNumber, WrittenFraction, mixed
from ....core.messages import _
from ....games.chance import Chance
from ...fractions.numbers import Pair, proper
from ...scope import Scope
from ..like_pieces import mixed_pair
from ..numbers import are_proper, are_usable, claim, size_pairs, sizes_of, summed, unlike, whole
from .finding import RIGHT, Attempt, MistakeInWorkingOut
from .procedures import RENAMING, combined, last_line_faults, renamed, running

_IN_ANY_SUM = {
    "renames_only_bottoms": _("The bottoms were made the same, but the tops did not change."),
    "whole_into_top": _("Each whole was counted as just one piece."),
    "smaller_from_larger": _("The fraction parts were taken away the wrong way round."),
    "regroups_with_ten": _("One whole was swapped for ten pieces."),
}


_IN_ADDING = _IN_ANY_SUM | {
    "adds_tops_and_bottoms": _("The bottoms were added as well as the tops."),
    "keeps_larger_denominator": _("The tops were added, and the bigger bottom was kept."),
    "keeps_a_denominator": _("The tops were added, and the smaller bottom was kept."),
    "adds_only_bottoms": _("The bottoms were added, but not the tops."),
    "works_crosswise": _("Each top was added to the other fraction's bottom."),
    "other_operation": _("One number was taken away, instead of added."),
}


_IN_SUBTRACTING = _IN_ANY_SUM | {
    "adds_tops_and_bottoms": _("The bottoms were taken away as well as the tops."),
    "keeps_larger_denominator": _("The tops were taken away, and the bigger bottom was kept."),
    "keeps_a_denominator": _("The tops were taken away, and the smaller bottom was kept."),
    "works_crosswise": _("Each top was paired with the other fraction's bottom."),
    "other_operation": _("The second number was added, instead of taken away."),
}


@dataclass(frozen=True)
class _InASum(MistakeInWorkingOut):
    @property
    def written(self) -> list[TypedNumber]:
        return list(map(mixed, self.numbers))

    @property
    def worked(self) -> Sum:
        return summed(self.written, self.subtracts)

    @property
    def attempts(self) -> dict[str, Attempt]:
        return running(self.worked, _IN_SUBTRACTING if self.subtracts else _IN_ADDING)

    def lines(self) -> list[Comparison]:
        size = lcm(*(each.denominator for each in self.numbers))
        first, second = (renamed(each, size, self.slip(line)) for line, each in enumerate(self.written))
        renaming = [claim(old, new, "=") for old, new in zip(self.written, (first, second), strict=True)]
        return [*renaming, combined(first, second, self.subtracts, self.slip(2))]

    def has_sound_numbers(self) -> bool:
        return len(self.numbers) == 2 and are_usable(*self.numbers) and self.worked.value > 0


@dataclass(frozen=True)
class LikeMistake(_InASum):
    kind = "like_mistake"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        subtracts = chance.percent(scope.by_level(30, 60, 50))
        from_wholes = scope.level == 2 and not subtracts and chance.percent(50)

        def numbers() -> Pair:
            size = chance.choice(sizes_of(scope))
            if scope.level == 1 or from_wholes:
                return whole(chance.between(1, 3)) if from_wholes else proper(chance, [size]), proper(chance, [size])
            return mixed_pair(
                chance, max(size, 3) if not scope.denominators else size, subtracts=subtracts, regroups=subtracts
            )

        if scope.level == 3:
            by_line = ["converts_mixed_wrongly"], ["converts_mixed_wrongly"], last_line_faults(subtracts)
            return cls.with_lines(chance, scope, by_line, numbers, subtracts=subtracts)
        faults = last_line_faults(subtracts)
        if scope.level == 2 and (subtracts or from_wholes):
            faults = ("smaller_from_larger", "regroups_with_ten") if subtracts else ("whole_into_top",)
        return cls.with_options(chance, scope, faults, numbers, subtracts=subtracts)

    @property
    def attempts(self) -> dict[str, Attempt]:
        """Work that cuts up a whole shows how, as the answer alone would hide a slip there."""
        attempts, first = super().attempts, self.written[0]
        if "regroups_with_ten" in attempts and first.form == "mixed":
            top, size = first.part.numerator, first.part.denominator
            for fault, gained in ((RIGHT, size), ("regroups_with_ten", 10)):
                new = TypedNumber("mixed", WrittenFraction(top + gained, size), first.wholes - 1)
                because = _(
                    "Cutting up one whole turns {old} into {new}.", old=first, new=new if new.wholes else new.part
                )
                attempts[fault] = attempts[fault]._replace(because=because)
        return attempts

    def has_sound_numbers(self) -> bool:
        sizes = [each.denominator for each in self.numbers]
        return super().has_sound_numbers() and sizes[1] > 1 and sizes[0] in (1, sizes[1])


@dataclass(frozen=True)
class AddingMistake(_InASum):
    kind = "adding_mistake"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        pairs, subtracts = size_pairs(scope, nested=scope.level == 1), scope.level > 1 and chance.percent(40)
        if scope.level == 3:
            by_line = RENAMING, RENAMING, last_line_faults(subtracts)
            return cls.with_lines(chance, scope, by_line, lambda: unlike(chance, pairs), subtracts=subtracts)
        faults = ["adds_tops_and_bottoms", "keeps_larger_denominator"] * 2 + ["keeps_a_denominator"]
        faults += scope.by_level(["adds_only_bottoms"], ["renames_only_bottoms"] * 2, [])
        return cls.with_options(chance, scope, faults, lambda: unlike(chance, pairs), subtracts=subtracts)

    def has_sound_numbers(self) -> bool:
        is_unlike = len({each.denominator for each in self.numbers}) == 2
        return super().has_sound_numbers() and is_unlike and are_proper(*self.numbers)
