from collections import defaultdict

import pytest

from fraction_capture_widgets.core.fractions.procedures import faulty_answers
from fraction_capture_widgets.core.fractions.statements import read_statement

SUMS = {
    "3/4 + 5/6": {
        "adds_tops_and_bottoms": "8/10",
        "keeps_larger_denominator": "8/6",
        "keeps_a_denominator": "8/4, 8/6",
        "renames_only_bottoms": "8/12, 8/24",
        "renames_only_one": "14/12, 13/12, 23/24, 23/24",
        "works_crosswise": "9/9",
        "other_operation": "1/12, 15/24",
    },
    "2/7 + 3/7": {"adds_tops_and_bottoms": "5/14", "works_crosswise": "9/10", "other_operation": "6/7, 1/7, 6/49"},
    "5/7 - 2/7": {"adds_tops_and_bottoms": "3/0", "works_crosswise": "2/5", "other_operation": "7/7"},
    "1/2 + 1/3 - 1/4": {
        "adds_tops_and_bottoms": "1/1",
        "keeps_larger_denominator": "1/4",
        "keeps_a_denominator": "1/2, 1/3, 1/4",
        "renames_only_bottoms": "1/12, 1/24",
        "renames_only_one": "6/12, 4/12, 12/24, 8/24",
        "adds_only_bottoms": "1/1",
    },
    "2 + 3/5": {"adds_tops_and_bottoms": "5/6", "whole_into_top": "5/5", "other_operation": "7/5"},
    "3 - 1/4": {
        "adds_tops_and_bottoms": "2/3",
        "whole_into_top": "2/4",
        "other_operation": "13/4",
        "smaller_from_larger": "3 1/4",
        "regroups_with_ten": "2 9/4",
        "regroups_without_wholes": "3 3/4",
    },
    "5 1/4 - 2 3/4": {
        "adds_tops_and_bottoms": "3 2/0, 10/0",
        "works_crosswise": "3 3/1, 17/7",
        "other_operation": "32/4",
        "smaller_from_larger": "3 2/4",
        "regroups_with_ten": "2 8/4",
        "regroups_without_wholes": "3 2/4",
    },
    "2 3/4 - 1": {"adds_tops_and_bottoms": "10/3", "whole_into_top": "10/4", "other_operation": "15/4"},
    "3 - 1/2 + 1/3": {"adds_tops_and_bottoms": "3/2"},
}
PRODUCTS = {
    "2/3 × 4/5": {
        "product_keeps_denominator": "120/15, 8/5",
        "works_crosswise": "10/12, 12/10",
        "other_operation": "22/15, 6/15, 8/8",
    },
    "2 1/2 × 3 1/3": {
        "product_keeps_denominator": "300/6, 50/3",
        "works_crosswise": "15/20, 20/15",
        "other_operation": "35/6, 15/6, 50/5",
        "multiplies_part_of_mixed": "6 1/6",
    },
    "2/3 of 12": {
        "inverts_fraction": "36/2",
        "stops_at_one_part": "12/3",
        "subtracts_for_of": "9/1, 34/3",
        "multiplies_both_terms": "24/36",
        "multiplies_the_bottom": "2/36",
    },
    "3 × 2/5": {"multiplies_both_terms": "6/15", "multiplies_the_bottom": "2/15", "other_operation": "3 2/5"},
    "3 × 2 1/5": {
        "multiplies_part_of_mixed": "6 1/5, 2 3/5",
        "multiplies_both_terms": "6 3/15",
        "multiplies_the_bottom": "6 1/15",
    },
}
CONVERSIONS = {
    "3 2/5": {"converts_mixed_wrongly": "15/5, 32/5, 5/5, 11/5, 10/5, 30/5"},
    "2 4/6": {"converts_mixed_wrongly": "12/6, 24/6, 6/6, 14/6, 12/6, 48/6, 1 2/3"},
    "11/4": {"converts_mixed_wrongly": "2 3/11, 3 2/4, 2 3/10"},
}


def answers_to(question):
    found = defaultdict(list)
    for each in faulty_answers(read_statement(question)):
        found[each.misconception].append(f"{each.wholes or ''} {each.top.value}/{each.bottom.value}".strip())
    return {name: ", ".join(answers) for name, answers in found.items()}


@pytest.mark.parametrize(("question", "answers"), (SUMS | PRODUCTS | CONVERSIONS).items())
def test_what_each_procedure_gives(question, answers):
    assert answers_to(question) == answers


@pytest.mark.parametrize(
    "question", ["3", "3/4", "8/4", "2 + 3", "2 × 3", "-1/2 + 1/3", "0.5 + 1/4", "1/2 × 1/3 × 1/4", "1/2 × 1/3 + 1/4"]
)
def test_questions_that_no_procedure_is_run_on(question):
    assert answers_to(question) == {}


@pytest.mark.parametrize(
    ("question", "misconception", "answers"),
    [
        ("2 1/2 × 1/3", "multiplies_part_of_mixed", "2 1/6"),
        ("1/3 × 2 1/2", "multiplies_part_of_mixed", "2 1/6"),
        ("2 + 1/3 + 1/4", "whole_into_top", None),
        ("2 + 1/5 + 2/5", "whole_into_top", "5/5"),
        ("2 + 1/5 + 2/5", "adds_tops_and_bottoms", "2 3/10, 5/11"),
        ("1/4 - 3/4", "smaller_from_larger", None),
        ("3 1/4 - 1 1/4", "regroups_with_ten", None),
        ("1 1/4 - 3/4", "regroups_with_ten", "8/4"),
        ("3 1/4 + 3/4", "regroups_with_ten", None),
        ("2 3/4 + 1 1/2", "regroups_without_wholes", "3 1/4"),
        ("2 3/4 + 1 1/4", "regroups_without_wholes", None),
        ("3/4 + 1/2", "regroups_without_wholes", None),
        ("2 + 5/4", "regroups_without_wholes", None),
    ],
)
def test_where_a_procedure_applies(question, misconception, answers):
    assert answers_to(question).get(misconception) == answers


@pytest.mark.parametrize(
    ("question", "misconception", "working"),
    [
        ("2/3 - 1/4", "adds_tops_and_bottoms", "(2 - 1)/(4 - 3)"),
        ("2/3 of 12", "subtracts_for_of", "12 - 3"),
        ("3 - 1/4", "smaller_from_larger", "3 + (1)/(4)"),
        ("3 1/4 - 3/4", "smaller_from_larger", "3 + (3 - 1)/(4)"),
    ],
)
def test_the_working_shows_how_the_answer_was_got(question, misconception, working):
    faulty = faulty_answers(read_statement(question))
    assert next(each.working for each in faulty if each.misconception == misconception) == working
