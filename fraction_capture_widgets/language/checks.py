"""The public checks of what a pupil has typed."""

from dataclasses import replace

from ..core.errors import InputError
from ..core.families.deciding import judge_claim
from ..core.families.reading import read_claim
from ..core.fractions import answers, working
from ..core.fractions.lines import as_lines
from ..core.judgement import refused
from ..core.messages import sentences
from ..core.settings import Settings, as_settings
from .locale import locale_for, speaking
from .verdicts import Verdict, as_verdict


def check_answer(
    answer: object, expected: object, *, form: str = "any", question: object = None, settings: Settings | None = None
) -> Verdict:
    """Mark a typed number. The right value in the wrong form is correct, but not allowed.

    Given the `question`, such as "1/2 + 1/3", it can tell more about a wrong answer.
    """
    with speaking(settings) as locale:
        judgement = answers.judge_answer(answer, expected, form, question)
        message = sentences(judgement.message, answers.advice_on_rounding(answer, expected))
        return as_verdict(replace(judgement, message=message), locale)


def check_statement(statement: object, *, settings: Settings | None = None) -> Verdict:
    """Mark a sentence such as "1/2 + 1/3 = 5/6" or "all squares are rectangles"."""
    chosen = as_settings(settings)
    try:
        claim = read_claim(statement, chosen.trapezoid)
    except InputError as error:
        judgement = refused(error.reason)
    else:
        judgement = judge_claim(claim) if claim else answers.judge_statement(statement)
    return as_verdict(judgement, locale_for(chosen))


def check_work(lines: object, *, settings: Settings | None = None) -> list[Verdict]:
    """For each line after the first, whether it follows from the line above."""
    with speaking(settings) as locale:
        return [as_verdict(mark.judgement, locale) for mark in working.mark_working(as_lines(lines))[1:]]
