"""The form that starts a game: from options, from a class code, or from a file."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...core.messages import _
from ...core.settings import Settings
from ...games.class_code import from_code
from ...games.saves import match_from_data, setup_from_data
from ...games.setup import COMPUTER_NAME, USUAL_NAMES, Setup, as_opponent
from ...games.storage.files import GAME, SETUP, decode
from ...session.game.series import GameSeries
from ..runtime import ui
from .options import GameOptions, opponent_menu


class NewGameForm:
    def __init__(
        self, series: GameSeries, options: GameOptions, on_class_settings: Callable[[Settings], None] | None
    ) -> None:
        self._series, self._options, self._on_class_settings = series, options, on_class_settings

    def view(self) -> list[ui.Child]:
        match, previous, options = self._series.match, self._series.previous, self._options
        setup, (first, second) = match.setup, self._typed_names()
        names = (
            ui.text_field("first", _("First player"), first, data_focus=""),
            ui.text_field("second", _("Second player"), second),
        )
        warning = _("Starting will put this game away. You can get it back here, with “Back to the game before”.")
        code = ui.text_field("code", _("Class code, if you have one. It sets the options for you."))
        back = None
        if previous:
            back = ui.button("previous", _("Back to the game before"), partial(self._series.switch_to, previous.match))
        return [
            ui.text(warning, "note") if match.log and not match.state.is_over else None,
            ui.form(
                "start",
                self._start,
                ui.div("line", *names, opponent_menu(setup.opponent), *options.menus(setup.rules)),
                options.switches(setup.settings, house_rule=options.has_house_rule(setup.rules)),
                ui.div("line", code, ui.submit(_("Start the game"))),
            ),
            ui.div("line", ui.upload("open", _("Open a saved game or set-up"), self._open_file), back),
        ]

    def _typed_names(self) -> tuple[str, str]:
        first, second = self._series.match.players
        return "" if first in USUAL_NAMES else first, "" if second in (*USUAL_NAMES, COMPUTER_NAME) else second

    def _start(self, fields: ui.Fields) -> None:
        if fields["code"].strip():
            self._start_for_class(from_code(fields["code"]), fields["first"], fields["second"])
            return
        match = self._series.match
        setup = Setup(
            self._options.chosen(match.rules, fields),
            self._series.seed_for_next_game(),
            self._options.switched(match.setup.settings, fields),
            as_opponent(fields["opponent"] or None),
        )
        self._series.start(setup, fields["first"], fields["second"])

    def _start_for_class(self, setup: Setup, first: str, second: str) -> None:
        self._series.start(setup, first, second)
        if self._on_class_settings:
            self._on_class_settings(setup.settings)

    def _open_file(self, files: ui.Upload) -> None:
        opened: Any = decode(*files[0], {GAME: match_from_data, SETUP: setup_from_data})
        if isinstance(opened, Setup):
            self._start_for_class(opened, *self._typed_names())
        else:
            self._series.switch_to(opened)
