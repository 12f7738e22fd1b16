import math
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, product

import pytest
import sympy
from hypothesis import given, settings

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.pegs import built_example, polygon_on
from fraction_capture_widgets.core.geometry.phrases import as_property
from fraction_capture_widgets.core.geometry.polygon import best_name
from fraction_capture_widgets.core.geometry.possibility import IMPOSSIBLE_PAIRS
from fraction_capture_widgets.core.geometry.properties import CARDS, COUNTABLES, Property, cards_of

from ..cases import POLYGONS, rows
from ..support.strategies import polygons
from ..support.sympy_judge import cards_by_sympy

STANDARD = fcw.PolygonGame().polygons
ROOT3 = sympy.sqrt(3)


def cards(shape):
    return {card for card in CARDS if shape.has(card)}


def turned(points):
    return [(1e4 + x * math.cos(1) - y * math.sin(1), x * math.sin(1) + y * math.cos(1)) for x, y in points]


@pytest.mark.parametrize("name", POLYGONS)
@pytest.mark.parametrize(
    "change",
    [
        list,
        reversed,
        turned,
        lambda points: [(Fraction(x, 7), Fraction(y, 7)) for x, y in points],
        lambda points: [(x * ROOT3, y * ROOT3 + 1) for x, y in points],
    ],
)
def test_each_case_either_way_round_and_in_every_kind_of_number(name, change):
    assert cards(fcw.Polygon(change(POLYGONS[name]["vertices"]))) == set(POLYGONS[name]["true"])


@pytest.mark.parametrize(("phrase", "name", "holds"), rows("properties.tsv"))
def test_phrases(phrase, name, holds):
    shape = fcw.Polygon(POLYGONS[name]["vertices"])
    if holds == "refuse":
        with pytest.raises(fcw.InputError, match="“"):
            shape.has(phrase)
    else:
        assert shape.has(phrase) == (holds == "yes")


def test_a_suggestion_is_near_and_never_the_opposite():
    with pytest.raises(fcw.InputError, match="“it has a pair of parallel sides”") as refusal:
        as_property("paralel sides")
    assert " no " not in str(refusal.value)


@pytest.mark.parametrize(
    ("phrase", "meaning"),
    [
        ("more than 2 sides", "at least 3 sides"),
        ("fewer than 3 acute angles", "at most 2 acute angles"),
        ("fewer than one right angle", "no_right_angles"),
        ("at least one angle is more than 180°", "at least 1 reflex angles"),
        ("some equal sides", "at least 2 equal sides"),
        ("0 equal sides", "exactly 0 equal sides"),
    ],
)
def test_what_counting_words_mean(phrase, meaning):
    assert as_property(phrase).id == meaning


def test_every_id_and_wording_reads_back():
    counted = [name for name, each in COUNTABLES.items() if each.grouping not in ("opposites", "neighbours")]
    every = [
        Property(name, amount, n)
        for name in counted
        for amount in ("exactly", "at least", "at most")
        for n in (2, 3, 90)
    ]
    for card in [*every, *CARDS.values(), *(Property(name, "all") for name in counted if COUNTABLES[name].every)]:
        assert as_property(card.id) == as_property(str(card.wording)) == card


@settings(max_examples=60)
@given(polygons())
def test_the_core_agrees_with_sympy(shape):
    assert cards(shape) == cards_by_sympy(shape.vertices)
    assert sum(shape.angles) == pytest.approx(180 * (shape.side_count - 2))
    assert shape.side_lengths == pytest.approx([float(side.length) for side in sympy.Polygon(*shape.vertices).sides])


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        ([(0, 0), (2, 2), (2, 0), (0, 2)], "crosses itself"),
        ([(0, 0), (4, 0), (4, 4), (2, 0), (0, 4)], "touches itself"),
        ([(0, 0), (2, 2), (4, 0), (4, 4), (2, 2), (0, 4)], "touches itself"),
        ([(0, 0), (4, 0), (6, 0), (4, 0), (2, 3)], "touches itself"),
        ([(0, 0), (1, 1), (3, 3)], "no area"),
        ([(0, 0), (1, 1), (0, 0)], "three different corners"),
        ([], "three different corners"),
        ([(0, 0), (1, 0), (0, math.nan)], "real numbers"),
        ([(0, 0), (1, 0), (0, sympy.I)], "real numbers"),
        ([(0, 0), (1, 0), (0, sympy.Symbol("x"))], "real numbers"),
        ([(0, 0), (1, 0), (0, "1")], "real numbers"),
        ([(0, 0), (1, 0), (0, 10**13)], "no larger than"),
        ([(0, 0), (1, 0), (0, Fraction(1, 10**18))], "18 digits"),
        ([(0, 0), (1, 0), (1,)], "two items"),
        ("square", "must be a list"),
        ([(n, n * n) for n in range(101)], "at most 100 corners"),
    ],
)
def test_a_bad_outline_is_refused_with_the_reason(points, cause):
    with pytest.raises(fcw.InputError, match=cause):
        fcw.Polygon(points)


def test_exact_numbers_are_exact_and_floats_have_one_part_in_a_billion():
    def rectangle(height):
        return fcw.Polygon([(0, 0), (1, 0), (1, height), (0, height)])

    assert not rectangle(1 + Fraction(1, 10**15)).has("all_sides_equal")
    assert not rectangle(1 + ROOT3 / 10**15).has("all_sides_equal")
    assert not rectangle(Decimal("1.000000000000001")).has("all_sides_equal")
    assert rectangle(1 + 0.8e-9).has("all_sides_equal")
    assert not rectangle(1 + 1.2e-9).has("all_sides_equal")
    assert fcw.Polygon([(0, 0), (2, 0), (1, ROOT3)]).angles == (60, 60, 60)


def test_points_that_are_not_corners_are_dropped():
    assert fcw.Polygon([(0, 0), (2, 0), (2, 0), (4, 0), (0, 3), (0, 0)]).vertices == ((0, 0), (4, 0), (0, 3))
    assert len(fcw.Polygon([(n, n * n) for n in range(100)]).vertices) == 100


@pytest.mark.parametrize("sides", [3, 4, 5, 6, 7, 12, 50])
def test_regular_polygons(sides):
    shape = fcw.Polygon.regular(sides)
    assert {"regular", "convex"} <= shape.names()
    assert shape.angles == pytest.approx([180 - 360 / sides] * sides)
    assert shape.side_lengths == pytest.approx([1] * sides)
    assert shape.has("opposite_sides_parallel") == shape.has("opposite_sides_equal") == (sides % 2 == 0)


@pytest.mark.parametrize(
    ("letter", "names"),
    [
        ("A", "triangle,regular,convex,equilateral triangle,isosceles triangle,acute triangle"),
        ("O", "triangle,convex,isosceles triangle,acute triangle"),
        ("M", "triangle,convex,scalene triangle,right triangle"),
        ("F", "triangle,convex,scalene triangle,obtuse triangle"),
        ("T", "quadrilateral,regular,convex,square,rectangle,rhombus,parallelogram,kite,trapezoid"),
        ("E", "quadrilateral,convex,rectangle,parallelogram,trapezoid"),
        ("N", "quadrilateral,convex,rhombus,parallelogram,kite,trapezoid"),
        ("B", "quadrilateral,convex,parallelogram,trapezoid"),
        ("J", "quadrilateral,convex,trapezoid"),
        ("Q", "quadrilateral,convex,trapezoid"),
        ("K", "quadrilateral,convex,kite"),
        ("I", "quadrilateral,concave,dart"),
        ("P", "pentagon,convex,regular"),
        ("C", "pentagon,convex"),
        ("H", "hexagon,convex,regular"),
        ("R", "hexagon,convex"),
        ("L", "hexagon,concave"),
    ],
)
def test_the_standard_set_has_each_kind_by_name(letter, names):
    assert STANDARD[letter].names() == set(names.split(","))
    assert ("trapezoid" in STANDARD[letter].names(trapezoid="exclusive")) == (letter in "JQ")


def test_the_standard_set_replays_the_printed_example_and_has_tilted_shapes():
    assert "".join(STANDARD) == "ABCDEFGHIJKLMNOPQRST"
    assert [letter for letter, shape in STANDARD.items() if "rectangle" in shape.names()] == list("DEGT")
    off_base = {letter for letter, shape in STANDARD.items() if all(abs(d) % 180 > 1e-6 for d in shape.directions)}
    assert "T" in off_base
    assert len(off_base) >= 5
    assert STANDARD["J"].has("a right angle")
    assert STANDARD["Q"].equal_sides(1, 3)
    assert 270 in STANDARD["I"].angles


@pytest.mark.parametrize("pair", list(product(cards_of("angle"), cards_of("side"))))
def test_every_possible_pair_fits_a_standard_polygon_and_can_be_built(pair):
    possible = pair not in IMPOSSIBLE_PAIRS
    ids = {card.id for card in pair}
    assert any(cards(shape) >= ids for shape in STANDARD.values()) == possible
    example = built_example(*pair)
    assert (example is not None and cards(polygon_on(example[1], example[0])) >= ids) == possible


@pytest.mark.parametrize("letter", STANDARD)
def test_a_child_can_judge_each_standard_polygon_by_eye(letter):
    shape = STANDARD[letter]
    for i, j in combinations(range(shape.side_count), 2):
        off = abs(shape.directions[i] - shape.directions[j]) % 90
        assert not 1e-6 < min(off, 90 - off) < 8
        assert not 1e-6 < abs(shape.angles[i] - shape.angles[j]) < 8 or max(shape.angles) - min(shape.angles) > 16
        short, long = sorted((shape.side_lengths[i], shape.side_lengths[j]))
        assert not 1e-6 < 1 - short / long < 0.12
    assert shape.has("some_perpendicular_sides") == any(angle in (90, 270) for angle in shape.angles)


@pytest.mark.parametrize(
    ("letter", "card", "evidence", "deciding"),
    [
        ("E", "all_sides_equal", "its sides are not all the same length", (1, 3)),
        ("E", "2 equal sides", "its biggest set of equal sides has 2 in it", (0, 2)),
        ("O", "2 equal sides", "it has 2 equal sides", (0, 1)),
        ("J", "all_right_angles", "it has only 2 right angles", (1, 2)),
        ("D", "all_right_angles", "all angles are right angles", (0, 1, 2, 3)),
        ("P", "opposite_sides_equal", "it has 5 sides, so no side has an opposite", (0, 1, 2, 3, 4)),
        ("A", "one_parallel_pair", "it has no parallel sides", (0, 1, 2)),
        ("M", "some_right_angle", "it has 1 right angle", (1,)),
    ],
)
def test_evidence_and_the_parts_that_decide(letter, card, evidence, deciding):
    assert str(as_property(card).evidence(STANDARD[letter])) == evidence
    assert as_property(card).deciding(STANDARD[letter]) == deciding


@pytest.mark.parametrize(("radicand", "exact"), [(9998, True), (10_001, False)])
def test_a_square_root_is_kept_exact_up_to_a_size(radicand, exact):
    corner = fcw.Polygon([(0, 0), (1, 0), (0, sympy.sqrt(radicand))]).vertices[2]
    assert isinstance(corner[1], float) != exact


@pytest.mark.parametrize("turn", [lambda x, y: (x, y), lambda x, y: (x, -y), lambda x, y: (y, x), lambda x, y: (-y, x)])
def test_a_touch_is_found_from_every_side(turn):
    with pytest.raises(fcw.InputError, match="touches itself"):
        fcw.Polygon([turn(*point) for point in [(0, 0), (4, 0), (4, 4), (2, 0), (0, 4)]])


def test_the_best_name_says_the_most():
    assert [best_name(STANDARD[letter]) for letter in "TNAH"] == [
        "square",
        "rhombus",
        "equilateral triangle",
        "hexagon",
    ]
    assert best_name(fcw.Polygon.regular(13)) == "polygon"
