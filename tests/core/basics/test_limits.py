"""The limits are those that the manual promises."""

from pathlib import Path

import pytest

from fraction_capture_widgets.core import limits

DOCS = Path(__file__).parents[3] / "docs"
KB, MB = 1000, 10**6

ROWS = {
    "interface.md": [
        f"Squares on a board | {limits.SQUARES:,},",
        f"Sections in a square | {limits.DENOMINATOR} |",
        f"Faces on a die, and the number on a face | {limits.DIE_FACES} |",
        f"the number on a face | {limits.DIE_NUMBER} |",
        f"Corners of a polygon | {limits.CORNERS} ",
        f"Polygons in a game | {limits.POLYGONS} |",
        f"Cards in a deck | {limits.CARDS_IN_DECK} |",
        f"Characters in a name | {limits.NAME_LENGTH} |",
        f"Characters of typed text | {limits.TYPED_LENGTH} |",
        f"a written answer | {limits.WRITTEN_LENGTH:,} |",
        f"Choices in a question | {limits.OPTIONS} |",
        f"Questions from one call | {limits.QUESTIONS:,} |",
        f"Digits in a number | {limits.DIGITS} |",
        f"lines of working | {limits.TERMS} |",
        f"A save or set-up | {limits.FILE_BYTES / MB:.12g} MB",
        f"A hand-in | {limits.HAND_IN_BYTES / MB:.12g} MB",
        f"| {limits.ZIP_BYTES / MB:.12g} MB, in {limits.ZIP_FILES:,} files",
    ],
    "live-class.md": [
        f"Pupils in a class | {limits.CLASS_PUPILS} |",
        f"a kernel each | {limits.CLASS_KERNELS} |",
        f"Pages that one pupil has open | {limits.PAGES_OF_A_PUPIL} |",
        f"One message | {limits.REQUEST_BYTES / KB:,.12g} KB",
        f"at most {limits.ENTRIES_AT_ONCE} entries. {limits.GESTURE_BYTES / KB:.12g} KB",
        f"One pupil's work | {limits.WORK_IN_A_CLASS / MB:.12g} MB",
    ],
}


@pytest.mark.parametrize("page", ROWS)
def test_the_manual_gives_each_limit(page):
    text = (DOCS / page).read_text("utf-8")
    assert [row for row in ROWS[page] if row not in text] == []


def test_the_limits_that_the_manual_does_not_write_in_plain_digits():
    assert (limits.COORDINATE, limits.ZIP_DEPTH) == (1_000_000_000_000, 3)
