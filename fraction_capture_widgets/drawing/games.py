"""The picture of either game as it stands."""

from collections.abc import Callable
from typing import Any

from ..core.rules.fraction_rules import FractionRules
from ..core.rules.polygon_rules import PolygonRules
from ..games.match import AnyMatch
from .fractions.squares import board_scene
from .scene import Scene
from .shapes.table import table_scene


def game_scene(match: AnyMatch) -> Scene:
    return _SCENES[match.rules.name](match.state, match)


_SCENES: dict[str, Callable[[Any, AnyMatch], Scene]] = {
    FractionRules.name: lambda state, match: board_scene(state.squares, names=match.players),
    PolygonRules.name: lambda state, match: table_scene(match.rules.polygons, state, match.players),
}
