"""The public widget for Polygon Capture."""

from typing import Any

from ...core.settings import Settings
from ...games.public.polygon_game import PolygonGame
from ...games.saves import SaveFile
from ...games.storage.files import PathLike
from ..runtime.stage import Stage
from .opening import opening_game
from .polygon_screen import PolygonScreen


class PolygonCapture(Stage):
    """A playable board. It takes a game, or every option of PolygonGame."""

    _screen: PolygonScreen

    def __init__(
        self,
        game: PolygonGame | None = None,
        *,
        opponent: str | None = None,
        save_to: PathLike | None = None,
        settings: Settings | None = None,
        **options: Any,
    ) -> None:
        keeper = None if save_to is None else SaveFile(save_to)
        super().__init__(PolygonScreen(opening_game(PolygonGame, game, options, opponent, settings, keeper), keeper))

    @property
    def game(self) -> PolygonGame:
        return self._screen.real_game
