"""The report as two tables: a row for each pupil and skill, and a row for each answer."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from ...core.messages import Text, _
from ...core.misconceptions import MISCONCEPTIONS
from ...session.record.entries import SAID
from ...session.record.pupils import pupil_key
from ...session.record.record import Record
from ..course import SKILLS, lesson_title
from .asked import asked
from .collect import Collected
from .evidence import attempts, part_of_lesson
from .findings import Findings
from .mastery import LEVELS

Row = Sequence[object]
_YES_NO = {True: _("yes"), False: _("no")}


def to_csv(findings: Findings) -> bytes:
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
    return _table(headings, _skill_rows(findings))


def answers_csv(collected: Collected) -> bytes:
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
    return _table(headings, (row for name, record in collected.records() for row in _answer_rows(name, record)))


def _skill_rows(findings: Findings) -> Iterator[Row]:
    for pupil in findings.pupils:
        name, patterns = _as_text(pupil.name), "; ".join(str(pattern.label) for pattern in pupil.patterns)
        for skill, label in findings.skills.items():
            if tally := pupil.skills.get(skill):
                counts = tally.right, tally.unaided, tally.hinted, tally.paired
                yield name, _as_text(label), LEVELS[pupil.standings[skill].mastery.level], *counts, patterns
        if not pupil.skills:
            yield name, "", LEVELS["unknown"], 0, 0, 0, 0, patterns


def _answer_rows(name: str, record: Record) -> Iterator[Row]:
    titles = {lesson: _as_text(lesson_title(lesson, record)) for lesson in {key[0] for key in record.places}}
    for entry, tries, hinted in attempts(record):
        data, question = entry.data, asked(entry.data["question"])
        idea = MISCONCEPTIONS.get(data.get("misconception") or "")
        yield (
            _as_text(name),
            _time(entry.when),
            titles[entry.lesson],
            SKILLS[data["skill"]][0] if data["skill"] in SKILLS else "",
            _as_text(question.words),
            _as_text(question.answer(data.get("answer"))),
            "" if entry.what == SAID else _YES_NO[data["correct"]],
            idea.label if idea else "",
            part_of_lesson(entry.place) or (_("Prediction or reason") if entry.what == SAID else _("Practice")),
            data.get("level", ""),
            tries,
            _YES_NO[hinted],
            _as_text("".join(other for other in entry.pupils if pupil_key(other) != pupil_key(name))),
        )


def _time(when: str) -> str:
    """In UTC, and in the form that a spreadsheet reads as a time."""
    with suppress(ValueError):
        return datetime.fromisoformat(when).strftime("%Y-%m-%d %H:%M:%S")
    return _as_text(when)


def _table(headings: Row, rows: Iterable[Row]) -> bytes:
    content = io.BytesIO()
    # Excel needs the mark to read UTF-8.
    with io.TextIOWrapper(content, "utf-8-sig", errors="replace", newline="", write_through=True) as text:
        table = csv.writer(text)
        table.writerow(headings)
        table.writerows(rows)
        return content.getvalue()


def _as_text(words: Text) -> str:
    """Keep a spreadsheet from reading someone's words as a formula, a number or a date."""
    # Where the separator is a semicolon, a cell may begin in the middle of them.
    guarded = re.sub(r";(?! \w)", ";'", " ".join(str(words).split()))
    return guarded if not guarded or unicodedata.normalize("NFKC", guarded)[0].isalpha() else f"'{guarded}"
