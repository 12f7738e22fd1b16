"""A see-through ruler, marked in the polygon's own units."""

import math
from decimal import Decimal
from itertools import count

from ....core.messages import _
from ...dragging import Drag, Stop
from ...scene import GLIDES, Area, Box, Group, Lines, Scene, Shape, Transform, line
from .bench import REACH, Pin, View, handle, lay_out, least_turn, number_plate, on_arrival, pins_for

_WIDTH, _BEFORE, _BEYOND, _SHORTEST = 40, 12, 24, 100


def _lie(view: View, side: int) -> tuple[int, int, float]:
    """The places at the zero and at the far end, and the turn. The numbers never stand on their heads."""
    turn = least_turn(view.heading(side), 180)
    is_onward = abs(least_turn(view.heading(side) - turn)) < 90
    return (2 * side, 2 * side + 2, turn) if is_onward else (2 * side + 2, 2 * side, turn)


def _pins(view: View, side: int) -> list[Pin]:
    zero, end, turn = _lie(view, side)
    near = [(x, y) for x in (-_BEFORE, _SHORTEST) for y in (0, _WIDTH)]
    far = [(x, y) for x in (0, _BEYOND) for y in (-12, _WIDTH)]
    return [*pins_for(view.point(zero), near, turn), *pins_for(view.point(end), far, turn)]


def _printed(number: Decimal) -> str:
    """A number too long for a ruler is written as Python writes it."""
    number = number.normalize()
    return f"{number:f}" if len(f"{number:f}") <= 7 else f"{number:e}".replace("+", "")


def _ruler(length: float, unit: float) -> tuple[Area, list[Shape]]:
    """`unit` is how many pixels make 1."""
    body = Area(-_BEFORE, 0, length + _BEFORE, _WIDTH)
    steps = (Decimal(lead).scaleb(power) for power in count(math.floor(math.log10(20 / unit))) for lead in (1, 2, 5))
    step = next(each for each in steps if float(each) * unit >= 12 + 8 * len(_printed(each * 9)))
    lead, gap = step.as_tuple().digits[0], float(step) * unit
    parts = next(each for each in {1: (10, 2), 2: (4, 2), 5: (5,)}[lead] if gap / each >= 4)
    ticks, numbers = [], list[Shape]()
    for tick in range(int((length - 3) * parts / gap) + 1):
        x, (number, part) = tick * gap / parts, divmod(tick, parts)
        ticks.append(((x, 0.0), (x, 15.0 if not part else 11.0 if 2 * part == parts else 7.0)))
        text = _printed(number * step)
        if not part and x + 4 * len(text) + 3 <= length:
            numbers += number_plate((x, 27), text, "gold")
    return body, [Box(body, "gold_glass", "player1", 1.5, 3), Lines(tuple(ticks), "ink", 1.1), *numbers]


def ruler_scene(view: View, side: int | None = None) -> Scene:
    """With no side, the ruler lies waiting."""
    sides, lengths = range(view.shape.side_count), view.shape.side_lengths
    pins = [_pins(view, each) for each in sides]
    bench = lay_out(view, () if side is None else pins[side], pins)
    unit = max(map(bench.length, sides)) / max(lengths)
    groups = [bench.group("polygon", bench.polygon())]
    if side is None:
        span, pose = view.size[0] / 2, Transform(_BEFORE + 4, view.size[1] - _WIDTH - 4)
    else:
        zero, _end, turn = _lie(view, side)
        span, pose = bench.length(side), Transform(*bench.point(zero), turn)
        lit = line((0, 0), (span, 0), "lit", 5), Lines(tuple(((x, -10), (x, 15)) for x in (0, span)), "lit", 2)
        bounds = Area(0, -10, span, 25)
        groups.append(Group("measured", (on_arrival(str(side), lit, bounds),), bounds, pose))
    body, shapes = _ruler(max(span + _BEYOND, _SHORTEST), unit)
    ruler = Group("tool", tuple(shapes), body, pose, GLIDES)
    stops = (Stop(bench.point(2 * i + 1), turn=_lie(view, i)[2] - pose.turn) for i in sides)
    drag = Drag(pose.apply((span / 2, 0)), ("tool",), ("measured",), stops=tuple(stops), reach=REACH)
    place = None if side is None else 2 * side + 1
    targets = bench.targets([2 * each + 1 for each in sides], {} if place is None else {place: drag}, place)
    return bench.scene([*groups, ruler], [handle(ruler, drag, view.size), *targets], _("There is a see-through ruler."))
