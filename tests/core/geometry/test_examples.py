import math
from itertools import product

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.pegs import built_example, on_pegs, pegs_under, polygon_on, rough_polygon_on
from fraction_capture_widgets.core.geometry.possibility import example_for, is_proved_impossible
from fraction_capture_widgets.core.geometry.properties import CARDS, Property, cards_of
from fraction_capture_widgets.core.geometry.standard_polygons import standard_polygon

SQUARES_OF_SIDES = {
    "A": [1] * 3,
    "B": [49, 20, 49, 20],
    "C": [36, 25, 13, 13, 25],
    "D": [16] * 4,
    "E": [49, 16, 49, 16],
    "F": [36, 97, 25],
    "G": [9, 49, 9, 49],
    "H": [1] * 6,
    "I": [8, 40, 40, 8],
    "J": [64, 41, 9, 16],
    "K": [232, 61, 61, 232],
    "L": [25, 4, 9, 16, 4, 36],
    "M": [90, 40, 130],
    "N": [34] * 4,
    "O": [73, 73, 36],
    "P": [1] * 5,
    "Q": [81, 25, 9, 25],
    "R": [25] * 6,
    "S": [104, 61, 20, 37],
    "T": [25] * 4,
}


def test_the_standard_shapes_never_change_as_saves_and_lessons_name_them_by_letter():
    for letter, squares in SQUARES_OF_SIDES.items():
        assert [length**2 for length in standard_polygon(letter).side_lengths] == pytest.approx(squares)
        assert standard_polygon(letter).has("concave") == (letter in "IL")


def test_just_three_pairs_of_cards_are_impossible_in_either_order():
    pairs = list(product(cards_of("angle"), cards_of("side")))
    impossible = [pair for pair in pairs if example_for(*pair) is None]
    assert len(impossible) == 3
    assert [pair for pair in pairs if is_proved_impossible(*pair)] == impossible
    assert [pair for pair in pairs if is_proved_impossible(*reversed(pair))] == impossible


def test_an_example_has_few_sides_and_there_is_one_for_each_name_by_sides():
    assert example_for(CARDS["some_right_angle"]).side_count == 3
    for sides in range(3, 13):
        assert example_for(Property("sides", "exactly", sides)).side_count == sides


@pytest.mark.parametrize("build", [polygon_on, rough_polygon_on])
def test_every_other_row_of_triangular_pegs_is_half_a_step_along(build):
    pegs = [(0, 0), (2, 1), (1, 2)]
    assert build(pegs, "square").vertices == tuple(pegs)
    assert {type(number) for corner in build(pegs, "square").vertices for number in corner} == {int}
    assert build(pegs, "triangular").float_vertices == ((0, 0), (2.5, math.sqrt(3) / 2), (1, math.sqrt(3)))


@pytest.mark.parametrize(
    ("corners", "pegs"),
    [
        ([(3, 2), (5, 2), (3, 4)], [(3, 2), (5, 2), (3, 4)]),
        ([(8, 2), (10, 2), (8, 4)], [(6, 2), (8, 2), (6, 4)]),
        ([(-1, -1), (7, -1), (-1, 5)], [(0, 0), (8, 0), (0, 6)]),
        ([(0, 0), (9, 0), (0, 6)], None),
        ([(0, 0), (8, 0), (0, 7)], None),
        ([(0, 0), (2.001, 0), (0, 2)], None),
    ],
)
def test_a_shape_slides_as_little_as_it_must_to_fit_the_pegs(corners, pegs):
    assert pegs_under(fcw.Polygon(corners), "square") == pegs


def test_the_grid_that_a_shape_fits():
    assert on_pegs(standard_polygon("D")) == ("square", [(0, 0), (4, 0), (4, 4), (0, 4)])
    assert on_pegs(standard_polygon("A")) == ("triangular", [(0, 0), (1, 0), (0, 1)])
    assert on_pegs(standard_polygon("P")) is None


def test_an_example_to_build():
    grid, pegs = built_example(CARDS["all_sides_equal"], Property("sides", "exactly", 3))
    assert "equilateral triangle" in polygon_on(pegs, grid).names()
    assert built_example(CARDS["all_right_angles"], CARDS["no_parallel_sides"]) is None
