"""The fraction wall, with a number line beneath it."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...core.fractions.written import WrittenFraction, over, piece_name, plainly
from ...core.messages import Text, _, listed, sentences
from ..dragging import Drag, Stop
from ..marks import badge, stacked, tick
from ..scene import GLIDES, Area, Box, Disc, Group, Label, Lines, Scene, Shape, Target, Transform, line, tile
from .amounts import axis

_LEFT, _RIGHT, _ROW, _BELOW = 50, 22, 40, 74


class Wall(NamedTuple):
    rows: Sequence[int]
    wholes: int
    width: float

    @property
    def unit(self) -> float:
        return (self.width - _LEFT - _RIGHT) / self.wholes

    def x(self, amount: Fraction) -> float:
        return _LEFT + self.unit * float(amount)

    def amount(self, x: float) -> float:
        return min(max((x - _LEFT) / self.unit, 0), self.wholes)

    def top(self, size: int) -> float:
        return 4 + _ROW * self.rows.index(size)


def wall_scene(wall: Wall, chosen: WrittenFraction, shown: Collection[int], ticked: Collection[int]) -> Scene:
    """Only the rows that are `shown` say whether they can make the chosen amount, and the line crosses only those."""
    floor = 4 + _ROW * len(wall.rows)
    whole, x, y = Area(0, 0, wall.width, floor + _BELOW), wall.x(chosen.value), floor + 18
    groups, targets = [], []
    for size in wall.rows:
        area, name = Area(0, wall.top(size), wall.width, _ROW), over(chosen.value, size)
        made = name if size in shown and name.denominator == size else None
        shapes = [*_bricks(wall, size, made, x if size in shown else 0, is_own=size == chosen.denominator)]
        shapes += _row_name(size, made, is_shown=size in shown, is_ticked=size in ticked)
        groups.append(tile(f"row{size}", area, shapes))
        if size not in shown:
            asked = _("I think {pieces} can make it", pieces=piece_name(size))
            targets.append(Target(f"guess{size}", Area(2, area.y, _LEFT - 6, _ROW), asked, size in ticked))
        called = _("The row of {pieces}", pieces=piece_name(size))
        targets.append(Target(f"row{size}", Area(_LEFT, area.y, wall.x(Fraction(wall.wholes)) - _LEFT, _ROW), called))
    ends = [((end, 2), (end, floor + 2)) for end in map(wall.x, map(Fraction, range(1, wall.wholes)))]
    ruled = axis(Area(_LEFT, y - 8, wall.unit * wall.wholes, 16), 0, wall.wholes, chosen.denominator)
    groups.append(tile("numbers", whole, [Lines(tuple(ends), "ink", 3), *ruled]))
    crossing = tuple(((0, wall.top(size) - y), (0, wall.top(size) + _ROW - y)) for size in shown)
    marker: list[Shape] = [Lines((*crossing, ((0, -16), (0, 0))), "lit", 4), Disc((0, 0), 10, "lit", "paper", 2)]
    groups.append(Group("marker", tuple(marker), Area(-10, -y, 20, y + 10), Transform(x, y), GLIDES))
    is_clear = min(abs(x - wall.x(Fraction(n))) for n in range(wall.wholes + 1)) > 16
    groups.append(tile("name", whole, stacked((x, y + 33), chosen, 15, "lit") if is_clear else []))
    ends_of_bricks = (WrittenFraction(n, chosen.denominator) for n in range(wall.wholes * chosen.denominator + 1))
    stops = tuple(Stop((wall.x(end.value), y), str(plainly(end)), means=end) for end in ends_of_bricks)
    drag = Drag((x, y), ("marker",), ("name",), stops=stops, is_level=True)
    handle = Target("dot", Area(x - 22, floor, 44, 56), _("The dot, at {place}", place=plainly(chosen)), drag=drag)
    return Scene(whole.width, whole.height, _words(wall, chosen, shown), tuple(groups), (*targets, handle))


def _bricks(wall: Wall, size: int, made: WrittenFraction | None, line_at: float, *, is_own: bool) -> list[Shape]:
    wide, shapes = wall.unit / size, list[Shape]()
    for place in range(size * wall.wholes):
        is_shaded = made is not None and place < made.numerator
        fill = "paper" if not is_shaded else "player0_tint" if is_own else "gold"
        brick = Area(_LEFT + place * wide, 2, wide, _ROW - 4)
        shapes.append(
            Box(brick, fill, "ink" if is_shaded else "line", 2 if is_shaded and wide > 8 else 1, min(5, wide / 4))
        )
        if wide >= (label := 7.5 * len(str(size)) + 4) and abs(brick.centre[0] - line_at) >= label / 2:
            shapes += stacked(brick.centre, WrittenFraction(1, size), 12.5, "ink" if is_shaded else "soft")
    return shapes


def _row_name(size: int, made: WrittenFraction | None, *, is_shown: bool, is_ticked: bool) -> list[Shape]:
    box = Area(4, 2, _LEFT - 10, _ROW - 4)
    x, y = box.centre
    shapes: list[Shape] = [] if is_shown else [Box(box, "accent_tint" if is_ticked else "paper", "accent", 2, 8)]
    if made:
        shapes += stacked((x, y), made, 14)
    elif is_shown:
        shapes.append(Label((x, y), _("no"), 13, "soft", room=box.width))
    else:
        shapes += [Label((x, y), "?", 13, bold=True, drop=-0.6), line((x - 8, y), (x + 8, y), "ink", 1.2)]
        shapes.append(Label((x, y), str(size), 13, bold=True, drop=0.62))
    corner = box.x + box.width - 2, 9
    verdict = badge(corner, 7.5, None) if is_shown and not made else tick(corner, 7.5)
    return shapes + (verdict if is_ticked else [])


def _words(wall: Wall, chosen: WrittenFraction, shown: Collection[int]) -> Text:
    names = [name for size in wall.rows if size in shown and (name := over(chosen.value, size)).denominator == size]
    return sentences(_("A fraction wall and a number line."), _("Shaded: {names}.", names=listed(names)))
