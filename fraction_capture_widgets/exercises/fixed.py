"""Questions that a teacher or a lesson has written out. Their words are text, and their keys are checked."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ..core.errors import InputError
from ..core.fractions import answers
from ..core.fractions.expressions import Sum
from ..core.fractions.reading import as_number
from ..core.fractions.statements import read_statement
from ..core.fractions.written import TypedNumber, WrittenFraction
from ..core.geometry.polygon import Polygon
from ..core.judgement import Judgement, refused
from ..core.messages import Text, _, sentences
from ..core.misconceptions import MISCONCEPTIONS, wrong
from ..core.typed.numbers import AMOUNTS, COUNTED, THINGS
from ..drawing.lettered import lettered_scene
from ..drawing.scene import Scene
from ..explanations.explanation import Explanation, Step
from ..explanations.fractions.pictures import side_by_side
from ..explanations.fractions.statements import explain_sum, steps_for_a_truth
from ..games.storage.plain_data import ONLY_IF_SET
from ..language.lesson_words import ASKED, lesson_words
from .forms import ChooseIt, Predict, TypeIt, WriteIt
from .forms.typed import AS_A_FRACTION
from .own_words import GAP, counts_in, mistake_in_comparing, numbers_in
from .question import AnyQuestion, Item, View, as_typed, asking_about

_OPERATION = re.compile(r"[-+×*]| of ")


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
    # A teacher's words are not translated, so a pupil may name the things in another language.
    thing_words = AMOUNTS, COUNTED, THINGS
    answer: str
    sum: str = ""
    """What is to be worked out."""
    gap: str = field(default="", metadata=ONLY_IF_SET)
    """In place of a sum, a true statement with a gap for the answer: “2/3 = ?/12”."""
    wanted_form: str = "any"
    why: str = ""
    hint: str = field(default="", metadata=ONLY_IF_SET)
    mistakes: tuple[tuple[str, str], ...] = field(default=(), metadata=ONLY_IF_SET, compare=False)
    """Wrong answers, each with the misconception that it shows."""

    def view(self) -> View:
        return self.showing(self.words(self.hint) or _("Draw a picture of it. About how big should the answer be?"))

    @property
    def key(self) -> str:
        return self.answer

    @property
    def worked(self) -> Sum | None:
        read = read_statement(self.sum) if self.sum else None
        return read if isinstance(read, Sum) else None

    @property
    def working(self) -> str | None:
        return self.gap.replace(GAP, self.answer) or super().working

    @property
    def can_be_copied(self) -> TypedNumber | None:
        """A number in the question that is not the key as it is written, and would be marked right."""
        key = as_number(self.answer)
        equal = (number for number in numbers_in(self.text) if number.value == key.value and str(number) != str(key))
        return next((number for number in equal if self.mark(str(number))), None)

    @property
    def key_in_words(self) -> Text:
        return _("{answer} ({unit})", answer=self.answer, unit=unit.name) if (unit := self.unit) else self.answer

    def mark(self, answer: str) -> Judgement:
        with suppress(InputError):
            typed = as_number(answer)
            if self._holds_the_count(typed):
                return refused(_("Type just one whole number."))
            if self._may_be_the_top(typed):
                return AS_A_FRACTION
            if found := self._known_mistake(typed):
                return wrong(_("The answer is not {number}.", number=typed), found)
        return answers.judge_answer(answer, self.answer, self.wanted_form, self.sum or None)

    def _holds_the_count(self, typed: TypedNumber) -> bool:
        """Asked "how many fourths?", a pupil who types 8/4 for 8 is not wrong."""
        key, top, bottom = as_number(self.answer), typed.part.numerator, typed.part.denominator
        if key.form != "whole" or typed.form != "fraction" or typed.value == key.value:
            return False
        # Too many fractions have a 1 on top: asking for a whole number would give the answer away.
        if key.value == top == 1:
            return bottom in counts_in(re.sub(r"\d+/\d+", "", self.text))
        return key.value in (top, bottom)

    def _may_be_the_top(self, typed: TypedNumber) -> bool:
        """Where the question gives the bottom. Right or wrong, so that the advice gives nothing away."""
        key = as_number(self.answer)
        if key.form != "fraction" or typed.form != "whole" or typed.value == key.value:
            return False
        is_named = any(as_number(given).value == typed.value for given, _name in self.mistakes)
        bottoms = {*counts_in(self.text), *(amount.denominator for amount in self.amounts)}
        return key.part.denominator in bottoms and not is_named

    def _known_mistake(self, typed: TypedNumber) -> str | None:
        if typed.value == as_number(self.answer).value:
            return None
        named = (name for given, name in self.mistakes if as_number(given).value == typed.value)
        if found := next(filter(MISCONCEPTIONS.get, named), None):
            return found
        # Our procedures work a sum forwards, so they say nothing of a number that is missing from one.
        is_alone = any(GAP in side and not _OPERATION.search(side) for side in self.gap.split("="))
        if is_alone and not typed.negative and (typed.form == "whole" or not self.answer.isdecimal()):
            return answers.judge_statement(self.gap.replace(GAP, as_typed(str(typed)))).misconception
        return None

    def wrong_answers(self) -> Iterator[str]:
        yield from (given for given, _name in self.mistakes)
        yield from super().wrong_answers()

    def against_the_question(self, typed: TypedNumber) -> Step:
        asking = asking_about(self._known_mistake(typed))
        if self.worked and not asking:
            return super().against_the_question(typed)
        if typed.value == (key := as_number(self.answer).value):
            return Step(self.mark(str(typed)).message)
        way = _("The answer is more than that.") if typed.value < key else _("The answer is less than that.")
        return Step(sentences(way, asking), picture=self.view().picture)

    def one_way(self, answer: str) -> Explanation:
        why, so = self.words(self.why), _("The answer is {answer}.", answer=self.answer)
        is_renamed = self.worked and self.worked.number and self.wanted_form == "exact" and self.sum != self.answer
        if (self.gap or is_renamed) and (statement := self.working):
            first, *rest = steps_for_a_truth(statement)
            return Explanation(self.prompt, (first.after(why), *rest, Step(so)))
        if not self.worked:
            return Explanation(self.prompt, (Step(sentences(why, so), picture=self.view().picture),))
        first, *rest = explain_sum(self.worked, as_number(self.answer)).steps
        *steps, last = first.after(sentences(why, _("Start from {sum}, and work it out.", sum=self.worked))), *rest
        return Explanation(self.prompt, (*steps, last.before(so)))

    def is_sound(self) -> bool:
        fills_its_gap = not self.gap or bool(answers.judge_statement(self.working))
        are_wrong = all(as_number(given).value != as_number(self.answer).value for given, _name in self.mistakes)
        return self.wanted_form in answers.FORMS and fills_its_gap and are_wrong


@dataclass(frozen=True, kw_only=True)
class OwnChoice(_Written, ChooseIt):
    kind = "own_choice"
    options: tuple[str, ...]
    answer: int
    statement: str = ""
    """A true one, which shows why."""
    why: str = ""
    hint: str = field(default="", metadata=ONLY_IF_SET)
    mistakes: tuple[tuple[int, str], ...] = field(default=(), metadata=ONLY_IF_SET, compare=False)
    """The places of wrong options, each with the misconception that it shows."""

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
        """Where it is named, or the option is a false statement, a wrong end to the working, or its contrary."""
        if (named := dict(self.mistakes).get(chosen)) in MISCONCEPTIONS:
            return named
        option, (left, equals, _right) = self.options[chosen], self.statement.rpartition("=")
        claims = [option, *([f"{left} = {option}"] if equals else [])]
        if found := next(filter(None, (answers.judge_statement(claim).misconception for claim in claims)), None):
            return found
        links = read_statement(self.statement) if self.statement else None
        if isinstance(links, tuple) and len(links) == 1:
            return mistake_in_comparing(links[0], self.text, self.options, chosen)
        return None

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


def as_asked(question: AnyQuestion) -> AnyQuestion:
    """Naming its mistakes does not make it another question, so earlier answers still belong to it."""
    if isinstance(question, OwnNumber):
        return replace(question, mistakes=())
    return replace(question, mistakes=()) if isinstance(question, OwnChoice) else question


OwnQuestion = OwnNumber | OwnChoice | OwnPrediction | OwnWriting
FIXED_KINDS: dict[str, type[AnyQuestion]] = {
    each.kind: each for each in (OwnNumber, OwnChoice, OwnPrediction, OwnWriting)
}
