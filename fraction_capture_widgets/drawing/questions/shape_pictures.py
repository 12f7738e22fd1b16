"""Pictures for questions on sides, triangles and sorting."""

import math
from collections.abc import Callable, Sequence

from ...core.geometry.polygon import Polygon
from ...core.messages import Text, _, listed, sentences
from ..marks import towards
from ..scene import XY, Area, Box, Disc, Figure, Label, Lines, Scene, Shape, line
from ..shapes.clearance import around, heading_of, sides_of
from ..shapes.polygons import angle_mark, fitted, lettered_words

RULER_LENGTH = 10
_UNIT = 25


def fitting(points: Sequence[XY], area: Area) -> Callable[[XY], XY]:
    """Puts points whose y runs up the page in the middle of an area, as large as will fit."""
    bounds = around(points)
    scale = 1 / max(bounds.width / area.width, bounds.height / area.height)
    (x, y), (across, down) = bounds.centre, area.centre
    return lambda point: (across + scale * (point[0] - x), down - scale * (point[1] - y))


def ruler_scene(start: int, length: int, first: int = 0, *, corners: int = 4, helped: bool = False) -> Scene:
    """A shape that stands on a ruler. One that begins after 0 is broken, and has only its even numbers."""

    def x(number: float) -> float:
        return 18 + _UNIT * (number - first)

    left, right = x(start), x(start + length)
    top = [(left + (right - left) * 0.35, 8.0)] if corners == 3 else [(right, 20), (left, 20)]
    end = [(10.0, 110.0), (3, 100), (11, 90), (3, 80), (9, 68)] if first else [(6, 118), (6, 68)]
    marks = range(first, first + RULER_LENGTH + 1)
    shapes: list[Shape] = [
        Figure(((282, 68), (282, 118), (6, 118), *end), "gold", "ink", 1.3),
        Lines(tuple(((x(mark), 68), (x(mark), 81)) for mark in marks), "ink", 1.5),
        *(Label((x(mark), 92), str(mark), 14) for mark in marks if not first or (mark % 2 == 0 and mark > first)),
        Label((266, 108), _("cm"), 14),
        Figure(((left, 66), (right, 66), *top), "shape", "ink", 2),
        line((left, 65), (right, 65), "lit", 5),
    ]
    if helped:
        shapes[-2] = Figure(((left, 66), (right, 66), (right, 36), (left, 36)), "shape")
        shapes.append(Lines(tuple(((x(start + at), 36), (x(start + at), 66)) for at in range(length + 1)), "ink", 1))
        shapes += (Label((x(start + at + 0.5), 49), str(at + 1), 14, bold=True) for at in range(length))
    words = _("A side lies along a ruler, from {start} cm to {end} cm.", start=start, end=start + length)
    return Scene.of(288, 122, words, shapes)


def lines_scene(ends: Sequence[float], *, helped: bool = False) -> Scene:
    """Two lines, each from an x and a y to another. Help carries them on, to where they meet if they do."""
    a, b, c, d = points = [(float(x), float(y)) for x, y in zip(ends[::2], ends[1::2], strict=True)]
    u, v, w = ((end[0] - start[0], end[1] - start[1]) for start, end in ((a, b), (c, d), (a, c)))
    cross, meeting = u[0] * v[1] - u[1] * v[0], list[XY]()
    if cross and helped:
        share = (w[0] * v[1] - w[1] * v[0]) / cross
        meeting = [(a[0] + share * u[0], a[1] + share * u[1])]
    # Help draws each of two parallel lines on, until it is level with both ends of the other.
    reached = [_foot(point, *pair) for point in points for pair in ((a, b), (c, d))] if helped and not cross else []
    place = fitting([*points, *meeting, *reached], Area(0, 0, 260, 190).inset(28 if helped else 14))
    drawn, met, shapes = ((place(a), place(b)), (place(c), place(d))), list(map(place, meeting)), list[Shape]()
    headings = [heading_of(*each) for each in drawn]
    if met and abs(u[0] * v[0] + u[1] * v[1]) < 1e-9:
        far = (max(each, key=lambda end: math.dist(end, met[0])) for each in drawn)
        one, other = (heading_of(met[0], end) for end in far)
        shapes.append(angle_mark(met[0], one, math.remainder(other - one, math.tau), 22, right=True, lit=True))
    for (start, end), heading in zip(drawn, headings, strict=True) if helped else ():
        passed = (start, end, *met) if met else (*drawn[0], *drawn[1])
        reach = [(x - start[0]) * math.cos(heading) + (y - start[1]) * math.sin(heading) for x, y in passed]
        shapes.append(
            line(towards(start, heading, min(reach) - 22), towards(start, heading, max(reach) + 22), "lit", 1.5, 5)
        )
    shapes += Lines(drawn, "ink", 4), *(Disc(point, 4, "lit") for point in met)
    slants = listed(round(-math.degrees(heading)) % 180 for heading in headings)
    return Scene.of(260, 190, _("Two lines. They slant at {slants} degrees from level.", slants=slants), shapes)


def _foot(point: XY, start: XY, end: XY) -> XY:
    """The nearest place to a point on the line through two others."""
    heading = heading_of(start, end)
    return towards(
        start, heading, (point[0] - start[0]) * math.cos(heading) + (point[1] - start[1]) * math.sin(heading)
    )


def sticks_scene(lengths: Sequence[int]) -> Scene:
    """The two shorter sticks are hinged to the ends of the longest. They meet if they can."""
    short, middle, long = sorted(lengths)
    across = (short**2 - middle**2 + long**2) / (2 * long)
    if short + middle > long:
        tips = [(across, math.sqrt(short**2 - across**2))] * 2
        ends, words = [(0.0, 0.0), (long, 0.0)], _("The two shorter sticks meet above the longest.")
    else:
        lift = long / 16
        tips, ends = [(short, lift), (long - middle, lift)], [(0, lift), (long, lift)]
        words = _("The two shorter sticks lie flat along the longest.")
    height = round(min(150, max(tips[0][1] * 200 / long, 1))) + 60
    place = fitting([(0, 0), (long, 0), *tips], Area(30, 28, 200, height - 56))
    sticks = [(place(end), place(tip)) for end, tip in zip(ends, tips, strict=True)] + [
        (place((long, 0)), place((0, 0)))
    ]
    shapes: list[Shape] = [Lines(tuple(sticks), "accent", 4), *(Disc(end, 4, "ink") for each in sticks for end in each)]
    for (start, end), length, side in zip(sticks, (short, middle, long), (-1, 1, -1), strict=True):
        outward = heading_of(start, end) + side * math.pi / 2
        centre = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        shapes.append(Label(towards(centre, outward, 16), str(length), 16, bold=True))
    return Scene.of(260, height, sentences(_("Sticks of {lengths} cm.", lengths=listed(lengths)), words), shapes)


def rule_scene(inside: Sequence[Polygon], outside: Sequence[Polygon]) -> Scene:
    """Two lettered rows of three, with their right angles marked."""
    shapes, words = list[Shape](), list[Text]()
    rows = (_("These fit the rule."), inside, "ABC"), (_("These do not fit."), outside, "DEF")
    for row, (caption, polygons, letters) in enumerate(rows):
        top = 142 * row
        shapes.append(Box(Area(1, top + 1, 298, 134), "paper", "line" if row else "ink", 1 if row else 2.5, 10))
        shapes.append(Label((150, top + 15), caption, 15, bold=True, room=286))
        words.append(caption)
        for place, (letter, polygon) in enumerate(zip(letters, polygons, strict=True)):
            points = fitted(polygon, Area(9 + 98 * place, top + 30, 86, 80))
            shapes += Figure(points, "shape"), *_square_corners(polygon, points), Figure(points, None, "ink", 2)
            shapes.append(Label((52 + 98 * place, top + 123), letter, 15, bold=True))
            words.append(lettered_words(letter, polygon))
    return Scene.of(300, 278, sentences(*words), shapes)


def _square_corners(polygon: Polygon, points: Sequence[XY]) -> list[Shape]:
    opening = -math.pi / 2 if polygon.anticlockwise else math.pi / 2
    return [
        angle_mark(start, heading_of(start, end), opening, 11, right=True, lit=False)
        for (start, end), kind in zip(sides_of(points), polygon.angle_kinds, strict=True)
        if kind == "right"
    ]
