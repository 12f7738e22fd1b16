"""Our twenty polygons. Each can be judged by eye: nothing is nearly right, parallel or equal."""

from functools import cache

from .polygon import Polygon

_SHAPES: dict[str, int | list[tuple[int, int]]] = {
    "A": 3,
    "B": [(0, 0), (7, 0), (9, 4), (2, 4)],  # parallelogram
    "C": [(0, 0), (6, 0), (6, 5), (3, 7), (0, 5)],  # pentagon like a house
    "D": [(0, 0), (4, 0), (4, 4), (0, 4)],  # square
    "E": [(0, 0), (7, 0), (7, 4), (0, 4)],  # rectangle
    "F": [(0, 0), (6, 0), (-3, 4)],  # obtuse triangle
    "G": [(0, 0), (3, 0), (3, 7), (0, 7)],  # rectangle
    "H": 6,
    "I": [(0, 0), (2, -2), (0, 4), (-2, -2)],  # dart with a 270° corner
    "J": [(0, 0), (8, 0), (3, 4), (0, 4)],  # right trapezoid
    "K": [(0, 0), (6, 14), (0, 19), (-6, 14)],  # kite
    "L": [(0, 0), (5, 0), (5, 2), (2, 2), (2, 6), (0, 6)],  # concave hexagon
    "M": [(0, 0), (9, 3), (7, 9)],  # right triangle, tilted
    "N": [(0, 0), (5, -3), (10, 0), (5, 3)],  # rhombus
    "O": [(0, 0), (8, 3), (0, 6)],  # isosceles triangle, on its side
    "P": 5,
    "Q": [(0, 0), (9, 0), (6, 4), (3, 4)],  # isosceles trapezoid
    "R": [(0, 0), (5, 0), (9, 3), (5, 6), (0, 6), (-4, 3)],  # equal sides, unequal angles
    "S": [(0, 0), (10, 2), (5, 8), (1, 6)],  # quadrilateral with no special name
    "T": [(0, 0), (4, 3), (1, 7), (-3, 4)],  # square, tilted
}


@cache
def standard_polygon(letter: str) -> Polygon:
    shape = _SHAPES[letter]
    return Polygon.regular(shape) if isinstance(shape, int) else Polygon(shape)


def standard_polygons() -> dict[str, Polygon]:
    return {letter: standard_polygon(letter) for letter in _SHAPES}
