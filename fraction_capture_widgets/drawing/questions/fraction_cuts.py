"""Shapes cut into parts, which may or may not be equal."""

import math
from dataclasses import dataclass
from itertools import accumulate, pairwise

from ...core.messages import Text, _, listed
from ..marks import towards
from ..scene import XY, Figure, Lines, Scene, Shape

STYLES = "strips", "wedges", "blocks", "halves", "slices", "bands"
_WIDTH, _HEIGHT, _RADIUS = 168, 116, 54
_MIDDLE = _WIDTH / 2, _HEIGHT / 2
Outline = tuple[XY, ...]


@dataclass(frozen=True)
class Cut:
    """Strips of a rectangle, wedges of a circle, blocks of small squares, a square whose halves are cut in
    different ways, parallel slices of a circle, or level bands of a triangle."""

    style: str
    weights: tuple[int, ...]
    """For each part: its width, its angle or its number of small squares."""


def cut_scene(cut: Cut) -> Scene:
    shapes: list[Shape]
    if cut.style == "blocks":
        shapes = _blocks(cut.weights)
    else:
        shapes = [Figure(outline, "shape", "ink", 2.5) for outline in _outlines(cut)]
    return Scene.of(_WIDTH, _HEIGHT, _words(cut), shapes)


def _outlines(cut: Cut) -> list[Outline]:
    spans = list(pairwise(end / sum(cut.weights) for end in accumulate(cut.weights, initial=0)))
    if cut.style == "halves":
        return _halves(len(spans) // 2)
    part = {"strips": _strip, "wedges": _wedge, "slices": _slice, "bands": _band}[cut.style]
    return [part(*span) for span in spans]


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _arc(start: float, end: float) -> Outline:
    return tuple(towards(_MIDDLE, start + (end - start) * part / 24, _RADIUS) for part in range(25))


def _strip(low: float, high: float) -> Outline:
    return _box(4 + (_WIDTH - 8) * low, 18, 4 + (_WIDTH - 8) * high, _HEIGHT - 18)


def _wedge(low: float, high: float) -> Outline:
    return _MIDDLE, *_arc(math.tau * (low - 0.25), math.tau * (high - 0.25))


def _slice(low: float, high: float) -> Outline:
    left, right = math.acos(2 * low - 1), math.acos(2 * high - 1)
    return *_arc(left, right), *_arc(-right, -left)


def _band(low: float, high: float) -> Outline:
    corners = (low, -1), (low, 1), (high, 1), (high, -1)
    return tuple((_MIDDLE[0] + side * down * 70, 4 + down * 2 * _RADIUS) for down, side in corners)


def _halves(each: int) -> list[Outline]:
    """Triangles on the left, and rectangles on the right."""
    middle, left, right = _MIDDLE[0], _MIDDLE[0] - _RADIUS, _MIDDLE[0] + _RADIUS
    levels = [4 + 2 * _RADIUS * row / each for row in range(each + 1)]
    parts = [_box(middle, top, right, bottom) for top, bottom in pairwise(levels)]
    for top, bottom in pairwise(levels[::2]):
        a, b, c, d = _box(left, top, middle, bottom)
        parts += [(a, b, c), (a, c, d)]
    return parts


def _blocks(counts: tuple[int, ...]) -> list[Shape]:
    """Small squares are taken along one row and back along the next, so that a block is never in two bits."""
    columns, rows = len(counts), sum(counts) // len(counts)
    side = min((_WIDTH - 8) / columns, (_HEIGHT - 8) / rows)
    left, top = _MIDDLE[0] - side * columns / 2, _MIDDLE[1] - side * rows / 2
    cells = [(columns - 1 - column if row % 2 else column, row) for row in range(rows) for column in range(columns)]
    owner = dict(zip(cells, (block for block, count in enumerate(counts) for _cell in range(count)), strict=True))
    inner, borders = list[Outline](), list[Outline]()
    for (column, row), block in owner.items():
        x, y = left + side * (column + 1), top + side * (row + 1)
        for beside, start in (((column + 1, row), (x, y - side)), ((column, row + 1), (x - side, y))):
            (inner if owner.get(beside) == block else borders).append((start, (x, y)))
    whole = Figure(_box(left, top, left + side * columns, top + side * rows), "shape", "ink", 3)
    return [whole, Lines(tuple(inner), "line", 0.7), Lines(tuple(borders), "ink", 3)]


def _words(cut: Cut) -> Text:
    count, sizes = len(cut.weights), listed(cut.weights)
    return {
        "strips": _("A rectangle cut into strips, with widths {sizes}.", sizes=sizes),
        "wedges": _("A circle cut from its middle into wedges, with sizes {sizes}.", sizes=sizes),
        "blocks": _("A rectangle cut into blocks of {sizes} small squares.", sizes=sizes),
        "halves": _(
            "A square cut in half. One half is {count} matching triangles, and the other is {count} matching "
            "rectangles.",
            count=count // 2,
        ),
        "slices": _("A circle cut from top to bottom into {count} strips of the same width.", count=count),
        "bands": _("A triangle cut from side to side into {count} bands of the same height.", count=count),
    }[cut.style]
