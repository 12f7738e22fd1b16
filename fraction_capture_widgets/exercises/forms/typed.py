"""Questions that are answered by typing a number."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import ClassVar

from ...core import limits
from ...core.catalogues import ENGLISH, languages
from ...core.errors import InputError
from ...core.fractions import answers
from ...core.fractions.decimals import Ambiguous
from ...core.fractions.expressions import Sum
from ...core.fractions.mistakes import in_working
from ...core.fractions.number_words import IN_ENGLISH
from ...core.fractions.procedures import faulty_answers
from ...core.fractions.reading import as_number, is_meant_as_a_number
from ...core.fractions.written import TypedNumber, WrittenFraction, piece_name
from ...core.judgement import Judgement, accepted, refused
from ...core.messages import Text, _, quoted, sentences
from ...core.misconceptions import wrong
from ...core.typed.asked_unit import Measured, counted_instead, unit_asked, units_in, units_named
from ...core.typed.measures import Measure
from ...core.typed.numbers import MEASURED, THINGS
from ...core.typed.units import bare_count, without_unit
from ...core.typed.vocabulary import WORD, vocabularies
from ...explanations.explanation import Step
from ...explanations.fractions.replaying import replay
from ...language.locale import locale_of
from ..question import OtherUnit, Question, Say, as_typed, asking_about

YOUR_ANSWER = _("Your answer")
AS_A_FRACTION = refused(_("Write your answer as a fraction, with a top number and a bottom number."))
_ANY_THING = re.compile(r"(?:(?<=\d)| )(?:of (?:a|an|the) \w+|full|pieces?)\.? *$", re.IGNORECASE)
_AFTER_A_UNIT = "of the long tall high wide deep longer shorter farther further more left to go in all total altogether"


class TypeIt(Question[str]):
    answer_type = str
    form: ClassVar[str] = "any"
    thing_words: ClassVar[tuple[str, ...]] = ()
    """For a story, the catalogues' lists of things that an answer may name, beside those in the question."""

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
                return AS_A_FRACTION
        return answers.mark(
            answer, key.value, self.form, lambda typed: None if typed.negative else self.diagnose(typed), self.worked
        )

    def nudge(self, answer: str) -> Text:
        return answers.advice_on_rounding(answer, self.key)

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

    @property
    def working(self) -> str | None:
        return as_typed(f"{self.worked} = {self.key}") if self.worked else None

    def wrong_answers(self) -> Iterator[str]:
        key = as_number(self.key)
        faulty = (each for each in faulty_answers(self.worked) if each.bottom.value) if self.worked else ()
        known = (f"{each.wholes or ''} {each.top.value}/{each.bottom.value}".strip() for each in faulty)
        small = (f"{top}/{bottom}" for bottom in range(2, 13) for top in range(1, 13))
        return (each for each in chain(known, small) if as_number(each).value != key.value)

    def from_program(self, given: object, say: Say) -> str:
        return self.read_answer(given if isinstance(given, str) else str(as_number(given)))

    @property
    def telling_its_unit(self) -> Text:
        return self.view().prompt

    @property
    def unit(self) -> Measure | None:
        """The one that its words plainly ask for."""
        return unit_asked(str(self.telling_its_unit))

    def read_answer(self, data: object) -> str:
        """The question's unit, as in "5/4 km" or "4 equal pieces", is left off. Any other raises OtherUnit."""
        answer = super().read_answer(data)
        if len(answer) > limits.TYPED_LENGTH or is_meant_as_a_number(answer):
            return answer
        unit, typed = self.unit, units_in(answer)
        if unit and typed and all(each.unit == unit for each in typed):
            is_plain = is_meant_as_a_number(typed[0].number) and self._adds_nothing(typed[0])
            return typed[0].number if is_plain else answer
        bare = self._without_things(answer)
        if unit and (typed or bare != answer):
            raise OtherUnit(_("This question asks for an answer in {unit}.", unit=unit.name))
        if not all(map(self._is_a_thing, typed)):
            raise OtherUnit(_("Type just the number, with no unit."))
        for language in languages():
            if things := counted_instead(answer, locale_of(language).say(self.telling_its_unit)):
                raise OtherUnit(_("This question asks for the number of {things}.", things=things))
        return bare

    def _adds_nothing(self, typed: Measured) -> bool:
        """As "long" does in "2 m long", and "of flour" in "2 kg of flour"."""
        known = {*_AFTER_A_UNIT.split(), *WORD.findall(self._prompt_in(ENGLISH))}
        known |= {way for language in vocabularies() for way in language.ways("in", "more")}
        others = (word for word in typed.after.split() if word not in known or is_meant_as_a_number(word))
        return without_unit(" ".join(["1", *others]), MEASURED, THINGS, prompt=self._prompt_in) == "1"

    def _is_a_thing(self, typed: Measured) -> bool:
        """As the pies of an English question are, though "pies" is Spanish for feet."""
        word, prompt = rf"\b{re.escape(typed.word.removesuffix('s'))}s?\b", self._prompt_in(ENGLISH)
        is_named = typed.unit in units_named(str(self.telling_its_unit))
        return bool(re.search(f"fraction of the {word}" if is_named else word, prompt))

    def _without_things(self, answer: str) -> str:
        if found := re.fullmatch(r"(.*\d|.*?\w(?= )) *(?:equal )?([^\W\d]+)\.? *", answer):
            thing, prompt = re.escape(found[2].removesuffix("s")), str(self.view().prompt)
            is_named = re.search(rf"(\d|how many) {thing}s?\b|\b{thing}s\b", prompt, re.IGNORECASE)
            if is_named and is_meant_as_a_number(found[1]):
                return found[1]
        if self.thing_words and is_meant_as_a_number(bare := _ANY_THING.sub("", answer)):
            return bare
        bare = without_unit(answer, *self.thing_words, prompt=self._prompt_in)
        return bare if is_meant_as_a_number(bare) else answer

    def _prompt_in(self, language: str) -> str:
        """Without English numbers, which a teacher's own question has in every language."""
        words = re.findall(r"\w+", locale_of(language).say(self.view().prompt).casefold())
        return " ".join(word for word in words if not IN_ENGLISH.is_number_word(word))


class CountIt(TypeIt):
    """Asks "how many?"."""

    unit_words: ClassVar[tuple[str, ...]] = ()
    """The catalogues' lists of other words that may come with the count."""

    @property
    def in_pieces(self) -> int:
        """For "how many eighths?", 8, so that 6/8 is as right as 6."""
        return 0

    def mark(self, answer: str) -> Judgement:
        try:
            typed = self._count_in(answer)
        except Ambiguous as error:
            return refused(error.reason)
        except InputError:
            return refused(_("Type a whole number, like 2."))
        if typed.form != "whole" and self.in_pieces and typed.value == Fraction(int(self.key), self.in_pieces):
            message = _("That is the right amount. How many {pieces} is that?", pieces=piece_name(self.in_pieces))
            return Judgement(correct=True, allowed=False, message=message)
        if typed.value == int(self.key):
            return accepted(_("Yes, {number} is right.", number=typed))
        if (doubt := answers.doubt_about(answer, typed, Fraction(self.key))) is not None:
            return doubt
        return wrong(_("The answer is not {number}.", number=typed), None if typed.negative else self.diagnose(typed))

    def about(self, answer: str) -> list[Step]:
        return super().about(str(self._count_in(answer)))

    def wrong_answers(self) -> Iterator[str]:
        return (str(count) for count in range(max(13, 2 * int(self.key))) if count != int(self.key))

    def as_pieces(self, typed: TypedNumber) -> TypedNumber:
        """For "how many eighths?", 6 stands for 6/8."""
        if typed.form != "whole":
            return typed
        return TypedNumber("fraction", WrittenFraction(typed.part.numerator, self.in_pieces), negative=typed.negative)

    def _count_in(self, answer: str) -> TypedNumber:
        bare = re.sub(
            r"\b(acute|right|obtuse|angles?|pairs?|of|parallel|sides?|ways?|pieces?)\b", "", answer.casefold()
        )
        bare = bare_count(bare, *self.unit_words, prompt=self._prompt_in)
        typed = as_number("0" if bare.strip(" .") in ("no", "none") else bare)
        if typed.form == "fraction" and typed.part.denominator == self.in_pieces:
            return replace(as_number(typed.part.numerator), negative=typed.negative)
        return typed
