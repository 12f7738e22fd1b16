from pathlib import Path

import pytest

from fraction_capture_widgets.core.judgement import Judgement, accepted, refused
from fraction_capture_widgets.core.misconceptions import MISCONCEPTIONS, first_that_fits, wrong


def test_only_what_is_correct_and_allowed_is_true():
    made = [accepted(), refused("No."), wrong("No.", None), Judgement(True, False, "")]
    assert [(each.correct, each.allowed, bool(each)) for each in made] == [
        (True, True, True),
        (False, False, False),
        (False, True, False),
        (True, False, False),
    ]


def test_a_wrong_answer_is_asked_about_the_first_misconception_that_fits():
    name = first_that_fits(one_card_only=True, half_is_enough=True, part_to_part=False)
    assert str(wrong("No.", name).message) == "No. Is that more than half, or exactly half?"
    assert first_that_fits(part_to_part=False) is None


@pytest.mark.parametrize(
    ("lesson", "names"),
    [
        ("equal-parts", "part_to_part"),
        (
            "equivalent-fractions",
            "counts_pieces_ignores_size adds_to_make_equivalent scales_one_term scales_differently",
        ),
        ("more-than-half", "bigger_denominator_is_bigger half_is_enough compares_gaps"),
        ("more-than-a-whole", "stops_at_one_whole inverts_fraction whole_into_top converts_mixed_wrongly"),
        (
            "splitting-a-fraction",
            "adds_tops_and_bottoms keeps_larger_denominator keeps_a_denominator renames_only_bottoms "
            "renames_only_one adds_only_bottoms other_operation works_crosswise gives_the_other_part",
        ),
        ("angles", "tilted_shape arm_length other_protractor_scale swaps_acute_and_obtuse"),
        ("sides", "meeting_means_perpendicular swaps_parallel_and_perpendicular"),
        ("two-properties", "one_card_only at_least_means_exactly"),
        ("quadrilateral-family", "no_class_inclusion equal_sides_means_right_angles reverses_family_statement"),
    ],
)
def test_a_misconception_points_to_the_number_of_the_lesson_on_its_topic(lesson, names):
    (notebook,) = (Path(__file__).parents[3] / "lessons").glob(f"??-{lesson}.ipynb")
    assert {MISCONCEPTIONS[name].lesson for name in names.split()} == {int(notebook.name[:2])}


def test_a_misconception_on_triangles_points_to_their_lesson():
    assert {idea.lesson for idea in MISCONCEPTIONS.values() if "triangle" in str(idea.label)} == {"triangles"}
