"""The form that makes a game, and gives it out as a class code, a file or paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from ...core.catalogues import ENGLISH
from ...core.errors import InputError
from ...core.inputs import one_of, whole_number
from ...core.messages import Message, Text, _, pgettext, sentences
from ...core.rules.fraction_rules import FractionRules
from ...core.rules.polygon_rules import PolygonRules
from ...core.settings import Settings, as_settings
from ...games.catalogue import KINDS_OF_GAME, kind_of
from ...games.chance import Chance, fresh_id
from ...games.class_code import to_code
from ...games.match import AnyMatch
from ...games.saves import setup_to_file
from ...games.setup import Setup, as_opponent
from ...games.storage.documents import Document
from ...games.storage.files import PathLike, as_path
from ...games.storage.kit_store import KitDocument
from ...games.storage.plain_data import part, to_data
from ...language.file_names import file_name
from ...session.game.opening import seat_names
from ...session.record.game_store import GameStore
from ...session.record.pupils import Pupils
from ..boards.chrome import tool
from ..boards.options import OPTIONS, GameOptions, opponent_menu
from ..boards.playable import board_for
from ..runtime import ui
from ..runtime.languages.handouts import HandoutLanguage
from ..runtime.notebook_hosts import notebook_host
from ..runtime.screen import Host, Screen
from ..runtime.stage import Stage
from .fraction_design import FractionDesign
from .polygon_design import PolygonDesign

_SEEDS = 2000
"""Few enough to keep a code at nine characters or fewer."""
_GAMES = {name: kind.title for name, kind in KINDS_OF_GAME.items()}


@dataclass
class _Form:
    """All that has been chosen, for both games, whether or not it can be played."""

    game: str
    seed: int
    settings: Settings
    opponent: str | None
    designs: dict[str, FractionDesign | PolygonDesign]

    def to_data(self) -> Document:
        shared = {"game": self.game, "seed": self.seed, "settings": to_data(self.settings), "opponent": self.opponent}
        return shared | {name: design.to_data() for name, design in self.designs.items()}


def _fresh_seed() -> int:
    return Chance(fresh_id()).between(1, _SEEDS)


class DesignerScreen(Screen):
    title = _("Game designer")

    def __init__(
        self,
        settings: Settings,
        store: GameStore | None = None,
        pupils: Pupils | None = None,
        *,
        folder: Path | None = None,
    ) -> None:
        """With a store, it is a pupil's, and starts from the design that was last played.

        With a folder, it starts from the form as it was left.
        """
        self._store, self._pupils, self._handouts = store, pupils, HandoutLanguage(self)
        last = store.resume() if store else None
        played: dict[str, Any] = {last.rules.name: last.rules} if last else {}
        self._form = _Form(
            game=last.rules.name if last else FractionRules.name,
            seed=_fresh_seed(),
            settings=settings,
            opponent=last.setup.opponent if last else None,
            designs=self._designs_from(played),
        )
        self._kept = KitDocument(folder, "game-designer", self._form_from_data) if folder else None
        self._not_kept: Text = ""
        try:
            self._form = (self._kept.read() if self._kept else None) or self._form
        except InputError as error:
            self._not_kept = error.reason
        self._update()

    def attach(self, host: Host | None) -> None:
        super().attach(host)
        self._keep()  # The teacher may note the first code, and press nothing.

    def view(self) -> Sequence[ui.Child]:
        game = self._form.game
        design = self._form.designs[game]
        own = design.own_fields()
        form = ui.form(
            "options",
            self._change,
            ui.div("line", *design.menus(), opponent_menu(self._form.opponent)),
            ui.div("line", *own, ui.submit(_("Use these"), "")) if own else None,
            *self._switches(OPTIONS[game], house_rule=bool(design.fields["house_rule"])),
            live=True,
        )
        return [
            ui.choices("game", _("Game"), _GAMES, game, self._choose_game),
            form,
            *design.view(self.room.card_width),
            ui.status(self.message, self.tone),
            ui.div(
                "stack",
                *(ui.el("p", "note wrong", _("Warning: {text}", text=text)) for text in self._warnings),
                role="status",
            ),
            self._handout(self._setup) if self._setup else None,
            self._keeping_note(),
        ]

    def _switches(self, options: GameOptions, *, house_rule: bool) -> list[ui.Node]:
        if self._store:  # A code's settings take over the lesson of whoever types it, so a pupil's has the class's.
            return [ui.checkbox("house_rule", options.house_rule, house_rule)]
        chosen = self._form.settings
        words = None
        if self.locale.language.partition("-")[0] == ENGLISH:
            words = ui.menu("words", _("Words"), {"us": _("US"), "uk": _("UK")}, chosen.words)
        meanings = {"inclusive": _("At least one parallel pair"), "exclusive": _("Exactly one parallel pair")}
        return [
            options.switches(chosen, house_rule=house_rule),
            ui.div("line", words, ui.menu("trapezoid", _("A trapezoid has"), meanings, chosen.trapezoid)),
        ]

    def _keeping_note(self) -> ui.Child:
        if self._not_kept:
            return ui.status(sentences(_("This set-up is not being kept."), self._not_kept), "wrong")
        return ui.el("p", "small", notebook_host(self._kept.path.parent).saved) if self._kept else None

    def _handout(self, setup: Setup) -> ui.Node:
        code, game = to_code(setup), _GAMES[setup.rules.name]
        if self._store:
            how = _("To play your game, a friend presses “New game” on a {game} board, and types this code:", game=game)
            as_file = _("Your game is too large for a code. Download it. A friend can open the file from “New game”.")
        else:
            how = _("Pupils press “New game” on a {game} board, and type this class code:", game=game)
            as_file = _("This set-up is too large for a code. Download it. Pupils open the file from “New game”.")
        buttons = ui.row(
            ui.button("try", _("Play it"), partial(self._play, setup), "main"),
            ui.button("shuffle", _("Other rolls and cards"), self._reshuffle, "again"),
            ui.button(
                "file", _("Download the set-up"), lambda: self.download("class-setup.json", setup_to_file(setup))
            ),
            label=_("Give it out"),
        )
        printing = ui.div(
            "line",
            self._handouts.menu(),
            ui.button("print:a4", _("Print on A4"), partial(self._print, setup, "a4")),
            ui.button("print:letter", _("Print on Letter"), partial(self._print, setup, "letter")),
        )
        told = ui.div("", ui.text(how if code else as_file), ui.el("p", "code", code) if code else None, role="status")
        return ui.div("panel stack", told, buttons, printing)

    def _choose_game(self, game: str) -> None:
        self._form.game = game
        self._update()

    def _change(self, fields: ui.Fields) -> None:
        form = self._form
        if not self._store:
            switched = OPTIONS[form.game].switched(form.settings, fields)
            form.settings = replace(switched, words=fields.get("words", switched.words), trapezoid=fields["trapezoid"])
        form.opponent = as_opponent(fields["opponent"] or None)
        # A box that is not ticked is not sent, and neither is a field that is not on show.
        own = form.designs[form.game].fields
        own.update({name: fields[name] for name in own if name in fields or name == "house_rule"})
        self._update()

    def _reshuffle(self) -> None:
        self._form.seed = _fresh_seed()
        self._update()

    def _update(self) -> None:
        form = self._form
        self.settings = form.settings
        self._setup: Setup | None = None
        self._warnings: list[Message] = []
        try:
            self._setup = Setup(form.designs[form.game].rules(), form.seed, form.settings, form.opponent)
        except InputError as error:
            self.say(error.reason, "wrong")
        else:
            self._warnings = list(kind_of(self._setup).warnings(self._setup.rules))
            self.say("")
        self._keep()

    def _keep(self) -> None:
        """Not until a browser shows the form, so that running the notebook unseen writes nothing."""
        if self._kept and self.host and self.host.is_watched:
            try:
                self._kept.write(self._form.to_data())
                self._not_kept = ""
            except InputError as error:
                self._not_kept = error.reason

    def _designs_from(self, played: dict[str, Any]) -> dict[str, FractionDesign | PolygonDesign]:
        return {
            FractionRules.name: FractionDesign(played.get(FractionRules.name)),
            PolygonRules.name: PolygonDesign(self._update, played.get(PolygonRules.name)),
        }

    def _form_from_data(self, data: Document) -> _Form:
        designs = self._designs_from({})
        for name, design in designs.items():
            design.restore(part(data, name, dict))
        return _Form(
            game=one_of(part(data, "game", str), "game", designs),
            seed=whole_number(part(data, "seed", int), "seed", 1, _SEEDS),
            settings=part(data, "settings", Settings),
            opponent=as_opponent(part(data, "opponent", object)),
            designs=designs,
        )

    def _play(self, setup: Setup) -> None:
        match = AnyMatch(setup, seat_names(self._pupils or (), setup.opponent))
        board = board_for(match, self._store)
        board.pupils = self._pupils
        board.way_out = tool("design", _("Back to design"), partial(self.hand_over, None))
        self.hand_over(board)
        match.changed()  # So that the design is kept.

    def _print(self, setup: Setup, paper: str) -> None:
        from ...classroom.paper.kit import paper_game

        name, language = pgettext("file name", "capture-games-{paper}", paper=paper), self._handouts.code
        self.download(file_name(name, "pdf", language), paper_game(paper, setup, language=language))


class GameDesigner(Stage):
    """Choose a board, dice, polygons, cards and settings. Get warnings, a class code, and pages to print.

    With a `folder`, the form is kept there, and opens as it was left. `settings` are then only for the first time.
    """

    def __init__(self, *, settings: Settings | None = None, folder: PathLike | None = None) -> None:
        kept_in = None if folder is None else as_path(folder, folder=True)
        super().__init__(DesignerScreen(as_settings(settings), folder=kept_in))
