"""Angles alone and side by side, on a protractor, at a door and on a clock. Degrees run anticlockwise."""

import math
from collections.abc import Sequence
from itertools import accumulate

from ...core.messages import _, listed, sentences
from ..marks import towards
from ..scene import XY, Area, Box, Disc, Figure, Label, Lines, Scene, Shape, line
from ..shapes.clearance import around
from ..shapes.polygons import angle_mark

_ORIGIN = 0.0, 0.0
_RADIUS = 128


def _at(corner: XY, degrees: float, reach: float) -> XY:
    return towards(corner, -math.radians(degrees), reach)


def _mark(corner: XY, start: float, degrees: float, size: float, *, right: bool = False, lit: bool = True) -> Figure:
    return angle_mark(corner, -math.radians(start), -math.radians(degrees), size, right=right, lit=lit)


def _centring(points: Sequence[XY], width: float, height: float) -> XY:
    """Where the origin must go."""
    x, y = around(points).centre
    return width / 2 - x, height / 2 - y


def angle_scene(degrees: int, arms: int = 110, turn: int = 0, *, side: int = 0, helped: bool = False) -> Scene:
    """In a square, if it is given a `side`. Help adds its size, and the corner of a page."""
    arc = min(26, 0.55 * arms)
    page = _mark(_ORIGIN, turn, 90, 70, right=True).points if helped else ()
    touched = [
        *(_at(_ORIGIN, turn + arm, arms) for arm in (0, degrees)),
        *_mark(_ORIGIN, turn, degrees, arc).points,
        *page,
    ]
    width, height = side or 250, side or round(around(touched).height) + 24
    corner = _centring(touched, width, height)
    shapes: list[Shape] = [_mark(corner, turn, degrees, arc, right=helped and degrees == 90)]
    if helped:
        page = _mark(corner, turn, 90, 70, right=True).points
        shapes += Lines(((*page, corner),), "accent", 2, 4), Label((width / 2, height + 8), f"{degrees}°", 18)
    shapes += (
        Lines(((_at(corner, turn, arms), corner, _at(corner, turn + degrees, arms)),), "ink", 3.5),
        Disc(corner, 3.5, "ink"),
    )
    words = _("An angle of {degrees} degrees, with arms {arm} long.", degrees=degrees, arm=arms)
    return Scene.of(width, height + 24 * helped, words, shapes)


def lined_up_scene(angles: Sequence[tuple[str, int]]) -> Scene:
    """Lettered angles, all turned the same way and given the same arms."""
    shapes, below = list[Shape](), 66 if any(degrees > 180 for _letter, degrees in angles) else 24
    for place, (letter, degrees) in enumerate(angles):
        corner = 65 + 130 * (place % 2), 56 + (70 + below) * (place // 2)
        arms = _at(corner, 0, 50), corner, _at(corner, degrees, 50)
        caption = Label((corner[0], corner[1] + below), f"{letter}: {degrees}°", 16, bold=True)
        shapes += _mark(corner, 0, degrees, 20, right=degrees == 90), Lines((arms,), "ink", 3), caption
    told = (_("Angle {letter} is {degrees} degrees.", letter=letter, degrees=degrees) for letter, degrees in angles)
    return Scene.of(260, (70 + below) * math.ceil(len(angles) / 2), sentences(*told), shapes)


def split_scene(parts: Sequence[int], *, hides_last: bool = False) -> Scene:
    """Angles that share a corner, each beginning where the last one ends."""
    starts = list(accumulate(parts, initial=0))
    touched = [_ORIGIN, *(_at(_ORIGIN, at, 104) for at in (*range(0, starts[-1], 10), starts[-1]))]
    height = round(around(touched).height) + 20
    corner, shapes = _centring(touched, 250, height), list[Shape]()
    labels = [*(f"{part}°" for part in parts[:-1]), "?" if hides_last else f"{parts[-1]}°"]
    for place, (part, label) in enumerate(zip(parts, labels, strict=True)):
        is_last = place == len(parts) - 1
        shapes.append(_mark(corner, starts[place], part, 30, right=label == "90°", lit=is_last))
        shapes.append(Label(_at(corner, starts[place] + part / 2, 80 if part < 50 else 62), label, 16, bold=is_last))
    shapes.append(Lines(tuple((corner, _at(corner, at, 104)) for at in starts), "ink", 3))
    words = _("Angles side by side: {parts}. Together they make {whole}°.", parts=listed(labels), whole=starts[-1])
    return Scene.of(250, height, words, shapes)


def protractor_scene(degrees: int, from_left: bool, turn: int = 0, *, helped: bool = False) -> Scene:
    """As on a real one, the outer scale starts on the left and the inner on the right. Help rings the one to read."""
    start = turn + (180 - degrees if from_left else 0)

    def rim(centre: XY) -> list[XY]:
        lip = (_at(_at(centre, turn + end, _RADIUS), turn - 90, 13) for end in (180, 0))
        return [*(_at(centre, turn + at, _RADIUS) for at in range(0, 181, 3)), *lip]

    def arms(centre: XY) -> tuple[XY, ...]:
        return _at(centre, start, _RADIUS + 14), centre, _at(centre, start + degrees, _RADIUS + 14)

    touched = [*rim(_ORIGIN), *arms(_ORIGIN)]
    height = round(around(touched).height) + 12
    centre = _centring(touched, 290, height)
    shapes: list[Shape] = [Figure(tuple(rim(centre)), "paper", "accent", 1.5), _mark(centre, start, degrees, 30)]
    for every, length, weight in ((5, 6, 1), (10, 11, 1.3), (30, 15, 1.8)):
        ticks = (tuple(_at(centre, turn + at, _RADIUS - by) for by in (0, length)) for at in range(0, 181, every))
        shapes.append(Lines(tuple(ticks), "ink", weight))
    shapes += Lines((arms(centre),), "lit", 3), Disc(centre, 4, "ink")
    for is_outer, reach in ((True, _RADIUS - 30), (False, _RADIUS - 62)):
        is_read = helped and is_outer == from_left
        for number in range(0, 181, 30):
            x, y = _at(centre, turn + (180 - number if is_outer else number), reach)
            half = 3 + 4 * len(str(number))
            shapes.append(Box(Area(x - half, y - 8, 2 * half, 16), "paper", "ink" if is_read else None, 1.2, 6))
            shapes.append(Label((x, y), str(number), 14, bold=is_read))
    outer = (0, degrees) if from_left else (180, 180 - degrees)
    words = _(
        "A protractor lies on an angle. On the outer scale, the arms are at {outer}. On the inner, at {inner}.",
        outer=listed(outer),
        inner=listed(180 - each for each in outer),
    )
    return Scene.of(290, height, words, shapes)


def door_scene(degrees: int) -> Scene:
    hinge, post = (115, 112), (210, 112)
    shapes: list[Shape] = [
        _mark(hinge, 0, degrees, 28),
        Box(Area(6, 112, 109, 10), "line"),
        Box(Area(210, 112, 44, 10), "line"),
        line(hinge, post, "ink", 2, 5),
        line(hinge, _at(hinge, degrees, 95), "ink", 6),
        Label((162, 134), _("doorway"), 14),
        Label((55, 134), _("wall"), 14),
    ]
    return Scene.of(260, 146, _("A door from above. It is open by {degrees} degrees.", degrees=degrees), shapes)


def clock_scene(number: int, *, is_sweep: bool = False) -> Scene:
    """At that hour, or else with the long hand's turn from 12 to that number."""
    centre, hand = (100, 100), 90 - 30 * number
    turned = 30 * number if is_sweep or number <= 6 else 30 * number - 360
    shapes: list[Shape] = [Disc(centre, 96, "paper", "ink", 3), _mark(centre, 90, -turned, 24)]
    shapes += (Label(_at(centre, 90 - 30 * hour, 79), str(hour), 16) for hour in range(1, 13))
    shapes += (
        line(centre, _at(centre, 90, 66), "ink", 2 if is_sweep else 4, 4 * is_sweep),
        line(centre, _at(centre, hand, 66 if is_sweep else 46), "ink", 4 if is_sweep else 6),
    )
    words = _("A clock. The long hand points to 12, and the short hand to {number}.", number=number)
    if is_sweep:
        words = _("A clock. The long hand has turned from 12 to {number}.", number=number)
    return Scene.of(200, 200, words, shapes)
