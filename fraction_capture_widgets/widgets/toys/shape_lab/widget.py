"""The shape lab in a notebook."""

from typing import Any

from ....core.geometry.polygon import Polygon
from ....core.settings import Settings, as_settings
from ..toy import Held, Toy
from .lab import Lab

# Every tool finds something on it: three kinds of angle, equal and parallel sides, and a line of symmetry.
_HOUSE = (0, 0), (6, 0), (6, 4), (3, 8), (0, 4)


class ShapeLab(Toy):
    """Turn, measure, compare and fold a `Polygon`, a SymPy polygon or a list of corners."""

    _trait = "polygon"
    polygon = Held(help="The `Polygon` on show. Setting it to None empties the lab.")

    def __init__(self, polygon: Any = None, *, settings: Settings | None = None) -> None:
        lab = Lab(as_settings(settings))
        lab.why_key = "why"
        lab.show(lab.read(polygon) or Polygon(_HOUSE))
        super().__init__(lab)
