"""What is known about whether a polygon can have two properties at once."""

from collections.abc import Iterator

from .mistakes import fits
from .polygon import Polygon
from .properties import CARDS, Property
from .standard_polygons import standard_polygons

# explanations/shapes/card_pairs.py holds the proof of each.
IMPOSSIBLE_PAIRS = (
    (CARDS["all_right_angles"], CARDS["no_parallel_sides"]),
    (CARDS["all_right_angles"], CARDS["one_parallel_pair"]),
    (CARDS["all_angles_equal"], CARDS["one_parallel_pair"]),
)


def is_proved_impossible(one: Property, other: Property) -> bool:
    return (one, other) in IMPOSSIBLE_PAIRS or (other, one) in IMPOSSIBLE_PAIRS


def example_for(*wanted: Property) -> Polygon | None:
    """None means only that we know of no example."""
    return next((shape for shape in _candidates() if fits(shape, wanted)), None)


def _candidates() -> Iterator[Polygon]:
    yield from sorted(standard_polygons().values(), key=lambda shape: shape.side_count)
    yield from map(Polygon.regular, range(7, 13))
