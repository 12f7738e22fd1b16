"""From the word-for-word English of a name, a property or a question, to plain English."""

import pytest

from fraction_capture_widgets.core.typed.shape_phrases import english_names, english_phrase, english_question
from fraction_capture_widgets.core.typed.shapes import TWO_FACED


@pytest.mark.parametrize(
    ("gloss", "said_of", "names"),
    [
        ("it is a triangle isosceles", "", ["isosceles triangle"]),
        ("a triangle isosceles and obtuse", "", ["isosceles obtuse triangle"]),
        ("convex and regular", "", ["convex regular"]),
        ("convex", "triangle", ["convex"]),
        ("triangle and isosceles", "", []),
        ("convex and square", "", []),
        ("square rhombus", "", []),
        ("has 3 sides", "", []),
        (f"triangle {TWO_FACED}", "trapezoid", ["right triangle"]),
        (TWO_FACED, "", ["rectangle"]),
        (TWO_FACED, "triangle", ["rectangle", "right triangle"]),
        (f"a {TWO_FACED}", "triangle", ["rectangle"]),
        (f"{TWO_FACED} regular", "", ["regular rectangle"]),
        (f"{TWO_FACED} isosceles", "", ["right isosceles"]),
        (f"{TWO_FACED} and scalene", "triangle", ["right scalene triangle"]),
        (f"{TWO_FACED} and convex", "trapezoid", ["right convex trapezoid"]),
        (f"{TWO_FACED} and convex", "", []),
    ],
)
def test_names(gloss, said_of, names):
    assert english_names(gloss, said_of) == names


@pytest.mark.parametrize(
    ("gloss", "english"),
    [
        ("is a hexagon", "hexagon"),
        ("is symmetric", "symmetric"),
        ("not is symmetric", "not symmetric"),
        ("is a polygon asymmetric", "asymmetric"),
        ("opposite sides parallel", "opposite sides parallel"),
        ("has the opposite sides equal", "opposite sides equal"),
        ("has all the sides equal to the opposite", "opposite sides equal"),
        ("has angles right", "right angles"),
        ("has a right angles", "a right angles"),
        ("has 5 sides", "5 sides"),
        ("has 2 pairs of sides parallel", "2 pairs of parallel sides"),
        ("has 2 angles of more than 90 degrees", "2 wide angles"),
        ("has 2 angles of 90 degrees", "2 right angles"),
        ("has 2 or more angles right", "at least 2 right angles"),
        ("has 2 angles right or less", "at most 2 right angles"),
        ("has 4 sides or more", "at least 4 sides"),
        ("has at least 2 angles of 90 degrees", "at least 2 right angles"),
        ("has a angles right at most", "at most 1 right angles"),
        ("2 of the angles is right", "2 of right angles"),
        ("exactly 2 of the angles is right", "exactly 2 right angles"),
        ("the angles is all right", "all right angles"),
        ("all the angles is all right", "all right angles"),
        ("the sides is equal", "all equal sides"),
        ("the sides is all different", "all different sides"),
        ("has only angles acute", "only acute angles"),
        ("some angles is right", "some right angles"),
        ("not has angles right", "no right angles"),
        ("not has a angles right", "no right angles"),
        ("without no angles right", "no right angles"),
        ("not has 2 sides equal", "no equal sides"),
        ("not has pairs of sides parallel", "no pairs of parallel sides"),
        ("not has more than 2 angles right", "no more than 2 right angles"),
        ("has not more than 2 angles right", "no more than 2 right angles"),
        ("with not less than 1 pairs of sides parallel", "no less than 1 pairs of parallel sides"),
    ],
)
def test_properties(gloss, english):
    assert english_phrase(gloss) == english


@pytest.mark.parametrize(
    "gloss",
    [
        "has opposite sides parallel",
        "not has the opposite sides parallel",
        "has 2 right angles acute",
        "has at least 2 angles right at most",
        "has a angles of 90 degrees or more",
        "2 angles is all right",
        "only angles is all right",
        "some angles is all right",
        "has at least angles right",
        "has some angles right at least",
        "only the angles is acute",
        "has only sides equal",
        "the sides is different",
        "angles is right",
        "not has 2 angles right",
        "not has 3 sides equal",
        "not has 2 pairs of sides parallel",
        "not has all the sides equal",
        "not has at least angles right",
        "not has not more than 2 angles right",
        "has not 2 sides equal",
        "always",
    ],
)
def test_a_property_that_is_unclear_is_not_read(gloss):
    assert english_phrase(gloss) == ""


@pytest.mark.parametrize(
    ("gloss", "english"),
    [
        ("that is", "what is it"),
        ("that kind of triangle is", "what is it"),
        ("that", ""),
        ("which is the sum of the angles", "angle sum"),
        ("how many add up the angles", "angle sum"),
        ("the sum of 2 angles", ""),
        ("symmetry", "lines of symmetry"),
        ("how many angles right has", "how many right angles"),
        ("how many degrees has", ""),
        ("has angles right", ""),
    ],
)
def test_questions(gloss, english):
    assert english_question(gloss) == english
