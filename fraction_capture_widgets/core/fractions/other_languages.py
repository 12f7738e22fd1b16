"""Reads typed numbers in every language at once, as an answer is marked again when its language is not known."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ..errors import InputError
from ..messages import _
from ..typed.numbers import PERCENT_OR_TIMES
from ..typed.vocabulary import WORD, Vocabulary, vocabularies
from .decimals import Ambiguous
from .number_words import IN_ENGLISH, NumberWords

Read = TypeVar("Read")


def read_in_each(text: str, read: Callable[[str, NumberWords], Read]) -> Read:
    """If no language can read it, the fault is the one found by the language that knows most of its words."""
    tries: list[tuple[str, NumberWords]] = [(text, IN_ENGLISH)]
    known = {language: _words_known(language, text) for language in vocabularies()}
    for language in sorted(filter(known.get, known), key=known.__getitem__):
        if PERCENT_OR_TIMES in language.in_english(text, [PERCENT_OR_TIMES]):
            raise InputError(_("Do you mean “%”, or “× 100”? Type it like that."))
        tries.append((language.in_english(text), _OwnWords(language, text)))
    readings, faults = [], []
    for each in tries:
        try:
            readings.append(read(*each))
        except Ambiguous:
            raise
        except InputError as fault:
            faults.append(fault)
    if not readings:
        raise faults[-1]
    if any(reading != readings[0] for reading in readings):
        raise InputError(
            _("That means different things in different languages. Can you type it with digits and signs?")
        )
    return readings[0]


def _words_known(language: Vocabulary, text: str) -> int:
    left = WORD.findall(language.in_english(text))
    return sum(word not in left or language.is_number_word(word) for word in WORD.findall(text))


class _OwnWords(NumberWords):
    """English is understood among them, as a pupil who has both may mix them."""

    def __init__(self, language: Vocabulary, typed: str) -> None:
        self._language, self._typed = language, typed

    def cardinal(self, words: Sequence[str]) -> int | None:
        count = self._language.count(words)
        return super().cardinal(words) if count is None else count

    def piece_size(self, words: Sequence[str]) -> int | None:
        piece = self._language.piece(words)
        return piece.size if piece else super().piece_size(words)

    def names_several(self, words: Sequence[str]) -> bool:
        piece = self._language.piece(words)
        return not piece.is_one if piece else super().names_several(words)

    def is_number_word(self, word: str) -> bool:
        return self._language.is_number_word(word) or super().is_number_word(word)

    def is_usual_name(self, words: Sequence[str], top: int) -> bool:
        usual = self._language.usual_words(top)
        has_top = "and" in usual and self._language.count(words[: len(usual)]) == top
        return has_top and self.names_several(words[len(usual) :])

    def places(self, words: list[str]) -> str | None:
        """Digit by digit, or else one number after any zeros."""
        digits = [self.cardinal([word]) for word in words]
        if all(digit is not None and digit < 10 for digit in digits):
            return "".join(word if word.isdecimal() else str(digit) for word, digit in zip(words, digits, strict=True))
        zeros = next(place for place, digit in enumerate(digits) if digit != 0)
        number = self._language.count(words[zeros:])
        return super().places(words) if number is None else "0" * zeros + str(number)

    def as_typed(self, text: str) -> str:
        return self._language.as_in(self._typed, text)
