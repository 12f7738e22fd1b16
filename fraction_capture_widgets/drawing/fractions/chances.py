"""The dice experiment's chart."""

from collections.abc import Mapping
from fractions import Fraction

from ...core.fractions.written import WrittenFraction
from ...core.messages import _, sentences
from ..marks import patterned, stacked
from ..scene import FINGER, Area, Box, Label, Scene, Shape, Target, line

NARROWEST_COLUMN = 19


def chances_scene(
    exact: Mapping[Fraction, Fraction],
    counts: Mapping[Fraction, int],
    width: float,
    *,
    guess: Fraction | None,
    shows_exact: bool,
) -> Scene:
    """For each amount, how often it came up beside how often it should. Before any roll, one can be guessed."""
    rolls, floor = sum(counts.values()), 190
    seen = {value: Fraction(counts.get(value, 0), rolls or 1) for value in exact}
    tallest, step = float(max(*exact.values(), *seen.values())), (width - 12) / len(exact)
    second = min(0.42 * width, 160)
    yours = Label((33, 16), _("Your rolls"), 14, anchor="start", room=second - 38)
    shapes: list[Shape] = [*patterned(Area(8, 8, 20, 16), 0), yours]
    if shows_exact:
        chance = Label((second + 25, 16), _("Exact chance"), 14, anchor="start")
        shapes += [Box(Area(second, 8, 20, 16), "gold", "ink"), chance]
    targets = []
    for place, value in enumerate(exact):
        x, wide = 6 + step * (place + 0.5), min(step * 0.38, 26)
        left, strip = x - (wide if shows_exact else wide / 2), Area(x - step / 2, 30, step, floor + 16)
        rolled, expected = (140 * float(share) / tallest for share in (seen[value], exact[value]))
        if value == guess:
            shapes.append(Box(strip.inset(1), "accent_tint", "accent", 2, 8))
        if not rolls and step >= FINGER:
            shapes += [] if value == guess else [Box(strip.inset(2), None, "faint", 2, 8)]
            targets.append(Target(str(value), strip, _("I think {amount} will come up most", amount=value)))
        if rolled:
            column = Area(left, floor - rolled, wide, rolled)
            shapes += [*patterned(column, 0), Box(column, None, "player0", 1.5)]
        if rolled and step - wide >= 7.5 * len(str(max(counts.values()))):
            at, anchor = (x - 1, "end") if shows_exact else (x, "middle")
            shapes.append(Label((at, floor - rolled - 9), str(counts[value]), 12, "player0", anchor, bold=True))
        if shows_exact:
            shapes.append(Box(Area(x, floor - expected, wide, expected), "gold", "ink", 1.2))
        shapes += stacked((x, floor + 24), WrittenFraction.of(value), 15 if step >= 26 else 12)
    shapes.append(line((6, floor), (width - 6, floor), "ink", 2))
    told = (
        sentences(
            _("Rolls of {amount}: {count}.", amount=_("doubles") if value == 1 else value, count=counts.get(value, 0)),
            _("Its chance is {chance}.", chance=exact[value]) if shows_exact else None,
        )
        for value in exact
    )
    return Scene.of(width, floor + 48, sentences(*told) if rolls else _("An empty chart"), shapes, targets)
