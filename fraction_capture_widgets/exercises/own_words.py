"""What can be read from the words of a question that was written out, beside its working."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from ..core.errors import InputError
from ..core.fractions import mistakes
from ..core.fractions.expressions import Comparison
from ..core.fractions.reading import as_number
from ..core.fractions.written import TypedNumber
from ..core.typed.asked_unit import units_in
from ..core.typed.measures import LENGTH, MASS, TIME, Measure
from ..core.typed.numbers import WHICH_END
from ..core.typed.vocabulary import WORD, vocabularies
from ..core.typed.ways import folded

GAP = "?"
_LONGEST_NUMBER = 4
_MORE, _LESS = "more|most|(?:great|bigg|larg)(?:er|est)", "less|least|small(?:er|est)"
_ENDS = (
    (_MORE, True, None),
    (_LESS, False, None),
    ("long(?:er|est)", True, (LENGTH, TIME)),
    ("short(?:er|est)", False, (LENGTH, TIME)),
    ("(?:tall|high|f[au]rth|wid|deep|thick)(?:er|est)", True, (LENGTH,)),
    ("(?:low|narrow|shallow|thinn)(?:er|est)", False, (LENGTH,)),
    ("heavi(?:er|est)|weighs (?:more|(?:the )?most)", True, (MASS,)),
    ("light(?:er|est)|weighs (?:less|(?:the )?least)", False, (MASS,)),
)
"""Words, whether they ask for the greater amount, and of what. “Faster” and “closer” may ask for either."""
# Only the bare question: after a story, “Which is more?” may be about what is left.
_WHICH_END = r"which (?:\w+ )?(?:is (?:the )?|(?=weighs|heavier|lighter))(?:{})(?:[,:] (.+) or (.+))?\?"
_NOT_THE_AMOUNT = re.compile(r"\b(top|bottom|numera[dt]or|denomina[dt]or|gap|remainder|resto)\b", re.IGNORECASE)
_ENDING = re.compile(r"[yizcfv]?e?s?\b")
"""Without it, a penny is like pennies, and a lápiz like lápices."""
_THING = re.compile(r"(.*\d)((?: [^\W\d]+){1,2})")
_SAME = re.compile(r"\b(the same( amount| size)?|equal|equivalent)( (to|as) [\d/]+)?[.?]?$", re.IGNORECASE)
_DENIAL = re.compile(r"\b(no|not|never|neither|cannot)\b|n['’]t\b", re.IGNORECASE)
_A_PART = re.compile(r"\b(top|bottom|numerator|denominator|piece|part)s?\b", re.IGNORECASE)
_IS_AT_AN_END = re.compile(rf"(\d+/\d+) is (?:({_MORE})|{_LESS})\.?$", re.IGNORECASE)


class _Amount(NamedTuple):
    number: TypedNumber
    unit: Measure | str

    def may_measure(self, measured: Collection[str]) -> bool:
        """With no unit, the longer decimal may be the one with more digits. Below zero, the deeper is the less."""
        if self.number.negative:
            return False
        if isinstance(self.unit, Measure):
            return self.unit.of in measured
        return not self.unit and self.number.form != "decimal"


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


def amounts_in(options: Sequence[str]) -> list[Fraction | None]:
    """Such as "5/4", or "5/4 km". There are none if their units differ, as their numbers then say nothing."""
    read = [_amount_in(option) for option in options]
    are_alike = len({each.unit for each in read if each and each.unit}) < 2
    return [each.number.value if each and are_alike else None for each in read]


def asks_for_more(text: str, options: Sequence[str]) -> bool | None:
    """None unless the whole question is which of these is more, or which is less."""
    if _NOT_THE_AMOUNT.search(text):
        return None
    wordings = text, *(language.in_english(text.lstrip("¿"), ["is", "the", *WHICH_END]) for language in vocabularies())
    for wording, (words, is_more, measured) in product(wordings, _ENDS):
        if asks := re.fullmatch(_WHICH_END.format(words), wording, re.IGNORECASE):
            named = [*re.split(r", |,(?=\d+/)", asks[1].rstrip(",")), asks[2]] if asks[1] else []
            amounts = filter(None, map(_amount_in, [*named, *options]))
            if None in amounts_in([*named, *options])[: len(named)]:
                return None
            return is_more if measured is None or all(each.may_measure(measured) for each in amounts) else None
    return None


def mistake_in_comparing(truth: Comparison, text: str, options: Sequence[str], chosen: int) -> str | None:
    """For a wrong option that plainly says how the two numbers of the working compare."""
    left, right, option = truth.left.number, truth.right.number, options[chosen]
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
    amount = amounts_in([said[1]])[0] if said else amounts_in(options)[chosen]
    is_more = bool(said[2]) if said else asks_for_more(text, options)
    is_reversed = is_more is not None and amount == (small if is_more else big).value
    return mistakes.in_comparison(Comparison(small, ">", big)) if is_reversed else None


def _amount_in(option: str) -> _Amount | None:
    if number := _read(option):
        return _Amount(number, "")
    for each in units_in(option):
        if (number := _read(each.number)) and not each.after:
            return _Amount(number, each.unit)
    found = _THING.fullmatch(option)
    number = _read(found[1]) if found else None
    return _Amount(number, _ENDING.sub("", folded(found[2]))) if found and number else None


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
