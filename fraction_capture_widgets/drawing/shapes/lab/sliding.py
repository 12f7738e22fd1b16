"""A copy of one side, laid on another."""

import math
from collections.abc import Iterator, Sequence

from ....core.messages import _, sentences
from ...dragging import Drag, Stop
from ...marks import towards
from ...scene import GLIDES, XY, Area, Disc, Figure, Group, Lines, Scene, Shape, Target, Transform, line
from ..clearance import part_way, sides_of
from .bench import MOST_WITH_STOPS, REACH, Bench, View, handle, lay_out, least_turn, on_arrival, pins_for

_MOST_WITH_HANDLES = 8


def _turn_between(view: View, side: int, onto: int) -> float:
    return least_turn(view.heading(onto) - view.heading(side), 180)


def _landing(view: View, side: int, onto: int) -> tuple[XY, XY]:
    """The ends of the copy. One is at an end of the other side, and the other stays as near the middle as it can."""
    length = math.dist(view.point(2 * side), view.point(2 * side + 2))
    heading = math.radians(view.heading(onto) - view.turn)
    starts = (view.point(2 * onto), length), (view.point(2 * onto + 2), -length)
    ways = [(start, towards(start, heading, reach)) for start, reach in starts]
    return min(ways, key=lambda ends: round(math.hypot(*ends[1]), 3))


def _before_turning(view: View, side: int, onto: int) -> tuple[XY, XY]:
    """The ends that the copy would have where it lies, if it had only slid."""
    middle, length = (
        part_way(*_landing(view, side, onto), 0.5),
        math.dist(view.point(2 * side), view.point(2 * side + 2)),
    )
    heading = math.radians(view.heading(side) - view.turn)
    return towards(middle, heading, -length / 2), towards(middle, heading, length / 2)


def _stick(id: str, length: float, pose: Transform, *, is_copy: bool = False, has_knob: bool = True) -> Group:
    ink, half = "lit" if is_copy else "accent", length / 2
    shapes: list[Shape] = [line((-half, 0), (half, 0), ink, 6 if is_copy else 4)]
    if is_copy:
        shapes.append(Lines(tuple(((x, -9), (x, 9)) for x in (-half, half)), ink, 2.5))
    if has_knob:
        shapes.append(Disc((0, 0), min(8, length / 5), "paper", ink, min(3, length / 10)))
    return Group(id, tuple(shapes), Area(-half, -20, length, 40), pose, GLIDES)


def _home(bench: Bench, side: int) -> Transform:
    return Transform(*bench.point(2 * side + 1), bench.view.heading(side))


def _drag(bench: Bench, stick: Group, side: int) -> Drag:
    view, count = bench.view, bench.view.shape.side_count
    so_far = stick.transform.turn - view.heading(side)
    stops = (Stop(bench.point(2 * i + 1), turn=_turn_between(view, side, i) - so_far) for i in range(count))
    few = tuple(stops) if count <= MOST_WITH_STOPS else ()
    return Drag(stick.transform[:2], (stick.id,), ("beneath",), stops=few, reach=REACH)


def _handles(bench: Bench, drags: dict[int, Drag]) -> Iterator[Target]:
    """So that a side can be picked up anywhere along it."""
    for place, drag in drags.items():
        ends, size = (bench.point(place - 1), bench.point(place + 1)), max(bench.length(place // 2) / 5, 28)
        for tenths in (1, 3, 7, 9):
            x, y = part_way(*ends, tenths / 10)
            area = Area(x - size / 2, y - size / 2, size, size)
            yield Target(f"{place}:{tenths}", area, "", effect="again bare", drag=drag)


def _beneath(bench: Bench, side: int, onto: int) -> Group:
    """A dashed frame where the copy came from, a bar where it lies, and the turn that it had to make there."""

    def bar(each: int) -> tuple[XY, ...]:
        half = bench.length(each) / 2
        return tuple(map(_home(bench, each).apply, ((-half, -8), (half, -8), (half, 8), (-half, 8))))

    shapes: list[Shape] = [Lines(tuple(sides_of(bar(side))), "lit", 1.5, 4), Figure(bar(onto), "gold", "player1", 1.5)]
    if abs(turn := _turn_between(bench.view, side, onto)) > 1e-6:
        start, end = map(bench.transform.apply, _before_turning(bench.view, side, onto))
        middle, reach, heading = part_way(start, end, 0.5), 0.3 * math.dist(start, end), bench.view.heading(side)
        for way in (reach, -reach):
            arc = (towards(middle, math.radians(heading + turn * step / 8), way) for step in range(9))
            shapes.append(Figure((middle, *arc), "lit_tint", "lit", 1))
        shapes.append(Lines(((start, end),), "lit", 4, 7))
    whole = Area(0, 0, *bench.view.size)
    return Group("beneath", (on_arrival(f"{side}:{onto}", shapes, whole),), whole)


def sliding_scene(view: View, side: int | None = None, onto: int | None = None, *, copies: Sequence[int] = ()) -> Scene:
    """`copies` lists each side that has been copied so far. A copy takes over its side's group, and so glides off."""
    ends = () if side is None or onto is None else (*_landing(view, side, onto), *_before_turning(view, side, onto))
    bench = lay_out(view, [pin for end in ends for pin in pins_for(end, [(-9, -9), (9, 9)], 0)])
    sticks = [
        # A knob would hide a side's marks.
        _stick(f"side:{i}:{copies.count(i)}", bench.length(i), _home(bench, i), has_knob=i != onto and not view.marks)
        for i in range(view.shape.side_count)
    ]
    drags = {2 * i + 1: _drag(bench, stick, i) for i, stick in enumerate(sticks)}
    groups, handles, words = [bench.group("polygon", bench.polygon())], list[Target](), sentences()
    if side is not None:
        pose = _home(bench, side)
        if onto is not None:
            middle = bench.transform.apply(part_way(*_landing(view, side, onto), 0.5))
            pose = Transform(*middle, pose.turn + _turn_between(view, side, onto))
            groups.append(_beneath(bench, side, onto))
            words = _("A copy of side {one} lies on side {other}.", one=side + 1, other=onto + 1)
        copy = _stick(f"side:{side}:{copies.count(side) - 1}", bench.length(side), pose, is_copy=True)
        drags[2 * (side if onto is None else onto) + 1] = drag = _drag(bench, copy, side)
        handles.append(handle(copy, drag, view.size))
        sticks.append(copy)
    handles += _handles(bench, drags) if len(drags) <= _MOST_WITH_HANDLES else ()
    targets = bench.targets(list(drags), drags, None if side is None else 2 * side + 1)
    return bench.scene([*groups, *sticks], [*handles, *targets], words)
