"""Counters that are still to be shared out."""

from ...core.messages import ngettext
from ..scene import Disc, Scene

_IN_A_ROW, _GAP = 10, 26


def loose_counters(count: int) -> Scene:
    """In rows of ten, which give no groups away."""
    places = (divmod(counter, _IN_A_ROW) for counter in range(count))
    discs = [
        Disc(((column + 0.5) * _GAP, (row + 0.5) * _GAP), 9, "player0_tint", "player0", 2) for row, column in places
    ]
    words = ngettext("There is {count} counter.", "There are {count} counters.", count)
    return Scene.of(_IN_A_ROW * _GAP, -(-count // _IN_A_ROW) * _GAP, words, discs)
