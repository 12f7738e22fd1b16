"""Questions on the number line."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, over, piece_name, pieces, plainly
from ...core.messages import Text, _, ngettext, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.fractions.amounts import number_line
from ...drawing.questions.line_marks import MarkedLine, where_it_is
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import compare
from ...explanations.fractions.renaming import meaning
from ...explanations.fractions.signs import against_target
from ...explanations.notation.expressions import times
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import PointIt, TypeIt, asking_about
from ..question import View
from ..scope import NoQuestion, Scope, pick
from .numbers import GRADE_3, GRADE_4, MOST_TO_COUNT, as_copies, countable, easy, equal_pair, plus_wholes, proper

MOST_STEPS = 2 * MOST_TO_COUNT
_ZERO, _ONE = WrittenFraction(0, 1), WrittenFraction(1, 1)


def some_wholes(chance: Chance, size: int) -> int:
    """At least 2, and few enough that the steps can be counted."""
    return chance.between(2, max(2, min(3, MOST_TO_COUNT // size)))


def counting_to(point: WrittenFraction, wholes: int) -> Step:
    size, count = point.denominator, point.numerator
    text = sentences(
        _("From 0 to 1 there are {size} equal steps, so each is 1/{size}.", size=size),
        ngettext("So {number} is {count} step from 0.", "So {number} is {count} steps from 0.", count, number=point),
    )
    return replace(meaning(point), text=text, picture=MarkedLine.of_wholes(wholes, size).counted(count, point))


@dataclass(frozen=True)
class NumberLinePoint(TypeIt):
    kind = "number_line_point"
    fraction: WrittenFraction
    wholes: int = 1

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, GRADE_3[1:], (2, 3, 4, 5, 6)))
        part = easy(chance, sizes) if scope.level == 1 else proper(chance, sizes)
        if scope.level < 3:
            return cls(part)
        wholes = some_wholes(chance, part.denominator)
        return cls(plus_wholes(part, chance.choice((0, 1, 1, wholes - 1))), wholes)

    def view(self) -> View:
        return View(
            _("Which fraction is at the dot?"),
            hint=_("Count the steps between the marks, not the marks. How many steps make 1?"),
            picture=number_line([self.fraction], self.fraction.denominator, wholes=self.wholes, labelled=False),
        )

    @property
    def key(self) -> str:
        return str(self.fraction)

    @property
    def working(self) -> str:
        return as_copies(self.fraction)

    @property
    def bottoms(self) -> set[int]:
        return {self.fraction.denominator}

    def diagnose(self, typed: TypedNumber) -> str | None:
        return mistakes.on_number_line(self.fraction, self.wholes, typed.part) if typed.form == "fraction" else None

    def wrong_answers(self) -> Iterator[str]:
        if self.wholes > 1:
            yield f"{self.fraction.numerator}/{self.fraction.denominator * self.wholes}"
        yield from super().wrong_answers()

    def against_the_question(self, typed: TypedNumber) -> Step:
        text = sentences(
            _("This line shows where that is. The dot in the question is not there."),
            asking_about(self.diagnose(typed)),
        )
        return Step(text, picture=number_line([typed.signed], typed.part.denominator, wholes=self.wholes))

    def one_way(self, answer: str) -> Explanation:
        point = self.fraction
        text = _(
            "From 0 to 1 there are {size} equal steps, so each is 1/{size}. The dot is at the end of step {count}.",
            size=point.denominator,
            count=point.numerator,
        )
        return Explanation(self.view().prompt, (replace(counting_to(point, self.wholes), text=text),))

    def is_sound(self) -> bool:
        size = self.fraction.denominator
        return 0 < self.fraction.value < self.wholes and size > 1 and size * self.wholes <= MOST_STEPS


class _OnALine(PointIt):
    @property
    @abstractmethod
    def line(self) -> MarkedLine: ...

    @abstractmethod
    def number_at(self, place: int) -> WrittenFraction: ...

    @property
    @abstractmethod
    def wanted(self) -> TypedNumber: ...

    @property
    def places(self) -> int:
        return self.line.steps + 1

    def scene(self, chosen: int | None, width: int) -> Scene:
        return self.line.to_choose_on(chosen, width)

    def describe(self, answer: int) -> Text:
        return ngettext(
            "The mark at {number}, {count} step from 0",
            "The mark at {number}, {count} steps from 0",
            answer,
            number=self.number_at(answer),
        )

    def about(self, answer: int) -> list[Step]:
        there = self.number_at(answer)
        chose = ngettext(
            "You chose the mark that is {count} step from 0.",
            "You chose the mark that is {count} steps from 0.",
            answer,
        )
        where = _("That mark is at {number}.", number=plainly(there))
        amount = against_target(self.wanted, is_less=answer < self.key)
        text = sentences(chose, where, amount) if answer else _("You chose the mark at 0, where the line starts.")
        return [Step(sentences(text, asking_about(self.diagnose(answer))), picture=self.line.counted(answer, there))]


@dataclass(frozen=True)
class PlaceOnLine(_OnALine):
    kind = "place_on_line"
    fraction: WrittenFraction
    size: int
    """The steps in each whole."""
    wholes: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, GRADE_3, GRADE_4))
        if scope.level == 3:
            part, other = equal_pair(chance, sizes, "cut", "join")
            wholes = some_wholes(chance, other.denominator)
            return cls(plus_wholes(part, chance.below(wholes)), other.denominator, wholes)
        size = pick(chance, sizes)
        wholes = 1 if scope.level == 1 else some_wholes(chance, size)
        is_whole = scope.level == 2 and chance.percent(15)
        top = size * chance.between(1, wholes) if is_whole else chance.between(1, size * wholes)
        return cls(WrittenFraction(top, size), size, wholes)

    @property
    def wanted(self) -> TypedNumber:
        return plainly(self.fraction)

    @property
    def line(self) -> MarkedLine:
        return MarkedLine.of_wholes(self.wholes, self.size)

    def view(self) -> View:
        hint = _("How many steps make 1? Start at 0, and count the steps, not the marks.")
        if self.size != self.fraction.denominator:
            hint = _(
                "The steps are {pieces}. How many of them make {number}?",
                pieces=piece_name(self.size),
                number=self.wanted,
            )
        return View(_("Where is {number} on this line?", number=self.wanted), hint)

    @property
    def key(self) -> int:
        return int(self.fraction.value * self.size)

    def number_at(self, place: int) -> WrittenFraction:
        return WrittenFraction(place, self.size) if place else _ZERO

    @property
    def working(self) -> str:
        there = self.number_at(self.key)
        return as_copies(there) if plainly(there) == self.wanted else f"{self.wanted} = {there}"

    @property
    def bottoms(self) -> set[int]:
        return {self.fraction.denominator, self.size}

    def diagnose(self, chosen: int) -> str | None:
        wanted, is_alike = self.wanted, self.size == self.fraction.denominator
        return first_that_fits(
            counts_pieces_ignores_size=wanted.form == "fraction" and chosen == self.fraction.numerator,
            # One step short of the place, 1 is just where counting the marks leads.
            stops_at_one_whole=chosen == self.size < self.key - 1,
            whole_into_top=is_alike and wanted.wholes and chosen == wanted.wholes + wanted.part.numerator,
            counts_ticks=is_alike and chosen == self.key - 1,
            whole_line_is_one=chosen == self.key * self.wholes,
        )

    def one_way(self, answer: int) -> Explanation:
        there = self.number_at(self.key)
        renaming = compare(plainly(self.fraction), plainly(there)) if there != self.fraction else []
        return Explanation(self.view().prompt, (*renaming, counting_to(there, self.wholes)))

    def is_sound(self) -> bool:
        is_on_a_mark = self.key == self.fraction.value * self.size
        fits = 0 < self.key <= self.size * self.wholes <= MOST_STEPS
        return min(self.size, self.fraction.denominator) > 1 and is_on_a_mark and fits


@dataclass(frozen=True)
class PlaceMixed(PlaceOnLine):
    kind = "place_mixed"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, (2, 3, 4, 5, 6, 8), GRADE_4))
        if scope.level == 3:
            part, finer = equal_pair(chance, sizes, "cut")
        else:
            part = finer = proper(chance, sizes)
        wholes = 2 if scope.level == 1 else max(2, min(4, MOST_TO_COUNT // finer.denominator))
        return cls(plus_wholes(part, chance.between(1, wholes - 1)), finer.denominator, wholes)

    @property
    def wanted(self) -> TypedNumber:
        return mixed(self.fraction)

    def view(self) -> View:
        hint = _("Find {wholes} on the line. Then go on by {part}.", wholes=self.wanted.wholes, part=self.wanted.part)
        return replace(super().view(), hint=hint)

    def diagnose(self, chosen: int) -> str | None:
        counted_on = self.wanted.wholes * self.size + self.wanted.part.numerator
        return "counts_pieces_ignores_size" if chosen == counted_on else super().diagnose(chosen)

    def one_way(self, answer: int) -> Explanation:
        wholes, part = self.wanted.wholes, self.wanted.part
        beyond, start = over(part.value, self.size), WrittenFraction(wholes, 1)
        first = Step(
            _("Go to {wholes} first.", wholes=wholes),
            picture=self.line.counted(wholes * self.size, start, stride=self.size),
        )
        going_on = ngettext(
            "Each step is 1/{size}, so {part} is {count} step more.",
            "Each step is 1/{size}, so {part} is {count} steps more.",
            beyond.numerator,
            size=self.size,
            part=part,
        )
        there = self.number_at(self.key)
        in_all = _("That is {pieces} in all.", pieces=pieces(self.key, self.size))
        last = step(sentences(going_on, in_all), self.wanted, "=", there, self.line.counted(self.key, there))
        return Explanation(self.view().prompt, (first, last))

    def is_sound(self) -> bool:
        return super().is_sound() and self.wanted.form == "mixed"


@dataclass(frozen=True)
class FindOneOnLine(_OnALine):
    kind = "find_one_on_line"
    fraction: WrittenFraction
    stride: int
    """The steps in each of the fraction's pieces."""
    length: int
    """In steps."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, GRADE_3, (2, 3, 4, 5, 6)))
        part = easy(chance, sizes) if scope.level == 1 else proper(chance, sizes)
        fraction = plus_wholes(part, int(scope.level > 1 and (part.numerator == 1 or chance.percent(35))))
        stride = chance.between(2, 3) if scope.level == 3 else 1
        length = stride * max(fraction.numerator, fraction.denominator) + chance.between(1, 3)
        if length > (MOST_TO_COUNT if stride > 1 else MOST_STEPS):
            raise NoQuestion
        return cls(fraction, stride, length)

    @property
    def wanted(self) -> TypedNumber:
        return plainly(_ONE)

    @property
    def line(self) -> MarkedLine:
        return MarkedLine(self.length, ((0, _ZERO), (self.fraction.numerator * self.stride, self.fraction)))

    def view(self) -> View:
        return View(
            _("This line shows only 0 and {fraction}. Where is 1?", fraction=self.fraction),
            hint=_(
                "How many steps make one {piece}? How many {pieces} make 1?",
                piece=piece_name(self.fraction.denominator, 1),
                pieces=piece_name(self.fraction.denominator),
            ),
        )

    @property
    def key(self) -> int:
        return self.fraction.denominator * self.stride

    def number_at(self, place: int) -> WrittenFraction:
        return over(Fraction(place, self.key), self.fraction.denominator) if place else _ZERO

    @property
    def working(self) -> str:
        return f"{self.fraction.denominator} × 1/{self.fraction.denominator} = 1"

    def diagnose(self, chosen: int) -> str | None:
        return first_that_fits(
            counts_pieces_ignores_size=chosen == self.fraction.denominator,
            counts_ticks=self.stride == 1 and chosen == self.key - 1 != self.fraction.numerator,
            whole_line_is_one=chosen == self.length,
        )

    def one_way(self, answer: int) -> Explanation:
        top, size = self.fraction.numerator, self.fraction.denominator
        unit = WrittenFraction(1, size)
        given = where_it_is(self.fraction, top * self.stride)
        each = ngettext(
            "That is {pieces}, so each {piece} takes {count} step.",
            "That is {pieces}, so each {piece} takes {count} steps.",
            self.stride,
            pieces=pieces(top, size),
            piece=piece_name(size, 1),
        )
        whole = sentences(
            _("One whole is {pieces}.", pieces=pieces(size, size)),
            ngettext("So {number} is {count} step from 0.", "So {number} is {count} steps from 0.", self.key, number=1),
        )
        steps = (
            Step(sentences(given, each), picture=self.line.counted(self.stride, unit, self.stride)),
            step(whole, times(size, unit), "=", 1, self.line.counted(self.key, _ONE, self.stride)),
        )
        return Explanation(self.view().prompt, steps)

    def is_sound(self) -> bool:
        top, size = self.fraction.numerator, self.fraction.denominator
        return top not in (0, size) and size > 1 and 0 < max(top, size) * self.stride <= self.length <= MOST_STEPS
