import pytest

from fraction_capture_widgets.core.families.claims import FamilyClaim
from fraction_capture_widgets.core.families.deciding import decide, other_example
from fraction_capture_widgets.core.families.facts import Said
from fraction_capture_widgets.core.families.proving import why_impossible
from fraction_capture_widgets.core.families.reading import read_claim
from fraction_capture_widgets.core.geometry.names import described
from fraction_capture_widgets.core.geometry.properties import CARDS, Property

FOUR_SIDES = Said(Property("sides", "exactly", 4))


def assert_begin(reasons, openings):
    assert [str(each.reason)[: len(opening)] for each, opening in zip(reasons, openings, strict=True)] == openings


@pytest.mark.parametrize(
    ("statement", "openings"),
    [
        ("all squares are kites", ["If all four sides are equal"]),
        ("all right triangles are irregular", ["Share 180° equally among 3 corners, and each gets 60°."]),
        ("a square can have exactly 3 right angles", ["It cannot have 4 right angles and also have exactly 3"]),
    ],
)
def test_a_proof_has_a_reason_for_every_part_of_the_claim(statement, openings):
    assert_begin(decide(read_claim(statement)).reasons, openings)


@pytest.mark.parametrize(
    ("said", "openings"),
    [
        (
            [Said(Property("lines of symmetry", "at least", 3)), Said(CARDS["all_sides_equal"], holds=False)],
            ["Only a square folds in more than two ways."],
        ),
        (
            [Said(Property("lines of symmetry", "at least", 2)), Said(Property("right angles", "exactly", 1))],
            ["Only a rectangle or a rhombus", "A side that is square to one of two parallel sides"],
        ),
        (
            [
                Said(CARDS["opposite_sides_equal"]),
                Said(Property("right angles", "at least", 1)),
                Said(Property("pairs of perpendicular sides", "exactly", 2)),
            ],
            ["When both pairs of opposite sides are equal", "A side that is square to", "After two square corners"],
        ),
    ],
)
def test_a_proof_is_short_and_each_reason_comes_after_those_that_it_needs(said, openings):
    assert_begin(why_impossible([FOUR_SIDES, *said]), openings)


def test_a_claim_is_not_loose_unless_it_was_read_so():
    claim = FamilyClaim("", "all", described("rectangle"), described("square"))
    assert other_example(claim, decide(claim)) is None
