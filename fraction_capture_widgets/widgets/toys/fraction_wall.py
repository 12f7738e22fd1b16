"""A fraction wall with a number line: the name changes while the amount stays."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ...core import limits
from ...core.errors import InputError
from ...core.fractions.reading import as_number
from ...core.fractions.written import WrittenFraction, mixed, over, piece_name, plainly
from ...core.messages import Text, _, listed, sentences
from ...core.settings import Settings, as_settings
from ...drawing.fractions.wall import Wall, wall_scene
from ...drawing.scene import Gesture, Scene
from ..runtime import ui
from ..runtime.pictures import picture
from .fraction_parts import because, in_pieces
from .toy import Held, HoldingScreen, Toy

if TYPE_CHECKING:
    from ...explanations.explanation import Explanation

_USUAL_ROWS = 1, 2, 3, 4, 5, 6, 8, 10, 12
_MOST_WHOLES = 6
_WIDE_FROM, _SIDE_COLUMN = 560, 212
"""The column is the one in `styles/toys.css`, with its gap."""


def _reason(value: WrittenFraction, misfit: int | None = None) -> "Explanation":
    from ...explanations.fractions.wall import explain_meaning, explain_misfit

    return explain_misfit(value, misfit) if misfit else explain_meaning(value)


class WallScreen(HoldingScreen[WrittenFraction]):
    title = _("Fraction wall")

    def __init__(self, start: object, settings: Settings) -> None:
        self.settings, self._wholes, self._always_shows = settings, 1, False
        self._ticked: set[int] = set()
        self._rows: Sequence[int] = _USUAL_ROWS
        self.take(self.read(start))

    @property
    def held(self) -> WrittenFraction:
        return self._chosen

    def read(self, given: object) -> WrittenFraction:
        value = as_number(given).signed
        if not 0 <= value.value <= _MOST_WHOLES or value.denominator > limits.DENOMINATOR:
            raise InputError(
                _(
                    "The wall shows fractions from 0 to {most}, with a bottom number up to {bottom}, not {value}.",
                    most=_MOST_WHOLES,
                    bottom=limits.DENOMINATOR,
                    value=plainly(value),
                )
            )
        return value

    def take(self, value: WrittenFraction) -> None:
        if value.denominator not in self._rows:
            # A row of its own, and one more so that it has another name to find.
            own = value.denominator, value.value.denominator, 2 * value.value.denominator
            self._rows = sorted({*_USUAL_ROWS, *(size for size in own if size <= limits.DENOMINATOR)})
        self._fit(value)
        self.move_on()

    def view(self) -> Sequence[ui.Child]:
        chosen, size = self._chosen, self._chosen.denominator
        is_open = len(self._shown) < len(self._rows)
        if is_open:
            main = ui.button("check", _("Am I right?") if self._ticked else _("Show me"), self._reveal, "main")
            prompt = _("Which other rows can make exactly {amount}? Choose them on the left.", amount=plainly(chosen))
        else:
            main = ui.button(
                "always", _("Always show the names"), self._toggle_always, "again", pressed=self._always_shows
            )
            prompt = _("Now try another fraction.")

        def bricks(key: str, label: Text, count: int) -> ui.Node:
            choose = partial(self._fit, WrittenFraction(count, size))
            return ui.button(key, label, choose, "again", enabled=0 <= count <= _MOST_WHOLES * size)

        fewer, more = (
            bricks("fewer", _("One less"), chosen.numerator - 1),
            bricks("more", _("One more"), chosen.numerator + 1),
        )
        advice = ui.text(_("Tap a brick to shade up to it, or drag the dot."), "small")
        none = ui.button("none", _("None can"), partial(self._reveal, says_none=True))
        answers = ui.row(main, none if len(self._shown) == 1 and not self._ticked else None, classes="snug")
        words = ui.div("stack", ui.text(prompt, "prompt"), answers, advice)
        sentence, *why = self.outcome()
        tools = ui.row(fewer, more, *self._recuts(), label=_("Change it"), classes="snug")
        wall = picture(self.still_scene(), self._touch)
        return [ui.div("wall wall-wide" if self._is_wide else "wall", words, wall, sentence, tools), *why]

    def still_scene(self) -> Scene:
        return wall_scene(self._wall, self._chosen, self._shown, self._ticked)

    @property
    def _is_wide(self) -> bool:
        return self.room.card_width >= _WIDE_FROM

    @property
    def _wall(self) -> Wall:
        return Wall(self._rows, self._wholes, self.room.card_width - _SIDE_COLUMN * self._is_wide)

    @property
    def _fitting(self) -> list[int]:
        return [size for size in self._rows if size % self._chosen.value.denominator == 0]

    def _recuts(self) -> list[ui.Node]:
        size, buttons = self._chosen.denominator, []
        finer = [other for other in self._fitting if other > size and other % size == 0]
        coarser = [other for other in self._fitting if other < size and size % other == 0]
        # Joining is offered only once it gives nothing away.
        for other in (*finer[:2], *(other for other in coarser[-2:] if other in self._shown)):
            label = (
                _("Cut each piece into {parts}", parts=other // size)
                if other > size
                else _("Join into {pieces}", pieces=piece_name(other))
            )
            buttons.append(ui.button(f"recut:{other}", label, partial(self._recut, other)))
        return buttons

    def _touch(self, gesture: Gesture) -> None:
        if gesture.target == "dot":
            if gesture.drop and gesture.drop.stop and isinstance(end := gesture.drop.stop.means, WrittenFraction):
                self._choose(end)
        elif gesture.target.startswith("guess"):
            size = int(gesture.target.removeprefix("guess"))
            self._ticked = self._ticked - {size} if gesture.pressed is False else self._ticked | {size}
        else:
            size = int(gesture.target.removeprefix("row"))
            # From the keyboard it is always the first brick, as the nearest one would give the answer away.
            reach = self._wall.amount(gesture.at[0]) if gesture.at else 0
            self._choose(WrittenFraction(max(math.ceil(reach * size), 1), size))

    def _fit(self, value: WrittenFraction) -> None:
        """The wall may shrink, which it must not do under a finger."""
        self._wholes = 1
        self._choose(value)

    def _choose(self, value: WrittenFraction) -> None:
        self._chosen, self._wholes = value, max(self._wholes, math.ceil(value.value))
        self._shown, self._ticked = {value.denominator}, set()
        if self._always_shows:
            return self._reveal()
        name = plainly(value)
        same = _("Another name for {name} is {other}.", name=name, other=mixed(value)) if mixed(value) != name else None
        return self.say(sentences(in_pieces(value), same), reason=partial(_reason, value))

    def _reveal(self, *, says_none: bool = False) -> None:
        chosen, fitting = self._chosen, self._fitting
        wrong = sorted(self._ticked - set(fitting))
        missed = [size for size in fitting if size not in self._ticked | self._shown]
        self._shown = set(self._rows)
        names = " = ".join(str(plainly(over(chosen.value, size))) for size in fitting)
        truth = (
            _("The names are {names}.", names=names)
            if len(fitting) > 1
            else _("{name} has no other name on this wall.", name=plainly(chosen))
        )
        other = next((size for size in (*missed, *fitting) if size != chosen.denominator), None)
        reason = because(f"{chosen} = {over(chosen.value, other)}" if other else str(chosen))
        if wrong:
            verdict = _("In the {pieces}, the line cuts through a brick.", pieces=listed(map(piece_name, wrong)))
            return self.say(sentences(verdict, truth), "wrong", partial(_reason, chosen, wrong[0]))
        if not (says_none or self._ticked):
            return self.say(truth, reason=reason)
        if not missed:
            verdict, tone = _("You are right!") if says_none else _("Yes, you found them all!"), "good"
        elif says_none:
            verdict, tone = _("Look again: {pieces} can make it.", pieces=listed(map(piece_name, missed))), "wrong"
        else:
            verdict, tone = _("Yes, and {pieces} can make it too.", pieces=listed(map(piece_name, missed))), ""
        return self.say(sentences(verdict, truth), tone, reason)

    def _toggle_always(self) -> None:
        self._always_shows = not self._always_shows

    def _recut(self, size: int) -> None:
        old, self._chosen = self._chosen, over(self._chosen.value, size)
        self._shown, self._ticked = self._shown | {size}, self._ticked - {size}
        statement = f"{plainly(old)} = {plainly(self._chosen)}"
        moved = _("Now it is in {pieces}, but the line did not move.", pieces=piece_name(size))
        self.say(sentences(f"{statement}.", moved), reason=because(statement))


class FractionWall(Toy):
    """Shade a fraction, predict its other names, and cut its pieces again."""

    _trait = "value"
    value = Held(help="What is shaded, as a `WrittenFraction`. Set it from text or any fraction.")

    def __init__(self, start: object = "1/2", *, settings: Settings | None = None) -> None:
        super().__init__(WallScreen(start, as_settings(settings)))
