"""A picture as plain data. Colours are roles in a palette, and y runs down the page."""

from collections.abc import Iterable
from typing import NamedTuple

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


class Label(NamedTuple):
    at: XY
    """The middle of the text's height, at its start, middle or end."""
    text: str
    size: float = 16
    fill: str = "ink"
    anchor: str = "middle"
    bold: bool = False


Shape = Box | Disc | Figure | Lines | Label


class Sweep(NamedTuple):
    """Lets a pointer choose a count by moving across a target: one for each `step` from `origin`."""

    origin: float
    step: float
    most: int
    top: float
    height: float
    on_tap: bool = False


class Target(NamedTuple):
    """Something that can be chosen, with its name and state for a screen reader."""

    key: str
    area: Area
    name: str
    pressed: bool | None = None
    sweep: Sweep | None = None
    grip: str | None = None
    """What is picked up when a drag starts here."""
    drops: str = ""
    """When a drag over this target counts: "passing" or "released"."""
    effect: str = ""


class Tile(NamedTuple):
    """Shapes that are repainted together, placed from the corner of the tile's area."""

    area: Area
    shapes: tuple[Shape, ...]


class Scene(NamedTuple):
    width: float
    height: float
    words: str
    """The picture, for someone who cannot see it."""
    tiles: tuple[Tile, ...]
    targets: tuple[Target, ...] = ()

    @classmethod
    def of(
        cls, width: float, height: float, words: str, shapes: Iterable[Shape], targets: Iterable[Target] = ()
    ) -> "Scene":
        return cls(width, height, words, (Tile(Area(0, 0, width, height), tuple(shapes)),), tuple(targets))


def line(start: XY, end: XY, stroke: str = "ink", weight: float = 1, dash: float = 0) -> Lines:
    return Lines(((start, end),), stroke, weight, dash)


def grid(count: int, area: Area, *, extra_height: float = 0, largest: float = 1000) -> list[Area]:
    """Centred cells, as large as will fit. Each is a square with `extra_height` added."""

    def size(columns: int) -> float:
        return min(area.width / columns, area.height / -(-count // columns) - extra_height, largest)

    if not count:
        return []
    columns = max(range(1, count + 1), key=lambda columns: (size(columns), not count % columns, columns))
    width, rows = int(size(columns)), -(-count // columns)
    height = width + extra_height
    left, top = area.x + (area.width - columns * width) // 2, area.y + (area.height - rows * height) // 2
    return [Area(left + i % columns * width, top + i // columns * height, width, height) for i in range(count)]
