"""The meter beside a draft."""

import math
from collections.abc import Sequence

from ...core.fractions.written import WrittenFraction, sum_text, total
from ...core.messages import _
from ..marks import patterned
from ..scene import Area, Box, Label, Scene, Shape, line


def meter(terms: Sequence[WrittenFraction], target: WrittenFraction, player: int, width: float) -> Scene:
    """How far a draft has come towards the target, on a bar of wholes."""
    amount = total(terms)
    track = Area(2, 22, width - 4, 16)
    wholes = max(math.ceil(max(amount, target.value)), 1)
    unit = track.width / wholes
    shapes: list[Shape] = [Box(track, "paper", "line", 1.5, 3)]
    x, goal = track.x, track.x + float(target.value) * unit
    for term in terms:
        piece = Area(x, track.y, float(term.value) * unit, track.height)
        shapes += [*patterned(piece, player), Box(piece, None, f"player{player}", 2)]
        x += piece.width
    for whole in range(0, wholes + 1, math.ceil(wholes / 8)):
        anchor = "start" if not whole else "end" if whole == wholes else "middle"
        shapes.append(line((track.x + whole * unit, 38), (track.x + whole * unit, 42), "ink", 1.5))
        shapes.append(Label((track.x + whole * unit, 49), str(whole), 12, "soft", anchor))
    ink = "good" if amount == target.value else "ink"
    shapes += [
        line((goal, 18), (goal, 39), ink, 3),
        Label((min(max(goal, 40), width - 40), 8), _("goal {target}", target=target), 14, ink, bold=True),
    ]
    return Scene.of(width, 56, _("{shaded} on the way to {target}", shaded=sum_text(terms), target=target), shapes)
