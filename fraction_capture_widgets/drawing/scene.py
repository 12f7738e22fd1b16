"""A picture as plain data. Colours are roles in a palette, and y runs down the page."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..core.messages import Text
from ..core.values import Value
from .dragging import Drag, Drop

XY = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> XY:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Area":
        return Area(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def holds(self, other: "Area") -> bool:
        across = self.x <= other.x and other.x + other.width <= self.x + self.width
        return across and self.y <= other.y and other.y + other.height <= self.y + self.height

    def overlaps(self, other: "Area") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


class Box(NamedTuple):
    area: Area
    fill: str | None = None
    stroke: str | None = None
    weight: float = 1
    radius: float = 0


class Disc(NamedTuple):
    centre: XY
    radius: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 1


class Figure(NamedTuple):
    """A closed outline."""

    points: tuple[XY, ...]
    fill: str | None = None
    stroke: str | None = None
    weight: float = 1


class Lines(NamedTuple):
    """Open paths that share a pen."""

    paths: tuple[tuple[XY, ...], ...]
    stroke: str = "ink"
    weight: float = 1
    dash: float = 0
    dots: float = 0
    """The distance between round dots, for a dotted line."""


class Label(NamedTuple):
    at: XY
    """The middle of the text's height, at its start, middle or end."""
    text: Text
    size: float = 16
    fill: str = "ink"
    anchor: str = "middle"
    bold: bool = False
    drop: float = 0
    """How far below `at` it stands, in its own size. Lines with one `at` keep apart when a screen enlarges them."""
    room: float = 0
    """How wide its words may be, if less than the picture allows. A screen narrows the letters of longer ones."""

    @property
    def baseline(self) -> float:
        """How far below `at`, in its own size."""
        return self.drop + 0.35


Shape = Box | Disc | Figure | Lines | Label


FINGER = 40
"""How many pixels wide a target must be for a child to hit it."""


class Sweep(NamedTuple):
    """Lets a pointer choose a count by moving across a target: one for each `step` from `origin`."""

    origin: float
    step: float
    most: int
    top: float
    height: float
    on_tap: bool = False


class Target(Value):
    """Something that can be chosen, with its name and state for a screen reader.

    Each is equal only to itself, so that one which a drawing has cached is quickly known to be unchanged.
    """

    key: str
    area: Area
    name: Text
    pressed: bool | None = None
    sweeps: tuple[Sweep, ...] = ()
    """The ways that it can be swept. The scene says which is live, so that a change of turn leaves targets alone."""
    effect: str = ""
    drag: Drag | None = None
    outline: tuple[XY, ...] = ()
    """Where it can be hit, if that is less than its whole area."""

    __eq__, __hash__ = object.__eq__, object.__hash__


class Gesture(Value):
    """What someone did to a target."""

    target: str
    at: XY | None = None
    """Where the pointer was, in the scene's units. None for the keyboard."""
    count: int | None = None
    """How far a sweep went."""
    pressed: bool | None = None
    """The state that was asked for, of a target that has one."""
    drop: Drop | None = None
    """How the target's drag ended. None for a tap or a key."""


class Transform(NamedTuple):
    """Scale, then turn clockwise in degrees, then move."""

    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1

    def apply(self, point: XY) -> XY:
        if not self.turn:
            return self.x + self.scale * point[0], self.y + self.scale * point[1]
        cos, sin = (self.scale * part(math.radians(self.turn)) for part in (math.cos, math.sin))
        return self.x + cos * point[0] - sin * point[1], self.y + sin * point[0] + cos * point[1]

    def inside(self, outer: "Transform") -> "Transform":
        return Transform(*outer.apply((self.x, self.y)), outer.turn + self.turn, outer.scale * self.scale)


class Motion(NamedTuple):
    """How a group moves on a live screen. Other painters show only where it ends."""

    effect: str
    """One of those in `frontend/styles/motion.css`."""
    start: Transform | None = None
    """Where it comes from when it first appears."""
    delay: int = 0
    """In milliseconds."""


GLIDES = Motion("glides")


class Group(NamedTuple):
    """Shapes that move, and are painted again, together."""

    id: str
    """The same from one scene to the next, and different from its siblings'."""
    shapes: tuple["Shape | Group", ...]
    bounds: Area
    """All that its shapes touch, before the transform."""
    transform: Transform = Transform()
    motion: Motion | None = None

    @property
    def footprint(self) -> Area:
        """All that it touches, after the transform."""
        x, y, width, height = self.bounds
        left, top, turn, scale = self.transform
        if not turn:
            return Area(left + scale * x, top + scale * y, scale * width, scale * height)
        xs, ys = zip(*(self.transform.apply((x + a, y + b)) for a in (0, width) for b in (0, height)), strict=True)
        return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Scene(NamedTuple):
    width: float
    height: float
    words: Text
    """The picture, for someone who cannot see it."""
    groups: tuple[Group, ...]
    targets: tuple[Target, ...] = ()
    sweeping: int | None = None
    """Which of each target's sweeps is live, if any."""
    overlay: tuple[Group, ...] = ()
    """What is half done, or moves about. The input layer draws it over the groups, so no canvas is painted for it."""

    @classmethod
    def of(
        cls, width: float, height: float, words: Text, shapes: Iterable[Shape | Group], targets: Iterable[Target] = ()
    ) -> "Scene":
        return cls(width, height, words, (tile("all", Area(0, 0, width, height), shapes),), tuple(targets))


def tile(id: str, area: Area, shapes: Iterable[Shape | Group], motion: Motion | None = None) -> Group:
    """A group whose shapes are placed from the corner of its area."""
    return Group(id, tuple(shapes), Area(0, 0, area.width, area.height), Transform(area.x, area.y), motion)


def dash_pattern(shape: Shape) -> tuple[float, ...]:
    """The lengths of ink and of gap, or nothing for a solid line."""
    if isinstance(shape, Lines) and shape.dash:
        return shape.dash, shape.dash
    return (0.01, round(shape.dots, 2)) if isinstance(shape, Lines) and shape.dots else ()


def line(start: XY, end: XY, stroke: str = "ink", weight: float = 1, dash: float = 0) -> Lines:
    return Lines(((start, end),), stroke, weight, dash)


@lru_cache(maxsize=64)
def grid(count: int, area: Area, *, extra_height: float = 0, largest: float = 1000) -> tuple[Area, ...]:
    """Centred cells, as large as will fit. Each is a square with `extra_height` added."""

    def size(columns: int) -> float:
        return min(area.width / columns, area.height / -(-count // columns) - extra_height, largest)

    if not count:
        return ()
    best = max(map(size, range(1, count + 1)))
    # Full rows are worth a few pixels.
    nearly_best = (columns for columns in range(1, count + 1) if size(columns) >= min(best, max(0.94 * best, 44)))
    columns = min(nearly_best, key=lambda columns: (-count % columns, -size(columns), -columns))
    width, rows = int(size(columns)), -(-count // columns)
    height = width + extra_height
    left, top = area.x + (area.width - columns * width) // 2, area.y + (area.height - rows * height) // 2
    return tuple(Area(left + i % columns * width, top + i // columns * height, width, height) for i in range(count))
