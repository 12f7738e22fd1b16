"""Decides the angles and sides of an outline with dot and cross products.

Side i runs from corner i to corner i + 1.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Any

from .. import limits
from ..errors import InputError
from ..messages import _
from .coordinates import Point, as_points
from .surds import Surd

Vector = tuple[Any, Any]
Indexes = tuple[int, ...]
_TOLERANCE = 1e-9


class FlatOutlineError(InputError):
    """All the corners lie on one line."""


def _minus(u: Vector, v: Vector) -> Vector:
    return u[0] - v[0], u[1] - v[1]


def _dot(u: Vector, v: Vector) -> Any:
    return u[0] * v[0] + u[1] * v[1]


def _cross(u: Vector, v: Vector) -> Any:
    return u[0] * v[1] - u[1] * v[0]


def _sign(value: Any, *scale: Vector) -> int:
    """Exact, except that a float counts as zero when it is tiny beside the product of these lengths."""
    if type(value) is int:
        return (value > 0) - (value < 0)
    if isinstance(value, Surd):
        value = float(value)
    elif isinstance(value, float) and abs(value) <= _TOLERANCE * math.prod(math.hypot(*v) for v in scale):
        return 0
    return int(value > 0) - int(value < 0)


def _turn(u: Vector, v: Vector) -> int:
    return (type(u[0]) is Surd and _plain_to_see(_cross, u, v)) or _sign(_cross(u, v), u, v)


def _along(u: Vector, v: Vector) -> int:
    return (type(u[0]) is Surd and _plain_to_see(_dot, u, v)) or _sign(_dot(u, v), u, v)


def _longer(u: Vector, v: Vector) -> int:
    # A length that is out by one part has a square that is out by two.
    return _sign(_dot(u, u) - _dot(v, v), u, (v[0] + v[0], v[1] + v[1]))


def _plain_to_see(product: Callable[[Vector, Vector], Any], u: Vector, v: Vector) -> int:
    """Surds multiply slowly, so floats settle every case that is not close."""
    u, v = (float(u[0]), float(u[1])), (float(v[0]), float(v[1]))
    return _sign(product(u, v), u, v)


def _one_number_type(points: Sequence[Point]) -> list[Vector]:
    """The same shape in integers, in surds, or in floats of about size 1."""
    flat: list[Any] = [number for point in points for number in point]
    if any(isinstance(number, float) for number in flat):
        extent = max(math.dist(flat[:2], flat[i : i + 2]) for i in range(0, len(flat), 2)) or 1
        flat = [(number - flat[i % 2]) / extent for i, number in enumerate(flat)]
    elif any(isinstance(number, Surd) for number in flat):
        flat = [n if isinstance(n, Surd) else Surd.of([(1, Fraction(n))]) for n in flat]
    else:
        unit = math.lcm(*(number.denominator for number in flat))
        flat = [int(number * unit) for number in flat]
    return list(zip(flat[::2], flat[1::2], strict=True))


def _corner_indexes(points: Sequence[Vector]) -> list[int]:
    """Leave out repeated points, and those where the outline runs straight on."""
    kept = [i for i, point in enumerate(points) if any(map(_sign, _minus(point, points[i - 1])))]
    arriving = [_minus(points[i], points[kept[place - 1]]) for place, i in enumerate(kept)]
    turns = list(zip(arriving, arriving[1:] + arriving[:1], strict=True))
    if len(kept) < 3:
        raise InputError(_("A polygon needs at least three different corners."))
    corners = [i for i, (u, v) in zip(kept, turns, strict=True) if _turn(u, v)]
    if not corners:
        raise FlatOutlineError(_("These corners lie on one line, so the shape has no area. Move one off the line."))
    if len(corners) < len(kept) and any(not _turn(u, v) and _along(u, v) < 0 for u, v in turns):
        raise InputError(_("This outline doubles back and touches itself. Move a corner to open it out."))
    if len(corners) > limits.CORNERS:
        raise InputError(_("A polygon may have at most {most} corners.", most=limits.CORNERS))
    # An outline that is closed by repeating its first point still starts there.
    return corners[-1:] + corners[:-1] if kept[0] and corners[-1] == kept[-1] else corners


def _might_meet(sides: Sequence[tuple[Vector, Vector]]) -> Iterator[tuple[int, int]]:
    """The pairs of sides whose bounding boxes overlap, or nearly."""
    rough = [[n if isinstance(n, int) else float(n) for point in side for n in point] for side in sides]
    largest = max(abs(number) for side in rough for number in side)
    slack = 0 if isinstance(largest, int) else 10 * _TOLERANCE * largest
    boxes = [(min(x1, x2), max(x1, x2) + slack, min(y1, y2), max(y1, y2) + slack) for x1, y1, x2, y2 in rough]
    for (i, a), (j, b) in combinations(enumerate(boxes), 2):
        if a[0] <= b[1] and b[0] <= a[1] and a[2] <= b[3] and b[2] <= a[3]:
            yield i, j


def _refuse_crossing(a: Vector, b: Vector, c: Vector, d: Vector) -> None:
    ends = [(a, b, c), (a, b, d), (c, d, a), (c, d, b)]
    turns = [_turn(_minus(end, start), _minus(point, start)) for start, end, point in ends]
    if turns[0] * turns[1] < 0 and turns[2] * turns[3] < 0:
        raise InputError(_("This outline crosses itself. Sides may meet only at their ends."))
    for turn, (start, end, point) in zip(turns, ends, strict=True):
        if not turn and _along(_minus(point, start), _minus(point, end)) <= 0:
            raise InputError(_("This outline touches itself. Move a corner to leave a gap."))


class Outline:
    """A closed outline that does not cross or touch itself, and what can be measured on it."""

    def __init__(self, vertices: object) -> None:
        given = as_points(vertices)
        points = _one_number_type(given)
        corners = _corner_indexes(points)
        self._vertices = tuple(given[i] for i in corners)
        self._points = [points[i] for i in corners]
        ends = list(zip(self._points, self._points[1:] + self._points[:1], strict=True))
        self._sides = [_minus(end, start) for start, end in ends]
        for i, j in _might_meet(ends):
            if 1 < j - i < len(ends) - 1:
                _refuse_crossing(*ends[i], *ends[j])
        first, *rest = (_cross(start, end) for start, end in ends)
        area = sum(rest, first)
        self._winding = 1 if (float(area) if isinstance(area, Surd) else area) > 0 else -1

    @property
    def vertices(self) -> tuple[Point, ...]:
        return self._vertices

    @property
    def side_count(self) -> int:
        return len(self._sides)

    @property
    def anticlockwise(self) -> bool:
        return self._winding > 0

    @cached_property
    def float_vertices(self) -> tuple[tuple[float, float], ...]:
        return tuple((float(x), float(y)) for x, y in self._vertices)

    @cached_property
    def _float_sides(self) -> list[tuple[float, float]]:
        # Subtract before rounding, or a small shape far from the origin loses its digits.
        flat: list[Any] = list(self._vertices)
        if isinstance(self._sides[0][0], Surd):
            flat = self._points
        steps = map(_minus, flat[1:] + flat[:1], flat)
        return [(float(x), float(y)) for x, y in steps]

    @cached_property
    def side_lengths(self) -> tuple[float, ...]:
        return tuple(math.hypot(*side) for side in self._float_sides)

    @cached_property
    def directions(self) -> tuple[float, ...]:
        """Each side's direction in degrees, anticlockwise from the right."""
        return tuple(math.degrees(math.atan2(y, x)) for x, y in self._float_sides)

    @cached_property
    def angles(self) -> tuple[float, ...]:
        """Interior angles in degrees."""
        turns = (self.directions[i] - self.directions[i - 1] for i in range(self.side_count))
        return tuple(round((180 - self._winding * turn) % 360, 11) for turn in turns)

    @cached_property
    def angle_kinds(self) -> tuple[str, ...]:
        def kind(u: Vector, v: Vector) -> str:
            return "reflex" if _turn(u, v) != self._winding else ("acute", "right", "obtuse")[_along(u, v) + 1]

        return tuple(kind(self._sides[i - 1], side) for i, side in enumerate(self._sides))

    @cached_property
    def parallel_pairs(self) -> tuple[Indexes, ...]:
        return self._pairs(lambda i, j: not _turn(self._sides[i], self._sides[j]) and not self.in_line(i, j))

    @cached_property
    def perpendicular_pairs(self) -> tuple[Indexes, ...]:
        return self._pairs(lambda i, j: not _along(self._sides[i], self._sides[j]))

    def in_line(self, i: int, j: int) -> bool:
        """Whether two sides lie on one and the same line."""
        side = self._sides[i]
        return not _turn(side, self._sides[j]) and not _turn(side, _minus(self._points[j], self._points[i]))

    @cached_property
    def equal_side_groups(self) -> tuple[Indexes, ...]:
        """The sides, grouped by length, largest group first."""

        def same(i: int, j: int) -> bool:
            is_close = math.isclose(self.side_lengths[i], self.side_lengths[j], rel_tol=1e-6)
            return is_close and not _longer(self._sides[i], self._sides[j])

        return self._groups(same)

    @cached_property
    def equal_angle_groups(self) -> tuple[Indexes, ...]:
        before = self._sides[-1:] + self._sides[:-1]
        turns = [(_dot(u, v), _cross(u, v)) for u, v in zip(before, self._sides, strict=True)]
        return self._groups(lambda i, j: not _turn(turns[i], turns[j]) and _along(turns[i], turns[j]) > 0)

    @cached_property
    def mirror_places(self) -> Indexes:
        """Where each line of symmetry meets the outline: 2i is corner i, and 2i + 1 is the middle of side i.

        It also meets the place `side_count` further on. An outline has one wherever it reads the same both ways round.
        """
        likeness = [0] * (2 * self.side_count)
        for offset, groups in enumerate((self.equal_angle_groups, self.equal_side_groups)):
            for group in groups:
                for index in group:
                    likeness[2 * index + offset] = group[0]
        places = range(self.side_count)
        return tuple(at for at in places if all(likeness[at + step] == likeness[at - step] for step in places))

    @property
    def opposite_pairs(self) -> tuple[Indexes, ...]:
        half, odd = divmod(self.side_count, 2)
        return () if odd else tuple((i, i + half) for i in range(half))

    def equal_sides(self, i: int, j: int) -> bool:
        return any(i in group and j in group for group in self.equal_side_groups)

    def compare_sides(self, i: int, j: int) -> int:
        """1 if side i is the longer, -1 if side j is, and 0 if they are equal."""
        return 0 if self.equal_sides(i, j) else _longer(self._sides[i], self._sides[j])

    def has_length(self, side: int, length: Fraction) -> bool:
        ends = self._vertices[side], self._vertices[(side + 1) % self.side_count]
        if isinstance(ends[0][0], float):
            return math.isclose(self.side_lengths[side], length, rel_tol=_TOLERANCE)
        start, end, origin, reach = _one_number_type([*ends, (0, 0), (length, 0)])
        return not _longer(_minus(end, start), _minus(reach, origin))

    def is_mirror(self, one: int, other: int) -> bool:
        """Whether the line through two places, numbered as in `mirror_places`, is a line of symmetry."""
        return abs(one - other) == self.side_count and min(one, other) in self.mirror_places

    def is_cut_by(self, one: int, other: int) -> bool:
        """Whether there are corners on both sides of the line through two places."""

        def doubled(place: int) -> Vector:
            u, v = (self._points[at // 2 % self.side_count] for at in (place, place + 1))
            return u[0] + v[0], u[1] + v[1]

        start, way = doubled(one), _minus(doubled(other), doubled(one))
        return {-1, 1} <= {_turn(way, _minus(doubled(2 * corner), start)) for corner in range(self.side_count)}

    def is_level(self, side: int) -> bool:
        """Whether a side runs straight across the page, or straight up it."""
        return not all(_sign(part, self._sides[side]) for part in self._sides[side])

    def _pairs(self, related: Callable[[int, int], bool]) -> tuple[Indexes, ...]:
        return tuple(pair for pair in combinations(range(self.side_count), 2) if related(*pair))

    def _groups(self, same: Callable[[int, int], bool]) -> tuple[Indexes, ...]:
        groups: list[list[int]] = []
        for index in range(self.side_count):
            group = next((group for group in groups if same(group[0], index)), None)
            if group:
                group.append(index)
            else:
                groups.append([index])
        return tuple(sorted(map(tuple, groups), key=len, reverse=True))
