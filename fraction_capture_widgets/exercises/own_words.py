"""What can be read from the words of a question that was written out, beside its working."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from ..core.errors import InputError
from ..core.fractions import mistakes
from ..core.fractions.expressions import Comparison
from ..core.fractions.reading import as_number
from ..core.fractions.written import TypedNumber
from ..core.typed.numbers import WHICH_END
from ..core.typed.vocabulary import WORD, vocabularies

GAP = "?"
_LONGEST_NUMBER = 4
_MORE, _LESS = "more|most|(?:great|bigg|larg)(?:er|est)", "less|least|small(?:er|est)"
# Only the bare question: after a story, “Which is more?” may be about what is left.
_WHICH_END = re.compile(
    rf"which (?:\w+ )?is (?:the )?(?:({_MORE})|{_LESS})(?:[,:] [\d/., ]+ or [\d/., ]+)?\?", re.IGNORECASE
)
_SAME = re.compile(r"\b(the same( amount| size)?|equal|equivalent)( (to|as) [\d/]+)?[.?]?$", re.IGNORECASE)
_DENIAL = re.compile(r"\b(no|not|never|neither|cannot)\b|n['’]t\b", re.IGNORECASE)
_A_PART = re.compile(r"\b(top|bottom|numerator|denominator|piece|part)s?\b", re.IGNORECASE)
_IS_AT_AN_END = re.compile(rf"(\d+/\d+) is (?:({_MORE})|{_LESS})\.?$", re.IGNORECASE)


def numbers_in(text: str) -> Iterator[TypedNumber]:
    """In digits or in words, and in any language. “1 1/2” is one number."""
    for phrase in re.split(r"[.,](?!\d)|[=<>?¿!¡:;()“”\"]", text):
        words = phrase.split()
        while words:
            length = _LONGEST_NUMBER
            while (number := _read(" ".join(words[:length]))) is None and length > 1:
                length -= 1
            if number:
                yield number
            del words[:length]


def counts_in(text: str) -> Counter[int]:
    """Each top, bottom and count. Both “twelve” and “twelfths” give 12."""
    return _in_digits(text) + _in_words(text)


def with_a_gap(statement: str, key: TypedNumber, text: str) -> str:
    """Such as “2/3 = ?/12”, if the key is the one number of the statement that the question does not give."""
    places = re.finditer(rf"(?<![\d.-])(\d+/)?({re.escape(str(key))})(?![\d.])(/\d+)?", statement)
    if not (found := min(places, key=lambda place: _is_given(place[0], text), default=None)):
        return ""
    gapped = statement[: found.start(2)] + GAP + statement[found.end(2) :]
    missing, wanted = _in_digits(statement) - counts_in(text), _in_digits(str(key))
    # “Half” does not spell out the 1 of 1/2.
    is_unspelt = any(re.search(rf"\b1/{bottom}\b", gapped) for bottom in _in_words(text))
    return gapped if missing == wanted or (is_unspelt and missing == wanted + Counter([1])) else ""


def amount_in(option: str) -> Fraction | None:
    """Such as "5/4", or "5/4 km"."""
    number = _read(option) or _read(re.sub(r"(?<=\d)( [^\W\d]+){1,2}$", "", option))
    return number.value if number else None


def asks_for_more(text: str) -> bool | None:
    """None unless the whole question is which is more, or which is less."""
    wordings = text, *(language.in_english(text.lstrip("¿"), ["is", "the", *WHICH_END]) for language in vocabularies())
    asks = next(filter(None, map(_WHICH_END.fullmatch, wordings)), None)
    return bool(asks[1]) if asks else None


def mistake_in_comparing(truth: Comparison, text: str, option: str) -> str | None:
    """For a wrong option that plainly says how the two numbers of the working compare."""
    left, right = truth.left.number, truth.right.number
    if not (left and right) or left.value == right.value:
        return None
    small, big = sorted((truth.left, truth.right), key=lambda side: side.value)
    if option == "=" or _says_the_same(text if re.match(r"yes\b", option, re.IGNORECASE) else option):
        if not left.form == right.form == "fraction":
            return None
        if "equivalent" in f"{text} {option}".casefold():
            return mistakes.in_renaming(left.part, right.part)
        return mistakes.in_choosing_a_sign(left.part, "=", right.part)
    if option in ("<", ">"):
        return mistakes.in_comparison(Comparison(truth.left, option, truth.right))
    said = _IS_AT_AN_END.search(option)
    amount, is_more = (amount_in(said[1]), bool(said[2])) if said else (amount_in(option), asks_for_more(text))
    is_reversed = is_more is not None and amount == (small if is_more else big).value
    return mistakes.in_comparison(Comparison(small, ">", big)) if is_reversed else None


def _says_the_same(words: str) -> bool:
    last = re.split(r"[.?!] ", words)[-1]
    return bool(_SAME.search(last)) and not (_DENIAL.search(last) or _A_PART.search(last))


def _is_given(number: str, text: str) -> bool:
    """By itself, and not as the 3 of 3/4."""
    return bool(re.search(rf"(?<![\d/]){re.escape(number)}(?![\d/])", text))


def _in_digits(text: str) -> Counter[int]:
    return Counter(map(int, re.findall(r"\d{1,9}", text)))


def _in_words(text: str) -> Counter[int]:
    named = filter(None, (_read(f"1/{word}") for word in WORD.findall(text)))
    return Counter(number.part.denominator for number in named)


def _read(text: str) -> TypedNumber | None:
    with suppress(InputError):
        return as_number(text)
    return None
