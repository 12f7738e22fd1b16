from dataclasses import replace

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.properties import COUNTABLES, Property
from fraction_capture_widgets.core.rules.cards import STEAL, as_card
from fraction_capture_widgets.core.rules.polygon_state import Challenge, Choose, Draw, DrawExtra, PutBack

from .playing import NOTHING, RECTANGLES, after, draw, extra, rules_for, take

RIGHT, ACUTE = "all_right_angles", "some_acute_angle"
NO_PARALLEL, FOUR = "no_parallel_sides", "quadrilateral"
END_OF_TURN = take(), take()


def ids(cards):
    return sorted(card.id for card in cards)


def drawable(rules, *actions):
    state = after(rules, *actions)
    return [ids(rules.drawable(state, kind)) for kind in ("angle", "side")]


def test_each_card_is_drawn_once_before_its_deck_is_shuffled_again():
    rules = rules_for(angle=[RIGHT, RIGHT, ACUTE], side=[FOUR, NO_PARALLEL])
    assert drawable(rules, RECTANGLES, *END_OF_TURN) == [[RIGHT, ACUTE], [NO_PARALLEL]]
    assert drawable(rules, RECTANGLES, *END_OF_TURN, NOTHING) == [[ACUTE], [FOUR]]
    assert drawable(rules, RECTANGLES, *END_OF_TURN, NOTHING, *END_OF_TURN) == [[ACUTE], [NO_PARALLEL, FOUR]]


def test_a_steal_that_went_back_stays_in_the_deck_but_is_not_drawn_next():
    rules = rules_for(angle=[RIGHT, ACUTE, "steal"], side=[FOUR, NO_PARALLEL])
    assert rules.apply(rules.start, draw("steal"))[1] == PutBack(put_back=True) == PutBack()
    assert drawable(rules, draw("steal")) == [[RIGHT, ACUTE], [NO_PARALLEL, FOUR]]
    assert drawable(rules, draw("steal"), RECTANGLES, *END_OF_TURN) == [[ACUTE, "steal"], [NO_PARALLEL]]


def test_a_last_steal_is_drawn_and_if_it_goes_back_the_deck_is_shuffled():
    rules = rules_for(angle=[RIGHT, "steal"], side=[FOUR, NO_PARALLEL])
    assert drawable(rules, RECTANGLES, *END_OF_TURN) == [["steal"], [NO_PARALLEL]]
    assert drawable(rules, RECTANGLES, *END_OF_TURN, draw("steal")) == [[RIGHT], [NO_PARALLEL]]


@pytest.mark.parametrize(
    ("angle", "side", "action", "message"),
    [
        ([ACUTE], [], extra("angle", ACUTE), ""),
        ([], [FOUR], extra("side", FOUR), ""),
        ([RIGHT], [FOUR], extra("angle", RIGHT), ""),
        ([ACUTE], [], extra("angle", RIGHT), "That card is face up already. Turn over a different one."),
        ([ACUTE], [], extra("side", FOUR), "That deck has no other card. Try the other deck."),
        (["steal"], [FOUR], extra("angle", "steal"), "That deck has no other card. Try the other deck."),
        ([], [FOUR], extra("side", "wild"), f"This game's deck has no card “wild”. Use “{NO_PARALLEL}” or “{FOUR}”."),
    ],
)
def test_an_extra_card_must_be_one_that_is_left(angle, side, action, message):
    rules = rules_for(angle=[RIGHT, *angle], side=[NO_PARALLEL, *side])
    judgement = rules.check(after(rules, NOTHING), action)
    assert (judgement.allowed, str(judgement.message)) == (not message, message)


@pytest.mark.parametrize(("piles", "allowed"), [(("", "A"), [True, False]), (("A", ""), [False, True])])
def test_steal_is_an_extra_card_only_for_a_player_with_something_to_steal(piles, allowed):
    rules = rules_for(angle=[RIGHT, "steal"], side=[NO_PARALLEL, FOUR], piles=piles)
    turns = after(rules, NOTHING), after(rules, NOTHING, *END_OF_TURN, NOTHING)
    assert [bool(rules.check_extra(state, "angle")) for state in turns] == allowed


def test_there_is_no_extra_card_before_the_first_two():
    rules = rules_for()
    assert str(rules.check_extra(rules.start, "side").message) == "Turn over the cards first."


def test_only_typed_cards_can_be_taken_back_and_never_a_challenge():
    assert [Draw(STEAL, None, typed=True).can_undo, DrawExtra("angle", STEAL, typed=True).can_undo] == [True, True]
    assert [each.can_undo for each in (Draw(STEAL, None), DrawExtra("angle", STEAL), Challenge("A"))] == [False] * 3


def test_wild_keeps_the_angle_card_and_takes_the_named_side():
    rules = rules_for()
    state = after(rules, draw(RIGHT, "wild"))
    assert (state.wanted, rules.matches(state)) == ((), set())
    assert rules.matches(after(rules, draw(RIGHT, "wild"), Choose(as_card("all_sides_equal")))) == set("DT")


def test_the_menu_for_wild_has_the_decks_cards_and_then_the_usual_ones_that_are_not_too_easy():
    rules = rules_for("BDEN", angle=[RIGHT], side=["3 sides", "opposite_sides_equal", "wild"])
    assert [card.id for card in rules.offered("side")] == [
        "exactly 3 sides",
        "opposite_sides_equal",
        NO_PARALLEL,
        "one_parallel_pair",
        "some_perpendicular_sides",
        "all_sides_equal",
    ]


@pytest.mark.parametrize(
    ("letters", "kind", "picked"),
    [
        # Three triangles: equilateral, obtuse and scalene, right and scalene.
        ("AFM", "angle", {"", "A", "F", "M", "AF", "AM", "FM"}),
        ("AFM", "side", {"", "A", "M", "AF", "FM"}),
        # A parallelogram, a rhombus and a trapezoid, each with two acute angles and two obtuse ones.
        ("BNQ", "angle", {""}),
        # A regular triangle, a square, a regular pentagon and a regular hexagon.
        ("ADPH", "side", {"A", "D", "P", "H", "AD", "AP", "DH", "HP", "ADP", "AHP", "DHP"}),
    ],
)
def test_one_property_is_listed_for_each_set_of_shapes_that_can_be_picked_out(letters, kind, picked):
    rules = rules_for(letters, angle=[RIGHT], side=["wild"])
    assert {card.kind for card in rules.sayable(kind)} == {kind}
    assert sorted("".join(sorted(rules.fitting(card))) for card in rules.sayable(kind)) == sorted(picked), (
        "If a new Countable picks out another set, add that set to this test's row."
    )


@pytest.mark.parametrize(("side", "catchable"), [([FOUR], "DEGT"), ([FOUR, "wild"], "ADEGHT"), (["3 sides"], "A")])
def test_a_shape_can_be_caught_if_it_fits_a_card_of_each_deck(side, catchable):
    assert rules_for(angle=["all_angles_equal", "steal"], side=side).catchable == set(catchable)


@pytest.mark.parametrize(
    ("actions", "has_extra"),
    [
        ([], False),
        ([NOTHING], True),
        ([NOTHING, extra("side", "one_parallel_pair")], False),
        ([NOTHING, extra("angle", "steal")], True),
        ([draw(RIGHT, "wild"), Choose(as_card(NO_PARALLEL))], False),
    ],
)
def test_a_turn_has_one_extra_card_and_none_after_a_wild(actions, has_extra):
    assert after(rules_for(), *actions).has_extra_card is has_extra


def test_an_extra_card_replaces_the_card_of_its_own_kind():
    rules = rules_for()
    assert after(rules, NOTHING, extra("side", FOUR)).wanted == (as_card(RIGHT), as_card(FOUR))
    state = after(rules, NOTHING, extra("angle", "steal"), extra("angle", ACUTE))
    assert state.wanted == (as_card(ACUTE), as_card(NO_PARALLEL))


def test_the_listed_properties_are_plain_ones_where_those_pick_out_every_shape():
    rules = rules_for("ABDEKNQ")
    counted = {card.counted for card in rules.sayable("side") if card.amount != "all"}
    opposites = {"opposite sides mirrored", "opposite sides parallel", "opposite sides equal"}
    assert not counted & {"lines of symmetry", "neighbouring sides equal", *opposites}


def test_a_new_countable_is_listed_though_no_deck_names_it(monkeypatch):
    thirds = replace(COUNTABLES["sides"], find=lambda shape: ((0,),) * (shape.side_count % 3 == 0))
    monkeypatch.setitem(COUNTABLES, "thirds", thirds)
    rules = rules_for("ADPH", angle=[RIGHT], side=["wild"])
    assert Property("thirds", "exactly", 1) in rules.sayable("side")


def test_play_goes_on_while_wild_could_catch_a_shape_by_its_symmetry():
    # Each has 4 sides, a largest set of 2 equal ones, and none parallel or perpendicular. Only the kite folds in half.
    kite, lopsided = [(0, 0), (6, 14), (0, 19), (-6, 14)], [(0, 0), (5, 0), (6, 7), (-3, 4)]
    polygons = {"K": kite, **dict.fromkeys("ABCD", lopsided)}
    game = fcw.PolygonGame(polygons=polygons, deck={"angle": ["some_obtuse_angle"], "side": ["wild"]})
    game.draw()
    game.choose("1 line of symmetry")
    assert game.matches() == game.match.rules.catchable == {"K"}
    game.capture("K")
    game.capture()
    assert game.is_over
