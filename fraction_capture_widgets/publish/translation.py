"""Puts a lesson's one source into a language. Only its Markdown changes, and one line of its code."""

import re
from collections.abc import Iterable
from typing import Any

from ..core.catalogues import ENGLISH, open_catalogue
from ..core.messages import _
from ..language.locale import locale_of
from .lesson_text import blocks

IMPORT = "import fraction_capture_widgets as fcw"
_OPENING = re.compile(rf'^{IMPORT}$(\nfcw\.use_language\("\w+"\)$)?', re.MULTILINE)
_RELATIVE_LINK = re.compile(r"(?<=\]\()(?![#/]|\w+:)")


def translated(markdown: str, language: str, domain: str = "lessons") -> str:
    """A block with no translation stays as it is, and so does the space between blocks."""
    catalogue, done, rest = open_catalogue(language, domain), "", markdown
    for block in filter(None, blocks(markdown)):
        space, _block, rest = rest.partition(block)
        done += space + catalogue.gettext(block)
    return done + rest


def starting_in(code: str, language: str) -> str:
    """A cell that imports the package goes on to name the language, in place of any that it named."""
    line = "" if language == ENGLISH else f'\nfcw.use_language("{language}")'
    return _OPENING.sub(IMPORT + line, code, count=1)


def opening_cell(cells: Iterable[Any]) -> Any:
    """The first that imports the package as our lessons do, or None."""
    return next((each for each in cells if each["cell_type"] == "code" and _OPENING.search(each["source"])), None)


def translate_cells(cells: list[Any], language: str) -> None:
    if language == ENGLISH:
        return
    for each in cells:
        if each["cell_type"] == "markdown":
            each["source"] = translated(each["source"], language)
    if opening := opening_cell(cells):
        opening["source"] = starting_in(opening["source"], language)


def manual_page(markdown: str, language: str, name: str) -> str:
    """For a folder below that of the English page, whose file has that name."""
    # Translators: This heads the pupils' page of the manual. Say truly who made your translation, and who checked it.
    credit = _("A model translated this page from [the English]({page}). No native teacher has reviewed it.", page=name)
    page = f"> {locale_of(language).say(credit)}\n\n{translated(markdown, language, 'manual')}"
    return _RELATIVE_LINK.sub("../", page)
