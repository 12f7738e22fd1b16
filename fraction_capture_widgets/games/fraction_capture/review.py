"""Finds the moments of Fraction Capture that are worth another look."""

from collections.abc import Collection, Iterator

from ...core.messages import _, ngettext, sentences
from ...core.rules.fraction_rules import (
    Claim,
    Claimed,
    FractionRules,
    FractionState,
    Pass,
    number_sentence,
    shaded_terms,
)
from ..coaching import Moment, Why, WhyClaim, WhyStatement
from ..log import GameStep, Tried
from .computer_play import Fractions
from .dealing import FractionMatch
from .hints import captures, teaching_claim
from .narration import narrate, square_numbers

_STEPS_SEARCHED = 400


def moments(match: FractionMatch, players: Collection[int]) -> Iterator[tuple[float, Moment]]:
    for index, step in list(enumerate(match.steps))[-_STEPS_SEARCHED:]:
        if step.player not in players or not isinstance(step.action, Claim | Pass):
            continue
        before = step.before
        won = step.outcome.captured + step.outcome.blocked if isinstance(step.outcome, Claimed) else ()
        if isinstance(step.action, Claim) and won:
            sizes = {before.squares[square].denominator for square, _count in step.action.sections}
            for_renaming = 0 if sizes == {step.action.fraction.denominator} else 0.5
            text = sentences(_("Here is what happened next."), narrate(match, index))
            why = WhyClaim(before.squares, step.player, step.action)
            yield len(won) + for_renaming, Moment("good", index, text, why, frozenset(won))
        if better := better_claim(match.rules, before, before.fractions, len(won)):
            possible = captures(before, better)
            text = ngettext(
                "{name} could have captured square {which} with {sentence}.",
                "{name} could have captured squares {which} with {sentence}.",
                len(possible),
                name=match.players[step.player],
                which=square_numbers(possible),
                sentence=number_sentence(better.fraction, shaded_terms(before.squares, better.sections)),
            )
            worth = len(possible) - len(won) - len(better.sections) / 10
            why = WhyClaim(before.squares, step.player, better)
            yield worth, Moment("missed", index, text, why, frozenset(possible))


def why_mistaken(rules: FractionRules, step: GameStep[FractionState], tried: Tried) -> Why | None:
    before = step.before
    if isinstance(tried, str):
        return WhyStatement(tried)
    made = next((each for each in (tried, step.action) if isinstance(each, Claim)), None)
    if claim := made or teaching_claim(rules, before, before.fractions):
        return WhyClaim(before.squares, step.player, claim)
    return WhyStatement(str(before.fractions[0])) if before.fractions else None


def better_claim(rules: FractionRules, state: FractionState, fractions: Fractions, squares_won: int) -> Claim | None:
    """A move that a pupil could have found, and that captures more than this many squares."""
    claim = teaching_claim(rules, state, fractions)
    return claim if claim and len(captures(state, claim)) > squares_won else None
