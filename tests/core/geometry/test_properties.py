import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.properties import CARDS, Property, cards_of

P = fcw.PolygonGame().polygons


@pytest.mark.parametrize(
    ("card", "letters"),
    [
        ("all_right_angles", "DEGT"),
        ("all_angles_equal", "ADEGHPT"),
        ("some_obtuse_angle", "BCFHJKNPQRS"),
        ("no_right_angles", "ABFHIKNOPQRS"),
        ("some_acute_angle", "ABFIJKMNOQRS"),
        ("some_right_angle", "CDEGJLMT"),
        ("two_or_more_acute_angles", "ABFIMNOQRS"),
        ("quadrilateral", "BDEGIJKNQST"),
        ("no_parallel_sides", "AFIKMOPS"),
        ("one_parallel_pair", "CJQ"),
        ("opposite_sides_parallel", "BDEGHNRT"),
        ("some_perpendicular_sides", "CDEGIJLMT"),
        ("all_sides_equal", "ADHNPRT"),
        ("opposite_sides_equal", "BDEGHNRT"),
    ],
)
def test_the_shapes_that_fit_each_card(card, letters):
    assert "".join(letter for letter, shape in P.items() if CARDS[card].holds(shape)) == letters
    assert CARDS[card].id == card
    assert CARDS[card] in cards_of("angle" if "angle" in card else "side")


@pytest.mark.parametrize(
    ("shape", "counted", "found"),
    [
        (P["K"], "neighbouring sides equal", ((1, 2), (0, 3))),
        (fcw.Polygon([(6, 14), (0, 19), (-6, 14), (0, 0)]), "neighbouring sides equal", ((0, 1), (2, 3))),
        (P["P"], "neighbouring sides equal", ()),
        (P["D"], "opposite sides mirrored", ((1,), (3,))),
        (P["H"], "opposite sides mirrored", ((1,), (3,), (5,))),
        (P["A"], "opposite sides mirrored", ()),
        (P["O"], "equal sides", ((0,), (1,))),
        (P["O"], "equal angles", ((0,), (2,))),
        (fcw.Polygon([(0, 0), (4, 0), (0, 3)]), "equal sides", ()),
    ],
)
def test_what_is_counted(shape, counted, found):
    assert Property(counted, "at least", 1).found(shape) == found


@pytest.mark.parametrize(("amount", "counts"), [("exactly", [2]), ("at least", [2, 3]), ("at most", [0, 1, 2])])
def test_amounts(amount, counts):
    assert list(filter(Property("right angles", amount, 2).allows, range(4))) == counts


@pytest.mark.parametrize(
    ("card", "sides", "wording", "as_object"),
    [
        (CARDS["quadrilateral"], None, "it is a quadrilateral", "exactly 4 sides"),
        (CARDS["all_right_angles"], 4, "all angles are right angles", "4 right angles"),
        (CARDS["all_right_angles"], None, "all angles are right angles", "only right angles"),
        (CARDS["some_right_angle"], 3, "it has at least 1 right angle", "at least 1 right angle"),
        (CARDS["no_parallel_sides"], 4, "it has no parallel sides", "no parallel sides"),
        (CARDS["no_right_angles"], 4, "it has no right angles", "no right angles"),
        (CARDS["opposite_sides_parallel"], 4, "all opposite sides are parallel", "all its opposite sides parallel"),
        (Property("acute angles", "at most", 2), 4, "it has at most 2 acute angles", "at most 2 acute angles"),
    ],
)
def test_wordings(card, sides, wording, as_object):
    assert (str(card.wording), str(card.as_object(sides))) == (wording, as_object)
    assert str(card.as_verb(sides)) == f"have {as_object}"


def test_only_a_card_that_counts_has_a_number():
    assert (CARDS["all_right_angles"].number, CARDS["two_or_more_acute_angles"].number) == (0, 2)


def test_the_id_of_a_made_up_property_is_a_phrase():
    assert Property("acute angles", "all").id == "all acute angles"
    assert Property("acute angles", "at most", 2).id == "at most 2 acute angles"


@pytest.mark.parametrize(
    ("letter", "card", "evidence", "deciding"),
    [
        ("J", CARDS["opposite_sides_parallel"], "it has only 1 pair of parallel opposite sides", (1, 3)),
        ("J", CARDS["all_angles_equal"], "its angles are not all the same size", (1, 2)),
        ("J", CARDS["no_right_angles"], "it has 2 right angles", (0, 3)),
        ("M", CARDS["all_right_angles"], "it has only 1 right angle", (0, 2)),
        ("A", CARDS["all_right_angles"], "it has no right angles", (0, 1, 2)),
        ("A", CARDS["opposite_sides_equal"], "it has 3 sides, so no side has an opposite", (0, 1, 2)),
        ("N", CARDS["all_sides_equal"], "all sides are the same length", (0, 1, 2, 3)),
        ("N", Property("equal sides", "exactly", 2), "it has 4 equal sides", (0, 1, 2, 3)),
        ("N", Property("equal angles", "exactly", 2), "its biggest set of equal angles has 2 in it", (0, 2)),
        ("O", Property("equal angles", "exactly", 2), "it has 2 equal angles", (0, 2)),
        ("B", CARDS["some_acute_angle"], "it has 2 acute angles", (0, 2)),
    ],
)
def test_what_a_shape_really_has(letter, card, evidence, deciding):
    assert (str(card.evidence(P[letter])), card.deciding(P[letter])) == (evidence, deciding)
