"""Puts each angle's size inside that angle. Where there is no room, a line ties it to the angle's arc."""

import math
from collections.abc import Iterator, Sequence

from ..marks import towards
from ..scene import XY, Area, Disc, Label, Shape, line

SIZE = 15
_SMALL, _TINY = 12, 10
_FAR = 75


def degree_label(
    text: str,
    corner: XY,
    middle: float,
    outline: Sequence[XY],
    taken: list[Area],
    *,
    lit: bool,
    mark: float,
    is_reflex: bool,
) -> list[Shape]:
    """`middle` points into the angle, whose arc reaches to `mark`. The label's place is added to `taken`."""
    ink, arc = "lit" if lit else "ink", towards(corner, middle, mark * 0.75)
    places = _places(len(text), corner, middle, outline, mark, is_reflex)
    last_resort = _box(towards(corner, middle, 28), len(text), _SMALL), _SMALL, False
    box, size, is_in_line = next((each for each in places if not any(map(each[0].overlaps, taken))), last_resort)
    taken.append(box)
    label = Label(box.centre, text, size, ink, bold=lit)
    nearest = min(outline, key=lambda each: math.dist(each, box.centre))
    if is_in_line and nearest == corner and math.dist(corner, box.centre) <= _FAR:
        return [label]
    end = min(max(arc[0], box.x), box.x + box.width), min(max(arc[1], box.y), box.y + box.height)
    return [line(arc, end, ink, 1.2), Disc(arc, 2, ink), label]


def _places(
    letters: int, corner: XY, middle: float, outline: Sequence[XY], mark: float, is_reflex: bool
) -> Iterator[tuple[Area, int, bool]]:
    """The best first. Each has a size of type, and whether it is inside and straight ahead of the angle."""
    others = [each for each in outline if each != corner]

    def fits(box: Area) -> bool:
        # It must leave each other corner the room for its own arc and label.
        is_own = all(math.dist(each, box.centre) > min(math.dist(corner, box.centre) + 3, 40) for each in others)
        return is_own and all(_distance(each, box) > mark for each in outline) and _is_inside(box, outline)

    longest = max(math.dist(corner, outline[(outline.index(corner) + step) % len(outline)]) for step in (1, -1))
    for size in (SIZE, _SMALL, _TINY):
        for reach in range(int(mark) + 6, int(max(0.6 * longest, mark + 30)), 2):
            if fits(box := _box(towards(corner, middle, reach), letters, size)):
                yield box, size, True
    # Behind a reflex angle is its notch, which is a smaller angle.
    turns = sorted((step * math.pi / 12 for step in (range(-6, 7) if is_reflex else range(-11, 13))), key=abs)
    around = [(towards(corner, middle + turn, reach), turn) for reach in range(int(mark) + 9, 100, 5) for turn in turns]
    for size in (_SMALL, _TINY):
        for at, turn in around:
            if (is_reflex or abs(turn) < 0.6) and math.dist(corner, at) < 45 and fits(box := _box(at, letters, size)):
                yield box, size, False
    # Outside, it keeps well away from every corner, or it would seem to measure the gap there.
    (left, right), (top, bottom) = map(_room, zip(*outline, strict=True))
    for at, _turn in around:
        box = _box(at, letters, _SMALL)
        is_seen = all(left <= x <= right and top <= y <= bottom for x, y in _rim(box))
        is_clear = is_seen and min(_distance(each, box) for each in outline) > 20
        if is_clear and not any(encloses(outline, point) for point in _rim(box.inset(-3))):
            yield box, _SMALL, False


def _room(along: Sequence[float]) -> XY:
    """How far a picture surely reaches one way. A polygon that is short that way leaves more to spare."""
    margin = 20 if max(along) - min(along) > 200 else 40
    return min(along) - margin, max(along) + margin


def _box(centre: XY, letters: int, size: int) -> Area:
    width, height = 0.56 * size * letters + 2, size + 2
    return Area(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _rim(box: Area) -> Iterator[XY]:
    return ((box.x + box.width * i / 2, box.y + box.height * j / 2) for i in range(3) for j in range(3))


def _distance(point: XY, box: Area) -> float:
    across = max(box.x - point[0], 0, point[0] - box.x - box.width)
    return math.hypot(across, max(box.y - point[1], 0, point[1] - box.y - box.height))


def _is_inside(box: Area, outline: Sequence[XY]) -> bool:
    return all(encloses(outline, point) for point in _rim(box)) and all(_distance(corner, box) for corner in outline)


def encloses(outline: Sequence[XY], point: XY) -> bool:
    x, y = point
    sides = zip(outline, [*outline[1:], outline[0]], strict=True)
    crossings = sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in sides)
    return crossings % 2 == 1
