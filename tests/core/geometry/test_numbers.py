import math
from decimal import Decimal
from fractions import Fraction as F

import pytest
import sympy
from sympy import sqrt

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.coordinates import as_points
from fraction_capture_widgets.core.geometry.for_sympy import sympy_number
from fraction_capture_widgets.core.geometry.surds import Surd


def surd(multiples):
    return Surd.of((radicand, F(multiple)) for radicand, multiple in multiples.items())


@pytest.mark.parametrize(
    ("number", "written"),
    [
        (surd({12: 1}), "2·√3"),
        (surd({72: F(1, 4)}), "3/2·√2"),
        (surd({9: 2}), "6"),
        (surd({1: 1, 2: 1}) + surd({8: 1}), "1 + 3·√2"),
        (surd({2: 5}) - surd({8: 1, 3: 1}), "3·√2 + -1·√3"),
        (surd({2: 2}) - surd({8: 1}), "0"),
        (surd({6: 2}) * surd({15: 5}), "30·√10"),
        (surd({1: 1, 2: 1}) * surd({1: -1, 2: 1}), "1"),
    ],
)
def test_sums_and_products_of_roots_are_in_simplest_form(number, written):
    assert repr(number) == written


def test_roots_round_well_however_nearly_they_cancel():
    assert float(surd({})) == 0
    assert float(surd({2: 1})) == math.sqrt(2)
    power = surd({1: 1})
    for exponent in range(1, 80):
        power *= surd({1: -1, 2: 1})
        assert math.isclose(float(power), (math.sqrt(2) - 1) ** exponent, rel_tol=1e-13)


@pytest.mark.parametrize("size", [F(1, 10**30), 10**30])
def test_rounding_is_as_good_at_any_size(size):
    near = math.isqrt(2 * 10**50)
    assert float(surd({1: -near * size, 2: 10**25 * size})) == float(((10**25 * sqrt(2) - near) * size).evalf(40))


@pytest.mark.parametrize(
    ("given", "held"),
    [
        (10**12, 10**12),
        (F(-(10**12)), -(10**12)),
        (F(6, 3), 2),
        (F(1, 2), F(1, 2)),
        (F(1, 10**18 - 1), F(1, 10**18 - 1)),
        (0.5, 0.5),
        (Decimal("0.1"), F(1, 10)),
        (Decimal("5e-18"), F(1, 2 * 10**17)),
        (Decimal("1e-40"), 1e-40),
        (sympy.Rational(2, 3), F(2, 3)),
        (sympy.Float(0.5), 0.5),
        (sympy.pi, math.pi),
        (1 - 2 * sqrt(3) / 5, surd({1: 1, 3: F(-2, 5)})),
        (sqrt(10_000, evaluate=False), surd({1: 100})),
        (sqrt(10_001), math.sqrt(10_001)),
        (surd({2: 1}), surd({2: 1})),
        (surd({4: 3}), 6),
        (surd({}), 0),
    ],
)
def test_a_number_is_held_exactly_where_it_can_be(given, held):
    [(x, _y)] = as_points([(given, 0)])
    assert (x, type(x)) == (held, type(held))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (10**12 + 1, "no larger than"),
        (True, "real numbers"),
        (b"1", "real numbers"),
        (math.inf, "real numbers"),
        (F(1, 10**18), "18 digits"),
        (sqrt(2) / 10**18, "18 digits"),
    ],
)
def test_a_number_that_is_refused(given, cause):
    with pytest.raises(fcw.InputError, match=cause):
        as_points([(0, given)])


@pytest.mark.parametrize(
    ("points", "kind"),
    [
        ([(sqrt(2), sqrt(3)), (sqrt(5), sqrt(7))], Surd),
        ([(sqrt(2), sqrt(3)), (sqrt(5), sqrt(7) + sqrt(11))], float),
        ([(sqrt(2), 1), (F(1, 2), 0.5)], float),
    ],
)
def test_one_float_or_a_fifth_root_makes_floats_of_all(points, kind):
    assert {type(number) for point in as_points(points) for number in point} == {kind}


def test_there_may_be_twice_as_many_points_as_corners():
    assert len(as_points([(0, 0)] * 200)) == 200
    with pytest.raises(fcw.InputError, match="at most 200"):
        as_points([(0, 0)] * 201)


@pytest.mark.parametrize(
    ("held", "exact"),
    [(F(1, 3), sympy.Rational(1, 3)), (0.1, sympy.Rational(1, 10)), (surd({1: 1, 3: 2}), 1 + 2 * sqrt(3))],
)
def test_numbers_go_back_to_sympy(held, exact):
    assert sympy_number(held) == exact
