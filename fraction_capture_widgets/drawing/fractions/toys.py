"""Pictures for the things to play with in the fraction lessons: the wall and the dice chart."""

from collections.abc import Mapping
from fractions import Fraction

from ...core.fractions.written import WrittenFraction
from ...core.messages import _, sentences
from ..marks import patterned, stacked
from ..scene import Area, Box, Disc, Label, Scene, Shape, Target, line
from .amounts import axis

WALL_ROWS = (1, 2, 3, 4, 5, 6, 8, 10, 12)
_WIDTH, _ROW = 720, 34


def wall_scene(chosen: WrittenFraction) -> Scene:
    """Every row that can show the chosen amount exactly is shaded up to the same line."""
    left, width = 62, _WIDTH - 76
    shapes, targets = list[Shape](), []
    for place, size in enumerate(WALL_ROWS):
        count = chosen.value * size
        if count.denominator == 1:
            shapes.append(Label((left - 8, 4 + (place + 0.5) * _ROW), f"{count}/{size}", 17, anchor="end", bold=True))
        for piece in range(size):
            brick = Area(left + piece * width / size, 4 + place * _ROW, width / size, _ROW)
            shaded, own_row = count.denominator == 1 and piece < count, size == chosen.denominator
            fill = "paper" if not shaded else "player0_tint" if own_row else "gold"
            shapes.append(Box(brick.inset(1.5), fill, "ink" if shaded else "line", 2.5 if shaded and own_row else 1, 5))
            shapes.append(Label(brick.centre, "1" if size == 1 else f"1/{size}", 15, "ink" if shaded else "soft"))
            upto = WrittenFraction(piece + 1, size)
            targets.append(Target(str(upto), brick, _("Shade {fraction}", fraction=upto), upto == chosen))
    number_line = Area(left, len(WALL_ROWS) * _ROW + 22, width, 16)
    x, y = left + width * float(chosen.value), number_line.centre[1]
    shapes += [*axis(number_line, 0, 1, chosen.denominator), line((x, 0), (x, y), "lit", 3), Disc((x, y), 7, "lit")]
    if chosen.value < 1:
        shapes += stacked((x, y + 30), chosen, 15, "lit")
    words = _("A fraction wall and a number line, with {fraction} marked", fraction=chosen)
    return Scene.of(_WIDTH, y + 52, words, shapes, targets)


def chances_scene(exact: Mapping[Fraction, Fraction], counts: Mapping[Fraction, int]) -> Scene:
    """For each amount, how often it came up beside how often it should."""
    rolls, floor = sum(counts.values()), 190
    seen = {value: Fraction(counts.get(value, 0), rolls or 1) for value in exact}
    tallest, step = float(max(*exact.values(), *seen.values())), (_WIDTH - 20) / len(exact)
    shapes: list[Shape] = [*patterned(Area(12, 6, 26, 16), 0), Label((44, 14), _("Your rolls"), 15, anchor="start")]
    shapes += [Box(Area(150, 6, 26, 16), "gold", "ink"), Label((182, 14), _("Exact chance"), 15, anchor="start")]
    for place, value in enumerate(exact):
        x, wide = 10 + step * (place + 0.5), min(step * 0.38, 26)
        rolled, expected = (140 * float(share) / tallest for share in (seen[value], exact[value]))
        if rolled:
            column = Area(x - wide, floor - rolled, wide, rolled)
            shapes += [*patterned(column, 0), Box(column, None, "player0", 1.5)]
            shapes.append(Label((x - wide / 2, floor - rolled - 9), str(counts[value]), 11, "player0"))
        if rolls:  # Before the first roll, it would spoil the prediction.
            shapes.append(Box(Area(x, floor - expected, wide, expected), "gold", "ink", 1.2))
        if value == 1:
            shapes.append(Label((x, floor + 24), _("double"), 13, bold=True))
        else:
            shapes += stacked((x, floor + 24), WrittenFraction.of(value), 15)
    shapes.append(line((10, floor), (_WIDTH - 10, floor), "ink", 2))
    told = (
        _(
            "{amount}: rolled {count}, chance {chance}.",
            amount=_("Doubles") if v == 1 else v,
            count=counts.get(v, 0),
            chance=exact[v],
        )
        for v in exact
    )
    return Scene.of(_WIDTH, floor + 48, sentences(*told) if rolls else _("An empty chart"), shapes)
