"""Takes another language's unit words off a typed answer. What it cannot account for, it leaves as it is."""

import re
import unicodedata
from collections.abc import Callable, Collection

from .. import limits
from .numbers import AMOUNTS, COUNTED, NONE, PLURAL, TWINS
from .vocabulary import WORD, Vocabulary, vocabularies
from .ways import folded

_WORD_OR_SIGNS = re.compile(rf"{WORD.pattern}|(?:(?!{WORD.pattern})\S)+")
_ENGLISH_TWINS = {"wholes", *" ".join(TWINS).split()}

Prompt = Callable[[str], str]
"""The words of the question, in the language that has this code."""


def without_unit(answer: str, *keys: str, prompt: Prompt | None = None) -> str:
    """Drops words from the end that are listed under the keys, or that the question has."""
    for language in _languages_for(answer):
        text = unicodedata.normalize("NFC", answer)
        is_unit = _unit_test(language, keys, prompt)
        for unit in WORD.finditer(text):
            number, rest = text[: unit.start()].rstrip(), text[unit.start() :].rstrip(" .")
            if not is_unit(unit[0]) and folded(unit[0]) not in language.ways("of"):
                continue
            words = rest.split()
            # "Two kilos and a half" is two wholes and a half.
            if words[2:] and is_unit(words[0]) and folded(words[1]) in language.ways("and") and language.ways("whole"):
                return " ".join([number, language.ways("whole")[0], *words[1:]]).strip()
            # After a whole number, the "thing" is more likely a misspelt denominator: "3 of fuor".
            is_a_share = AMOUNTS in keys and not number.strip().isdecimal() and language.count(number.split()) is None
            if number and (_are_units(language, words, is_unit) or (is_a_share and _is_of_a_thing(language, words))):
                return number
    return answer


def bare_count(answer: str, *keys: str, prompt: Prompt) -> str:
    """The number in an answer to "How many?", such as "it has 4 sides". "None" is 0."""
    for language in _languages_for(answer):
        is_listed, is_asked = _unit_test(language, (COUNTED, *keys), None), _unit_test(language, (), prompt)
        words = _WORD_OR_SIGNS.findall(unicodedata.normalize("NFC", answer).strip(" ."))
        kept: list[str] = []
        for word in words:
            # Before the number, a word of the question could be "not" or "least".
            if not (is_listed(word) or folded(word) in language.ways("of") or (kept and is_asked(word))):
                kept.append(word)
        if kept and all(folded(word) in language.ways(NONE) for word in kept):
            return "0"
        if kept and kept != words:
            return " ".join(kept)
    return answer


def _languages_for(answer: str) -> tuple[Vocabulary, ...]:
    return vocabularies() if len(answer) <= limits.TYPED_LENGTH and WORD.search(answer) else ()


def _unit_test(language: Vocabulary, keys: Collection[str], prompt: Prompt | None) -> Callable[[str], bool]:
    listed = {word for way in language.ways(*keys) for word in way.split()} - set(language.ways("of"))
    asked = set(WORD.findall(folded(prompt(language.code)))) if prompt else set()
    endings = ("", *language.ways(PLURAL))
    # Too short a word is more likely "or" or "no" than a thing.
    things = {form for word in asked for end in endings for form in (word + end, word.removesuffix(end)) if form[2:]}

    def is_unit(word: str) -> bool:
        plain = folded(word)
        return plain in listed or (plain in things and not _is_mathematics(language, plain))

    return is_unit


def _are_units(language: Vocabulary, words: list[str], is_unit: Callable[[str], bool]) -> bool:
    joining = language.ways("of", "the")
    return is_unit(words[-1]) and all(is_unit(word) or folded(word) in joining for word in words)


def _is_of_a_thing(language: Vocabulary, words: list[str]) -> bool:
    """Such as "of a pizza" or "of the whole cake", but not "of a half"."""
    of, *thing = map(folded, words)
    if thing[1:] and (thing[0] in language.ways("the") or language.count(thing[:1]) == 1):
        del thing[0]
    named = [word for word in thing if word not in language.ways("whole")]
    is_named = all(WORD.fullmatch(word) and not _is_mathematics(language, word) for word in named)
    return of in language.ways("of") and bool(thing) and len(named) < 2 and is_named


def _is_mathematics(language: Vocabulary, word: str) -> bool:
    return language.is_number_word(word) or word in (*language.ways(*TWINS, NONE), *_ENGLISH_TWINS)
