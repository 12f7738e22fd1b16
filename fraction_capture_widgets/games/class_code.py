"""A set-up as a code for the whiteboard.

The choices are the digits of one mixed-radix number, with the seed at the top. The code is that
number times a prime, plus a remainder, so any one wrong character or swapped pair is caught.
"""

import re
import unicodedata

from ..core.errors import InputError
from ..core.inputs import typed_text
from ..core.messages import _, quoted
from ..core.settings import Settings
from .catalogue import KINDS_OF_GAME, kind_of
from .setup import Setup
from .storage.code_digits import NO_YES, DigitReader, DigitWriter
from .storage.plain_data import to_data

_ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
_LOOKALIKES = str.maketrans("OQILZSGBU", "00112568V")
_PRIME, _REMAINDER = 1021, 7
LONGEST = 24

# Written codes must keep their meaning, so none of these lists may change. A new choice needs a new version.
_VERSIONS = (1, 2, 3)
_SETTINGS = (NO_YES, NO_YES, NO_YES, NO_YES, ("us", "uk"), ("inclusive", "exclusive"))
_GAMES = ("fraction", "polygon")
_OPPONENTS = (None, "easy", "medium", "expert")


def to_code(setup: Setup) -> str | None:
    """None if the set-up is too large for a code, and so must go as a file."""
    writer = DigitWriter()
    try:
        writer.put(1, _VERSIONS)
        for value, choices in zip(to_data(setup.settings).values(), _SETTINGS, strict=True):
            writer.put(value, choices)
        writer.put(setup.opponent, _OPPONENTS)
        writer.put(setup.rules.name, _GAMES)
        kind_of(setup).put_digits(writer, setup.rules)
    except ValueError:
        return None
    number, code = (writer.number + writer.place * setup.seed) * _PRIME + _REMAINDER, ""
    while number > 0:
        number, digit = divmod(number, len(_ALPHABET))
        code = _ALPHABET[digit] + code
    return "-".join(re.findall(".{1,3}", code)) if 0 < len(code) <= LONGEST else None


def from_code(text: str) -> Setup:
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed_text(text)).upper()).translate(_LOOKALIKES)
    if not code:
        raise InputError(_("Type the class code first."))
    number = 0
    for char in code:
        if char not in _ALPHABET:
            raise InputError(_("A class code has no {char} in it.", char=quoted(char)))
        number = number * len(_ALPHABET) + _ALPHABET.index(char)
    slip = InputError(_("That code is not quite right. Check each letter and number, and try again."))
    if number % _PRIME != _REMAINDER or len(code) > LONGEST:
        raise slip
    reader = DigitReader(number // _PRIME)
    if reader.take(_VERSIONS) != 1:
        raise InputError(_("That code has a mistake in it, or comes from a newer version of this package."))
    settings = {name: reader.take(choices) for name, choices in zip(to_data(Settings()), _SETTINGS, strict=True)}
    opponent = reader.take(_OPPONENTS)
    try:
        rules = KINDS_OF_GAME[reader.take(_GAMES)].take_digits(reader)
    except InputError:
        raise slip from None
    return Setup(rules, reader.number, Settings(**settings), opponent)
