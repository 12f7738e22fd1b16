"""Puts what is typed about shapes into the English of `WORDS`, word for word. That is called its gloss."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from ..errors import InputError
from ..messages import _, quoted
from .shapes import NO_PARALLELS, NOUNS, RHOMBOID, TWO_FACED, WORDS
from .ways import folded, ways_to_type

Lexicon = dict[tuple[str, ...], str]

_SIGNS: Lexicon = {("°",): "degrees", ("+",): "or more", ("=",): "measures", (",",): "and"}


def glosses(text: str) -> list[str]:
    """One for each language that has every word of it."""
    found = []
    for lexicon in _lexicons():
        pieces = list(_pieces(text, lexicon))
        for typed, english in pieces:
            _ask_if_misleading(typed, english)
        if pieces and all(english for _typed, english in pieces):
            found.append(" ".join(english for _typed, english in pieces))
    return found


def rough_gloss(text: str) -> str:
    """For suggestions only, as it guesses at misspelt words. Empty unless most of it is in one language."""

    def letters_known(lexicon: Lexicon) -> int:
        """Not in words that are English too."""
        return sum(_letters(typed) for typed, english in _pieces(text, lexicon) if english and typed not in WORDS)

    best = max(_lexicons(), key=letters_known, default={})
    if 2 * letters_known(best) <= _letters(text):
        return ""
    single = {way[0]: english for way, english in best.items() if len(way) == 1}
    return " ".join(
        english or "".join(single[near] for near in get_close_matches(folded(typed), single, n=1, cutoff=0.75))
        for typed, english in _pieces(text, best)
    )


def names_a_shape(text: str) -> bool:
    names = {*NOUNS, TWO_FACED} - {"polygon"}
    return any(english in names for lexicon in _lexicons() for _typed, english in _pieces(text, lexicon))


@cache
def _lexicons() -> list[Lexicon]:
    return [
        _SIGNS | {tuple(_words(way)): english for english, ways in language.items() for way in ways}
        for language in ways_to_type("typed_shapes", WORDS).values()
        if language
    ]


def _words(text: str) -> list[str]:
    """Any other sign is kept as a word, so that -2 or 2,5 is not read as something else."""
    text = re.sub(r", ?¿|[¿¡]|(?<=[^\W\d])['’-](?=[^\W\d]|$)", " ", text.strip(' .!?"“”«»'))
    return re.findall(r"\d+(?:[.,]\d+)*|[^\W\d]+|\S", text)


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _pieces(text: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Each as it was typed, with its English if it has any."""
    typed = _words(text)
    words, start, longest = tuple(map(folded, typed)), 0, max(map(len, lexicon), default=1)
    while start < len(words):
        ends = range(min(len(words), start + longest), start, -1)
        end = next((end for end in ends if words[start:end] in lexicon), start + 1)
        digits = words[start] if words[start].isdecimal() else ""
        yield " ".join(typed[start:end]), lexicon.get(words[start:end], digits)
        start = end


def _ask_if_misleading(typed: str, english: str) -> None:
    """These look like names that we use, and are often typed for them."""
    if english == NO_PARALLELS:
        raise InputError(
            _(
                "{word} means a quadrilateral with no parallel sides. "
                "Do you mean {name}, or “it has no parallel sides”?",
                word=quoted(typed),
                name=quoted(_("a trapezoid")),
            )
        )
    if english == RHOMBOID:
        raise InputError(
            _(
                "{word} does not mean a rhombus, and books use it in different ways. "
                "Do you mean “a parallelogram”, “a rhombus” or “a kite”?",
                word=quoted(typed),
            )
        )
