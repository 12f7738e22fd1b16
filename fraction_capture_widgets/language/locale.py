"""One reader's words."""

from functools import cache
from gettext import NullTranslations

from ..core.catalogues import ENGLISH, open_catalogue
from ..core.messages import SOURCE_WORDS, worded
from ..core.settings import Settings


class Locale:
    def __init__(self, catalogue: NullTranslations, language: str = "en-US") -> None:
        self._catalogue, self.language = catalogue, language

    def say(self, text: object) -> str:
        return worded(text, self._catalogue)


US_ENGLISH = Locale(SOURCE_WORDS)


def locale_for(settings: Settings, language: str | None = None) -> Locale:
    """A reader's own `language` overrules that of the settings."""
    code = language or settings.language
    return locale_of("en_GB" if code == ENGLISH and settings.words == "uk" else code)


@cache
def locale_of(code: str) -> Locale:
    if code == ENGLISH:
        return US_ENGLISH
    return Locale(open_catalogue(code, "messages", "lessons"), code.replace("_", "-"))
