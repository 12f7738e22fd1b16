"""How a target is dragged. The browser does all of it from this, and tells the kernel only of the drop."""

import math
from typing import NamedTuple

from ..core.messages import Text

Point = tuple[float, float]


class Stop(NamedTuple):
    """A place that catches what is being dragged."""

    at: Point
    says: Text = ""
    """Shown while it is caught here."""
    turn: float = 0
    """How much further what is carried turns here, clockwise about its grip."""
    means: object = None
    """For whoever is told of the drop. It stays in the kernel."""


class Elastic(NamedTuple):
    """A line that stretches. A None stands for that coordinate of the grip."""

    points: tuple[tuple[float | None, float | None], ...]
    stroke: str = "accent"
    fill: str | None = None
    """With one, the line is closed."""
    curved: bool = False
    """Whether its four points are those of a Bézier curve."""


class Drag(NamedTuple):
    grip: Point
    """The point that moves as the pointer does, and that stops catch."""
    carries: tuple[str, ...] = ()
    """The scene's own groups that move with it. They glide from the drop to wherever the next scene has them."""
    hides: tuple[str, ...] = ()
    """Groups that would be untrue meanwhile."""
    elastics: tuple[Elastic, ...] = ()
    stops: tuple[Stop, ...] = ()
    reach: float | None = None
    """How near a stop must be to catch the grip. With None, the nearest always does."""
    is_level: bool = False
    """Whether it moves only from side to side."""
    turns: bool = False
    """Whether it turns about the grip, which then stays where it is."""

    def stop_at(self, point: Point) -> Stop | None:
        nearest = min(self.stops, key=lambda stop: math.dist(stop.at, point), default=None)
        return nearest if nearest and (self.reach is None or math.dist(nearest.at, point) <= self.reach) else None


class Drop(NamedTuple):
    at: Point
    """Where the grip was let go."""
    stop: Stop | None = None
    turn: float = 0
    """In degrees clockwise, for a drag that turns."""
