"""The very words and numbers with which a claim about a family is proved."""

import pytest

from fraction_capture_widgets import InputError, check_statement
from fraction_capture_widgets.core.families.angle_mixes import can_add_up, why_no_sum
from fraction_capture_widgets.core.families.claims import FamilyClaim
from fraction_capture_widgets.core.families.deciding import decide, other_example, why_there_is_none
from fraction_capture_widgets.core.families.examples import examples
from fraction_capture_widgets.core.families.facts import Said, facts_about
from fraction_capture_widgets.core.families.proving import why_impossible
from fraction_capture_widgets.core.families.reading import read_claim
from fraction_capture_widgets.core.geometry.names import BY_SIDE_COUNT, described
from fraction_capture_widgets.core.geometry.properties import Property

ACUTE, OBTUSE = "Each acute angle is less than 90°.", "Each obtuse angle is more than 90°."
REFLEX, NEAREST = "A reflex angle is more than 180°.", "The nearest it can get is with"
NEITHER = "The angles that it would need cannot make exactly that."


# A mix counts acute, right, obtuse and reflex angles.
@pytest.mark.parametrize(
    ("mixes", "trouble", "sizes"),
    [
        ([(1, 2, 0, 0)], "But 2 right angles already make 180°. That leaves nothing for the last angle.", (90, 90)),
        ([(0, 3, 0, 0)], "But 3 right angles already make 270°. That is too much.", (90, 90, 90)),
        ([(1, 0, 2, 0)], f"{OBTUSE} So 2 obtuse angles already make more than 180°.", (90, 90)),
        ([(2, 0, 0, 1)], f"{REFLEX} So even one is too much.", (180,)),
        ([(2, 0, 0, 2)], f"{REFLEX} So 2 reflex angles already make more than 360°.", (180, 180)),
        (
            [(1, 0, 2, 0), (1, 2, 0, 0), (1, 1, 1, 0)],
            f"{NEAREST} 2 right angles. But 2 right angles already make 180°. That leaves nothing for the last angle.",
            (90, 90),
        ),
        (
            [(2, 0, 0, 1), (1, 0, 2, 0)],
            f"{NEAREST} 2 obtuse angles. {OBTUSE} So 2 obtuse angles already make more than 180°.",
            (90, 90),
        ),
        (
            [(1, 3, 0, 0), (0, 3, 1, 0)],
            "Three right angles leave exactly 90° for the last, so that is a right angle too.",
            (90,) * 4,
        ),
        (
            [(0, 0, 3, 0), (1, 1, 0, 1)],
            f"{NEAREST} 1 right angle and 1 reflex angle. {REFLEX} "
            "So 1 right angle and 1 reflex angle already make more than 270°.",
            (90, 180),
        ),
        ([(4, 0, 0, 0)], f"{ACUTE} So 4 acute angles make less than 360°.", (90,) * 4),
        ([(0, 5, 0, 0)], "But 5 right angles make only 450°.", (90,) * 5),
        ([(5, 0, 0, 0), (0, 5, 0, 0)], f"{NEAREST} 5 right angles. But 5 right angles make only 450°.", (90,) * 5),
        (
            [(0, 4, 1, 0)],
            "Each obtuse angle is less than 180°. So 4 right angles and 1 obtuse angle make less than 540°.",
            (90, 90, 90, 90, 180),
        ),
        (
            [(7, 0, 0, 1)],
            f"{ACUTE} A reflex angle is less than 360°. So 7 acute angles and 1 reflex angle make less than 990°.",
            (*(90,) * 7, 360),
        ),
        ([(0, 4, 1, 0), (0, 4, 0, 1)], NEITHER, ()),
    ],
)
def test_why_angles_cannot_add_up(mixes, trouble, sizes):
    sides = sum(mixes[0])
    total = {3: 180, 4: 360, 5: 540, 8: 1080}[sides]
    why = why_no_sum(mixes, sides)
    assert not any(can_add_up(mix, sides) for mix in mixes)
    assert str(why.reason) == f"The angles of any polygon with {sides} sides add up to {total}°. {trouble}"
    assert why.sizes == sizes


@pytest.mark.parametrize(("mix", "sides"), [((0, 4, 0, 0), 4), ((0, 5, 0, 1), 6)])
def test_angles_that_can_add_up_are_never_said_to_be_too_much_or_too_little(mix, sides):
    assert can_add_up(mix, sides) and str(why_no_sum([mix], sides).trouble) == NEITHER


@pytest.mark.parametrize(
    ("statement", "beginnings"),
    [
        ("all squares are rectangles", []),
        ("all rhombuses are trapezoids", ["If all four sides", "When both pairs", "When all four sides"]),
        ("all squares have 4 lines of symmetry", ["Right angles are all", "With equal sides and equal angles"]),
        ("all rectangles have at least 2 equal sides", ["After two square corners", "Give a parallelogram"]),
        ("all rectangles have 4 pairs of perpendicular sides", ["After two square corners"]),
        ("a rectangle can have 3 lines of symmetry", ["Only a rectangle or a rhombus"]),
        ("a dart can be a trapezoid", ["Two parallel sides are like train tracks"]),
        ("a trapezoid can have 3 acute angles", ["A side that joins"]),
        ("a trapezoid can have 3 obtuse angles", ["A side that joins"]),
        ("a trapezoid can have exactly 1 right angle", ["A side that joins"]),
        ("a quadrilateral can have 5 lines of symmetry", ["Only a rectangle or a rhombus"]),
        ("a regular pentagon can have parallel sides", ["In a regular polygon with an odd"]),
        ("a regular hexagon can have exactly 2 pairs of parallel sides", ["In a regular polygon with an even"]),
        ("a triangle can have 4 acute angles", ["It cannot have exactly 3 sides and also have exactly 4 acute"]),
        ("a triangle can have 2 right angles", ["The angles of any polygon with 3 sides"]),
        ("a dodecagon can have 12 acute angles", ["The angles of any polygon with 12 sides"]),
    ],
)
def test_a_proof_has_only_the_facts_that_it_needs_and_in_order(statement, beginnings):
    finding = decide(read_claim(statement))
    said = [str(each.reason) for each in finding.reasons]
    assert finding.holds == statement.startswith("all") and len(said) == len(beginnings), said
    assert all(map(str.startswith, said, beginnings)), said


@pytest.mark.parametrize(
    ("sides", "shared"),
    [
        (3, "180° equally among 3 corners, and each gets 60°. That is an acute angle."),
        (4, "360° equally among 4 corners, and each gets 90°. That is a right angle."),
        (5, "540° equally among 5 corners, and each gets 108°. That is an obtuse angle."),
        (7, "900° equally among 7 corners, and each gets about 129°. That is an obtuse angle."),
    ],
)
def test_the_size_of_equal_angles(sides, shared):
    assert any(str(fact.reason).startswith(f"Share {shared}") for fact in facts_about(sides))


def test_a_claim_that_a_program_makes_is_firm():
    claim = FamilyClaim("", "all", described("rectangle"), described("square"))
    assert other_example(claim, decide(claim)) is None


@pytest.mark.parametrize("sides", [3, 4, 5, 6])
def test_each_fact_applies_to_some_example_and_is_true_of_all(sides):
    shapes = [shape for shape in examples() if shape.side_count == sides]
    for fact in facts_about(sides):
        fitting = [shape for shape in shapes if all(each.card.holds(shape) == each.holds for each in fact.given)]
        assert fitting, str(fact.reason)
        assert all(each.card.holds(shape) == each.holds for shape in fitting for each in fact.follows), str(fact.reason)


def exactly(number, counted):
    return Said(Property(counted, "exactly", number))


def test_only_a_known_number_of_sides_up_to_twelve_is_reasoned_about():
    impossible = Said(Property("acute angles", "all"))
    assert why_impossible([exactly(2, "sides")]) == []
    assert why_impossible([exactly(12, "sides"), impossible])
    assert why_impossible([exactly(13, "sides"), impossible]) is None
    for vague in (exactly(4, "sides").denied(), Said(Property("sides", "at least", 4)), exactly(4, "equal sides")):
        assert why_impossible([vague, impossible]) is None


@pytest.mark.parametrize(
    ("sides", "number", "counted", "is_ruled_out"),
    [
        (5, 0, "equal sides", False),
        (5, 1, "equal sides", True),
        (5, 2, "equal sides", False),
        (5, 6, "equal sides", True),
        (5, 1, "opposite sides equal", True),
        (6, 3, "opposite sides equal", False),
        (6, 4, "opposite sides equal", True),
    ],
)
def test_counts_that_no_polygon_can_have(sides, number, counted, is_ruled_out):
    assert (why_impossible([exactly(sides, "sides"), exactly(number, counted)]) is not None) == is_ruled_out


@pytest.mark.parametrize(
    ("statement", "holds"),
    [
        ("all right triangles have perpendicular sides", True),
        ("an acute triangle can have perpendicular sides", False),
        ("a right triangle can have 2 pairs of perpendicular sides", False),
        ("all isosceles triangles have a line of symmetry", True),
        ("a scalene triangle can have a line of symmetry", False),
        ("a quadrilateral can have 3 lines of symmetry", False),
        ("an irregular triangle can be equilateral", False),
        ("all rectangles are irregular", False),
        ("all scalene triangles are irregular", True),
        ("all triangles have at most 3 lines of symmetry", True),
    ],
)
def test_these_are_settled(statement, holds):
    assert decide(read_claim(statement)).holds is holds


def test_a_claim_with_two_parts_has_the_reasons_for_both():
    said = [str(each.reason) for each in decide(read_claim("all rhombuses are kites")).reasons]
    assert said[0].startswith("If all four sides") and said[-1].startswith("Two parallel sides")


def test_a_family_with_no_example_is_not_said_to_be_impossible():
    assert why_there_is_none(read_claim("all concave dodecagons are regular").subject) is None


@pytest.mark.parametrize(
    ("statement", "misconception"),
    [
        ("all rectangles have 4 lines of symmetry", "halving_line_is_symmetry"),
        ("some darts have 2 lines of symmetry", None),
        ("a parallelogram can have exactly 3 lines of symmetry", None),
        ("all rectangles have 4 equal sides", None),
        ("not all squares have 4 lines of symmetry", None),
    ],
)
def test_only_a_claim_about_the_folds_of_a_whole_family_shows_a_mistake_about_folds(statement, misconception):
    verdict = check_statement(statement)
    assert (verdict.correct, verdict.allowed, verdict.misconception) == (False, True, misconception)


@pytest.mark.parametrize("text", ["kite", "my square likes jam"])
def test_words_about_a_shape_that_make_no_claim_get_advice(text):
    with pytest.raises(InputError, match="I cannot read"):
        read_claim(text)


def test_an_angle_sum_may_be_only_asked_and_must_be_of_a_shape():
    claim = read_claim("what is the angle sum of a pentagon")
    assert (claim.degrees, claim.total) == (None, 540)
    assert read_claim("the angles of a teapot add up to 180") is None


@pytest.mark.parametrize(
    ("statement", "misconception"),
    [
        ("no square is a rectangle", "no_class_inclusion"),
        ("no square is a kite", None),
        ("no rectangle is a parallelogram", None),
        ("no rhombus is a rectangle", None),
        ("some squares are not rhombuses", "no_class_inclusion"),
        ("all rhombuses are rectangles", "equal_sides_means_right_angles"),
        ("all parallelograms are rectangles", "reverses_family_statement"),
        ("all kites are rectangles", None),
    ],
)
def test_the_mistake_behind_a_false_claim(statement, misconception):
    verdict = check_statement(statement)
    assert (verdict.correct, verdict.allowed, verdict.misconception) == (False, True, misconception)


@pytest.mark.parametrize("sides", range(3, 13))
def test_every_named_number_of_sides_has_a_regular_and_an_irregular_example(sides):
    for kind in ("regular", "irregular"):
        assert decide(read_claim(f"some {BY_SIDE_COUNT[sides]}s are {kind}")).example.side_count == sides


def test_examples_go_up_to_twelve_sides_with_the_plainest_first():
    counts = [max(shape.side_count, 4) for shape in examples()]
    assert counts == sorted(counts) and counts[-1] == 12


@pytest.mark.parametrize(("sides", "kind"), [(3, "odd"), (4, "even"), (5, "odd"), (6, "even")])
def test_parallel_sides_of_a_regular_polygon_are_explained_by_odd_or_even(sides, kind):
    assert any(f"with an {kind} number of sides" in str(fact.reason) for fact in facts_about(sides))


def test_at_most_includes_the_number_itself():
    at_most = Said(Property("right angles", "at most", 2))
    assert why_impossible([exactly(5, "sides"), at_most, exactly(2, "right angles")]) is None
    assert why_impossible([exactly(5, "sides"), at_most, exactly(3, "right angles")])


def test_a_shape_that_cannot_be_regular_is_proved_irregular():
    assert decide(read_claim("all darts are irregular")).holds
    assert decide(read_claim("all squares are irregular")).holds is False
