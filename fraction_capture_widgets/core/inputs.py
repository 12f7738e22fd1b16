"""Checks on values that come from a caller or a file. Each returns the value or names the fault."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any

from . import limits
from .errors import InputError
from .messages import Text, _, either, quoted


def whole_number(value: object, what: Text, low: int, high: int) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high:
        return int(value)
    raise InputError(
        _(
            "{what} must be a whole number from {low} to {high}, not {value}.",
            what=what,
            low=low,
            high=high,
            value=quoted(value),
        )
    )


def any_whole_number(value: object, what: Text) -> int:
    """For a number that the rules will judge."""
    if isinstance(value, Integral) and not isinstance(value, bool) and abs(int(value)) < 10**limits.DIGITS:
        return int(value)
    raise InputError(_("{what} must be a whole number, not {value}.", what=what, value=quoted(value)))


def one_of(value: object, what: Text, choices: Iterable[str]) -> str:
    choices = list(choices)
    if isinstance(value, str) and value in choices:
        return value
    named = either(map(quoted, choices))
    raise InputError(_("{what} must be {named}, not {value}.", what=what, named=named, value=quoted(value)))


def flag(value: object, what: Text) -> bool:
    if isinstance(value, bool):
        return value
    raise InputError(_("{what} must be True or False, not {value}.", what=what, value=quoted(value)))


def items(value: object, what: Text, most: int) -> tuple[Any, ...]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise InputError(_("{what} must be a list, not {value}.", what=what, value=quoted(value)))
    found = tuple(islice(value, most + 1))
    if len(found) > most:
        raise InputError(_("{what} may have at most {most} items.", what=what, most=most))
    return found


def pair(value: object, what: Text) -> tuple[Any, Any]:
    found = value if type(value) is tuple else items(value, what, 2)
    if len(found) != 2:
        raise InputError(_("{what} must have two items, not {value}.", what=what, value=quoted(value)))
    return found[0], found[1]


def mapping(value: object, what: Text) -> Mapping[Any, Any]:
    if isinstance(value, Mapping):
        return value
    raise InputError(_("{what} must be a dict, not {value}.", what=what, value=quoted(value)))


def typed_text(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(_("I need text here, not {value}.", value=quoted(value)))
    if len(value) > limits.TYPED_LENGTH:
        raise InputError(_("That is too long. Use at most {most} characters.", most=limits.TYPED_LENGTH))
    return value


def typed_numbers(text: str) -> list[int]:
    words = re.findall(r"[^\s,;]+", typed_text(text))
    for word in words:
        if not word.isdecimal():
            raise InputError(_("{word} is not a whole number. Type numbers like 2, 3, 4.", word=quoted(word)))
    return [int(word) for word in words]


def person_name(value: object) -> str:
    text = unicodedata.normalize("NFC", " ".join(typed_text(value).split()))
    name = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs")).strip()
    if not name or len(name) > limits.NAME_LENGTH:
        raise InputError(_("A name needs 1 to {most} characters.", most=limits.NAME_LENGTH))
    return name


def name_key(name: str) -> str:
    """The same for every way that one pupil might type their name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())
