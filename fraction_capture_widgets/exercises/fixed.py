"""Questions that a teacher or a lesson has written out. Their words are text, and their keys are checked."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ..core.errors import InputError
from ..core.fractions import answers
from ..core.fractions.expressions import Sum
from ..core.fractions.reading import as_number
from ..core.fractions.statements import read_statement
from ..core.fractions.written import TypedNumber, WrittenFraction
from ..core.geometry.polygon import Polygon
from ..core.judgement import Judgement, refused
from ..core.messages import Text, _, sentences
from ..core.typed.numbers import DEGREES
from ..core.typed.units import mentions, without_unit
from ..drawing.lettered import lettered_scene
from ..drawing.scene import Scene
from ..explanations.explanation import Explanation, Step
from ..explanations.fractions.pictures import side_by_side
from ..explanations.fractions.statements import explain_sum, steps_for_a_truth
from ..games.storage.plain_data import ONLY_IF_SET
from ..language.lesson_words import ASKED, lesson_words
from .arithmetic.settings import without_units
from .forms import ChooseIt, Predict, TypeIt, WriteIt
from .question import AnyQuestion, Item, View

# Keyboards that lack the degree sign offer its two look-alikes.
_DEGREES = re.compile(r"(?<=\w) ?(?:[°º˚]|deg(?:rees?)?)\.? *$", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class _Written:
    text: str
    amounts: tuple[WrittenFraction, ...] = ()
    shapes: tuple[Polygon, ...] = ()
    """These, or the amounts as bars, are drawn below the text."""

    @property
    def prompt(self) -> Text:
        return lesson_words(self.text, ASKED)

    def words(self, part: str) -> Text:
        return lesson_words(part, self.text)

    def showing(self, hint: Text, options: Sequence[str] = ()) -> View:
        offered = tuple(Item(self.words(option)) for option in options)
        return View(self.prompt, hint, lettered_scene(self.amounts, self.shapes), offered)


@dataclass(frozen=True, kw_only=True)
class OwnNumber(_Written, TypeIt):
    kind = "own_number"
    answer: str
    sum: str = ""
    """What is to be worked out."""
    wanted_form: str = "any"
    why: str = ""
    hint: str = field(default="", metadata=ONLY_IF_SET)

    def view(self) -> View:
        return self.showing(self.words(self.hint) or _("Draw a picture of it. About how big should the answer be?"))

    @property
    def key(self) -> str:
        return self.answer

    @property
    def worked(self) -> Sum | None:
        read = read_statement(self.sum) if self.sum else None
        return read if isinstance(read, Sum) else None

    def read_answer(self, data: object) -> str:
        answer = super().read_answer(data)
        if re.search("°|degree", self.text, re.IGNORECASE) or mentions(self.text, DEGREES):
            answer = without_unit(_DEGREES.sub("", answer), DEGREES)
        return without_units(answer)

    def mark(self, answer: str) -> Judgement:
        with suppress(InputError):
            typed, key = as_number(answer), as_number(self.answer)
            ends = typed.part.numerator, typed.part.denominator
            # Asked "how many fourths?", a pupil who types 8/4 for 8 is not wrong.
            if key.form == "whole" and typed.form == "fraction" and typed.value != key.value and key.value in ends:
                return refused(_("Type just one whole number."))
        return answers.judge_answer(answer, self.answer, self.wanted_form, self.sum or None)

    def against_the_question(self, typed: TypedNumber) -> Step:
        if self.worked:
            return super().against_the_question(typed)
        if typed.value == (key := as_number(self.answer).value):
            return Step(self.mark(str(typed)).message)
        way = _("The answer is more than that.") if typed.value < key else _("The answer is less than that.")
        return Step(way, picture=self.view().picture)

    def one_way(self, answer: str) -> Explanation:
        why, so = self.words(self.why), _("The answer is {answer}.", answer=self.answer)
        if not self.worked:
            return Explanation(self.prompt, (Step(sentences(why, so), picture=self.view().picture),))
        first, *rest = explain_sum(self.worked, as_number(self.answer)).steps
        *steps, last = first.after(sentences(why, _("Start from {sum}, and work it out.", sum=self.worked))), *rest
        return Explanation(self.prompt, (*steps, last.before(so)))

    def is_sound(self) -> bool:
        return self.wanted_form in answers.FORMS


@dataclass(frozen=True, kw_only=True)
class OwnChoice(_Written, ChooseIt):
    kind = "own_choice"
    options: tuple[str, ...]
    answer: int
    statement: str = ""
    """A true one, which shows why."""
    why: str = ""
    hint: str = field(default="", metadata=ONLY_IF_SET)

    def view(self) -> View:
        return self.showing(
            self.words(self.hint) or _("Try each answer in turn. Which can you rule out?"), self.options
        )

    @property
    def key(self) -> int:
        return self.answer

    @property
    def working(self) -> str | None:
        return self.statement or None

    def diagnose(self, chosen: int) -> str | None:
        """Where the option is a false statement, or a wrong end to the working."""
        left, equals, _right = self.statement.rpartition("=")
        claims = [self.options[chosen], *([f"{left} = {self.options[chosen]}"] if equals else [])]
        return next(filter(None, (answers.judge_statement(claim).misconception for claim in claims)), None)

    def one_way(self, answer: int) -> Explanation:
        why, so = self.words(self.why), _("The answer is “{answer}”.", answer=self.describe(self.answer))
        if self.statement:
            first, *rest = steps_for_a_truth(self.statement)
            return Explanation(self.prompt, (first.after(why), *rest, Step(so)))
        return Explanation(self.prompt, (Step(sentences(why, so), picture=self._compared() or self.view().picture),))

    def _compared(self) -> Scene | None:
        with suppress(InputError):
            numbers = [as_number(option) for option in self.options]
            if any(number.form != "whole" for number in numbers):
                return side_by_side(*(number.signed for number in numbers))
        return None

    def is_sound(self) -> bool:
        return self.answer < len(self.options) and (not self.statement or bool(answers.judge_statement(self.statement)))


@dataclass(frozen=True, kw_only=True)
class OwnPrediction(_Written, Predict):
    kind = "own_prediction"
    options: tuple[str, ...]

    def view(self) -> View:
        return self.showing("", self.options)


@dataclass(frozen=True, kw_only=True)
class OwnWriting(_Written, WriteIt):
    kind = "own_writing"

    def view(self) -> View:
        return self.showing("")


OwnQuestion = OwnNumber | OwnChoice | OwnPrediction | OwnWriting
FIXED_KINDS: dict[str, type[AnyQuestion]] = {
    each.kind: each for each in (OwnNumber, OwnChoice, OwnPrediction, OwnWriting)
}
