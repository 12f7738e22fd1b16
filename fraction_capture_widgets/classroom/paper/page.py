"""A printed page, in points. It fits inside the margins of both A4 and Letter."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from ...core.errors import InputError
from ...core.inputs import one_of
from ...core.messages import Text, _
from ...core.settings import Settings
from ...drawing.painters.lettering import text_width
from ...drawing.scene import XY, Area, Group, Label, Scene, Shape
from ...language.locale import Locale
from .typesetting import plain_lines

T = TypeVar("T")
PAPER_SIZES = ("a4", "letter")
WIDTH, HEIGHT = 540, 720
BODY = Area(0, 56, WIDTH, HEIGHT - 56)
_LEADING, _NOTE_HEIGHT = 1.25, 30


def in_language(settings: Settings, language: str | None) -> Settings:
    return settings if language is None else replace(settings, language=language)


def printed(pages: Iterable[Scene], paper: object, title: Text, locale: Locale) -> bytes:
    size = one_of(paper, "paper", PAPER_SIZES)
    try:
        from ...drawing.painters.pdf import to_pdf
    except ImportError:
        raise InputError(_("Printing needs the fpdf2 package, which this host does not have.")) from None
    return to_pdf(pages, size, title, locale)


def page(title: Text, note: Text, locale: Locale, shapes: Iterable[Shape | Group]) -> Scene:
    heading = narrowed(Label((0, 12), title, 20, anchor="start", bold=True), WIDTH, locale)
    size = largest(10, lambda size: len(plain_lines(locale.say(note), WIDTH, size)) * size * _LEADING <= _NOTE_HEIGHT)
    return Scene.of(WIDTH, HEIGHT, title, (heading, *wrapped((0, 33), locale.say(note), WIDTH, size), *shapes))


def largest(size: float, fits: Callable[[float], bool]) -> float:
    """This size of type, or the first below it that fits, as one language may need half as much room again."""
    while not fits(size):
        size *= 0.95
    return size


def narrowed(label: Label, width: float, locale: Locale) -> Label:
    words = locale.say(label.text)
    return label._replace(size=largest(label.size, lambda size: text_width(words, size, label.bold) <= width))


def wrapped(at: XY, text: str, width: float, size: float) -> list[Label]:
    """Lines from `at` down."""
    lines = plain_lines(text, width, size)
    return [Label((at[0], at[1] + n * size * _LEADING), words, size, anchor="start") for n, words in enumerate(lines)]


def filling(area: Area, text: str, size: float, *, bold: bool = False) -> list[Label]:
    """Lines in the middle of an area, in this size or the largest below it at which they fit with whole words."""

    def fits(size: float) -> bool:
        lines = plain_lines(text, area.width, size, bold)
        return " ".join(lines).split() == text.split() and len(lines) * size * _LEADING <= area.height

    size = largest(size, fits)
    lines = plain_lines(text, area.width, size, bold)
    x, y = area.centre
    top = y - (len(lines) - 1) * size * _LEADING / 2
    return [Label((x, top + n * size * _LEADING), words, size, bold=bold) for n, words in enumerate(lines)]


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
