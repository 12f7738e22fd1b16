"""The picture of a geoboard."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ...core.geometry.pegs import COLUMNS, ROWS, Peg, peg_point
from ...core.geometry.polygon import Polygon
from ...core.messages import Text, _, sentences
from ..dragging import Drag, Elastic, Stop
from ..scene import FINGER, GLIDES, XY, Area, Box, Disc, Group, Label, Lines, Scene, Shape, Target, Transform, tile
from .clearance import text_box
from .polygons import Look, polygon_shapes, polygon_words, rounding_note

WIDEST = 470
_MEASURED = Look(marks=True, degrees=True)
Forecast = Callable[[int], Mapping[Peg, Text]]
"""For a corner, what to say at each peg that it is dragged to."""


def geoboard_scene(
    grid: str, corners: Sequence[Peg], shape: Polygon | None, held: int | None, forecast: Forecast, width: float
) -> Scene:
    """Without a `shape`, the band is still being stretched from peg to peg."""
    across = COLUMNS - (1 if grid == "square" else 0.5)
    gap = (width - 2 * min(width / 13, 36)) / across
    rise = float(peg_point((0, 1), grid)[1]) * gap
    size = width, round((ROWS - 1) * rise + 2 * (margin := (width - across * gap) / 2) + 8)

    def place(x: float, y: float) -> XY:
        return margin + x * gap, margin + (ROWS - 1) * rise - y * gap

    pegs = {(c, r): place(*map(float, peg_point((c, r), grid))) for r in reversed(range(ROWS)) for c in range(COLUMNS)}
    whole, body, details = Area(0, 0, *size), list[Shape](), list[Shape]()
    if shape:
        points = [place(x, y) for x, y in shape.float_vertices]
        room = size[0] - 8, size[1] - 6  # Inside the border, and its round corner.
        fill, *details = *polygon_shapes(shape, points, _MEASURED, 3, size=room), *rounding_note(shape, _MEASURED, room)
        body = [fill]
    elif len(corners) > 1:
        details = [Lines((tuple(pegs[peg] for peg in corners),), "accent", 3)]
    written = [
        text_box(each.at, len(each.text), each.size)
        for each in details
        if isinstance(each, Label) and isinstance(each.text, str)
    ]
    dots = [
        Disc((x, y), 3, "line") for x, y in pegs.values() if not any(box.holds(Area(x, y, 0, 0)) for box in written)
    ]
    groups = [
        tile("board", whole, [Box(whole.inset(1), "paper", "faint", 2, 12)]),
        tile("body", whole, body),
        tile("pegs", whole, dots),
        tile("details", whole, details),
    ]
    targets = {
        peg: Target(
            f"{peg[0]},{peg[1]}",
            Area(x - gap / 2, y - rise / 2, gap, rise),
            _("Peg {column} across, {row} up", column=peg[0] + 1, row=peg[1] + 1),
            effect="slight" if rise < FINGER else "",
        )
        for peg, (x, y) in pegs.items()
    }
    handles = []
    for number, peg in enumerate(corners):
        is_ringed = number == held or (not shape and number == 0)
        knob = Disc((0, 0), 15, None, "lit" if is_ringed else None, 3), Disc((0, 0), 8, "accent", "paper", 1.5)
        groups.append(Group(f"corner{number}", knob, Area(-17, -17, 34, 34), Transform(*pegs[peg]), GLIDES))
        target = replace(targets[peg], name=_("{peg}: corner {number}", peg=targets[peg].name, number=number + 1))
        if shape:
            band = Elastic(tuple((None, None) if each == peg else pegs[each] for each in corners), fill="accent_glass")
            stops = tuple(Stop(pegs[there], says, means=there) for there, says in forecast(number).items())
            drag = Drag(pegs[peg], (f"corner{number}",), ("body", "details"), (band,), stops)
            target = replace(target, pressed=number == held, drag=None if target.effect else drag)
            if target.effect:  # On a phone the pegs are closer than a finger is wide.
                area = Area(pegs[peg][0] - FINGER / 2, pegs[peg][1] - FINGER / 2, FINGER, FINGER)
                handles.append(Target(f"{target.key},handle", area, "", drag=drag))
        targets[peg] = target
    words = sentences(_("A geoboard."), polygon_words(shape) if shape else _("No polygon yet."))
    return Scene(*size, words, tuple(groups), (*targets.values(), *handles))
