"""A saved game, step by step, for a talk with the class."""

from collections.abc import Sequence
from functools import partial

from ...core.messages import _, listed
from ...core.rules.fraction_rules import Claim
from ...drawing.fractions.squares import PAGE
from ...drawing.games import game_scene
from ...games.narration import narrate, result
from ...games.public.fraction_game import FractionGame
from ...games.public.polygon_game import PolygonGame
from ...games.saves import AnyGame, game_at, game_from_data, load
from ...games.storage.files import GAME, HAND_IN, PathLike, decode
from ...session.record.workbook import Workbook
from ..boards import cards, chrome
from ..runtime import ui
from ..runtime.screen import Screen
from ..runtime.stage import Stage


class ReplayScreen(Screen):
    title = _("Replay")

    def __init__(self, games: Sequence[AnyGame]) -> None:
        self._games, self._which, self._step = games, 0, 0

    def view(self) -> Sequence[ui.Child]:
        opener = ui.upload("open", _("Open a saved game or a hand-in"), self._open)
        names = {str(n): f"{n + 1}. {listed(game.players)}" for n, game in enumerate(self._games)}
        chooser = ui.form("game", self._choose, ui.menu("game", _("Game"), names, str(self._which)), live=True)
        top = ui.div("line", opener, chooser if len(names) > 1 else None), ui.status(self.message, self.tone)
        return [*top, *(self._board(self._games[self._which]) if self._games else ())]

    def _board(self, game: AnyGame) -> list[ui.Child]:
        step, last = self._step, len(game._states) - 1
        then = game_at(game, step)
        told = [narrate(game, step - 1) if step else _("The start.")]
        told += [note.text for note in game.journal if note.step == step and note.kind == "refused"]
        if step == last and (game.problem or game.is_over):
            told.append(game.problem or result(game))
        action = game.history[step - 1].action if step else None
        lit = [index for index, _count in action.sections] if isinstance(action, Claim) else []
        labels = {"first": _("Start"), "back": _("Back"), "on": _("Next"), "last": _("End")}
        moves = (
            ui.button(
                key,
                label,
                partial(self._go, to),
                "main again" if key == "on" else "again",
                enabled=0 <= to <= last and to != step,
            )
            for (key, label), to in zip(labels.items(), (0, step - 1, step + 1, last), strict=True)
        )
        side = ui.div(
            "stack",
            ui.text(_("Step {number} of {count}", number=step, count=last), "small"),
            ui.div("stack", *map(ui.text, told), role="status"),
            cards.card_pair(then.cards, then._state.wanted) if isinstance(then, PolygonGame) else None,
        )
        scene = game_scene(then, page=lit[0] // PAGE if lit else 0, lit=lit)
        return [
            ui.div("line spread", ui.div("line", *chrome.player_chips(then)), ui.row(*moves, label=_("Steps"))),
            ui.div("split", ui.picture(scene), side),
        ]

    def _go(self, step: int) -> None:
        self._step = step

    def _choose(self, fields: ui.Fields) -> None:
        self._which, self._step = {str(n): n for n in range(len(self._games))}.get(fields["game"], 0), 0

    def _open(self, files: ui.Upload) -> None:
        work: Workbook | AnyGame = decode(*files[0], {GAME: game_from_data, HAND_IN: Workbook.from_data})
        self._games = [game for _place, game in work.games] if isinstance(work, Workbook) else [work]
        self._which = self._step = 0
        self.say("" if self._games else _("That hand-in has no games in it."))


class Replay(Stage):
    """Steps through a game, a saved file, or one that is uploaded."""

    def __init__(self, game: AnyGame | PathLike | None = None) -> None:
        games = [] if game is None else [game if isinstance(game, FractionGame | PolygonGame) else load(game)]
        super().__init__(ReplayScreen([game_from_data(each._to_data()) for each in games]))
