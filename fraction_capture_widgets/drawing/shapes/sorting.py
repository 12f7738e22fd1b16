"""Pictures that sort polygons: two hoops, and the family tree of quadrilaterals."""

import math
from collections.abc import Collection, Mapping

from ...core.geometry.names import name_text
from ...core.geometry.polygon import Polygon
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import Message, _
from ..marks import tick
from ..scene import Area, Box, Figure, Label, Lines, Scene, Shape, Target, grid, tile
from .polygons import fitted, lettered_words
from .table import polygon_tile

Zone = tuple[bool, bool]
"""Whether a polygon is in the first hoop, and in the second."""
ZONES: dict[Zone, tuple[Area, Message]] = {
    (True, False): (Area(42, 62, 140, 160), _("Only the first hoop")),
    (True, True): (Area(216, 62, 138, 160), _("Both hoops")),
    (False, True): (Area(388, 62, 140, 160), _("Only the second hoop")),
    (False, False): (Area(584, 34, 128, 230), _("Outside both hoops")),
}


def hoops_scene(polygons: Mapping[str, Polygon], placed: Mapping[str, Zone], held: str | None) -> Scene:
    hoops = [
        tuple((x + 188 * math.cos(math.tau * n / 72), 142 + 130 * math.sin(math.tau * n / 72)) for n in range(73))
        for x in (196, 374)
    ]
    shapes: list[Shape] = [Figure(hoop, "paper") for hoop in hoops]
    shapes += [
        Lines((hoops[0],), "lit", 5),
        Lines((hoops[1],), "good", 5, 12),
        Box(Area(578, 10, 140, 262), None, "line", 1.5, 14),
    ]
    shapes += [Label((150, 42), "1", 24, "lit", bold=True), Label((420, 42), "2", 24, "good", bold=True)]
    shapes.append(Label((648, 26), _("Outside"), 15, "soft", bold=True))
    targets = []
    for index, (zone, (area, name)) in enumerate(ZONES.items()):
        inside = [letter for letter, where in placed.items() if where == zone]
        for letter, cell in zip(inside, grid(len(inside), area, extra_height=10, largest=62), strict=True):
            shapes.append(
                Figure(fitted(polygons[letter], cell._replace(height=cell.width).inset(4)), "shape", "ink", 1.6)
            )
            shapes.append(Label((cell.centre[0], cell.y + cell.width + 4), letter, 13, bold=True))
        targets.append(
            Target(
                f"zone{index}",
                area,
                _("{place}: {letters}", place=name, letters=", ".join(inside) or _("empty")),
                drops="released",
            )
        )
    tiles, waiting = [tile("hoops", Area(0, 0, 720, 280), shapes)], []
    for (letter, shape), cell in zip(polygons.items(), grid(len(polygons), Area(0, 282, 720, 92)), strict=True):
        if letter not in placed:
            tiles.append(tile(f"polygon{letter}", cell, polygon_tile(letter, shape, cell.width, chosen=letter == held)))
            waiting.append(Target(letter, cell, lettered_words(letter, shape), letter == held, grip=letter))
    return Scene(720, 376, _("Two hoops that overlap, and polygons to sort"), tuple(tiles), (*waiting, *targets))


# Each name's place in the tree, and a polygon that is nothing more special.
FAMILY = {
    "quadrilateral": (1, 0, "S"),
    "trapezoid": (0.5, 1, "Q"),
    "kite": (2, 1, "K"),
    "parallelogram": (0.5, 2, "B"),
    "rectangle": (0, 3, "E"),
    "rhombus": (2, 3, "N"),
    "square": (1, 4, "D"),
}


def parents(name: str, trapezoid: str) -> tuple[str, ...]:
    return {
        "quadrilateral": (),
        "parallelogram": ("trapezoid",) if trapezoid == "inclusive" else ("quadrilateral",),
        "rectangle": ("parallelogram",),
        "rhombus": ("parallelogram", "kite"),
        "square": ("rectangle", "rhombus"),
    }.get(name, ("quadrilateral",))


def family_scene(chosen: str, also: Collection[str], trapezoid: str) -> Scene:
    """The chosen shape's names are ticked."""
    places = {name: (column, row) for name, (column, row, _letter) in FAMILY.items()}
    if trapezoid == "exclusive":
        places |= {"trapezoid": (0, 1), "parallelogram": (1, 2)}
    boxes = {name: Area(4 + column * 140, 4 + row * 74, 190, 52) for name, (column, row) in places.items()}
    shapes, targets = list[Shape](), []
    for name, box in boxes.items():
        for parent in parents(name, trapezoid):
            path = (boxes[parent].centre[0], boxes[parent].y + 52), (box.centre[0], box.y)
            shapes.append(Lines((path,), "accent" if name in also else "line", 4 if name in also else 1.5))
    for name, box in boxes.items():
        fill = "gold" if name == chosen else "accent_tint" if name in also else "paper"
        shapes.append(Box(box, fill, "accent" if name in also else "line", 3 if name == chosen else 1.5, 10))
        shapes.append(
            Figure(fitted(standard_polygon(FAMILY[name][2]), Area(box.x + 8, box.y + 7, 46, 38)), "shape", "ink", 1.6)
        )
        shapes.append(Label((box.x + 62, box.centre[1]), name_text(name), 15, anchor="start", bold=True))
        if name in also:
            shapes += tick((box.x + box.width - 6, box.y + 6), 10)
        told = _("{name}, ticked", name=name_text(name)) if name in also else name_text(name)
        targets.append(Target(name, box, told, name == chosen))
    return Scene.of(480, 356, _("The family tree of quadrilaterals"), shapes, targets)
