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
from ..scene import XY, Area, Disc, Figure, Label, Lines, Scene, Shape
from .clearance import Segment, Sheet, around, drawn_on, heading_of, part_way, sides_of, spots_along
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
MOST_NAMED = 26
_MOST_LABELS = 12
_NOTE_WIDTH = 190
"""Room for the note on rounding, which is longer in Spanish."""
_PAGE = 44


def deciding_look(shape: Polygon, card: Property) -> Look:
    """Lights the angles or sides that decide a property."""
    deciding = card.deciding(shape)
    match card.kind, card.about:
        case "angle", "size" | "equal":
            return Look(degrees=True, lit_corners=deciding)
        case "side", "folds":
            return Look(folds=[place for (place,) in card.found(shape)])
        case "side", "number" | "equal":
            return Look(marks=card.about == "equal", side_names=True, lit_sides=deciding)
        case "side", "parallel" | "perpendicular":
            extended = deciding if shape.side_count <= 8 else ()
            return Look(marks=True, side_names=True, lit_sides=deciding, extended=extended)
    raise LookupError(f"`deciding_look`, in drawing/shapes/polygons.py, needs a case for {card.kind, card.about}.")


def side_name(side: int) -> str:
    lap, letter = divmod(side, len(ascii_lowercase))
    return ascii_lowercase[letter] + (str(lap + 1) if lap else "")


@lru_cache(maxsize=256)
def polygon_words(shape: Polygon) -> Message:
    """Enough to reason about every card, without naming the shape or judging any card."""
    slants = (rounded(round(direction, 1) % 180) for direction in shape.directions)
    angles = (_("about {degrees}", degrees=each) if each.is_rounded else str(each) for each in angle_figures(shape))
    return _(
        "{count} sides. Angles in order: {angles} degrees. Side lengths: {lengths}. "
        "Sides slant at: {slants} degrees from level.",
        count=shape.side_count,
        angles=Series(tuple(angles), ", "),
        lengths=", ".join(length_figure(shape, side) for side in range(shape.side_count)),
        slants=", ".join(slants),
    )


def turned_words(shape: Polygon, turn: float) -> Text:
    degrees = round(turn) % 360
    turned = _("It has since been turned {degrees}° to the right.", degrees=degrees) if degrees else None
    return sentences(polygon_words(shape), turned)


def fitted(shape: Polygon, area: Area, turn: float = 0) -> tuple[XY, ...]:
    """The corners, turned clockwise, as large as will fit, centred in the area."""
    points = [(0.0, 0.0)]
    for length, direction in zip(shape.side_lengths[:-1], shape.directions, strict=False):
        points.append(towards(points[-1], math.radians(turn - direction), length))
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    scale = 1 / max(width / area.width, height / area.height)
    left, top = (area.centre[0] - scale * (min(xs) + width / 2), area.centre[1] - scale * (min(ys) + height / 2))
    return tuple((left + x * scale, top + y * scale) for x, y in points)


def lettered_words(letter: str, shape: Polygon) -> Text:
    return sentences(_("Shape {letter}.", letter=letter), polygon_words(shape))


def polygon_scene(shape: Polygon, look: Look = PLAIN, *, size: XY | None = None, turn: float = 0) -> Scene:
    size = size or ((340, 290) if look.degrees else (340, 250))
    margin = 34 if look.side_names or look.extended or look.folds else 20 if look.degrees else 10
    points = fitted(shape, Area(0, 0, *size).inset(margin), turn)
    if look.page is not None and shape.angle_kinds[look.page] == "acute":  # The page sticks out.
        points = fitted(shape, Area(0, 0, *size).inset(_PAGE + 2), turn)
    shapes = [*polygon_shapes(shape, points, look, size=size), *rounding_note(shape, look, size)]
    return Scene.of(size[0], size[1], turned_words(shape, turn), shapes)


def rounding_note(shape: Polygon, look: Look, size: XY) -> list[Shape]:
    if look.degrees and shape.side_count <= _MOST_LABELS and any(each.is_rounded for each in angle_figures(shape)):
        return [Label((size[0] - 4, size[1] - 8), _("≈ means about"), 13, "soft", "end")]
    return []


def polygon_shapes(
    shape: Polygon, points: Sequence[XY], look: Look = PLAIN, weight: float = 2.5, *, size: XY | None = None
) -> list[Shape]:
    """Its fill comes first. Its labels come last, and keep clear of every line, within a picture of this size."""
    sides = sides_of(points)
    headings = [heading_of(*side) for side in sides]
    inward = -1 if shape.anticlockwise else 1  # The page is upside down.
    shapes: list[Shape] = [Figure(tuple(points), look.fill)]
    if look.extended:
        shapes.append(Lines(tuple(drawn_on(*sides[i], 30) for i in look.extended), "lit", 1.5, 5))
    barred = []
    if size and rounding_note(shape, look, size):
        barred = [Area(size[0] - _NOTE_WIDTH, size[1] - 16, _NOTE_WIDTH, 16)]
    if look.page is not None:
        page = angle_mark(
            points[look.page], headings[look.page], inward * math.pi / 2, _PAGE / 0.75, right=True, lit=False
        )
        shapes += [Figure(page.points, "paper"), Lines(((*page.points, page.points[0]),), "accent", 2, 4)]
        barred.append(around(page.points))  # A label on the page would seem to measure the page's corner.
    bends = {side: _bend(sides[side], inward) for side in look.legs}
    shapes += (Lines(((sides[side][0], bend, sides[side][1]),), "accent", 2, 4) for side, bend in bends.items())
    arcs = []
    for corner, point in enumerate(points):
        room = min(math.dist(*sides[corner]), math.dist(*sides[corner - 1]))
        arc, opening = min(18 if look.degrees else 22, room / 3), inward * math.radians(shape.angles[corner])
        lit, right = corner in look.lit_corners, shape.angle_kinds[corner] == "right" and look.square_corners
        if lit or look.degrees or (right and look.marks):
            shapes.append(angle_mark(point, headings[corner], opening, arc, right=right, lit=lit))
        arcs.append((headings[corner] + opening / 2, arc))
    shapes.append(Figure(tuple(points), None, look.stroke, weight))
    if look.folds:
        shapes.append(Lines(tuple(fold_line(points, place) for place in look.folds), "lit", 2.5, 6))
    if look.lit_sides:
        shapes.append(Lines(tuple(sides[i] for i in look.lit_sides), "lit", 6))
    if look.marks:
        shapes += _side_marks(shape, sides, headings)
    if not (look.degrees or look.side_names or look.legs):
        return shapes
    sheet = Sheet(shapes, Area(0, 0, *size) if size else around(points).inset(-40), barred)
    if look.degrees and shape.side_count <= _MOST_LABELS:
        shapes += _degree_labels(shape, points, arcs, look, sheet)
    for side, bend in bends.items():
        shapes += _leg_labels(shape, side, sides[side], bend, sheet)
    for side in range(shape.side_count if look.side_names and shape.side_count <= MOST_NAMED else 0):
        spots, lit = _beside(sides[side], headings[side] - inward * math.pi / 2, 19), side in look.lit_sides
        shapes.append(Label(sheet.place(1, 17, spots), side_name(side), 17, "lit" if lit else "soft", bold=lit))
    return shapes


def _degree_labels(shape: Polygon, points: Sequence[XY], arcs: Sequence[XY], look: Look, sheet: Sheet) -> list[Shape]:
    labels: list[Shape] = []
    # A reflex angle's label has first choice, as it must not be pushed out into the notch.
    for corner in sorted(range(shape.side_count), key=lambda each: shape.angles[each] < 180):
        size, (middle, arc) = angle_figures(shape)[corner], arcs[corner]
        text = f"≈{size}°" if size.is_rounded else f"{size}°"
        lit, is_reflex = corner in look.lit_corners, shape.angles[corner] > 180
        labels += degree_label(text, points[corner], middle, points, sheet, lit=lit, mark=arc, is_reflex=is_reflex)
    return labels


def _beside(line: Segment, outward: float, gap: float) -> list[XY]:
    """Spots for a line's label, the best first: outside its middle, further along it, and then on its other side."""
    shares = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
    return [towards(part_way(*line, share), outward, reach) for reach in (gap, gap - 5, -gap) for share in shares]


def _bend(ends: Segment, inward: int) -> XY:
    """The square corner of a right triangle on the outside of a slanting side."""
    (x1, y1), (x2, y2) = ends
    return (x2, y1) if (x2 - x1) * (y2 - y1) * inward > 0 else (x1, y2)


def _leg_labels(shape: Polygon, side: int, ends: Segment, bend: XY, sheet: Sheet) -> list[Shape]:
    heading, length = math.radians(shape.directions[side]), shape.side_lengths[side]
    level, upright = ends if ends[0][1] == bend[1] else ends[::-1]
    labels: list[Shape] = []
    for end, other, part in ((level, upright, math.cos), (upright, level, math.sin)):
        size = abs(length * part(heading))
        figure = rounded(size, 2) if math.isclose(size, round(size, 2)) else f"≈{rounded(size)}"
        outward, gap = heading_of(other, bend), 13 if end is level else 8 + 4.5 * len(figure)
        at = sheet.place(len(figure), 14, _beside((end, bend), outward, gap))
        labels.append(Label(at, figure, 14, "accent", bold=True))
    return labels


def fold_line(points: Sequence[XY], place: int) -> Segment:
    return drawn_on(point_at(points, place), point_at(points, place + len(points)), 18)


def angle_mark(corner: XY, heading: float, opening: float, size: float, *, right: bool, lit: bool) -> Figure:
    if right:
        first = towards(corner, heading, size * 0.75)
        rim = [first, towards(first, heading + opening, size * 0.75), towards(corner, heading + opening, size * 0.75)]
    else:
        rim = [towards(corner, heading + opening * step / 18, size) for step in range(19)]
    return Figure((corner, *rim), "lit_tint" if lit else "paper", "lit" if lit else "ink", 2.5 if lit else 1.3)


def _side_marks(shape: Polygon, sides: Sequence[Segment], headings: Sequence[float]) -> list[Shape]:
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
            for mark in spots_along(sides[side], headings[side], 0.38 if shared else 0.5, count, 5):
                strokes.append(tuple(towards(mark, headings[side] + math.pi / 2, reach) for reach in (-7, 7)))
    for count, family in enumerate(sorted(parallel, key=min), 1):
        heading = headings[min(family)]
        for side in sorted(family):
            shared = any(side in group for group in equal)
            for tip in spots_along(sides[side], heading, 0.66 if shared else 0.5, count, 7):
                arrows.append((towards(tip, heading + 2.4, 9), tip, towards(tip, heading - 2.4, 9)))
    return [Lines(tuple(strokes), "ink", 2), Lines(tuple(arrows), "accent", 2.4)]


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
