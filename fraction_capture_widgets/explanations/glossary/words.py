"""The whole glossary, and where its hard words are in a sentence."""

import re
from functools import cache

from ...core.messages import _
from ...core.settings import Settings
from ...language.locale import Locale
from .entry import Entry
from .number_words import COUNTING_WORDS, FRACTION_WORDS
from .shape_words import EXCLUSIVE_TRAPEZOID, NAME_WORDS, PART_WORDS

TOPICS = {
    _("Fractions"): FRACTION_WORDS,
    _("Sides and angles"): PART_WORDS | COUNTING_WORDS,
    _("Names of shapes"): NAME_WORDS,
}
ENTRIES = {key: entry for words in TOPICS.values() for key, entry in words.items()}


def entry_for(key: str, settings: Settings) -> Entry:
    if key == "trapezoid" and settings.trapezoid == "exclusive":
        return ENTRIES[key]._replace(meaning=EXCLUSIVE_TRAPEZOID)
    return ENTRIES[key]


@cache
def hard_words(locale: Locale) -> dict[str, str]:
    """Each spelling, with its entry's key. The longest come first, so that "common denominator" is found whole."""
    keys = {form: key for key, entry in ENTRIES.items() if entry.is_hard for form in entry.spellings(locale)}
    return {form.lower(): keys[form] for form in sorted(keys, key=len, reverse=True)}


def find_hard_words(text: str, locale: Locale) -> list[tuple[str, int, int]]:
    """The key of each, and where it starts and ends."""
    keys, found = hard_words(locale), _pattern(locale).finditer(text)
    return [(keys[word[0].lower()], *word.span()) for word in found if word[0].lower() in keys]


@cache
def _pattern(locale: Locale) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, hard_words(locale)))})(?!\w)", re.IGNORECASE)
