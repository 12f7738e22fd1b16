"""Reads one number as a pupil might type it. Nothing is evaluated, and nothing is guessed."""

import re
from collections.abc import Callable
from dataclasses import replace
from numbers import Rational
from typing import TypeVar

from .. import limits
from ..errors import InputError
from ..messages import _, quoted, sentences
from .decimals import Ambiguous, read_decimal
from .number_words import IN_ENGLISH, NumberWords
from .spelling import number_too_long, tidy, without_full_stop
from .written import TypedNumber, WrittenFraction, over, plainly

_JOINING_WORDS = {"a", "an", "and", "of", "point"}
_WORD_OR_SIGN = re.compile(r"[0-9]+|[^\W\d_]+|\S")
Read = TypeVar("Read")


class NoPieces(InputError):
    """A bottom number of 0. That is no number, but some mistakes lead to it, so the top is kept."""

    def __init__(self, top: int = 0) -> None:
        super().__init__(_("The bottom number cannot be 0. A whole cannot be cut into 0 pieces."))
        self.top = top


def as_number(given: object) -> TypedNumber:
    """A number from text, a WrittenFraction, or any exact rational."""
    if isinstance(given, Rational | WrittenFraction) and not isinstance(given, bool):
        top, bottom = int(given.numerator), int(given.denominator)
        if max(abs(top), bottom) >= 10**limits.DIGITS:
            raise number_too_long()
        whole = bottom == 1 and isinstance(given, Rational)
        return TypedNumber("whole" if whole else "fraction", WrittenFraction(abs(top), bottom), negative=top < 0)
    if isinstance(given, str):
        return read_number(given)
    raise InputError(_('{value} is not an exact fraction. Write it as text, like "3/4".', value=quoted(given)))


def is_meant_as_a_number(text: str) -> bool:
    """Whether it needs no word taken off, though it may still get a question."""
    try:
        read_number(text)
    except InputError as error:
        return isinstance(error, Ambiguous | NoPieces)
    return True


def in_any_language(text: object, read: Callable[[str, NumberWords], Read]) -> Read:
    """`read` is given tidy text, with English between its numbers. Digits and signs alone open no catalogue."""
    plain = tidy(text).lstrip("¿¡ ")
    if not any(map(str.isalpha, plain)):
        return read(plain, IN_ENGLISH)
    from .other_languages import read_in_each

    return read_in_each(plain, read)


def read_number(text: object) -> TypedNumber:
    return in_any_language(text, read_signed)


def read_signed(text: str, language: NumberWords) -> TypedNumber:
    plain = without_full_stop(re.sub(r"^= ?", "", text.strip()))
    if not plain:
        raise InputError(_("Type a number first, like 5 or 3/4."))
    plain = with_minus_in_front(plain)
    size = re.sub(r"^(-|minus |negative ) ?", "", plain)
    number = replace(read_size(size.removeprefix("+"), language), negative=size != plain)
    if number.negative and number.form == "mixed" and "+" in size:  # In -1 + 1/2, only the 1 is below 0.
        return plainly(over(number.part.value - number.wholes, number.part.denominator))
    return number


def with_minus_in_front(text: str) -> str:
    """1/-4 is -1/4. A sign that is there already turns round."""

    def turned(found: re.Match[str]) -> str:
        before, sign, top, bottom = found[1], found[2], found[3], found[4] or found[5]
        if not sign and re.search(r"\d ?$", before):
            raise InputError(_("In a mixed number, the bottom number cannot be below 0."))
        return f"{before}{'+' if sign == '-' else '-'}{top}/{bottom}"

    pattern = r"^(.*?)(?:([-+]) ?)?(?<![\d.,/])(\d+) ?/ ?(?:- ?(\d+)|\( ?- ?(\d+) ?\))"
    while (text_after := re.sub(pattern, turned, text)) != text:
        text = text_after
    return text


def cannot_divide() -> InputError:
    return InputError(_("I can add, take away and multiply fractions, but not divide with them."))


def read_size(text: str, language: NumberWords) -> TypedNumber:
    """Read tidy text that has no sign."""
    text = re.sub(r"^\(([^()]*)\)$", r"\1", text).strip()
    _refuse_working(text, language)
    text = re.sub(r" ?(/|(?<![a-z])(over|out of|divided by|of(?= ?\d))(?![a-z])) ?", "/", text)
    tied = re.match(r"([a-z]+ty)-([a-z]+)(?= (hundred|thousand)th)", text)  # Not twenty two-hundredths.
    if tied and (count := language.cardinal(tied.groups()[:2])):
        text = f"{count}{text[tied.end() :]}"
    text = re.sub(r"(?<=[^\W\d_])-(?=[^\W\d_])|(?<=\d)-(?=[a-z])", " ", text)
    top, _of, bottom = text.partition(" of ")
    if language.cardinal(bottom.split()) is not None:
        text = f"{top}/{bottom}"
    if number := read_decimal(text, language):
        return number
    joined = re.sub(r"(?<=\d) ?\((\d+/\d+)\)$", r" and \1", text)
    joined = re.sub(r"(?<=\d)[-_](?=\d+/)|(?<=\d)- (?=\d+/)|[+&]", " and ", joined)
    words = [word for word in _WORD_OR_SIGN.findall(joined) if word not in ("whole", "wholes")]
    alone = ["one"] if "whole" in text else []
    found = _after_wholes(joined, language) or _readings(words or alone, language)
    readings = {number.value: number for number in found}
    if len(readings) > 1:
        raise Ambiguous(*readings.values())
    if not readings:
        raise _fault(text, words, language)
    return readings.popitem()[1]


def _refuse_working(text: str, language: NumberWords) -> None:
    share = re.search(r"(\w+) of\b(?! a whole| one)", text)
    is_a_share = share and language.piece_size([share[1]])
    if is_a_share or re.search(r"/.*\bof\b(?! a whole| one)|[*×·]|\btimes\b|\d ?x ?\d", text):
        raise InputError(_("That is something to work out. Type one number, like 5 or 3/4."))
    # Or "3 divided by half" would be 3/2.
    for found in re.finditer(r"divided by| /(?= [^\W\d])", text):
        sides = text[: found.start()], text[found.end() :]
        if any(_fractions(_WORD_OR_SIGN.findall(side), language) for side in sides):
            raise cannot_divide()


def _after_wholes(text: str, language: NumberWords) -> list[TypedNumber]:
    """In "twenty wholes two thirds", the word shows where the wholes end."""
    found = re.fullmatch(r"(.*?)(?<![a-z])wholes? +(and )?(.+)", text)
    if not found:
        return []
    wholes, rest = language.cardinal(_WORD_OR_SIGN.findall(found[1]) or ["1"]), _WORD_OR_SIGN.findall(found[3])
    if wholes is None or not (found[1] or found[2]):
        return []
    mixed = [TypedNumber("mixed", part, wholes) for part in _fractions(rest, language)]
    if found[2] or rest[1:]:
        return mixed
    # "One whole half" is 1/2 in English. Elsewhere it may be 1 1/2.
    return [] if language is IN_ENGLISH else mixed + _readings([*_WORD_OR_SIGN.findall(found[1]), *rest], language)


def _readings(words: list[str], language: NumberWords) -> list[TypedNumber]:
    """Every number that the words could mean."""
    found = [TypedNumber("fraction", part) for part in _fractions(words, language)]
    # Where 35 is "thirty and five", so many hundredths are 35/100. But so many thirds might be a mixed number.
    proper = [each.part for each in found if each.value <= 1 and "/" not in words]
    if any(language.is_usual_name(words, part.numerator) for part in proper):
        return found
    if (whole := language.cardinal(words)) is not None:
        found.append(TypedNumber("whole", WrittenFraction(whole, 1)))
    for cut in range(1, len(words)):
        rest = words[cut:]
        if rest[0] == "and":
            rest = rest[1:]
        elif found or not (rest[0].isdigit() or rest[0] in ("one", "a") or len(rest) == 2):
            continue
        elif rest[0].isalpha():  # Where 25 is "twenty and five", a pupil may leave out the "and".
            found += [TypedNumber("fraction", part) for part in _fractions([*words[:cut], "and", *rest], language)]
        if (wholes := language.cardinal(words[:cut])) is not None:
            found += [TypedNumber("mixed", part, wholes) for part in _fractions(rest, language)]
    return found


def _fractions(words: list[str], language: NumberWords) -> list[WrittenFraction]:
    if "/" in words:
        cut = words.index("/")
        top, below = language.cardinal(words[:cut]), words[cut + 1 :]
        bottom = language.cardinal(below)
        if bottom is None and below:
            bottom = language.piece_size(below)
        if top is not None and bottom == 0:
            raise NoPieces(top)
        return [WrittenFraction(top, bottom)] if top is not None and bottom else []
    found = []
    for cut in range(len(words)):
        head = words[:cut]
        single = head in (["a"], ["an"]) or not (head or language.names_several(words) or words[0].isdigit())
        top = 1 if single else language.cardinal(head)
        bottom = None if top is None else language.piece_size(words[cut:])
        # In "twenty-one hundredths", the "one" belongs with the "twenty".
        if top is not None and bottom and not (head and words[cut] == "one" and language.cardinal(words[: cut + 1])):
            found.append(WrittenFraction(top, bottom))
    return found


def _fault(text: str, words: list[str], language: NumberWords) -> InputError:
    """Say what is wrong, with the likely meaning as a question."""
    if found := re.fullmatch(r"(\d+) ?- (\d+/\d+)", text):
        return InputError(
            _(
                "Do you mean {wholes} and {part}, or {wholes} take away {part}? Type one number.",
                wholes=found[1],
                part=found[2],
            )
        )
    if text.count("/") > 2:
        return cannot_divide()
    slips = [
        (r"(\d+)/(\d+/\d+)", r"\1 \2", _("There are two slashes.")),
        (r"/?((?:\d+ )?\d+/\d+)/?", r"\1", _("There is an extra slash.")),
        (r"(\d+)/{2,}(\d+)", r"\1/\2", _("There is an extra slash.")),
        (r"(\d+), ?(\d+/\d+)", r"\1 \2", _("A mixed number has a space, not a comma.")),
        (r"(\d+) ?[ :|-] ?(\d+)", r"\1/\2", _("A fraction needs a slash.")),
    ]
    for pattern, mended, cause in slips:
        if found := re.fullmatch(pattern, text):
            return InputError(sentences(cause, _("Did you mean {number}?", number=found.expand(mended))))
    if text.endswith("/"):
        return InputError(_("The bottom number is missing. Type it after the slash."))
    if text.startswith("/"):
        return InputError(_("The top number is missing. Type it before the slash."))
    if "/" in text and re.search(r"[.,]\d", text):
        return InputError(_("The top and bottom of a fraction are whole numbers."))
    typed = language.as_typed(text)
    after = re.fullmatch(r"[\d ./,]*\d ?([^\W\d_]+)(?: [^\W\d_]+)*", text)
    if after and after[1] in typed and after[1] not in _JOINING_WORDS and not language.is_number_word(after[1]):
        return InputError(_("I cannot read {stray}. Type just the number, with no words.", stray=quoted(after[1])))
    for word in words:
        if word != "/" and word not in _JOINING_WORDS and not language.is_number_word(word):
            stray = language.as_typed(word)
            if stray == word and word not in _WORD_OR_SIGN.findall(typed):  # Our own English, as in "in order".
                break
            return InputError(_("I cannot read {stray} in a number. Try one like 5 or 3/4.", stray=quoted(stray)))
    return InputError(_("I cannot read {text} as one number. Try one like 5, 3/4 or 1 1/2.", text=quoted(typed)))
