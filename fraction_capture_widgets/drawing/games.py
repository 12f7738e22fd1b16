"""The picture of either game as it stands."""

from collections.abc import Collection

from ..games.public.fraction_game import FractionGame
from ..games.saves import AnyGame
from .fractions.squares import board_scene
from .scene import Scene
from .shapes.table import table_scene


def game_scene(game: AnyGame, *, page: int = 0, lit: Collection[int] = ()) -> Scene:
    if isinstance(game, FractionGame):
        return board_scene(game.squares, names=game.players, page=page, lit=lit, words=game._setup.settings.words)
    return table_scene(game.polygons, game._state, game.players)
