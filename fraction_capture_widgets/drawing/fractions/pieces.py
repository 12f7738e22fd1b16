"""Fraction pieces lined up through their wholes, with a spare piece in a tray below."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, chain
from typing import NamedTuple

from ...core.fractions.written import WrittenFraction, piece_name
from ...core.messages import Text, _
from ..dragging import Drag, Stop
from ..marks import stacked
from ..scene import GLIDES, XY, Area, Box, Figure, Group, Label, Lines, Motion, Scene, Shape, Target, Transform, tile
from ..shapes.clearance import around, encloses
from .wholes import LARGEST_SIDE, Part, wholes_of

_FILLS = "shape_lime", "gold", "shape_rose", "shape", "player0_tint", "player1_tint", "shape_lilac"
_SMALLEST_TARGET, _REACH = 44, 26
_MOST_TO_SNAP = 16


class Piece(NamedTuple):
    id: int
    denominator: int

    @property
    def size(self) -> Fraction:
        return Fraction(1, self.denominator)


class Table:
    """Where everything lies. A place is a piece's number in the row, and the place after the last is the row's end."""

    def __init__(self, model: str, count: int, counters: int, width: float, row: Sequence[Piece], spare: Piece) -> None:
        is_beside = model != "bar" and width >= 560
        beside = min(width // 3, LARGEST_SIDE + 24) if is_beside else 0
        # The row's own sizes count for more than the spare's.
        sizes = [*{piece.denominator for piece in row}] * 2 + [spare.denominator]
        self._wholes = wholes = wholes_of(model, count, width - beside, counters, sizes)
        self._width, self._row, self._spare = width, row, spare
        self._starts = list(accumulate((piece.size for piece in row), initial=Fraction(0)))
        (part,) = wholes.parts(Fraction(0), spare.size)
        box = around(part.placed)
        self.tray = Area(
            4, wholes.height - 4, width - 8, max(box.height, _SMALLEST_TARGET) + (16 if width >= 560 else 36)
        )
        if is_beside:
            self.tray = Area(width - beside, 4, beside - 4, wholes.height + 8)
        x, y = (
            self.tray.centre[0] - box.centre[0],
            self.tray.centre[1] + 10 * (is_beside or width < 560) - box.centre[1],
        )
        self._in_tray = part.moved_to((part.grip[0] + x, part.grip[1] + y))

    def landing(self, piece: Piece, at: XY) -> int | None:
        """The place that a dropped piece is nearest to starting from, or the end if it is on none. None is the tray."""
        if at[0] >= self.tray.x - 4 and at[1] >= self.tray.y - 4:
            return None
        stop = min(self._stops(piece, 0), key=lambda stop: math.dist(stop.at, at))
        assert isinstance(stop.means, int)
        parts = (self._wholes.parts(start, each.size) for each, start in zip(self._row, self._starts, strict=False))
        if math.dist(stop.at, at) <= _REACH or any(encloses(part.placed, at) for part in chain.from_iterable(parts)):
            return stop.means
        return len(self._row)

    def scene(self, words: Text, chosen: Piece | None, laid: tuple[Piece, int] | None) -> Scene:
        """`laid` is a piece whose outline lies over the row, from a place."""
        spares = _("Spare {pieces}", pieces=piece_name(self._spare.denominator))
        caption = Label((self.tray.x + 10, self.tray.y + 14), spares, 14, "soft", "start", bold=True)
        ground = [*self._wholes.empty(), Box(self.tray, "mat", radius=10), caption]
        whole = Area(0, 0, self._width, self.tray.y + self.tray.height + 4)
        # The next spare piece waits beneath this one.
        groups = [tile("wholes", whole, ground), _group("next", self._spare, self._in_tray, None, is_named=False)]
        targets, marks = [], list[Shape]()
        for piece, start in zip(self._row, self._starts, strict=False):
            parts = self._wholes.parts(start, piece.size)
            main = parts[0]
            names = tuple(f"piece{piece.id}" + ("" if part is main else "-rest") for part in parts)
            for name, part in zip(names, parts, strict=True):
                # On a piece that lies in two wholes, a name would seem to be the name of one bit.
                groups.append(_group(name, piece, part, GLIDES, is_named=len(parts) == 1))
                drag = self._drag(piece, main, names)
                targets.append(Target(name, around(part.placed), "", drag=drag, outline=_unless_square(part)))
                marks += [Figure(part.placed, None, "accent", 5)] if piece == chosen else []
        name = f"piece{self._spare.id}"
        groups.append(_group(name, self._spare, self._in_tray, GLIDES))
        box = around(self._in_tray.placed)
        wide, high = max(box.width, _SMALLEST_TARGET), max(box.height, _SMALLEST_TARGET)
        area = Area(box.centre[0] - wide / 2, box.centre[1] - high / 2, wide, high)
        targets.append(Target("spare", area, "", drag=self._drag(self._spare, self._in_tray, (name,))))
        for part in self._wholes.parts(self._starts[laid[1]], laid[0].size) if laid else ():
            marks += [Figure(part.placed, "accent_glass"), Lines(((*part.placed, part.placed[0]),), "lit", 4, 7)]
        groups += [tile("ruling", whole, self._wholes.ruling()), tile("marks", whole, marks)]
        return Scene(whole.width, whole.height, words, tuple(groups), tuple(targets))

    def _drag(self, piece: Piece, part: Part, names: tuple[str, ...]) -> Drag:
        # A stop for every piece on every other would be too much to send for a long row.
        snaps = len(self._row) <= _MOST_TO_SNAP or piece == self._spare
        stops = self._stops(piece, part.frame.turn) if snaps else ()
        return Drag(part.grip, names, ("marks",), stops=stops, reach=_REACH)

    def _stops(self, piece: Piece, turned: float) -> tuple[Stop, ...]:
        stops = []
        for place, start in enumerate(self._starts):
            is_end = place == len(self._row)
            says = _("Line it up") if is_end else "" if self._row[place] == piece else _("Lay it on top")
            if parts := self._wholes.parts(start, piece.size):
                stops.append(Stop(parts[0].grip, says, parts[0].frame.turn - turned, place))
        return tuple(stops)


def _unless_square(part: Part) -> tuple[XY, ...]:
    return () if len(part.outline) == 4 and not part.frame.turn else part.placed


def _group(name: str, piece: Piece, part: Part, motion: Motion | None, *, is_named: bool = True) -> Group:
    fill = _FILLS[piece.denominator % len(_FILLS)]
    shapes: list[Shape | Group] = [Figure(part.outline, fill, "ink", 1.6), *part.counters]
    (wide, high), digits = part.room, len(str(piece.denominator))
    size = min(19, (wide - 4) / (0.62 * digits), high / 2.4)
    if is_named and size >= 12:
        label = stacked((0, 0), WrittenFraction(1, piece.denominator), size)
        upright = Transform(*part.middle, -part.frame.turn)
        shapes.append(Group("name", tuple(label), Area(-size, -size, 2 * size, 2 * size), upright, motion))
    return Group(name, tuple(shapes), around(part.outline), part.frame, motion)
