"""A square corner and a protractor, and how either is laid on an angle."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ....core.messages import Text, _
from ...dragging import Drag, Stop
from ...marks import towards
from ...scene import GLIDES, XY, Area, Disc, Figure, Group, Lines, Scene, Shape, Transform
from ..clearance import around
from ..polygons import angle_mark
from .bench import REACH, Bench, Pin, View, handle, lay_out, least_turn, number_plate, on_arrival, pins_for

_TWO_SCALES_FROM = 112
_LIP = 12


class Angle(NamedTuple):
    """As it lies on the page. It opens clockwise from its start, in degrees."""

    start: float
    size: float
    is_from_start: bool
    """Which arm the tool lies along."""


class Instrument(NamedTuple):
    rim: tuple[XY, ...]
    """About the point that goes on the corner."""
    turn: float
    reach: float
    """How far the arms must go to be read against it."""
    draw: Callable[[], tuple[Shape | Group, ...]]
    words: Text


Maker = Callable[[View, Angle], Instrument]
_AT_REST = Angle(-90, 90, is_from_start=False)


def _angle_at(view: View, corner: int, is_flipped: bool) -> Angle:
    """The tool takes the arm that leaves it more nearly upright, unless it is flipped."""
    size = view.shape.angles[corner]
    start = view.heading(corner) - (size if view.shape.anticlockwise else 0)
    return Angle(start, size, (abs(least_turn(start - 180)) < abs(least_turn(start + size))) != is_flipped)


def square_corner(view: View, angle: Angle) -> Instrument:
    side = round(min(view.size) / 4)
    rim = (0, 0), (side, 0), (side, -side), (0, -side)
    shapes = Figure(rim, "gold_glass", "player1", 2), Lines((((15, 0), (15, -15), (0, -15)),), "player1", 2)
    turn = angle.start + (90 if angle.is_from_start else angle.size)
    return Instrument(rim, least_turn(turn), side + 12, lambda: shapes, _("There is a see-through square corner."))


def protractor(view: View, angle: Angle) -> Instrument:
    """A reflex angle gets a full circle, so that it too can be read straight off."""
    radius, span = min(round(0.37 * min(view.size)), 150), 360 if angle.size > 180 else 180
    arc = [_on_dial(degrees, radius) for degrees in range(0, span + 1, 5)]
    rim = (*arc, (-radius, _LIP), (radius, _LIP)) if span == 180 else tuple(arc)
    turn = least_turn(angle.start + (180 if angle.is_from_start else angle.size))

    def draw() -> tuple[Shape | Group, ...]:
        return *_dial(rim, radius, span), *_dial_numbers(radius, span, turn, angle.is_from_start)

    return Instrument(rim, turn, radius + 10, draw, _("There is a see-through protractor."))


def _on_dial(degrees: float, radius: float) -> XY:
    return towards((0, 0), -math.radians(degrees), radius)


@lru_cache(maxsize=8)
def _dial(rim: tuple[XY, ...], radius: float, span: int) -> tuple[Shape, ...]:
    def ticks(every: int, length: float, weight: float) -> Lines:
        paths = ((_on_dial(at, radius), _on_dial(at, radius - length)) for at in range(0, span + 1, every))
        return Lines(tuple(paths), "ink", weight)

    base = radius if span == 180 else 10
    sights = ((-base, 0), (base, 0)), ((0, 10), (0, -10))
    fine = [ticks(1, 4, 0.5)] if radius >= _TWO_SCALES_FROM else []
    body = Figure(rim, "accent_glass", "accent", 1.5)
    return (body, Lines(sights, "accent", 1), *fine, ticks(5, 7, 0.8), ticks(10, 12, 1.2), Disc((0, 0), 3, "accent"))


def _dial_numbers(radius: float, span: int, turn: float, is_from_left: bool) -> list[Group]:
    """As on a real one, the outer scale starts on the left and the inner on the right. The one to read is bold."""
    has_two = span == 180 and radius >= _TWO_SCALES_FROM
    scales = [(True, radius - 27), (False, radius - 54)] if has_two else [(is_from_left, radius - 27)]
    numbers = []
    for starts_left, reach in scales:
        for degrees in range(0, min(span + 1, 360), 30):
            plate = number_plate((0, 0), str(degrees), "accent_tint", is_main=starts_left == is_from_left)
            upright = Transform(*_on_dial(180 - degrees if starts_left else degrees, reach), -turn)
            numbers.append(Group(f"{reach}:{degrees}", tuple(plate), Area(-14, -9, 28, 18), upright))
    return numbers


def angle_scene(view: View, make: Maker, corner: int | None = None, *, is_flipped: bool = False) -> Scene:
    """With no corner, the tool lies waiting."""
    corners = range(view.shape.side_count)
    angles = [_angle_at(view, each, is_flipped) for each in corners]
    laid = [make(view, angle) for angle in angles]
    pins = list(map(_pins, view.outline, laid, angles))
    bench = lay_out(view, () if corner is None else pins[corner], pins)
    tool = make(view, _AT_REST) if corner is None else laid[corner]
    bounds = around(tool.rim)
    at = (4 - bounds.x, view.size[1] - 4 - bounds.y - bounds.height) if corner is None else bench.point(2 * corner)
    group = Group("tool", tool.draw(), bounds, Transform(*at, tool.turn), GLIDES)
    stops = (Stop(bench.point(2 * each), turn=laid[each].turn - tool.turn) for each in corners)
    drag = Drag(at, ("tool",), ("arms",), stops=tuple(stops), reach=REACH)
    spots = (Disc(point, min(5, 150 / len(corners)) / bench.transform.scale, "accent") for point in view.outline)
    groups = [bench.group("polygon", [*bench.polygon(), *spots])]
    if corner is not None:
        groups.append(_arms(bench, corner, angles[corner], tool.reach))
    place = None if corner is None else 2 * corner
    targets = bench.targets([2 * each for each in corners], {} if place is None else {place: drag}, place)
    return bench.scene([*groups, group], [handle(group, drag, view.size), *targets], tool.words)


def _pins(point: XY, tool: Instrument, angle: Angle) -> list[Pin]:
    tips = (towards((0, 0), math.radians(angle.start + arm - tool.turn), tool.reach) for arm in (0, angle.size))
    return pins_for(point, [*tool.rim, *tips], tool.turn)


def _arms(bench: Bench, corner: int, angle: Angle, reach: float) -> Group:
    start, opening = math.radians(angle.start), math.radians(angle.size)
    is_right = bench.view.shape.angle_kinds[corner] == "right"
    arms = Lines(((towards((0, 0), start, reach), (0, 0), towards((0, 0), start + opening, reach)),), "lit", 2.5)
    shapes = angle_mark((0, 0), start, opening, 20 if is_right else 26, right=is_right, lit=True), arms
    bounds = Area(-reach, -reach, 2 * reach, 2 * reach)
    return Group("arms", (on_arrival(str(corner), shapes, bounds),), bounds, Transform(*bench.point(2 * corner)))
