import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.properties import CARDS, COUNTABLES, Property
from fraction_capture_widgets.core.rules.cards import STEAL, WILD
from fraction_capture_widgets.drawing.scene import Disc, Figure
from fraction_capture_widgets.drawing.shapes.card_pictures import card_picture

from ..support.screens import Driver

TYPED = [
    Property(counted, amount, number)
    for counted in COUNTABLES
    for amount in ("exactly", "at least", "at most")
    for number in (0, 1, 2, 3, 5, 40)
] + [Property(counted, "all") for counted in COUNTABLES if COUNTABLES[counted].every]


def drawn(card, kind):
    return [shape for shape in card_picture(card).groups[0].shapes if isinstance(shape, kind)]


def test_a_polygon_on_a_card_fits_it_and_has_a_mark_on_each_angle_that_counts():
    shown = [card for card in (*CARDS.values(), *TYPED) if drawn(card, Figure)]
    assert set(shown) >= set(CARDS.values()) and len(shown) > 200
    for card in shown:
        outline, *others = drawn(card, Figure)
        polygon = fcw.Polygon(outline.points)
        assert card.holds(polygon), card
        if card.kind == "angle":
            marked = [outline.points.index(mark.points[0]) for mark in others if mark.fill]
            assert sorted(marked) == sorted(corner for part in card.found(polygon) for corner in part), card


def test_no_two_standard_cards_look_alike_and_only_a_no_card_has_the_sign():
    cards = [*CARDS.values(), STEAL, WILD]
    assert len({card_picture(card).groups for card in cards}) == len(cards)
    assert [card.id for card in cards if drawn(card, Disc)] == ["no_right_angles", "no_parallel_sides"]


@pytest.mark.parametrize("side", ["quadrilateral", "it has 40 sides"])
def test_both_cards_on_a_board_have_a_picture(side):
    game = fcw.PolygonGame(deck={"angle": ["no_right_angles"], "side": [side, "wild"]})
    game.draw("no_right_angles", side)
    nodes = [node for node in Driver(fcw.PolygonCapture(game)).nodes() if isinstance(node, list)]
    faces = [node[2] for node in nodes if node[1].get("class") == "fcw-meaning"]
    assert [face[0][1]["class"] for face in faces] == ["fcw-picture"] * 2
