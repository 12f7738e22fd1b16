"""How mathematics is said aloud."""

import json
import re
from functools import cache

from ..core.fractions.written import piece_name
from ..core.messages import Message, Text, _, ngettext, pgettext
from .locale import Locale
from .word_lists import word_lists

SPOKEN_SIGNS: dict[Text, Text] = {
    "=": _("equals"),
    "≠": _("is not equal to"),
    "<": _("is less than"),
    ">": _("is more than"),
    "≤": _("is less than or equal to"),
    "≥": _("is more than or equal to"),
    "+": _("plus"),
    "−": _("minus"),
    "×": _("times"),
    "÷": _("divided by"),
}
# Translators: Not shown. A fraction is read aloud by the name of its pieces up to this denominator, which may be 100 at
# most. Past it, hundredths aside, it is read as “5 over 24”.
_LAST_NAMED = pgettext("speech: the last denominator with a name", "12")
# Translators: Not shown. For numbers that a voice would say wrongly before a noun. Each line has some nouns in all
# their forms, a colon, and some numbers, each with its words, all with commas: “apple, apples: 1 an, 12 a dozen”. The
# names of pieces go by the first line. If there are none, write “none”.
_BEFORE_NOUNS = pgettext("speech: numbers before nouns", "none")
# Translators: Not shown. The regions whose voices are tried first, with spaces between, such as “CA FR”. If any will
# do, write “none”.
_REGIONS = pgettext("speech: regions of voices", "none")
# Translators: The word for the point in 0.75, when it is read aloud. Leave a point only if voices read it rightly.
_POINT = pgettext("speech: decimal point", ".")
_NUMBER_BEFORE_WORD = re.compile(r"\d+(?:\.\d+)?(?= (\w+))")


def spoken_degrees(number: Text, count: int) -> Message:
    return ngettext("{number} degree", "{number} degrees", count, number=number)


def spoken_mixed(wholes: Text, count: int, part: Text) -> Message:
    # Translators: A mixed number, read aloud. The plural goes by {number}, which is how many wholes it has.
    return ngettext("{number} and {part}", "{number} and {part}", count, number=wholes, part=part)


@cache
def named_pieces(locale: Locale) -> dict[int, list[str]]:
    """For each denominator that is said by name, one piece and several."""
    last = locale.say(_LAST_NAMED)
    sizes = *range(2, min(int(last), 100) + 1 if last.isdecimal() else 13), 100
    return {size: [locale.say(piece_name(size, count)) for count in (1, 2)] for size in sizes}


def with_numbers_agreeing(text: str, locale: Locale) -> str:
    """In words, where a number changes before its noun."""
    forms = _number_forms(locale)
    return _NUMBER_BEFORE_WORD.sub(lambda found: forms.get(found[1], {}).get(found[0], found[0]), text)


@cache
def _number_forms(locale: Locale) -> dict[str, dict[str, str]]:
    lists = _before_nouns(locale)
    pieces = [name for names in named_pieces(locale).values() for name in names]
    return {noun: numbers for at, (nouns, numbers) in enumerate(lists) for noun in (nouns if at else nouns + pieces)}


def _before_nouns(locale: Locale) -> list[tuple[list[str], dict[str, str]]]:
    lists = word_lists(locale.say(_BEFORE_NOUNS))
    return [(nouns, dict(number.partition(" ")[::2] for number in numbers)) for nouns, numbers in lists]


@cache
def phrase_book(locale: Locale) -> str:
    """For `widgets/frontend/speech.js`, which reads what is on the page, so that no sentence is sent twice."""
    say, signs = locale.say, SPOKEN_SIGNS | {"≈": _("about"), "°": _("degrees"), "%": _("percent")}
    book = {
        "language": locale.language,
        "regions": locale.language.split("-")[1:] or re.findall(r"[A-Z\d]+", say(_REGIONS)),
        "pieces": named_pieces(locale),
        "beforeNouns": _before_nouns(locale),
        "signs": {sign: say(words) for sign, words in signs.items()},
        "point": say(_POINT),
        "named": say(_("{count} {pieces}", count="$1", pieces="$2")),
        "over": say(_("{top} over {bottom}", top="$1", bottom="$2")),
        "mixed": [say(spoken_mixed("$1", count, "$2")) for count in (1, 2)],
        "degrees": [say(spoken_degrees("$1", count)) for count in (1, 2)],
        "root": say(_("the square root of {number}", number="$1")),
        "squared": say(_("{number} squared", number="$1")),
    }
    return json.dumps(book, separators=(",", ":"), ensure_ascii=False)
