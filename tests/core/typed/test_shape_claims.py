"""From the word-for-word English of a statement about a family, to its parts."""

import pytest

from fraction_capture_widgets.core.errors import InputError
from fraction_capture_widgets.core.typed.shape_claims import english_angle_sum, family_claims


def parts_of(gloss, *, is_question=False):
    return list(family_claims(gloss, is_question=is_question))


@pytest.mark.parametrize(
    ("gloss", "amount", "predicate", "is_loose"),
    [
        ("a kite is a square", "all", "is a square", True),
        ("the kite not is square", "no", "is square", True),
        ("kite is always square", "all", "is square", False),
        ("a kite is a kind of square", "all", "is a square", True),
        ("all the kite is square", "all", "is square", False),
        ("not all the kite is square", "not all", "is square", False),
        ("some kite not is square", "not all", "is square", False),
        ("not always a kite is square", "not all", "is square", False),
        ("sometimes a kite is square", "some", "is square", False),
        ("there is kite that is square", "some", "is square", False),
        ("there is a kite with 4 sides", "some", "has 4 sides", False),
        ("there is kite without angles right", "some", "not has angles right", False),
        ("not there is kite with 5 sides", "no", "has 5 sides", False),
        ("there is no kite with 5 sides", "no", "has 5 sides", False),
        ("a kite not has angles right", "all", "not has angles right", True),
        ("a kite not has 5 sides", "no", "has 5 sides", True),
        ("a kite never has angles right", "no", "has angles right", False),
        ("a kite never has no angles right", "no", "has some angles right", False),
        ("a kite can not has no angles right", "not all", "has some angles right", False),
        ("a kite has no angles right", "all", "has no angles right", True),
        ("a kite has some angles right", "all", "has some angles right", True),
        ("no kite has some angles right", "no", "has some angles right", False),
        ("a kite only can has 4 sides", "some", "has only 4 sides", False),
        ("is a kite a square", "all", "is a square", True),
        ("is square a kite", "all", "is square", True),
        ("is a kite square", "all", "is square", True),
        ("has 4 sides all the kite", "all", "has 4 sides", False),
    ],
)
def test_how_many_of_the_family_are_meant_and_what_is_said_of_them(gloss, amount, predicate, is_loose):
    assert parts_of(gloss, is_question=True)[0][:4] == (amount, "kite", predicate, is_loose)


def test_a_question_is_cut_at_its_longest_subject_first():
    cuts = [(each.subject, each.predicate) for each in parts_of("is a triangle right isosceles", is_question=True)]
    assert cuts == [("right triangle", "is isosceles"), ("triangle", "is right isosceles")]


def test_a_name_alone_claims_something_only_as_a_question():
    assert parts_of("is a hexagon regular") == []
    assert parts_of("is a hexagon regular", is_question=True)[0][:3] == ("all", "hexagon", "is regular")


@pytest.mark.parametrize(
    "gloss",
    [
        "not a kite is a square",
        "a kite square is convex",
        "all the kite can is square",
        "a kite not has only 1 angles right",
        "a kite not has some angles right",
        "not all the kite has no angles right",
        "a kite not always has no angles right",
        "is a kind of a kite",
        "is square not a kite",
        "a kite a square",
    ],
)
def test_what_could_be_taken_two_ways_is_not_read(gloss):
    assert parts_of(gloss) == []


def test_all_are_not_gets_a_question():
    with pytest.raises(InputError, match="none of them, or not all of them"):
        parts_of("all the kite not is square")


@pytest.mark.parametrize(
    ("gloss", "english"),
    [
        ("the angles of a triangle add up 180 degrees", "angles of triangle add up to 180"),
        ("in a triangle the 3 angles add up 180", "3 angles of triangle add up to 180"),
        ("the sum of the angles of a kite is 360", "angles of kite add up to 360"),
        ("the angles of a kite measures altogether 360", "angles of kite add up to 360"),
        ("the angles of a kite measures 360 altogether", "angles of kite add up to 360"),
        ("the angles of a square measures 90", "angles of square are 90"),
        ("which is the sum of the angles of a hexagon regular", "angles of regular hexagon"),
        ("how many add up the angles of a kite", "angles of kite"),
        ("how many measures the angles of a kite", ""),
        ("which is the sum of the angles of a kite is 360", ""),
        ("the angles of a kite square add up 360", ""),
        ("a kite is a square", ""),
    ],
)
def test_angle_sums(gloss, english):
    assert english_angle_sum(gloss) == english
