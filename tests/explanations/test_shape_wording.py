"""Each sentence about a shape is true of the picture beside it."""

import math
import re
from itertools import combinations, pairwise

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.scene import Disc, Label, Lines
from fraction_capture_widgets.drawing.shapes.degree_labels import encloses
from fraction_capture_widgets.drawing.shapes.polygons import Look, polygon_shapes, polygon_words
from fraction_capture_widgets.exercises.registry import ask
from fraction_capture_widgets.exercises.shapes.quadrilaterals import AlwaysOrSometimes, BuildQuadrilateral
from fraction_capture_widgets.explanations.worded import WordedExplanation
from fraction_capture_widgets.widgets.toys.geoboard import _names

from .test_explanations import STANDARD, check

USUAL = fcw.Settings()


def dashed(scene):
    return [
        each for each in scene.groups[0].shapes if isinstance(each, Lines) and each.dash and each.stroke == "accent"
    ]


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("all rhombuses are squares", "To be a square, a shape needs 4 sides of the same length and 4 right angles."),
        ("some rhombuses are rectangles", "Here is a rhombus. It is a special one."),
        ("some trapezoids are parallelograms", "Here is a trapezoid. It is a special one."),
        ("all rectangles are squares", "Here is a rectangle.\n"),
        ("all regular hexagons have parallel sides", "even number of sides, each side is parallel"),
        ("a kite can have exactly one pair of parallel sides", "Then it is a rhombus.\n3. When all four sides"),
        ("a quadrilateral can have four acute angles", "less than 90°. So 4 acute angles make less than 360°."),
        ("a triangle can have two obtuse angles", "more than 90°. So 2 obtuse angles already make more than 180°."),
        ("a triangle can have two right angles", "A triangle can never have exactly 2 right angles."),
        ("a triangle can have a reflex angle", "So even one is too much.\n3. A triangle can never have any reflex"),
        ("a triangle can have no acute angles", "A triangle always has at least 1 acute angle."),
        ("an acute triangle can be a right triangle", "cannot have 3 acute angles and also have at least 1 right"),
    ],
)
def test_statements(statement, words):
    check(explanation := fcw.explain(statement))
    assert words in str(explanation)


def test_a_step_about_another_family_shows_that_family():
    _here, folding, sharing, _end = fcw.explain("some right triangles are equilateral").steps
    assert folding.picture.words == sharing.picture.words == polygon_words(STANDARD["A"])
    assert "60°" in sharing.text and "not a right angle" in sharing.text


@pytest.mark.parametrize(
    "pegs",
    [
        [(1, 1), (2, 1), (2, 2), (3, 2), (3, 4), (2, 3), (1, 4)],
        [(1, 1), (4, 1), (4, 2), (2, 2), (2, 4), (1, 4)],
        [(1, 1), (3, 2), (5, 1), (3, 3)],
        [(1, 1), (2, 1), (1, 2)],
        [(1, 1), (2, 1), (2, 2), (1, 2)],
        [(0, 0), (8, 1), (3, 1)],
    ],
)
def test_a_degree_label_is_in_its_own_angle_or_tied_to_it(pegs):
    shape, points = fcw.Polygon(pegs), [(46.0 * x, -46.0 * y) for x, y in pegs]
    drawn = polygon_shapes(shape, points, Look(degrees=True))
    measured = []
    for before, label in pairwise(drawn):
        if isinstance(label, Label):
            is_tied = isinstance(before, Disc)
            start = before.centre if is_tied else label.at
            corner = min(range(len(points)), key=lambda each: math.dist(points[each], start))
            assert encloses(points, start)
            assert float(label.text.strip("≈°")) == pytest.approx(shape.angles[corner], abs=1)
            assert shape.angles[corner] != 270 or encloses(points, label.at)
            measured.append(corner)
    assert sorted(measured) == list(range(len(points)))
    places = [each.at for each in drawn if isinstance(each, Label)]
    assert all(math.dist(*pair) >= 12 for pair in combinations(places, 2))


@pytest.mark.parametrize(("letter", "about"), [("N", "square"), ("I", "an acute angle"), ("H", "a right angle")])
def test_the_corner_of_a_page_is_drawn(letter, about):
    (step,) = (each for each in fcw.explain(STANDARD[letter], about).steps if "dashed corner" in each.text)
    assert len(dashed(step.picture)) == 1


def test_the_exact_reason_draws_its_right_triangle_and_concludes():
    exact = fcw.explain(STANDARD["J"], "all_sides_equal").exact
    assert len(dashed(exact[0].picture)) == 1 and exact[-1].line == "8 ≠ √41"
    assert fcw.explain(STANDARD["E"], "square").exact[-1].line == "7 ≠ 4"
    assert "fold line" not in "".join(each.line for each in fcw.explain(STANDARD["Q"], "isosceles trapezoid").steps)


def test_help_reads_as_one_voice():
    def said(task, answer):
        return str(WordedExplanation(task.explain(answer), USUAL))

    assert "another shape" not in said(BuildQuadrilateral("dart"), None)
    assert "other two. It has 1 reflex angle." in said(BuildQuadrilateral("dart"), None)
    assert "A dent is a reflex angle" in said(AlwaysOrSometimes("dart", "square"), 0)
    possible = next(task for seed in range(20) if (task := ask("possible_or_not", seed, 0, USUAL)).key == 0)
    assert len(re.findall("Here is one", said(possible, 1))) == 1


def test_the_question_after_a_sort_is_about_the_shape_that_is_shown():
    task = ask("sort_by_sides", 1, 0, USUAL)
    text = str(task.about((1, 1, 0, 1))[0].text)
    assert text.startswith("You put shape C under “Yes”.") and text.endswith("do they make a square corner?")


@pytest.mark.parametrize(
    ("letter", "heading", "more"),
    [
        ("L", "a concave hexagon", ""),
        ("H", "a regular hexagon", "It is convex."),
        ("F", "an obtuse scalene triangle", "It is convex."),
        ("I", "a dart", "It is also a quadrilateral. It is concave."),
    ],
)
def test_a_geoboard_heading_is_one_name(letter, heading, more):
    assert tuple(map(str, _names(STANDARD[letter], "inclusive"))) == (heading, more)
