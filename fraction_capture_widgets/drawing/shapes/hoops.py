"""Two hoops that overlap, the polygons that lie in and around them, and a tray of those still to sort."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ...core.geometry.polygon import Polygon
from ...core.messages import Message, _, sentences
from ..dragging import Drag
from ..scene import GLIDES, XY, Area, Box, Disc, Figure, Group, Label, Lines, Scene, Shape, Target, Transform, tile
from .polygons import fitted, lettered_words
from .table import colour_of

Zone = tuple[bool, bool]
"""Whether a polygon is in the first hoop, and in the second."""
ZONES: dict[Zone, Message] = {
    (True, False): _("Hoop 1 only"),
    (True, True): _("Both hoops"),
    (False, True): _("Hoop 2 only"),
    (False, False): _("Outside both"),
}
_USUAL_SPOTS = {(True, False): 0.14, (True, True): 0.43, (False, True): 0.72, (False, False): 0.94}


class Placing(NamedTuple):
    zone: Zone
    wanted: XY | None = None
    """Where it was dropped, as shares of the mat along and across the hoops, so that it survives a new layout."""


class Mat(NamedTuple):
    """The hoops lie side by side, or on a narrow screen one above the other."""

    width: float
    tallest: float = math.inf
    """What the screen leaves for hoops that lie side by side."""

    @property
    def is_upright(self) -> bool:
        return self.width < 480

    @property
    def height(self) -> float:
        return 400 if self.is_upright else max(236, min(self.tallest, max(280, round(self.width * 0.37))))

    @property
    def radius(self) -> float:
        """Of the room that one polygon takes."""
        return min(self.width / 10.5, 28) if self.is_upright else min(self.width / 19, self.height / 7.5, 37)

    @property
    def hoops(self) -> tuple[Area, Area]:
        if self.is_upright:
            return Area(5, 5, self.width - 10, 222), Area(5, 113, self.width - 10, 222)
        wide, high = self.width * 0.56, self.height - 16
        return Area(8, 8, wide, high), Area(self.width * 0.3, 8, wide, high)

    def zone_at(self, point: XY, margin: float = 0) -> Zone:
        first, second = (
            math.hypot((point[0] - hoop.centre[0]) / inner.width, (point[1] - hoop.centre[1]) / inner.height) <= 0.5
            for hoop in self.hoops
            for inner in [hoop.inset(margin)]
        )
        return first, second

    def shares(self, point: XY) -> XY:
        x, y = point[0] / self.width, point[1] / self.height
        return (y, x) if self.is_upright else (x, y)

    def spot_for(self, placing: Placing, taken: Sequence[XY]) -> XY:
        """The nearest to where it was dropped that is clear of the hoops' edges and of other polygons."""
        along, across = placing.wanted or (_USUAL_SPOTS[placing.zone], 0.5)
        wanted = (
            (across * self.width, along * self.height)
            if self.is_upright
            else (along * self.width, across * self.height)
        )
        spots = [*([wanted] if self.is_clear(wanted, placing.zone) else []), *_spots(self, placing.zone)]

        def crowding(spot: XY) -> float:
            return max([0, *(2 * self.radius - math.dist(spot, other) for other in taken)])

        return min(spots, key=lambda spot: (crowding(spot), math.dist(spot, wanted)))

    def is_clear(self, point: XY, zone: Zone) -> bool:
        r = self.radius + 3
        is_on_mat = r - 3 <= point[0] <= self.width - r + 3 and r - 3 <= point[1] <= self.height - r + 3
        return is_on_mat and self.zone_at(point, r) == zone == self.zone_at(point, -r)


@lru_cache(maxsize=8)
def _spots(mat: Mat, zone: Zone) -> list[XY]:
    lattice = product(range(0, int(mat.width), 5), range(0, int(mat.height), 5))
    return [spot for spot in lattice if mat.is_clear(spot, zone)]


def hoops_scene(mat: Mat, polygons: Mapping[str, Polygon], placed: Mapping[str, Placing], held: str | None) -> Scene:
    across = 4 if mat.is_upright else len(polygons)
    cell = 2 * mat.radius + 4
    tray = Area(0, mat.height + 6, mat.width, cell * -(-len(polygons) // across) + 4)
    spots: dict[str, XY] = {}
    for letter, placing in placed.items():
        spots[letter] = mat.spot_for(placing, list(spots.values()))
    ground = [Box(Area(0, 0, mat.width, mat.height), "faint", radius=12), *_hoops(mat), Box(tray, "paper", radius=12)]
    whole = Area(0, 0, mat.width, tray.y + tray.height)
    groups, targets = [tile("mat", whole, ground)], [Target("mat", Area(0, 0, mat.width, mat.height), "")]
    for place, (letter, shape) in enumerate(polygons.items()):
        home = (place % across + 0.5) * mat.width / across, tray.y + 2 + (place // across + 0.5) * cell
        (x, y), r, name = spots.get(letter, home), mat.radius, f"shape{letter}"
        groups.append(
            Group(name, _token(letter, shape, r, letter == held), Area(-r, -r, 2 * r, 2 * r), Transform(x, y), GLIDES)
        )
        where = _("It lies in “{place}”.", place=ZONES[placed[letter].zone]) if letter in placed else None
        called, side = sentences(lettered_words(letter, shape), where), max(1.6 * r, 40)
        area = Area(x - side / 2, y - side / 2, side, side)
        targets.append(Target(letter, area, called, letter == held, effect="bare", drag=Drag((x, y), (name,))))
    return Scene(
        whole.width, whole.height, _("Two hoops that overlap, and shapes to sort"), tuple(groups), tuple(targets)
    )


def _hoops(mat: Mat) -> list[Shape]:
    turns = [math.tau * step / 72 for step in range(73)]
    first, second = (
        tuple((x + wide * (1 + math.cos(turn)) / 2, y + high * (1 + math.sin(turn)) / 2) for turn in turns)
        for x, y, wide, high in mat.hoops
    )
    shapes: list[Shape] = [Figure(first, "paper"), Figure(second, "paper")]
    shapes += [Lines((first,), "lit", 5), Lines((second,), "good", 5, 12)]
    for number, at, ink in ((1, first[45], "lit"), (2, second[27 if mat.is_upright else 63], "good")):
        shapes += [Disc(at, 14, ink), Label(at, str(number), 18, "paper", bold=True)]
    return shapes


def _token(letter: str, shape: Polygon, radius: float, is_held: bool) -> tuple[Shape, ...]:
    """All of it lies within a circle, so that it can be kept clear of a hoop's edge."""
    corners = fitted(shape, Area(-1, -1, 2, 2))
    scale = (radius - 7) / max(math.hypot(*corner) for corner in corners)
    outline = tuple((x * scale, y * scale - 6) for x, y in corners)
    below = min(max(y for _x, y in outline) + 9, radius - 4)
    halo = [Disc((0, 0), radius + 1, "accent_tint", "accent", 3)] if is_held else []
    return *halo, Figure(outline, colour_of(letter), "ink", 2), Label((0, below), letter, 13, bold=True)
