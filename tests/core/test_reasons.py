"""The very words and numbers with which a claim about a family is proved."""

import pytest

from fraction_capture_widgets.core.families.angle_mixes import can_add_up, why_no_sum
from fraction_capture_widgets.core.families.claims import FamilyClaim, read_claim
from fraction_capture_widgets.core.families.deciding import decide, other_example
from fraction_capture_widgets.core.families.facts import facts_about
from fraction_capture_widgets.core.geometry.names import described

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
