"""The sheet that starts a game: from options, from a class code, or from a file."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ...core.inputs import one_of
from ...core.judgement import InputError
from ...core.messages import _
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.polygon_rules import MODES, PolygonRules
from ...games.chance import as_seed
from ...games.class_code import from_code
from ...games.public.game import as_players, usual_names
from ...games.saves import AnyGame, game_from_data, new_game
from ...games.setup import Setup, as_opponent
from ...games.storage.files import GAME, SETUP, decode
from ..runtime import ui
from . import options

if TYPE_CHECKING:
    from .board import Board


class NewGame:
    def __init__(self, board: "Board[Any]") -> None:
        self._board = board

    def open(self) -> None:
        self._board.open(_("New game"), self._view)

    def play_again(self) -> None:
        game = self._board.real_game
        self._board.switch_to(new_game(replace(game._setup, seed=as_seed(None)), game.players))

    def _view(self) -> list[ui.Child]:
        board = self._board
        setup: Setup = board.real_game._setup
        rules, (first, second) = setup.rules, self._typed_names()
        if isinstance(rules, FractionRules):
            squares, own = options.board_name(rules), _("As in this game")
            dice = options.dice_name(rules.dice, squares)
            menus = [
                options.board_menu(squares, own if squares == options.OWN else None),
                options.dice_menu(dice, own if dice == options.OWN else None),
            ]
            switches = options.switches(setup.settings, fractions=True, house_rule=rules.close_captured)
        else:
            menus = [options.mode_menu(rules.mode)]
            switches = options.switches(setup.settings, fractions=False, house_rule=rules.penalty)
        names = (
            ui.text_field("first", _("First player"), first, data_focus=""),
            ui.text_field("second", _("Second player"), second),
        )
        previous, unfinished = board.previous_game, board.real_game.history and not board.real_game.is_over
        warning = _("Starting will put this game away. You can get it back here, with “Back to the game before”.")
        return [
            ui.text(warning, "note") if unfinished else None,
            ui.form(
                "start",
                self._start,
                ui.div("line", *names, options.opponent_menu(setup.opponent), *menus),
                switches,
                ui.div(
                    "line",
                    ui.text_field("code", _("Class code, if you have one. It sets the options for you.")),
                    ui.submit(_("Start the game")),
                ),
            ),
            ui.div(
                "line",
                ui.upload("open", _("Open a saved game or set-up"), self._open_file),
                ui.button("previous", _("Back to the game before"), partial(board.switch_to, previous))
                if previous
                else None,
            ),
        ]

    def _typed_names(self) -> tuple[str, str]:
        game = self._board.real_game
        first, second = game.players
        return first * (first not in usual_names()), second * (second not in (*usual_names(), _("Computer")))

    def _start(self, fields: ui.Fields) -> None:
        if fields["code"].strip():
            self._begin_for_class(from_code(fields["code"]), fields["first"], fields["second"])
        else:
            self._begin(self._chosen(fields), fields["first"], fields["second"])

    def _begin_for_class(self, setup: Setup, first: str, second: str) -> None:
        self._begin(setup, first, second)
        if self._board.on_class_settings:
            self._board.on_class_settings(setup.settings)

    def _begin(self, setup: Setup, first: str, second: str) -> None:
        names = [first.strip() or usual_names()[0], *[second] * bool(second.strip() and not setup.opponent)]
        self._switch(new_game(setup, as_players(names, setup.opponent)))

    def _chosen(self, fields: ui.Fields) -> Setup:
        setup: Setup = self._board.real_game._setup
        rules, house_rule = setup.rules, bool(fields["house_rule"])
        if isinstance(rules, PolygonRules):
            rules = replace(rules, mode=one_of(fields["mode"], "mode", MODES), penalty=house_rule)
        else:
            own_board, same_squares = fields["board"] == options.OWN, fields["board"] == options.board_name(rules)
            rules = FractionRules.from_options(
                [square.denominator for square in rules.squares] if own_board else fields["board"],
                rules.dice if fields["dice"] == options.OWN else fields["dice"] or None,
                house_rule,
                {index: square.claimed for index, square in enumerate(rules.squares)} if same_squares else None,
            )
        settings = options.switched(setup.settings, fields, fractions=isinstance(rules, FractionRules))
        # Before the first move this only names the players, so a seed that the teacher gave still holds.
        seed = as_seed(None) if self._board.real_game.history else setup.seed
        return Setup(rules, seed, settings, as_opponent(fields["opponent"] or None))

    def _open_file(self, files: ui.Upload) -> None:
        opened = decode(*files[0], {GAME: game_from_data, SETUP: Setup.from_data})
        if isinstance(opened, Setup):
            self._begin_for_class(opened, *self._typed_names())
        else:
            self._switch(opened)

    def _switch(self, game: AnyGame) -> None:
        if type(game) is not type(self._board.real_game):
            raise InputError(_("That is for the other game, not for {game}.", game=self._board.title))
        self._board.switch_to(game)
