"""Reads one number as a pupil might type it. Nothing is evaluated, and nothing is guessed."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction
from numbers import Rational

from .. import limits
from ..errors import InputError
from ..inputs import typed_text
from ..messages import _, either, quoted, sentences
from .number_words import cardinal, is_number_word, piece_size
from .written import TypedNumber, WrittenFraction

_LOOKALIKES = str.maketrans(dict.fromkeys("\\÷⁄∕⧸", "/") | dict.fromkeys("−–—‐‑‒", "-") | {"٫": "."})
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_JOINING_WORDS = {"a", "an", "and", "point"}


def parse_fraction(text: str) -> Fraction:
    """The value of a typed number: "3/4", "1 1/2", "¾", "0.75", "three quarters"."""
    return read_number(text).value


def as_number(given: object) -> TypedNumber:
    """A number from text, a WrittenFraction, or any exact rational."""
    if isinstance(given, Rational | WrittenFraction) and not isinstance(given, bool):
        top, bottom = int(given.numerator), int(given.denominator)
        if max(abs(top), bottom) >= 10**limits.DIGITS:
            raise _too_large()
        whole = bottom == 1 and isinstance(given, Rational)
        return TypedNumber("whole" if whole else "fraction", WrittenFraction(abs(top), bottom), negative=top < 0)
    if isinstance(given, str):
        return read_number(given)
    raise InputError(_('{value} is not an exact fraction. Write it as text, like "3/4".', value=quoted(given)))


def tidy(text: object) -> str:
    """Plain lower-case text, with one kind of slash, minus, digit and space."""
    text = typed_text(text)
    if re.search(f"[{_RAISED}](?![{_RAISED}]|\\s*[/⁄∕])", text):
        raise InputError(_("I cannot read small raised numbers. Write a fraction like 3/4."))
    # Set ½ and ¹⁄₂ apart first, or 1½ would become 11/2.
    text = re.sub(f"[¼-¾⅐-⅞↉]|[{_RAISED}]+(?=\\s*[/⁄∕])", r" \g<0>", text)
    text = re.sub("[¼-¾⅐-⅞↉]", r"\g<0> ", text)
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).casefold()
    text = "".join(str(unicodedata.decimal(c, c)) for c in text if unicodedata.category(c) != "Cf")
    if re.search(rf"\d{{{limits.DIGITS + 1}}}", text):
        raise _too_large()
    return " ".join(text.split())


def read_number(text: object) -> TypedNumber:
    plain = re.sub(r"^= ?|[ .!?]+$", "", tidy(text))
    if not plain:
        raise InputError(_("Type a number first, like 3/4."))
    size = re.sub(r"^(-|minus |negative ) ?", "", plain)
    return replace(read_size(size.removeprefix("+")), negative=size != plain)


def read_size(text: str) -> TypedNumber:
    """Read tidy text that has no sign."""
    text = re.sub(r"^\(([^()]*)\)$", r"\1", text).strip()
    text = re.sub(r" ?(/|(?<![a-z])(over|out of|divided by|of(?= ?\d))(?![a-z])) ?", "/", text)
    text = re.sub(r"(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=[a-z])", " ", text)
    if number := _decimal(text):
        return number
    joined = re.sub(r"(?<=\d) ?\((\d+/\d+)\)$", r" and \1", text)
    joined = re.sub(r"(?<=\d)[-_](?=\d+/)|(?<=\d)- (?=\d+/)|[+&]", " and ", joined)
    words = [word for word in re.findall(r"[0-9]+|[a-z]+|\S", joined) if word not in ("whole", "wholes")]
    alone = ["one"] if "whole" in text else []
    readings = {number.value: number for number in _readings(words or alone)}
    if len(readings) > 1:
        raise _ambiguous(*readings.values())
    if not readings:
        raise _fault(text, words)
    return readings.popitem()[1]


def _decimal(text: str) -> TypedNumber | None:
    wholes_text, point, rest = text.partition("point ")
    if point:
        spoken = [cardinal(wholes_text.split() or ["0"]), *(cardinal([word]) for word in rest.split())]
        if None not in spoken:
            text = f"{spoken[0]}.{''.join(map(str, spoken[1:]))}"
    found = re.fullmatch(r"(?=.*\d)(\d*)(?:([.,])(\d+))?( ?%| ?per ?cent)?", text)
    if not found or not (found[2] or found[4]):
        return None
    wholes, mark, places, percent = found.groups("")
    if mark == "," and len(places) == 3 and int(wholes or 0):
        raise _ambiguous(wholes + places, f"{wholes}.{places}")
    part = WrittenFraction(int(wholes + places), 10 ** len(places) * (100 if percent else 1))
    shown = (wholes or "0") + ("." + places if places else "") + ("%" if percent else "")
    return TypedNumber("decimal", part, decimal=shown)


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
            raise InputError(_("The bottom number cannot be 0. A whole cannot be cut into 0 pieces."))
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


def _ambiguous(*readings: object) -> InputError:
    return InputError(_("That could mean two things. Do you mean {readings}?", readings=either(readings)))


def _too_large() -> InputError:
    return InputError(_("That number is too long. Use at most {most} digits.", most=limits.DIGITS))
