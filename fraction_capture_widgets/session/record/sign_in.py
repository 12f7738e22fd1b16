"""Who is working on a device. The browser keeps this, so that every lesson open in it follows the same pupil."""

import json
import re
from contextlib import suppress

from ...core.errors import InputError
from ...core.values import Value
from ...games.chance import fresh_id
from ...games.storage.plain_data import from_data, part, to_data
from .pupils import Pupils, as_pupils, keys_of

NAMES_OFFERED = 12


class SignIn(Value):
    token: str = ""
    """The device's id, a hyphen, and something that is new at each change."""
    pupils: Pupils = ()
    nameless: bool = False
    """Whether someone chose to go on without a name."""
    recent: tuple[Pupils, ...] = ()
    worked: tuple[tuple[str, str], ...] = ()
    """Recent pupils' keys, each with the id of some early work. A folder that lacks that has lost their work.
    Of two for one pupil, the later counts."""

    @property
    def device(self) -> str:
        return self.token.partition("-")[0]

    def followed_by(self, pupils: Pupils = (), *, nameless: bool = False) -> "SignIn":
        recent = distinct_pupils([pupils, *self.recent])
        keys = frozenset[str]().union(*map(keys_of, recent))
        worked = tuple(each for each in dict(self.worked).items() if each[0] in keys)
        return SignIn(f"{self.device}-{fresh_id()}", pupils, nameless, tuple(recent), worked)

    def to_json(self) -> str:
        return json.dumps(to_data(self))


def sign_in_from_json(text: str) -> SignIn | None:
    """If all but its token is spoilt, nobody is signed in."""
    try:
        data = json.loads(text)
        token = part(data, "token", str)
    except (ValueError, RecursionError):
        return None
    if not re.fullmatch(r"[\w-]{1,60}", token, re.ASCII):
        return None
    with suppress(InputError):
        found = from_data(SignIn, data)
        recent = distinct_pupils(list(map(as_pupils, found.recent)))
        worked = tuple(dict(found.worked).items())[: 2 * NAMES_OFFERED]
        return SignIn(token, as_pupils(found.pupils), found.nameless, tuple(recent), worked)
    return SignIn(token)


def distinct_pupils(many: list[Pupils]) -> list[Pupils]:
    by_keys: dict[frozenset[str], Pupils] = {}
    for pupils in filter(None, many):
        by_keys.setdefault(keys_of(pupils), pupils)
    return list(by_keys.values())[:NAMES_OFFERED]
