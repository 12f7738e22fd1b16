"""Every language is understood at all times, as an answer is marked again later, and its language is not kept."""

import unicodedata
from collections.abc import Iterable

from ..catalogues import ENGLISH, languages, open_catalogue

UNUSED = "-"
"""What a catalogue gives for words that its language has no use for."""


def folded(text: str) -> str:
    """Without accents or capitals."""
    return "".join(char for char in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(char))


def ways_to_type(domain: str, words: Iterable[str]) -> dict[str, dict[str, tuple[str, ...]]]:
    """For each language but English, the folded ways to type each of the words. A catalogue parts them with commas."""
    found = {}
    for code in sorted(languages().keys() - {ENGLISH}):
        catalogue = open_catalogue(code, domain)
        given = {english: catalogue.gettext(english) for english in words}
        found[code] = {
            english: tuple(folded(way.strip()) for way in ways.split(","))
            for english, ways in given.items()
            if ways not in (english, UNUSED)
        }
    return found
