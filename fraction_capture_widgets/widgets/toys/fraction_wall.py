"""A fraction wall with a number line: the name changes while the amount stays."""

from collections.abc import Sequence
from functools import partial

from ...core.errors import InputError
from ...core.fractions.reading import as_number
from ...core.fractions.written import WrittenFraction, over, piece_name
from ...core.messages import _, either
from ...core.settings import Settings, as_settings
from ...drawing.fractions.toys import WALL_ROWS, wall_scene
from ...drawing.scene import Gesture
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.screen import Screen
from ..runtime.stage import Stage


class WallScreen(Screen):
    title = _("Fraction wall")

    def __init__(self, start: object, settings: Settings) -> None:
        number = as_number(start)
        self.settings, self._chosen = settings, number.improper
        if not 0 < number.value <= 1 or self._chosen.denominator not in WALL_ROWS:
            raise InputError(
                _("The wall shows fractions up to 1, with a bottom number of {sizes}.", sizes=either(WALL_ROWS))
            )
        self._describe()

    def view(self) -> Sequence[ui.Child]:
        size, value = self._chosen.denominator, self._chosen.value
        buttons = []
        for other in self._fitting_rows():
            if other > size and other % size == 0:
                label = _("Cut each piece into {parts}", parts=other // size)
            elif other < size and size % other == 0:
                label = _("Join in {parts}s", parts=size // other)
            else:
                continue
            buttons.append(ui.button(f"recut:{other}", label, partial(self._rename, over(value, other))))
        return [
            ui.text(_("Tap a brick to shade up to it. Which other rows end at the same line?"), "prompt"),
            picture(wall_scene(self._chosen), self._choose),
            ui.row(*buttons, label=_("Cut again")) if buttons else None,
            ui.status(self.message),
        ]

    def _fitting_rows(self) -> list[int]:
        return [size for size in WALL_ROWS if size % self._chosen.value.denominator == 0]

    def _choose(self, gesture: Gesture) -> None:
        self._chosen = as_number(gesture.target).part
        self._describe()

    def _describe(self) -> None:
        names = [str(over(self._chosen.value, size)) for size in self._fitting_rows()]
        lone = _("{fraction} has no other name on this wall.", fraction=self._chosen)
        self.say(" = ".join(names) if len(names) > 1 else lone)

    def _rename(self, renamed: WrittenFraction) -> None:
        told = _(
            "{old} = {new}. Now it is in {pieces}, but the line did not move.",
            old=self._chosen,
            new=renamed,
            pieces=piece_name(renamed.denominator),
        )
        self._chosen = renamed
        self.say(told)


class FractionWall(Stage):
    """Shade a fraction, cut its pieces again, and see its other names."""

    def __init__(self, start: object = "1/2", *, settings: Settings | None = None) -> None:
        super().__init__(WallScreen(start, as_settings(settings)))
