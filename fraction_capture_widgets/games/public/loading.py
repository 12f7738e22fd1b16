"""Gives a match the front that programs hold."""

from typing import TYPE_CHECKING

from ..by_game import ByGame
from ..match import AnyMatch
from ..saves import read_match
from ..storage.files import PathLike
from .game import Game

if TYPE_CHECKING:
    from .fraction_game import FractionGame
    from .polygon_game import PolygonGame

    AnyGame = FractionGame | PolygonGame
else:
    AnyGame = Game

GAME_CLASSES = ByGame[type[AnyGame]](
    __package__, fraction="fraction_game:FractionGame", polygon="polygon_game:PolygonGame"
)


def as_game(match: AnyMatch) -> AnyGame:
    kind = GAME_CLASSES[match.rules.name]
    game = kind.__new__(kind)
    game.match = match
    return game


def load(path: PathLike) -> AnyGame:
    """Open a saved game, by replaying its log."""
    return as_game(read_match(path))
