"""Draws the cards."""

from ...core.rules.cards import KINDS, SPECIAL_CARDS, STEAL
from ...core.rules.interface import Action
from ...core.rules.polygon_rules import PolygonRules
from ...core.rules.polygon_state import Draw, DrawExtra, PolygonState
from ...language.verdicts import illegal
from ..match import Match

PolygonMatch = Match[PolygonRules, PolygonState]


def deal(match: PolygonMatch) -> Draw:
    if match.state.phase != "draw":
        raise illegal(match.rules.out_of_turn(match.state))
    chance = match.chance()
    angle, side = (chance.choice(match.rules.drawable(match.state, kind)) for kind in KINDS)
    return Draw(angle, None if angle is STEAL else side)


def deal_extra(match: PolygonMatch, kind: str) -> DrawExtra:
    # With nothing left to draw, any card will do: the rules refuse it, and say why.
    cards = match.rules.drawable(match.state, kind) or (SPECIAL_CARDS[kind],)
    return DrawExtra(kind, match.chance().choice(cards))


def rethrow(match: PolygonMatch, action: Action) -> Action:
    if isinstance(action, DrawExtra):
        return deal_extra(match, action.kind)
    return deal(match) if isinstance(action, Draw) else action


def play_out(match: PolygonMatch, action: Action) -> None:
    """A drawn Steal with nothing to steal is replaced at once. A typed one waits for the next real card."""
    match.play(action)
    if not (action.by_chance and match.state.steal_put_back):
        return
    if isinstance(action, Draw):
        play_out(match, deal(match))
    elif match.rules.check_extra(match.state, "angle"):
        play_out(match, deal_extra(match, "angle"))
