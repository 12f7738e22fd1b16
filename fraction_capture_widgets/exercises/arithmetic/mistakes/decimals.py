"""Mistakes with decimals."""

from dataclasses import dataclass, replace
from typing import Self

from ....core.fractions.expressions import Comparison, Sum
from ....core.fractions.reading import as_number
from ....core.fractions.written import TypedNumber, WrittenFraction, plainly
from ....core.messages import _
from ....drawing.scene import Scene
from ....explanations.explanation import Step
from ....explanations.fractions.statements import verdict_on
from ....games.chance import Chance
from ...fractions.numbers import proper
from ...scope import Scope
from ..decimals.ordering import tenths_and_hundredths
from ..decimals.steps import decimal_comparing_steps, decimal_sum_steps, squares, writing_as_decimal
from ..numbers import (
    DECIMAL_SIZES,
    are_decimals,
    claim,
    decimal,
    decimal_sizes,
    equation,
    needs_both,
    result_of,
    summed,
)
from .finding import RIGHT, Attempt, MistakeInWorkingOut
from .procedures import after_renaming, bigger_pieces, by_rule, combined, counting, last_line_faults


@dataclass(frozen=True)
class DecimalMistake(MistakeInWorkingOut):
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

        return cls.with_lines(chance, scope, (["copies_digits"], ["copies_digits"], last_line_faults(False)), numbers)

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
            RIGHT: Attempt(claim(left, right), because=after_renaming(one, other)),
            "longer_decimal_is_bigger": Attempt(
                by_rule(left, right, a, c),
                _("All the digits after the point were read as a whole number."),
                counting(a, c) or _("Both have the digit {digit}.", digit=a),
            ),
            "shorter_is_bigger": Attempt(
                by_rule(left, right, other.denominator, one.denominator),
                _("Piece size was checked, but not how many there are."),
                bigger_pieces(*DECIMAL_SIZES),
            ),
            "last_digits": Attempt(
                by_rule(left, right, a % 10, c % 10),
                _("Only the last digit of each number was compared."),
                counting(a % 10, c % 10) or _("Both end in {digit}.", digit=a % 10),
            ),
        }

    def lines(self) -> list[Comparison]:
        def in_hundredths(amount: WrittenFraction, fault: str) -> TypedNumber:
            # 0.4 is taken for 4 hundredths, and 0.04 for 40.
            slipped = amount.numerator * (10 if amount.denominator == 100 and amount.numerator < 10 else 1)
            return plainly(WrittenFraction(slipped if fault == "copies_digits" else int(amount.value * 100), 100))

        first, second = (in_hundredths(each, self.slip(line)) for line, each in enumerate(self.numbers))
        renaming = [claim(old, new, "=") for old, new in zip(self.worked.numbers, (first, second), strict=True)]
        return [*renaming, combined(first, second, False, self.slip(2))]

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
