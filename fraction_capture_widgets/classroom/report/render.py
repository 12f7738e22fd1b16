"""The report as one self-contained page, and as a table for a spreadsheet."""

import csv
import io
import unicodedata

from ...core.messages import _
from ..course import LESSONS
from ..templating import render
from .findings import ENOUGH_ANSWERS, LEVELS, Findings


def to_html(findings: Findings) -> str:
    return render(
        "fraction_capture_widgets.classroom",
        "report.html",
        report=findings,
        levels=LEVELS,
        lessons=LESSONS,
        enough=ENOUGH_ANSWERS,
    )


def to_csv(findings: Findings) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    # Counts have a column each, since Excel would read "3/4" as a date.
    table.writerow(
        [
            _("Pupil"),
            _("Skill"),
            _("Level"),
            _("Right first time"),
            _("Answers without a hint"),
            _("Answers after a hint"),
            _("Answers as a pair"),
            _("Repeated misconceptions, in any skill"),
        ]
    )
    for pupil in findings.pupils:
        name, patterns = _as_text(pupil.name), "; ".join(str(pattern.label) for pattern in pupil.patterns)
        rows = [
            [name, label, LEVELS[tally.level], tally.right, tally.unaided, tally.hinted, tally.paired, patterns]
            for skill, label in findings.skills.items()
            if (tally := pupil.skills.get(skill))
        ]
        table.writerows(rows or [[name, "", LEVELS["unknown"], 0, 0, 0, 0, ""]])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8.


def _as_text(name: str) -> str:
    """Keep a spreadsheet from reading a name as a formula, a number or a date."""
    plain = unicodedata.normalize("NFKC", name)
    # Where the separator is a semicolon, a cell may begin in the middle of a name.
    guarded = name.replace(";", ";'")
    return guarded if plain[0].isalpha() else f"'{guarded}"
