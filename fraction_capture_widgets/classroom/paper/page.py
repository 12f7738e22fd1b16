"""A printed page, in points. It fits inside the margins of both A4 and Letter."""

import textwrap
from collections.abc import Iterable

from ...core.messages import Text
from ...drawing.scene import XY, Area, Group, Label, Scene, Shape
from ...language.locale import Locale

WIDTH, HEIGHT = 540, 720
BODY = Area(0, 56, WIDTH, HEIGHT - 56)
_LETTER_WIDTH = 0.53
"""A generous average for Helvetica, as a share of the font's size."""


def page(title: Text, note: Text, locale: Locale, shapes: Iterable[Shape | Group]) -> Scene:
    heading = [Label((0, 12), title, 20, anchor="start", bold=True), *wrapped((0, 33), locale.say(note), WIDTH, 10)]
    return Scene.of(WIDTH, HEIGHT, title, (*heading, *shapes))


def wrapped(at: XY, text: str, width: float, size: float, *, centred: bool = False, bold: bool = False) -> list[Label]:
    """Lines from `at` down, or centred on it."""
    lines = textwrap.wrap(text, int(width / size / _LETTER_WIDTH))
    top = at[1] - (len(lines) - 1) * size * 0.625 if centred else at[1]
    anchor = "middle" if centred else "start"
    return [
        Label((at[0], top + n * size * 1.25), words, size, anchor=anchor, bold=bold) for n, words in enumerate(lines)
    ]
