"""The fourteen cards judged through `sympy.geometry` alone: a second opinion, and a baseline for speed."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import sympy


def cards_by_sympy(corners: Sequence[Any]) -> set[str]:
    shape = sympy.Polygon(*corners)
    sides, count = shape.sides, len(shape.sides)
    angles = [angle.evalf(40) for angle in shape.angles.values()]
    if abs(sum(angles) - (count - 2) * sympy.pi) > 1e-20:  # SymPy gives some concave polygons their outside angles.
        angles = [(2 * sympy.pi - angle).evalf(40) for angle in angles]
    degrees = [round(float(angle * 180 / sympy.pi), 9) for angle in angles]
    pairs = list(combinations(sides, 2))
    parallel = [(a, b) for a, b in pairs if a.is_parallel(b) and not sympy.Line(a).contains(b.p1)]
    opposite = [] if count % 2 else [(sides[i], sides[i + count // 2]) for i in range(count // 2)]
    acute = sum(angle < 90 for angle in degrees)
    truths = {
        "all_right_angles": set(degrees) == {90},
        "all_angles_equal": len(set(degrees)) == 1,
        "some_obtuse_angle": any(90 < angle < 180 for angle in degrees),
        "no_right_angles": 90 not in degrees,
        "some_acute_angle": acute >= 1,
        "some_right_angle": 90 in degrees,
        "two_or_more_acute_angles": acute >= 2,
        "quadrilateral": count == 4,
        "no_parallel_sides": not parallel,
        "one_parallel_pair": len(parallel) == 1,
        "opposite_sides_parallel": opposite and all(pair in parallel for pair in opposite),
        "some_perpendicular_sides": any(a.is_perpendicular(b) for a, b in pairs),
        "all_sides_equal": len({side.length for side in sides}) == 1,
        "opposite_sides_equal": opposite and all(a.length == b.length for a, b in opposite),
    }
    return {card for card, true in truths.items() if true}
