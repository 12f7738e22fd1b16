"""The polygon that users hold."""

import math
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from .. import limits
from ..catalogues import messages_in
from ..errors import InputError, errors_worded_by
from ..fractions.from_sympy import is_sympy
from ..inputs import typed_text, whole_number
from ..messages import _
from ..settings import Settings, as_settings
from .names import Description, as_description, definitions
from .outline import Outline
from .phrases import as_property, english_property, plain_words, the_one_meant
from .properties import CARDS, Property


class Polygon(Outline):
    """A polygon from its corners in order (ints, Fractions, floats or SymPy numbers), or from a SymPy polygon."""

    made_regular = False
    """Whether `regular` made it, so that its measures are known exactly although its corners are not."""

    def __init__(self, vertices: Any) -> None:
        # A RegularPolygon works out its corners only when asked, which is slow if there are many.
        if is_sympy(vertices) and hasattr(type(vertices), "rotation") and vertices.args[2] > limits.CORNERS:
            raise InputError(_("A polygon may have at most {most} corners.", most=limits.CORNERS))
        # SymPy turns a flat polygon into a Segment, which has `points`.
        corners = getattr(vertices, "vertices", None) or getattr(vertices, "points", vertices)
        super().__init__(corners)
        # Its corners may be beyond what the core holds exactly.
        self._from_sympy = vertices if is_sympy(vertices) and hasattr(vertices, "vertices") else None

    @classmethod
    def regular(cls, sides: int) -> "Polygon":
        """The regular polygon with sides of length 1, standing on one of them."""
        sides = whole_number(sides, _("The number of sides"), 3, limits.CORNERS)
        radius = 0.5 / math.sin(math.pi / sides)
        turns = [math.pi * ((2 * corner - 1) / sides - 0.5) for corner in range(sides)]
        polygon = cls([(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns])
        polygon.made_regular = True
        return polygon

    def has(self, property: str, *, settings: Settings | None = None) -> bool:
        """Whether a card's id, a phrase or a name is true of this polygon."""
        chosen = as_settings(settings)
        if isinstance(property, str) and property in CARDS:  # Reading words takes longer than judging.
            return CARDS[property].holds(self)
        with errors_worded_by(messages_in(chosen.language)):
            claim = claim_about(self, property, chosen.trapezoid)
            if isinstance(claim, Description):
                claim.check_said_of(self.side_count)
        return claim.holds(self)

    @cached_property
    def lines_of_symmetry(self) -> tuple[tuple[tuple[float, float], ...], ...]:
        """Each as the two points where it crosses the outline."""
        places = ((at, at + self.side_count) for at in self.mirror_places)
        return tuple(tuple(point_at(self.float_vertices, place) for place in pair) for pair in places)

    def to_sympy(self) -> Any:
        """A `sympy.geometry` polygon with the same corners.

        Floats become the exact decimals that they print as, so a name such as "equilateral" can be lost.
        """
        from .for_sympy import sympy_polygon

        return self._from_sympy or sympy_polygon(self.vertices, is_regular=self.made_regular)

    def names(self, *, trapezoid: str = "inclusive") -> set[str]:
        named = definitions(trapezoid).items()
        return {name for name, conditions in named if all(condition.holds(self) for condition in conditions)}

    def __dir__(self) -> list[str]:
        # The rest is how the core measures a polygon, and may change.
        return ["angles", "has", "lines_of_symmetry", "names", "regular", "side_lengths", "to_sympy", "vertices"]

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, Polygon) and repr(self) == repr(other))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.vertices)

    def __repr__(self) -> str:
        return f"Polygon.regular({self.side_count})" if self.made_regular else f"Polygon({list(self.vertices)})"


def as_claim(given: object, trapezoid: str = "inclusive", said_of: str = "") -> Description | Property:
    """Something that a polygon is or has. It may be `said_of` a "triangle" or a "trapezoid"."""
    if not isinstance(given, str):
        return as_property(given)
    if claim := english_claim(given, trapezoid):
        return claim
    from ..typed.shape_gloss import glosses

    readings = (glossed_claim(gloss, trapezoid, said_of) for gloss in glosses(plain_words(given)))
    return the_one_meant(readings) or as_description(given, trapezoid) or as_property(given)


def english_claim(given: str, trapezoid: str) -> Description | Property | None:
    if given not in CARDS and (description := as_description(typed_text(given), trapezoid)):
        # "Trapezoides" is either misspelt, or another language's name for another shape.
        is_misspelt = re.search(rf"\b{description.name}(?<!s)es\b", given.casefold())
        return None if is_misspelt else description
    return english_property(plain_words(given))


def glossed_claim(gloss: str, trapezoid: str, said_of: str) -> Description | Property | None:
    from ..typed.shape_phrases import english_names, english_phrase

    named = the_one_meant(as_description(name, trapezoid) for name in english_names(gloss, said_of))
    return named or english_property(english_phrase(gloss))


def claim_about(shape: Polygon, given: object, trapezoid: str) -> Description | Property:
    return as_claim(given, trapezoid, "triangle" if shape.side_count == 3 else "")


def point_at(corners: Sequence[tuple[float, float]], place: int) -> tuple[float, float]:
    """A corner, or the middle of a side, numbered as in `mirror_places`."""
    (x1, y1), (x2, y2) = corners[place // 2 % len(corners)], corners[(place + 1) // 2 % len(corners)]
    return (x1 + x2) / 2, (y1 + y2) / 2


def best_name(polygon: Polygon, trapezoid: str = "inclusive") -> str:
    """The one name that says the most."""
    names = polygon.names(trapezoid=trapezoid) - {"convex", "concave", "regular"}
    return next((name for name in reversed(definitions(trapezoid)) if name in names), "polygon")
