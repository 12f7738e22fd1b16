"""Work with a mistake to find, for each lesson. It is made by running a faulty procedure on the numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm
from typing import Self

from ...core.fractions.expressions import Comparison, Product, Sum, alone, sign_between
from ...core.fractions.procedures import Faulty, faulty_answers
from ...core.fractions.reading import as_number
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, over, piece_name, plainly
from ...core.messages import Capitalised, Text, _, ngettext, sentences
from ...drawing.scene import Scene
from ...explanations.explanation import Step
from ...explanations.fractions.signs import stating
from ...explanations.fractions.statements import verdict_on
from ...games.chance import Chance
from ..fractions.numbers import Pair, proper
from ..people import NAMES
from ..scope import Scope
from .decimals import (
    decimal_comparing_steps,
    decimal_sum_steps,
    needs_both,
    squares,
    tenths_and_hundredths,
    writing_as_decimal,
)
from .finding import RIGHT, Attempt, FindTheMistake
from .like_pieces import mixed_pair
from .multiplying import are_copies, groups_picture, is_share, some_copies, some_share
from .numbers import (
    DECIMAL_SIZES,
    are_decimals,
    are_proper,
    are_usable,
    claim,
    decimal,
    decimal_sizes,
    equation,
    multiplied,
    result_of,
    size_pairs,
    sizes_of,
    summed,
    unlike,
    whole,
)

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
_RENAMING = "scales_one_term", "adds_to_make_equivalent"


def _running(worked: Sum, told: Mapping[str, Text]) -> dict[str, Attempt]:
    """Each faulty procedure that these words describe."""
    attempts = {RIGHT: Attempt(equation(worked, result_of(worked)))}
    for faulty in faulty_answers(worked):
        if (name := faulty.misconception) in told and name not in attempts and _is_as_told(worked, faulty):
            attempts[name] = _attempt(worked, faulty, told[name])
    return attempts


def _is_as_told(worked: Sum, faulty: Faulty) -> bool:
    """Some misconceptions have several procedures, and the words fit only one."""
    if faulty.misconception == "keeps_a_denominator":
        return faulty.bottom.value == min(number.part.denominator for number in worked.numbers)
    if faulty.misconception == "other_operation" and worked.numbers:
        first, second = worked.numbers
        return faulty.value == abs(first.value - second.value)
    return True


def _attempt(worked: Sum, faulty: Faulty, went_wrong: Text) -> Attempt:
    if faulty.value is None or not faulty.top.value:
        return Attempt(None, went_wrong)
    part = WrittenFraction(faulty.top.value, faulty.bottom.value)
    answer = TypedNumber("mixed", part, faulty.wholes) if faulty.wholes else plainly(part)
    if isinstance(term := worked.terms[0], Product) and term.is_of:
        if faulty.value.denominator > 1:
            return Attempt(None, went_wrong)
        answer = plainly(WrittenFraction.of(faulty.value))
    return Attempt(equation(worked, answer), went_wrong, route=faulty.working)


def _renamed(number: TypedNumber, size: int, fault: str) -> TypedNumber:
    top, bottom = number.part.numerator, number.part.denominator
    tops = {
        "scales_one_term": top,
        "adds_to_make_equivalent": top + size - bottom,
        "converts_mixed_wrongly": number.wholes + top,
    }
    return plainly(WrittenFraction(tops.get(fault, int(number.value * size)), size))


def _combined(first: TypedNumber, second: TypedNumber, subtracts: bool, fault: str) -> Comparison:
    """For two fractions with one bottom."""
    size, other = first.part.denominator, second.part.numerator
    top = first.part.numerator + (-other if subtracts != (fault == "other_operation") else other)
    answer = WrittenFraction(top, 2 * size if fault == "adds_tops_and_bottoms" and not subtracts else size)
    return equation(summed([first, second], subtracts), plainly(answer))


def _last_line_faults(subtracts: bool) -> tuple[str, ...]:
    return ("other_operation",) if subtracts else ("adds_tops_and_bottoms", "adds_tops_and_bottoms", "other_operation")


@dataclass(frozen=True)
class _InASum(FindTheMistake):
    @property
    def written(self) -> list[TypedNumber]:
        return list(map(mixed, self.numbers))

    @property
    def worked(self) -> Sum:
        return summed(self.written, self.subtracts)

    @property
    def attempts(self) -> dict[str, Attempt]:
        return _running(self.worked, _IN_SUBTRACTING if self.subtracts else _IN_ADDING)

    @property
    def task(self) -> Text:
        return _("{name} works out {sum} in three lines.", name=NAMES[self.who], sum=self.worked)

    def lines(self) -> list[Comparison]:
        size = lcm(*(each.denominator for each in self.numbers))
        first, second = (_renamed(each, size, self.slip(line)) for line, each in enumerate(self.written))
        renaming = [claim(old, new, "=") for old, new in zip(self.written, (first, second), strict=True)]
        return [*renaming, _combined(first, second, self.subtracts, self.slip(2))]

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
            by_line = ["converts_mixed_wrongly"], ["converts_mixed_wrongly"], _last_line_faults(subtracts)
            return cls.with_lines(chance, scope, by_line, numbers, subtracts=subtracts)
        faults = _last_line_faults(subtracts)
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
                because = _("First I changed {old} into {new}.", old=first, new=new if new.wholes else new.part)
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
            by_line = _RENAMING, _RENAMING, _last_line_faults(subtracts)
            return cls.with_lines(chance, scope, by_line, lambda: unlike(chance, pairs), subtracts=subtracts)
        faults = ["adds_tops_and_bottoms", "keeps_larger_denominator"] * 2 + ["keeps_a_denominator"]
        faults += scope.by_level(["adds_only_bottoms"], ["renames_only_bottoms"] * 2, [])
        return cls.with_options(chance, scope, faults, lambda: unlike(chance, pairs), subtracts=subtracts)

    def has_sound_numbers(self) -> bool:
        is_unlike = len({each.denominator for each in self.numbers}) == 2
        return super().has_sound_numbers() and is_unlike and are_proper(*self.numbers)


def _by_rule(left: TypedNumber, right: TypedNumber, one: int, other: int) -> Comparison:
    """What is claimed by someone who compares only these two numbers."""
    return claim(left, right, sign_between(Fraction(one), Fraction(other)))


def _counting(one: int, other: int) -> Text:
    return stating(one, sign_between(Fraction(one), Fraction(other)), other) if one != other else ""


def _bigger_pieces(*sizes: int) -> Text:
    return Capitalised(_("{big} are bigger than {little}.", big=piece_name(min(sizes)), little=piece_name(max(sizes))))


def _after_renaming(left: WrittenFraction, right: WrittenFraction) -> Text:
    size = lcm(left.denominator, right.denominator)
    first, second = (over(each.value, size) for each in (left, right))
    return _("In {pieces}, they are {first} and {second}.", pieces=piece_name(size), first=first, second=second)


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
            return cls.with_lines(chance, scope, (_RENAMING, _RENAMING, ["turns_the_sign"]), numbers)
        first = ["bigger_denominator_is_bigger"] * 2 + ["compares_tops"]
        faults = first if scope.level == 1 else ["compares_tops", "compares_gaps", "compares_bottoms"]
        return cls.with_options(chance, scope, faults, numbers, offered=2)

    @property
    def attempts(self) -> dict[str, Attempt]:
        left, right = map(plainly, self.numbers)
        (a, b), (c, d) = ((each.numerator, each.denominator) for each in self.numbers)
        why = _after_renaming(*self.numbers)
        if a == c:
            why = sentences(_("The tops are the same."), _bigger_pieces(b, d))
        missing = _("{fraction} has fewer pieces missing.", fraction=left if b - a < d - c else right)
        if b - a == d - c:
            missing = ngettext("Each has {count} piece missing.", "Each has {count} pieces missing.", b - a)
        return {
            RIGHT: Attempt(claim(left, right), because=why),
            "bigger_denominator_is_bigger": Attempt(
                _by_rule(left, right, b, d), _("A bigger bottom was taken to mean bigger pieces."), _counting(b, d)
            ),
            "compares_tops": Attempt(
                _by_rule(left, right, a, c),
                _("Only the top numbers were compared."),
                _counting(a, c) or _("Both have {top} on top.", top=a),
            ),
            "compares_gaps": Attempt(
                _by_rule(left, right, d - c, b - a), _("The missing pieces were treated as all one size."), missing
            ),
            "compares_bottoms": Attempt(
                _by_rule(left, right, d, b), _("Nobody counted how many pieces each one has."), _bigger_pieces(b, d)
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
        first, second = _renamed(left, size, self.slip(0)), _renamed(right, size, self.slip(1))
        tops = first.part.numerator, second.part.numerator
        last = _by_rule(left, right, *(tops[::-1] if self.slip(2) == "turns_the_sign" else tops))
        return [claim(left, first, "="), claim(right, second, "="), last]

    def has_sound_numbers(self) -> bool:
        return len(self.numbers) == len({each.denominator for each in self.numbers}) == 2 and are_proper(*self.numbers)


@dataclass(frozen=True)
class DecimalMistake(FindTheMistake):
    """One number is written as a decimal. Two are compared, or are added in three lines."""

    kind = "decimal_mistake"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        coarse, fine = decimal_sizes(scope)
        if scope.level == 1:
            size = chance.choice((coarse, coarse, fine))
            faults = ["wrong_place", "point_for_line", "joins_digits"][: 3 if size == 10 else 1]
            return cls.with_options(
                chance, scope, faults, lambda: (WrittenFraction(chance.between(2, 9), size),), also=DECIMAL_SIZES
            )
        needs_both(scope)
        if scope.level == 2:
            faults = ["longer_decimal_is_bigger"] * 3 + ["shorter_is_bigger", "last_digits"]
            return cls.with_options(
                chance, scope, faults, lambda: tenths_and_hundredths(chance, scope), offered=2, also=DECIMAL_SIZES
            )

        def numbers() -> tuple[WrittenFraction, ...]:
            return tuple(chance.shuffled((proper(chance, [10]), WrittenFraction(chance.between(1, 49), 100))))

        return cls.with_lines(chance, scope, (["copies_digits"], ["copies_digits"], _last_line_faults(False)), numbers)

    @property
    def bottoms(self) -> set[int]:
        return super().bottoms | {each.denominator for each in self.numbers}

    @property
    def worked(self) -> Sum:
        return summed(list(map(decimal, self.numbers)))

    @property
    def attempts(self) -> dict[str, Attempt]:
        if not self.options:
            return {RIGHT: Attempt(equation(self.worked, result_of(self.worked)))}
        return self._writing(*self.numbers) if len(self.numbers) == 1 else self._comparing(*self.numbers)

    def _writing(self, amount: WrittenFraction) -> dict[str, Attempt]:
        top, bottom, given = amount.numerator, amount.denominator, plainly(amount)
        misplaced = decimal(WrittenFraction(top, 1000 // bottom))
        faults = {
            "wrong_place": (misplaced, _("The tenths and hundredths were mixed up.")),
            "point_for_line": (as_number(f"{top}.{bottom}"), _("The fraction line was swapped for a point.")),
            "joins_digits": (as_number(f"0.{top}{bottom}"), _("Top and bottom were both put after the point.")),
        }
        attempts = {fault: Attempt(claim(given, number, "="), told) for fault, (number, told) in faults.items()}
        return {RIGHT: Attempt(claim(given, decimal(amount)))} | attempts

    def _comparing(self, one: WrittenFraction, other: WrittenFraction) -> dict[str, Attempt]:
        left, right, (a, c) = decimal(one), decimal(other), (one.numerator, other.numerator)
        return {
            RIGHT: Attempt(claim(left, right), because=_after_renaming(one, other)),
            "longer_decimal_is_bigger": Attempt(
                _by_rule(left, right, a, c),
                _("All the digits after the point were read as a whole number."),
                _counting(a, c) or _("Both have the digit {digit}.", digit=a),
            ),
            "shorter_is_bigger": Attempt(
                _by_rule(left, right, other.denominator, one.denominator),
                _("Nobody counted how many pieces each one has."),
                _bigger_pieces(*DECIMAL_SIZES),
            ),
            "last_digits": Attempt(
                _by_rule(left, right, a % 10, c % 10),
                _("Only the last digit of each number was compared."),
                _counting(a % 10, c % 10) or _("Both end in {digit}.", digit=a % 10),
            ),
        }

    @property
    def task(self) -> Text:
        return _("{name} works out {sum} in three lines.", name=NAMES[self.who], sum=self.worked)

    def lines(self) -> list[Comparison]:
        def in_hundredths(amount: WrittenFraction, fault: str) -> TypedNumber:
            # 0.4 is taken for 4 hundredths, and 0.04 for 40.
            slipped = amount.numerator * (10 if amount.denominator == 100 and amount.numerator < 10 else 1)
            return plainly(WrittenFraction(slipped if fault == "copies_digits" else int(amount.value * 100), 100))

        first, second = (in_hundredths(each, self.slip(line)) for line, each in enumerate(self.numbers))
        renaming = [claim(old, new, "=") for old, new in zip(self.worked.numbers, (first, second), strict=True)]
        return [*renaming, _combined(first, second, False, self.slip(2))]

    def picture_of(self, claim: Comparison) -> Scene | None:
        numbers = [replace(each, negative=False) for each in (*claim.left.numbers, *claim.right.numbers)]
        return squares(*(each for each in numbers if each.value < 2 and each.part.denominator in DECIMAL_SIZES))

    def checking(self, claim: Comparison) -> list[Step]:
        left, right = claim.left.number, claim.right.numbers[0]
        so = verdict_on(claim)
        if len(self.numbers) == 1:
            return [writing_as_decimal(self.numbers[0]).before(so)]
        if left:
            return decimal_comparing_steps(left, right)
        *steps, last = decimal_sum_steps(claim.left)
        return [*steps, last.before(so)]

    def has_sound_numbers(self) -> bool:
        if self.subtracts or not are_decimals(*self.numbers, below=1):
            return False
        if len(self.numbers) == 1:
            return bool(self.options) and self.numbers[0].numerator < 10
        return sorted(each.denominator for each in self.numbers) == list(DECIMAL_SIZES)


@dataclass(frozen=True)
class CopiesMistake(FindTheMistake):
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
        return _running(self.worked, _IN_SHARES if self.shares else _IN_COPIES)

    @property
    def task(self) -> Text:
        return _("{name} works out {sum} in three lines.", name=NAMES[self.who], sum=self.worked)

    def lines(self) -> list[Comparison]:
        count, given, size = self.numbers[0].numerator, mixed(self.numbers[1]), self.numbers[1].denominator
        one = _renamed(given, size, self.slip(0))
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
