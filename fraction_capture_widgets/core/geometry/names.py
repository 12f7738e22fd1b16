"""The names of polygons, each as a short list of conditions."""

import re

from ..inputs import one_of
from ..messages import _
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


def with_article(name: str) -> str:
    """Write "a square", "an octagon" or "convex", to follow "it is"."""
    if name in ("convex", "concave", "regular"):
        return _(name)
    return _("an {name}", name=_(name)) if name[0] in "aeiou" else _("a {name}", name=_(name))


def as_name(text: str) -> str | None:
    """The name in "a square" or "is it a trapezium?", if there is one."""
    plain = re.sub(r"^(it is |is it |it's )?(an? )?", "", " ".join(text.casefold().split()).rstrip(".?!"))
    plain = plain.replace("trapezium", "trapezoid").replace("arrowhead", "dart")
    plain = re.sub(r"[- ]angled", "", plain)
    return next((name for name in (plain, f"{plain} triangle") if name in definitions()), None)
