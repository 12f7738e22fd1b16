"""Hints for Polygon Capture."""

from collections.abc import Collection

from ...core.geometry.properties import Property
from ...core.messages import _, listed, sentences
from ...core.rules.polygon_rules import PolygonRules, fit_reason
from ...core.rules.polygon_state import Accept, Capture, Challenge, Choose, PolygonState, Steal
from ..chance import Chance
from ..coaching import Hint, WhyFit
from .computer_play import made_up
from .narration import why_fit


def table_hint(rules: PolygonRules, state: PolygonState, named: tuple[Property, ...] = ()) -> Hint:
    """`named` is what the pupil has chosen to steal with, if anything."""
    if named:
        return _stealing(rules, state, *named)
    if state.phase in ("wild", "steal"):
        return _naming(rules, state)
    check_taken = _("Check each polygon that was just taken against both cards.")
    if doubtful := rules.doubtful(state):
        letter = doubtful[0]
        why = why_fit(rules, letter, state.wanted)
        move = sentences(_("Challenge {letter}.", letter=letter), fit_reason(letter, why.shape, why.cards))
        texts = check_taken, _("Look closely at {letter}.", letter=letter), move
        return Hint(texts, Challenge(letter), frozenset({letter}), why)
    if state.phase == "review":
        texts = check_taken, _("Look at their angles, and then their sides."), _("They all fit. Accept.")
        return Hint(texts, Accept(), why=_why_first(rules, state.just_taken, state.wanted))
    matches = tuple(sorted(rules.matches(state)))
    move = _("Take {letters}.", letters=listed(matches)) if matches else _("No polygon in the middle fits both cards.")
    by_angle = state.centre & rules.fitting(state.wanted[0])
    nudge = _("Take one card at a time. Which polygons fit the angle card?")
    place = (
        _("The lit polygons fit the angle card. Now check their sides.") if by_angle else _("None fits the angle card.")
    )
    return Hint((nudge, place, move), Capture(matches), by_angle, _why_first(rules, matches, state.wanted))


def _naming(rules: PolygonRules, state: PolygonState) -> Hint:
    angle, side = made_up("medium", rules, state, Chance())
    letters = rules.fitting_on_offer(state, angle, side)
    why = _why_first(rules, letters, (angle, side))
    place = _("What do {letters} have?", letters=listed(sorted(letters)))
    if len(letters) < 2:
        place = _("Look at {letter}.", letter=min(letters)) if letters else _("No property catches anything here.")
    if state.phase == "wild":
        nudge = _("Find the polygons that fit the angle card. What do many of their sides have in common?")
        return Hint((nudge, place, _("Choose “{side}”.", side=side.wording)), Choose(side), letters, why)
    nudge = _("Look for polygons in the other pile that are alike.")
    move = _("Choose “{angle}” and “{side}”.", angle=angle.wording, side=side.wording)
    return Hint((nudge, place, move), Steal(angle, side, tuple(sorted(letters))), letters, why)


def _stealing(rules: PolygonRules, state: PolygonState, angle: Property, side: Property) -> Hint:
    by_angle = rules.fitting_on_offer(state, angle)
    letters = tuple(sorted(by_angle & rules.fitting(side)))
    nudge = _("Take one card at a time. Which polygons in the other pile fit your angle card?")
    place = (
        _("The lit polygons fit the angle card. Now check their sides.") if by_angle else _("None fits the angle card.")
    )
    nothing = _("No polygon in the other pile fits both. Press “Other properties”.")
    move = _("Take {letters}.", letters=listed(letters)) if letters else nothing
    return Hint((nudge, place, move), Steal(angle, side, letters), by_angle, _why_first(rules, letters, (angle, side)))


def _why_first(rules: PolygonRules, letters: Collection[str], wanted: tuple[Property, ...]) -> WhyFit | None:
    return why_fit(rules, min(letters), wanted) if letters else None
