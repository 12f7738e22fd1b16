"""Pictures for questions on symmetry."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

from ...core.geometry.pegs import Peg
from ...core.geometry.polygon import Polygon, point_at
from ...core.messages import Series, Text, _, sentences
from ..scene import FINGER, XY, Area, Box, Disc, Figure, Label, Lines, Scene, Shape, Target, line
from ..shapes.clearance import drawn_on, reflected
from ..shapes.polygons import Look, polygon_scene, polygon_words
from .shape_pictures import fitting

PEGS = 7
"""Across, and up."""


def _crease(start: XY, end: XY, beyond: float = 16) -> Lines:
    return line(*drawn_on(start, end, beyond), "lit", 2.5, 6)


def crease_scene(shape: Polygon, place: int) -> Scene:
    """With a dashed line from a place, numbered as in `mirror_places`, to the one across from it."""
    # Even places are corners, and odd ones are the middles of sides.
    start, end = sorted((place, place + shape.side_count), key=lambda at: at % 2)
    one, other = start // 2 + 1, end // 2 + 1
    joins = (
        _("A dashed line joins corner {one} to corner {other}.", one=one, other=other),
        _("A dashed line joins corner {one} to the middle of side {other}.", one=one, other=other),
        _("A dashed line joins the middles of sides {one} and {other}.", one=one, other=other),
    )[start % 2 + end % 2]
    scene = polygon_scene(shape, Look(folds=[place]), size=(280, 220))
    return scene._replace(words=sentences(scene.words, joins))


def folded_scene(shape: Polygon, place: int) -> Scene:
    """One part stays. The other has a heavy outline where it lands, and a dotted one where it was."""
    count, corners = shape.side_count, shape.float_vertices
    moved, kept = ([point_at(corners, at + step) for step in range(count + 1)] for at in (place, place + count))
    landed = [reflected(point, moved[0], moved[-1]) for point in moved]
    put = fitting([*corners, *landed], Area(0, 0, 280, 220).inset(20))
    shapes: list[Shape] = [
        Figure(tuple(map(put, kept)), "shape", "ink", 1.5),
        Lines((tuple(map(put, moved)),), "line", 2, dots=5),
        Lines((tuple(map(put, landed)),), "accent", 4),
        _crease(put(moved[0]), put(moved[-1])),
    ]
    result = _("Folded, the two parts match.") if place in shape.mirror_places else _("Folded, one part sticks out.")
    return Scene.of(280, 220, sentences(polygon_words(shape), result), shapes)


def peg_name(peg: Peg) -> Text:
    return _("{column} across, {row} up", column=peg[0] + 1, row=peg[1] + 1)


def half_scene(
    half: Sequence[Peg],
    other: Sequence[Peg | None],
    rings: Sequence[Peg],
    dots: Sequence[Peg],
    width: int = 280,
    *,
    route: Sequence[Peg] = (),
) -> Scene:
    """Half a shape, with its ends on the fold line, and as much as there is of the other half."""
    gap = min(width, 308) // PEGS
    size = gap * PEGS

    def put(peg: XY) -> XY:
        return gap * (peg[0] + 0.5), size - gap * (peg[1] + 0.5)

    pegs = [(column, row) for row, column in product(range(PEGS), repeat=2)]
    on_line = [put(peg) for peg in pegs if math.dist(peg, reflected(peg, half[0], half[-1])) < 1e-6]
    sides = tuple((put(a), put(b)) for a, b in pairwise(other) if a and b)
    shapes: list[Shape] = [
        Box(Area(1, 1, size - 2, size - 2), "paper", "faint", 2, 10),
        Figure(tuple(map(put, half)), "shape"),
        *(Disc(put(peg), 3, "line") for peg in pegs),
        _crease(on_line[0], on_line[-1], gap / 3),
        Lines((tuple(map(put, half)),), "ink", 3),
        *(Disc(put(ring), 11, None, "ink", 2.5) for ring in rings),
    ]
    shapes += [Lines(sides, "accent", 3)] if sides else []
    shapes += [Lines((tuple(map(put, route)),), "ink", 6, dots=9)] if route else []
    shapes += (Disc(put(dot), 8, "accent", "paper", 1.5) for dot in dots)
    words = sentences(
        _(
            "Pegs, with a fold line through the two ends of half a shape. Its corners are at: {corners}.",
            corners=Series(tuple(map(peg_name, half)), "; "),
        ),
        *(_("The corner at {peg} has a ring.", peg=peg_name(ring)) for ring in rings),
        *(_("There is a dot at {peg}.", peg=peg_name(dot)) for dot in dots),
    )
    targets = (
        Target(
            str(place),
            Area(gap * peg[0], size - gap * (peg[1] + 1), gap, gap),
            peg_name(peg),
            pressed=peg in dots,
            effect="slight" if gap < FINGER else "",
        )
        for place, peg in enumerate(pegs)
    )
    return Scene.of(size, size, words, shapes, targets)


def spots_scene(each: int, on_line: int = 0) -> Scene:
    """So many on each side of a fold line, and so many on it."""
    spots = [(130 + side * (34 + 26 * (n // 3)), 28 + 30 * (n % 3)) for n in range(each) for side in (-1, 1)]
    spots += [(130, 28 + 30 * n) for n in range(on_line)]
    shapes: list[Shape] = [Box(Area(6, 8, 248, 100), "shape", "ink", 1.5, 8), _crease((130, 8), (130, 108), 7)]
    words = _("Spots on each side of the fold line: {each}. Spots on it: {on_line}.", each=each, on_line=on_line)
    return Scene.of(260, 116, words, [*shapes, *(Disc(spot, 8, "ink") for spot in spots)])


def reach_scene(distance: int) -> Scene:
    """Two spots that are as far from a fold line as each other."""
    shapes: list[Shape] = [Box(Area(6, 8, 248, 80), "shape", "ink", 1.5, 8), _crease((130, 8), (130, 88), 7)]
    for side in (-1, 1):
        shapes += line((130, 58), (130 + 95 * side, 58), "ink", 1.5), Disc((130 + 95 * side, 58), 7, "ink")
        shapes.append(Label((130 + 48 * side, 42), _("{length} cm", length=distance), 15))
    return Scene.of(260, 96, _("Each spot is {length} cm from the fold line.", length=distance), shapes)


def holes_scene(folds: int, holes: int) -> Scene:
    """A sheet that was folded in half up to three times, punched, and opened."""
    columns, rows = ((2, 1), (2, 2), (4, 2))[folds - 1]
    wide, high = 240 / columns, 140 / rows
    shapes: list[Shape] = [Box(Area(10, 10, 240, 140), "shape", "ink", 1.5)]
    shapes += (_crease((10 + wide * at, 10), (10 + wide * at, 150), 6) for at in range(1, columns))
    shapes += (_crease((10, 10 + high * at), (250, 10 + high * at), 6) for at in range(1, rows))
    for column, row, hole in product(range(columns), range(rows), range(holes)):
        x, y = (hole + 1) / 4, (0.3, 0.7, 0.4)[hole]
        centre = 10 + wide * (column + (1 - x if column % 2 else x)), 10 + high * (row + (1 - y if row % 2 else y))
        shapes.append(Disc(centre, 6, "paper", "ink", 2))
    words = _("The creases make {parts} parts. Holes in each part: {holes}.", parts=columns * rows, holes=holes)
    return Scene.of(260, 160, words, shapes)
