"""Gives a match the front that programs hold."""

from ...core.rules.fraction_rules import FractionRules
from ...core.rules.polygon_rules import PolygonRules
from ..match import AnyMatch
from ..saves import read_match
from ..storage.files import PathLike
from .fraction_game import FractionGame
from .polygon_game import PolygonGame

AnyGame = FractionGame | PolygonGame
GAME_CLASSES: dict[str, type[AnyGame]] = {FractionRules.name: FractionGame, PolygonRules.name: PolygonGame}


def as_game(match: AnyMatch) -> AnyGame:
    kind = GAME_CLASSES[match.rules.name]
    game = kind.__new__(kind)
    game.match = match
    return game


def load(path: PathLike) -> AnyGame:
    """Open a saved game, by replaying its log."""
    return as_game(read_match(path))
