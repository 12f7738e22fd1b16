"""A game in a lesson."""

from collections.abc import Callable

from ...core.messages import _
from ...session.record.game_store import GameStore
from ...session.record.games_of_cell import GamesOfCell
from ...session.record.lesson_work import LessonWork
from ..boards.board import Board
from ..runtime import ui
from ..runtime.saving import not_saved_mark
from ..runtime.screen import Host, Screen
from .page_state import PageState
from .pupils_screen import PupilsScreen


class GameScreen(PupilsScreen):
    """A board or a designer whose games belong to whoever is working."""

    def __init__(self, page: PageState, work: LessonWork, place: str, make: Callable[[GameStore], Screen]) -> None:
        self.place, self._make = place, make
        self._games = GamesOfCell(work, place)
        inner = make(self._games)  # First, so that bad options leave nothing listening.
        super().__init__(page, work)
        self._show(inner)

    def load(self) -> None:
        before, self._games = self.inner, GamesOfCell(self.work, self.place)
        self._show(self._make(self._games))
        # Whoever chose an opponent, and only then gave their name, keeps that choice.
        if isinstance(before, Board) and isinstance(self.inner, Board):
            match = before.series.match
            if before.pupils == () and not match.log and self._games.is_untouched:
                self.inner.play_against(match.setup.opponent)

    def attach(self, host: Host | None) -> None:
        if host and host.is_watched:
            self.host = host
            self._catch_up()
        super().attach(host)

    def work_changed(self) -> None:
        # A board that no browser has shown would make the computer's moves unseen.
        if self.host and self.host.is_watched:
            self._catch_up()

    def _catch_up(self) -> None:
        # A designer is left alone, as it may hold a design that has not been played.
        if isinstance(board := self.inner, Board) and self._games.is_behind():
            self.load()
            if board.series.match.log:
                self.showing().say(_("You played on another page too, and this board has caught up."))
            self.refresh()

    def settings_changed(self) -> None:
        # Changing a board's settings saves it, and an empty or stale board must not become the latest game.
        self._catch_up()
        if isinstance(self.inner, Board) and self._games.is_untouched:
            self.load()
            self.refresh()
        elif isinstance(self.inner, Board):
            self.inner.use_settings(self.settings)

    def saving_mark(self) -> ui.Node:
        if isinstance(self.showing(), Board):
            return super().saving_mark()
        return not_saved_mark(_("A design is kept once you press “Play it”"))

    def _show(self, inner: Screen) -> None:
        self.title = inner.title
        if isinstance(inner, Board):
            inner.on_class_settings, inner.pupils = self.work.use_settings, self.device.author.pupils
        self.hand_over(inner)
