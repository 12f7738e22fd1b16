"""Everything that is chosen before a game starts."""

from dataclasses import field, replace
from typing import Any

from ..core.catalogues import ENGLISH
from ..core.errors import InputError
from ..core.inputs import items, name_key, one_of, person_name
from ..core.messages import _
from ..core.rules.interface import Rules
from ..core.settings import Settings
from ..core.values import Value

LEVELS = ("easy", "medium", "expert")
# Names are data, which saves hold, so these are not messages.
USUAL_NAMES, COMPUTER_NAME, GUEST_NAME, _SPARE_NAME = ("Player 1", "Player 2"), "Computer", "Guest", "The other player"
STAND_IN_NAMES = (*USUAL_NAMES, COMPUTER_NAME, GUEST_NAME, _SPARE_NAME)


class Setup(Value):
    rules: Rules[Any]
    seed: int
    settings: Settings = field(default_factory=Settings)
    opponent: str | None = None

    def __post_init__(self) -> None:
        # Two who share a game may each read it in their own language.
        object.__setattr__(self, "settings", replace(self.settings, language=ENGLISH))


def as_opponent(given: object) -> str | None:
    return None if given is None else one_of(given, "opponent", LEVELS)


def as_players(given: object, opponent: str | None = None) -> tuple[str, str]:
    names = [person_name(name) for name in items(() if given is None else given, "players", 2)]
    for usual in (USUAL_NAMES[0], COMPUTER_NAME if opponent else USUAL_NAMES[1])[len(names) :]:
        names.append(_SPARE_NAME if name_key(usual) in map(name_key, names) else usual)
    first, second = names
    if name_key(first) == name_key(second):
        raise InputError(_("The two players need different names."))
    return first, second
