"""Finds the pupils' names in a table that may have a title, headings and other columns."""

import re
from collections import Counter
from typing import NamedTuple

from ....core import limits
from ....core.errors import InputError
from ....core.messages import Series, Text, _, quoted, sentences
from ....games.storage.documents import cannot_open, too_large
from .cells import Rows, Sheet, sheet_in, sheets_in
from .headings import is_not_a_pupil, part_under, words_of

MOST_NAMES = 2000
_LONGEST_NAME, _ROWS_ABOVE_HEADINGS, _MOST_COLUMNS, _DOUBTS_SHOWN = 100, 15, 50, 3
_ADDRESS = re.compile(r"<[^<>@]*@[^<>@]*>")
_BULLET = re.compile(r"^(\d+[.)]?\s+|\d+[.)]|[-*•]\s*)")
_CODE = re.compile(r"[FM]|\S*\d\S*|(?i:(fe)?male|yes|no)|(?i:year|grade) .*")
_BEFORE_SUFFIX = re.compile(r",(?= ([JS]n?r\.?|II|III|IV)(,|$))")


class Listed(NamedTuple):
    name: str
    """As the report shows it."""
    first_names: tuple[str, ...]
    """Each part that may be what the pupil is called."""


class ClassList(NamedTuple):
    pupils: list[Listed]
    letters_guessed: bool = False
    left_out: tuple[str, ...] = ()
    """Words that are in no name, where no heading says what they are."""
    joined: tuple[str, ...] = ()
    """Lines that were read as "Last, First", but may begin with a whole name."""

    @property
    def warning(self) -> Text:
        left_out = _("Check the names, as some of the list was left out: {words}", words=_first_few(self.left_out))
        joined = _("Check that each of these is one pupil's name: {lines}", lines=_first_few(self.joined))
        return sentences(left_out if self.left_out else None, joined if self.joined else None)


def _first_few(words: tuple[str, ...]) -> Text:
    shown: list[Text] = [quoted(each) for each in words[:_DOUBTS_SHOWN]]
    return Series((*shown, *["…"] * (len(words) > len(shown))), ", ")


def read_class_list(name: str, content: bytes) -> ClassList:
    if len(content) > limits.FILE_BYTES:
        raise too_large(name, limits.FILE_BYTES)
    sheets, is_guess = sheets_in(name, content)
    for sheet in sorted(map(_tidied, sheets), key=lambda sheet: not _headings(sheet.rows)):
        if (found := _list_on(sheet)).pupils:
            return found._replace(letters_guessed=is_guess)
    raise cannot_open(name, _("it has no names in it."))


def pasted_class_list(text: str) -> ClassList:
    if (found := _list_on(_tidied(sheet_in(text)))).pupils:
        return found
    raise InputError(_("Paste the class list first, with one name on each line."))


def _tidied(sheet: Sheet) -> Sheet:
    rows = (row for row in sheet.rows if "".join(row).strip())
    return sheet._replace(rows=[[" ".join(_ADDRESS.sub("", cell).split()) for cell in row] for row in rows])


def _list_on(sheet: Sheet) -> ClassList:
    rows, joined = _rejoined(sheet.rows) if sheet.is_cut_at_commas else (sheet.rows, ())
    pupils = _pupils(rows)
    return ClassList(pupils, left_out=_left_out(sheet.rows, pupils), joined=joined)


def _rejoined(rows: Rows) -> tuple[Rows, tuple[str, ...]]:
    """Among lines of one name each, a comma is part of a name. With the lines where that is in doubt."""
    if (found := _headings(rows)) and len(rows[found[0]]) > 1:
        return rows, ()
    top = found[0] + 1 if found else 0
    lines = [row for row in rows[top:] if not is_not_a_pupil(", ".join(row))]
    plain = sum(len(row) == 1 for row in lines)
    may_be_several = all(" " in cell for row in lines for cell in row if _could_be_name(cell))
    if 2 * plain < len(lines) + may_be_several:
        return rows, ()
    parts = list(map(_without_notes, lines))
    names = [", ".join(each) for each in parts]
    # A name has one comma at most, so a line with more has several names or other columns.
    if any(_BEFORE_SUFFIX.sub("", name).count(",") > 1 for name in names):
        return rows, ()
    cut = (name for name, each in zip(names, parts, strict=True) if len(each) > 1 and _may_be_whole(each[0]))
    return [*rows[:top], *([name] for name in names)], tuple(name for name in cut if not _BEFORE_SUFFIX.search(name))


def _without_notes(row: list[str]) -> list[str]:
    """Such as "4B", "(new)", or the "EAL" after a whole name."""
    first, *rest = list(filter(_could_be_name, row)) or [""]

    def is_note(cell: str) -> bool:
        if _BEFORE_SUFFIX.match(f", {cell}"):
            return False
        has_other_case = (cell.isupper(), cell.islower()) not in ((first.isupper(), first.islower()), (False, False))
        return bool(re.search(r"\d|^\(", cell)) or (has_other_case and _may_be_whole(first))

    return [first, *(cell for cell in rest if not is_note(cell))]


def _may_be_whole(cell: str) -> bool:
    """Unlike "García" or "de la Cruz"."""
    name = _BULLET.sub("", cell)
    return " " in name and (name.islower() or not name[0].islower())


def _left_out(rows: Rows, pupils: list[Listed]) -> tuple[str, ...]:
    if found := _headings(rows):
        # An unquoted comma in a name pushes the rest of it under the next heading.
        rows = [row for row in rows[found[0] + 1 :] if any(row[len(rows[found[0]]) :])]
    unused = Counter(word for pupil in pupils for word in words_of(pupil.name))
    left = []
    for cell in (cell for row in rows for cell in row if any(map(str.isalpha, cell)) and "@" not in cell):
        words = Counter(word for word in words_of(cell) if not word.isdigit())
        if all(unused[word] >= count for word, count in words.items()):
            unused.subtract(words)
        elif not (_CODE.fullmatch(cell) or (is_not_a_pupil(cell) and any(map(str.isdigit, cell)))):
            left.append(cell)
    return tuple(dict.fromkeys(left))


def _pupils(rows: Rows) -> list[Listed]:
    if found := _headings(rows):
        top, columns = found
        below = [row for row in rows[top + 1 :] if row != rows[top]]
        # One column that is pasted has no quotation marks, so "Lovelace, Ada" is wider than its heading.
        if len(rows[top]) == 1 and any(len(row) > 1 for row in below):
            pupils = _without_headings(below)
        else:
            pupils = [_under_headings({what: _cell(row, at) for what, at in columns.items()}) for row in below]
    elif len(rows) == 1 and (len(rows[0]) > 2 or all(" " in cell for cell in rows[0])):
        pupils = list(map(_whole, rows[0]))
    else:
        pupils = _without_headings(rows)
    pupils = [pupil for pupil in pupils if _could_be_name(pupil.name) and not is_not_a_pupil(pupil.name)]
    if len(pupils) > MOST_NAMES:
        raise InputError(_("A class list may have {most} names at most.", most=MOST_NAMES))
    return pupils


def _headings(rows: Rows) -> tuple[int, dict[str, int]] | None:
    """Which row they are in, and the column for each part of a name."""
    found = [(top, columns) for top in range(min(len(rows), _ROWS_ABOVE_HEADINGS)) if (columns := _columns(rows, top))]
    # A title such as "Students" may stand above the headings.
    return max(found, key=lambda each: (len(each[1]), len(list(filter(None, rows[each[0]])))), default=None)


def _columns(rows: Rows, top: int) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, cell in enumerate(rows[top]):
        heading = " ".join(words_of(cell)).removesuffix(" required")
        # These are surnames too.
        if top and heading in ("child", "last", "given") and "first" not in map(str.casefold, rows[top]):
            continue
        what = part_under(heading)
        # A column that is headed "Student" may hold numbers.
        below = [each for row in rows[top + 1 :] if (each := _cell(row, at))] if what else []
        if what and (not below or any(map(_could_be_name, below))):
            columns.setdefault(what, at)
    return columns


def _under_headings(row: dict[str, str]) -> Listed:
    first, last, whole = (row.get(what, "") for what in ("first", "last", "whole"))
    last = f"{last} {row.get('second last', '')}".strip()
    first = first or ("" if whole else row.get("known as", ""))
    # "Name" is the other half beside "Surname" or "Vorname", unless it already has that half in it.
    if whole and not (first and last) and set(words_of(first or last)) <= set(words_of(whole)):
        pupil = _whole(whole)
    elif last:
        pupil = Listed(f"{first or whole} {last}".strip(), (first or whole or last,))
    else:
        pupil = _whole(f"{first} {whole}".strip())
    return pupil._replace(first_names=(*pupil.first_names, *filter(None, [row.get("known as")])))


def _without_headings(rows: Rows) -> list[Listed]:
    rows = _without_title(rows)
    every = [cell for row in rows for cell in row if _could_be_name(cell)]
    if len(set(every)) == len(every) and all(re.fullmatch(r"[^\d ]+( [^\d ]+)+", cell) for cell in every):
        return list(map(_whole, every))  # Whole names, perhaps several to a line.
    rows = [row for row in _without_labels(rows) if not (row[0] and is_not_a_pupil(", ".join(row[:2])))]
    columns: list[tuple[int, list[str]]] = []
    for at, cells in enumerate(_words_by_column(rows)):
        is_code = all(re.fullmatch("[A-Za-z]", cell) or _CODE.fullmatch(cell) for cell in cells)
        if cells and not (is_code and (columns or at + 1 < len(rows[0]))):
            columns.append((at, cells))
    if not columns:
        return []
    (at, cells), *others = columns
    is_whole = 3 * sum(" " in cell for cell in cells) > 2 * len(cells)
    # Beside whole names, a column that often repeats is a label. Beside two surnames, a few first names repeat too.
    if not others or (is_whole and 2 * len(set(others[0][1])) <= len(others[0][1]) + 1) or others[0][0] > at + 1:
        return [_whole(_cell(row, at)) for row in rows]
    # Nothing says whether this is "Lovelace, Ada" or two columns with the first name first.
    halves = (tuple(filter(_could_be_name, row[at : at + 2])) for row in rows)
    return [Listed(", ".join(both), both) if len(both) == 2 else _whole("".join(both)) for both in halves]


def _without_title(rows: Rows) -> Rows:
    widths = [len(list(filter(None, row))) for row in rows]
    top = next((at for at, width in enumerate(widths) if width > 1), 0)
    return rows[top:] if top < len(rows) - top and min(widths[top:]) > 2 else rows


def _without_labels(rows: Rows) -> Rows:
    """A column that keeps repeating itself, beside one that does not, holds the class or the teacher."""
    columns = _words_by_column(rows)
    labels = {at for at, cells in enumerate(columns) if cells and 3 * len(set(cells)) <= len(cells)}
    if len(labels) == sum(map(bool, columns)):
        return rows
    return [["" if at in labels else cell for at, cell in enumerate(row)] for row in rows]


def _whole(cell: str) -> Listed:
    name = _BULLET.sub("", cell)
    last, comma, first = (part.strip() for part in _BEFORE_SUFFIX.sub("", name).partition(","))
    if comma and first:
        return Listed(f"{first} {last}", (first,))
    # Some registers write LOVELACE Ada.
    called = " ".join(word for word in last.split() if not word.isupper() or len(word) < 3)
    return Listed(last, (last, called) if called and called != last else (last,))


def _could_be_name(cell: str) -> bool:
    return len(cell) <= _LONGEST_NAME and "@" not in cell and any(map(str.isalpha, cell))


def _words_by_column(rows: Rows) -> Rows:
    width = min(max(map(len, rows), default=0), _MOST_COLUMNS)
    return [[cell for row in rows if _could_be_name(cell := _cell(row, at))] for at in range(width)]


def _cell(row: list[str], at: int) -> str:
    return row[at] if at < len(row) else ""
