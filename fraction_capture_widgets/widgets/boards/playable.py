"""The public widgets for the two games."""

from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

import traitlets

from ...core.settings import Settings, as_settings
from ...games.by_game import ByGame
from ...games.match import AnyMatch
from ...games.public.loading import GAME_CLASSES, as_game
from ...games.storage.files import PathLike
from ...session.game.opening import opening_match
from ...session.game.series import GameSeries
from ...session.record.game_store import GameStore, SaveFile
from ..runtime.stage import Stage
from .board import AnyBoard

if TYPE_CHECKING:
    from ...games.public.fraction_game import FractionGame
    from ...games.public.polygon_game import PolygonGame

G = TypeVar("G", "FractionGame", "PolygonGame")

_SCREENS = ByGame[type[AnyBoard]](
    __package__, fraction="fraction_screen:FractionScreen", polygon="polygon_screen:PolygonScreen"
)


def screen_class(match: AnyMatch) -> type[AnyBoard]:
    return _SCREENS[match.rules.name]


def board_for(match: AnyMatch, store: GameStore | None) -> AnyBoard:
    # The computer waits until the board has been attached, and knows whether anyone will see it move.
    return screen_class(match)(GameSeries(match, store, sets_pace=True))


class _Playable(Stage, Generic[G]):
    _game_name: ClassVar[str]
    _screen: AnyBoard
    scores = traitlets.Tuple(read_only=True)
    current = traitlets.Int(read_only=True)
    is_over = traitlets.Bool(read_only=True)

    def __init__(
        self,
        game: G | None = None,
        *,
        opponent: str | None = None,
        save_to: PathLike | None = None,
        settings: Settings | None = None,
        **options: Any,
    ) -> None:
        store = None if save_to is None else SaveFile(save_to)
        match = opening_match(GAME_CLASSES[self._game_name], game, options, opponent, settings, store)
        self._games: list[Any] = [game] if game else []
        super().__init__(board_for(match, store), as_settings(settings).language)
        self._follow_game()
        self._screen.series.listeners.add(self._follow_game)

    def _follow_game(self) -> None:
        state = self._screen.series.match.state
        self._publish(scores=state.scores, current=state.current, is_over=state.is_over)

    @property
    def game(self) -> G:
        # A program gets the very same object each time, even after "Back to the game before".
        series = self._screen.series
        live = series.match, series.previous.match if series.previous else None
        self._games = [game for game in self._games if game.match in live]
        if not any(game.match is series.match for game in self._games):
            self._games.append(as_game(series.match))
        game: G = next(game for game in self._games if game.match is series.match)
        return game


class FractionCapture(_Playable["FractionGame"]):
    """A playable board. It takes a game, or every option of FractionGame."""

    _game_name = "fraction"


class PolygonCapture(_Playable["PolygonGame"]):
    """A playable board. It takes a game, or every option of PolygonGame."""

    _game_name = "polygon"
