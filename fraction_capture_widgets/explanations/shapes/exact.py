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
    vectors, steps = side_vectors(shape), []
    for side in () if shape.made_regular else sides:
        name, about, square = side_name(side), length_figure(shape, side), squared_length(shape, side)
        if not (vectors and square.is_Rational and max(square.p, square.q) < _LARGEST_READABLE):
            steps.append(Step(_("Side {name} measures about {length}.", name=name, length=about)))
            continue
        across, up = map(abs, vectors[side])
        text = _("Side {name} is the long side of a right triangle, so Pythagoras gives its length.", name=name)
        if not across or not up:
            steps.append(
                step(
                    _("Side {name} is level or upright, so its corners give its length.", name=name),
                    named_length(shape, side),
                    "=",
                    across + up,
                )
            )
            continue
        length = sympy.sqrt(square)
        ending = None if length.is_Rational else _("That is about {length}.", length=about)
        working = root(added([squared(across), squared(up)]))
        steps.append(step(sentences(text, ending), working, "=", length if length.is_Rational else root(square)))
    return _pictured(shape, sides, steps)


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


def _pictured(shape: Polygon, sides: Sequence[int], steps: list[Step]) -> list[Step]:
    picture = polygon_scene(shape, Look(side_names=True, lit_sides=tuple(sides)), size=(260, 190))
    return [replace(steps[0], picture=picture), *steps[1:]] if steps else []
