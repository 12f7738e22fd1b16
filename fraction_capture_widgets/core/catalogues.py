"""The languages that the package has, and their compiled catalogues. They are constants, so the core may read them."""

import json
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from typing import NamedTuple

ENGLISH = "en"
FOLDER = files(__name__.partition(".")[0]) / "catalogues"


class Language(NamedTuple):
    name: str
    """As its own speakers write it."""
    is_draft: bool = False
    """It may be asked for by its code, but no switch offers it. What it lacks is shown in English."""


@cache
def languages() -> dict[str, Language]:
    """By their codes, which are the names of their folders."""
    abouts = {folder.name: folder / "about.json" for folder in FOLDER.iterdir()}
    found = {code: Language(**json.loads(about.read_bytes())) for code, about in abouts.items() if about.is_file()}
    return {ENGLISH: Language("English"), **dict(sorted(found.items()))}


def offered(*also: str) -> list[str]:
    """The codes of those that are not drafts, and of any draft that is named."""
    return [code for code, each in languages().items() if code in also or not each.is_draft]


def open_catalogue(folder: str, *domains: str) -> NullTranslations:
    """One that looks in each domain in turn, and then gives the English."""
    catalogue = NullTranslations()
    for domain in domains:
        if (path := FOLDER / folder / f"{domain}.mo").is_file():
            with path.open("rb") as file:
                catalogue.add_fallback(GNUTranslations(file))
    return catalogue


def language_of(catalogue: NullTranslations) -> str:
    """The code in its header, which gettext keeps as the translation of nothing."""
    return catalogue.gettext("").partition("\nLanguage: ")[2].partition("\n")[0] or ENGLISH


@cache
def messages_in(code: str) -> NullTranslations:
    return open_catalogue(code, "messages", "lessons")
