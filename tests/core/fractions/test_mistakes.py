import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions import mistakes
from fraction_capture_widgets.core.fractions.statements import read_statement
from fraction_capture_widgets.core.fractions.written import WrittenFraction

F = WrittenFraction.of


def behind(statement):
    verdict = fcw.check_statement(statement)
    assert (verdict.correct, verdict.allowed) == (False, True)
    return verdict.misconception


@pytest.mark.parametrize(
    ("statement", "misconception"),
    [
        ("1/2 = 1/4", "scales_one_term"),
        ("2/7 = 6/7", "scales_one_term"),
        ("1/2 = 1/3", None),
        ("2/5 = 3/5", None),
        ("1/3 = 2/15", "scales_differently"),
        ("1/3 = 2/18", None),
        ("2 1/2 = 2 1/4", "scales_one_term"),
        ("2 1/2 = 3 1/4", None),
        ("-1/2 = 1/4", None),
        ("1/2 = -1/4", None),
        ("3/4 = 3.4", "copies_digits"),
        ("0.34 = 3/4", "copies_digits"),
        ("1/4 = 1.4", "copies_digits"),
        ("1/5 = 0.5", "copies_digits"),
        ("1/5 = 5%", "copies_digits"),
        ("2/5 = 0.5", None),
        ("7/100 = 0.7", "copies_digits"),
        ("12/10 = 0.12", "copies_digits"),
        ("7/9 = 0.7", None),
    ],
)
def test_a_wrong_name_for_one_number(statement, misconception):
    assert behind(statement) == misconception


@pytest.mark.parametrize(
    ("statement", "misconception"),
    [
        ("1/8 > 1/4", "bigger_denominator_is_bigger"),
        ("2/8 > 3/4", "bigger_denominator_is_bigger"),
        ("3/8 > 2/3", "compares_tops"),
        ("1/2 > 5/8", "compares_gaps"),
        ("2/3 > 7/9", "compares_gaps"),
        ("2/3 > 3/4", "compares_bottoms"),
        ("1/3 > 4/5", "compares_bottoms"),
        ("3/3 > 5/4", "compares_bottoms"),
        ("1/5 > 2/5", None),
        ("0/8 > 0/4", None),
        ("0/8 > 1/4", None),
        ("-1/8 > 1/4", None),
        ("1/8 < -1/4", None),
        ("1/8 > 1 1/4", None),
        ("0.25 > 1/2", None),
        ("0.25 > 0.7", "longer_decimal_is_bigger"),
        ("1.25 > 1.7", "longer_decimal_is_bigger"),
        ("0.25 > 1.7", None),
        ("0.05 > 0.7", None),
        ("1.05 > 1.7", None),
        ("0.05 > 0.5", None),
        ("0.2 > 0.75", None),
        ("2/4 ≠ 1/2", None),
    ],
)
def test_a_wrong_order(statement, misconception):
    assert behind(statement) == misconception


def test_a_sum_is_traced_on_either_side_of_the_sign():
    assert behind("2/5 = 1/2 + 1/3") == "adds_tops_and_bottoms"


@pytest.mark.parametrize("statement", ["3/4 > 2/3", "1/2 ≠ 2/4"])
def test_what_is_true_or_names_no_order_has_no_mistake_behind_it(statement):
    assert mistakes.in_comparison(read_statement(statement)[0]) is None


@pytest.mark.parametrize(
    ("left", "sign", "right", "misconception"),
    [
        ("5/6", "=", "7/8", "compares_gaps"),
        ("5/6", "=", "5/8", None),
        ("2/2", "=", "3/3", None),
        ("1/4", "<", "1/8", "bigger_denominator_is_bigger"),
    ],
)
def test_a_chosen_sign(left, sign, right, misconception):
    assert mistakes.in_choosing_a_sign(F(left), sign, F(right)) == misconception


@pytest.mark.parametrize(
    ("wholes", "answer", "misconception"),
    [
        (1, "3/6", "counts_ticks"),
        (1, "2/6", "counts_ticks"),
        (1, "2/4", "counts_ticks"),
        (1, "2/3", "part_to_part"),
        (2, "2/10", "whole_line_is_one"),
        (2, "4/5", None),
        (1, "2/10", None),
        (1, "4/10", None),
    ],
)
def test_a_name_for_two_fifths_on_a_number_line(wholes, answer, misconception):
    assert mistakes.on_number_line(F("2/5"), wholes, F(answer)) == misconception


@pytest.mark.parametrize(
    ("shaded", "answer", "misconception"), [("3/8", "3/5", "part_to_part"), ("3/8", "3/11", None), ("0/8", "0/8", None)]
)
def test_a_name_for_a_picture(shaded, answer, misconception):
    assert mistakes.in_naming(F(shaded), F(answer)) == misconception


@pytest.mark.parametrize("shaded", [[], ["3/4"]])
def test_no_shading_and_the_right_shading_show_no_mistake(shaded):
    assert mistakes.in_shading(F("3/4"), list(map(F, shaded))) is None


@pytest.mark.parametrize(
    ("share", "said_to_capture", "misconception"),
    [("2/4", True, "half_is_enough"), ("2/4", False, None), ("1/3", True, None), ("3/4", True, None)],
)
def test_a_judgement_of_a_capture(share, said_to_capture, misconception):
    assert mistakes.in_capturing(F(share), said_to_capture=said_to_capture) == misconception


@pytest.mark.parametrize(
    ("statement", "misconception"),
    [
        ("1/2 + 1/2 = 1/4", "adds_only_bottoms"),
        ("1/3 + 2/3 = 2/3", None),
        ("3/5 + 1/5 = 2/5", "adds_tops_and_bottoms"),
        ("2/5 + 3/5 = 6/5", "other_operation"),
        ("1/2 + 1/6 = 1/3", "keeps_larger_denominator"),
        ("3/4 - 1/4 = 2/2", None),
        ("1/2 × 1/2 = 2/2", "works_crosswise"),
    ],
)
def test_an_answer_that_is_one_out_needs_a_procedure_that_gives_it_as_it_stands(statement, misconception):
    assert behind(statement) == misconception


def test_an_answer_that_is_further_out_may_have_been_reduced():
    assert behind("2/3 + 3/4 = 1/2") == "other_operation"


@pytest.mark.parametrize(("question", "answer"), [("3/4", "3.4"), ("0.34", "3/4")])
def test_digits_may_be_copied_either_way(question, answer):
    assert fcw.check_answer(answer, question, question=question).misconception == "copies_digits"


@pytest.mark.parametrize(
    ("asked", "other", "answer", "mistake"),
    [
        (1, 5, 5, "gives_the_other_part"),
        (5, 1, 1, "gives_the_other_part"),
        (1, 5, 1, None),
        (1, 5, 6, None),
        (1, 5, 4, None),
        (3, 3, 3, None),
    ],
)
def test_the_other_part_is_a_mistake_only_if_the_parts_differ(asked, other, answer, mistake):
    assert mistakes.in_splitting(*(WrittenFraction(top, 15).value for top in (asked, other, answer))) == mistake
