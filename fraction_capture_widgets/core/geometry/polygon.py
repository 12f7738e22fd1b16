"""The polygon that users hold."""

import math
from functools import cached_property

from .. import limits
from ..inputs import whole_number
from ..messages import _
from .names import definitions
from .outline import Outline
from .phrases import as_property


class Polygon(Outline):
    """A polygon from its corners in order: ints, Fractions, floats or SymPy numbers."""

    made_regular = False
    """Whether `regular` made it, so that its measures are known exactly although its corners are not."""

    @classmethod
    def regular(cls, sides: int) -> "Polygon":
        """The regular polygon with sides of length 1, standing on one of them."""
        sides = whole_number(sides, _("The number of sides"), 3, limits.CORNERS)
        radius = 0.5 / math.sin(math.pi / sides)
        turns = [math.pi * ((2 * corner - 1) / sides - 0.5) for corner in range(sides)]
        polygon = cls([(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns])
        polygon.made_regular = True
        return polygon

    def has(self, property: str) -> bool:
        """Whether a card's id or a phrase is true of this polygon."""
        return as_property(property).holds(self)

    def names(self, *, trapezoid: str = "inclusive") -> set[str]:
        named = definitions(trapezoid).items()
        return {name for name, conditions in named if all(condition.holds(self) for condition in conditions)}

    def __dir__(self) -> list[str]:
        # The rest is how the core measures a polygon, and may change.
        return ["angles", "has", "names", "regular", "side_lengths", "vertices"]

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, Polygon) and repr(self) == repr(other))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.vertices)

    def __repr__(self) -> str:
        return f"Polygon.regular({self.side_count})" if self.made_regular else f"Polygon({list(self.vertices)})"


def best_name(polygon: Polygon, trapezoid: str = "inclusive") -> str:
    """The one name that says the most."""
    names = polygon.names(trapezoid=trapezoid) - {"convex", "concave", "regular"}
    return next((name for name in reversed(definitions(trapezoid)) if name in names), "polygon")
