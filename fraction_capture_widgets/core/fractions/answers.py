"""Marks typed answers and number sentences."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import gcd

from ..errors import InputError
from ..inputs import one_of
from ..judgement import Judgement, accepted, refused
from ..messages import Message, Text, _, sentences
from ..misconceptions import wrong
from . import mistakes as fraction_mistakes
from .asking import wrong_for
from .expressions import Comparison, NoNumber, Sum, sides_of
from .procedures import faulty_answers
from .reading import NoPieces, as_number
from .statements import read_statement
from .written import TypedNumber, WrittenFraction, pieces, sum_text

FORMS = ("any", "lowest", "mixed", "improper", "exact")


def judge_answer(answer: object, expected: object, form: str, question: object = None) -> Judgement:
    """With the question, a wrong answer can be traced to the procedure that gave it."""
    key, asked = as_number(expected), None if question is None else read_statement(question)
    if asked is not None and not isinstance(asked, Sum):
        raise InputError(_("question must be something to work out, like 1/2 + 1/3, with no answer in it."))
    if asked and asked.value != key.value:
        raise InputError(_("{question} is {value}, not {key}.", question=asked, value=asked.value, key=key))

    def diagnose(typed: TypedNumber) -> str | None:
        if asked and (found := fraction_mistakes.in_working(asked, typed)):
            return found
        if (
            typed.form != "fraction"
            or typed.negative
            or key.negative
            or (asked and fraction_mistakes.is_a_slip(asked, typed))
        ):
            return None
        return fraction_mistakes.in_answer(key.improper, typed.part)

    wanted = one_of(form, "form", FORMS)
    judgement = mark(answer, key.value, wanted, diagnose, asked)
    if judgement and wanted == "exact" and str(typed := as_number(answer)) != str(key):
        message = _("{number} is equal to the answer, but it is not written the way the question asks.", number=typed)
        return Judgement(correct=True, allowed=False, message=sentences(message, _way_to_write(key, typed)))
    return judgement


def _way_to_write(key: TypedNumber, typed: TypedNumber) -> Message:
    """With no number in it, as any example might be the answer."""
    if key.form == typed.form == "fraction":
        return _("It needs a different bottom number.")
    if key.form == "fraction":
        return _("Now write it as a fraction, with a top number and a bottom number.")
    return _("Now write it as a whole number.") if key.form == "whole" else _("Read the question again.")


def mark(
    answer: object, key: Fraction, form: str, diagnose: Callable[[TypedNumber], str | None], question: Sum | None = None
) -> Judgement:
    """Like `judge_answer`, for a caller who has its own way to tell a mistake."""
    try:
        typed = as_number(answer)
    except NoPieces as error:
        return _judge_no_number(NoNumber(question, error.top)) if question else refused(error.reason)
    except InputError as error:
        return refused(error.reason)
    if typed.value == key:
        if advice := _form_advice(typed, form):
            message = sentences(_("{number} is equal to the answer.", number=typed), advice)
            return Judgement(correct=True, allowed=False, message=message)
        return accepted(_("Yes, {number} is right.", number=typed))
    if (doubt := doubt_about(answer, typed, key, form, question)) is not None:
        return doubt
    if _is_rounded(typed, key):
        return wrong(_("{number} is close, but not exactly equal.", number=typed), None)
    return wrong_for(question, typed, _("The answer is not {number}.", number=typed), diagnose(typed))


def advice_on_rounding(answer: object, expected: object) -> Text:
    """For an answer that may be tried again."""
    try:
        typed, key = as_number(answer), as_number(expected)
    except InputError:
        return ""
    return _("Try a fraction.") if _is_rounded(typed, key.value) and key.form != "decimal" else ""


def _is_rounded(typed: TypedNumber, key: Fraction) -> bool:
    """Whether a wrong decimal, of two places or more, is out by less than its last place."""
    places, miss = typed.part.denominator, abs(typed.value - key)
    return typed.form == "decimal" and places >= 100 and not typed.repeats and 0 < miss < Fraction(1, places)


def doubt_about(
    answer: object, typed: TypedNumber, key: Fraction, form: str = "any", question: Sum | None = None
) -> Judgement | None:
    """Advice, where a wrong answer may be the right one, typed in another way. It does not say that it is."""
    if not isinstance(answer, str):
        return None
    # English for "one time", which another language may read as a number.
    if key == 1 and answer.casefold().strip(" .!") == "once":
        return refused(_("That reads as {number}. Did you mean {meant}? Type it like that.", number=typed, meant="1"))
    if _lacks_its_space(answer, key) and not _is_meant_as_it_reads(typed.part, key, form, question):
        reading = pieces(typed.part.numerator, typed.part.denominator)
        advice = _(
            "That reads as {pieces}. If you meant wholes and a fraction, put a space between them.", pieces=reading
        )
    elif (found := re.fullmatch(r" *([0-9]+),([1-9][0-9]*) *", answer)) and Fraction(*map(int, found.groups())) == key:
        advice = _("That reads as {number}. If you meant a fraction, type / between its two numbers.", number=typed)
    else:
        return None
    return refused(sentences(advice, _("If not, check your work.")))


def _lacks_its_space(answer: str, key: Fraction) -> bool:
    """As 11/2 does, for 1 1/2."""
    found = re.fullmatch(rf" *{int(key)}([1-9][0-9]*) */ *([0-9]+)\.? *", answer)
    return bool(found and key > 1 and Fraction(*map(int, found.groups())) == key % 1)


def _is_meant_as_it_reads(typed: WrittenFraction, key: Fraction, form: str, question: Sum | None) -> bool:
    """As 14/24 is for 9/12 + 5/12, though 1 4/24 would be right."""
    has_wholes = bool(question and any(number.form == "mixed" for number in question.every_number))
    if question and not has_wholes and any(each.is_written(0, typed) for each in faulty_answers(question)):
        return True
    if form == "mixed":
        return False
    starts_mixed = has_wholes and bool(question and question.number)  # For 2 1/3, 21/3 is a known mistake.
    is_one_out = abs(typed.value - key) * typed.denominator == 1
    return form == "improper" or starts_mixed or is_one_out or typed.value <= 1


def _form_advice(typed: TypedNumber, form: str) -> Message | None:
    top, bottom = typed.part.numerator, typed.part.denominator
    tidy_mixed = typed.form == "mixed" and 0 < top < bottom
    if form == "lowest":
        if typed.form == "decimal":
            return _("Now write it as a fraction in lowest terms.")
        if gcd(top, bottom) > 1 or (typed.form == "mixed" and not tidy_mixed):
            return _("Now write it in lowest terms.")
    if form == "mixed" and not (tidy_mixed or typed.form == "whole" or (typed.form == "fraction" and top < bottom)):
        if typed.value.denominator == 1:
            return _("Now write it as a whole number.")
        return _("Now write it as wholes and a fraction less than 1, like 1 1/2.")
    if form == "improper" and typed.form != "fraction":
        return _("Now write it as one fraction, like 3/2.")
    return None


def judge_statement(statement: object) -> Judgement:
    try:
        read = read_statement(statement)
    except InputError as error:
        return refused(error.reason)
    if isinstance(read, NoNumber):
        return _judge_no_number(read)
    if not isinstance(read, tuple):
        return refused(_("A number sentence needs =, < or >, like 1/2 + 1/4 = 3/4."))
    return judge_links(read)


def judge_links(links: Sequence[Comparison]) -> Judgement:
    for link in links:
        if not link.holds:
            text, found = _("{claim} is not true.", claim=link), fraction_mistakes.in_comparison(link)
            if link.right.number and found == fraction_mistakes.in_working(link.left, link.right.number):
                return wrong_for(link.left, link.right.number, text, found)
            return wrong(text, found)
    return accepted(_("Yes, that is true."))


def _judge_no_number(claim: NoNumber) -> Judgement:
    """It is a wrong answer, and not a slip of typing, if a known procedure gives it."""
    faulty, reason = fraction_mistakes.procedure_behind_no_number(claim), NoPieces().reason
    return wrong_for(claim.worked, None, reason, faulty.misconception) if faulty else refused(reason)


def check_move_sentence(text: str, shaded: Sequence[WrittenFraction], target: WrittenFraction) -> Judgement:
    """Mark the sentence that a pupil wrote for a move: it must be true, and be about that move."""
    verdict = judge_statement(text)
    if not verdict:
        return verdict
    links = read_statement(text)
    assert isinstance(links, tuple), "Only a chain can be true"
    sides = sides_of(links)
    if any(link.sign != "=" for link in links) or sides[0].value != target.value:
        message = _("That is true, but your sentence should make {target}.", target=target)
    elif not any(_tells_of(side, shaded) for side in sides):
        example = sum_text([WrittenFraction(1, 2), WrittenFraction(1, 4)])
        message = _("That is true, but write a fraction for each square you shaded, like {sum} = 3/4.", sum=example)
    else:
        return verdict
    return Judgement(correct=True, allowed=False, message=message)


def _tells_of(side: Sum, shaded: Sequence[WrittenFraction]) -> bool:
    """Whether the sum has as many pieces of each size as were shaded, however it groups them."""
    left = Counter[int]()
    for term in shaded:
        left[term.denominator] += term.numerator
    wholes = 0
    for typed in side.numbers:
        if typed.negative:
            return False
        wholes += typed.written_wholes
        if typed.form != "whole":
            left[typed.part.denominator] -= typed.part.numerator
    # A full square may be written as 1.
    return all(count >= 0 and count % size == 0 for size, count in left.items()) and wholes == sum(
        count // size for size, count in left.items()
    )
