"""Hints for Fraction Capture."""

from ...core.fractions.written import WrittenFraction, piece_name
from ...core.messages import Text, _, listed, ngettext, sentences
from ...core.rules.fraction_rules import (
    Claim,
    FractionRules,
    FractionState,
    Pass,
    decided_by,
    number_sentence,
    shaded_terms,
)
from ..coaching import Hint, WhyClaim
from .computer_play import Fractions, best_by, capture_worth, in_one_size
from .narration import square_numbers


def teaching_claim(rules: FractionRules, state: FractionState, fractions: Fractions) -> Claim | None:
    """A move that a pupil could have found: one size of piece if that captures, or else any."""
    simple = in_one_size(rules, state, fractions)
    if simple and captures(state, simple):
        return simple
    split = best_by(rules, state, fractions, capture_worth)
    return split if not simple or (split and captures(state, split)) else simple


def captures(state: FractionState, claim: Claim) -> tuple[int, ...]:
    return decided_by(state.squares, state.current, claim.sections).captured


def claim_hint(rules: FractionRules, state: FractionState, chosen: WrittenFraction | None) -> Hint:
    """About the fraction that the pupil chose, unless only the other one can be shaded."""
    claim = (teaching_claim(rules, state, [chosen]) if chosen else None) or teaching_claim(
        rules, state, state.fractions
    )
    if claim is None:
        texts = (
            _("Look at the sizes of the free sections. Can they make your fraction?"),
            _("Try every size of section. None of them add up to your fraction."),
            _("There is no move this time. Press “Pass”."),
        )
        return Hint(texts, Pass())
    terms, fraction = shaded_terms(state.squares, claim.sections), claim.fraction
    sizes = sorted({term.denominator for term in terms})
    nudge: Text
    if len(sizes) > 1:
        nudge = _("Try {fraction}. Can you split it into pieces of different sizes?", fraction=fraction)
    elif sizes[0] != fraction.denominator:
        nudge = _("Try {fraction}. What is another name for the same amount?", fraction=fraction)
    else:
        nudge = _("Try {fraction}. Which squares have pieces of that size?", fraction=fraction)
    if chosen and chosen != fraction:
        nudge = sentences(_("The free sections cannot make {fraction}.", fraction=chosen), nudge)
    indexes = [index for index, _count in claim.sections]
    place = ngettext(
        "Look at the {pieces} in square {which}.",
        "Look at the {pieces} in squares {which}.",
        len(indexes),
        pieces=listed(map(piece_name, sizes)),
        which=square_numbers(indexes),
    )
    move = _("I have shaded {sentence} for you.", sentence=number_sentence(fraction, terms))
    return Hint((nudge, place, move), claim, frozenset(indexes), WhyClaim(state.squares, state.current, claim))
