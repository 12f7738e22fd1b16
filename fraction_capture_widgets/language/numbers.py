"""Numbers to words and back, for programs."""

from fractions import Fraction
from gettext import NullTranslations

from ..core.catalogues import language_of
from ..core.fractions.number_words import spelled, spelled_piece
from ..core.fractions.reading import as_number, read_number
from ..core.fractions.written import WrittenFraction, piece_name
from ..core.messages import Message, Text, _, sentences
from ..core.settings import Settings
from ..core.values import Value
from .locale import speaking


def parse_fraction(text: str, *, settings: Settings | None = None) -> Fraction:
    """The value of a typed number, in any language: "3/4", "1 1/2", "¾", "0.75", "three quarters"."""
    with speaking(settings):
        return read_number(text).value


def fraction_in_words(fraction: object, *, settings: Settings | None = None) -> str:
    """Such as "six eighths", which `parse_fraction` reads back. A number above 99 may keep its digits."""
    with speaking(settings) as locale:
        number = as_number(fraction)
        return locale.say(sentences(_("minus") if number.negative else None, _InWords(number.improper)))


class _InWords(Value, Message):
    fraction: WrittenFraction

    def worded(self, catalogue: NullTranslations) -> str:
        from ..core.typed.numbers import piece_key, spellings

        top, bottom = self.fraction.numerator, self.fraction.denominator
        own = spellings(language_of(catalogue))
        tops = own.get(str(top), [spelled(top)]) if top < 100 else [str(top)]
        if top > bottom:  # "Thirty and two thirds" could be a mixed number.
            tops = [way for way in tops if not set(way.split()) & set(own.get("and", ()))] or [str(top)]
        pieces: Text = piece_name(bottom, top)
        if 12 < bottom < 100 and piece_key(bottom, is_one=top == 1) not in own:
            pieces = spelled_piece(bottom) + ("" if top == 1 else "s")
        return _("{count} {pieces}", count=tops[0], pieces=pieces).worded(catalogue)
