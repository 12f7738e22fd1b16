"""Everything that is chosen before a game starts."""

from dataclasses import replace
from gettext import NullTranslations
from typing import Any

from ..core.catalogues import ENGLISH
from ..core.errors import InputError
from ..core.inputs import items, name_key, one_of, person_name
from ..core.messages import Message, _, pgettext
from ..core.rules.interface import Rules
from ..core.settings import Settings
from ..core.values import Value

LEVELS = ("easy", "medium", "expert")
_STAND_IN_WORDS = {
    str(words): words
    for words in (
        pgettext("in place of a player's name", "Player 1"),
        pgettext("in place of a player's name", "Player 2"),
        pgettext("in place of a player's name", "Computer"),
        pgettext("in place of a player's name", "Guest"),
        pgettext("in place of a player's name", "The other player"),
    )
}


class _StandIn(str, Message):
    """In place of a name. To saves and programs it is its English, and a reader is shown their own words for it."""

    __slots__ = ()

    def worded(self, catalogue: NullTranslations) -> str:
        return _STAND_IN_WORDS[self].worded(catalogue)


STAND_IN_NAMES: tuple[str, ...] = tuple(map(_StandIn, _STAND_IN_WORDS))
USUAL_NAMES, (COMPUTER_NAME, GUEST_NAME, _SPARE_NAME) = STAND_IN_NAMES[:2], STAND_IN_NAMES[2:]


class Setup(Value):
    rules: Rules[Any]
    seed: int
    settings: Settings = Settings()
    opponent: str | None = None

    def __post_init__(self) -> None:
        # Two who share a game may each read it in their own language.
        object.__setattr__(self, "settings", replace(self.settings, language=ENGLISH))


def as_opponent(given: object) -> str | None:
    return None if given is None else one_of(given, "opponent", LEVELS)


def as_shown(name: str) -> str:
    """An equal string, which a locale translates if it is a stand-in."""
    return _StandIn(name) if name in _STAND_IN_WORDS else name


def as_players(given: object, opponent: str | None = None) -> tuple[str, str]:
    names = [person_name(name) for name in items(() if given is None else given, "players", 2)]
    for usual in (USUAL_NAMES[0], COMPUTER_NAME if opponent else USUAL_NAMES[1])[len(names) :]:
        names.append(_SPARE_NAME if name_key(usual) in map(name_key, names) else usual)
    first, second = map(as_shown, names)
    if name_key(first) == name_key(second):
        raise InputError(_("The two players need different names."))
    return first, second
