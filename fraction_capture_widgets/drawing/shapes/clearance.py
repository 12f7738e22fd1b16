"""Points, lines and boxes on the page: where they lie, and how near they come to each other."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from ..marks import towards
from ..scene import XY, Area, Figure, Lines, Shape

Segment = tuple[XY, XY]


def sides_of(points: Sequence[XY]) -> list[Segment]:
    return list(zip(points, [*points[1:], points[0]], strict=True))


def part_way(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def heading_of(start: XY, end: XY) -> float:
    """In radians, as `towards` takes it."""
    return math.atan2(end[1] - start[1], end[0] - start[0])


def drawn_on(start: XY, end: XY, beyond: float) -> Segment:
    """Longer at both ends."""
    heading = heading_of(start, end)
    return towards(start, heading, -beyond), towards(end, heading, beyond)


def reflected(point: XY, start: XY, end: XY) -> XY:
    return towards(start, 2 * heading_of(start, end) - heading_of(start, point), math.dist(start, point))


def spots_along(side: Segment, heading: float, share: float, count: int, gap: float) -> list[XY]:
    """A row of them, with its middle this share of the way along."""
    return [towards(part_way(*side, share), heading, gap * (place - (count - 1) / 2)) for place in range(count)]


def distance_to(point: XY, segment: Segment) -> float:
    (x1, y1), (x2, y2) = segment
    share = ((point[0] - x1) * (x2 - x1) + (point[1] - y1) * (y2 - y1)) / (math.dist(*segment) ** 2 or 1)
    return math.dist(point, part_way(*segment, min(max(share, 0), 1)))


def around(points: Sequence[XY]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def encloses(outline: Sequence[XY], point: XY) -> bool:
    x, y = point
    sides = sides_of(outline)
    crossings = sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in sides)
    return crossings % 2 == 1


def text_box(centre: XY, letters: float, size: float) -> Area:
    width, height = 0.6 * size * letters + 2, size + 2
    return Area(centre[0] - width / 2, centre[1] - height / 2, width, height)


def crosses(segment: Segment, box: Area) -> bool:
    (x1, y1), (x2, y2) = segment
    x, y, width, height = box
    if max(x1, x2) < x or min(x1, x2) > x + width or max(y1, y2) < y or min(y1, y2) > y + height:
        return False
    turns = [(x2 - x1) * (b - y1) - (y2 - y1) * (a - x1) for a in (x, x + width) for b in (y, y + height)]
    return min(turns) <= 0 <= max(turns)


class Sheet:
    """What is in a picture so far, so that a label can be put where nothing runs through it."""

    def __init__(self, shapes: Iterable[Shape], room: Area, barred: Sequence[Area]) -> None:
        self._room, self._barred = room, barred
        self.labels: list[Area] = []
        self.lines: list[Segment] = []
        for shape in shapes:
            if isinstance(shape, Lines):
                self.lines += (segment for path in shape.paths for segment in pairwise(path))
            elif isinstance(shape, Figure) and shape.stroke:
                self.lines += sides_of(shape.points)

    def is_free(self, box: Area) -> bool:
        is_open = self._room.holds(box) and not any(map(box.overlaps, (*self.labels, *self._barred)))
        return is_open and not any(crosses(each, box) for each in self.lines)

    def is_cut_by(self, lines: Iterable[Segment]) -> bool:
        return any(crosses(each, box) for each in lines for box in self.labels)

    def place(self, letters: int, size: float, spots: Sequence[XY]) -> XY:
        """Takes the first of these spots that is free, with room to spare if any has it."""
        boxes = [text_box(spot, letters, size) for spot in spots]
        box = next((box for spare in (3, 0) for box in boxes if self.is_free(box.inset(-spare))), boxes[0])
        self.labels.append(box)
        return box.centre
