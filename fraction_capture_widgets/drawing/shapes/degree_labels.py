"""Puts each angle's size inside that angle. Where there is no room, a line leads to it from outside."""

import math
from collections.abc import Sequence

from ..marks import towards
from ..scene import XY, Area, Label, Shape, line

SIZE = 15
_FAR = 75


def degree_label(
    text: str, corner: XY, middle: float, outline: Sequence[XY], taken: list[Area], *, lit: bool, mark: float
) -> list[Shape]:
    """`middle` points into the angle, whose arc reaches to `mark`. The label's place is added to `taken`."""
    ink = "lit" if lit else "ink"
    for size in (SIZE, SIZE - 3):
        width, height = 0.56 * size * len(text) + 2, size + 2
        farthest = 0.6 * max(
            math.dist(corner, outline[(outline.index(corner) + step) % len(outline)]) for step in (1, -1)
        )
        for reach in range(int(mark) + 8, int(max(farthest, mark + 30)), 3):
            x, y = towards(corner, middle, reach)
            box = Area(x - width / 2, y - height / 2, width, height)
            is_clear = _distance(corner, box) > mark and not any(map(box.overlaps, taken))
            if is_clear and _is_inside(box, outline):
                taken.append(box)
                leader = line(towards(corner, middle, mark), towards(corner, middle, reach - size), ink, dash=2)
                return [*([leader] if reach > _FAR else []), Label((x, y), text, size, ink, bold=lit)]
    away = middle + math.pi
    at = towards(corner, away, 16 + 9 * abs(math.cos(away)))
    return [
        line(towards(corner, middle, mark * 0.6), towards(corner, away, 8), ink),
        Label(at, text, SIZE - 3, ink, bold=lit),
    ]


def _distance(point: XY, box: Area) -> float:
    across = max(box.x - point[0], 0, point[0] - box.x - box.width)
    return math.hypot(across, max(box.y - point[1], 0, point[1] - box.y - box.height))


def _is_inside(box: Area, outline: Sequence[XY]) -> bool:
    rim = ((box.x + box.width * i / 2, box.y + box.height * j / 2) for i in range(3) for j in range(3))
    return all(encloses(outline, point) for point in rim) and all(_distance(corner, box) for corner in outline)


def encloses(outline: Sequence[XY], point: XY) -> bool:
    x, y = point
    sides = zip(outline, [*outline[1:], outline[0]], strict=True)
    crossings = sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in sides)
    return crossings % 2 == 1
