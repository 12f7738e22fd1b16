"""Lays a polygon out as large as it can be, with room for whatever tool is put on it."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ....core.geometry.polygon import Polygon, point_at
from ....core.messages import Text, _, sentences
from ...dragging import Drag
from ...scene import FINGER, GLIDES, XY, Area, Box, Gesture, Group, Label, Motion, Scene, Shape, Target, Transform
from ..clearance import around, distance_to, text_box
from ..polygons import Look, fitted, polygon_shapes, turned_words

MARGIN = 22
REACH = 44
"""How near a tool must come to a place to be caught by it."""
MOST_WITH_STOPS = 16
"""Where every corner or side has a drag of its own, their stops would be too many to send for more than this."""
_LARGEST_SCALE = 1.5

Pin = tuple[XY, XY]
"""Something that must be in the picture: a point of the polygon, and so many pixels from it."""
TINY_TURN = 2
"""Degrees that are too few to see."""


class View(NamedTuple):
    shape: Polygon
    size: XY
    turn: float = 0
    """Clockwise, in degrees."""
    marks: bool = False

    @property
    def radius(self) -> float:
        return min(self.size) / 2 - MARGIN

    @property
    def outline(self) -> tuple[XY, ...]:
        """About its middle, within the radius, and not yet turned."""
        return _outline(self.shape, self.radius)

    def point(self, place: int) -> XY:
        """A corner or the middle of a side of the outline, numbered as in `mirror_places`."""
        return point_at(self.outline, place)

    def heading(self, side: int) -> float:
        """Clockwise from the right, in degrees."""
        return self.turn - self.shape.directions[side]


@lru_cache(maxsize=64)
def _outline(shape: Polygon, radius: float) -> tuple[XY, ...]:
    points, middle = [complex(*point) for point in fitted(shape, Area(-1, -1, 2, 2))], 0j
    for step in range(10, 200):  # It closes in on the middle of the smallest circle round them.
        middle += max((point - middle for point in points), key=abs) / step
    scale = radius / max(abs(point - middle) for point in points)
    return tuple((scale * (point - middle).real, scale * (point - middle).imag) for point in points)


class Bench(NamedTuple):
    view: View
    transform: Transform
    """From the view's outline to the picture."""

    def point(self, place: int) -> XY:
        return self.transform.apply(self.view.point(place))

    def length(self, side: int) -> float:
        return math.dist(self.point(2 * side), self.point(2 * side + 2))

    def group(self, id: str, shapes: Iterable[Shape | Group]) -> Group:
        """What is drawn to the view's outline, and so moves as the polygon does."""
        reach = self.view.radius + MARGIN
        return Group(id, tuple(shapes), Area(-reach, -reach, 2 * reach, 2 * reach), self.transform, GLIDES)

    def polygon(self, stroke: str = "ink", weight: float = 3) -> list[Shape]:
        """Its fill comes first."""
        shape, look = self.view.shape, Look(marks=self.view.marks, stroke=stroke)
        return polygon_shapes(shape, self.view.outline, look, weight / self.transform.scale)

    def targets(self, places: Sequence[int], drags: dict[int, Drag], pressed: int | None = None) -> list[Target]:
        """One for each place. They shrink where they would lie over each other."""
        points, targets = [self.point(place) for place in places], []
        for place, (x, y) in zip(places, points, strict=True):
            gap = sorted(max(abs(x - a), abs(y - b)) for a, b in points)[1]
            size = min(max(gap, 10), 2 * MARGIN)
            area, effect = Area(x - size / 2, y - size / 2, size, size), "again spot" + " slight" * (size < FINGER)
            name = sentences(place_name(place), _("Chosen.") if place == pressed else None)
            targets.append(Target(str(place), area, name, effect=effect, drag=drags.get(place)))
        return targets

    def scene(self, groups: Iterable[Group], targets: Iterable[Target], words: Text = "") -> Scene:
        """The polygon's group comes first."""
        anywhere = Target("anywhere", Area(0, 0, *self.view.size), "", effect="again bare")
        told = sentences(turned_words(self.view.shape, self.view.turn), words)
        return Scene(*self.view.size, told, tuple(groups), (anywhere, *targets))


def lay_out(view: View, now: Sequence[Pin] = (), later: Iterable[Sequence[Pin]] = ()) -> Bench:
    """The size leaves room for each of the `later` pins too, so that it stays the same as a tool moves about."""
    turned = Transform(turn=view.turn).apply
    x, y, width, height = box = around([turned(point) for point in view.outline])
    own = [((x, y), (-MARGIN, -MARGIN)), ((x + width, y + height), (MARGIN, MARGIN))]
    layouts = [[*own, *((turned(point), offset) for point, offset in pins)] for pins in (now, *later)]
    scale = _LARGEST_SCALE
    for pins in layouts:
        for (one, one_offset), (other, other_offset) in permutations(pins, 2):
            for axis in (0, 1):
                if (apart := one[axis] - other[axis]) > 1e-6:
                    scale = min(scale, (view.size[axis] - one_offset[axis] + other_offset[axis]) / apart)

    def origin(axis: int) -> float:
        ends = [scale * point[axis] + offset[axis] for point, offset in layouts[0]]
        return min(max(view.size[axis] / 2 - scale * box.centre[axis], -min(ends)), view.size[axis] - max(ends))

    return Bench(view, Transform(origin(0), origin(1), view.turn, scale))


def pins_for(point: XY, rim: Iterable[XY], turn: float) -> list[Pin]:
    """For a tool with this rim, turned about the point."""
    x, y, width, height = around([Transform(turn=turn).apply(each) for each in rim]).inset(-3)
    return [(point, (x, y)), (point, (x + width, y + height))]


def handle(tool: Group, drag: Drag, size: XY) -> Target:
    """Where a pointer picks a tool up."""
    x, y, width, height = tool.footprint
    area = around([(max(x, 0), max(y, 0)), (min(x + width, size[0]), min(y + height, size[1]))])
    return Target("tool", area, "", effect="again bare", drag=drag)


def place_name(place: int) -> Text:
    number = place // 2 + 1
    return _("Middle of side {number}.", number=number) if place % 2 else _("Corner {number}.", number=number)


def place_held(gesture: Gesture) -> int | None:
    """The place whose target was pressed or dragged, if it was a place's."""
    key = gesture.target.partition(":")[0]
    return int(key) if key.isdigit() else None


def place_meant(gesture: Gesture, view: View, scene: Scene) -> int | None:
    """The place that a key chose, or else the one nearest to a tap or a drop."""
    if (at := gesture.at) is None:
        return place_held(gesture)
    bench = Bench(view, scene.groups[0].transform)
    places = [int(target.key) for target in scene.targets if target.key.isdigit()]
    is_caught = gesture.drop and gesture.drop.stop
    if is_caught or 0 in places:
        return min(places, key=lambda place: math.dist(bench.point(place), at))
    return min(places, key=lambda place: distance_to(at, (bench.point(place - 1), bench.point(place + 1))))


def on_arrival(id: str, shapes: Iterable[Shape], bounds: Area) -> Group:
    """What appears once a tool has glided to its place."""
    return Group(id, tuple(shapes), bounds, motion=Motion("fades", delay=200))


def least_turn(degrees: float, period: float = 360) -> float:
    return (degrees + period / 2) % period - period / 2


def number_plate(at: XY, text: str, ground: str, *, is_main: bool = True) -> list[Shape]:
    """A number on a see-through tool. Lines pass behind its plate."""
    plate = Box(text_box(at, len(text), 13).inset(-1), ground, radius=6)
    return [plate, Label(at, text, 13, "ink" if is_main else "soft", bold=is_main)]
