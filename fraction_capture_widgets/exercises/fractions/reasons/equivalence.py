"""Why two fractions are equal, or are not: choosing the reason, and writing one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ....core.fractions.expressions import sign_between
from ....core.fractions.written import WrittenFraction, piece_name, pieces, plainly
from ....core.messages import Text, _, sentences
from ....drawing.fractions.amounts import bar, bars
from ....drawing.scene import Scene
from ....explanations.explanation import Step
from ....explanations.fractions.comparing import compare
from ....explanations.fractions.renaming import cut_each
from ....explanations.steps import step
from ....games.chance import Chance
from ...forms import ChooseAReason, Reason, WriteIt
from ...people import NAMES, someone
from ...question import View
from ...scope import Scope, pick
from ..matching import joining_all
from ..numbers import GRADE_3, GRADE_4, Pair, are_proper, equal_pair, proper, sound, statement, way_between


def _shifted_pair(chance: Chance, sizes: Sequence[int]) -> Pair:
    """The second has the same number added to the top and the bottom of the first."""
    given = proper(chance, sizes)
    size = pick(chance, (size for size in sizes if size > given.denominator))
    return given, WrittenFraction(given.numerator + size - given.denominator, size)


def _is_shifted(given: WrittenFraction, other: WrittenFraction) -> bool:
    return other.numerator - given.numerator == other.denominator - given.denominator > 0


@dataclass(frozen=True)
class EquivalenceReason(ChooseAReason):
    kind = "equivalence_reason"
    given: WrittenFraction
    other: WrittenFraction
    by: str
    """The reasons speak of "pieces" or of "numbers", or they give a "verdict" too."""
    order: tuple[int, ...]
    """Of the reasons, of which 0 is the right one."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = scope.sizes(GRADE_3, GRADE_4, (*GRADE_4, 9))
        if scope.level == 3 and chance.percent(50):
            pair = _shifted_pair(chance, sizes)
        else:
            pair = equal_pair(chance, sizes, *scope.by_level(("cut",), ("cut", "join"), ("both", "both", "cut")))
        return sound(cls(*pair, scope.by_level("pieces", "numbers", "verdict"), tuple(chance.shuffled(range(4)))))

    def view(self) -> View:
        given, other = self.given, self.other
        if self.by == "verdict":
            prompt = _(
                "Is {given} equal to {other}? Choose the answer with the right reason.", given=given, other=other
            )
        else:
            prompt = _(
                "Start with {given}, and change it to {other}. Why is it still the same amount?",
                given=given,
                other=other,
            )
        hint = _("Try each reason on these two fractions. Is it true? Does it tell you about the amount?")
        return View(prompt, hint, self.evidence if self.by == "pieces" else None, self.options)

    @property
    def evidence(self) -> Scene:
        return bars(bar(self.given), bar(self.other))

    @property
    def reasons(self) -> list[Reason]:
        reasons = {"pieces": self._by_pieces, "numbers": self._by_numbers, "verdict": self._verdicts}[self.by]()
        return [reasons[place] for place in self.order]

    @property
    def _factor(self) -> int:
        few, many = sorted((self.given.denominator, self.other.denominator))
        return many // few

    @property
    def _gaps_differ(self) -> Text:
        one, other = (each.denominator - each.numerator for each in (self.given, self.other))
        return _(
            "Count the pieces that are not shaded: {one} in the first bar, and {other} in the second.",
            one=one,
            other=other,
        )

    @property
    def _changes_differ(self) -> Text:
        top, bottom = self.other.numerator - self.given.numerator, self.other.denominator - self.given.denominator
        return _("But the top changes by {top}, and the bottom changes by {bottom}.", top=abs(top), bottom=abs(bottom))

    def _by_pieces(self) -> list[Reason]:
        one, other = self.given.numerator, self.other.numerator
        counted = _("Count the shaded pieces: {one} in the first bar, and {other} in the second.", one=one, other=other)
        return [
            Reason(_("Every piece is cut into {factor} smaller pieces.", factor=self._factor)),
            Reason(_("The number of shaded pieces stays the same."), counted, "counts_pieces_ignores_size"),
            Reason(_("The same number of pieces is left unshaded."), self._gaps_differ, "compares_gaps"),
            Reason(
                _("Only the shaded pieces are cut into {factor}.", factor=self._factor),
                _("Look at the pieces that are not shaded. They are cut too."),
                "scales_one_term",
            ),
        ]

    def _by_numbers(self) -> list[Reason]:
        factor, top = (
            self._factor,
            _("But the top changes too, from {one} to {other}.", one=self.given.numerator, other=self.other.numerator),
        )
        gaps = Reason(_("Each is the same number of pieces short of a whole."), self._gaps_differ, "compares_gaps")
        if self.given.denominator < self.other.denominator:
            return [
                Reason(_("The top and the bottom are both multiplied by {factor}.", factor=factor)),
                Reason(
                    _("The same number is added to the top and the bottom."),
                    self._changes_differ,
                    "adds_to_make_equivalent",
                ),
                Reason(_("Only the bottom number is multiplied by {factor}.", factor=factor), top, "scales_one_term"),
                gaps,
            ]
        return [
            Reason(_("The top and the bottom are both divided by {factor}.", factor=factor)),
            Reason(
                _("The same number is taken from the top and the bottom."),
                self._changes_differ,
                "adds_to_make_equivalent",
            ),
            Reason(_("Only the bottom number is divided by {factor}.", factor=factor), top, "scales_one_term"),
            gaps,
        ]

    def _verdicts(self) -> list[Reason]:
        are_equal = self.given.value == self.other.value
        look = (
            _("But the shading ends at the same place in both bars.")
            if are_equal
            else _("But the shading ends at different places in the two bars.")
        )
        yes = Reason(_("Yes. In lowest terms, they are the same fraction."), look)
        no = Reason(_("No. In lowest terms, they are different fractions."), look)
        adding = Reason(
            _("Yes. The top and the bottom go up by the same number."),
            self._changes_differ if are_equal else look,
            "adds_to_make_equivalent",
        )
        counting = Reason(
            _("No. Different tops never make equal fractions."),
            _("But they can. One half is the same amount as {pieces}.", pieces=pieces(2, 4)),
            "counts_pieces_ignores_size",
        )
        return [yes, no, adding, counting] if are_equal else [no, yes, adding, counting]

    @property
    def key(self) -> int:
        return self.order.index(0)

    @property
    def working(self) -> str:
        return statement(self.given, self.other)

    def working_steps(self) -> list[Step]:
        given, other = self.given, self.other
        if self.by != "verdict":
            return compare(plainly(given), plainly(other))
        one, two = (WrittenFraction.of(each.value) for each in (given, other))
        lowest = _("In lowest terms, the two fractions are {one} and {other}.", one=one, other=two)
        last = step(lowest, given, sign_between(given.value, other.value), other, self.evidence)
        return [*joining_all(given, other), last]

    def is_sound(self) -> bool:
        given, other = self.given, self.other
        way = way_between(given.denominator, other.denominator) if given.value == other.value else None
        suits = {
            "pieces": way == "cut",
            "numbers": way in ("cut", "join"),
            "verdict": _is_shifted(given, other) or (bool(way) and given.denominator < other.denominator),
        }[self.by]
        return suits and given != other and are_proper(given, other) and sorted(self.order) == [0, 1, 2, 3]


@dataclass(frozen=True)
class ExplainEquivalence(WriteIt):
    kind = "explain_equivalence"
    given: WrittenFraction
    other: WrittenFraction
    person: int | None
    """Who has it wrong, if anyone."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = scope.sizes(GRADE_3, GRADE_4, GRADE_4)
        pair = _shifted_pair(chance, sizes) if scope.level == 3 else equal_pair(chance, sizes, "cut")
        return cls(*pair, None if scope.level == 1 else someone(chance))

    def view(self) -> View:
        given, other = self.given, self.other
        hint = _("Write about the size of the pieces, and how many there are.")
        if self.person is None:
            prompt = _("How do you know that {given} is equal to {other}? Use the bars.", given=given, other=other)
            return View(prompt, hint, bars(bar(given), bar(other)))
        name = NAMES[self.person]
        if given.value == other.value:
            says = _(
                "{name} says that {other} is more than {given}, because its numbers are bigger.",
                name=name,
                other=other,
                given=given,
            )
        else:
            says = _(
                "{name} adds {number} to the top and the bottom of {given}, and says that {other} is the same amount.",
                name=name,
                number=other.numerator - given.numerator,
                given=given,
                other=other,
            )
            hint = _("How many pieces is each one short of a whole? How big are those pieces?")
        return View(sentences(says, _("How would you show {name} that this is not right?", name=name)), hint)

    @property
    def sample(self) -> Text:
        given, other = self.given, self.other
        if given.value != other.value:
            return _(
                "Both are the same number of pieces short of a whole, but {small} are smaller than {large}. "
                "So {other} is more than {given}. For an equal fraction, multiply the top and the bottom by the same "
                "number.",
                small=piece_name(other.denominator),
                large=piece_name(given.denominator),
                other=other,
                given=given,
            )
        same = _(
            "Then {given} becomes {other}. There are more pieces, but they are smaller, so the amount is the same.",
            given=given,
            other=other,
        )
        return sentences(cut_each(given, other.denominator), same)

    @property
    def working(self) -> str:
        return statement(self.given, self.other)

    def is_sound(self) -> bool:
        given, other = self.given, self.other
        is_cut = given != other and given.value == other.value and other.denominator % given.denominator == 0
        return are_proper(given, other) and (is_cut or (self.person is not None and _is_shifted(given, other)))
