"""Hints in three steps: a nudge, the place to look, and the move."""

from dataclasses import dataclass

from ..core.fractions.written import piece_name
from ..core.messages import _, listed, ngettext
from ..core.rules.fraction_rules import Claim, FractionRules, FractionState, Pass, number_sentence, shaded_terms
from ..core.rules.interface import Action
from ..core.rules.polygon_rules import PolygonRules
from ..core.rules.polygon_state import Accept, Capture, Challenge, Choose, PolygonState, Steal
from .chance import Chance
from .fraction_capture.computer_play import best_by, capture_worth, in_one_size
from .narration import square_numbers
from .polygon_capture import computer_play as polygon_play
from .public.fraction_game import FractionGame
from .saves import AnyGame


@dataclass(frozen=True)
class Hint:
    texts: tuple[str, str, str]
    action: Action
    lit: frozenset[int | str] = frozenset()
    """The squares or letters to light from the second step on."""


def hint_for(game: AnyGame) -> Hint | None:
    """None where there is nothing to decide."""
    if game.is_over:
        return None
    if isinstance(game, FractionGame):
        return _fraction_hint(game._rules, game._state) if game.fractions else None
    return _polygon_hint(game._rules, game._state) if game.phase != "draw" else None


def teaching_claim(rules: FractionRules, state: FractionState) -> Claim | None:
    """A move that a pupil could have found: one size of piece if that captures, or else any."""
    simple = in_one_size(rules, state)
    if simple and captures(rules, state, simple):
        return simple
    split = best_by(rules, state, capture_worth)
    return split if not simple or (split and captures(rules, state, split)) else simple


def captures(rules: FractionRules, state: FractionState, claim: Claim) -> list[int]:
    return list(rules.apply(state, claim)[1]["captured"])


def _fraction_hint(rules: FractionRules, state: FractionState) -> Hint:
    claim = teaching_claim(rules, state)
    if claim is None:
        texts = (
            _("Look at the sizes of the free sections. Can they make your fraction?"),
            _("Try every size of section. None of them add up to your fraction."),
            _("There is no move this time. Press “Pass”."),
        )
        return Hint(texts, Pass())
    terms, fraction = shaded_terms(state.squares, claim.sections), claim.fraction
    sizes = sorted({term.denominator for term in terms})
    if len(sizes) > 1:
        nudge = _("Try {fraction}. Can you split it into pieces of different sizes?", fraction=fraction)
    elif sizes[0] != fraction.denominator:
        nudge = _("Try {fraction}. What is another name for the same amount?", fraction=fraction)
    else:
        nudge = _("Try {fraction}. Which squares have pieces of that size?", fraction=fraction)
    indexes = [index for index, _count in claim.sections]
    place = ngettext(
        "Look at the {pieces} in square {which}.",
        "Look at the {pieces} in squares {which}.",
        len(indexes),
        pieces=listed(map(piece_name, sizes)),
        which=square_numbers(indexes),
    )
    move = _("I have shaded {sentence} for you.", sentence=number_sentence(fraction, terms))
    return Hint((nudge, place, move), claim, frozenset(indexes))


def _polygon_hint(rules: PolygonRules, state: PolygonState) -> Hint:
    if state.phase in ("wild", "steal"):
        angle, side = polygon_play.made_up("medium", rules, state, Chance())
        letters = state.on_offer & rules.fitting(angle, side)
        place = _("What do {letters} have?", letters=listed(sorted(letters)))
        if len(letters) < 2:
            place = _("Look at {letter}.", letter=min(letters)) if letters else _("No property catches anything here.")
        if state.phase == "wild":
            nudge = _("Find the polygons that fit the angle card. What do many of their sides have in common?")
            return Hint((nudge, place, _("Choose “{side}”.", side=side.wording)), Choose(side.id), letters)
        nudge = _("Look for polygons in the other pile that are alike.")
        move = _("Choose “{angle}” and “{side}”.", angle=angle.wording, side=side.wording)
        return Hint((nudge, place, move), Steal(angle.id, side.id, tuple(sorted(letters))), letters)
    check_taken = _("Check each polygon that was just taken against both cards.")
    if doubted := state.just_taken - rules.fitting(*state.wanted):
        letter = min(doubted)
        move = _("Challenge {letter}. {reason}", letter=letter, reason=rules.reason(letter, state.wanted))
        return Hint(
            (check_taken, _("Look closely at {letter}.", letter=letter), move), Challenge(letter), frozenset({letter})
        )
    if state.phase == "review":
        return Hint(
            (check_taken, _("Look at their angles, and then their sides."), _("They all fit. Accept.")), Accept()
        )
    matches = tuple(sorted(rules.matches(state)))
    by_angle = state.centre & rules.fitting(state.wanted[0])
    nudge = _("Take one card at a time. Which polygons fit the angle card?")
    place = (
        _("The lit polygons fit the angle card. Now check their sides.") if by_angle else _("None fits the angle card.")
    )
    move = _("Take {letters}.", letters=listed(matches)) if matches else _("No polygon in the middle fits both cards.")
    return Hint((nudge, place, move), Capture(matches), by_angle)
