"""Works out which match a new board shows, from its arguments and any saved work."""

from collections.abc import Mapping, Sequence
from inspect import signature
from typing import Any

from ...core.errors import InputError
from ...core.inputs import name_key, one_of
from ...core.messages import _, listed, quoted
from ...core.settings import Settings, as_settings
from ...games.match import AnyMatch
from ...games.public.loading import GAME_CLASSES, AnyGame
from ...games.setup import GUEST_NAME, USUAL_NAMES, as_opponent
from ..record.game_store import GameStore


def opening_match(
    kind: type[AnyGame],
    given: object,
    options: Mapping[str, Any],
    opponent: object,
    settings: object,
    store: GameStore | None,
) -> AnyMatch:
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
    match: AnyMatch = (given if isinstance(given, kind) else kind(**options)).match
    if (saved := store.resume() if store else None) and given is None:
        if saved.rules.name != match.rules.name:
            raise InputError(_("The file in save_to holds the other game. Choose another name."))
        match = saved
    if changes:
        first, second = match.players
        match.reseat([first] if second == USUAL_NAMES[1] else [first, second], **changes)
    return match


def pupils_match(
    kind: type[AnyGame],
    options: Mapping[str, Any],
    opponent: object,
    pupils: Sequence[str],
    settings: Settings,
    store: GameStore,
) -> AnyMatch:
    """For a board in a lesson, where whoever is working takes the seats."""
    match = store.resume()
    if match is None or GAME_CLASSES[match.rules.name] is not kind:
        return opening_match(kind, None, {"players": seat_names(pupils, opponent), **options}, opponent, settings, None)
    if pupils and match.players[0] == USUAL_NAMES[0]:  # It was begun without a name.
        match.reseat(seat_names(pupils, match.setup.opponent))
    return match


def seat_names(pupils: Sequence[str], opponent: object = None) -> list[str]:
    """A pupil without a partner plays a guest, whose moves are nobody's work."""
    if opponent or len(pupils) != 1 or name_key(pupils[0]) == name_key(GUEST_NAME):
        return list(pupils[: 1 if opponent else 2])
    return [pupils[0], GUEST_NAME]
