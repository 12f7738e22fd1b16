"""The rows of a table, however a spreadsheet saved it."""

import csv
import io
import re
import unicodedata
import zipfile
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

from ....core import limits
from ....core.messages import _
from ....games.storage.documents import cannot_open

Rows = list[list[str]]
_OLD_ENCODINGS = "cp1252", "mac_roman", "cp1250", "cp1251", "cp1253"
# A small workbook can unpack to any size.
_LAST_COLUMN, _MOST_CELLS, _MOST_UNPACKED = 500, 2_000_000, 3 * limits.FILE_BYTES
_NOT_A_TABLE = _("it is not a list that can be read. Save it as CSV or .xlsx, or paste the names.")


class Sheet(NamedTuple):
    rows: Rows
    is_cut_at_commas: bool = False
    """If so, two cells may be the halves of "Lovelace, Ada"."""


def sheets_in(name: str, content: bytes) -> tuple[list[Sheet], bool]:
    """And whether the encoding had to be guessed."""
    if content.startswith(b"PK\x03\x04"):
        try:
            return list(map(Sheet, _workbook(zipfile.ZipFile(io.BytesIO(content))))), False
        except Exception:  # zipfile and the XML parser have a different error for each kind of damage.
            raise cannot_open(name, _NOT_A_TABLE) from None
    text, is_guess = _decoded(content)
    if re.search(r"[\x01-\x08]|\A\s*(%PDF|[{<])", text):
        raise cannot_open(name, _NOT_A_TABLE)
    return [sheet_in(text)], is_guess


def sheet_in(text: str) -> Sheet:
    lines = re.sub(r"\Asep=.\s|[\0\x1a\ufeff]", "", text).splitlines()
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines if line.strip()]
    # A comma comes last, as it may be part of "Lovelace, Ada".
    between = next((mark for mark in "\t;|" if 2 * sum(mark in line for line in bare) >= len(bare)), ",")
    try:
        rows = list(csv.reader((f"{line}\n" for line in lines), delimiter=between, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quotation mark must not swallow the names below it.
        rows = [line.replace('"', "").split(between) for line in lines]
    return Sheet(rows, between == ",")


def _decoded(content: bytes) -> tuple[str, bool]:
    with suppress(UnicodeError):
        if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            return content.decode("utf-16"), False
        if 5 * content.count(0) > len(content):
            is_big = content[::2].count(0) > content[1::2].count(0)
            return content.decode("utf-16-be" if is_big else "utf-16-le"), False
        return content.decode("utf-8-sig"), False
    # A list of names is too short for a general detector, but names have a shape.
    return min((content.decode(encoding, "replace") for encoding in _OLD_ENCODINGS), key=_oddness), True


def _oddness(text: str) -> int:
    """How much of it no name would have, such as the end of "JosŽ"."""
    odd = len(re.findall(r"[a-z]’[a-z]|[À-ž]{4}", text))
    for before, char in pairwise(f" {text[:20_000]}"):
        if before.isascii() and char.isascii():
            continue
        odd += not (char.isascii() or char.isalpha() or char in "’\xa0")
        odd += before.islower() and char.isupper()
        odd += not before.isalpha() and char.islower()
        odd += before.isalpha() and char.isalpha() and _alphabet(before) != _alphabet(char)
    return odd


def _alphabet(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _workbook(book: zipfile.ZipFile) -> Iterator[Rows]:
    bytes_left, cells_left = _MOST_UNPACKED, _MOST_CELLS

    def xml(path: str) -> ElementTree.Element:
        nonlocal bytes_left
        with book.open(path) as file:
            content = file.read(min(bytes_left, limits.FILE_BYTES))
        bytes_left -= len(content)
        return ElementTree.fromstring(content)

    paths = {link.get("Id"): link.get("Target", "") for link in xml("xl/_rels/workbook.xml.rels")}
    shared = list(map(_words, xml("xl/sharedStrings.xml"))) if "xl/sharedStrings.xml" in book.namelist() else []
    for sheet in xml("xl/workbook.xml").iterfind(".//{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            path = next(paths[value] for key, value in sheet.items() if key.endswith("}id"))
            rows = []
            for row in xml(path[1:] if path.startswith("/") else f"xl/{path}").iterfind(".//{*}row"):
                rows.append(_cells(row, shared))
                if (cells_left := cells_left - len(rows[-1])) < 0:
                    raise OverflowError
            yield list(filter(any, rows))


def _cells(row: ElementTree.Element, shared: list[str]) -> list[str]:
    cells: list[str] = []
    for cell in row.iterfind("{*}c"):
        # A row leaves out its empty cells.
        column = 0
        for letter in cell.get("r", "").rstrip("0123456789")[:3]:
            column = 26 * column + ord(letter) - ord("A") + 1
        if column > _LAST_COLUMN:
            break
        cells += [""] * (column - 1 - len(cells))
        value, inline = cell.findtext("{*}v", ""), cell.find("{*}is")
        cells.append(shared[int(value)] if cell.get("t") == "s" else value if inline is None else _words(inline))
    return cells


def _words(item: ElementTree.Element) -> str:
    return "".join(part.text or "" for part in (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")))
