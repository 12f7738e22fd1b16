"""Questions that are answered by choosing <, = or >."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from ...core.fractions import mistakes
from ...core.fractions.expressions import Comparison, alone, sign_between
from ...core.fractions.written import TypedNumber, WrittenFraction, plainly
from ...core.messages import Text, _
from ...drawing.scene import Scene
from ...explanations.explanation import Step
from ...explanations.fractions.pictures import side_by_side
from ...explanations.fractions.signs import reading_out
from ..question import Item, View
from .chosen import ChooseIt

SIGNS = "<", "=", ">"


def behind_sign(left: TypedNumber, sign: str, right: TypedNumber) -> str | None:
    if left.form == right.form == "fraction":
        return mistakes.in_choosing_a_sign(left.part, sign, right.part)
    return None if sign == "=" else mistakes.in_comparison(Comparison(alone(left), sign, alone(right)))


@dataclass(frozen=True)
class ChooseTheSign(ChooseIt):
    left: WrittenFraction
    right: WrittenFraction

    @property
    def numbers(self) -> tuple[TypedNumber, TypedNumber]:
        return plainly(self.left), plainly(self.right)

    @property
    @abstractmethod
    def hint(self) -> Text: ...

    @property
    def both(self) -> Scene | None:
        return side_by_side(self.left, self.right)

    def view(self) -> View:
        left, right = self.numbers
        prompt = _("Compare {left} and {right}. Which is true?", left=left, right=right)
        return View(prompt, self.hint, items=tuple(Item(f"{left} {sign} {right}") for sign in SIGNS))

    @property
    def key(self) -> int:
        return SIGNS.index(sign_between(self.left.value, self.right.value))

    @property
    def working(self) -> str:
        return str(self.describe(self.key))

    def diagnose(self, chosen: int) -> str | None:
        return behind_sign(self.numbers[0], SIGNS[chosen], self.numbers[1])

    def what_it_means(self, answer: int) -> Text:
        return reading_out(self.numbers[0], SIGNS[answer], self.numbers[1])

    def about(self, answer: int) -> list[Step]:
        return [replace(each, picture=self.both) for each in super().about(answer)]
