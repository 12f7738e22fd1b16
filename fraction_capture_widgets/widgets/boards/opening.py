"""Works out which game a new board shows, from its arguments and any saved work."""

from collections.abc import Mapping
from inspect import signature
from typing import Any, TypeVar

from ...core.inputs import one_of
from ...core.judgement import InputError
from ...core.messages import _, listed, quoted
from ...core.settings import as_settings
from ...games.public.fraction_game import FractionGame
from ...games.public.game import usual_names
from ...games.public.polygon_game import PolygonGame
from ...games.saves import Keeper
from ...games.setup import as_opponent

G = TypeVar("G", FractionGame, PolygonGame)


def opening_game(
    kind: type[G], given: object, options: Mapping[str, Any], opponent: object, settings: object, keeper: Keeper | None
) -> G:
    for name in options:
        one_of(name, _("An option of the game"), signature(kind).parameters)
    changes: dict[str, Any] = {}
    if opponent is not None:
        changes["opponent"] = as_opponent(opponent)
    if settings is not None:
        changes["settings"] = as_settings(settings)
    if given is not None and not isinstance(given, kind):
        raise InputError(_("This board shows a {kind}, not {value}.", kind=kind.__name__, value=quoted(given)))
    if given is not None and options:
        raise InputError(_("Give a game or its options, not both. Leave out {names}.", names=listed(options)))
    game = given if isinstance(given, kind) else kind(**options)
    if (saved := keeper.resume() if keeper else None) and given is None:
        if not isinstance(saved, kind):
            raise InputError(_("The file in save_to holds the other game. Choose another name."))
        game = saved
    if changes:
        first, second = game.players
        game._reseat([first] if second == usual_names()[1] else [first, second], **changes)
    return game
