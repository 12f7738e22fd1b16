"""The public widget for Fraction Capture."""

from typing import Any

from ...core.settings import Settings
from ...games.public.fraction_game import FractionGame
from ...games.saves import SaveFile
from ...games.storage.files import PathLike
from ..runtime.stage import Stage
from .fraction_screen import FractionScreen
from .opening import opening_game


class FractionCapture(Stage):
    """A playable board. It takes a game, or every option of FractionGame."""

    _screen: FractionScreen

    def __init__(
        self,
        game: FractionGame | None = None,
        *,
        opponent: str | None = None,
        save_to: PathLike | None = None,
        settings: Settings | None = None,
        **options: Any,
    ) -> None:
        keeper = None if save_to is None else SaveFile(save_to)
        super().__init__(FractionScreen(opening_game(FractionGame, game, options, opponent, settings, keeper), keeper))

    @property
    def game(self) -> FractionGame:
        return self._screen.real_game
