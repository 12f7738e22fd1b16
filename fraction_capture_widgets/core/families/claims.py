"""Reads statements such as "all rectangles are squares" and "a triangle can have two right angles"."""

import re
from typing import Literal

from ..errors import InputError
from ..fractions.spelling import tidy
from ..geometry.names import Description, as_description
from ..geometry.polygon import as_claim
from ..geometry.properties import Property
from ..messages import _, quoted
from ..values import Value

Amount = Literal["all", "some", "no", "not all"]


class FamilyClaim(Value):
    typed: str
    amount: Amount
    subject: Description
    predicate: Description | Property


class AngleSumClaim(Value):
    subject: Description
    sides: int
    degrees: int | None
    """None where it is only asked."""

    @property
    def total(self) -> int:
        return 180 * (self.sides - 2)


_VERB = r"(?:is|are|be|has|have)"
# Each has the family, and then what is said of it. The first that fits is taken.
_FORMS: list[tuple[str, Amount]] = [
    (rf"not (?:all|every) (.+?) ({_VERB} .+)", "not all"),
    (r"some (.+?) (?:is|are) not (.+)", "not all"),
    (rf"some (.+?) (?:do|does) not ({_VERB} .+)", "not all"),
    (r"(?:an? )?(.+?) (?:is|are) not always (.+)", "not all"),
    (rf"(?:an? )?(.+?) (?:(?:do|does) not always|need not) ({_VERB} .+)", "not all"),
    (rf"no (.+?) (?:can )?(?:ever )?({_VERB} .+)", "no"),
    (r"(?:all |every |an? )?(.+?) (?:is|are) never (.+)", "no"),
    (r"(?:an? )?(.+?) (?:is|are) not (.+)", "no"),
    (rf"(?:an? )?(.+?) (?:can never|can not|never|do not|does not) ({_VERB} .+)", "no"),
    (rf"some (.+?) (?:can )?({_VERB} .+)", "some"),
    (r"(?:an? )?(.+?) (?:is|are) sometimes (.+)", "some"),
    (rf"(?:an? )?(.+?) (?:can|may|could|might|sometimes) (?:also )?({_VERB} .+)", "some"),
    (rf"can (?:an? )?(.+?) (?:ever |also )?({_VERB} .+)", "some"),
    (rf"(?:must|do|does) (?:all |every |an? )?(.+?) (?:always )?({_VERB} .+)", "all"),
    (rf"(?:all |every |each |any |an? )?(.+?) (?:always |must )?({_VERB} .+)", "all"),
]
_QUESTIONS: list[tuple[str, Amount]] = [
    (r"(?:is|are) (?:all|every|an?) (.+)", "all"),
    (r"are (?:some|any) (.+)", "some"),
    (r"are (.+)", "all"),
]
_SUM = r"(?:(?:add|adds|sum) (?:up )?to|makes?|totals?|equals?|is|=)"
_ANGLE_SUMS = [
    rf"(?:what is )?(?:the )?(?:sum of (?:the )?angles|angle sum|angles) (?:of|in) (.+?)(?: (?:always )?{_SUM} (\d+))?",
    rf"(.+?)'s? angles (?:always )?{_SUM} (\d+)",
]


def read_claim(given: object, trapezoid: str = "inclusive") -> FamilyClaim | AngleSumClaim | None:
    """None if it is not about a family of polygons at all."""
    if not isinstance(given, str) or not re.search("[a-zA-Z]{4}", given):
        return None
    text = tidy(given.replace("º", "°")).replace("’", "'").strip(' .!?"“”')
    text = re.sub(r"\bcan'?t\b|\bcannot\b", "can not", text)
    text = re.sub(r"\b(is|are|do|does)n'?t\b", r"\1 not", text)
    if claim := _angle_sum(text, trapezoid):
        return claim
    for pattern, amount in _FORMS:
        if (found := re.fullmatch(pattern, text)) and (subject := as_description(found[1], trapezoid)):
            return FamilyClaim(given.strip(), amount, subject, _predicate(found[2], trapezoid))
    for pattern, amount in _QUESTIONS:
        words = found[1].split() if (found := re.fullmatch(pattern, text)) else []
        for cut in reversed(range(1, len(words))):
            if words[cut - 1] not in ("a", "an") and (subject := as_description(" ".join(words[:cut]), trapezoid)):
                return FamilyClaim(given.strip(), amount, subject, _predicate(" ".join(words[cut:]), trapezoid))
    if as_description(text, trapezoid) or any(as_description(word) for word in text.split() if len(word) > 5):
        raise InputError(
            _(
                "I cannot read {text}. Try “all squares are rectangles”, or “a kite can have a right angle”.",
                text=quoted(given),
            )
        )
    return None


def _predicate(text: str, trapezoid: str) -> Description | Property:
    said = re.sub(r"^(?:(?:is|are|be) )?(?:always |also )*|(?: too| as well)$", "", text)
    return as_claim(re.sub(r"^have\b", "has", said), trapezoid)


def _angle_sum(text: str, trapezoid: str) -> AngleSumClaim | None:
    plain = re.sub(r" ?(°|degrees)$|\b(inside|interior|three|four) (?=angles)", "", text)
    for pattern in _ANGLE_SUMS:
        found = re.fullmatch(pattern, plain)
        subject = as_description(re.sub(r"^(every|all|any) ", "", found[1]), trapezoid) if found else None
        if found and subject:
            if subject.sides is None:
                raise InputError(_("The angle sum depends on the number of sides. Try a triangle or a hexagon."))
            return AngleSumClaim(subject, subject.sides, int(found[2]) if found[2] else None)
    return None
