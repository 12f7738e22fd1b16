"""The form that makes a game, and gives it out as a class code, a file or paper."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ...classroom.advice import warnings_for
from ...core.inputs import typed_text
from ...core.judgement import InputError
from ...core.messages import _, quoted
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.polygon_rules import PolygonRules
from ...core.settings import Settings, as_settings
from ...games.chance import Chance, fresh_id
from ...games.class_code import to_code
from ...games.public.fraction_game import FractionGame
from ...games.saves import Keeper, new_game
from ...games.setup import Setup, as_opponent
from ..boards import options
from ..boards.board import Board
from ..boards.fraction_screen import FractionScreen
from ..boards.polygon_screen import PolygonScreen
from ..runtime import ui
from ..runtime.screen import Screen
from ..runtime.stage import Stage
from .polygon_set import PolygonSet

_SEEDS = 2000
"""Few enough to keep a code at nine characters or fewer."""
_GAMES = {"fraction": FractionScreen.title, "polygon": PolygonScreen.title}


class DesignerScreen(Screen):
    title = _("Game designer")

    def __init__(self, settings: Settings, keeper: Keeper | None = None) -> None:
        """With a keeper, it starts from the design that was last played."""
        self._keeper = keeper
        self._board: Board[Any] | None = None
        last = keeper.resume() if keeper else None
        rules = last._rules if last else None
        self._chosen = last._setup.settings if last else settings
        self._game = "polygon" if isinstance(rules, PolygonRules) else "fraction"
        self._polygon_set = PolygonSet(self._update, rules if isinstance(rules, PolygonRules) else None)
        self._fields = ui.Fields(
            board="classic", mode="challenge", squares="2, 3, 4, 4, 6, 6, 8, 8", faces="1, 2, 3, 4, 6, 8"
        )
        if isinstance(rules, FractionRules):
            board = options.board_name(rules)
            self._fields.update(board=board, dice=options.dice_name(rules.dice, board))
            self._fields.update(
                squares=", ".join(str(s.denominator) for s in rules.squares),
                faces=", ".join(map(str, rules.dice.first)),
            )
        self._reshuffle()

    def showing(self) -> Screen:
        return self._board or self

    def view(self) -> Sequence[ui.Child]:
        fields, fractions = self._fields, self._game == "fraction"
        menus: list[ui.Child] = [options.mode_menu(fields["mode"])]
        if fractions:
            menus = [options.board_menu(fields["board"], _("My own")), options.dice_menu(fields["dice"], _("My own"))]
        own = [
            ui.text_field(name, label, fields[name])
            for name, label, menu in (
                ("squares", _("Sections in each square"), "board"),
                ("faces", _("Numbers on each die"), "dice"),
            )
            if fractions and fields[menu] == options.OWN
        ]
        words = ui.menu("words", _("Words"), {"us": _("US"), "uk": _("UK")}, self._chosen.words)
        meanings = {"inclusive": _("At least one parallel pair"), "exclusive": _("Exactly one parallel pair")}
        form = ui.form(
            "options",
            self._change,
            ui.div("line", *menus, options.opponent_menu(fields["opponent"] or None)),
            ui.div("line", *own, ui.submit(_("Use these"), "")) if own else None,
            options.switches(self._chosen, fractions=fractions, house_rule=bool(fields["house_rule"])),
            ui.div("line", words, ui.menu("trapezoid", _("A trapezoid has"), meanings, self._chosen.trapezoid)),
            live=True,
        )
        return [
            ui.choices("game", _("Game"), _GAMES, self._game, self._choose_game),
            form,
            *(() if fractions else self._polygon_set.view()),
            ui.status(self.message, self.tone),
            ui.div(
                "stack",
                *(ui.el("p", "note wrong", _("Warning: {text}", text=text)) for text in self._warnings),
                role="status",
            ),
            self._handout(self._setup) if self._setup else None,
        ]

    def _handout(self, setup: Setup) -> ui.Node:
        code = to_code(setup)
        how = _("Pupils press “New game” on a {game} board, and type this class code:", game=_GAMES[self._game])
        as_file = _("This set-up is too large for a code. Download it. Pupils open the file from “New game”.")
        buttons = ui.row(
            ui.button("try", _("Play it"), partial(self._play, setup), "main"),
            ui.button("shuffle", _("Other rolls and cards"), self._reshuffle),
            ui.button("file", _("Download the set-up"), lambda: self.download("class-setup.json", setup.to_file())),
            ui.button("print:a4", _("Print on A4"), partial(self._print, setup, "a4")),
            ui.button("print:letter", _("Print on Letter"), partial(self._print, setup, "letter")),
            label=_("Give it out"),
        )
        told = ui.div("", ui.text(how if code else as_file), ui.el("p", "code", code) if code else None, role="status")
        return ui.div("panel stack", told, buttons)

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._update()

    def _change(self, fields: ui.Fields) -> None:
        # A box that is not ticked is not sent, and neither is a field that is not on show.
        self._fields.update({"house_rule": "", **fields})
        switched = options.switched(self._chosen, fields, fractions=self._game == "fraction")
        self._chosen = replace(switched, words=fields["words"], trapezoid=fields["trapezoid"])
        self._update()

    def _reshuffle(self) -> None:
        self._seed = Chance(fresh_id()).between(1, _SEEDS)
        self._update()

    def _update(self) -> None:
        self._setup: Setup | None = None
        self._warnings: list[str] = []
        try:
            self._setup = Setup(self._rules(), self._seed, self._chosen, as_opponent(self._fields["opponent"] or None))
        except InputError as error:
            self.say(str(error), "wrong")
        else:
            self._warnings = warnings_for(self._setup.rules)
            self.say("")

    def _rules(self) -> FractionRules | PolygonRules:
        fields = self._fields
        if self._game == "polygon":
            return self._polygon_set.rules(fields["mode"], bool(fields["house_rule"]))
        board = _numbers(fields["squares"]) if fields["board"] == options.OWN else fields["board"]
        dice = _numbers(fields["faces"]) if fields["dice"] == options.OWN else fields["dice"] or None
        return FractionRules.from_options(board, dice, bool(fields["house_rule"]), None)

    def _play(self, setup: Setup) -> None:
        game = new_game(setup)
        board = (
            FractionScreen(game, self._keeper) if isinstance(game, FractionGame) else PolygonScreen(game, self._keeper)
        )
        board.way_out = ui.button("design", _("Back to design"), self._stop_playing)
        self._board = board
        if self.host:
            board.attach(self.host)
        game._announce()

    def _stop_playing(self) -> None:
        self._board = None

    def _print(self, setup: Setup, paper: str) -> None:
        from ...classroom.paper.kit import paper_kit

        usual = isinstance(setup.rules, FractionRules) and not (setup.rules.close_captured or self._fields["dice"])
        self.download(
            f"capture-games-{paper}.pdf",
            paper_kit(paper, None if usual and self._fields["board"] != options.OWN else setup),
        )


def _numbers(text: str) -> list[int]:
    words = re.findall(r"[^\s,;]+", typed_text(text))
    for word in words:
        if not word.isdecimal():
            raise InputError(_("{word} is not a whole number. Type numbers like 2, 3, 4.", word=quoted(word)))
    return [int(word) for word in words]


class GameDesigner(Stage):
    """Choose a board, dice, polygons, cards and settings. Get warnings, a class code, and pages to print."""

    def __init__(self, *, settings: Settings | None = None) -> None:
        super().__init__(DesignerScreen(as_settings(settings)))
