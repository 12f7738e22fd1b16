"""The report as two tables: a row for each pupil and skill, and a row for each answer."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from gettext import NullTranslations

from ...core.catalogues import ENGLISH
from ...core.messages import Message, Series, Text, _, pgettext, worded
from ...core.misconceptions import MISCONCEPTIONS
from ...core.settings import as_language
from ...exercises.forms import WriteIt
from ...language.locale import locale_of
from ...session.record.entries import SAID, which_question
from ...session.record.pupils import pupil_key
from ...session.record.record import Record
from ..course import SKILLS, lesson_title
from .asked import asked
from .collect import Collected
from .evidence import Attempt, attempts, part_of_lesson
from .findings import Findings
from .mastery import LEVELS
from .pupil import UNKNOWN_MISTAKE

Row = Sequence[object]
_OPENING_MARKS = "¿¡"
_YES_NO = {True: pgettext("in a spreadsheet", "yes"), False: pgettext("in a spreadsheet", "no")}


def to_csv(findings: Findings, *, language: str = ENGLISH) -> bytes:
    # Counts have a column each, since Excel would read "3/4" as a date.
    headings = (
        _("Pupil"),
        _("Skill"),
        _("Level"),
        _("Right first time"),
        _("Answers without a hint"),
        _("Answers after a hint"),
        _("Answers as a pair"),
        _("Repeated misconceptions, in any skill"),
    )
    return _table(headings, _skill_rows(findings), language)


def answers_csv(collected: Collected, *, language: str = ENGLISH) -> bytes:
    """It goes through the records again, as a school's answers are too many to keep."""
    headings = (
        _("Pupil"),
        _("When"),
        _("Lesson"),
        _("Skill"),
        _("Question"),
        _("Answer"),
        _("Correct"),
        _("Misconception"),
        _("Part"),
        _("Question level"),
        _("Try"),
        _("After a hint"),
        _("Worked with"),
    )
    rows = (row for name, record in collected.records() for row in _answer_rows(name, record))
    return _table(headings, rows, language)


def _skill_rows(findings: Findings) -> Iterator[Row]:
    for pupil in findings.pupils:
        unknown = [UNKNOWN_MISTAKE] if pupil.repeats_an_unknown_mistake else []
        name, patterns = _AsText(pupil.name), Series((*(pattern.label for pattern in pupil.patterns), *unknown), "; ")
        for skill, label in findings.skills.items():
            if tally := pupil.skills.get(skill):
                counts = tally.right, tally.unaided, tally.hinted, tally.paired
                yield name, _AsText(label), LEVELS[pupil.standings[skill].mastery.level], *counts, patterns
        if not pupil.skills:
            yield name, "", LEVELS["unknown"], 0, 0, 0, 0, patterns


def _answer_rows(name: str, record: Record) -> Iterator[Row]:
    titles = {lesson: _AsText(lesson_title(lesson, record)) for lesson in {key[0] for key in record.places}}
    for entry, tries, hinted in _without_drafts(list(attempts(record))):
        data, question = entry.data, asked(entry.data["question"])
        idea = MISCONCEPTIONS.get(data.get("misconception") or "")
        yield (
            _AsText(name),
            _time(entry.when),
            titles[entry.lesson],
            SKILLS[data["skill"]][0] if data["skill"] in SKILLS else "",
            _AsText(question.words),
            _AsText(question.answer(data.get("answer"))),
            "" if entry.what == SAID else _YES_NO[data["correct"]],
            idea.label if idea else UNKNOWN_MISTAKE if data.get("misconception") else "",
            part_of_lesson(entry.place) or (_("Prediction or reason") if entry.what == SAID else _("Practice")),
            data.get("level", ""),
            tries,
            _YES_NO[hinted],
            _AsText("".join(other for other in entry.pupils if pupil_key(other) != pupil_key(name))),
        )


def _without_drafts(in_order: Sequence[Attempt]) -> Iterator[Attempt]:
    """Words may be kept several times as they are written."""
    last = {which_question(each.entry): each for each in in_order if each.entry.what == SAID}
    for each in in_order:
        is_written = each.entry.what == SAID and isinstance(asked(each.entry.data["question"]).question, WriteIt)
        if not is_written or last[which_question(each.entry)] is each:
            yield each


def _time(when: str) -> Text:
    """In UTC, and in the form that a spreadsheet reads as a time."""
    with suppress(ValueError):
        return datetime.fromisoformat(when).strftime("%Y-%m-%d %H:%M:%S")
    return _AsText(when)


def _table(headings: Row, rows: Iterable[Row], language: str) -> bytes:
    content, say = io.BytesIO(), locale_of(as_language(language)).say
    # Excel needs the mark to read UTF-8.
    with io.TextIOWrapper(content, "utf-8-sig", errors="replace", newline="", write_through=True) as text:
        table = csv.writer(text)
        table.writerow(map(say, headings))
        table.writerows([say(cell) if isinstance(cell, Message) else cell for cell in row] for row in rows)
        return content.getvalue()


@dataclass(frozen=True)
class _AsText(Message):
    """Keeps a spreadsheet from reading someone's words as a formula, a number or a date."""

    words: Text

    def worded(self, catalogue: NullTranslations) -> str:
        # Where the separator is a semicolon, a cell may begin in the middle of them.
        guarded = re.sub(r";(?! \w)", ";'", " ".join(worded(self.words, catalogue).split()))
        first = unicodedata.normalize("NFKC", guarded)[:1]
        return guarded if not first or first.isalpha() or first in _OPENING_MARKS else f"'{guarded}"
