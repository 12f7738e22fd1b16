"""Hints for Fraction Capture."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from ...core.fractions.written import WrittenFraction, piece_name, total
from ...core.messages import Message, Text, _, listed, ngettext, sentences
from ...core.rules.fraction_rules import (
    Claim,
    FractionRules,
    FractionState,
    Pass,
    decided_by,
    number_sentence,
    shaded_terms,
)
from ...core.rules.squares import Sections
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


def rest_of(rules: FractionRules, state: FractionState, fraction: WrittenFraction, so_far: Sections) -> Sections | None:
    """Sections that would finish what has been shaded towards this fraction. None if none would."""
    owed = fraction.value - total(shaded_terms(state.squares, so_far))
    if owed <= 0:
        return None if owed else ()
    # The house rule closes a square only after the move, so what is closed now is simply counted as full.
    squares = tuple(
        square.shaded(state.current, dict(so_far).get(index, 0) if rules.open_sections(square) else square.free)
        for index, square in enumerate(state.squares)
    )
    rest = teaching_claim(
        replace(rules, close_captured=False), replace(state, squares=squares), [WrittenFraction.of(owed)]
    )
    return rest.sections if rest else None


def aimed_at(rules: FractionRules, state: FractionState, so_far: Sections) -> WrittenFraction | None:
    """The fraction that this shading makes, or is most likely on its way to."""
    terms = shaded_terms(state.squares, so_far)

    def likeliness(fraction: WrittenFraction) -> tuple[bool, bool, Fraction]:
        in_its_pieces = all(term.denominator % fraction.value.denominator == 0 for term in terms)
        return total(terms) == fraction.value, in_its_pieces, -fraction.value

    within_reach = (each for each in state.fractions if terms and rest_of(rules, state, each, so_far) is not None)
    return max(within_reach, key=likeliness, default=None)


def claim_hint(
    rules: FractionRules,
    state: FractionState,
    chosen: WrittenFraction | None,
    so_far: Sections,
    *,
    may_go_on: bool = True,
) -> Hint:
    """It goes on from what the pupil has chosen and shaded, and says so where it cannot."""
    if may_go_on and chosen and so_far and (rest := rest_of(rules, state, chosen, so_far)) is not None:
        return _going_on(state, chosen, so_far, rest)
    claim = (teaching_claim(rules, state, [chosen]) if chosen else None) or teaching_claim(
        rules, state, state.fractions
    )
    if claim is None:
        texts = (
            _("Look at the sizes of the sections that you may shade. Can they make your fraction?"),
            _("The sections that you may shade cannot make your fraction, so press “Pass”."),
            _("There is no move this time. Press “Pass”."),
        )
        return Hint(texts, Pass())
    fraction, sizes = claim.fraction, {state.squares[index].denominator for index, _count in claim.sections}
    if len(sizes) > 1:
        nudge = _("Try {fraction}. Can you split it into pieces of different sizes?", fraction=fraction)
    elif sizes != {fraction.denominator}:
        nudge = _("Try {fraction}. What is another name for the same amount?", fraction=fraction)
    else:
        nudge = _("Try {fraction}. Which squares have pieces of that size?", fraction=fraction)
    preface = sentences(
        _("The sections that you may shade cannot make {fraction}.", fraction=chosen)
        if chosen and chosen != fraction
        else None,
        None if goes_on_from(claim, so_far) else _("I have cleared your shading."),
    )
    hint = _leading_to(state, claim, claim.sections, nudge, _where(state, claim.sections))
    first, second, third = (sentences(preface, text) for text in hint.texts)
    return replace(hint, texts=(first, second, third))


def goes_on_from(claim: Claim, so_far: Sections) -> bool:
    return all(dict(claim.sections).get(index, 0) >= count for index, count in so_far)


def _going_on(state: FractionState, fraction: WrittenFraction, so_far: Sections, rest: Sections) -> Hint:
    claim = Claim(fraction, tuple(sorted((Counter(dict(so_far)) + Counter(dict(rest))).items())))
    if rest:
        nudge = _("You are on the way to {fraction}. How much more do you need?", fraction=fraction)
        return replace(_leading_to(state, claim, rest, nudge, _where(state, rest)), is_about_draft=True)
    done = _("What you have shaded makes {fraction}.", fraction=fraction)
    return Hint((done, done, done), claim, why=WhyClaim(state.squares, state.current, claim), is_about_draft=True)


def _where(state: FractionState, sections: Sections) -> Message:
    sizes = sorted({state.squares[index].denominator for index, _count in sections})
    return ngettext(
        "Look at the {pieces} in square {which}.",
        "Look at the {pieces} in squares {which}.",
        len(sections),
        pieces=listed(map(piece_name, sizes)),
        which=square_numbers([index for index, _count in sections]),
    )


def _leading_to(state: FractionState, claim: Claim, to_light: Sections, nudge: Text, place: Text) -> Hint:
    sentence = number_sentence(claim.fraction, shaded_terms(state.squares, claim.sections))
    move = _("I have shaded {sentence} for you.", sentence=sentence)
    return Hint((nudge, place, move), claim, frozenset(dict(to_light)), WhyClaim(state.squares, state.current, claim))
