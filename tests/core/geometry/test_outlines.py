import math
from fractions import Fraction as F
from itertools import combinations

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.surds import Surd

P = fcw.PolygonGame().polygons
ROOT2 = Surd.of([(2, F(1))])
NOTCHED = [(0, 0), (6, 0), (6, 3), (4, 3), (4, 1), (2, 1), (2, 3), (0, 3)]


def times_root2(number):
    return Surd.of([(2, F(number))])


@pytest.fixture(
    params=[
        lambda x, y: (x, y),
        lambda x, y: (F(y, 3) - 7, F(x, 3) + F(1, 2)),
        lambda x, y: (times_root2(-x), times_root2(y + 1)),
        lambda x, y: (0.6 * x - 0.8 * y + 100, 0.8 * x + 0.6 * y),
        lambda x, y: (-x * 1e-12, -y * 1e-12),
        lambda x, y: (y * 1e10 / 3, -x * 1e10 / 3),
    ],
    ids=["whole", "fractions", "roots", "floats", "tiny", "huge"],
)
def similar(request):
    return lambda points: fcw.Polygon([request.param(*point) for point in points])


def test_a_notched_rectangle_at_any_size_and_turn(similar):
    shape = similar(NOTCHED)
    assert shape.angles == pytest.approx([90, 90, 90, 90, 270, 270, 90, 90])
    assert shape.angle_kinds == ("right",) * 4 + ("reflex",) * 2 + ("right",) * 2
    assert shape.equal_angle_groups == ((0, 1, 2, 3, 6, 7), (4, 5))
    assert shape.equal_side_groups == ((2, 3, 4, 5, 6), (1, 7), (0,))
    pairs = list(combinations(range(8), 2))
    assert list(shape.perpendicular_pairs) == [(i, j) for i, j in pairs if (j - i) % 2]
    assert list(shape.parallel_pairs) == [(i, j) for i, j in pairs if (j - i) % 2 == 0 and (i, j) != (2, 6)]
    assert [pair for pair in pairs if shape.in_line(*pair)] == [(2, 6)]
    assert shape.opposite_pairs == ((0, 4), (1, 5), (2, 6), (3, 7))
    assert shape.mirror_places == (1,)
    assert [shape.compare_sides(1, other) for other in (0, 7, 2)] == [-1, 0, 1]


def test_a_right_trapezoid_at_any_size_and_turn(similar):
    shape = similar([(0, 0), (7, 0), (3, 4), (0, 4)])
    assert shape.angles == pytest.approx([90, 45, 135, 90])
    assert shape.angle_kinds == ("right", "acute", "obtuse", "right")
    assert shape.equal_angle_groups == ((0, 3), (1,), (2,))
    assert shape.mirror_places == ()


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        ([(0, 0), (2, 2), (2, 0), (0, 2)], "crosses itself"),
        ([(0, 0), (4, 0), (4, 4), (2, 0), (0, 4)], "outline touches itself"),
        ([(0, 0), (2, 2), (4, 0), (4, 4), (2, 2), (0, 4)], "outline touches itself"),
        ([(0, 0), (2, 0), (1, 0), (1, 3)], "doubles back"),
        ([(0, 0), (1, 1), (3, 3)], "no area"),
        ([(0, 0), (1, 1), (1, 1)], "three different corners"),
        ([(1, 1), (1, 1), (1, 1)], "three different corners"),
    ],
)
def test_a_bad_outline_is_refused_from_whichever_corner_it_starts(similar, points, cause):
    for start in range(len(points)):
        with pytest.raises(fcw.InputError, match=cause):
            similar(points[start:] + points[:start])


@pytest.mark.parametrize(
    "points",
    [
        [(0, 0), (1, 0), (0, 1)],
        [(0, 0), (4, 4), (0, 6), (1, 3)],
        [(0, 0), (2, 2), (5, 1), (3, 3), (0, 4)],
        [(0, 0), (2, 2), (3, 0), (3, 3), (1, 2), (0, 3)],
        [(0, 0), (2, 2), (4, 2), (3, 3), (1, 2), (0, 3)],
        [(0, 0), (2, 2), (0, 3), (3, 3), (1, 0)],
    ],
)
def test_sides_may_come_close_or_point_at_each_other(similar, points):
    for start in range(len(points)):
        assert similar(points[start:] + points[:start]).side_count == len(points)


@pytest.mark.parametrize("turn", [lambda x, y: (x, y), lambda x, y: (x, -y), lambda x, y: (y, x), lambda x, y: (-y, x)])
def test_a_gap_in_floats_needs_one_part_in_a_billion(turn):
    def pinched(gap):
        return fcw.Polygon([turn(*point) for point in [(0, 0), (4, 0), (4, 4), (2, gap), (0, 4)]])

    assert pinched(1e-8).side_count == pinched(F(1, 10**17)).side_count == 5
    with pytest.raises(fcw.InputError, match="touches itself"):
        pinched(1e-9)


@pytest.mark.parametrize(
    "points",
    [
        [(0, 0), (4, 0), (4, 3), (0, 3), (0, 0)],
        [(0, 0), (0, 0), (1, 0), (4, 0), (4, 3), (0, 3), (0, 2)],
        [(0, 1), (0, 0), (4, 0), (4, 3), (0, 3), (0, 1)],
        [(0, 0), (4, 0), (4, 3), (0, 3), (0, 3)],
    ],
)
def test_the_first_true_corner_stays_first(points):
    assert fcw.Polygon(points).vertices == ((0, 0), (4, 0), (4, 3), (0, 3))


def test_a_point_along_a_side_is_no_corner(similar):
    assert similar([(0, 0), (2, 0), (4, 0), (0, 3)]).side_count == 3


def test_a_hundred_corners_is_the_most():
    assert fcw.Polygon([(n, n * n) for n in range(100)]).side_count == 100
    with pytest.raises(fcw.InputError, match="at most 100 corners"):
        fcw.Polygon([(n, n * n) for n in range(101)])


@pytest.mark.parametrize("one", [1, 1.0, ROOT2])
def test_which_way_round_the_corners_go(one):
    assert fcw.Polygon([(0, 0), (one, 0), (0, one)]).anticlockwise
    assert not fcw.Polygon([(0, 0), (0, one), (one, 0)]).anticlockwise


def test_measures():
    shape = fcw.Polygon([(1, 1), (4, 1), (4, 5)])
    assert shape.side_lengths == (3, 4, 5)
    assert shape.directions == pytest.approx([0, 90, -126.869897646])
    assert [shape.is_level(side) for side in range(3)] == [True, True, False]
    assert shape.opposite_pairs == ()


@pytest.mark.parametrize(("sides", "angle"), [(5, 108), (90, 176), (100, 176.4)])
def test_angles_show_no_rounding_error(sides, angle):
    assert set(fcw.Polygon.regular(sides).angles) == {angle}


@pytest.mark.parametrize("step", [F(1, 10**6), times_root2(F(1, 10**6))])
def test_a_small_shape_far_away_keeps_its_digits(step):
    far = 10**11
    further = (Surd.of([(1, F(far))]) if isinstance(step, Surd) else far) + step
    shape = fcw.Polygon([(far, far), (further, far), (far, further)])
    assert shape.side_lengths[0] == float(step)
    assert shape.angles == (90, 45, 45)


@pytest.mark.parametrize("hair", [F(1, 10**17), times_root2(F(1, 10**17)), 1e-8])
def test_a_hair_off_a_right_angle_is_not_one(hair):
    assert fcw.Polygon([(0, 0), (1, 0), (hair, 1)]).angle_kinds[0] == "acute"
    assert fcw.Polygon([(0, 0), (1, 0), (-hair, 1)]).angle_kinds[0] == "obtuse"


@pytest.mark.parametrize(
    ("left", "right", "order"),
    [(1e-6, 2e-6, 1), (2e-6, 1e-6, -1), (0.1, 0.1 + 1.2e-10, 1), (0.1, 0.1 + 0.8e-10, 0), (1, 1 + F(1, 10**17), 1)],
)
def test_short_sides_of_a_long_shape_are_compared_with_each_other(left, right, order):
    points = [(0, 0), (1, 0), (1, right), (0, left)]
    for shape in fcw.Polygon(points), fcw.Polygon([(y, x) for x, y in points]):
        assert shape.compare_sides(1, 3) == order
        assert shape.equal_sides(1, 3) == (order == 0)


def test_of_two_sides_that_both_match_a_third_neither_is_longer():
    assert fcw.Polygon([(0, 0), (1, 0), (1, 1 + 0.8e-9), (0, 1 - 0.8e-9)]).compare_sides(1, 3) == 0


def test_floats_far_away_keep_a_right_angle():
    assert "square" in fcw.Polygon([(x + 1e11, y + 1e11) for x, y in P["T"].vertices]).names()


def test_a_common_denominator_may_be_too_large_for_a_float():
    shape = fcw.Polygon([(n, n * n + F(1, 10**17 + n)) for n in range(25)])
    assert shape.anticlockwise
    assert shape.angle_kinds == ("acute", *["obtuse"] * 23, "acute")


@pytest.mark.parametrize(
    ("corner", "length", "has_it"),
    [
        ((4, 5), 5, True),
        ((4, 5), 5 + F(1, 10**15), False),
        ((F(13, 10), F(14, 10)), F(1, 2), True),
        ((1.3, 1.4), F(1, 2), True),
        ((1.3, 1.4), F(1, 2) + F(1, 10**8), False),
        ((2, 2), F(math.sqrt(2)), False),
        ((2, Surd.of([(1, F(1)), (3, F(1))])), 2, True),
    ],
)
def test_whether_a_side_has_just_this_length(corner, length, has_it):
    assert fcw.Polygon([(1, 1), corner, (0, 9)]).has_length(0, length) == has_it
    assert fcw.Polygon([corner, (0, 9), (1, 1)]).has_length(2, length) == has_it


@pytest.mark.parametrize(
    ("letter", "mirrors"),
    [("A", [(0, 3), (1, 4), (2, 5)]), ("E", [(1, 5), (3, 7)]), ("N", [(0, 4), (2, 6)]), ("C", [(1, 6)]), ("B", [])],
)
def test_the_folds_that_are_lines_of_symmetry(letter, mirrors):
    shape = P[letter]
    folds = list(combinations(range(2 * shape.side_count), 2))
    assert [fold for fold in folds if shape.is_mirror(*fold)] == mirrors
    assert [fold for fold in folds if shape.is_mirror(*reversed(fold))] == mirrors


def test_a_fold_cuts_a_convex_shape_unless_it_runs_along_a_side(similar):
    shape = similar([(0, 0), (10, 2), (5, 8), (1, 6)])
    sides = [{0, 1, 2}, {2, 3, 4}, {4, 5, 6}, {6, 7, 0}]
    for fold in combinations(range(8), 2):
        assert shape.is_cut_by(*fold) != any(side >= set(fold) for side in sides)


def test_a_fold_across_a_notch_cuts_nothing():
    assert not fcw.Polygon(NOTCHED).is_cut_by(6, 12)
    assert fcw.Polygon(NOTCHED).is_cut_by(8, 10)
