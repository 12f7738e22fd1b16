"""A small picture of each tool, for its button."""

import math

from ...marks import towards
from ...scene import Area, Box, Figure, Lines, Scene, Shape, line


def _arc(centre: tuple[float, float], radius: float, start: int, end: int) -> tuple[tuple[float, float], ...]:
    return tuple(towards(centre, math.radians(degrees), radius) for degrees in range(start, end + 1, 15))


_SHAPES: dict[str, list[Shape]] = {
    "turn": [
        Figure(((12, 10), (23, 12), (16, 20)), "shape", "ink", 1.5),
        Lines((_arc((17, 14), 12, 30, 315),), "accent", 2),
        Figure(((30, 11), (22, 8), (29, 3)), "accent"),
    ],
    "corner": [Box(Area(7, 4, 21, 21), "gold", "player1", 2), Lines((((7, 17), (15, 17), (15, 25)),), "player1", 1.5)],
    "protractor": [
        Figure(_arc((17, 22), 16, 180, 360), "accent_glass", "accent", 1.5),
        Lines(tuple(zip(_arc((17, 22), 16, 210, 330)[::2], _arc((17, 22), 11, 210, 330)[::2], strict=True)), "ink"),
        line((17, 22), (25, 12), "lit", 2),
    ],
    "ruler": [
        Box(Area(1, 8, 32, 13), "gold", "player1", 1.5, 2),
        Lines(tuple(((x, 8), (x, 16 if x % 8 == 5 else 13)) for x in range(5, 30, 4)), "ink"),
    ],
    "slide": [
        line((3, 24), (9, 4), "ink", 3),
        line((25, 24), (31, 4), "lit", 3),
        Lines((((11, 14), (23, 14)), ((19, 10), (23, 14), (19, 18))), "accent", 2),
    ],
    "fold": [
        Figure(((17, 4), (3, 24), (17, 24)), "shape", "ink", 1.5),
        Figure(((17, 4), (28, 17), (17, 24)), "accent_glass", "accent", 1.5),
        line((17, 0), (17, 28), "lit", 2, 3),
    ],
}
ICONS = {name: Scene.of(34, 28, "", shapes) for name, shapes in _SHAPES.items()}
