"""One reader's words."""

import gettext
from functools import cache
from importlib.resources import files

from ..core.messages import SOURCE_WORDS, worded
from ..core.settings import Settings

_CATALOGUES = {"us": None, "uk": "en_GB"}


class Locale:
    def __init__(self, catalogue: gettext.NullTranslations, language: str = "en-US") -> None:
        self._catalogue, self.language = catalogue, language

    def say(self, text: object) -> str:
        return worded(text, self._catalogue)


def locale_for(settings: Settings) -> Locale:
    return _opened(_CATALOGUES[settings.words])


@cache
def _opened(name: str | None) -> Locale:
    if name is None:
        return Locale(SOURCE_WORDS)
    with (files(__package__) / "catalogues" / f"{name}.mo").open("rb") as file:
        return Locale(gettext.GNUTranslations(file), name.replace("_", "-"))


US_ENGLISH = _opened(None)
