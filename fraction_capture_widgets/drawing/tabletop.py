"""What the pictures of both games share: tiles dealt out on a table, and the players' names."""

import math
from collections.abc import Sequence
from gettext import NullTranslations
from itertools import takewhile

from ..core.messages import Message, worded
from ..core.values import Value
from .scene import XY, Area, Box, Group, Transform, grid

USUAL_SIZE = 660, 400
_SMALLEST_TILE = 42


def deal_out(
    count: int, size: XY, *, extra_height: float = 0, largest: float, is_snug: bool
) -> tuple[tuple[Area, ...], float]:
    """The tiles' places, and the table's height. It grows until a finger fits a tile. A snug one has none to spare."""
    width, height = size
    rows = math.ceil(count / (width // _SMALLEST_TILE))
    height = max(height, rows * (_SMALLEST_TILE + extra_height))
    cells = grid(count, Area(0, 0, width, height), extra_height=extra_height, largest=largest)
    if not is_snug:
        return cells, height
    raised = tuple(cell._replace(y=cell.y - cells[0].y) for cell in cells)
    return raised, raised[-1].y + raised[-1].height


def card_in(cell: Area) -> Area:
    return Area(2, 2, cell.width - 4, cell.height - 6)


def card_and_shadow(name: str, cell: Area, fill: str, edge: str | None = None) -> tuple[Group, Group]:
    card, placed = card_in(cell), Transform(cell.x, cell.y)
    # Only the shadow's foot is drawn, so that it need not be painted again with what is on the card.
    shadow = Area(card.x, card.y + card.height - 13, card.width, 16)
    return (
        Group(f"shadow{name}", (Box(shadow, "shadow", radius=8),), shadow, placed),
        Group(f"card{name}", (Box(card, fill, edge, 4, 8),), cell._replace(x=0, y=0), placed),
    )


class ShortName(Value, Message):
    """It is cut once it is worded, as a stand-in's length depends on the language."""

    names: tuple[str, ...]
    seat: int
    longest: int

    def worded(self, catalogue: NullTranslations) -> str:
        return short_names([worded(name, catalogue) for name in self.names], self.longest)[self.seat]


def short_names(names: Sequence[str], longest: int) -> list[str]:
    """Names that begin alike keep the part where they differ."""
    letters = zip(*names, strict=False)
    alike = len(list(takewhile(lambda each: len({letter.casefold() for letter in each}) == 1, letters)))

    def shortened(name: str) -> str:
        if len(name) <= longest:
            return name
        if alike < longest - 1:
            return name[: longest - 1] + "…"
        kept = longest // 2
        word = name.rfind(" ", 0, alike) + 1
        start = word if 0 < word > alike - kept else min(alike, len(name) - kept)
        return f"{name[: longest - kept - 1]}…{name[start : start + kept]}"

    short = [shortened(name) for name in names]
    if len({name.casefold() for name in short}) < len(short):
        return [f"{name[: longest - 2]}…{seat}" for seat, name in enumerate(names, 1)]
    return short
