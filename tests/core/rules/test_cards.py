import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.properties import CARDS
from fraction_capture_widgets.core.rules.cards import STEAL, WILD, as_card, as_decks, card_text
from fraction_capture_widgets.core.rules.polygon_table import as_letters, as_piles, as_polygons

TRIANGLE = fcw.Polygon([(0, 0), (1, 0), (0, 1)])


@pytest.mark.parametrize(
    ("given", "kind", "card"),
    [
        (STEAL, None, STEAL),
        (WILD, "side", WILD),
        (" Steal ", "angle", STEAL),
        ("wild", None, WILD),
        ("comodín", "side", WILD),
        ("4 sides", "side", CARDS["quadrilateral"]),
        (CARDS["quadrilateral"], None, CARDS["quadrilateral"]),
    ],
)
def test_a_card_is_given_as_itself_or_in_words(given, kind, card):
    assert as_card(given, kind) == card


@pytest.mark.parametrize(
    ("given", "cause"), [("steal", "belongs in the angle deck"), ("a right angle", "about angles"), (4, "need text")]
)
def test_the_side_deck_takes_only_side_cards(given, cause):
    with pytest.raises(fcw.InputError, match=cause):
        as_card(given, "side")


def test_what_is_printed_on_a_card():
    assert [str(card.title) for card in (STEAL, WILD)] == ["Steal", "Wild"]
    assert [str(card_text(card)) for card in (STEAL, WILD, CARDS["quadrilateral"])] == [
        "Steal! Name two properties and take from the other pile.",
        "Wild! Name any property of sides.",
        "It is a quadrilateral.",
    ]


def test_a_deck_keeps_its_repeats_and_wild_may_be_the_only_side_card():
    decks = as_decks({"side": ["wild"], "angle": ["steal", "all_right_angles", "steal"]})
    assert decks == ((STEAL, CARDS["all_right_angles"], STEAL), (WILD,))


@pytest.mark.parametrize("count", [3, 60])
def test_a_game_has_from_three_to_sixty_polygons(count):
    polygons = dict.fromkeys(map(chr, range(0x4E00, 0x4E00 + count)), TRIANGLE)
    assert as_polygons(polygons) == polygons


@pytest.mark.parametrize("label", [1, "", "CD", " ", "\0"])
def test_a_label_is_one_character_that_can_be_seen(label):
    with pytest.raises(fcw.InputError, match="one character"):
        as_polygons(dict.fromkeys(["A", "B", label], TRIANGLE))


def test_letters_come_as_a_word_or_a_list():
    assert as_letters("GDG") == as_letters({"G", "D"}) == ("D", "G")
    with pytest.raises(fcw.InputError, match="by their letters"):
        as_letters(["D", 1])


def test_each_player_starts_with_their_own_pile():
    polygons = dict.fromkeys("ABC", TRIANGLE)
    assert as_piles(("AB", "C"), polygons) == ({"A", "B"}, {"C"})
    with pytest.raises(fcw.InputError, match="puts “B” in both piles"):
        as_piles(("AB", "BC"), polygons)
    with pytest.raises(fcw.InputError, match="names “Z”, which this game lacks"):
        as_piles(("A", "Z"), polygons)


def test_a_polygon_is_given_as_itself_or_by_its_corners():
    polygons = as_polygons({"A": TRIANGLE, "B": TRIANGLE, "C": [(0, 0), (2, 0), (2, 1), (0, 1)]})
    assert polygons["A"] is TRIANGLE
    assert polygons["C"].side_count == 4


@pytest.mark.parametrize(("angle", "side"), [(["steal"], ["wild"]), (["all_right_angles"], [])])
def test_a_deck_must_be_able_to_ask_for_something(angle, side):
    with pytest.raises(fcw.InputError, match="needs a property card"):
        as_decks({"angle": angle, "side": side})
