"""The exact reasons, with roots and slopes. A child's reason comes before any of these."""

from collections.abc import Sequence
from dataclasses import replace

import sympy

from ...core.geometry.outline import Indexes
from ...core.geometry.polygon import Polygon
from ...core.messages import Text, _, listed, sentences
from ...drawing.shapes.figures import length_figure, rounded
from ...drawing.shapes.polygons import Look, polygon_scene, side_name
from ..explanation import Step
from ..notation.expressions import added, degrees, fraction, root, squared, times
from ..steps import step
from .measures import exact_slope, named_length, side_vectors, squared_length

_LARGEST_READABLE = 10**8


def lengths(shape: Polygon, sides: Sequence[int]) -> list[Step]:
    """Why two sides are equal, or are not."""
    if shape.made_regular:
        return []
    vectors, steps, slanting, found = side_vectors(shape), [], [], []
    for side in sides:
        name, about, square = side_name(side), length_figure(shape, side), squared_length(shape, side)
        if not (vectors and square.is_Rational and max(square.p, square.q) < _LARGEST_READABLE):
            steps.append(Step(_("Side {name} measures about {length}.", name=name, length=about)))
            continue
        (across, up), length = map(abs, vectors[side]), sympy.sqrt(square)
        if not (across and up):
            text = _("Side {name} goes straight up, so its length is how far up it goes.", name=name)
            if across:
                text = _("Side {name} is level, so its length is how far across it goes.", name=name)
            steps.append(step(text, named_length(shape, side), "=", length))
            found.append(length)
            continue
        text = _("Side {name} is the long side of a dashed right triangle, so Pythagoras gives its length.", name=name)
        ending = None if length.is_Rational else _("That is about {length}.", length=about)
        found.append(length if length.is_Rational else root(square))
        steps.append(step(sentences(text, ending), root(added([squared(across), squared(up)])), "=", found[-1]))
        slanting.append(side)
    names, is_equal = listed(map(side_name, sorted(sides))), shape.equal_sides(*sides)
    so = _("So sides {names} are the same length.", names=names)
    if not is_equal:
        so = _("So sides {names} are not the same length.", names=names)
    steps.append(step(so, found[0], "≠", found[1]) if len(found) == 2 and not is_equal else Step(so))
    return _pictured(shape, sides, steps, slanting)


def directions(shape: Polygon, pair: Indexes) -> list[Step]:
    """Why two sides are parallel, perpendicular, or not parallel."""
    names, (one, other) = listed(map(side_name, pair)), (exact_slope(shape, side) for side in pair)
    is_perpendicular, is_parallel = pair in shape.perpendicular_pairs, pair in shape.parallel_pairs
    text: Text
    if shape.made_regular:
        text = _(
            "Walking from side {one} to side {other}, you turn the same at each corner.",
            one=side_name(pair[0]),
            other=side_name(pair[1]),
        )
        turn = sympy.Rational(360 * (pair[1] - pair[0]), shape.side_count)
        found = step(text, times(pair[1] - pair[0], fraction(degrees(360), shape.side_count)), "=", degrees(turn))
    elif side_vectors(shape) is None:
        slants = listed(f"{rounded(round(shape.directions[side], 1) % 180)}°" for side in pair)
        found = Step(_("Sides {names} slant at about {slants} from level.", names=names, slants=slants))
    elif one is None or other is None:
        text = _("Of sides {names}, one goes straight up and the other does not.", names=names)
        if is_perpendicular:
            text = _("Of sides {names}, one is level and the other goes straight up.", names=names)
        found = Step(_("Sides {names} both go straight up.", names=names) if is_parallel else text)
    elif is_perpendicular:
        text = _("The slopes of sides {names} multiply to −1, so they are perpendicular.", names=names)
        found = step(text, times(one, other), "=", -1)
    elif is_parallel and one == 0:
        found = Step(_("Sides {names} are both level.", names=names))
    elif is_parallel:
        found = step(
            _("Sides {names} have the same slope: how far up, for each 1 across.", names=names), one, "=", other
        )
    else:
        found = step(
            _("Sides {names} have different slopes: how far up, for each 1 across.", names=names), one, "≠", other
        )
    return _pictured(shape, pair, [found])


def _pictured(shape: Polygon, sides: Sequence[int], steps: list[Step], legs: Sequence[int] = ()) -> list[Step]:
    look = Look(side_names=True, lit_sides=tuple(sides), legs=tuple(legs))
    return [replace(steps[0], picture=polygon_scene(shape, look, size=(300, 230) if legs else (260, 190))), *steps[1:]]
