"""A draft of a move on some squares, and the enlarged square that it is made in."""

from collections.abc import Sequence
from functools import partial

from ...core.fractions.written import WrittenFraction, piece_name
from ...core.messages import _
from ...core.rules.fraction_rules import shaded_terms
from ...core.rules.squares import Sections, Square
from ...drawing.fractions.squares import enlarged_square
from ..runtime import ui


class Shading:
    def __init__(self, squares: Sequence[Square], room: Sequence[int], player: int, names: Sequence[str]) -> None:
        self.squares, self.room, self._player, self._names = squares, room, player, names
        self.draft: dict[int, int] = {}
        self.enlarged: int | None = None

    @property
    def sections(self) -> Sections:
        return tuple(sorted(self.draft.items()))

    @property
    def terms(self) -> list[WrittenFraction]:
        return shaded_terms(self.squares, self.sections)

    def choose(self, index: int, count: object) -> str:
        """A sweep gives a count, and a tap enlarges the square. Returns why not, if it cannot be shaded."""
        if not self.room[index]:
            if self.squares[index].free:
                return _("Square {number} is captured, so it is closed.", number=index + 1)
            return _("Square {number} is full. Choose another.", number=index + 1)
        if type(count) is int:
            self.shade(index, count)
        else:
            self.enlarged = index
        return ""

    def shade(self, index: int, count: int) -> None:
        self.draft = {key: value for key, value in (self.draft | {index: count}).items() if value}
        self.enlarged = None

    def title(self, index: int) -> str:
        return _(
            "Square {number}: how many {pieces}?", number=index + 1, pieces=piece_name(self.squares[index].denominator)
        )

    def enlarged_view(self, index: int) -> ui.Node:
        square, count = self.squares[index], self.draft.get(index, 0)
        scene = enlarged_square(square, index, self._names, self._player, count, self.room[index])
        keys = (
            ui.button(
                f"count:{n}",
                ui.stacked(n, square.denominator) if n else _("None"),
                partial(self.shade, index, n),
                pressed=n == count,
                data_focus="" if n == max(count, 1) else None,
            )
            for n in [*range(1, self.room[index] + 1), 0]
        )
        return ui.div(
            "split",
            ui.picture(scene, lambda _key, swept: self.choose(index, swept), key="enlarged"),
            ui.div("keypad", *keys, role="toolbar", aria_label=self.title(index), data_rove=""),
        )
