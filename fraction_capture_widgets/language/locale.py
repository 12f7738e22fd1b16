"""One reader's words."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations

from ..core.catalogues import ENGLISH, messages_in
from ..core.errors import errors_worded_by
from ..core.messages import SOURCE_WORDS, worded
from ..core.settings import Settings, as_settings


class Locale:
    def __init__(self, catalogue: NullTranslations, language: str = "en-US") -> None:
        self.catalogue, self.language = catalogue, language

    def say(self, text: object) -> str:
        return worded(text, self.catalogue)


US_ENGLISH = Locale(SOURCE_WORDS)


def locale_for(settings: Settings, language: str | None = None) -> Locale:
    """A reader's own `language` overrules that of the settings."""
    code = language or settings.language
    return locale_of("en_GB" if code == ENGLISH and settings.words == "uk" else code)


@cache
def locale_of(code: str) -> Locale:
    if code == ENGLISH:
        return US_ENGLISH
    return Locale(messages_in(code), language_tag(code))


def language_tag(code: str) -> str:
    """As HTML writes it: "pt-BR" for "pt_BR"."""
    return code.replace("_", "-")


@contextmanager
def speaking(settings: object) -> Iterator[Locale]:
    """For a public function that takes `settings`. An InputError that is raised inside is in their language too."""
    locale = locale_for(as_settings(settings))
    with errors_worded_by(locale.catalogue):
        yield locale
