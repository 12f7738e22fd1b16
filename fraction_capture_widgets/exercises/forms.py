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
from ..core.fractions.expressions import Sum
from ..core.fractions.mistakes import in_shading, in_working
from ..core.fractions.reading import as_number
from ..core.fractions.written import TypedNumber, WrittenFraction, piece_name, pieces, total
from ..core.geometry.names import name_text
from ..core.geometry.pegs import built_example, polygon_on
from ..core.geometry.polygon import Polygon, best_name
from ..core.geometry.properties import Property
from ..core.judgement import Judgement, accepted, refused
from ..core.messages import Series, Text, _, listed, ngettext, quoted, sentence, sentences
from ..core.misconceptions import MISCONCEPTIONS, wrong
from ..core.rules.dice import Dice
from ..core.rules.fraction_rules import FractionRules, check_shading, decided_by, shaded_terms
from ..core.rules.squares import Sections, Square
from ..drawing.fractions.amounts import bar, bars
from ..drawing.fractions.squares import board_scene
from ..drawing.scene import Scene
from ..drawing.shapes.figures import angle_figures
from ..drawing.shapes.polygons import Look, polygon_scene
from ..explanations.explanation import Explanation, Step
from ..explanations.fractions.moves import explain_shading, outcomes, wrong_shading
from ..explanations.fractions.replaying import replay
from ..explanations.shapes.polygons import checking
from .question import Item, Question

YES_NO = Item(_("Yes")), Item(_("No"))
_NOT_ON_OFFER = refused(_("Choose one of the answers that you can see."))
YOUR_ANSWER = _("Your answer")


def asking_about(misconception: str | None) -> Text:
    return MISCONCEPTIONS[misconception].question if misconception else ""


class TypeIt(Question[str]):
    answer_type = str
    form: ClassVar[str] = "any"

    @property
    def worked(self) -> Sum | None:
        """What is to be worked out or renamed, if the question is that."""
        return None

    def diagnose(self, typed: TypedNumber) -> str | None:
        return in_working(self.worked, typed) if self.worked else None

    def mark(self, answer: str) -> Judgement:
        key = as_number(self.key)
        with suppress(InputError):
            typed = as_number(answer)
            if typed.form == "whole" and typed.value == key.part.numerator != key.value:
                return refused(_("Write your answer as a fraction, with a top number and a bottom number."))
        return answers.mark(
            answer, key.value, self.form, lambda typed: None if typed.negative else self.diagnose(typed), self.worked
        )

    def about(self, answer: str) -> list[Step]:
        try:
            typed = as_number(answer)
        except InputError as error:
            return [Step(sentences(_("You answered {answer}.", answer=quoted(answer.strip())), error.reason))]
        return [self.against_the_question(typed).after(_("You answered {answer}.", answer=typed))]

    def against_the_question(self, typed: TypedNumber) -> Step:
        if self.worked:
            return replay(self.worked, typed, YOUR_ANSWER)
        return Step(asking_about(self.diagnose(typed)), picture=self.view().picture)

    def describe(self, answer: str) -> Text:
        return answer


class CountIt(TypeIt):
    """Asks "how many?"."""

    @property
    def in_pieces(self) -> int:
        """For "how many eighths?", 8, so that 6/8 is as right as 6."""
        return 0

    def mark(self, answer: str) -> Judgement:
        try:
            typed = self._count_in(answer)
        except InputError:
            return refused(_("Type a whole number, like 2."))
        if typed.form != "whole" and self.in_pieces and typed.value == Fraction(int(self.key), self.in_pieces):
            message = _("That is the right amount. How many {pieces} is that?", pieces=piece_name(self.in_pieces))
            return Judgement(correct=True, allowed=False, message=message)
        if typed.value == int(self.key):
            return accepted(_("Yes, {number} is right.", number=typed))
        return wrong(_("The answer is not {number}.", number=typed), None if typed.negative else self.diagnose(typed))

    def about(self, answer: str) -> list[Step]:
        return super().about(str(self._count_in(answer)))

    def _count_in(self, answer: str) -> TypedNumber:
        bare = re.sub(
            r"\b(acute|right|obtuse|angles?|pairs?|of|parallel|sides?|ways?|pieces?)\b", "", answer.casefold()
        )
        typed = as_number("0" if bare.strip(" .") in ("no", "none") else bare)
        if typed.form == "fraction" and typed.part.denominator == self.in_pieces:
            return replace(as_number(typed.part.numerator), negative=typed.negative)
        return typed


class ChooseIt(Question[int]):
    """The answer is the place of one of the view's items."""

    answer_type = int

    def diagnose(self, chosen: int) -> str | None:
        return None

    def check_draft(self, answer: int) -> Judgement:
        return accepted() if 0 <= answer < len(self.view().items) else _NOT_ON_OFFER

    def mark(self, answer: int) -> Judgement:
        if answer == self.key:
            return accepted(_("That is right."))
        if not self.check_draft(answer):
            return _NOT_ON_OFFER
        return wrong(_("Not quite."), self.diagnose(answer))

    def about(self, answer: int) -> list[Step]:
        view = self.view()
        chose = _("You chose “{answer}”.", answer=view.items[answer].label)
        text = sentences(chose, self.what_it_means(answer), asking_about(self.diagnose(answer)))
        return [Step(text, picture=view.items[answer].picture or view.picture)]

    def what_it_means(self, answer: int) -> Text:
        """What is wrong with this choice, if there is more to say than that."""
        return ""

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

    def about(self, answer: int) -> list[Step]:
        shaded = WrittenFraction(answer, self.size)
        amount = (
            _("That is less than {target}.", target=self.target)
            if answer < self.key
            else _("That is more than {target}.", target=self.target)
        )
        text = sentences(_("You shaded {shaded}.", shaded=shaded), amount, asking_about(self.diagnose(shaded)))
        own, asked = bar(shaded, caption=_("Your shading")), bar(self.target, caption=_("What was asked for"))
        return [Step(text, picture=bars(own, asked))]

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

    def called(self, item: int) -> Text:
        """In a sentence."""
        return self.view().items[item].label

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
            return refused(_("Put each one in a place first."))
        if count := len(self.misplaced(answer)):
            message = ngettext("One of them is in the wrong place.", "{count} of them are in the wrong place.", count)
            return wrong(message, self.diagnose(answer))
        return accepted(_("Yes, they are all in the right place."))

    def about(self, answer: Places) -> list[Step]:
        view, slip = self.view(), self.first_slip(answer)
        item, place = view.items[slip], view.bins[answer[slip] or 0]
        put = _("You put {item} under “{bin}”. It does not belong there.", item=self.called(slip), bin=place)
        more = ngettext(
            "One more is in the wrong place too.",
            "{count} more are in the wrong place too.",
            others := len(self.misplaced(answer)) - 1,
        )
        return [
            Step(sentences(put, more if others else None, asking_about(self.diagnose(answer))), picture=item.picture)
        ]

    def describe(self, answer: Places) -> Text:
        bins = self.view().bins
        placed = ((self.called(item), bins[place]) for item, place in enumerate(answer) if place is not None)
        return Series(tuple(_("{item}: {bin}", item=item, bin=place) for item, place in placed), "; ")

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
                # "Not yet" would promise that it can be done.
                message = _("That one does not fit: {evidence}.", evidence=card.evidence(answer))
                return wrong(message, self.diagnose(answer))
        return accepted(sentences(_("Yes!"), *(sentence(card.evidence(answer)) for card in self.wanted)))

    def about(self, answer: Polygon | None) -> list[Step]:
        if answer is None:
            return [Step(_("You said that it cannot be done. But it can."))]
        card = next(card for card in self.wanted if not card.holds(answer))
        first, *rest = checking(answer, card).plain
        steps = [first.after(_("This is your shape. Is it true that {claim}?", claim=card.wording)), *rest]
        return [*steps[:-1], steps[-1].before(_("So it does not fit."))]

    def one_way(self, answer: Polygon | None) -> Explanation:
        is_own = answer is not None and bool(self.mark(answer))
        shape = answer if is_own else self.key
        assert shape is not None, "A kind that may be impossible explains itself"
        checks = [checking(shape, card) for card in self.wanted if card.counted != "sides" or len(self.wanted) < 3]
        other = _("This shape fits.") if answer is None else _("This is another shape, and it fits.")
        whose = _("This is your shape.") if is_own else other
        shown = Step(whose, picture=polygon_scene(shape, Look(marks=True)))
        if not is_own:  # The pupil's own shape has had several steps already.
            evidence = sentences(*(sentence(card.evidence(shape)) for card in self.wanted))
            return Explanation(
                self.view().prompt,
                (replace(shown.before(evidence), picture=polygon_scene(shape, Look(marks=True, degrees=True))),),
            )
        steps, exact = ([each for check in checks for each in check[part]] for part in (0, 1))
        return Explanation(self.view().prompt, (shown, *steps), exact=tuple(exact))

    def describe(self, answer: Polygon | None) -> Text:
        if answer is None:
            return _("It cannot be done")
        figures, name = angle_figures(answer), name_text(best_name(answer))
        angles = listed(f"{each}°" for each in figures)
        if any(each.is_rounded for each in figures):
            return _("{name} with angles of about {angles}", name=name, angles=angles)
        return _("{name} with angles {angles}", name=name, angles=angles)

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
            too_few = ngettext(
                "That makes {target}, but it does not capture a square.",
                "That makes {target}, but it does not capture {count} squares.",
                self.captures,
                target=self.target,
            )
            return wrong(too_few, None)
        if len(outcome.blocked) < self.blocks:
            return wrong(_("That makes {target}, but it does not block a square.", target=self.target), None)
        return judgement

    def about(self, answer: Sections) -> list[Step]:
        terms = shaded_terms(self.squares, answer)
        if total(terms) != self.target.value:
            return [wrong_shading(self.target, terms)]
        text = _(
            "You shaded {move}. That makes {target}, but look at what happens on the board.",
            move=self.describe(answer),
            target=self.target,
        )
        return [Step(text, picture=self._board(answer)), *outcomes(self.squares, 0, answer, of_every_square=True)[:2]]

    def one_way(self, answer: Sections) -> Explanation:
        is_own = bool(self.mark(answer))
        move = answer if is_own else self.solution
        told = (
            _("You shaded {move}.", move=self.describe(move))
            if is_own
            else _("Shade {move}.", move=self.describe(move))
        )
        first, *rest = explain_shading(self.target, shaded_terms(self.squares, move), brief=True).steps
        if self.captures or self.blocks:
            rest += outcomes(self.squares, 0, move)
        steps = Step(told, picture=self._board(move)), replace(first, starts_afresh=True), *rest
        return Explanation(self.view().prompt, steps)

    def _board(self, move: Sections) -> Scene:
        names = _("Stripes"), _("Dots")
        scene = board_scene(self.squares, names=names, draft=dict(move), size=(264, 280), is_snug=True)
        return scene._replace(targets=())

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
