"""The six ways to answer: type it, choose it, shade it, sort it, build it, or solve it on a board."""

import re
from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar

from ..core import limits
from ..core.errors import InputError
from ..core.fractions import answers
from ..core.fractions.mistakes import in_shading
from ..core.fractions.reading import as_number
from ..core.fractions.written import TypedNumber, WrittenFraction, piece_name, pieces, total
from ..core.geometry.names import name_text
from ..core.geometry.pegs import built_example, polygon_on
from ..core.geometry.polygon import Polygon, best_name
from ..core.geometry.properties import Property
from ..core.judgement import Judgement, accepted, refused
from ..core.messages import Series, Text, _, listed, ngettext, sentence, sentences
from ..core.misconceptions import wrong
from ..core.rules.dice import Dice
from ..core.rules.fraction_rules import FractionRules, check_shading, decided_by, shaded_terms
from ..core.rules.squares import Sections, Square
from ..drawing.shapes.polygons import Look, polygon_scene
from ..explanations.explanation import Explanation, Step
from ..explanations.fractions.statements import explain_claim
from ..explanations.shapes.polygons import explain_property
from .question import Item, Question

YES_NO = Item(_("Yes")), Item(_("No"))
_NOT_ON_OFFER = refused(_("That is not one of the answers on offer."))


class TypeIt(Question[str]):
    answer_type = str
    form: ClassVar[str] = "any"

    def diagnose(self, typed: TypedNumber) -> str | None:
        return None

    def mark(self, answer: str) -> Judgement:
        key = as_number(self.key)
        with suppress(InputError):
            typed = as_number(answer)
            if typed.form == "whole" and typed.value == key.part.numerator != key.value:
                return refused(_("{count} of which pieces? Write it as a fraction.", count=typed))
        return answers.mark(
            answer, key.value, self.form, lambda typed: None if typed.negative else self.diagnose(typed)
        )

    def describe(self, answer: str) -> Text:
        return answer


class CountIt(TypeIt):
    """Asks "how many?"."""

    @property
    def in_pieces(self) -> int:
        """For "how many eighths?", 8, so that 6/8 is as right as 6."""
        return 0

    def mark(self, answer: str) -> Judgement:
        bare = re.sub(
            r"\b(acute|right|obtuse|angles?|pairs?|of|parallel|sides?|ways?|pieces?)\b", "", answer.casefold()
        )
        try:
            typed = as_number("0" if bare.strip(" .") in ("no", "none") else bare)
        except InputError:
            return refused(_("Type a whole number, like 2."))
        if typed.form == "fraction" and typed.part.denominator == self.in_pieces:
            typed = replace(as_number(typed.part.numerator), negative=typed.negative)
        elif self.in_pieces and typed.value == Fraction(int(self.key), self.in_pieces):
            message = _("That is the right amount. Now count it in {pieces}.", pieces=piece_name(self.in_pieces))
            return Judgement(correct=True, allowed=False, message=message)
        if typed.value == int(self.key):
            return accepted(_("Yes, {number} is right.", number=typed))
        return wrong(_("It is not {number}.", number=typed), None if typed.negative else self.diagnose(typed))


class ChooseIt(Question[int]):
    """The answer is the place of one of the view's items."""

    answer_type = int

    def diagnose(self, chosen: int) -> str | None:
        return None

    def check_draft(self, answer: int) -> Judgement:
        return accepted() if 0 <= answer < len(self.view().items) else _NOT_ON_OFFER

    def mark(self, answer: int) -> Judgement:
        if answer == self.key:
            return accepted(_("Yes, that is right."))
        if not self.check_draft(answer):
            return _NOT_ON_OFFER
        return wrong(_("Not quite."), self.diagnose(answer))

    def describe(self, answer: int) -> Text:
        return self.view().items[answer].label


class ShadeIt(Question[int]):
    """The answer is a number of pieces."""

    answer_type = int
    wholes: ClassVar[int] = 1

    @property
    @abstractmethod
    def size(self) -> int:
        """How many pieces each whole is cut into."""

    @property
    @abstractmethod
    def target(self) -> WrittenFraction: ...

    @property
    def key(self) -> int:
        return int(self.target.value * self.size)

    def diagnose(self, shaded: WrittenFraction) -> str | None:
        return in_shading(self.target, [shaded])

    def check_draft(self, answer: int) -> Judgement:
        return accepted() if 0 <= answer <= self.size * self.wholes else _NOT_ON_OFFER

    def mark(self, answer: int) -> Judgement:
        if not answer:
            return refused(_("Shade some pieces first."))
        shaded = WrittenFraction(answer, self.size)
        if answer == self.key:
            return accepted(_("Yes, {shaded} is right.", shaded=shaded))
        if not self.check_draft(answer):
            return _NOT_ON_OFFER
        return wrong(_("Not quite: you shaded {shaded}.", shaded=shaded), self.diagnose(shaded))

    def describe(self, answer: int) -> Text:
        return pieces(answer, self.size)

    def is_sound(self) -> bool:
        return self.key == self.target.value * self.size and 0 < self.key <= self.size * self.wholes


Places = tuple[int | None, ...]


class SortIt(Question[Places]):
    """The answer is a bin for each item."""

    answer_type = Places

    @abstractmethod
    def diagnose(self, answer: Places) -> str | None: ...

    def misplaced(self, answer: Places) -> list[int]:
        return [item for item, place in enumerate(self.key) if answer[item] != place]

    def first_slip(self, answer: Places) -> int:
        """The item to explain: the first that is misplaced, or else the first that belongs in the first bin."""
        return [*self.misplaced(answer), self.key.index(0)][0]

    def check_draft(self, answer: Places) -> Judgement:
        on_offer = {None, *range(len(self.view().bins))}
        return accepted() if len(answer) == len(self.key) and on_offer.issuperset(answer) else _NOT_ON_OFFER

    def mark(self, answer: Places) -> Judgement:
        if not (drafted := self.check_draft(answer)):
            return drafted
        if None in answer:
            return refused(_("Choose a place for every one first."))
        if count := len(self.misplaced(answer)):
            message = ngettext("{count} is in the wrong place.", "{count} are in the wrong place.", count)
            return wrong(message, self.diagnose(answer))
        return accepted(_("Yes, they are all in the right place."))

    def describe(self, answer: Places) -> Text:
        view = self.view()
        placed = ((item, place) for item, place in zip(view.items, answer, strict=True) if place is not None)
        return Series(tuple(_("{item}: {bin}", item=item.label, bin=view.bins[place]) for item, place in placed), "; ")

    def is_sound(self) -> bool:
        return 0 in self.key


class BuildIt(Question[Polygon | None]):
    """The answer is a polygon, or None for "it cannot be done"."""

    answer_type = Polygon | None
    may_be_impossible: ClassVar[bool] = False

    @property
    @abstractmethod
    def wanted(self) -> tuple[Property, ...]: ...

    @property
    def key(self) -> Polygon | None:
        example = built_example(*self.wanted)
        return polygon_on(example[1], example[0]) if example else None

    def diagnose(self, shape: Polygon) -> str | None:
        return None

    def mark(self, answer: Polygon | None) -> Judgement:
        if answer is None:
            return (
                wrong(_("It can be done. Keep trying!"), None) if self.key else accepted(_("Right! No polygon fits."))
            )
        for card in self.wanted:
            if not card.holds(answer):
                return wrong(_("Not yet: {evidence}.", evidence=card.evidence(answer)), self.diagnose(answer))
        return accepted(sentences(_("Yes!"), sentence(listed(card.evidence(answer) for card in self.wanted))))

    def explain(self, answer: Polygon | None) -> Explanation:
        key = self.key
        assert key is not None, "A kind that may be impossible explains itself"
        shape = answer or key
        told = explain_property(shape, next((card for card in self.wanted if not card.holds(shape)), self.wanted[-1]))
        if told.holds:
            return told
        example = Step(_("Here is one that works."), picture=polygon_scene(key, Look(marks=True, degrees=True)))
        return replace(told, steps=(*told.steps, example))

    def describe(self, answer: Polygon | None) -> Text:
        if answer is None:
            return _("It cannot be done")
        angles = listed(f"{angle:.0f}°" for angle in answer.angles)
        return _("{name} with angles {angles}", name=name_text(best_name(answer)), angles=angles)

    def is_sound(self) -> bool:
        return self.key is not None


@dataclass(frozen=True)
class Puzzle(Question[Sections]):
    """The answer is a move for the first player. A puzzle is built around one, so it can be solved."""

    answer_type = Sections
    captures: ClassVar[int] = 0
    blocks: ClassVar[int] = 0

    squares: tuple[Square, ...]
    solution: Sections

    @property
    def key(self) -> Sections:
        return self.solution

    @property
    def target(self) -> WrittenFraction:
        return WrittenFraction.of(total(shaded_terms(self.squares, self.solution)))

    @property
    def rules(self) -> FractionRules:
        """A game whose dice give only this puzzle's roll."""
        return FractionRules(self.squares, Dice((self.target.numerator,), (self.target.denominator,)))

    def check_draft(self, answer: Sections) -> Judgement:
        return self.rules.check_sections(self.rules.start, answer)

    def mark(self, answer: Sections) -> Judgement:
        if not answer or not self.check_draft(answer):
            return refused(_("Choose a square, and shade some of its free sections."))
        judgement = check_shading(self.target, shaded_terms(self.squares, answer))
        if not judgement:
            return replace(judgement, allowed=True)
        outcome = decided_by(self.squares, 0, answer)
        if len(outcome.captured) < self.captures:
            return wrong(_("That makes {target}, but it does not capture enough squares.", target=self.target), None)
        if len(outcome.blocked) < self.blocks:
            return wrong(_("That makes {target}, but it does not block a square.", target=self.target), None)
        return judgement

    def explain(self, answer: Sections) -> Explanation:
        return explain_claim(self.squares, 0, self.target, self.solution)

    def describe(self, answer: Sections) -> Text:
        return listed(
            _(
                "{share} of square {number}",
                share=WrittenFraction(count, self.squares[index].denominator),
                number=index + 1,
            )
            for index, count in answer
        )

    def is_sound(self) -> bool:
        return all(square.free >= 0 and 2 <= square.denominator <= limits.DENOMINATOR for square in self.squares)
