"""The names of polygons, each as a short list of conditions."""

import re

from ..inputs import one_of
from ..messages import Message, _
from ..settings import TRAPEZOID_MEANINGS
from .properties import CARDS, Property

BY_SIDE_COUNT = {
    3: "triangle",
    4: "quadrilateral",
    5: "pentagon",
    6: "hexagon",
    7: "heptagon",
    8: "octagon",
    9: "nonagon",
    10: "decagon",
    11: "hendecagon",
    12: "dodecagon",
}

_THREE, _FOUR = Property("sides", "exactly", 3), CARDS["quadrilateral"]
_CONVEX, _CONCAVE = Property("reflex angles", "exactly", 0), Property("reflex angles", "at least", 1)
_KITE_SIDES = Property("neighbouring sides equal", "all")


def definitions(trapezoid: str = "inclusive") -> dict[str, tuple[Property, ...]]:
    """Every name, the general ones before the special ones."""
    exclusive = one_of(trapezoid, "trapezoid", TRAPEZOID_MEANINGS) == "exclusive"
    return {
        "convex": (_CONVEX,),
        "concave": (_CONCAVE,),
        "regular": (CARDS["all_sides_equal"], CARDS["all_angles_equal"]),
        **{name: (Property("sides", "exactly", sides),) for sides, name in BY_SIDE_COUNT.items()},
        "scalene triangle": (_THREE, Property("equal sides", "exactly", 0)),
        "acute triangle": (_THREE, Property("acute angles", "all")),
        "obtuse triangle": (_THREE, CARDS["some_obtuse_angle"]),
        "isosceles triangle": (_THREE, Property("equal sides", "at least", 2)),
        "right triangle": (_THREE, CARDS["some_right_angle"]),
        "equilateral triangle": (_THREE, CARDS["all_sides_equal"]),
        "trapezoid": (_FOUR, Property("pairs of parallel sides", "exactly" if exclusive else "at least", 1)),
        "kite": (_FOUR, _KITE_SIDES, _CONVEX),
        "dart": (_FOUR, _KITE_SIDES, _CONCAVE),
        "parallelogram": (_FOUR, CARDS["opposite_sides_parallel"]),
        "rectangle": (_FOUR, CARDS["all_right_angles"]),
        "rhombus": (_FOUR, CARDS["all_sides_equal"]),
        "square": (_FOUR, CARDS["all_right_angles"], CARDS["all_sides_equal"]),
    }


_WORDS = {
    "convex": (_("convex"), _("convex")),
    "concave": (_("concave"), _("concave")),
    "regular": (_("regular"), _("regular")),
    "triangle": (_("triangle"), _("a triangle")),
    "quadrilateral": (_("quadrilateral"), _("a quadrilateral")),
    "pentagon": (_("pentagon"), _("a pentagon")),
    "hexagon": (_("hexagon"), _("a hexagon")),
    "heptagon": (_("heptagon"), _("a heptagon")),
    "octagon": (_("octagon"), _("an octagon")),
    "nonagon": (_("nonagon"), _("a nonagon")),
    "decagon": (_("decagon"), _("a decagon")),
    "hendecagon": (_("hendecagon"), _("a hendecagon")),
    "dodecagon": (_("dodecagon"), _("a dodecagon")),
    "scalene triangle": (_("scalene triangle"), _("a scalene triangle")),
    "acute triangle": (_("acute triangle"), _("an acute triangle")),
    "obtuse triangle": (_("obtuse triangle"), _("an obtuse triangle")),
    "isosceles triangle": (_("isosceles triangle"), _("an isosceles triangle")),
    "right triangle": (_("right triangle"), _("a right triangle")),
    "equilateral triangle": (_("equilateral triangle"), _("an equilateral triangle")),
    "trapezoid": (_("trapezoid"), _("a trapezoid")),
    "kite": (_("kite"), _("a kite")),
    "dart": (_("dart"), _("a dart")),
    "parallelogram": (_("parallelogram"), _("a parallelogram")),
    "rectangle": (_("rectangle"), _("a rectangle")),
    "rhombus": (_("rhombus"), _("a rhombus")),
    "square": (_("square"), _("a square")),
    "polygon": (_("polygon"), _("a polygon")),
}


def name_text(name: str) -> Message:
    return _WORDS[name][0]


def with_article(name: str) -> Message:
    """The name as it follows "it is": "a square", "an octagon" or "convex"."""
    return _WORDS[name][1]


def as_name(text: str) -> str | None:
    """The name in "a square" or "is it a trapezium?", if there is one."""
    plain = re.sub(r"^(it is |is it |it's )?(an? )?", "", " ".join(text.casefold().split()).rstrip(".?!"))
    plain = plain.replace("trapezium", "trapezoid").replace("arrowhead", "dart")
    plain = re.sub(r"[- ]angled", "", plain)
    return next((name for name in (plain, f"{plain} triangle") if name in definitions()), None)
