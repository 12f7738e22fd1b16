"""Reads one number as a pupil might type it. Nothing is evaluated, and nothing is guessed."""

import re
from dataclasses import replace
from fractions import Fraction
from numbers import Rational

from .. import limits
from ..errors import InputError
from ..messages import _, quoted, sentences
from .decimals import ambiguous, read_decimal
from .number_words import cardinal, is_number_word, piece_size
from .spelling import number_too_long, tidy, without_full_stop
from .written import TypedNumber, WrittenFraction, over, plainly

_JOINING_WORDS = {"a", "an", "and", "point"}


class NoPieces(InputError):
    """A bottom number of 0. That is no number, but some mistakes lead to it, so the top is kept."""

    def __init__(self, top: int = 0) -> None:
        super().__init__(_("The bottom number cannot be 0. A whole cannot be cut into 0 pieces."))
        self.top = top


def parse_fraction(text: str) -> Fraction:
    """The value of a typed number: "3/4", "1 1/2", "¾", "0.75", "three quarters"."""
    return read_number(text).value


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


def read_number(text: object) -> TypedNumber:
    plain = without_full_stop(re.sub(r"^= ?", "", tidy(text)))
    if not plain:
        raise InputError(_("Type a number first, like 3/4."))
    plain = with_minus_in_front(plain)
    size = re.sub(r"^(-|minus |negative ) ?", "", plain)
    number = replace(read_size(size.removeprefix("+")), negative=size != plain)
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


def read_size(text: str) -> TypedNumber:
    """Read tidy text that has no sign."""
    text = re.sub(r"^\(([^()]*)\)$", r"\1", text).strip()
    if re.search(r"(/.*|\b(half|thirds?|quarters?) )\bof\b(?! a whole| one)|[*×·]|\btimes\b|\d ?x ?\d", text):
        raise InputError(_("That is something to work out. Type one number, like 3/4."))
    text = re.sub(r" ?(/|(?<![a-z])(over|out of|divided by|of(?= ?\d))(?![a-z])) ?", "/", text)
    text = re.sub(r"(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=[a-z])", " ", text)
    if number := read_decimal(text):
        return number
    joined = re.sub(r"(?<=\d) ?\((\d+/\d+)\)$", r" and \1", text)
    joined = re.sub(r"(?<=\d)[-_](?=\d+/)|(?<=\d)- (?=\d+/)|[+&]", " and ", joined)
    words = [word for word in re.findall(r"[0-9]+|[a-z]+|\S", joined) if word not in ("whole", "wholes")]
    alone = ["one"] if "whole" in text else []
    readings = {number.value: number for number in _readings(words or alone)}
    if len(readings) > 1:
        raise ambiguous(*readings.values())
    if not readings:
        raise _fault(text, words)
    return readings.popitem()[1]


def _readings(words: list[str]) -> list[TypedNumber]:
    """Every number that the words could mean."""
    found = [TypedNumber("fraction", part) for part in _fractions(words)]
    if (whole := cardinal(words)) is not None:
        found.append(TypedNumber("whole", WrittenFraction(whole, 1)))
    for cut in range(1, len(words)):
        rest = words[cut:]
        if rest[0] == "and":
            rest = rest[1:]
        elif found or not (rest[0].isdigit() or rest[0] in ("one", "a") or len(rest) == 2):
            continue
        if (wholes := cardinal(words[:cut])) is not None:
            found += [TypedNumber("mixed", part, wholes) for part in _fractions(rest)]
    return found


def _fractions(words: list[str]) -> list[WrittenFraction]:
    if "/" in words:
        cut = words.index("/")
        top, below = cardinal(words[:cut]), words[cut + 1 :]
        bottom = cardinal(below)
        if bottom is None and below:
            bottom = piece_size(below)
        if top is not None and bottom == 0:
            raise NoPieces(top)
        return [WrittenFraction(top, bottom)] if top is not None and bottom else []
    found = []
    for cut in range(len(words)):
        head = words[:cut]
        single = head in (["a"], ["an"]) or not (head or words[-1].endswith("s") or words[0].isdigit())
        top, bottom = 1 if single else cardinal(head), piece_size(words[cut:])
        # In "twenty-one hundredths", the "one" belongs with the "twenty".
        if top is not None and bottom and not (head and words[cut] == "one" and cardinal(words[: cut + 1])):
            found.append(WrittenFraction(top, bottom))
    return found


def _fault(text: str, words: list[str]) -> InputError:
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
        return InputError(_("I can add, take away and multiply fractions, but not divide with them."))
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
    for word in words:
        if word != "/" and word not in _JOINING_WORDS and not is_number_word(word):
            return InputError(_("I cannot read {stray} in a number. Try one like 3/4.", stray=quoted(word)))
    return InputError(_("I cannot read {text} as one number. Try one like 3/4 or 1 1/2.", text=quoted(text)))
