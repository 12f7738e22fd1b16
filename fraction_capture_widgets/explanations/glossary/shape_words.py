"""The words of shapes, with their pictures."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import Property
from ...core.messages import _, pgettext
from ...drawing.marks import towards
from ...drawing.scene import XY, Area, Disc, Figure, Label, Lines, Shape, line
from ...drawing.shapes.card_pictures import marked
from ...drawing.shapes.polygons import angle_mark, fitted
from .entry import HEIGHT, WIDTH, Drawing, Entry

Corners = int | Sequence[XY]
"""A number is the regular polygon with so many."""

_FRAME = Area(0, 0, WIDTH, HEIGHT).inset(9)
_ANY = (0, 0), (10, 1), (7, 7), (2, 5)
_FIVE = (0, 0), (8, 0), (11, 4), (6, 7), (-1, 4)
_DENTED = (0, 0), (10, 0), (10, 6), (5, 3), (0, 6)
_OBLONG = (0, 0), (7, 0), (7, 4), (0, 4)
_LEANING = (0, 0), (8, 0), (11, 6), (3, 6)
_ROOF = (0, 0), (10, 0), (5, 4)
_TRAPEZOID = (0, 0), (11, 0), (7, 6), (2, 6)
_EVEN_TRAPEZOID = (0, 0), (10, 0), (7, 5), (3, 5)


def _polygon(corners: Corners, *lit: str) -> Drawing:
    """With marks on the things that are named, which are keys of COUNTABLES."""
    shape = Polygon.regular(corners) if isinstance(corners, int) else Polygon(corners)
    points, marks = fitted(shape, _FRAME), list[Shape]()
    for counted in lit:
        card = Property(counted, "at least", 1)
        marks += marked(shape, card, points, "lit" if card.kind == "angle" else "good", 1.3)[1:]
    return [Figure(points, "shape", "ink", 2.3), *marks]


def _of(corners: Corners, *lit: str) -> Callable[[], Drawing]:
    return partial(_polygon, corners, *lit)


def _counted(sides: int) -> Drawing:
    """Stretched, or pupils would think that only a regular one counts."""
    leaning = Polygon([(1.5 * x + 0.4 * y, y) for x, y in Polygon.regular(sides).float_vertices])
    outline = Figure(fitted(leaning, _FRAME), "shape", "ink", 2.3)
    dots = (Disc(point, 3, "ink") for point in outline.points)
    return [outline, *dots, Label((WIDTH / 2, HEIGHT / 2 + 2), str(sides), 28, bold=True)]


def _pointed_out(corners: Sequence[XY], *joined: tuple[int, int], dots: Sequence[int] = ()) -> Drawing:
    points = fitted(Polygon(corners), _FRAME)
    lines = Lines(tuple((points[i], points[j]) for i, j in joined), "lit", 5)
    return [Figure(points, "shape", "ink", 2.3), lines, *(Disc(points[i], 7, "lit") for i in dots)]


def _congruent() -> Drawing:
    first, second = ((8, 82), (68, 82), (23, 27)), ((152, 18), (92, 18), (137, 73))
    return [Figure(first, "shape", "ink", 2.3), Figure(second, "shape_rose", "ink", 2.3)]


def _angle(degrees: int, corner: XY, label: XY | None, arm: float = 75) -> Drawing:
    opening = -math.radians(degrees)
    arms = Lines(((towards(corner, 0, arm), corner, towards(corner, opening, arm)),), "ink", 3)
    mark = angle_mark(corner, 0, opening, 24, right=degrees == 90, lit=True)
    return [mark, arms, *([Label(label, f"{degrees}°", 18, "lit", bold=True)] if label else [])]


def _protractor() -> Drawing:
    centre = 80, 90

    def at(degrees: float, reach: float) -> XY:
        return towards(centre, -math.radians(degrees), reach)

    dial = Figure(tuple(at(degrees, 72) for degrees in range(0, 181, 10)), "accent_tint", "accent", 2)
    marks = Lines(tuple((at(degrees, 72), at(degrees, 65)) for degrees in range(10, 180, 10)), "accent", 1.5)
    numbers = Label(at(9, 55), "0", 13), Label(at(90, 54), "90", 13), Label(at(169, 50), "180", 13)
    arms = Lines(((at(0, 78), centre, at(50, 90)),), "lit", 3)
    return [dial, marks, *numbers, arms, Label(at(50, 102), "50°", 15, "lit", bold=True)]


def _perpendicular() -> Drawing:
    corner, slant = (78, 58), -0.35
    mark = angle_mark(corner, slant, -math.pi / 2, 22, right=True, lit=True)
    ways = ((slant, -65, 75), (slant - math.pi / 2, -36, 54))
    return [mark, *(line(towards(corner, way, a), towards(corner, way, b), "good", 4) for way, a, b in ways)]


_PARALLEL, _EQUAL, _RIGHT = "pairs of parallel sides", "equal sides", "right angles"

PART_WORDS = {
    "polygon": Entry(
        pgettext("spellings", "polygon, polygons"),
        _("A polygon is a flat, closed shape with straight sides."),
        _of(_FIVE),
    ),
    "property": Entry(
        pgettext("spellings", "property, properties"),
        _("A property is something that is true of a shape. One property of this shape is that it has 2 right angles."),
        _of(((0, 0), (10, 0), (6, 6), (0, 6)), _RIGHT),
    ),
    "side": Entry(
        pgettext("spellings", "side, sides"),
        _("A side is a straight edge of a polygon. It runs from one corner to the next."),
        partial(_pointed_out, _FIVE, (0, 1)),
        is_hard=False,
    ),
    "vertex": Entry(
        pgettext("spellings", "vertex, vertices"),
        _("A vertex is a corner, where two sides meet. This shape has 5 vertices."),
        partial(_pointed_out, _FIVE, dots=range(5)),
    ),
    "diagonal": Entry(
        pgettext("spellings", "diagonal, diagonals"),
        _("A diagonal is a straight line that joins two corners which are not next to each other."),
        partial(_pointed_out, _ANY, (0, 2)),
    ),
    "angle": Entry(
        pgettext("spellings", "angle, angles"),
        _("An angle is how wide a corner opens. Longer arms do not make it bigger."),
        partial(_angle, 55, (40, 88), None, 90),
        is_hard=False,
    ),
    "degree": Entry(
        pgettext("spellings", "degree, degrees"),
        _("We measure angles in degrees. A full turn is 360°, and this angle is 30°."),
        partial(_angle, 30, (18, 84), (96, 66), 125),
    ),
    "protractor": Entry(
        pgettext("spellings", "protractor, protractors"),
        _("A protractor measures angles. Put its middle on the corner, and count from the 0 on one arm."),
        _protractor,
    ),
    "right-angle": Entry(
        pgettext("spellings", "right angle, right angles"),
        _("A right angle is a square corner, like the corner of a page. It is exactly 90°."),
        partial(_angle, 90, (45, 88), (92, 56)),
    ),
    "acute": Entry(
        pgettext("spellings", "acute angle, acute angles, acute"),
        _("An acute angle is smaller than a right angle. It is less than 90°."),
        partial(_angle, 45, (30, 88), (88, 68), 105),
    ),
    "obtuse": Entry(
        pgettext("spellings", "obtuse angle, obtuse angles, obtuse"),
        _("An obtuse angle is wider than a right angle, but not yet straight. It is between 90° and 180°."),
        partial(_angle, 130, (68, 82), (98, 42)),
    ),
    "reflex": Entry(
        pgettext("spellings", "reflex angle, reflex angles, reflex"),
        _("A reflex angle is more than 180°, but less than a full turn. Inside a shape, it makes a dent."),
        partial(_angle, 240, (72, 42), (122, 18), 60),
    ),
    "equal-angles": Entry(
        pgettext("spellings", "equal angles, equal angle, equiangular"),
        _("Equal angles are the same size. In an equiangular shape like this one, all the angles are equal."),
        _of(_OBLONG, "equal angles"),
    ),
    "parallel": Entry(
        pgettext("spellings", "parallel"),
        _("Parallel sides run the same way, like train tracks. However long you make them, they never meet."),
        _of(_TRAPEZOID, _PARALLEL),
    ),
    "perpendicular": Entry(
        pgettext("spellings", "perpendicular"),
        _("Perpendicular lines make a right angle. Two sides count even if you must make them longer to meet."),
        _perpendicular,
    ),
    "opposite": Entry(
        pgettext("spellings", "opposite sides, opposite side"),
        _("Opposite sides are across from each other, half way round the shape. With 3 or 5 sides, there are none."),
        partial(_pointed_out, _ANY, (0, 1), (2, 3)),
    ),
    "equal-sides": Entry(
        pgettext("spellings", "equal sides, equal side"),
        _("Equal sides are the same length. They get matching ticks."),
        _of(_ROOF, _EQUAL),
    ),
    "congruent": Entry(
        pgettext("spellings", "congruent"),
        _("Congruent means the same shape and the same size. One fits on the other, if you may turn it or flip it."),
        _congruent,
    ),
    "symmetry": Entry(
        pgettext("spellings", "line of symmetry, lines of symmetry, symmetry, symmetric, symmetrical"),
        _("Fold a shape along a line of symmetry, and the two halves match exactly."),
        _of(_EVEN_TRAPEZOID, "lines of symmetry"),
    ),
    "regular": Entry(
        pgettext("spellings", "regular"),
        _("In a regular polygon, all the sides are equal and all the angles are equal."),
        _of(5, "equal angles", _EQUAL),
    ),
    "irregular": Entry(
        pgettext("spellings", "irregular"),
        _("In an irregular polygon, the sides or the angles are not all equal."),
        _of(_FIVE),
    ),
    "convex": Entry(
        pgettext("spellings", "convex"),
        _("A convex polygon has no dent. Every angle inside it is less than 180°."),
        _of(_FIVE),
    ),
    "concave": Entry(
        pgettext("spellings", "concave"),
        _("A concave polygon has a dent. At least 1 angle inside it is more than 180°."),
        _of(_DENTED, "reflex angles"),
    ),
}
NAME_WORDS = {
    "triangle": Entry(
        pgettext("spellings", "triangle, triangles"),
        _("A triangle is a polygon with 3 sides."),
        _of(((0, 0), (10, 0), (3, 6))),
        is_hard=False,
    ),
    "equilateral": Entry(
        pgettext("spellings", "equilateral"),
        _("In an equilateral shape, all the sides are the same length. This is an equilateral triangle."),
        _of(3, _EQUAL),
    ),
    "isosceles": Entry(
        pgettext("spellings", "isosceles triangle, isosceles triangles, isosceles"),
        _("An isosceles triangle has at least 2 sides of the same length."),
        _of(_ROOF, _EQUAL),
    ),
    "scalene": Entry(
        pgettext("spellings", "scalene triangle, scalene triangles, scalene"),
        _("In a scalene triangle, all 3 sides are different lengths."),
        _of(((0, 0), (12, 0), (2, 4))),
    ),
    "right-triangle": Entry(
        pgettext("spellings", "right triangle, right triangles, right-angled triangle, right-angled triangles"),
        _("A right triangle has 1 right angle."),
        _of(((0, 0), (8, 0), (0, 5)), _RIGHT),
    ),
    "acute-triangle": Entry(
        pgettext("spellings", "acute triangle, acute triangles, acute isosceles, acute scalene"),
        _("In an acute triangle, all 3 angles are less than 90°."),
        _of(((0, 0), (8, 0), (3, 6)), "acute angles"),
    ),
    "obtuse-triangle": Entry(
        pgettext("spellings", "obtuse triangle, obtuse triangles, obtuse isosceles, obtuse scalene"),
        _("An obtuse triangle has 1 angle that is more than 90°."),
        _of(((0, 0), (6, 0), (-4, 5)), "obtuse angles"),
    ),
    "quadrilateral": Entry(
        pgettext("spellings", "quadrilateral, quadrilaterals"),
        _("A quadrilateral is a polygon with 4 sides."),
        _of(_ANY, "sides"),
    ),
    "trapezoid": Entry(
        pgettext("spellings", "trapezoid, trapezoids"),
        _("A trapezoid is a quadrilateral with at least 1 pair of parallel sides."),
        _of(_TRAPEZOID, _PARALLEL),
    ),
    "isosceles-trapezoid": Entry(
        pgettext("spellings", "isosceles trapezoid, isosceles trapezoids"),
        _("An isosceles trapezoid has a line of symmetry through the middles of two parallel sides."),
        _of(_EVEN_TRAPEZOID, "lines of symmetry"),
    ),
    "parallelogram": Entry(
        pgettext("spellings", "parallelogram, parallelograms"),
        _("A parallelogram is a quadrilateral with 2 pairs of parallel sides."),
        _of(_LEANING, _PARALLEL),
    ),
    "rectangle": Entry(
        pgettext("spellings", "rectangle, rectangles"),
        _("A rectangle is a quadrilateral with 4 right angles."),
        _of(_OBLONG, _RIGHT),
    ),
    "rhombus": Entry(
        pgettext("spellings", "rhombus, rhombuses, rhombi"),
        _("A rhombus is a quadrilateral with 4 equal sides."),
        _of(((0, 0), (5, -3), (10, 0), (5, 3)), _EQUAL),
    ),
    "square": Entry(
        pgettext("spellings", "square, squares"),
        _("A square is a quadrilateral with 4 equal sides and 4 right angles."),
        _of(((0, 0), (1, 0), (1, 1), (0, 1)), _RIGHT, _EQUAL),
        is_hard=False,
    ),
    "kite": Entry(
        pgettext("spellings", "kite, kites"),
        _("A kite is a quadrilateral with no dent. Two sides next to each other are equal, and so are the other two."),
        _of(((0, 0), (3, -4), (12, 0), (3, 4)), "neighbouring sides equal"),
    ),
    "dart": Entry(
        pgettext("spellings", "dart, darts, arrowhead"),
        _("A dart is a quadrilateral with a dent. Two sides next to each other are equal, and so are the other two."),
        _of(((4, 0), (0, -4), (12, 0), (0, 4)), "neighbouring sides equal"),
    ),
    "pentagon": Entry(
        pgettext("spellings", "pentagon, pentagons"), _("A pentagon is any polygon with 5 sides."), partial(_counted, 5)
    ),
    "hexagon": Entry(
        pgettext("spellings", "hexagon, hexagons"), _("A hexagon is any polygon with 6 sides."), partial(_counted, 6)
    ),
    "heptagon": Entry(
        pgettext("spellings", "heptagon, heptagons"), _("A heptagon is any polygon with 7 sides."), partial(_counted, 7)
    ),
    "octagon": Entry(
        pgettext("spellings", "octagon, octagons"), _("An octagon is any polygon with 8 sides."), partial(_counted, 8)
    ),
    "nonagon": Entry(
        pgettext("spellings", "nonagon, nonagons"), _("A nonagon is any polygon with 9 sides."), partial(_counted, 9)
    ),
    "decagon": Entry(
        pgettext("spellings", "decagon, decagons"), _("A decagon is any polygon with 10 sides."), partial(_counted, 10)
    ),
    "hendecagon": Entry(
        pgettext("spellings", "hendecagon, hendecagons"),
        _("A hendecagon is any polygon with 11 sides."),
        partial(_counted, 11),
    ),
    "dodecagon": Entry(
        pgettext("spellings", "dodecagon, dodecagons"),
        _("A dodecagon is any polygon with 12 sides."),
        partial(_counted, 12),
    ),
}
EXCLUSIVE_TRAPEZOID = _("A trapezoid is a quadrilateral with exactly 1 pair of parallel sides.")
