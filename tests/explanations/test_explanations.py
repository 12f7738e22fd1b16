import re
from fractions import Fraction
from itertools import product
from xml.etree import ElementTree

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.names import definitions
from fraction_capture_widgets.core.geometry.possibility import IMPOSSIBLE_PAIRS
from fraction_capture_widgets.core.geometry.properties import CARDS, cards_of
from fraction_capture_widgets.core.rules.squares import Square
from fraction_capture_widgets.drawing.painters.svg import to_svg
from fraction_capture_widgets.drawing.scene import Box, Label
from fraction_capture_widgets.explanations.explanation import Explanation
from fraction_capture_widgets.explanations.fractions.statements import explain_claim
from fraction_capture_widgets.explanations.maths import step
from fraction_capture_widgets.explanations.worded import WordedExplanation

from ..support.strategies import polygons, statements, sums

STANDARD = fcw.PolygonGame().polygons
PHRASES = [
    *CARDS,
    "2 equal sides",
    "at most 1 obtuse angle",
    "a reflex angle",
    "more than 4 sides",
    "no perpendicular sides",
]


def check_bars(scene):
    """Measure each bar from its shapes, and compare with the number beside it."""
    rows = []
    for tile in scene.groups:
        numbers = [int(shape.text) for shape in tile.shapes if isinstance(shape, Label) and str(shape.text).isdigit()]
        boxes = [shape for shape in tile.shapes if isinstance(shape, Box)]
        if boxes and numbers:
            shaded = sum(box.area.width for box in boxes if box.fill in ("player0_tint", "player1_tint"))
            crossed = sum(box.area.width for box in boxes if box.fill == "lit_tint")
            rows.append((Fraction(*numbers), shaded / boxes[0].area.width, crossed))
    if any(crossed for *_, crossed in rows):
        assert all(
            not value or float(value) / share == pytest.approx(round(float(value) / share)) for value, share, _ in rows
        )
    elif rows:
        wholes = max(1, *(-(-value // 1) for value, *_ in rows))
        assert [share for _, share, _ in rows] == pytest.approx([float(value / wholes) for value, *_ in rows])


def check(explanation):
    if isinstance(explanation, Explanation):
        explanation = WordedExplanation(explanation, fcw.Settings())
    assert explanation.steps
    for each in explanation.steps:
        assert each.text[-1] in ".:!?"
        if each.math is not None:
            assert isinstance(each.math, sympy.Rel)
            assert each.math.func(sympy.simplify(each.math.lhs.doit() - each.math.rhs.doit()), 0) == sympy.true
        if (
            each.line
            and re.fullmatch(r"[-\d−+/. ]+[=<>≠][-\d−+/. ]+", each.line)
            and not re.search(r"\d{19}|\+ −", each.line)
        ):
            assert fcw.check_statement(each.line), each.line
        if each.picture:
            assert each.picture.words
            ElementTree.fromstring(to_svg(each.picture))
            if str(each.picture.words).startswith("A bar with"):
                check_bars(each.picture)
    assert not re.search(r"\$|\\frac|sqrt|None|\{", str(explanation))
    assert explanation._repr_html_().count("<li") == len(explanation.steps)


@settings(max_examples=250)
@given(statements)
def test_any_statement_true_or_false(statement):
    explanation = fcw.explain(statement)
    check(explanation)
    assert explanation.holds == fcw.check_statement(statement).correct
    assert any(each.picture for each in explanation.steps)
    assert (
        bool(re.search(r"So yes|very same number", str(explanation))) == explanation.holds
        or len(explanation.steps) == 1
    )


@settings(max_examples=150)
@given(sums)
def test_any_number_or_sum(worked):
    check(fcw.explain(worked))


@given(
    st.lists(st.tuples(st.integers(1, 6), st.integers(6, 12)), max_size=4),
    st.integers(1, 12),
    st.integers(2, 12),
    st.booleans(),
)
def test_any_claim(terms, top, bottom, right):
    amount = sum(Fraction(*term) for term in terms)
    target = fcw.WrittenFraction.of(amount) if right and terms else fcw.WrittenFraction(top, bottom)
    explanation = explain_claim(
        [Square(size) for _, size in terms], 0, target, tuple((i, n) for i, (n, _) in enumerate(terms))
    )
    check(explanation)
    assert explanation.holds == (amount == target.value)


special = st.sampled_from(
    [
        *STANDARD.values(),
        fcw.Polygon.regular(7),
        fcw.Polygon.regular(40),
        fcw.Polygon([(0, 0), (2, 0), (3, sympy.sqrt(3)), (1, sympy.sqrt(3))]),
    ]
)
floats = polygons().map(lambda shape: fcw.Polygon([(x / 3, y / 3) for x, y in shape.vertices]))


@settings(max_examples=300)
@given(polygons() | special | floats, st.sampled_from(PHRASES), st.sampled_from(list(definitions())))
def test_any_polygon_with_any_property_and_name(shape, phrase, name):
    for about, truth in ((phrase, shape.has(phrase)), (name, name in shape.names())):
        explanation = fcw.explain(shape, about)
        check(explanation)
        assert explanation.holds == truth
        assert explanation.steps[-1].text.startswith(("No.", "So it is not")) != truth


@pytest.mark.parametrize("pair", list(product(cards_of("angle"), cards_of("side"))))
def test_only_the_three_proved_pairs_are_called_impossible(pair):
    explanation = fcw.explain(*(card.id for card in pair))
    check(explanation)
    assert explanation.holds == (pair not in IMPOSSIBLE_PAIRS)


def test_a_pair_with_no_known_example_is_left_open():
    assert fcw.explain("exactly 5 reflex angles", "20 sides").holds is None


@pytest.mark.parametrize(
    ("subject", "words"),
    [
        (["6/8 = 3/4"], "multiplies the top and the bottom by 2"),
        (["6/8"], "6/8 = 3/4"),
        (["12/7"], "12/7 = 1 5/7"),
        (["2 1/3"], "2 1/3 = 7/3"),
        (["2/7 < 5/7"], "the one with more pieces"),
        (["1/8 > 1/4"], "makes smaller pieces"),
        (["3/8 < 4/7"], "Half of 8 is 4"),
        (["2/3 < 3/4"], "8/12 < 9/12"),
        (["1/2 + 1/3 = 2/5"], "1/2 + 1/3 = 5/6"),
        ([Fraction(3, 4)], "4 equal pieces"),
        ([fcw.Polygon.regular(5), "all_angles_equal"], "Every angle is 108°"),
        ([fcw.Polygon([(0, 0), (1, 0), (0, 1)]), "all_sides_equal"], "exactly √2"),
        ([fcw.Polygon([(0, 0), (1.0, 0), (0, 1)]), "some_right_angle"], "about 90°"),
        ([fcw.Polygon([(0, 0), (1000, 0), (1, 1000)]), "some_right_angle"], "about 89.9°"),
        ([STANDARD["T"], "a rectangle"], "It is a square as well"),
    ],
)
def test_the_reason_is_the_one_a_teacher_would_give(subject, words):
    assert words in str(fcw.explain(*subject))


def test_settings_choose_the_words_and_the_trapezoid():
    british = fcw.Settings(words="uk", trapezoid="exclusive")
    assert str(fcw.explain(STANDARD["D"], "trapezium", settings=british)).endswith("So it is not a trapezium.")
    assert "Cut each quarter" in str(fcw.explain("3/4 = 6/8", settings=british))


@pytest.mark.parametrize(
    "arguments", [["print(1)"], [STANDARD["D"]], [STANDARD["D"], "pointy"], [0.5], [None], ["1/2", "x"]]
)
def test_what_cannot_be_explained_is_our_own_error(arguments):
    with pytest.raises(fcw.InputError):
        fcw.explain(*arguments)


def test_a_false_step_can_never_be_built():
    with pytest.raises(AssertionError):
        step("Wrong.", Fraction(1, 2), "=", Fraction(1, 3))
