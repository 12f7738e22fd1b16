"""Reads decimals and percentages: in digits, in words, and those that go on for ever."""

import re
from fractions import Fraction

from ..errors import InputError
from ..messages import _, either
from .number_words import NumberWords
from .written import TypedNumber, WrittenFraction


class Ambiguous(InputError):
    def __init__(self, *readings: object) -> None:
        super().__init__(_("That could mean two things. Do you mean {readings}?", readings=either(readings)))


def read_decimal(text: str, language: NumberWords) -> TypedNumber | None:
    """None if the text is not one."""
    text = _in_digits(text, language)
    if found := re.fullmatch(r"(\d*)[.,](\d+) ?(\.{2,}|repeating|recurring)", text):
        return _repeating(found[1] or "0", found[2], is_said=found[3].isalpha())
    found = re.fullmatch(r"(?=.*\d)(\d*)(?:([.,])(\d+))?( ?%| ?per ?cent)?", text)
    if not found or not (found[2] or found[4]):
        return None
    wholes, mark, places, percent = found.groups("")
    if mark == "," and len(places) == 3 and int(wholes or 0) and len(wholes) <= 3:
        raise Ambiguous(wholes + places, f"{wholes}.{places}")
    part = WrittenFraction(int(wholes + places), 10 ** len(places) * (100 if percent else 1))
    shown = (wholes or "0") + ("." + places if places else "") + ("%" if percent else "")
    return TypedNumber("decimal", part, decimal=shown)


def _in_digits(text: str, language: NumberWords) -> str:
    before, point, after = text.partition("point ")
    if (share := re.fullmatch(r"(\D+?)( ?%| per ?cent)", text)) and not point:
        count = language.cardinal(share[1].split())
        return text if count is None else f"{count}%"
    if not (found := re.fullmatch(r"(.+?)( repeating| recurring| ?%| per ?cent)?", after)):
        return text
    wholes, places = language.cardinal(before.split() or ["0"]), language.places(found[1].split())
    return text if wholes is None or not places else f"{wholes}.{places}{found[2] or ''}"


def _repeating(wholes: str, places: str, *, is_said: bool) -> TypedNumber:
    """The shortest run of digits that is seen to repeat to the end."""
    patterns = [
        (start, length)
        for total in range(1, len(places) + 1)
        for start in range(total)
        if len(places) - start >= 2 * (length := total - start)
        and all(digit == places[start + n % length] for n, digit in enumerate(places[start:]))
    ]
    if is_said and len(places) == 1:
        patterns = [(0, 1)]
    if not patterns:
        raise InputError(_("Which digits go on for ever? Show them twice, like 0.1666…, or type a fraction."))
    start, length = patterns[0]
    value = int(wholes) + Fraction(
        int(places[: start + length]) - int(places[:start] or 0), (10**length - 1) * 10**start
    )
    shown = places * 3 if len(places) == 1 else places
    return TypedNumber("decimal", WrittenFraction.of(value), decimal=f"{wholes}.{shown}…")
