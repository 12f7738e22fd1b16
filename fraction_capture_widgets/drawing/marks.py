"""Small pieces that many pictures share: patterns, badges and stacked fractions."""

import math

from ..core.fractions.written import WrittenFraction
from .scene import XY, Area, Box, Disc, Figure, Label, Lines, Shape, line


def towards(start: XY, radians: float, distance: float) -> XY:
    return start[0] + distance * math.cos(radians), start[1] + distance * math.sin(radians)


def ring(centre: XY, radius: float, corners: int, *, first: float = -math.pi / 2) -> tuple[XY, ...]:
    return tuple(towards(centre, first + math.tau * corner / corners, radius) for corner in range(corners))


def patterned(area: Area, player: int, spacing: float = 9, strips: int = 1, *, faint: bool = False) -> list[Shape]:
    """A player's shading: stripes for the first and dots for the second, so colour is never the only cue."""
    pattern = _dots(area, spacing, strips) if player else _stripes(area, spacing)
    return [Box(area, f"player{player}_tint"), pattern._replace(weight=0.4 * pattern.weight) if faint else pattern]


def second_shading(area: Area, spacing: float) -> list[Shape]:
    """Sets one term apart from the next, in a colour and a pattern that belong to neither player."""
    mirror = 2 * area.x + area.width
    paths = tuple(tuple((mirror - x, y) for x, y in path) for path in _stripes(area, spacing).paths)
    return [Box(area, "shape_lime"), Lines(paths, "good", spacing / 22)]


def _stripes(area: Area, spacing: float) -> Lines:
    x, y, width, height = area
    paths = []
    for step in range(1, int((width + height) / spacing) + 1):
        reach = step * spacing
        across, down = min(reach, width), min(reach, height)
        paths.append(((x + across, y + reach - across), (x + reach - down, y + down)))
    return Lines(tuple(paths), "player0", spacing / 9)


def _dots(area: Area, spacing: float, strips: int) -> Lines:
    x, y, width, height = area
    columns, gap = strips * max(1, round(width / strips / spacing)), height / max(1, round(height / spacing))
    across = (x + (column + 0.5) * width / columns for column in range(columns))
    return Lines(tuple(((left, y + gap / 2), (left, y + height)) for left in across), "player1", spacing / 4, dots=gap)


def badge(centre: XY, radius: float, player: int | None) -> list[Shape]:
    """A star for the first player, a diamond for the second, and a cross for nobody."""
    disc = Disc(centre, radius, "soft" if player is None else f"player{player}", "paper", radius / 7)
    if player is None:
        a, b, c, d = ring(centre, radius * 0.55, 4, first=math.pi / 4)
        return [disc, Lines(((a, c), (b, d)), "paper", radius / 4)]
    if player:
        return [disc, Figure(ring(centre, radius * 0.62, 4), "paper")]
    tips, dips = ring(centre, radius * 0.72, 10), ring(centre, radius * 0.32, 10)
    return [disc, Figure(tuple(dips[i] if i % 2 else tips[i] for i in range(10)), "paper")]


def tick(centre: XY, radius: float, fill: str = "accent") -> list[Shape]:
    x, y = centre
    path = ((x - radius * 0.45, y), (x - radius * 0.1, y + radius * 0.38), (x + radius * 0.48, y - radius * 0.35))
    return [Disc(centre, radius, fill), Lines((path,), "paper", radius / 4)]


def stacked(at: XY, fraction: WrittenFraction, size: float = 16, fill: str = "ink") -> list[Shape]:
    x, y = at
    top, bottom = str(fraction.numerator).replace("-", "−"), str(fraction.denominator)
    if fraction.denominator == 1:
        return [Label(at, top, size * 1.2, fill, bold=True)]
    reach = size * (0.3 * max(len(top), len(bottom)) + 0.15)
    return [
        line((x - reach, y), (x + reach, y), fill, size / 11),  # First, so that a canvas places both numbers at once.
        Label(at, top, size, fill, bold=True, drop=-0.6),
        Label(at, bottom, size, fill, bold=True, drop=0.62),
    ]


def cuts(area: Area, pieces: int, stroke: str = "line", weight: float = 1, dash: float = 0) -> Lines:
    """The lines that cut an area into equal strips."""
    across = (area.x + area.width * piece / pieces for piece in range(1, pieces))
    return Lines(tuple(((x, area.y), (x, area.y + area.height)) for x in across), stroke, weight, dash)
