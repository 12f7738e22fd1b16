"""Pictures that make an argument: a fold that fails, corners torn off, and a polygon cut into triangles."""

import math
from itertools import accumulate

from ...core.geometry.polygon import Polygon
from ...core.messages import _, sentences
from ..marks import towards
from ..scene import XY, Area, Figure, Label, Lines, Scene, Shape, line
from .clearance import encloses, heading_of, reflected
from .polygons import Look, fitted, fold_line, polygon_shapes, polygon_words

_TINTS = "shape_rose", "shape_lilac", "shape_lime"


def failed_fold_scene(shape: Polygon, corner: int) -> Scene:
    """A quadrilateral folded from this corner to the opposite one, with the half that moved."""
    points = fitted(shape, Area(70, 72, 200, 112))
    start, moved, end = (points[(corner + step) % 4] for step in range(3))
    shapes: list[Shape] = [
        Figure((start, end, points[(corner + 3) % 4]), "shape", "ink", 2.5),
        Lines(((start, moved, end),), "line", 1.5, 3),
        Figure((start, reflected(moved, start, end), end), None, "accent", 3),
        Lines((fold_line(points, 2 * corner),), "lit", 2.5, 6),
    ]
    words = _("It is folded from corner to corner, and one half sticks out past the other.")
    return Scene.of(340, 250, sentences(polygon_words(shape), words), shapes)


def torn_corners_scene(triangle: Polygon) -> Scene:
    """A triangle's three corners, and the same three side by side on a straight line."""
    points, meeting = fitted(triangle, Area(14, 20, 230, 160)), (385, 150)
    inward, shapes = -1 if triangle.anticlockwise else 1, list[Shape]([Figure(points, "paper")])
    starts = list(accumulate(triangle.angles, initial=180.0))
    for corner, (point, angle) in enumerate(zip(points, triangle.angles, strict=True)):
        heading = heading_of(point, points[(corner + 1) % 3])
        reach = min(42, *(math.dist(point, other) / 2.2 for other in points if other != point))
        shapes += _wedge(point, heading, inward * math.radians(angle), reach, corner)
        shapes += _wedge(meeting, math.radians(starts[corner]), math.radians(angle), 80, corner)
    shapes += [
        Figure(points, None, "ink", 2.5),
        line((280, 150), (490, 150), "ink", 3),
        Label((385, 170), "180°", 17, bold=True),
    ]
    words = _("Its three corners, side by side, make a straight line.")
    return Scene.of(500, 200, sentences(polygon_words(triangle), words), shapes)


def triangles_scene(shape: Polygon) -> Scene:
    """Cut from corner to corner, as few times as will leave only triangles."""
    points = fitted(shape, Area(0, 0, 340, 250).inset(12))
    left, shapes = list(points), list[Shape]()
    turn = -1 if shape.anticlockwise else 1
    while len(left) > 2:
        place = next((at for at in (*range(1, len(left)), 0) if _can_cut_off(left, at, turn)), 0)
        corners, number = (left[place - 1], left[place], left[(place + 1) % len(left)]), len(points) - len(left)
        shapes.append(Figure(corners, _TINTS[number % 3], "lit", 1.5))
        if len(points) <= 8:
            shapes.append(Label(_middle(corners), str(number + 1), 15))
        del left[place]
    words = _("It is cut into {count} triangles.", count=len(points) - 2)
    outline = polygon_shapes(shape, points, Look())[1:]
    return Scene.of(340, 250, sentences(polygon_words(shape), words), [*shapes, *outline])


def _middle(triangle: tuple[XY, XY, XY]) -> XY:
    return sum(x for x, _y in triangle) / 3, sum(y for _x, y in triangle) / 3


def _can_cut_off(points: list[XY], place: int, turn: int) -> bool:
    before, at, after = corners = points[place - 1], points[place], points[(place + 1) % len(points)]
    if turn * ((at[0] - before[0]) * (after[1] - at[1]) - (at[1] - before[1]) * (after[0] - at[0])) < 1e-6:
        return False
    # A little larger, so that a corner which lies on the cut is in the way too.
    middle = _middle(corners)
    wider = [(x + (x - middle[0]) * 1e-6, y + (y - middle[1]) * 1e-6) for x, y in corners]
    return not any(encloses(wider, point) for point in points if point not in corners)


def _wedge(corner: XY, heading: float, opening: float, reach: float, number: int) -> list[Shape]:
    rim = (towards(corner, heading + opening * step / 18, reach) for step in range(19))
    letter = Label(towards(corner, heading + opening / 2, reach * 0.72), "ABC"[number], 14, bold=True)
    return [Figure((corner, *rim), _TINTS[number], "ink", 1.3), letter]
