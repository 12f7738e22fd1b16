"""One language's words for numbers, and the little grammar that joins them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from .numbers import COUNTS, DOMAIN, ONE_PIECE, OVER_100, PASSED_OVER, PIECES, SIZES, TWINS, WORDS, piece_key
from .ways import folded, ways_to_type

WORD = re.compile(r"[^\W\d_]+")


class Piece(NamedTuple):
    size: int
    is_one: bool


class Vocabulary:
    """Numbers to 100 are listed one by one, as no rule gives both “quatre-vingt-onze” and “einundneunzig”."""

    def __init__(self, code: str, ways: Mapping[str, tuple[str, ...]]) -> None:
        self.code, self._ways = code, ways
        self._twins = self._meanings([*TWINS, *PASSED_OVER])
        self._counts: dict[str, int] = {key: count for count in COUNTS for key in self._joined_ways(str(count))}
        self._hundreds = {key: count for key, count in self._counts.items() if 100 < count < 1000}
        self._hundreds |= dict.fromkeys(self._joined_ways(OVER_100), 100)
        self._thousands = self._joined_ways("1000")
        self._pieces = {
            tuple(self._words(way)): Piece(size, is_one)
            for size in SIZES
            for is_one in (False, True)
            for way in self.ways(piece_key(size, is_one=is_one))
        }

    def ways(self, *keys: str) -> list[str]:
        return [way for key in keys for way in self._ways.get(key, ()) if way]

    def in_english(self, text: str, keys: Iterable[str] | None = None) -> str:
        """With English for these words, or else for those that stand between numbers."""
        return _swapped(text, self._twins if keys is None else self._meanings(keys))

    def as_in(self, typed: str, english: str) -> str:
        """Puts back the words that `in_english` took from what was typed."""
        was = {self._twins[found[0]]: typed[found.start() : found.end()] for found in _phrases_in(typed, self._twins)}
        return _swapped(english, {twin: words for twin, words in was.items() if twin})

    def count(self, words: Sequence[str]) -> int | None:
        """The number that these words name."""
        if words and words[0].isdecimal():
            return int(words[0]) * 1000 if folded("".join(words[1:])) in self._thousands else None
        return self._count(folded("".join(words)))

    def piece(self, words: Sequence[str]) -> Piece | None:
        plain = tuple(map(folded, words))
        if plain in self._pieces:
            return self._pieces[plain]
        for key in (ONE_PIECE, PIECES):
            for ending in self.ways(key):
                if len(plain) == 2 and plain[0].isdecimal() and plain[1] == ending:
                    return Piece(int(plain[0]), key == ONE_PIECE)
                number = "".join(plain).removesuffix(ending)
                if plain[-1].endswith(ending) and (size := self._count(number) or 0) > 10:
                    return Piece(size, key == ONE_PIECE)
        return None

    def is_number_word(self, word: str) -> bool:
        plain = folded(word)
        return (
            plain in self._hundreds
            or self.count([plain]) is not None
            or bool(self.piece([plain]) or self.piece(["1", plain]))
        )

    def usual_words(self, count: int) -> list[str]:
        return self._words(next(iter(self.ways(str(count))), ""))

    def _count(self, letters: str) -> int | None:
        for thousand in self._thousands:
            head, found, tail = letters.partition(thousand)
            if found:
                many = self._below_1000(head) if head else 1
                rest = self._below_1000(tail.removeprefix("and")) if tail else 0
                if many and rest is not None:
                    return many * 1000 + rest
        return self._below_1000(letters)

    def _below_1000(self, letters: str) -> int | None:
        if (count := self._counts.get(letters, 1000)) < 1000:
            return count
        for start, hundreds in self._hundreds.items():
            rest = self._counts.get(letters.removeprefix(start).removeprefix("and"), 0)
            if letters.startswith(start) and 0 < rest < 100:
                return hundreds + rest
        return None

    def _meanings(self, keys: Iterable[str]) -> dict[str, str]:
        return {way: "" if key in PASSED_OVER else key for key in keys for way in self.ways(key)}

    def _words(self, way: str) -> list[str]:
        """As the reader will meet them."""
        words: list[str] = WORD.findall(way)
        return [self._twins.get(word, word) for word in words]

    def _joined_ways(self, key: str) -> list[str]:
        joined = ("".join(words) for way in self.ways(key) for words in (self._words(way), WORD.findall(way)))
        return [letters for letters in joined if letters]


@cache
def vocabularies() -> tuple[Vocabulary, ...]:
    return tuple(Vocabulary(code, ways) for code, ways in ways_to_type(DOMAIN, WORDS).items() if ways)


def _swapped(text: str, meanings: Mapping[str, str]) -> str:
    """The longest phrase wins. Other words keep their accents, as an error may quote them."""
    text = unicodedata.normalize("NFC", text)
    for found in reversed(_phrases_in(text, meanings)):
        text = f"{text[: found.start()]} {meanings[found[0]]} {text[found.end() :]}"
    return re.sub(r" (?=[,:;?]( |$))", "", " ".join(text.split()))


def _phrases_in(text: str, phrases: Iterable[str]) -> list[re.Match[str]]:
    plain = "".join(letter if len(letter := folded(char)) == 1 else char for char in text)
    return list(_any_of(tuple(phrases)).finditer(plain))


@cache
def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![^\W\d_])(?:{longest_first})(?![^\W\d_])")
