"""A game in a lesson."""

from collections.abc import Callable

from ...session.record.game_store import GameStore
from ...session.record.lesson_work import GamesOfCell, LessonWork
from ..boards.board import Board
from ..runtime.screen import Screen
from .pupils_screen import PupilsScreen


class GameScreen(PupilsScreen):
    """A board or a designer whose games belong to whoever is working."""

    def __init__(self, work: LessonWork, place: str, make: Callable[[GameStore], Screen]) -> None:
        super().__init__(work)
        self._place, self._make = place, make
        self.load()

    def load(self) -> None:
        inner = self._make(GamesOfCell(self.work, self._place))
        self.title = inner.title
        if isinstance(inner, Board):
            inner.on_class_settings = self.work.use_settings
        self.hand_over(inner)

    def settings_changed(self) -> None:
        if isinstance(self.inner, Board):
            self.inner.use_settings(self.settings)
