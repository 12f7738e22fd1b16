"""Pictures of tenths and hundredths: squares to count in, and a stretch of the number line."""

import math
from typing import NamedTuple

from ...core.fractions.written import WrittenFraction, pieces
from ...core.messages import Text, _, ngettext, sentences
from ..marks import cuts, patterned
from ..scene import FINGER, Area, Box, Disc, Figure, Label, Lines, Scene, Shape, Target, line

MOST_SQUARES = 4
_SIDE, _BESIDE, _APART, _ROW = 90, 5, 22, 128
_LINE_WIDTH, _MARGIN, _Y = 440, 26, 52


class Grid(NamedTuple):
    shaded: WrittenFraction
    """In tenths or hundredths, and no more than `MOST_SQUARES` wholes."""
    caption: str


def grids(*amounts: Grid) -> Scene:
    """Each square is one whole. A tenth is a column, and hundredths fill one column after another."""
    shapes, x, y, in_row, width = list[Shape](), 4.0, 4.0, 0, 0.0
    for shaded, caption in amounts:
        wholes, hundredths = max(1, math.ceil(shaded.value)), int(shaded.value * 100)
        if in_row + wholes > MOST_SQUARES:
            x, y, in_row = 4, y + _ROW, 0
        for whole in range(wholes):
            area = Area(x + whole * (_SIDE + _BESIDE), y, _SIDE, _SIDE)
            shapes += _square(area, min(100, hundredths - 100 * whole), shaded.denominator)
        across = wholes * (_SIDE + _BESIDE) - _BESIDE
        shapes.append(Label((x + across / 2, y + _SIDE + 16), caption, 17, bold=True))
        x, in_row, width = x + across + _APART, in_row + wholes, max(width, x + across + 4)
    told = (
        _("{number} has {pieces} shaded.", number=caption, pieces=pieces(shaded.numerator, shaded.denominator))
        for shaded, caption in amounts
    )
    return Scene.of(width, y + _ROW - 8, sentences(_("Each square is one whole."), *told), shapes)


def _square(area: Area, hundredths: int, size: int) -> list[Shape]:
    cell, (columns, rest) = _SIDE / 10, divmod(hundredths, 10)
    parts = area._replace(width=columns * cell), Area(area.x + columns * cell, area.y, cell, rest * cell)
    shapes: list[Shape] = [Box(area, "paper")]
    for part in parts:
        if part.width and part.height:
            shapes += patterned(part, 0, cell, faint=True)
    if size == 100:
        heights = (area.y + row * cell for row in range(1, 10))
        shapes.append(Lines(tuple(((area.x, y), (area.x + _SIDE, y)) for y in heights), "ink", 0.7))
    return [*shapes, cuts(area, 10, "ink", 1.1), Box(area, None, "ink", 2.5)]


def decimal_line(
    ends: tuple[str, str], steps: int, chosen: int | None, name: str = "", room: int = _LINE_WIDTH
) -> Scene:
    """Each mark is a target. The chosen one has a dot and a pointer, with `name` above it."""
    width = min(room, _LINE_WIDTH)
    gap = (width - 2 * _MARGIN) / steps
    shapes: list[Shape] = [line((_MARGIN, _Y), (width - _MARGIN, _Y), "ink", 2.5)]
    targets = []
    for mark in range(steps + 1):
        x, reach = _MARGIN + mark * gap, 8 if mark % 10 else 14
        shapes.append(line((x, _Y - reach), (x, _Y + reach), "ink", 1.5 if mark % 10 else 3))
        called = ngettext("{count} step from {start}", "{count} steps from {start}", mark, start=ends[0])
        area = Area(x - gap / 2, _Y - 28, gap, 56)
        targets.append(Target(str(mark), area, called, mark == chosen, effect="slight" if gap < FINGER else ""))
    shapes += [Label((x, _Y + 29), end, 17, bold=True) for x, end in zip((_MARGIN, width - _MARGIN), ends, strict=True)]
    words: Text = ngettext(
        "A number line from {low} to {high}, in {count} step.",
        "A number line from {low} to {high}, in {count} equal steps.",
        steps,
        low=ends[0],
        high=ends[1],
    )
    if chosen is not None:
        x = _MARGIN + chosen * gap
        shapes += [
            Disc((x, _Y), 7, "lit", "paper", 1.5),
            Figure(((x, _Y - 15), (x - 7, _Y - 26), (x + 7, _Y - 26)), "lit"),
        ]
        shapes += [Label((x, 13), name, 17, "lit", bold=True)] if name else []
        words = sentences(words, _("A dot is at step {number}.", number=chosen))
    return Scene.of(width, _Y + 44, words, shapes, targets)
