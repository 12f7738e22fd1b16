"""A polygon folded along the line through two of its places: corners, or middles of sides."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....core.geometry.polygon import Polygon, point_at
from ....core.messages import _
from ...dragging import Drag, Elastic, Stop
from ...scene import XY, Disc, Figure, Group, Lines, Motion, Scene, Shape, Transform, line
from ..clearance import around, distance_to, heading_of, part_way, sides_of
from .bench import MOST_WITH_STOPS, Pin, View, lay_out

Crease = tuple[int, int]
_ON_CREASE = 1e-7
_UNIT_VIEW = 244, 244


class _Folded(NamedTuple):
    """Seen with the crease as the x axis. The smaller part is above it, and folds down."""

    frame: Transform
    whole: list[XY]

    @property
    def kept(self) -> list[XY]:
        return _below(self.whole)

    @property
    def flap(self) -> list[XY]:
        return _below(_mirrored(self.whole))


def _mirrored(points: Sequence[XY]) -> list[XY]:
    return [(x, -y) for x, y in points]


def _below(points: Sequence[XY]) -> list[XY]:
    """Where there are several pieces, they are joined along the crease."""
    part = []
    for start, end in sides_of(points):
        if start[1] >= 0:
            part.append(start)
        if start[1] * end[1] < 0:
            part.append((part_way(start, end, start[1] / (start[1] - end[1]))[0], 0))
    return part


def _area(points: Sequence[XY]) -> float:
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides_of(points))) / 2


def _fold(view: View, crease: Crease) -> _Folded:
    (x, y), far = map(view.point, crease)
    heading = math.degrees(heading_of((x, y), far))
    ways = []
    for turn in (heading, heading + 180):
        seen = (Transform(turn=-turn).apply((a - x, b - y)) for a, b in view.outline)
        ways.append(_Folded(Transform(x, y, turn), [(a, b if abs(b) > _ON_CREASE else 0) for a, b in seen]))
    return max(ways, key=lambda way: round(_area(way.kept), 3))


def _worst_miss(folded: _Folded) -> tuple[float, XY]:
    """How far the edge of one part gets from the edge of the other, and where."""
    sides = sides_of(folded.whole)
    images = _mirrored([point_at(folded.whole, place) for place in range(2 * len(sides))])
    return max((min(distance_to(image, side) for side in sides), (image[0], abs(image[1]))) for image in images)


@lru_cache(maxsize=64)
def looks_matched(shape: Polygon, crease: Crease) -> bool:
    """Whether the eye could take it for a line of symmetry. Only the core can say whether it is one."""
    view = View(shape, _UNIT_VIEW)
    return _worst_miss(_fold(view, crease))[0] < view.radius / 40


def _piece(points: Sequence[XY], fill: str, stroke: str, weight: float) -> tuple[Shape, ...]:
    edges = tuple(side for side in sides_of(points) if side[0][1] or side[1][1])
    return Figure(tuple(points), fill), Lines(edges, stroke, weight)


def _crease_ends(folded: _Folded) -> tuple[XY, XY]:
    along = [0, *(x for x, y in folded.kept if not y)]
    return (min(along) - 14, 0), (max(along) + 14, 0)


def _pins(view: View, folded: _Folded) -> list[Pin]:
    on_page, back = folded.frame.inside(Transform(turn=view.turn)), Transform(turn=-view.turn)
    x, y, width, height = around([on_page.apply(point) for point in (*folded.flap, *_crease_ends(folded))])
    return [(back.apply((x, y)), (-12, -12)), (back.apply((x + width, y + height)), (12, 12))]


def folding_scene(view: View, crease: Crease | None, start: int | None = None, *, rings_miss: bool = False) -> Scene:
    """`start` is the first place of a crease that is still being chosen."""
    folded = _fold(view, crease) if crease else None
    bench, places = lay_out(view, _pins(view, folded) if folded else ()), range(2 * view.shape.side_count)
    pixel = 1 / bench.transform.scale
    shapes: list[Shape | Group] = list(bench.polygon())
    if folded:
        bounds = around([*folded.whole, *folded.flap])
        flap = Group("flap", _piece(folded.flap, "accent_glass", "accent", 3 * pixel), bounds, motion=Motion("folds"))
        parts: list[Shape | Group] = [*_piece(folded.kept, "shape", "ink", 5 * pixel), flap]
        parts.append(line(*_crease_ends(folded), "lit", 3 * pixel, 6))
        if rings_miss:
            parts.append(Disc(_worst_miss(folded)[1], 11 * pixel, None, "lit", 3 * pixel))
        ghost = Lines(tuple(sides_of(view.outline)), "line", 1.5 * pixel, 4)
        shapes = [ghost, Group(f"fold:{crease}", tuple(parts), bounds, folded.frame)]
        shapes += bench.polygon("line", 1)[1:] if view.marks else ()
    spot = min(7, max(2, 110 / len(places))) * pixel
    for place in places:
        is_chosen = place == start or place in (crease or ())
        fill = "lit" if is_chosen else "paper" if place % 2 else "accent"
        radius = 9 * pixel if place == start else spot
        shapes.append(Disc(view.point(place), radius, fill, "lit" if is_chosen else "accent", spot / 3))
    points = [bench.point(place) for place in places]
    stops = tuple(Stop(points[place]) for place in places if len(places) <= 2 * MOST_WITH_STOPS)
    drags = {
        place: Drag(point, elastics=(Elastic((point, (None, None)), "lit"),), stops=stops, reach=26)
        for place, point in enumerate(points)
    }
    words = _("It is folded along a line.") if folded else ""
    return bench.scene([bench.group("polygon", shapes)], bench.targets(places, drags, start), words)
