"""Our lessons' Markdown in the reader's language, for `frontend/language.js` to put in place of what is on show."""

import json
import re
from collections.abc import Iterator
from functools import cache
from gettext import NullTranslations

from ....core.catalogues import languages, open_catalogue
from ....drawing.painters.svg import Element
from ....publish.copies import SOURCE
from ....publish.lesson_text import blocks

Parts = tuple[Element | str, ...]
_INLINE = re.compile(r"`(?P<code>[^`]+)`|\*\*(?P<strong>.+?)\*\*|\*(?P<em>\w[^*]*)\*|\[(?P<a>[^]]+)\]\([^)]*\)")
_ITEM = re.compile(r"^(?:\d+\.|-) ", re.MULTILINE)


def translated(shown: object, language: str) -> Parts | None:
    """`shown` is a block's text, without spaces. Any change to it makes it a teacher's own, which is left alone."""
    english = _english_of().get(shown) if isinstance(shown, str) else None
    return parts_of(_worded(english, language)) if english else None


def in_english(block: str) -> str:
    """Markdown from any edition of our lessons. A teacher's own is left alone."""
    return _english_of().get(_as_shown(parts_of(block)), block)


def parts_of(block: str) -> Parts:
    """What is inside its outermost element. A library would be one more download for every pupil on the site."""
    if block.startswith("|"):
        head, _rule, *rows = (line.strip("| ").split("|") for line in block.splitlines())
        return ("thead", {}, (_row("th", head),)), ("tbody", {}, tuple(_row("td", row) for row in rows))
    if _ITEM.match(block):
        return tuple(("li", {}, _inline(item)) for item in _ITEM.split(block)[1:])
    return _inline(block.lstrip("#"))


def _row(tag: str, cells: list[str]) -> Element:
    return "tr", {}, tuple((tag, {}, _inline(cell)) for cell in cells)


def _inline(text: str) -> Parts:
    text, done = text.strip(), 0
    parts: list[Element | str] = []
    for found in _INLINE.finditer(text):
        tag = str(found.lastgroup)
        parts += text[done : found.start()], (tag, {}, (found[tag],) if tag == "code" else _inline(found[tag]))
        done = found.end()
    return tuple(part for part in (*parts, text[done:]) if part)


def _as_shown(parts: Parts) -> str:
    return "".join("".join(part.split()) if isinstance(part, str) else _as_shown(part[2]) for part in parts)


@cache
def _english_of() -> dict[str, str]:
    ours = [block for text in _our_markdown() for block in blocks(text)]
    return {_as_shown(parts_of(_worded(block, code))): block for code in reversed(languages()) for block in ours}


def _worded(block: str, language: str) -> str:
    return _catalogue(language).gettext(block)


@cache
def _catalogue(language: str) -> NullTranslations:
    return open_catalogue(language, "lessons", "notes")


def _our_markdown() -> Iterator[str]:
    for path in sorted(SOURCE.glob("*.ipynb")):
        cells = json.loads(path.read_bytes())["cells"]
        yield from ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    yield from (path.read_text("utf-8") for path in sorted(SOURCE.glob("notes/*.md")))
