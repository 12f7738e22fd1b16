"""The form that makes a game, and gives it out as a class code, a file or paper."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ...core.errors import InputError
from ...core.messages import Message, _
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.polygon_rules import PolygonRules
from ...core.settings import Settings, as_settings
from ...games.catalogue import KINDS_OF_GAME, kind_of
from ...games.chance import Chance, fresh_id
from ...games.class_code import to_code
from ...games.match import AnyMatch
from ...games.saves import setup_to_file
from ...games.setup import Setup, as_opponent
from ...session.game.opening import seat_names
from ...session.record.game_store import GameStore
from ...session.record.pupils import Pupils
from ..boards.chrome import tool
from ..boards.options import FractionOptions, GameOptions, PolygonOptions, opponent_menu
from ..boards.playable import board_for
from ..runtime import ui
from ..runtime.screen import Screen
from ..runtime.stage import Stage
from .fraction_design import FractionDesign
from .polygon_design import PolygonDesign

_SEEDS = 2000
"""Few enough to keep a code at nine characters or fewer."""
_GAMES = {name: kind.title for name, kind in KINDS_OF_GAME.items()}


class DesignerScreen(Screen):
    title = _("Game designer")

    def __init__(self, settings: Settings, store: GameStore | None = None, pupils: Pupils | None = None) -> None:
        """With a store, it starts from the design that was last played."""
        self._store, self._pupils = store, pupils
        last = store.resume() if store else None
        played: dict[str, Any] = {last.rules.name: last.rules} if last else {}
        self._designs: dict[str, tuple[FractionDesign | PolygonDesign, GameOptions]] = {
            FractionRules.name: (FractionDesign(played.get(FractionRules.name)), FractionOptions()),
            PolygonRules.name: (PolygonDesign(self._update, played.get(PolygonRules.name)), PolygonOptions()),
        }
        self._game = next(iter(played or self._designs))
        self._chosen = last.setup.settings if last else settings
        self._fields = ui.Fields()
        self._reshuffle()

    def view(self) -> Sequence[ui.Child]:
        fields, (design, options) = self._fields, self._designs[self._game]
        own = design.own_fields(fields)
        words = ui.menu("words", _("Words"), {"us": _("US"), "uk": _("UK")}, self._chosen.words)
        meanings = {"inclusive": _("At least one parallel pair"), "exclusive": _("Exactly one parallel pair")}
        form = ui.form(
            "options",
            self._change,
            ui.div("line", *design.menus(fields), opponent_menu(fields["opponent"] or None)),
            ui.div("line", *own, ui.submit(_("Use these"), "")) if own else None,
            options.switches(self._chosen, house_rule=bool(fields["house_rule"])),
            ui.div("line", words, ui.menu("trapezoid", _("A trapezoid has"), meanings, self._chosen.trapezoid)),
            live=True,
        )
        return [
            ui.choices("game", _("Game"), _GAMES, self._game, self._choose_game),
            form,
            *design.view(self.room.card_width),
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
            ui.button("shuffle", _("Other rolls and cards"), self._reshuffle, "again"),
            ui.button(
                "file", _("Download the set-up"), lambda: self.download("class-setup.json", setup_to_file(setup))
            ),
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
        switched = self._designs[self._game][1].switched(self._chosen, fields)
        self._chosen = replace(switched, words=fields["words"], trapezoid=fields["trapezoid"])
        self._update()

    def _reshuffle(self) -> None:
        self._seed = Chance(fresh_id()).between(1, _SEEDS)
        self._update()

    def _update(self) -> None:
        self._setup: Setup | None = None
        self._warnings: list[Message] = []
        try:
            rules = self._designs[self._game][0].rules(self._fields)
            self._setup = Setup(rules, self._seed, self._chosen, as_opponent(self._fields["opponent"] or None))
        except InputError as error:
            self.say(error.reason, "wrong")
        else:
            self._warnings = list(kind_of(self._setup).warnings(rules))
            self.say("")

    def _play(self, setup: Setup) -> None:
        match = AnyMatch(setup, seat_names(self._pupils or (), setup.opponent))
        board = board_for(match, self._store)
        board.pupils = self._pupils
        board.way_out = tool("design", _("Back to design"), partial(self.hand_over, None))
        self.hand_over(board)
        match.changed()  # So that the design is kept.

    def _print(self, setup: Setup, paper: str) -> None:
        from ...classroom.paper.kit import paper_kit

        is_usual = self._designs[self._game][0].is_on_the_usual_paper(self._fields)
        self.download(f"capture-games-{paper}.pdf", paper_kit(paper, None if is_usual else setup))


class GameDesigner(Stage):
    """Choose a board, dice, polygons, cards and settings. Get warnings, a class code, and pages to print."""

    def __init__(self, *, settings: Settings | None = None) -> None:
        super().__init__(DesignerScreen(as_settings(settings)))
