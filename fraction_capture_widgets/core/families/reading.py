"""Reads statements such as "all rectangles are squares" and "a triangle can have two right angles"."""

import re
from typing import TYPE_CHECKING

from ..errors import InputError
from ..fractions.number_words import cardinal
from ..geometry.names import Description, as_description
from ..geometry.phrases import bound_in, plain_words
from ..geometry.polygon import as_claim, english_claim, glossed_claim
from ..geometry.properties import Property
from ..messages import _, quoted
from .claims import AngleSumClaim, FamilyClaim
from .limits import Wording, weighed

if TYPE_CHECKING:  # A statement in English need not wait for it.
    from ..typed.shape_claims import Amount

_VERB = r"(?:is|are|be|has|have)"
_CAN = r"(?:can|may|could|might)"
_IT_CAN = rf"(?:an? )?(.+?) {_CAN} (?:also )?({_VERB} .+)"
_CAN_IT = rf"(?:can|could) (?:an? )?(.+?) (?:also )?({_VERB} .+)"
# Each has the family, and then what is said of it. The first that fits is taken.
_FORMS: list[tuple[str, "Amount"]] = [
    (r"(?:is|are) (?:an? |any |some )?(.+?) (?:sometimes|ever) (.+)", "some"),
    (r"(?:is|are) (?:an? )?(.+?) never (.+)", "no"),
    (rf"(?:do|does) (?:an? |any |some )?(.+?) (?:sometimes|ever) ({_VERB} .+)", "some"),
    (rf"(?:do|does) (?:an? )?(.+?) never ({_VERB} .+)", "no"),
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
    (rf"(?:an? )?(.+?) sometimes (?:also )?({_VERB} .+)", "some"),
    (_IT_CAN, "some"),
    (rf"(?:can|could) (?:an? )?(.+?) ever ({_VERB} .+)", "some"),
    (_CAN_IT, "some"),
    (rf"(?:must|do|does) (?:all |every |an? )?(.+?) (?:always )?({_VERB} .+)", "all"),
    (rf"(?:all |every |each |any |an? )?(.+?) (?:always |must )?({_VERB} .+)", "all"),
]
_QUESTIONS: list[tuple[str, "Amount"]] = [
    (r"(?:is|are) (?:all|every|an?) (.+)", "all"),
    (r"are (?:some|any) (.+)", "some"),
    (r"are (.+)", "all"),
]
_HOW_OFTEN = r"^((is|are|do|does) )?(all|every|each|any|no)\b|\b(always|never|must|can)\b"
_ADD_UP = r"(?:(?:add|adds|sum) (?:up )?to|makes?|totals?)"
_EQUAL = r"(?:equals?|(?:is|are)(?: equal to)?|=)"
_ANGLES = r"(?:all )?(?:the )?(?:(?P<count>\w+) )?angles"
_ANGLE_SUMS = [
    rf"(?:what is )?(?:the )?(?:sum of {_ANGLES}|angle sum) (?:of|in) (?P<shape>.+?)"
    rf"(?: (?:always )?(?:{_ADD_UP}|{_EQUAL}) (?P<total>\d+))?",
    rf"(?:what is )?{_ANGLES} (?:of|in) (?P<shape>.+?)"
    rf"(?: (?:always )?(?:{_ADD_UP}|(?P<each>{_EQUAL})) (?P<total>\d+))?",
    rf"(?P<shape>.+?)'s? {_ANGLES} (?:always )?(?:{_ADD_UP}|(?P<each>{_EQUAL})) (?P<total>\d+)",
]


def read_claim(given: object, trapezoid: str = "inclusive") -> FamilyClaim | AngleSumClaim | None:
    """None if it is not about a family of polygons at all."""
    if not isinstance(given, str) or not re.search(r"[^\W\d_]{4}", given):
        return None
    text = plain_words(given)
    if claim := _in_english(given, text, trapezoid) or _in_another_language(given, text, trapezoid):
        return claim
    from ..typed.shape_gloss import names_a_shape

    long_words = (word for word in text.split() if len(word) > 5)
    if as_description(text, trapezoid) or any(map(as_description, long_words)) or names_a_shape(text):
        raise InputError(
            _(
                "I cannot read {text}. Try “all squares are rectangles”, or “a kite can have a right angle”.",
                text=quoted(given),
            )
        )
    return None


def _in_english(given: str, text: str, trapezoid: str) -> FamilyClaim | AngleSumClaim | None:
    text = re.sub(r"\bcan'?t\b|\bcannot\b", "can not", text)
    text = re.sub(r"\b(is|are|do|does)n'?t\b", r"\1 not", text)
    text = re.sub(rf"\b{_CAN} (always|sometimes)\b|\b(always|sometimes) {_CAN}\b", r"\1\2", text)
    text = re.sub(rf"\b(only|just) ({_CAN}) have\b", r"\2 \1 have", text)
    text = re.sub(rf"(\b{_CAN}|^{_CAN} .+) (only|just) have\b", r"\1 have \2", text)
    if claim := _angle_sum(text, trapezoid):
        return claim
    typed, is_loose = given.strip(), not re.search(_HOW_OFTEN, text)
    for pattern, amount in _FORMS:
        if (found := re.fullmatch(pattern, text)) and (subject := as_description(found[1], trapezoid)):
            predicate = _predicate(found[2], subject, trapezoid)
            is_question = pattern == _CAN_IT or _has_a_question_mark(typed)
            wording = Wording(_bound(found[2], trapezoid), pattern in (_IT_CAN, _CAN_IT), is_question)
            return weighed(FamilyClaim(typed, amount, subject, predicate, is_loose), wording)
    for pattern, amount in _QUESTIONS:
        words = found[1].split() if (found := re.fullmatch(pattern, text)) else []
        for cut in reversed(range(1, len(words))):
            if subject := as_description(" ".join(words[:cut]), trapezoid):
                return FamilyClaim(
                    typed, amount, subject, _predicate(" ".join(words[cut:]), subject, trapezoid), is_loose
                )
    return None


def _in_another_language(given: str, text: str, trapezoid: str) -> FamilyClaim | AngleSumClaim | None:
    from ..typed.shape_gloss import glosses

    readings = {_from_gloss(given.strip(), gloss, trapezoid) for gloss in glosses(text)} - {None}
    return readings.pop() if len(readings) == 1 else None


def _from_gloss(typed: str, gloss: str, trapezoid: str) -> FamilyClaim | AngleSumClaim | None:
    from ..typed.shape_claims import english_angle_sum, family_claims
    from ..typed.shape_phrases import english_phrase

    if claim := _angle_sum(english_angle_sum(gloss), trapezoid):
        return claim
    for parts in family_claims(gloss, is_question=_has_a_question_mark(typed)):
        subject = as_description(parts.subject, trapezoid)
        if subject and (predicate := glossed_claim(parts.predicate, trapezoid, _family(subject))):
            read = FamilyClaim(typed, parts.amount, subject, _checked(predicate, subject), parts.is_loose)
            bound = bound_in(english_phrase(parts.predicate))
            return weighed(read, Wording(bound, parts.is_bare_can, parts.is_question))
    return None


def _has_a_question_mark(typed: str) -> bool:
    return bool(re.search("[¿?]", typed))


def _bound(text: str, trapezoid: str) -> str:
    """What is said of a family may be in another language than the rest."""
    if english_claim(said := _said(text), trapezoid):
        return bound_in(said)
    from ..typed.shape_gloss import glosses
    from ..typed.shape_phrases import english_phrase

    return max((bound_in(english_phrase(gloss)) for gloss in glosses(said)), default="")


def _family(subject: Description) -> str:
    """Only those that can be called right-angled."""
    if any(each.counted == "pairs of parallel sides" for each in subject.conditions):
        return "trapezoid"
    return "triangle" if subject.sides == 3 else ""


def _said(text: str) -> str:
    said = re.sub(r"^(?:(?:is|are|be) )?(?:always |also )*|(?: too| as well)$", "", text)
    return re.sub(r"^have\b", "has", said)


def _predicate(text: str, subject: Description, trapezoid: str) -> Description | Property:
    return _checked(as_claim(_said(text), trapezoid, _family(subject)), subject)


def _checked(predicate: Description | Property, subject: Description) -> Description | Property:
    if isinstance(predicate, Description):
        predicate.check_said_of(subject.sides)
    return predicate


def _angle_sum(text: str, trapezoid: str) -> AngleSumClaim | None:
    plain = re.sub(r" ?(°|degrees)$|\b(inside|interior) (?=angle)", "", text)
    for pattern in _ANGLE_SUMS:
        found = re.fullmatch(pattern, plain)
        subject = as_description(re.sub(r"^(every|all|any) ", "", found["shape"]), trapezoid) if found else None
        if not (found and subject):
            continue
        if found.groupdict().get("each"):
            raise InputError(
                _(
                    "Do you mean each angle, or all of them added up? "
                    "Try “a square has 4 right angles”, or “the angles of a square add up to 360°”."
                )
            )
        if subject.sides is None:
            raise InputError(_("The angle sum depends on the number of sides. Try a triangle or a hexagon."))
        if (count := found["count"]) and count != str(subject.sides) and cardinal([count]) != subject.sides:
            raise InputError(
                _("I can only add up all {count} angles of {name}.", count=subject.sides, name=subject.called)
            )
        return AngleSumClaim(subject, subject.sides, int(found["total"]) if found["total"] else None)
    return None
