"""Hints for Polygon Capture."""

from collections.abc import Collection

from ...core.geometry.lettered import shapes
from ...core.geometry.properties import Property
from ...core.messages import Message, Text, _, ngettext, sentences
from ...core.rules.cards import KINDS
from ...core.rules.polygon_rules import PolygonRules, fit_reason
from ...core.rules.polygon_state import Accept, Capture, Challenge, Choose, PolygonState, Steal
from ..chance import Chance
from ..coaching import Hint, WhyFit
from .computer_play import made_up
from .narration import why_fit

_CHECK_TAKEN = _("Look at what was just taken. Does each shape fit both cards?")
_TAKE_NONE = _("Press “Take none”.")


def table_hint(
    rules: PolygonRules, state: PolygonState, named: tuple[Property, ...] = (), *, is_practice: bool = False
) -> Hint:
    """`named` is what the pupil has chosen to steal with, if anything. Practice has no challenge or extra card."""
    if named:
        nudge = _("Look at one card at a time. Which shapes in the other pile fit your angle card?")
        could_steal = rules.fitting_on_offer(state, *made_up("medium", rules, state, Chance()))
        return _taking(rules, state, named, nudge, _("Press “Other properties”.") if could_steal else _TAKE_NONE)
    if state.phase in ("wild", "steal"):
        return _naming(rules, state)
    if not is_practice and (doubtful := rules.doubtful(state)):
        return _challenging(rules, state, doubtful[0])
    if state.phase == "review":
        return _accepting(rules, state)
    if state.phase == "missed":
        way_on = _("Press “None were missed”.")
    elif not is_practice and any(rules.check_extra(state, kind) for kind in KINDS):
        way_on = _("Press “Extra card” to swap one card for a new one.")
    else:
        way_on = _TAKE_NONE
    nudge = _("Look at one card at a time. Which shapes in the middle fit the angle card?")
    return _taking(rules, state, state.wanted, nudge, way_on)


def _taking(rules: PolygonRules, state: PolygonState, wanted: tuple[Property, ...], nudge: Text, way_on: Text) -> Hint:
    """`way_on` is what to do if nothing fits."""
    angle, side = wanted
    by_angle, letters = rules.fitting_on_offer(state, angle), tuple(sorted(rules.fitting_on_offer(state, *wanted)))
    where = _("in the other pile") if state.phase == "steal" else _("in the middle")
    place: Text = ngettext(
        "The lit shape fits the angle card. Now check its sides.",
        "The lit shapes fit the angle card. Now check their sides.",
        len(by_angle),
    )
    if not by_angle:
        place = sentences(_("No shape {where} fits the angle card.", where=where), way_on)
    nothing = sentences(_("No shape {where} fits both cards.", where=where), way_on)
    move = _("Take {shapes}.", shapes=shapes(letters)) if letters else nothing
    action = Steal(angle, side, letters) if state.phase == "steal" else Capture(letters)
    return Hint((nudge, place, move), action, by_angle, _why_first(rules, letters, wanted))


def _challenging(rules: PolygonRules, state: PolygonState, letter: str) -> Hint:
    why, shape = why_fit(rules, letter, state.wanted), shapes([letter])
    move = sentences(_("Challenge {shape}.", shape=shape), fit_reason(letter, why.shape, why.cards))
    texts = _CHECK_TAKEN, _("Look closely at {shape}.", shape=shape), move
    return Hint(texts, Challenge(letter), frozenset({letter}), why)


def _accepting(rules: PolygonRules, state: PolygonState) -> Hint:
    if not state.just_taken:
        done = _("There is nothing left to challenge. Press “Accept”.")
        return Hint((done, done, done), Accept())
    move = ngettext("It fits. Press “Accept”.", "They all fit. Press “Accept”.", len(state.just_taken))
    texts = _CHECK_TAKEN, _("Check the angles first, and then the sides."), move
    return Hint(texts, Accept(), why=_why_first(rules, state.just_taken, state.wanted))


def _naming(rules: PolygonRules, state: PolygonState) -> Hint:
    angle, side = made_up("medium", rules, state, Chance())
    letters = rules.fitting_on_offer(state, angle, side)
    action: Choose | Steal
    move: Message
    if state.phase == "wild":
        nudge = _("Find the shapes that fit the angle card. What is the same about their sides?")
        action, move = Choose(side), _("Choose “{side}”.", side=side.wording)
        nothing = _("You cannot take a shape this time. Choose “{side}”, then press “Take none”.", side=side.wording)
    else:
        nudge = _("Look for shapes in the other pile that are alike.")
        action = Steal(angle, side, tuple(sorted(letters)))
        move = _("Choose “{angle}” and “{side}”.", angle=angle.wording, side=side.wording)
        nothing = _("You cannot steal a shape this time. Press “Take none”.")
    if not letters:
        return Hint((nudge, nothing, nothing), action)
    place = ngettext("Look at {shapes}.", "What is the same about {shapes}?", len(letters), shapes=shapes(letters))
    return Hint((nudge, place, move), action, letters, _why_first(rules, letters, (angle, side)))


def _why_first(rules: PolygonRules, letters: Collection[str], wanted: tuple[Property, ...]) -> WhyFit | None:
    return why_fit(rules, min(letters), wanted) if letters else None
