"""Pictures of one polygon, with its marks, measures and lit parts, and its description in words."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from ...core.geometry.polygon import Polygon, point_at
from ...core.geometry.properties import Property
from ...core.messages import Message, Series, Text, _, sentences
from ..marks import towards
from ..scene import XY, Area, Disc, Figure, Group, Label, Lines, Scene, Shape, Transform
from .degree_labels import degree_label
from .figures import angle_figures, length_figure, rounded


class Look(NamedTuple):
    """What to show on a polygon."""

    marks: bool = False
    degrees: bool = False
    side_names: bool = False
    lit_corners: Collection[int] = ()
    lit_sides: Collection[int] = ()
    extended: Collection[int] = ()
    """Sides whose lines are drawn on past their ends."""
    folds: Collection[int] = ()
    """Lines to draw across it, by their `mirror_places`."""
    page: int | None = None
    """The corner that the corner of a page is held against."""
    legs: Collection[int] = ()
    """Sides to show with how far they go across and up."""
    square_corners: bool = True
    """Off where the mark of a right angle would give an answer away."""
    fill: str = "shape"
    stroke: str = "ink"


PLAIN = Look()
_MOST_LABELS = 12
_PAGE = 44


def deciding_look(shape: Polygon, card: Property) -> Look:
    """Lights the angles or sides that decide a property."""
    if card.counted in ("lines of symmetry", "opposite sides mirrored"):
        return Look(folds=[place for (place,) in card.found(shape)])
    deciding = card.deciding(shape)
    if card.kind == "angle":
        return Look(degrees=True, lit_corners=deciding)
    about_direction = "parallel" in card.counted or "perpendicular" in card.counted
    extended = deciding if about_direction and shape.side_count <= 8 else ()
    return Look(marks=card.counted != "sides", side_names=True, lit_sides=deciding, extended=extended)


def side_name(side: int) -> str:
    lap, letter = divmod(side, len(ascii_lowercase))
    return ascii_lowercase[letter] + (str(lap + 1) if lap else "")


@lru_cache(maxsize=256)
def polygon_words(shape: Polygon) -> Message:
    """Enough to reason about every card, without naming the shape or judging any card."""
    slants = (rounded(round(direction, 1) % 180) for direction in shape.directions)
    return _(
        "{count} sides. Angles in order: {angles} degrees. Side lengths: {lengths}. "
        "Sides slant at: {slants} degrees from level.",
        count=shape.side_count,
        angles=Series(
            tuple(
                _("about {degrees}", degrees=each) if each.is_rounded else str(each) for each in angle_figures(shape)
            ),
            ", ",
        ),
        lengths=", ".join(length_figure(shape, side) for side in range(shape.side_count)),
        slants=", ".join(slants),
    )


def fitted(shape: Polygon, area: Area) -> tuple[XY, ...]:
    """The corners, as large as will fit, centred in the area."""
    points = [(0.0, 0.0)]
    for length, direction in zip(shape.side_lengths[:-1], shape.directions, strict=False):
        points.append(towards(points[-1], -math.radians(direction), length))
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    scale = 1 / max(width / area.width, height / area.height)
    left, top = (area.centre[0] - scale * (min(xs) + width / 2), area.centre[1] - scale * (min(ys) + height / 2))
    return tuple((left + x * scale, top + y * scale) for x, y in points)


def turning_scene(shape: Polygon, look: Look, turn: float) -> Scene:
    """A polygon turned clockwise about its middle, at a size that fits however far it is turned."""
    size = 320
    corners = fitted(shape, Area(-1, -1, 2, 2))
    scale = (size / 2 - 10) / max(math.hypot(*corner) for corner in corners)
    shapes = polygon_shapes(shape, [(x * scale, y * scale) for x, y in corners], look)
    group = Group("polygon", tuple(shapes), Area(-size / 2, -size / 2, size, size), Transform(size / 2, size / 2, turn))
    return Scene(size, size, polygon_words(shape), (group,))


def lettered_words(letter: str, shape: Polygon) -> Text:
    return sentences(_("Polygon {letter}.", letter=letter), polygon_words(shape))


def polygon_scene(shape: Polygon, look: Look = PLAIN, *, size: XY | None = None) -> Scene:
    size = size or ((380, 310) if look.degrees else (340, 250))
    margin = 34 if look.side_names or look.extended or look.folds else 20 if look.degrees else 10
    points = fitted(shape, Area(0, 0, *size).inset(margin))
    if look.page is not None and shape.angle_kinds[look.page] == "acute":  # The page sticks out.
        points = fitted(shape, Area(0, 0, *size).inset(_PAGE + 2))
    shapes = [*polygon_shapes(shape, points, look), *rounding_note(shape, look, size)]
    return Scene.of(size[0], size[1], polygon_words(shape), shapes)


def rounding_note(shape: Polygon, look: Look, size: XY) -> list[Shape]:
    if look.degrees and shape.side_count <= _MOST_LABELS and any(each.is_rounded for each in angle_figures(shape)):
        return [Label((size[0] - 4, size[1] - 8), _("≈ means about"), 13, "soft", "end")]
    return []


def polygon_shapes(shape: Polygon, points: Sequence[XY], look: Look = PLAIN, weight: float = 2.5) -> list[Shape]:
    sides = list(zip(points, [*points[1:], points[0]], strict=True))
    headings = [math.atan2(end[1] - start[1], end[0] - start[0]) for start, end in sides]
    inward = -1 if shape.anticlockwise else 1  # The page is upside down.
    shapes: list[Shape] = [Figure(tuple(points), look.fill)]
    longer = [(towards(sides[i][0], headings[i], -30), towards(sides[i][1], headings[i], 30)) for i in look.extended]
    if longer:
        shapes.append(Lines(tuple(longer), "lit", 1.5, 5))
    labels, taken = list[Shape](), list[Area]()
    if look.page is not None:
        page = angle_mark(
            points[look.page], headings[look.page], inward * math.pi / 2, _PAGE / 0.75, right=True, lit=False
        )
        shapes += [Figure(page.points, "paper"), Lines(((*page.points, page.points[0]),), "accent", 2, 4)]
        # A label on the page would seem to measure the page's corner.
        xs, ys = zip(*page.points, strict=True)
        taken.append(Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
    for side in look.legs:
        shapes += _legs(shape, side, sides[side], inward)
    # A reflex angle's label has first choice, as it must not be pushed out into the notch.
    for corner, point in sorted(enumerate(points), key=lambda each: shape.angles[each[0]] < 180):
        room = min(math.dist(*sides[corner]), math.dist(*sides[corner - 1]))
        arc, opening = min(18 if look.degrees else 22, room / 3), inward * math.radians(shape.angles[corner])
        lit, right = corner in look.lit_corners, shape.angle_kinds[corner] == "right" and look.square_corners
        if lit or look.degrees or (right and look.marks):
            shapes.append(angle_mark(point, headings[corner], opening, arc, right=right, lit=lit))
        if look.degrees and shape.side_count <= _MOST_LABELS:
            size, middle = angle_figures(shape)[corner], headings[corner] + opening / 2
            text = f"≈{size}°" if size.is_rounded else f"{size}°"
            labels += degree_label(
                text, point, middle, points, taken, lit=lit, mark=arc, is_reflex=shape.angles[corner] > 180
            )
    shapes.append(Figure(tuple(points), None, look.stroke, weight))
    shapes += labels
    if look.folds:
        shapes.append(Lines(tuple(fold_line(points, place) for place in look.folds), "lit", 2.5, 6))
    if look.lit_sides:
        shapes.append(Lines(tuple(sides[i] for i in look.lit_sides), "lit", 6))
    if look.marks:
        shapes += _side_marks(shape, sides, headings)
    for side in range(shape.side_count if look.side_names and shape.side_count <= 26 else 0):
        at = towards(_part_way(*sides[side], 0.5), headings[side] - inward * math.pi / 2, 19)
        lit = side in look.lit_sides
        shapes.append(Label(at, side_name(side), 17, "lit" if lit else "soft", bold=lit))
    return shapes


def _legs(shape: Polygon, side: int, ends: tuple[XY, XY], inward: int) -> list[Shape]:
    """A right triangle on the outside of a slanting side, with the lengths of its two short sides."""
    (x1, y1), (x2, y2) = ends
    heading, length = math.radians(shape.directions[side]), shape.side_lengths[side]
    bend = (x2, y1) if (x2 - x1) * (y2 - y1) * inward > 0 else (x1, y2)
    middle = _part_way(*ends, 0.5)
    places = (
        (middle[0], bend[1] + math.copysign(12, bend[1] - middle[1])),
        (bend[0] + math.copysign(16, bend[0] - middle[0]), middle[1]),
    )
    sizes = abs(length * math.cos(heading)), abs(length * math.sin(heading))
    figures = (rounded(size, 2) if math.isclose(size, round(size, 2)) else f"≈{rounded(size)}" for size in sizes)
    labels = (Label(at, figure, 14, "accent", bold=True) for at, figure in zip(places, figures, strict=True))
    return [Lines(((ends[0], bend, ends[1]),), "accent", 2, 4), *labels]


def fold_line(points: Sequence[XY], place: int) -> tuple[XY, XY]:
    start, end = point_at(points, place), point_at(points, place + len(points))
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    return towards(start, heading, -18), towards(end, heading, 18)


def angle_mark(corner: XY, heading: float, opening: float, size: float, *, right: bool, lit: bool) -> Figure:
    if right:
        first = towards(corner, heading, size * 0.75)
        rim = [first, towards(first, heading + opening, size * 0.75), towards(corner, heading + opening, size * 0.75)]
    else:
        rim = [towards(corner, heading + opening * step / 18, size) for step in range(19)]
    return Figure((corner, *rim), "lit_tint" if lit else "paper", "lit" if lit else "ink", 2.5 if lit else 1.3)


def _side_marks(shape: Polygon, sides: Sequence[tuple[XY, XY]], headings: Sequence[float]) -> list[Shape]:
    """Ticks on sides of equal length, and arrows on parallel sides."""
    equal = [group for group in shape.equal_side_groups if len(group) > 1]
    parallel: list[set[int]] = []
    for pair in shape.parallel_pairs:
        joined = [family for family in parallel if family & set(pair)]
        parallel = [family for family in parallel if family not in joined] + [set(pair).union(*joined)]
    strokes, arrows = list[tuple[XY, ...]](), list[tuple[XY, ...]]()
    for count, group in enumerate(equal, 1):
        for side in group:
            shared = any(side in family for family in parallel)
            for mark in _row(sides[side], headings[side], 0.38 if shared else 0.5, count, 5):
                strokes.append(tuple(towards(mark, headings[side] + math.pi / 2, reach) for reach in (-7, 7)))
    for count, family in enumerate(sorted(parallel, key=min), 1):
        heading = headings[min(family)]
        for side in sorted(family):
            shared = any(side in group for group in equal)
            for tip in _row(sides[side], heading, 0.66 if shared else 0.5, count, 7):
                arrows.append((towards(tip, heading + 2.4, 9), tip, towards(tip, heading - 2.4, 9)))
    return [Lines(tuple(strokes), "ink", 2), Lines(tuple(arrows), "accent", 2.4)]


def _row(side: tuple[XY, XY], heading: float, along: float, count: int, gap: float) -> list[XY]:
    return [towards(_part_way(*side, along), heading, gap * (place - (count - 1) / 2)) for place in range(count)]


def _part_way(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def angles_scene(angles: Sequence[tuple[str, int, int, int]], *, measured: bool = False) -> Scene:
    """Angles side by side. Each is its label, its degrees, the length of its arms and how far it is turned."""
    shapes, told = list[Shape](), list[Text]()
    for place, (label, degrees, arm, turn) in enumerate(angles):
        heading, opening = -math.radians(turn), -math.radians(degrees)
        ends = [(0.0, 0.0), towards((0, 0), heading, arm), towards((0, 0), heading + opening, arm)]
        xs, ys = zip(*ends, strict=True)
        corner = 125 + 250 * place - (min(xs) + max(xs)) / 2, 110 - (min(ys) + max(ys)) / 2
        arms = towards(corner, heading, arm), corner, towards(corner, heading + opening, arm)
        shapes.append(angle_mark(corner, heading, opening, 26, right=measured and degrees == 90, lit=True))
        shapes += [Lines((arms,), "ink", 4), Disc(corner, 4, "ink")]
        caption = f"{label} {degrees}°".strip() if measured else label
        shapes.append(Label((125 + 250 * place, 226), caption, 20, bold=True))
        told += label, _("An angle of {degrees} degrees, with arms {arm} long.", degrees=degrees, arm=arm)
    return Scene.of(250 * len(angles), 240, sentences(*told), shapes)
