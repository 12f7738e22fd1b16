"""Points, lines and polygons on squared paper, each with its name."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...core.messages import Series, Text, _, sentences
from ..marks import towards
from ..scene import XY, Area, Box, Disc, Figure, Label, Lines, Scene, Shape, line
from .clearance import heading_of

_TALLEST, _KEY_ROW, _MOST_RULED = 300, 22, 40
_PENS = ("ink", 0), ("lit", 7), ("accent", 3), ("good", 12)
"""Each has its own dashes, so that colour is not the only cue."""


class Mark(NamedTuple):
    name: Text
    kind: str
    """A "point", "segment", "ray", "line" or "polygon"."""
    points: tuple[XY, ...]


def sheet_for(marks: Sequence[Mark], before: Area | None) -> Area:
    """It only grows, so that what stays still in the code stays still on the page."""
    points = [point for mark in marks for point in mark.points]
    if before:
        points += [(before.x + 1, before.y + 1), (before.x + before.width - 1, before.y + before.height - 1)]
    (left, low), (right, high) = ([pick(each[axis] for each in points) for axis in (0, 1)] for pick in (min, max))
    x, y = math.floor(left) - 1, math.floor(low) - 1
    return Area(x, y, math.ceil(right) + 1 - x, math.ceil(high) + 1 - y)


def paper_scene(marks: Sequence[Mark], sheet: Area, width: float) -> Scene:
    unit = min((width - 4) / sheet.width, _TALLEST / sheet.height)
    paper = Area(2, 2, sheet.width * unit, sheet.height * unit)

    def placed(point: XY) -> XY:
        return paper.x + (point[0] - sheet.x) * unit, paper.y + paper.height - (point[1] - sheet.y) * unit

    shapes: list[Shape] = [Box(paper, "paper", "line", 1.5)]
    if max(sheet.width, sheet.height) <= _MOST_RULED:
        across = (((2 + n * unit, 2), (2 + n * unit, 2 + paper.height)) for n in range(1, int(sheet.width)))
        down = (((2, 2 + n * unit), (2 + paper.width, 2 + n * unit)) for n in range(1, int(sheet.height)))
        shapes.append(Lines((*across, *down), "faint", 1))
    for place, mark in enumerate(marks):
        (ink, dash), points = _PENS[place % len(_PENS)], tuple(map(placed, mark.points))
        y = paper.height + 18 + place * _KEY_ROW
        if mark.kind == "point":
            shapes += [Disc(points[0], 6, ink), Disc((20, y), 6, ink)]
        else:
            shapes += [Figure(points, "accent_glass")] if mark.kind == "polygon" and not place else []
            shapes += [Lines((_path(mark.kind, points, paper),), ink, 3, dash), line((4, y), (36, y), ink, 3, dash)]
        shapes.append(Label((44, y), mark.name, 15, anchor="start"))
    words = (
        _(
            "{name}: {points}.",
            name=mark.name,
            points=Series(tuple(f"({x:.3g}, {y:.3g})" for x, y in mark.points), ", "),
        )
        for mark in marks
    )
    return Scene.of(width, paper.height + 10 + len(marks) * _KEY_ROW, sentences(_("On squared paper."), *words), shapes)


def _path(kind: str, points: tuple[XY, ...], paper: Area) -> tuple[XY, ...]:
    if kind == "polygon":
        return (*points, points[0])
    start, end = points
    return (
        _to_the_edge(end, start, paper) if kind == "line" else start,
        end if kind == "segment" else _to_the_edge(start, end, paper),
    )


def _to_the_edge(start: XY, through: XY, paper: Area) -> XY:
    heading = heading_of(start, through)
    ways = (math.cos(heading), start[0], paper.x, paper.width), (math.sin(heading), start[1], paper.y, paper.height)
    reach = min((low + size * (way > 0) - at) / way for way, at, low, size in ways if abs(way) > 1e-9)
    return towards(start, heading, reach)
