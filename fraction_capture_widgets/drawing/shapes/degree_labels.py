"""Puts each angle's size inside that angle. Where there is no room, a line ties it to the angle's arc."""

import math
from collections.abc import Iterator, Sequence

from ..marks import towards
from ..scene import XY, Area, Disc, Label, Shape, line
from .clearance import Segment, Sheet, encloses, text_box

SIZE = 15
_SMALL = 12
"""A screen enlarges anything smaller, and it would then outgrow its place."""
_FAR = 75


def degree_label(
    text: str,
    corner: XY,
    middle: float,
    outline: Sequence[XY],
    sheet: Sheet,
    *,
    lit: bool,
    mark: float,
    is_reflex: bool,
) -> list[Shape]:
    """`middle` points into the angle, whose arc reaches to `mark`. The label and its tie are added to the sheet."""
    ink, arc = "lit" if lit else "ink", towards(corner, middle, mark * 0.75)

    def ties(box: Area, is_in_line: bool) -> list[Segment]:
        nearest = min(outline, key=lambda each: math.dist(each, box.centre))
        if is_in_line and nearest == corner and math.dist(corner, box.centre) <= _FAR:
            return []
        return [(arc, (min(max(arc[0], box.x), box.x + box.width), min(max(arc[1], box.y), box.y + box.height)))]

    letters = len(text) - 0.4  # The degree sign is narrow.
    places = _places(letters, corner, middle, outline, mark, is_reflex)
    free = (each for each in places if sheet.is_free(each[0]) and not sheet.is_cut_by(ties(each[0], each[2])))
    box, size, is_in_line = next(free, (text_box(towards(corner, middle, 28), letters, _SMALL), _SMALL, False))
    sheet.labels.append(box)
    sheet.lines += (tied := ties(box, is_in_line))
    tie = [part for each in tied for part in (line(*each, ink, 1.2), Disc(arc, 2, ink))]
    return [*tie, Label(box.centre, text, size, ink, bold=lit)]


def _places(
    letters: float, corner: XY, middle: float, outline: Sequence[XY], mark: float, is_reflex: bool
) -> Iterator[tuple[Area, int, bool]]:
    """The best first. Each has a size of type, and whether it is inside and straight ahead of the angle."""
    others = [each for each in outline if each != corner]

    def fits(box: Area) -> bool:
        # It must leave each other corner the room for its own arc and label.
        is_own = all(math.dist(each, box.centre) > min(math.dist(corner, box.centre) + 3, 52) for each in others)
        return is_own and all(_distance(each, box) > mark for each in outline) and _is_inside(box, outline)

    longest = max(math.dist(corner, outline[(outline.index(corner) + step) % len(outline)]) for step in (1, -1))
    for size in (SIZE, _SMALL):
        for reach in range(int(mark) + 6, int(max(0.6 * longest, mark + 30)), 2):
            if fits(box := text_box(towards(corner, middle, reach), letters, size)):
                yield box, size, True
    # Behind a reflex angle is its notch, which is a smaller angle.
    turns = sorted((step * math.pi / 12 for step in (range(-6, 7) if is_reflex else range(-11, 13))), key=abs)
    around = [
        (towards(corner, middle + turn, reach), turn)
        for reach in (*range(int(mark) + 9, 45, 2), *range(45, 100, 5))
        for turn in turns
    ]
    for at, turn in around:
        if (is_reflex or abs(turn) < 0.6) and math.dist(corner, at) < 45 and fits(box := text_box(at, letters, _SMALL)):
            yield box, _SMALL, False
    # Outside, it keeps well away from every corner, or it would seem to measure the gap there.
    for at, _turn in around:
        box = text_box(at, letters, _SMALL)
        is_clear = min(_distance(each, box) for each in outline) > 20
        if is_clear and not any(encloses(outline, point) for point in _rim(box.inset(-3))):
            yield box, _SMALL, False


def _rim(box: Area) -> Iterator[XY]:
    return ((box.x + box.width * i / 2, box.y + box.height * j / 2) for i in range(3) for j in range(3))


def _distance(point: XY, box: Area) -> float:
    across = max(box.x - point[0], 0, point[0] - box.x - box.width)
    return math.hypot(across, max(box.y - point[1], 0, point[1] - box.y - box.height))


def _is_inside(box: Area, outline: Sequence[XY]) -> bool:
    return all(encloses(outline, point) for point in _rim(box)) and all(_distance(corner, box) for corner in outline)
