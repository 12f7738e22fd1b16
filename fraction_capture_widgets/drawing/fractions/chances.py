"""The dice experiment's chart."""

from collections.abc import Mapping
from fractions import Fraction

from ...core.fractions.written import WrittenFraction
from ...core.messages import _, sentences
from ..marks import patterned, stacked
from ..scene import Area, Box, Label, Scene, Shape, line

NARROWEST_COLUMN = 19


def chances_scene(exact: Mapping[Fraction, Fraction], counts: Mapping[Fraction, int], width: float) -> Scene:
    """For each amount, how often it came up beside how often it should."""
    rolls, floor = sum(counts.values()), 190
    seen = {value: Fraction(counts.get(value, 0), rolls or 1) for value in exact}
    tallest, step = float(max(*exact.values(), *seen.values())), (width - 12) / len(exact)
    shapes: list[Shape] = [*patterned(Area(8, 8, 20, 16), 0), Label((33, 16), _("Your rolls"), 14, anchor="start")]
    shapes += [Box(Area(120, 8, 20, 16), "gold", "ink"), Label((145, 16), _("Exact chance"), 14, anchor="start")]
    for place, value in enumerate(exact):
        x, wide = 6 + step * (place + 0.5), min(step * 0.38, 26)
        rolled, expected = (140 * float(share) / tallest for share in (seen[value], exact[value]))
        if rolled:
            column = Area(x - wide, floor - rolled, wide, rolled)
            shapes += [*patterned(column, 0), Box(column, None, "player0", 1.5)]
        if rolled and step >= 8 * len(str(max(counts.values()))) + 2:
            shapes.append(Label((x, floor - max(rolled, expected) - 9), str(counts[value]), 12, "player0", bold=True))
        if rolls:  # Before the first roll, it would spoil the prediction.
            shapes.append(Box(Area(x, floor - expected, wide, expected), "gold", "ink", 1.2))
        shapes += stacked((x, floor + 24), WrittenFraction.of(value), 15 if step >= 26 else 12)
    shapes.append(line((6, floor), (width - 6, floor), "ink", 2))
    told = (
        _(
            "{amount}: rolled {count}, chance {chance}.",
            amount=_("Doubles") if v == 1 else v,
            count=counts.get(v, 0),
            chance=exact[v],
        )
        for v in exact
    )
    return Scene.of(width, floor + 48, sentences(*told) if rolls else _("An empty chart"), shapes)
