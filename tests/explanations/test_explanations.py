import re
from fractions import Fraction
from itertools import product
from xml.etree import ElementTree

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.statements import read_statement
from fraction_capture_widgets.core.geometry.names import definitions
from fraction_capture_widgets.core.geometry.possibility import IMPOSSIBLE_PAIRS
from fraction_capture_widgets.core.geometry.properties import CARDS, cards_of
from fraction_capture_widgets.core.rules.squares import Square
from fraction_capture_widgets.drawing.painters.svg import to_svg
from fraction_capture_widgets.drawing.scene import Box, Label
from fraction_capture_widgets.drawing.shapes.figures import angle_figures
from fraction_capture_widgets.drawing.shapes.polygons import Look, polygon_scene
from fraction_capture_widgets.explanations.explanation import Explanation
from fraction_capture_widgets.explanations.fractions.moves import explain_claim
from fraction_capture_widgets.explanations.steps import step
from fraction_capture_widgets.explanations.worded import WordedExplanation

from ..support.strategies import polygons, small, statements, sums

STANDARD = fcw.PolygonGame().polygons
PHRASES = [
    *CARDS,
    "2 equal sides",
    "at most 1 obtuse angle",
    "a reflex angle",
    "more than 4 sides",
    "no perpendicular sides",
    "a line of symmetry",
]


def check_bars(scene):
    """Measure each bar from its shapes, and compare with the number beside it."""
    units = []
    for tile in scene.groups:
        numbers = [
            int(shape.text)
            for shape in tile.shapes
            if isinstance(shape, Label) and shape.bold and str(shape.text).isdigit()
        ]
        boxes = [shape for shape in tile.shapes if isinstance(shape, Box)]
        if boxes and numbers and numbers[0]:
            own = "player1_tint" if boxes[1].fill == "player1_tint" else "player0_tint"
            shaded = sum(box.area.width for box in boxes if box.fill in (own, "shape_lime"))
            units.append(shaded / Fraction(*numbers))
            wholes = boxes[0].area.width / units[-1]
            assert wholes == pytest.approx(round(wholes))
    assert units == pytest.approx(units[:1] * len(units))


def check_printing(step):
    """What is displayed is the step's own expression: read back by the core, each side has the same value."""
    assert step.line and step.spoken and not re.search(r"[=<>×÷√°]", step.spoken)
    plain = step.line.replace("°", "")
    if re.fullmatch(r"[\d−+/.…×÷()of% ]+[=<>≠][\d−+/.…×÷()of% ]+", plain) and not re.search(r"\d{19}|.{200}", plain):
        (link,) = read_statement(plain)
        assert link.holds, plain
        assert [link.left.value, link.right.value] == [side.doit() for side in step.math.args], plain


def check_following(explanation, asked):
    """Each step takes up an amount that has been met: in the question, in an earlier step, or a half or a whole."""
    read = read_statement(asked)
    sides = [side for link in read for side in (link.left, link.right)] if isinstance(read, tuple) else [read]
    met = {side.value for side in sides}
    for each in explanation.steps:
        if each.math is not None:
            left, right = (Fraction(str(side.doit())) for side in each.math.args)
            assert left in met and (right in met or right == Fraction(1, 2) or right.denominator == 1), each.line


def check(explanation):
    if isinstance(explanation, Explanation):
        explanation = WordedExplanation(explanation, fcw.Settings())
    assert explanation.steps
    for each in (*explanation.steps, *explanation.exact):
        assert each.text[-1] in ".:!?"
        if each.math is not None:
            assert isinstance(each.math, sympy.Rel)
            assert each.math.func(sympy.simplify(each.math.lhs.doit() - each.math.rhs.doit()), 0) == sympy.true
            check_printing(each)
        if each.picture:
            assert each.picture.words
            ElementTree.fromstring(to_svg(each.picture))
            if str(each.picture.words).startswith("A bar with"):
                check_bars(each.picture)
    assert not re.search(r"\$|\\frac|sqrt|None|\{", str(explanation))
    page = ElementTree.fromstring(explanation._repr_html_())
    for item, each in zip(page.iter("li"), explanation.steps, strict=True):
        printed = "".join(text for math in item.iter("math") for text in math.itertext())
        assert re.sub(r"[\s()]", "", printed) == re.sub(r"[\s/()√]", "", each.line).replace("²", "2")
    latex = explanation._repr_latex_()
    assert latex.count("{") == latex.count("}") and latex.count(r"\displaystyle") == str(explanation).count("\n   ")


@settings(max_examples=250)
@given(statements)
def test_any_statement_true_or_false(statement):
    explanation = fcw.explain(statement)
    check(explanation)
    assert explanation.holds == fcw.check_statement(statement).correct
    check_following(explanation, statement)
    assert ("So yes" in str(explanation), "So no" in str(explanation)) == (explanation.holds, not explanation.holds)


@settings(max_examples=400)
@given(small, st.sampled_from(["+", "-", "×", "=", "<"]), small, st.none() | small)
def test_two_fractions_never_take_more_than_six_steps(one, sign, other, answer):
    asked = f"{one} {sign} {other}" + (f" = {answer}" if answer and sign in "+-×" else "")
    explanation = fcw.explain(asked)
    check(explanation)
    check_following(explanation, asked)
    assert len(explanation.steps) <= 6 and any(each.picture for each in explanation.steps)


def test_the_working_is_seen_with_what_changed_marked():
    explanation = fcw.explain("3/4 = 6/8")
    assert "3/4 = (3 × 2)/(4 × 2) = 6/8" in str(explanation)
    assert explanation.steps[0].spoken == "3 fourths equals 3 times 2, all over 4 times 2"
    first = next(ElementTree.fromstring(explanation._repr_html_()).iter("math"))
    assert ["".join(row.itertext()) for row in first.iter("mrow") if row.get("style")] == ["2", "2"]
    assert r"\frac{3 \times {\color{magenta}\boxed{2}}}" in explanation._repr_latex_()
    assert explanation.steps[0].picture != explanation.steps[1].picture
    assert [each.line for each in fcw.explain("1/2 + 1/3 = 3/4").steps][2:] == ["3/6 + 2/6 = 5/6", "5/6 > 3/4"]


def test_sympy_objects_go_in_and_a_steps_own_go_back_in():
    half, third = sympy.Rational(1, 2), sympy.Rational(1, 3)
    with sympy.evaluate(False):
        subjects = {
            "What is 1/2 + 1/3?": half + third,
            "What is 1/2 − 1/3?": half - third,
            "What is 3 × 1/2?": sympy.Mul(3, half),
            "What is 6/8?": sympy.Integer(6) / 8,
            "Is 1/2 < 1/3 true?": sympy.Lt(half, third),
            "Is 1/2 + 1/2 = 1 true?": sympy.Eq(half + half, 1),
        }
    assert [fcw.explain(subject).title for subject in subjects.values()] == list(subjects)
    assert not fcw.check_statement(sympy.Lt(half, third, evaluate=False)).correct
    assert str(fcw.explain([half, "1/4", third])).rstrip().endswith("1/4, 1/3, 1/2.\n   1/3 < 1/2")
    for asked in ("1 1/2 - 1/3", "6/8", "2/3 of 12", "0.25 > 0.5"):
        assert all(fcw.check_statement(each.math) for each in fcw.explain(asked).steps if each.math is not None)
    for subject in (sympy.Lt(third, half), sympy.sqrt(2), sympy.Symbol("x") + 1, sympy.Float(0.5), sympy.zoo):
        with pytest.raises(fcw.InputError):
            fcw.explain(subject)


@settings(max_examples=150)
@given(sums)
def test_any_number_or_sum(worked):
    check(fcw.explain(worked))
    check_following(fcw.explain(worked), worked)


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
@given(
    polygons() | special | floats,
    st.sampled_from(PHRASES),
    st.sampled_from([*definitions(), "irregular", "isosceles trapezoid"]),
)
def test_any_polygon_with_any_property_and_name(shape, phrase, name):
    for about, truth in ((phrase, shape.has(phrase)), (name, shape.has(name))):
        explanation = fcw.explain(shape, about)
        check(explanation)
        assert explanation.holds == truth
        assert explanation.steps[-1].text.startswith(("No.", "So it is not")) != truth
        assert not re.search("√|slope", " ".join(each.text + each.line for each in explanation.steps))
    assert any(each.math is not None for each in fcw.explain(shape, phrase).steps)
    for about in (None, "angle sum", "lines of symmetry"):
        check(fcw.explain(shape, about))


@settings(max_examples=200)
@given(polygons() | special | floats)
def test_the_degrees_that_are_shown_are_truly_rounded_and_say_so(shape):
    figures = angle_figures(shape)
    unit = 10 ** -max(len(str(each).partition(".")[2]) for each in figures)
    assert all(abs(each.value - angle) <= unit / 2 + 1e-9 for each, angle in zip(figures, shape.angles, strict=True))
    assert len(set(figures)) == len(shape.equal_angle_groups)
    labels = [
        str(each.text) for each in polygon_scene(shape, Look(degrees=True)).groups[0].shapes if isinstance(each, Label)
    ]
    is_rounded = any(abs(each.value - angle) > 1e-9 for each, angle in zip(figures, shape.angles, strict=True))
    assert ("≈ means about" in labels) == (is_rounded and shape.side_count <= 12)


def test_a_sum_of_rounded_angles_that_misses_is_shown_as_it_is():
    check(explanation := fcw.explain(fcw.Polygon([(0, 0), (7, 0), (1, 2)]), "angle sum"))
    assert explanation.steps[-1].line == "63.4° + 18.4° + 98.1° = 179.9°"
    assert explanation.steps[-1].text.endswith("a little off. The exact angles make 180°.")


@pytest.mark.parametrize("letter", STANDARD)
def test_each_degree_label_is_inside_its_angle(letter):
    body, *shapes = polygon_scene(STANDARD[letter], Look(degrees=True)).groups[0].shapes
    labels = [each for each in shapes if isinstance(each, Label) and str(each.text).endswith("°")]
    inside = sympy.Polygon(*((round(x), round(y)) for x, y in body.points))
    outside = [each.text for each in labels if not inside.encloses_point(sympy.Point(*map(round, each.at)))]
    assert (len(labels), len(outside)) == (STANDARD[letter].side_count, 2 * (letter == "I"))  # Its wings are too thin.


@pytest.mark.parametrize(("letter", "shown"), [("O", "41.1"), ("I", "36.9"), ("C", "112.6")])
def test_a_whole_degree_is_never_bent_to_make_the_angles_add_up(letter, shown):
    assert shown in map(str, angle_figures(STANDARD[letter]))


@pytest.mark.parametrize(("letter", "shown"), [("O", "41"), ("I", "37"), ("C", "113")])
def test_an_angle_alone_is_given_to_the_nearest_degree(letter, shown):
    assert shown in map(str, angle_figures(STANDARD[letter], alone=True))


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("-2/4 + 1/4", "The start is below 0, and so is the answer."),
        ("1/4 - 2/4", "More is taken away than there was"),
        ("-1/2 = -2/4", "Both numbers are that far to the left of 0."),
        ("0/4 = 0/8", "No pieces at all is 0, whatever size they are."),
        ("3 - 1", "Start at 3, and count back 1."),
    ],
)
def test_the_reason_suits_the_numbers(statement, reason):
    assert reason in fcw.explain(statement).steps[-1].text


@pytest.mark.parametrize(
    "statement",
    [
        "all rectangles are squares",
        "some rhombuses are rectangles",
        "a triangle can have two right angles",
        "every rectangle is a parallelogram",
        "a quadrilateral can have exactly three right angles",
        "a pentagon can have five acute angles",
        "the angles of a hexagon add up to 540°",
    ],
)
def test_a_statement_about_a_family_gets_a_picture_and_few_steps(statement):
    check(explanation := fcw.explain(statement))
    assert explanation.steps[0].picture and len(explanation.steps) <= 4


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
        (["3/4 = 6/8"], "multiplies the top and the bottom by 2"),
        (["6/8"], "6/8 = (6 ÷ 2)/(8 ÷ 2) = 3/4"),
        (["12/7"], "12/7 = 7/7 + 5/7 = 1 5/7"),
        (["2 1/3"], "2 1/3 = (2 × 3)/3 + 1/3 = 7/3"),
        (["2/7 < 5/7"], "count the pieces: 2 is less than 5"),
        (["1/8 > 1/4"], "makes smaller pieces"),
        (["3/8 < 4/7"], "Half of 8 is 4"),
        (["2/3 < 3/4"], "8/12 < 9/12"),
        (["1/2 + 1/3 = 2/5"], "(1 + 1)/(2 + 3) = 2/5"),
        (["3 x 1/4"], "3 × 1/4 = 1/4 + 1/4 + 1/4"),
        (["2/3 of 12 = 8"], "Share 12 into 3 equal groups"),
        (["2/5 × 3/4"], "(2 × 3)/(5 × 4) = 6/20"),
        (["0.25 > 0.5"], "0.5 = 50/100"),
        (["order 2/3, 0.4 and 1/2, largest first"], "Largest first: 2/3, 1/2, 0.4."),
        (["1/2 + 1/3\n3/6 + 1/6\n4/6"], "Look again at line 2."),
        ([STANDARD["B"], "a line of symmetry"], "the halves do not match"),
        ([STANDARD["M"]], "a right triangle, and by its sides it is a scalene triangle"),
        ([STANDARD["N"], "diamond"], "a diamond is called a rhombus"),
        ([STANDARD["C"], "angle sum"], "3 × 180° = 540°"),
        ([Fraction(3, 4)], "4 equal pieces"),
        ([fcw.Polygon.regular(5), "all_angles_equal"], "Every angle is 108°"),
        ([fcw.Polygon([(0, 0), (1, 0), (0, 1)]), "all_sides_equal"], "√(1² + 1²) = √2"),
        ([fcw.Polygon([(0, 0), (1.0, 0), (0, 1)]), "some_acute_angle"], "about 45°"),
        ([fcw.Polygon([(0, 0), (1000, 0), (1, 1000)]), "some_right_angle"], "about 89.9"),
        ([STANDARD["T"], "a rectangle"], "It is a square as well"),
    ],
)
def test_the_reason_is_the_one_a_teacher_would_give(subject, words):
    assert words in str(fcw.explain(*subject))


def test_settings_choose_the_words_and_the_trapezoid():
    british = fcw.Settings(words="uk", trapezoid="exclusive")
    assert fcw.explain(STANDARD["D"], "trapezium", settings=british).steps[-1].text == "So it is not a trapezium."
    assert "Cut each quarter" in str(fcw.explain("3/4 = 6/8", settings=british))


@pytest.mark.parametrize(
    "arguments", [["print(1)"], ["squares"], [STANDARD["D"], "pointy"], [0.5], [None], ["1/2", "x"]]
)
def test_what_cannot_be_explained_is_our_own_error(arguments):
    with pytest.raises(fcw.InputError):
        fcw.explain(*arguments)


def test_a_false_step_can_never_be_built():
    with pytest.raises(AssertionError):
        step("Wrong.", Fraction(1, 2), "=", Fraction(1, 3))
