"""Names for the files that we make."""

import re

from ..core.catalogues import ENGLISH
from ..core.messages import Text
from .locale import US_ENGLISH, locale_of


def file_name(name: Text, ending: str, language: str = ENGLISH) -> str:
    """Safe whatever a title or a catalogue holds. One file in two languages has two names."""
    stem, english = (_stem(locale.say(name)) for locale in (locale_of(language), US_ENGLISH))
    return f"{stem}-{language}.{ending}" if stem == english and language != ENGLISH else f"{stem}.{ending}"


def _stem(words: str) -> str:
    return "-".join(re.findall(r"\w+", words.lower()))[:60] or "questions"
