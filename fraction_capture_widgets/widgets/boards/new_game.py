"""The form that starts a game: from options, from a class code, or from a file."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...core.errors import InputError
from ...core.messages import _
from ...core.settings import Settings
from ...games.class_code import from_code
from ...games.saves import match_from_data, setup_from_data
from ...games.setup import STAND_IN_NAMES, Setup, as_opponent
from ...games.storage.documents import GAME, SETUP, decode
from ...session.game.opening import seat_names
from ...session.game.series import GameSeries
from ...session.record.pupils import Pupils
from ..runtime import ui
from ..runtime.inbox import UploadedFile
from .options import OPTIONS, opponent_menu


class NewGameForm:
    def __init__(
        self,
        series: GameSeries,
        pupils: Pupils | None,
        on_class_settings: Callable[[Settings], None] | None,
        *,
        is_in_class: bool,
    ) -> None:
        self._series, self._options, self._pupils = series, OPTIONS[series.match.rules.name], pupils
        self._on_class_settings, self._is_in_class = on_class_settings, is_in_class
        self._before = series.game_before()

    def view(self) -> list[ui.Child]:
        match, options, setup = self._series.match, self._options, self._series.match.setup
        warning = _("You can come back to the game that you are playing now, with “Back to the game before”.")
        code = ui.text_field("code", _("Class code, if you have one. It sets the options for you."))
        back = None
        if self._before:
            back = ui.button("previous", _("Back to the game before"), partial(self._series.switch_to, self._before))
        return [
            ui.div(
                "beside-buttons",
                ui.text(warning, "small") if match.log and not match.state.is_over else None,
                ui.upload(
                    "open",
                    _("Open a set-up") if self._is_in_class else _("Open a saved game or set-up"),
                    self._open_file,
                ),
                back,
            ),
            ui.form(
                "start",
                self._start,
                ui.div("line", *self._name_fields(), opponent_menu(setup.opponent), *options.menus(setup.rules)),
                self._about_guests(),
                options.switches(setup.settings, house_rule=options.has_house_rule(setup.rules)),
                ui.div("line", code, ui.submit(_("Start the game"))),
            ),
        ]

    def _name_fields(self) -> list[ui.Node]:
        if self._pupils is None:
            first, second = self._typed_names()
            return [
                ui.text_field("first", _("First player"), first, data_focus=""),
                ui.text_field("second", _("Second player"), second),
            ]
        names = {str(seat): name for seat, name in enumerate(seat_names(self._pupils))}
        return [ui.menu("starts", _("Who goes first"), names, "0")] if len(names) > 1 else []

    def _about_guests(self) -> ui.Child:
        if self._pupils is None or len(self._pupils) != 1:
            return None
        if self._is_in_class:
            return ui.el("p", "small", _("Guest's moves are not kept as anyone's work."))
        return ui.el(
            "p", "small", _("Guest's moves are not kept as anyone's work. To add a partner, press “Change”, above.")
        )

    def _typed_names(self) -> tuple[str, str]:
        """A stand-in is left blank, or its translation would come back as someone's name."""
        first, second = ("" if name in STAND_IN_NAMES else name for name in self._series.match.players)
        return first, second

    def _begin(self, setup: Setup, fields: ui.Fields) -> None:
        if self._pupils is None:
            self._series.start(setup, fields["first"], fields["second"])
            return
        names = seat_names(self._pupils)
        # The computer always plays second, and never a guest.
        if fields["starts"] == "1" and (len(self._pupils) > 1 or not setup.opponent):
            names.reverse()
        self._series.start(setup, *names)

    def _start(self, fields: ui.Fields) -> None:
        if fields["code"].strip():
            self._start_for_class(from_code(fields["code"]), fields)
            return
        match = self._series.match
        setup = Setup(
            self._options.chosen(match.rules, fields),
            self._series.seed_for_next_game(),
            self._options.switched(match.setup.settings, fields),
            as_opponent(fields["opponent"] or None),
        )
        self._begin(setup, fields)

    def _start_for_class(self, setup: Setup, fields: ui.Fields) -> None:
        self._begin(setup, fields)
        if self._on_class_settings:
            self._on_class_settings(setup.settings)

    def _open_file(self, files: list[UploadedFile]) -> None:
        opened: Any = decode(files[0].name, files[0].read(), {GAME: match_from_data, SETUP: setup_from_data})
        if isinstance(opened, Setup):
            first, second = self._typed_names()
            self._start_for_class(opened, ui.Fields(first=first, second=second))
        elif self._is_in_class:  # The class could not vouch for its rolls.
            raise InputError(_("In a class, a saved game cannot be opened. Start a new one."))
        else:
            self._series.switch_to(opened)
