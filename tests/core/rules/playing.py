"""Polygon Capture played straight on its rules."""

from fraction_capture_widgets.core.geometry.standard_polygons import standard_polygon
from fraction_capture_widgets.core.rules.cards import as_card
from fraction_capture_widgets.core.rules.polygon_rules import PolygonRules
from fraction_capture_widgets.core.rules.polygon_state import Capture, Draw, DrawExtra, Steal


def rules_for(letters="ABDEGHNT", *, angle=None, side=None, mode="challenge", penalty=False, piles=None):
    """Of the usual letters, D, E, G and T are rectangles. B and N are other parallelograms. A and H are regular."""
    polygons = {letter: standard_polygon(letter) for letter in letters}
    deck = {"angle": angle, "side": side} if angle else "standard"
    return PolygonRules.from_options(polygons, deck, mode, penalty, piles)


def draw(angle, side=None):
    return Draw(as_card(angle), side and as_card(side))


def extra(kind, card):
    return DrawExtra(kind, as_card(card))


def take(letters=""):
    return Capture(tuple(letters))


def steal(letters, angle="all_right_angles", side="quadrilateral"):
    return Steal(as_card(angle), as_card(side), tuple(letters))


def after(rules, *actions):
    state = rules.start
    for action in actions:
        assert rules.check(state, action).allowed
        state, _ = rules.apply(state, action)
    return state


RECTANGLES = draw("all_right_angles", "quadrilateral")
NOTHING = draw("all_right_angles", "no_parallel_sides")
