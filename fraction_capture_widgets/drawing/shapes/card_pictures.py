"""A card's small picture: a polygon that fits it, with what the card counts picked out."""

import math
from collections.abc import Sequence
from functools import lru_cache

from ...core.families.examples import examples
from ...core.geometry.polygon import Polygon, point_at
from ...core.geometry.properties import CARDS, COUNTABLES, Property
from ...core.messages import _
from ...core.rules.cards import STEAL, WILD, Card
from ..marks import ring, towards
from ..scene import XY, Area, Disc, Figure, Lines, Scene, Shape, line
from .clearance import Segment, heading_of, part_way, sides_of, spots_along
from .polygons import fitted

Path = tuple[XY, ...]
_WIDTH, _HEIGHT = 80, 56
_FRAME = Area(0, 0, _WIDTH, _HEIGHT).inset(5)
_INKS = {"angle": "lit", "side": "good"}
# Each is as unlike a special case as its card allows: equal angles without equal sides, and so on.
_CHOSEN = {
    "all_right_angles": [(0, 0), (7, 0), (7, 4), (0, 4)],
    "all_angles_equal": [(0, 0), (4, 0), (5, 3**0.5), (4, 12**0.5), (0, 12**0.5), (-1, 3**0.5)],
    "some_obtuse_angle": [(0, 0), (6, 0), (-4, 5)],
    "no_right_angles": [(0, 0), (6, 0), (2, 7)],
    "some_acute_angle": [(0, 0), (10, 0), (11, 4), (7, 6)],
    "some_right_angle": [(0, 0), (8, 0), (0, 5)],
    "two_or_more_acute_angles": [(0, 0), (10, 0), (7, 5), (4, 5)],
    "quadrilateral": [(0, 0), (10, 1), (7, 7), (2, 5)],
    "no_parallel_sides": [(0, 0), (6, 0), (4, 8), (1, 4)],
    "one_parallel_pair": [(0, 0), (10, 0), (7, 6), (2, 6)],
    "opposite_sides_parallel": [(0, 0), (7, 0), (10, 6), (3, 6)],
    "some_perpendicular_sides": [(0, 0), (9, 0), (6, 4), (0, 6)],
    "all_sides_equal": [(0, 0), (5, 0), (8, 4), (3, 4)],
    "opposite_sides_equal": [(3, 0), (11, 0), (8, 5), (0, 5)],
}
_CORNER: list[Path] = [((-0.7, -1.1), (-0.7, 0.7), (1.1, 0.7)), ((-0.7, -0.3), (0.3, -0.3), (0.3, 0.7))]
_OBTUSE: list[Path] = [((-1.1, -0.6), (-0.2, 0.6), (1.2, 0.6)), ((-0.55, 0.1), (-0.1, 0), (0.25, 0.2), (0.4, 0.6))]
_ARCS: list[Path] = [((way * 0.75, 0.1), (way * 0.5, 0.35), (way * 0.45, 0.7)) for way in (-1, 1)]
_STICKS: list[Path] = [((-1.2, -0.2), (-0.7, 0.7), (0.7, 0.7), (1.2, -0.2))]
_TRACKS: list[Path] = [
    *(((-1.1, y), (1.1, y)) for y in (-0.5, 0.5)),
    *(((x - 0.35, y - 0.3), (x, y), (x - 0.35, y + 0.3)) for x, y in ((0.6, -0.5), (-0.3, 0.5))),
]
# Not "=", which would pass for parallel sides.
_TICKED: list[Path] = [((-1, 0.8), (0, -0.9), (1, 0.8)), ((-0.85, -0.25), (-0.15, 0.15)), ((0.85, -0.25), (0.15, 0.15))]
# For each key of COUNTABLES, paths in a square from about -1 to 1.
SYMBOLS: dict[str, list[Path]] = {
    "acute angles": [((0.6, -0.9), (-1, 0.7), (1, 0.7)), ((-0.3, 0), (-0.05, 0.3), (0, 0.7))],
    "right angles": _CORNER,
    "obtuse angles": _OBTUSE,
    "reflex angles": [
        ((-0.8, 1), (0, -0.2), (0.8, 1)),
        ((-0.35, 0.3), *ring((0, -0.2), 0.6, 8, first=math.pi)[:5], (0.35, 0.3)),
    ],
    "angles over 90°": _OBTUSE,
    "equal angles": [((-1.2, 0.7), (0, -0.9), (1.2, 0.7), (-1.2, 0.7)), *_ARCS],
    "sides": _STICKS,
    "equal sides": _TICKED,
    "pairs of parallel sides": _TRACKS,
    "pairs of perpendicular sides": _CORNER,
    "lines of symmetry": [((-1, 0.7), (0, -0.8), (1, 0.7), (-1, 0.7)), ((0, -1.2), (0, 1.2))],
    "opposite sides mirrored": _STICKS,
    "opposite sides parallel": _TRACKS,
    "opposite sides equal": _TICKED,
    "neighbouring sides equal": _TICKED,
}


@lru_cache(maxsize=128)
def card_picture(card: Card) -> Scene:
    if card is WILD:
        tips, dips = ring((40, 30), 27, 10), ring((40, 30), 13, 10)
        star = Figure(tuple(dips[i] if i % 2 else tips[i] for i in range(10)), "gold", "good", 2.5)
        return Scene.of(_WIDTH, _HEIGHT, _("A star"), [star])
    if card is STEAL:
        was, now = ((4, 50), (32, 50), (18, 27), (4, 50)), ((48, 50), (76, 50), (62, 27))
        arrow = ((18, 19), (25, 10), (38, 6), (51, 9), (60, 19)), ((50, 18), (60, 19), (61, 9))
        taking: list[Shape] = [Lines((was,), "line", 2, 3), Figure(now, "shape", "ink", 2), Lines(arrow, "lit", 3)]
        return Scene.of(_WIDTH, _HEIGHT, _("A shape is taken away"), taking)
    assert isinstance(card, Property)
    shape, ink = _example(card), _INKS[card.kind]
    if shape is None:
        return Scene.of(_WIDTH, _HEIGHT, COUNTABLES[card.counted].noun(2), _symbol(card.counted, (40, 28), 20, ink))
    if card.found(shape):
        shapes = marked(shape, card, fitted(shape, _FRAME), ink)
    else:
        shapes = [Figure(fitted(shape, Area(2, 10, 34, 40)), "shape", "ink", 2), *_forbidden(card.counted, (58, 24))]
    return Scene.of(_WIDTH, _HEIGHT, _("An example"), shapes)


def _example(card: Property) -> Polygon | None:
    """The plainest that we know, with just the card's number if there is one."""
    if card.id in CARDS:
        return Polygon(_CHOSEN[card.id])
    fitting = [shape for shape in examples() if card.holds(shape)]
    return min(fitting, key=lambda shape: len(card.found(shape)) != card.number, default=None)


def marked(shape: Polygon, card: Property, points: Path, ink: str, size: float = 1) -> list[Shape]:
    """The polygon at these points, with a mark on each thing that the card counts. `size` enlarges the marks."""
    found, sides = card.found(shape), sides_of(points)
    pen = size**0.5
    body = Figure(points, "shape", "ink", 2 * pen)
    if card.kind == "angle" and card.about in ("size", "equal"):
        wedges = (Figure(_wedge(shape, points, corner, size), ink) for part in found for corner in part)
        return [body._replace(stroke=None), *wedges, body._replace(fill=None)]
    if card.about == "number":  # Set apart like sticks, to be counted.
        sticks = tuple((part_way(*side, 0.13), part_way(*side, 0.87)) for side in sides)
        return [body._replace(weight=pen), Lines(sticks, ink, 4 * pen)]
    if card.about == "folds":
        folds = ((point_at(points, place), point_at(points, place + len(points))) for (place,) in found)
        longer = tuple((part_way(*fold, -0.07), part_way(*fold, 1.07)) for fold in folds)
        return [body, Lines(longer, ink, 2.5 * pen, 3 * size)]
    lit = Lines(tuple(sides[i] for i in sorted({i for part in found for i in part})), ink, 3.5 * pen)
    if card.about == "perpendicular":
        corners = (j if j == i + 1 else i for i, j in found if j - i in (1, len(points) - 1))
        marks = [_wedge(shape, points, corner, size, is_square=True)[1:] for corner in corners]
    elif card.about == "parallel":
        marks = _arrows(shape, sides, {i for pair in found for i in pair}, size)
    elif card.about == "equal":
        marks = _ticks(shape, sides, {i for part in found for i in part}, size)
    else:
        raise LookupError(f"`marked`, in drawing/shapes/card_pictures.py, needs a branch for {card.about!r}.")
    return [body, lit, Lines(tuple(marks), ink, 2 * pen)]


def _wedge(shape: Polygon, points: Path, corner: int, size: float, *, is_square: bool = False) -> Path:
    at, before, after = points[corner], points[corner - 1], points[(corner + 1) % len(points)]
    degrees, heading = shape.angles[corner], heading_of(at, after)
    opening = math.radians(min(degrees, 90) if is_square else degrees) * (-1 if shape.anticlockwise else 1)
    if is_square and degrees > 180:  # In a dent, the square corner is outside.
        opening = -opening
    reach = min(size * (18 if degrees < 60 else 13), 0.42 * min(math.dist(at, before), math.dist(at, after)))
    if is_square or shape.angle_kinds[corner] == "right":
        first = towards(at, heading, 0.85 * reach)
        return at, first, towards(first, heading + opening, 0.85 * reach), towards(at, heading + opening, 0.85 * reach)
    steps = math.ceil(degrees / 25 * size)
    return at, *(towards(at, heading + opening * step / steps, reach) for step in range(steps + 1))


def _ticks(shape: Polygon, sides: Sequence[Segment], lit: set[int], size: float) -> list[Path]:
    """Sides have the same number of ticks just when they are the same length."""
    groups = [sorted(lit & set(group)) for group in shape.equal_side_groups if lit & set(group)]
    return [
        tuple(towards(spot, heading_of(*sides[i]) + math.pi / 2, reach * size) for reach in (-5, 5))
        for count, group in enumerate(groups, 1)
        for i in group
        for spot in spots_along(sides[i], heading_of(*sides[i]), 0.5, count, 4.5 * size)
    ]


def _arrows(shape: Polygon, sides: Sequence[Segment], lit: set[int], size: float) -> list[Path]:
    """Sides have the same number of arrows just when they run the same way."""
    leaders = {i: min([i, *(pair[0] for pair in shape.parallel_pairs if pair[1] == i)]) for i in sorted(lit)}
    order, arrows = sorted(set(leaders.values())), list[Path]()
    for side, leader in leaders.items():
        heading = heading_of(*sides[leader])
        for spot in spots_along(sides[side], heading, 0.5, order.index(leader) + 1, 6 * size):
            tip = towards(spot, heading, 3 * size)
            arrows.append((towards(tip, heading + 2.4, 7 * size), tip, towards(tip, heading - 2.4, 7 * size)))
    return arrows


def _forbidden(counted: str, centre: XY) -> list[Shape]:
    """Like a road sign."""
    stroke = line(towards(centre, math.pi / 4, -19), towards(centre, math.pi / 4, 19), "lit", 2.5)
    return [Disc(centre, 19, "paper", "lit", 3), *_symbol(counted, centre, 11, "ink"), stroke]


def _symbol(counted: str, centre: XY, reach: float, ink: str) -> list[Shape]:
    """The thing that is counted, on its own."""
    paths, (x, y) = SYMBOLS[counted], centre
    return [Lines(tuple(tuple((x + reach * a, y + reach * b) for a, b in path) for path in paths), ink, 1 + reach / 9)]
