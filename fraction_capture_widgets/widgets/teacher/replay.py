"""A saved game, step by step, for a talk with the class."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from ...classroom.course import PLAY, lesson_title
from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text, _, listed, pgettext
from ...core.settings import Settings
from ...games.catalogue import kind_of
from ...games.coaching import result
from ...games.match import AnyMatch
from ...games.public.game import Game
from ...games.public.loading import AnyGame
from ...games.saves import match_from_data, match_to_data, read_match
from ...games.storage.files import PathLike
from ...session.record.game_copies import copies_of_games
from ...session.record.record import Record
from ...session.record.work_files import WorkFile, damage_in, read_work_or_game
from ..boards import chrome
from ..boards.playable import screen_class
from ..runtime import ui
from ..runtime.inbox import UploadedFile
from ..runtime.pictures import picture
from ..runtime.screen import Screen
from ..runtime.stage import Stage


class ReplayScreen(Screen):
    title = _("Replay")

    def __init__(self, games: Sequence[AnyMatch]) -> None:
        self._games: list[tuple[Text, AnyMatch]] = [(listed(game.players), game) for game in games]
        self._which = self._step = 0

    @property
    def settings(self) -> Settings:  # type: ignore[override]
        return self._games[self._which][1].setup.settings if self._games else Settings()

    def view(self) -> Sequence[ui.Child]:
        opener = ui.upload("open", _("Open a saved game or a hand-in"), self._open, limits.HAND_IN_BYTES)
        names = {
            str(n): _("{number}. {game}", number=n + 1, game=label) for n, (label, _game) in enumerate(self._games)
        }
        chooser = ui.form("game", self._choose, ui.menu("game", _("Game"), names, str(self._which)), live=True)
        top = ui.div("line", opener, chooser if len(names) > 1 else None), ui.status(self.message, self.tone)
        return [*top, *(self._board(self._games[self._which][1]) if self._games else ())]

    def _board(self, game: AnyMatch) -> list[ui.Child]:
        step, last = self._step, len(game.steps)
        then = game.as_it_stood(step)
        told = [kind_of(game.setup).narrate(game, step - 1) if step else _("The start.")]
        told += [note.message for note in game.journal if note.step == step and note.kind == "refused"]
        if step == last and (game.problem or game.state.is_over):
            told.append(game.problem or result(game))
        width = self.room.card_width if self.room.card_width < 640 else self.room.card_width - 250
        scene, beside = screen_class(game).replayed(then, (width, 380))
        scores = None if game.setup.settings.hide_scores else then.state.scores
        chips = chrome.player_chips(game.players, scores, None if then.state.is_over else then.state.current)
        labels = {
            "first": pgettext("of a game that is replayed", "Start"),
            "back": _("Back"),
            "on": _("Next"),
            "last": _("End"),
        }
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
            beside,
        )
        return [
            ui.div("line spread", ui.div("line", *chips), ui.row(*moves, label=_("Steps"))),
            ui.div("split", picture(scene), side),
        ]

    def _go(self, step: int) -> None:
        self._step = step

    def _choose(self, fields: ui.Fields) -> None:
        self._which, self._step = {str(n): n for n in range(len(self._games))}.get(fields["game"], 0), 0

    def _open(self, files: list[UploadedFile]) -> None:
        name = files[0].name
        work = read_work_or_game(name, files[0].read(limits.HAND_IN_BYTES))
        self._which = self._step = 0
        if not isinstance(work, WorkFile):
            self._games = [(listed(work.players), work)]
            self.say("")
            return
        record = Record(work.entries)
        copies = [copy for each in copies_of_games(record).values() for copy in each if copy.saved["log"]]
        self._games = []
        for copy in copies:
            with suppress(InputError):
                game, lesson = copy.replayed(), copy.last.lesson
                label = _("{game}: {players}", game=kind_of(game.setup).title, players=listed(game.players))
                if lesson not in (PLAY, ""):
                    label = _("{lesson}, {game}", lesson=lesson_title(lesson, record), game=label)
                self._games.append((label, game))
        if work.is_damaged or len(self._games) < len(copies):
            self.say(damage_in(name), "wrong")
        else:
            self.say("" if copies else _("That hand-in has no games in it."))


class Replay(Stage):
    """Steps through a game, a saved file, or one that is uploaded."""

    def __init__(self, game: AnyGame | PathLike | None = None) -> None:
        games = [] if game is None else [game.match if isinstance(game, Game) else read_match(game)]
        super().__init__(ReplayScreen([match_from_data(match_to_data(each)) for each in games]))
