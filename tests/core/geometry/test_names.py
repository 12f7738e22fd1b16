import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.names import as_description, name_text, with_article

P = fcw.PolygonGame().polygons
BY_SIDES = "triangle quadrilateral pentagon hexagon heptagon octagon nonagon decagon hendecagon dodecagon"


@pytest.mark.parametrize(("sides", "name"), list(enumerate(BY_SIDES.split(), 3)))
def test_names_by_number_of_sides(sides, name):
    assert fcw.Polygon.regular(sides).names() & set(BY_SIDES.split()) == {name}


def test_a_name_with_and_without_its_article():
    assert (str(name_text("octagon")), str(with_article("octagon"))) == ("octagon", "an octagon")


@pytest.mark.parametrize(
    ("typed", "called", "letters"),
    [
        ("Is it a trapezium?", "a trapezoid", "BDEGJNQT"),
        ("isosceles trapezoid", "an isosceles trapezoid", "DEGQT"),
        ("right-angled trapezia", "a right trapezoid", "DEGJT"),
        ("isosceles", "an isosceles triangle", "AO"),
        ("scalene triangles", "a scalene triangle", "FM"),
        ("right scalene", "a right scalene triangle", "M"),
        ("concave", "concave", "IL"),
        ("concave hexagon", "a concave hexagon", "L"),
        ("irregular hexagon", "an irregular hexagon", "LR"),
        ("irregular, equilateral", "irregular equilateral", "NR"),
        ("equiangular shapes", "an equiangular polygon", "ADEGHPT"),
        ("regular polygon", "a regular polygon", "ADHPT"),
        ("arrowhead", "a dart", "I"),
        ("shape", "a polygon", "".join(P)),
    ],
)
def test_what_a_description_is_called_and_what_fits_it(typed, called, letters):
    description = as_description(typed)
    assert str(description.called) == called
    assert "".join(letter for letter, shape in P.items() if description.holds(shape)) == letters


@pytest.mark.parametrize("typed", ["", "blue square", "acute square", "acute trapezoid", "convex convex kite"])
def test_what_is_no_description(typed):
    assert as_description(typed) is None


def test_an_exclusive_trapezoid_has_just_one_parallel_pair():
    assert [letter for letter, shape in P.items() if as_description("trapezoid", "exclusive").holds(shape)] == [
        "J",
        "Q",
    ]


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("pentagon", "To be a pentagon, a shape needs 5 sides."),
        ("square", "To be a square, a shape needs 4 sides of the same length and 4 right angles."),
        (
            "kite",
            "To be a kite, a shape needs 4 sides, 2 separate pairs of equal sides that meet and no reflex angles.",
        ),
        (
            "irregular hexagon",
            "To be an irregular hexagon, a shape needs 6 sides and sides or angles that are not all equal.",
        ),
        ("concave", "A shape is concave when it has at least 1 reflex angle."),
        ("irregular", "A shape is irregular when its sides or its angles are not all equal."),
        ("polygon", "A polygon is a flat, closed shape with straight sides."),
    ],
)
def test_definitions(typed, meaning):
    assert str(as_description(typed).meaning) == meaning


@pytest.mark.parametrize(
    ("letter", "word", "ideas"),
    [
        ("Q", "isosceles", "“has 2 equal sides” or “an isosceles trapezoid”"),
        ("C", "right", "“has a right angle”"),
        ("Q", "acute", "“has an acute angle”"),
    ],
)
def test_a_word_for_triangles_is_refused_of_another_shape(letter, word, ideas):
    with pytest.raises(fcw.InputError, match=rf"“{word}” describes only triangles. For other shapes, try {ideas}\.$"):
        P[letter].has(word)
    assert not P[letter].has(f"{word} triangle")


def test_three_equal_sides_in_a_row_are_not_said_to_make_only_one_pair():
    trapezoid = fcw.Polygon([(0, 0), (11, 0), (8, 4), (3, 4)])
    assert "It has only 1 separate pair of equal sides that meet." in str(fcw.explain(trapezoid, "kite"))
