"""The whole glossary, and where its hard words are in a sentence."""

import re
from functools import cache

from ...core.messages import _, pgettext
from ...core.settings import Settings
from ...language.locale import Locale
from ...language.word_lists import word_lists
from .entry import Entry
from .number_words import COUNTING_WORDS, FRACTION_WORDS
from .shape_words import EXCLUSIVE_TRAPEZOID, NAME_WORDS, PART_WORDS

TOPICS = {
    _("Fractions"): FRACTION_WORDS,
    _("Sides and angles"): PART_WORDS | COUNTING_WORDS,
    _("Names of shapes"): NAME_WORDS,
}
ENTRIES = {key: entry for words in TOPICS.values() for key, entry in words.items()}
# Translators: Not shown. For spellings in the glossary that have another meaning too. Each line has some spellings, a
# colon, and the clues that give the other meaning away, all with commas. A text that has a clue, even inside a word,
# does not get those spellings marked. With no clue, they are never marked. English could have “kite, kites: fly,
# string”. If there are none, write “none”.
_OTHER_MEANINGS = pgettext("spellings that are left unmarked", "none")


def entry_for(key: str, settings: Settings) -> Entry:
    if key == "trapezoid" and settings.trapezoid == "exclusive":
        return ENTRIES[key]._replace(meaning=EXCLUSIVE_TRAPEZOID)
    return ENTRIES[key]


@cache
def hard_words(locale: Locale) -> dict[str, str]:
    """Each spelling, with its entry's key. The longest come first, so that "common denominator" is found whole."""
    keys = {form: key for key, entry in ENTRIES.items() if entry.is_hard for form in entry.spellings(locale)}
    return {form.lower(): keys[form] for form in sorted(keys, key=len, reverse=True)}


@cache
def other_meanings(locale: Locale) -> dict[str, list[str]]:
    """Each spelling that is left unmarked in a text with one of its clues. Every text has the empty clue."""
    lists = word_lists(locale.say(_OTHER_MEANINGS).lower())
    return {form: clues or [""] for forms, clues in lists for form in forms}


def find_hard_words(text: str, locale: Locale) -> list[tuple[str, int, int]]:
    """The key of each, and where it starts and ends."""
    keys, found = hard_words(locale), _pattern(locale).finditer(text)
    plain = {form for form, clues in other_meanings(locale).items() if any(clue in text.lower() for clue in clues)}
    return [(keys[form], *word.span()) for word in found if (form := word[0].lower()) in keys and form not in plain]


@cache
def _pattern(locale: Locale) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, hard_words(locale)))})(?!\w)", re.IGNORECASE)
