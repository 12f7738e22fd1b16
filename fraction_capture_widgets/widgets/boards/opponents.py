"""Who to play, offered until the first roll or draw. The board and the seed stay as they are."""

from functools import partial
from typing import TYPE_CHECKING

from ...core.messages import _
from ...games.setup import COMPUTER_NAME
from ...session.game.opening import seat_names
from ...session.game.series import GameSeries
from ..runtime import ui

if TYPE_CHECKING:
    from ...session.record.pupils import Pupils

_LEVELS = {"easy": _("Easy"), "medium": _("Medium"), "expert": _("Expert")}


class OpponentChoice:
    """For one game."""

    _friend: tuple[str, ...] = ()
    """Who gave their seat to the computer, and gets it back."""

    def view(self, series: GameSeries, pupils: "Pupils | None") -> ui.Node:
        """Outside a lesson, `pupils` is None."""
        level, choose = series.match.setup.opponent, partial(self.choose, series, pupils)
        who = ui.row(
            ui.button("friend", _("With a friend"), partial(choose, None), pressed=not level),
            ui.button("alone", _("Against the computer"), partial(choose, level or "easy"), pressed=bool(level)),
            label=_("Who to play"),
        )
        levels = ui.choices("level", _("The computer's level"), _LEVELS, level, choose) if level else None
        return ui.div("opponents", who, levels)

    def choose(self, series: GameSeries, working: "Pupils | None", level: str | None) -> None:
        match, pupils = series.match, working or ()
        first, second = match.players
        if level == match.setup.opponent:
            return
        if second != COMPUTER_NAME and not match.setup.opponent:
            self._friend = (second,)
        if first not in seat_names(pupils):
            names = [first] if level else [first, *self._friend]
        elif level:
            names = [first if first in pupils else pupils[0]]  # The computer never plays a guest.
        else:
            names = [first, *(name for name in seat_names(pupils) if name != first)]
        if working == ():  # Once claimed, an empty game with no name would put away the pupil's real one.
            series.reseat_unsaved(names, level)
        else:
            match.reseat(names, opponent=level)
