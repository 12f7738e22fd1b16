"""Pictures of dice."""

from functools import lru_cache

from ...core.messages import _
from ..marks import ring
from ..scene import Area, Box, Disc, Figure, Label, Lines, Scene, Shape, tile

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@lru_cache(maxsize=64)
def die(number: int | None, faces: tuple[int, ...]) -> Scene:
    """A die showing a number, or waiting to be thrown."""
    centre, shapes = (32.0, 32.0), list[Shape]()
    if len(faces) > 6:
        outer, face = ring(centre, 30.5, 10), ring(centre, 20.5, 5)
        shapes += [Figure(outer, "accent_tint", "ink", 2), Figure(face, "paper", "ink", 1.2)]
        shapes.append(Lines(tuple(zip(face, outer[::2], strict=True)), "ink", 1.2))
    else:
        shapes += [Box(Area(5, 7, 54, 54), "line", radius=11), Box(Area(5, 4, 54, 54), "paper", "ink", 2, 11)]
    if number in _PIPS and len(faces) <= 6 and max(faces) <= 6:
        top: list[Shape] = [Disc((18 + 14 * (int(p) % 3), 17 + 14 * (int(p) // 3)), 5, "ink") for p in _PIPS[number]]
    else:
        top = [Label((32, 32), "?" if number is None else str(number), 22 if len(faces) > 6 else 28, bold=True)]
    words, area = _("A die") if number is None else _("A die showing {number}", number=number), Area(0, 0, 64, 64)
    return Scene(64, 64, words, (tile("body", area, shapes), tile("top", area, top)))
