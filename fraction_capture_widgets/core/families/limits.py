"""“Can have at most 2” may say that none has more, that one has so few, or that one has 2."""

import re
from dataclasses import replace

from ..errors import InputError
from ..geometry.properties import Property
from ..messages import _
from .claims import FamilyClaim
from .deciding import decide, why_there_is_none

# "Can have fewer than 3" and "can have more than 3" only ever say that one does.
_LIMIT = r"\b(at most|at ?least|not? (more|less|fewer) than|up to|or less|or fewer|only|just)\b"
_ONLY_SOME = r"^some\b|\b(sometimes|ever|there is)\b"


def weighed(claim: FamilyClaim, words: str) -> FamilyClaim:
    """The reading whose proof settles the others too. If they differ we ask. The words are English, or a gloss."""
    card, subject = claim.predicate, claim.subject
    may_be_a_limit = claim.amount == "some" and re.search(_LIMIT, words) and not re.search(_ONLY_SOME, words)
    if not (may_be_a_limit and isinstance(card, Property)) or why_there_is_none(subject) is not None:
        return claim
    # "Only 1" allows none, but "only 4" does not allow 2.
    limit = replace(card, amount="at most") if (card.amount, card.number) == ("exactly", 1) else card
    reached = replace(card, amount="exactly") if card.amount == "at most" else card
    rule = replace(claim, amount="all", predicate=limit, is_loose=False)
    holds = decide(rule).holds
    for other in dict.fromkeys([reached, card]):
        if decide(replace(claim, predicate=other)).holds != holds:
            raise InputError(
                _(
                    "That could mean more than one thing. "
                    "Try “{one} always has {limit}”, or “{one} sometimes has {things}”.",
                    one=subject.called,
                    limit=limit.as_object(subject.sides),
                    things=other.as_object(subject.sides),
                )
            )
    return rule if holds else claim
