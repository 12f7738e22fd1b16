"""“Can have at most 2” may say that none has more, that one has so few, or that one has 2."""

from dataclasses import replace
from typing import NamedTuple

from ..errors import InputError
from ..geometry.names import Description
from ..geometry.properties import Property
from ..messages import Text, _
from .claims import FamilyClaim
from .deciding import decide, why_there_is_none


class Wording(NamedTuple):
    """What a reader noticed of how a claim was put."""

    bound: str
    is_bare_can: bool
    """It says "can", with no "some", "sometimes" or "ever" to show that an example is meant."""
    is_question: bool


def weighed(claim: FamilyClaim, wording: Wording) -> FamilyClaim:
    """The reading whose proof settles the others too. If they differ we ask."""
    card, subject = claim.predicate, claim.subject
    if not (isinstance(card, Property) and _may_be_a_limit(wording)) or why_there_is_none(subject) is not None:
        return claim
    # "Only 1" allows none, but "only 4" may not allow 2.
    limit = replace(card, amount="at most") if (card.amount, card.number) == ("exactly", 1) else card
    reached = replace(card, amount="exactly") if card.amount == "at most" else card
    rule = replace(claim, amount="all", predicate=limit, is_loose=False)
    holds = decide(rule).holds
    for other in dict.fromkeys([reached, card]):
        if decide(replace(claim, predicate=other)).holds != holds:
            raise InputError(_ways_to_say(subject, limit, other))
    return rule if holds else claim


def _may_be_a_limit(wording: Wording) -> bool:
    # "Can it have at least 1?" only asks whether one does.
    only_asks = wording.bound == "at least" and wording.is_question
    return wording.is_bare_can and bool(wording.bound) and not only_asks


def _ways_to_say(subject: Description, limit: Property, example: Property) -> Text:
    one, always, things = subject.called, limit.as_object(subject.sides), example.as_object(subject.sides)
    if limit.amount == "exactly" and limit.number:
        return _(
            "That could mean more than one thing. "
            "Try “{one} always has {most}”, “{one} always has {things}”, or “{one} sometimes has {things}”.",
            one=one,
            most=replace(limit, amount="at most").as_object(subject.sides),
            things=things,
        )
    return _(
        "That could mean more than one thing. Try “{one} always has {limit}”, or “{one} sometimes has {things}”.",
        one=one,
        limit=always,
        things=things,
    )
