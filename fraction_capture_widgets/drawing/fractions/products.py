"""Pictures of a fraction of something: counters in equal groups, and a square that is cut both ways."""

import math

from ...core.fractions.written import WrittenFraction
from ...core.messages import Text, _, ngettext, sentences
from ..marks import cuts, patterned, stacked
from ..scene import Area, Box, Disc, Label, Lines, Scene, Shape

MOST_COUNTERS, MOST_GROUPS = 120, 12
_WIDTH, _SQUARE = 440, 200


def groups_scene(counters: int, groups: int, taken: int, caption: Text = "") -> Scene:
    """Counters shared into equal groups, with the first few groups taken."""
    each, room = counters // groups, (_WIDTH - 8) / groups
    columns = max(1, min(math.ceil(math.sqrt(each)), int((room - 16) // 17)))
    gap = min(30, (room - 16) / columns)
    width, height, top = columns * gap + 10, math.ceil(each / columns) * gap + 10, 28 if caption else 4
    shapes: list[Shape] = [Label((4, 13), caption, 17, "soft", "start")] if caption else []
    for group in range(groups):
        left, is_taken = 4 + group * min(room, width + 14), group < taken
        fill, ink = ("player0_tint", "player0") if is_taken else ("paper", "line")
        shapes.append(Box(Area(left, top, width, height), fill, ink, 3 if is_taken else 1.5, 10))
        for counter in range(each):
            centre = left + 5 + (counter % columns + 0.5) * gap, top + 5 + (counter // columns + 0.5) * gap
            shapes.append(Disc(centre, gap * 0.36, ink if is_taken else None, ink, 2))
    words = sentences(
        ngettext("There is {count} counter.", "There are {count} counters.", counters),
        ngettext("They make {count} group of {each}.", "They make {count} equal groups of {each}.", groups, each=each),
        ngettext("Of those, {count} group is taken.", "Of those, {count} groups are taken.", taken),
    )
    return Scene.of(_WIDTH, top + height + 4, words, shapes)


def overlap_scene(share: WrittenFraction, amount: WrittenFraction) -> Scene:
    """One whole, with the amount shaded in columns and a share of that marked in rows. Both are at most 1."""
    whole = Area(50, 52, _SQUARE, _SQUARE)
    across, down = float(amount.value) * _SQUARE, float(share.value) * _SQUARE
    columns, both = whole._replace(width=across), whole._replace(width=across, height=down)
    heights = (whole.y + _SQUARE * row / share.denominator for row in range(1, share.denominator))
    shapes: list[Shape] = [
        Box(whole, "paper"),
        Box(columns, "gold"),
        *patterned(both, 0, 12),
        cuts(whole, amount.denominator, "ink", 1.5),
        Lines(tuple(((whole.x, y), (whole.x + _SQUARE, y)) for y in heights), "lit", 1.5, 5),
        Box(both, None, "player0", 3),
        Box(whole, None, "ink", 3, 2),
        *stacked((whole.x + across / 2, 25), amount, 17),
        *stacked((24, whole.y + max(down / 2, 18)), share, 17),
    ]
    words = _("A square with {amount} of it shaded in columns. {share} of that is striped.", amount=amount, share=share)
    return Scene.of(_SQUARE + 56, _SQUARE + 58, words, shapes)
