"""If one of these fails, run `python run.py tool catalogues`, and fill in what it adds or marks as fuzzy."""

import re

import pytest

from ..support import catalogues
from ..support.catalogues import CATALOGUES, DOMAINS, entries, forms, needed, read

FILES = pytest.mark.parametrize(
    "path", sorted(CATALOGUES.glob("*/*.po")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}", text))


def test_every_language_has_every_catalogue():
    for about in CATALOGUES.glob("*/about.json"):
        assert {path.stem for path in about.parent.glob("*.po")} == set(DOMAINS)


@FILES
def test_nothing_is_missing_or_stale(path):
    has = entries(read(path))
    unfinished = [key for key, message in has.items() if message.fuzzy or not all(forms(message.string))]
    assert catalogues.is_draft(path) or (has.keys() ^ entries(needed(path)).keys(), unfinished) == (set(), [])


@FILES
def test_a_translation_has_the_placeholders_of_its_english(path):
    """A language may have more plural forms than English, or spell out the count in one of them."""
    for message in entries(read(path)).values():
        english = [placeholders(form) for form in forms(message.id)]
        for form in filter(None, forms(message.string)):
            assert message.fuzzy or placeholders(form) in english, message.id


@FILES
def test_the_compiled_catalogue_is_up_to_date(path):
    assert path.with_suffix(".mo").read_bytes() == catalogues.compiled(path)


def test_every_sentence_that_a_record_could_hold_has_its_name():
    assert catalogues.WORDINGS.read_bytes() == catalogues.wordings()
