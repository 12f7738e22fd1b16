"""The family tree of quadrilaterals."""

from collections.abc import Collection

from ...core.geometry.names import name_text
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import _
from ..marks import tick
from ..scene import Area, Box, Figure, Label, Lines, Scene, Shape, Target
from .polygons import fitted

_WIDEST = 480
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


def family_scene(chosen: str, also: Collection[str], trapezoid: str, room: float) -> Scene:
    """The chosen shape's names are ticked."""
    places = {name: (column, row) for name, (column, row, _letter) in FAMILY.items()}
    if trapezoid == "exclusive":
        places |= {"trapezoid": (0, 1), "parallelogram": (1, 2)}
    width = min(room, _WIDEST)
    wide = 0.41 * (width - 8)
    boxes = {
        name: Area(2 + column * (width - 8 - wide) / 2, 6 + row * 74, wide, 52)
        for name, (column, row) in places.items()
    }
    shapes, targets = list[Shape](), []
    for name, box in boxes.items():
        for parent in parents(name, trapezoid):
            path = (boxes[parent].centre[0], boxes[parent].y + 52), (box.centre[0], box.y)
            shapes.append(Lines((path,), "accent" if name in also else "line", 4 if name in also else 1.5))
    for name, box in boxes.items():
        fill = "gold" if name == chosen else "accent_tint" if name in also else "paper"
        shapes.append(Box(box, fill, "accent" if name in also else "line", 3 if name == chosen else 1.5, 10))
        icon, words = (
            Area(box.x + 8, box.y + 7, 46, 38),
            Label((box.x + 62, box.centre[1]), name_text(name), 15, anchor="start", bold=True, room=wide - 68),
        )
        if wide < 180:
            icon, words = (
                Area(box.centre[0] - 23, box.y + 5, 46, 26),
                Label((box.centre[0], box.y + 41), name_text(name), 12.5, room=wide - 8),
            )
        shapes += [Figure(fitted(standard_polygon(FAMILY[name][2]), icon), "shape", "ink", 1.6), words]
        if name in also:
            shapes += tick((box.x + box.width - 6, box.y + 6), 10)
        told = _("{name}, ticked", name=name_text(name)) if name in also else name_text(name)
        targets.append(Target(name, box, told, name == chosen))
    return Scene.of(width, 358, _("The family tree of quadrilaterals"), shapes, targets)
