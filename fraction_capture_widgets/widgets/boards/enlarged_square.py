"""One square, large enough to count its sections and to tap one."""

from collections.abc import Callable, Sequence
from functools import partial

from ...core.fractions.written import piece_name
from ...core.messages import Message, Text, _
from ...core.rules.squares import Square
from ...drawing.fractions.squares import enlarged_square
from ..runtime import ui
from ..runtime.pictures import picture


def enlarged_title(square: Square, index: int) -> Message:
    return _("Square {number}: how many {pieces}?", number=index + 1, pieces=piece_name(square.denominator))


def enlarged_view(
    square: Square,
    index: int,
    names: Sequence[Text],
    player: int,
    drafted: int,
    room: int,
    shade: Callable[[int], object],
    width: int = 300,
) -> ui.Node:
    keys = (
        ui.button(
            f"count:{n}",
            ui.stacked(n, square.denominator) if n else _("None"),
            partial(shade, n),
            pressed=n == drafted,
            data_closes="",
            data_focus="" if n == max(drafted, 1) else None,
        )
        for n in [*range(1, room + 1), 0]
    )
    scene = enlarged_square(square, index, names, player, drafted, room, width)
    return ui.div(
        "enlarged",
        picture(scene, lambda gesture: None if gesture.count is None else shade(gesture.count), key="enlarged"),
        ui.div("keypad", *keys, role="toolbar", aria_label=enlarged_title(square, index), data_rove=""),
    )
