"""Which unit a question asks for, and which an answer is in. Where the words leave any doubt, none is asked for."""

import re
from functools import cache
from typing import NamedTuple

from .measures import ANGLE, CAPACITY, LENGTH, MASS, MEASURES, MONEY, TIME, Measure
from .numbers import ASKING, IN_A_QUESTION
from .vocabulary import WORD, Vocabulary, vocabularies
from .ways import folded

_BY_KEY = {measure.key: measure for measure in MEASURES}
_UNIT = r"\[\[(\w+)\]\]"
"""As `_marked` writes it."""
_NO_INCH = r"(?!in (?!(?:long|wide|tall|high|deep|thick|longer|shorter|taller|of|and|or|by)\b)\w)"
_FRACTION, _OF_A = r"(?:\d/\d+|[¼-¾⅐-⅞]|\bhalf)", r"[ -]?(?:(?:of )?an? )?"
_NUMBER = rf"(?:\d|{_FRACTION}){_OF_A}"
# These are also the names of points, and other words.
_DOUBTFUL = re.compile(r"[a-z]|in|mi|second")
_CALLS_FOR_A_UNIT = re.compile(rf"(?:{_NUMBER}|_|= ?\?|\bmany|\bfraction of a) ?$")
_CONVERTS = re.compile(r"(?:\bin|\d ?[a-z]+ to) $")
_LONGEST_SYMBOL = 3
# As in "How many liter bottles?" and "What fraction of the cups are red?"
_IS_A_THING = re.compile(r"\bmany (?!feet)[a-z]{3,}[a-rt-z]$|\bof the (?:[a-z]+s|yard)$")
_ASKS = re.compile(r"\b(?:how(?! (?:do |did )?you)|what|find)\b")
_SQUARED = re.compile(r"\]\](?:[²³^23/]| squared)|\b(?:square|sq\.?|cubic|per) \[\[")
_SAID = (
    rf"\banswer in {_UNIT}",
    rf"\bhow many (?:more |fewer |whole )?{_UNIT}",
    rf"\bfraction of (?:an? |one |1 |the )?{_UNIT}",
    rf"(?:= ?\?|_) ?{_UNIT}",
    rf"\]\] (?:to|into|as) {_UNIT}",
    rf"^(?!.*\bhow many\b).*\bin {_UNIT}(?:[.,?!)]|$| (?:is|are|of|as)\b)",
)
# The whole question. With one whole, as in "3/4 of 1 kg", a smaller unit may be wanted.
_PART_OF_AN_AMOUNT = re.compile(
    rf"¿? ?(?:what is|find|how much \w+) (?:\d+/\d+|half) of (?:a )?(?:[2-9]|\d\d+) ?{_UNIT}[.?]?"
)
_IMPLIED = (
    (r"\bhow many\b|\bnumber of\b|\bwhat fraction\b|\bfraction of\b|\bhow much of\b", ()),
    (r"\bhow much time\b|\bhow (?:long|much longer)\b(?! (?:is|are|was|were)\b).*\b(?:takes?|lasts?)\b", (TIME,)),
    (r"\bhow (?:long|much (?:longer|shorter))\b", (LENGTH, TIME)),
    (r"\bhow (?:far|tall|high|wide|deep|thick)\b|\b(?:length|distance|height|width|perimeter)\b", (LENGTH,)),
    (r"\b(?:heavy|heavier|weighs?|weight|mass)\b", (MASS,)),
    (r"\bangle\b", (ANGLE,)),
    (r"\]\] ?[-+−] ?\d", (LENGTH, MASS, CAPACITY, TIME, ANGLE, MONEY)),
    (r"\bhow much\b.*\b(?:cost|pay|spend|money)", (MONEY,)),
    (r"\bhow much (?:farther|further|taller|wider|deeper)\b", (LENGTH,)),
)
"""The first that fits says what is measured."""
_VAGUE = (
    (r"\bhow much\b|\bthe (?:total|difference|sum)[?.]", (LENGTH, MASS, CAPACITY, MONEY)),
    (r"\bthe (?:other|third|rest|missing)\b|\bhow big\b|\bfind [a-z]\.?$", (ANGLE,)),
)
"""These may ask for a share, or for something that has no unit."""
# "How much?" may then be about an area, or a price.
_UNNAMED = re.compile(r"^(?=.*\b(?:how much|the total)\b).*(?:[$£€]|\barea\b|\]\] (?:by|wide)\b)")


class Measured(NamedTuple):
    """An answer, cut at a unit."""

    number: str
    word: str
    unit: Measure
    after: str


def units_in(answer: str) -> list[Measured]:
    plain, ways, read = " ".join(folded(answer).split()), _ways(*vocabularies()), []
    for found in _any_way(*vocabularies()).finditer(plain):
        number, after = _around(plain[: found.start()].strip(), plain[found.end() :].strip(" .!"))
        read.append(Measured(number.strip(), found[0], ways[found[0]], after))
    return read


def units_named(question: str) -> set[Measure]:
    return set(_units(_marked(question)))


def unit_asked(question: str) -> Measure | None:
    """The one that it says, or else the only one that it names for what it asks about."""
    text = _marked(question)
    story, asking = _parted(text)
    if _SQUARED.search(asking):
        return None
    saying = *(re.search(pattern, asking) for pattern in _SAID), _PART_OF_AN_AMOUNT.fullmatch(text)
    if said := next(filter(None, saying), None):
        return _BY_KEY[said[1]]
    cue, measured = next((each for each in (*_IMPLIED, *_VAGUE) if re.search(each[0], asking)), ("", ()))
    named = {unit for unit in _units(text) if unit.of in measured}
    if len(named) != 1 or _SQUARED.search(story.replace("per [[", "[[")) or _UNNAMED.search(text):
        return None
    (unit,) = named
    if unit.of == ANGLE and any(other.of == LENGTH for other in _units(text)):  # It may ask for a side.
        return None
    # Not the yard that a fence is in. And "How long is 1/4 of an hour?" is not asking for hours.
    amount = rf"{_NUMBER}\[\[{unit.key}\]"
    if len(re.findall(amount, asking)) > 1:
        return unit
    if cue in dict(_VAGUE) and _may_be_something_else(text, asking, amount):
        return None
    return unit if re.search(amount, story) else None


def counted_instead(answer: str, question: str) -> str | None:
    """What "How many pizzas?" asks for, if the answer is in something else that the question counts, such as slices."""
    text = _marked(question)
    asks = re.search(r"\bhow many (?:more |equal |whole )?(?!does)([a-z]{3,}s)\b", _parted(text)[1])
    if not asks or sum(asks[1] in _with_plurals(word) for word in WORD.findall(text)) < 2:
        return None
    typed = {form for word in WORD.findall(folded(answer)) for form in _with_plurals(word)}
    if asks[1] in typed or typed.isdisjoint(re.findall(r"\d (?:more |equal )?([a-z]{3,}s)\b", text)):
        return None
    return next((word for word in WORD.findall(question) if folded(word) == asks[1]), asks[1])


def _may_be_something_else(text: str, asking: str, amount: str) -> bool:
    """As for "She eats 1/4 of a 12 inch pizza. How much is left?", and "How much can he paint with 3 liters?"."""
    has_only_shares = re.search(_FRACTION, text) and not re.search(rf"{_FRACTION}{_OF_A}\[\[", text)
    return bool(has_only_shares or re.search(rf"\bfraction\b|how much (?!more|less).*{amount}", asking))


def _around(before: str, after: str) -> tuple[str, str]:
    """The number, as in "half a mile", "3/4 of a mile" and "a mile and a half", and what is left after the unit."""
    if after.startswith("and "):
        return f"{re.sub(r'^an?$', 'one', before)} whole {after}", ""
    for language in vocabularies():
        if (whole := language.ways("whole")) and after.partition(" ")[0] in language.ways("and"):
            return f"{before} {whole[0]} {after}", ""
    return _of_a().sub("", before), after


def _with_plurals(word: str) -> tuple[str, ...]:
    return word, f"{word}s", f"{word}es"


def _parted(text: str) -> tuple[str, str]:
    """Before the last sentence that asks something, and from there on. One with a question mark is preferred."""
    sentences = re.split(r"(?<=[.?!]) (?!\[\[)", text)
    asks = ((sentence.endswith("?"), place) for place, sentence in enumerate(sentences) if _ASKS.search(sentence))
    cut = max(asks, default=(False, 0))[1]
    return " ".join(sentences[:cut]), " ".join(sentences[cut:])


def _units(marked: str) -> list[Measure]:
    return [_BY_KEY[key] for key in re.findall(_UNIT, marked)]


def _marked(question: str) -> str:
    """With English for the words that ask, and each unit as [[meters]]. "Pies" and "miles" depend on its language."""
    text = " ".join(folded(question).replace("[", "(").split())
    languages = [
        language for language in vocabularies() if language.in_english(text, ASKING) != language.in_english(text, ())
    ]
    for language in languages:
        text = language.in_english(text, [*ASKING, *IN_A_QUESTION])
    ways = _ways(*languages)

    def mark(found: re.Match[str]) -> str:
        word, unit, before = found[0], ways[found[0]], text[: found.start()]
        is_called_for = _CALLS_FOR_A_UNIT.search(before) or (len(word) == 1 and _CONVERTS.search(before))
        is_foreign = (
            languages and len(word) > _LONGEST_SYMBOL and not any(word in each.ways(unit.key) for each in languages)
        )
        is_no_unit = _IS_A_THING.search(before + word) or (_DOUBTFUL.fullmatch(word) and not is_called_for)
        return word if is_foreign or is_no_unit else f"[[{unit.key}]]"

    return _any_way(*languages).sub(mark, text)


@cache
def _ways(*languages: Vocabulary) -> dict[str, Measure]:
    others = {way: unit for unit in MEASURES for language in languages for way in language.ways(unit.key)}
    return others | {way: unit for unit in MEASURES for way in unit.ways.split()}


@cache
def _any_way(*languages: Vocabulary) -> re.Pattern[str]:
    words = "|".join(map(re.escape, _ways(*languages)))
    return re.compile(rf"[°º˚]|(?<![a-z'’]){_NO_INCH}(?:{words})(?![a-z])")


@cache
def _of_a() -> re.Pattern[str]:
    others = (
        f"(?:{'|'.join(language.ways('of'))})(?: (?:{'|'.join(language.ways('1', 'the'))}))?"
        for language in vocabularies()
    )
    return re.compile(rf" (?:{'|'.join(['of(?: an?| one| the)?|an?', *others])})$")
