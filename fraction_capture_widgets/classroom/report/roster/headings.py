"""The words of a class list that are not names, in every language at once, as a list does not say which it is in."""

import re
import unicodedata
from functools import cache

from ....core.catalogues import languages
from ....core.messages import Message, pgettext
from ....language.locale import locale_of
from ....session.record.pupils import pupil_key

_WHOSE = r"((pupil|student|child|learner)s? )?(legal )?"
_PATTERNS = {
    "first": _WHOSE + r"((first|given|fore) ?names?|(name )?first|given|prenom|vorname)",
    "last": _WHOSE + r"((preferred )?(last|family|sur) ?names?|(name )?last|nom|nachname)",
    "known as": r"(preferred|chosen|nick) ?(first |fore)?name|known as",
    "whole": _WHOSE + r"(full ?|display )?names?( last first| first last)?"
    r"|(name of (the )?)?(pupil|student|child|learner)s?|(last|sur) ?(name)? (first|fore) ?(name)?|children",
}
_TRANSLATED = {
    # Translators: Not shown. Every heading that a school's list may have over first names, with commas between them.
    # Accents, capitals and punctuation do not matter.
    "first": pgettext("class list headings", "first name"),
    # Translators: Not shown. Every heading over the surname, or over the first of two, with commas between them.
    "last": pgettext("class list headings", "surname"),
    # Translators: Not shown. Every heading over a second surname, with commas between them, or the English if none.
    "second last": pgettext("class list headings", "second surname"),
    # Translators: Not shown. Every heading over what a pupil likes to be called, with commas between them.
    "known as": pgettext("class list headings", "nickname"),
    # Translators: Not shown. Every heading over pupils' whole names, with commas between them.
    "whole": pgettext("class list headings", "full name, pupil"),
}
_NOT_A_PUPIL = re.compile(
    r"(class|year|grade|room|total|count|average|teacher|points possible|printed|page \d+|mrs?|ms|miss)\b|[#`]"
)
_SURNAME_FIRST = re.compile(r"[^\d,:]+, [^\d,:]+")
# Translators: Not shown. Words that begin a line of a class list that is not a pupil, with commas between them.
# Leave out any that is also a name or a surname.
_OTHER_LINES = pgettext("class list headings", "class, grade, teacher, total")


def words_of(name: str) -> tuple[str, ...]:
    """Without the accents and marks that a pupil may not type."""
    plain = unicodedata.normalize("NFKD", pupil_key(name)).translate(str.maketrans("łøđı", "lodi", "'"))
    return tuple(re.findall(r"[^\W_]+", "".join(char for char in plain if unicodedata.category(char)[0] != "M")))


def part_under(heading: str) -> str | None:
    """Which part of a name stands under a heading, which is given as its `words_of` with spaces between."""
    known = (what for what, pattern in _PATTERNS.items() if re.fullmatch(pattern, heading))
    translated = (what for what, headings in _TRANSLATED.items() if heading in _ways(headings))
    return next(known, None) or next(translated, None)


def is_not_a_pupil(line: str) -> bool:
    if _NOT_A_PUPIL.match(line.casefold()):
        return True
    # One language's word for a class may be a surname, in that language or another.
    words = " ".join(words_of(line)) + " "
    return not _SURNAME_FIRST.fullmatch(line) and any(words.startswith(f"{way} ") for way in _ways(_OTHER_LINES))


@cache
def _ways(words: Message) -> frozenset[str]:
    ways = (way for code in languages() for way in locale_of(code).say(words).split(","))
    return frozenset(" ".join(words_of(way)) for way in ways) - {""}
