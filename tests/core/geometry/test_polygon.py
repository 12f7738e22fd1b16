import math

import pytest
import sympy

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.lettered import shapes, shapes_to_begin
from fraction_capture_widgets.core.geometry.names import described
from fraction_capture_widgets.core.geometry.polygon import english_claim
from fraction_capture_widgets.core.geometry.properties import CARDS

P = fcw.PolygonGame().polygons
CORNERS = [(0, 0), (4, 0), (0, 3)]


def test_a_regular_polygon_stands_on_its_first_side_around_the_origin():
    corners = [number for corner in fcw.Polygon.regular(4).vertices for number in corner]
    assert corners == pytest.approx([-0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5])


@pytest.mark.parametrize("sides", [2, 101])
def test_a_regular_polygon_has_3_to_100_sides(sides):
    with pytest.raises(fcw.InputError, match="from 3 to 100"):
        fcw.Polygon.regular(sides)


@pytest.mark.parametrize("sides", [3, 4])
def test_a_regular_polygon_goes_to_sympy_exactly_and_in_place(sides):
    shape = fcw.Polygon.regular(sides)
    exact = shape.to_sympy()
    assert exact.length == 1
    assert all(any(math.dist(point, corner) < 1e-12 for point in exact.vertices) for corner in shape.vertices)


def test_a_sympy_polygon_comes_back_as_it_was():
    given = sympy.Polygon(*CORNERS)
    assert fcw.Polygon(given).to_sympy() is given
    assert fcw.Polygon(CORNERS).to_sympy() == sympy.Polygon(*CORNERS)
    assert fcw.Polygon(fcw.Polygon(CORNERS)).to_sympy() == sympy.Polygon(*CORNERS)
    assert fcw.Polygon(sympy.Tuple(*CORNERS)).to_sympy() == sympy.Polygon(*CORNERS)


@pytest.mark.parametrize(
    ("given", "cause"),
    [(sympy.RegularPolygon((0, 0), 1, 201), "at most 100 corners"), (sympy.Segment((0, 0), (1, 1)), "three different")],
)
def test_a_sympy_shape_that_is_refused(given, cause):
    with pytest.raises(fcw.InputError, match=cause):
        fcw.Polygon(given)


def test_a_regular_sympy_polygon_may_have_a_hundred_corners(monkeypatch):
    # SymPy takes seconds to work the corners out.
    monkeypatch.setattr(sympy.RegularPolygon, "vertices", fcw.Polygon.regular(100).vertices)
    assert fcw.Polygon(sympy.RegularPolygon((0, 0), 1, 100)).side_count == 100


def test_polygons_with_the_same_corners_are_equal():
    assert len({fcw.Polygon(CORNERS), fcw.Polygon(CORNERS)}) == 1
    assert fcw.Polygon(CORNERS) not in (P["D"], CORNERS)
    assert repr(fcw.Polygon(CORNERS)) == "Polygon([(0, 0), (4, 0), (0, 3)])"
    assert repr(fcw.Polygon.regular(5)) == "Polygon.regular(5)"


@pytest.mark.parametrize(
    ("letter", "lines"),
    [
        ("E", (((3.5, 0), (3.5, 4)), ((7, 2), (0, 2)))),
        ("N", (((0, 0), (10, 0)), ((5, -3), (5, 3)))),
        ("O", (((8, 3), (0, 3)),)),
    ],
)
def test_where_lines_of_symmetry_cross_the_outline(letter, lines):
    assert P[letter].lines_of_symmetry == lines


@pytest.mark.parametrize(
    ("letter", "claim", "holds"),
    [
        ("D", "quadrilateral", True),
        ("D", "rhombuses", True),
        ("D", "hexagones", False),
        ("D", "un cuadrado", True),
        ("D", "tiene cuatro lados", True),
        ("D", "rectángulo", True),
        ("M", "un rectángulo", False),
        ("M", "rectángulo escaleno", True),
        ("O", "isosceles", True),
    ],
)
def test_names_and_phrases_in_either_language(letter, claim, holds):
    assert P[letter].has(claim) == holds


@pytest.mark.parametrize(
    ("letter", "claim", "cause"),
    [("M", "rectángulo", "“a rectangle” or “a right triangle”"), ("Q", "trapezoides", "trapez"), ("D", 4, "need text")],
)
def test_a_claim_that_is_not_clear_is_refused(letter, claim, cause):
    with pytest.raises(fcw.InputError, match=cause):
        P[letter].has(claim)


@pytest.mark.parametrize(
    ("typed", "claim"),
    [("quadrilateral", CARDS["quadrilateral"]), ("rhombuses", described("rhombus")), ("trapezoides", None)],
)
def test_english_is_read_as_a_card_before_a_name_and_never_when_misspelt(typed, claim):
    assert english_claim(typed, "inclusive") == claim


def test_letters_are_called_shapes():
    assert (str(shapes("I")), str(shapes_to_begin("IBA"))) == ("shape I", "Shapes A, B and I")
