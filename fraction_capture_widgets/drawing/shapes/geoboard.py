"""The picture of a geoboard."""

from collections.abc import Sequence

from ...core.geometry.pegs import COLUMNS, ROWS, Peg, peg_point
from ...core.geometry.polygon import Polygon
from ...core.messages import _, sentences
from ..scene import XY, Area, Box, Disc, Lines, Scene, Shape, Target
from .polygons import Look, polygon_shapes, polygon_words, rounding_note

_GAP, _WIDTH, _HEIGHT = 46, 470, 356


def geoboard_scene(grid: str, corners: Sequence[Peg], shape: Polygon | None, held: int | None, look: Look) -> Scene:
    """Without a `shape`, the band is still being stretched from peg to peg."""
    span = [float(number) for number in peg_point((COLUMNS - 1, ROWS - 1), grid)]
    stagger = 0 if grid == "square" else 0.25
    left, bottom = (_WIDTH - span[0] * _GAP) / 2 - stagger * _GAP, (_HEIGHT + span[1] * _GAP) / 2

    def place(x: float, y: float) -> XY:
        return left + x * _GAP, bottom - y * _GAP

    pegs = {(c, r): place(*map(float, peg_point((c, r), grid))) for r in reversed(range(ROWS)) for c in range(COLUMNS)}
    shapes: list[Shape] = [Box(Area(0, 0, _WIDTH, _HEIGHT).inset(1), "paper", "faint", 2, 12)]
    dots = [Disc(at, 3, "line") for at in pegs.values()]
    if shape:
        body, *details = polygon_shapes(shape, [place(x, y) for x, y in shape.float_vertices], look, 3)
        shapes += [body, *dots, *details, *rounding_note(shape, look, (_WIDTH - 6, _HEIGHT - 3))]
    else:
        shapes += dots
        if len(corners) > 1:
            shapes.append(Lines((tuple(pegs[peg] for peg in corners),), "accent", 3))
    for number, peg in enumerate(corners):
        if number == held or (not shape and number == 0):
            shapes.append(Disc(pegs[peg], 15, None, "lit", 3))
        shapes.append(Disc(pegs[peg], 7, "accent", "paper", 1.5))
    targets, reach = [], _GAP * 0.43
    for (column, row), (x, y) in pegs.items():
        name, grip = _("Peg {column} across, {row} up", column=column + 1, row=row + 1), None
        if (column, row) in corners:
            number = corners.index((column, row))
            name, grip = (_("{peg}: corner {number}", peg=name, number=number + 1), str(number) if shape else None)
        area = Area(x - _GAP / 2, y - reach, _GAP, 2 * reach)
        pressed = None if grip is None else int(grip) == held
        targets.append(Target(f"{column},{row}", area, name, pressed, grip=grip, drops="passing"))
    words = sentences(_("A geoboard."), polygon_words(shape) if shape else _("No polygon yet."))
    return Scene.of(_WIDTH, _HEIGHT, words, shapes, targets)
