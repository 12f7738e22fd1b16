import pytest
from hypothesis import given

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions import mistakes as fraction_mistakes
from fraction_capture_widgets.core.fractions.written import WrittenFraction as W
from fraction_capture_widgets.core.geometry import mistakes as polygon_mistakes
from fraction_capture_widgets.core.misconceptions import MISCONCEPTIONS

from ..support.strategies import statements
from ..support.wrong_answers import naming_rates

P = fcw.PolygonGame().polygons


def said(statement):
    return fcw.check_statement(statement).misconception


def shaded(roll, fraction, *terms):
    game = fcw.FractionGame(board=[size for _count, size in terms] + [2])
    game.roll(*roll)
    return game.check(fraction, {index: count for index, (count, _size) in enumerate(terms)}).misconception


def took(angle, side, letters):
    game = fcw.PolygonGame()
    game.draw(angle, side)
    return game.check(letters).misconception


RECTANGLES = "all_right_angles", "quadrilateral"
# For each misconception: what shows it, and near misses that show nothing.
RELEASED = [
    "adds_tops_and_bottoms",
    "keeps_larger_denominator",
    "bigger_denominator_is_bigger",
    "counts_pieces_ignores_size",
    "adds_to_make_equivalent",
    "scales_one_term",
    "part_to_part",
    "stops_at_one_whole",
    "inverts_fraction",
    "half_is_enough",
    "tilted_shape",
    "arm_length",
    "no_class_inclusion",
    "equal_sides_means_right_angles",
    "meeting_means_perpendicular",
    "one_card_only",
    "at_least_means_exactly",
]
CASES = {
    "adds_tops_and_bottoms": (
        [
            said("1/2 + 1/3 = 2/5"),
            said("2/8 = 1/4 + 1/4"),
            said("3/4 - 1/2 = 2/2"),
            *map(said, ["3/4 - 1/3 = 2/1", "3/4 - 1/3 = 2", "4/7 - 1/7 = 3/0", "3/4 - 2/7 = 1/3", "1/4 + 3/4 = 1/2"]),
            *map(said, ["1 1/2 + 2 1/3 = 3 2/5", "1 1/2 + 2 1/3 = 17/5", "1/2 + 1/3 + 1/4 = 1/3"]),
            shaded((2, 5), "2/5", (1, 2), (1, 3)),
        ],
        [said("1/2 + 1/3 = 3/5"), said("1/2 + 1/3 = 2/7"), said("1/2 + 1/3 < 2/5"), said("1 + 1 = 3")],
    ),
    "keeps_larger_denominator": (
        [said("1/2 + 1/4 = 2/4"), shaded((2, 4), "2/4", (1, 2), (1, 4))],
        [said("1/4 + 1/4 = 2/4"), said("1/2 + 1/4 = 5/4")],
    ),
    "bigger_denominator_is_bigger": (
        [said("1/8 > 1/4"), said("3/4 < 3/5"), said("2/8 > 3/4")],
        [said("1/5 > 2/5"), said("1/4 > 1/8"), said("1/4 < 1/8 + 1/16")],
    ),
    "counts_pieces_ignores_size": (
        [shaded((3, 4), "3/4", (3, 8))],
        [shaded((3, 4), "3/4", (5, 8)), shaded((3, 4), "3/4", (2, 4))],
    ),
    "adds_to_make_equivalent": (
        [said("2/3 = 3/4"), shaded((2, 3), "2/3", (4, 5))],
        [said("2/3 = 3/5"), said("2/2 = 3/3")],
    ),
    "scales_one_term": (
        [said("1/2 = 1/4"), said("2/3 = 4/3")],
        [said("1/2 = 1/5"), said("2/7 = 3/7"), said("0/2 = 1/2")],
    ),
    "part_to_part": ([fraction_mistakes.in_naming(W(2, 5), W(2, 3))], [fraction_mistakes.in_naming(W(2, 5), W(3, 5))]),
    "stops_at_one_whole": (
        [shaded((7, 12), "12/7", (7, 7)), fcw.check_answer("7/7", "12/7").misconception],
        [shaded((5, 7), "5/7", (7, 7)), shaded((7, 12), "12/7", (6, 7)), fcw.check_answer("7/7", "5/7").misconception],
    ),
    "inverts_fraction": (
        [
            shaded((7, 12), "12/7", (7, 12)),
            fcw.check_answer("4/3", "3/4").misconception,
            said("3/4 = 4/3"),
            said("3/4 of 12 = 16"),
        ],
        [
            shaded((7, 12), "12/7", (6, 12)),
            fcw.check_answer("5/3", "3/4").misconception,
            fcw.check_answer("-4/3", "3/4").misconception,
        ],
    ),
    "half_is_enough": (
        [fraction_mistakes.in_capturing(W(3, 6), said_to_capture=True)],
        [
            fraction_mistakes.in_capturing(W(2, 6), said_to_capture=True),
            fraction_mistakes.in_capturing(W(3, 6), said_to_capture=False),
        ],
    ),
    "tilted_shape": (
        [
            took(*RECTANGLES, "DEG"),
            took("no_right_angles", "all_sides_equal", "AHNPRT"),
            polygon_mistakes.in_naming(P["T"], "square", said_yes=False),
            polygon_mistakes.in_angle_kind(P["M"], 1, "acute"),
            polygon_mistakes.in_side_pair(P["T"], (0, 1), "neither"),
        ],
        [
            took(*RECTANGLES, "DET"),
            took(*RECTANGLES, "DE"),
            took("two_or_more_acute_angles", "no_parallel_sides", "AFIOS"),
            polygon_mistakes.in_naming(P["D"], "square", said_yes=False),
            polygon_mistakes.in_angle_kind(P["D"], 0, "acute"),
            polygon_mistakes.in_angle_kind(P["M"], 1, "right"),
            polygon_mistakes.in_side_pair(P["D"], (0, 1), "neither"),
        ],
    ),
    "arm_length": (
        [polygon_mistakes.in_wider_angle((40, 100), (70, 50))],
        [polygon_mistakes.in_wider_angle((40, 50), (70, 100)), polygon_mistakes.in_wider_angle((70, 100), (40, 50))],
    ),
    "no_class_inclusion": (
        [
            polygon_mistakes.in_naming(P["D"], "rectangle", said_yes=False),
            polygon_mistakes.in_family("square", "rhombus", "sometimes"),
        ],
        [
            polygon_mistakes.in_naming(P["E"], "rectangle", said_yes=False),
            polygon_mistakes.in_family("square", "rhombus", "always"),
        ],
    ),
    "equal_sides_means_right_angles": (
        [
            took(*RECTANGLES, "DEGTN"),
            polygon_mistakes.in_naming(P["N"], "square", said_yes=True),
            polygon_mistakes.in_family("rhombus", "square", "always"),
        ],
        [
            polygon_mistakes.in_naming(P["B"], "square", said_yes=True),
            polygon_mistakes.in_family("rhombus", "square", "sometimes"),
        ],
    ),
    "meeting_means_perpendicular": (
        [
            took("some_acute_angle", "some_perpendicular_sides", "IJMB"),
            polygon_mistakes.in_side_pair(P["B"], (3, 0), "perpendicular"),
            polygon_mistakes.in_side_pair(P["B"], (2, 3), "perpendicular"),
        ],
        [
            polygon_mistakes.in_side_pair(P["Q"], (1, 3), "perpendicular"),
            polygon_mistakes.in_side_pair(P["D"], (0, 1), "perpendicular"),
        ],
    ),
    "one_card_only": (
        [took(*RECTANGLES, "DEGTBK"), took("all_angles_equal", "quadrilateral", "DEGTAH")],
        [took(*RECTANGLES, "DEGTF"), took("all_angles_equal", "quadrilateral", "DEGTAB")],
    ),
    "at_least_means_exactly": (
        [took("some_right_angle", "some_perpendicular_sides", "M")],
        [took("some_right_angle", "quadrilateral", "DGJT"), took("no_right_angles", "quadrilateral", "B")],
    ),
}
STATEMENTS = {
    "keeps_a_denominator": (["1/2 + 2/5 = 3/2", "1/2 + 2/5 = 1 1/2", "5/6 - 1/4 = 4/4"], ["1/2 + 2/5 = 4/2"]),
    "renames_only_bottoms": (
        ["1/2 + 1/3 = 2/6", "1/2 + 1/3 = 1/3", "3/4 - 1/6 = 2/24", "1/2 + 1/3 + 1/4 = 3/12"],
        ["1/2 + 1/3 = 2/12"],
    ),
    "renames_only_one": (
        ["1/2 + 1/3 = 4/6", "2/3 + 1/4 = 9/12", "2/3 + 1/4 = 5/12", "3/4 - 1/3 = 8/12"],
        ["2/3 + 1/4 = 10/12"],
    ),
    "adds_only_bottoms": (["1/2 + 1/3 = 1/5", "2/3 + 2/5 = 2/8", "1/3 - 1/8 = 1/5"], ["1/2 + 1/3 = 1/7"]),
    "other_operation": (
        ["7/8 - 1/4 = 9/8", "7/8 - 1/4 = 1 1/8", "2/7 + 3/7 = 6/7", "2/7 + 3/7 = 6/49", "3 × 1/4 = 3 1/4"],
        ["2/7 + 3/7 = 4/7"],
    ),
    "works_crosswise": (["1/2 + 3/4 = 5/5", "2/5 × 3/4 = 8/15", "2/5 × 3/4 = 1 7/8"], ["2/5 × 3/4 = 7/15"]),
    "smaller_from_larger": (
        ["3 1/4 - 1 3/4 = 2 2/4", "3 1/4 - 1 3/4 = 2 1/2", "5 - 1 1/3 = 4 1/3"],
        ["3 1/4 - 1 3/4 = 2 1/4"],
    ),
    "regroups_with_ten": (["3 1/4 - 1 3/4 = 1 8/4", "4 1/5 - 2 3/5 = 1 8/5"], ["3 1/4 - 1 3/4 = 1 7/4"]),
    "regroups_without_wholes": (
        [
            "4 1/6 - 1 5/6 = 3 2/6",
            "4 1/6 - 1 5/6 = 3 1/3",
            "5 - 1 1/3 = 4 2/3",
            "2 4/5 + 1 3/5 = 3 2/5",
            "4 1/5 - 2 3/5 = 2 3/5",
        ],
        ["4 5/6 - 1 1/6 = 4 4/6", "2 1/5 + 1 3/5 = 2 4/5"],
    ),
    "whole_into_top": (["2 + 1/3 = 3/3", "1 - 1/4 = 0/4", "2/5 + 4 = 1 1/5"], ["2 + 1/3 = 8/3"]),
    "converts_mixed_wrongly": (
        ["2 1/3 = 6/3", "2 1/3 = 21/3", "7/4 = 1 3/7", "4 2/6 = 2 1/3", "7/4 = 3 1/4"],
        ["2 1/3 = 8/3", "7/4 = 1 1/4"],
    ),
    "product_keeps_denominator": (["2/7 × 3/7 = 6/7", "1/2 × 3/4 = 6/4", "1/2 × 3/4 = 1 1/2"], ["2/7 × 3/7 = 4/7"]),
    "multiplies_both_terms": (["3 × 1/4 = 3/12", "3 × 2/5 = 2/5", "2/5 × 3 = 6/15"], ["3 × 1/4 = 4/12"]),
    "multiplies_the_bottom": (["3 × 1/4 = 1/12", "2 × 4/5 = 2/5"], ["3 × 1/4 = 1/7"]),
    "multiplies_part_of_mixed": (
        ["2 × 1 1/3 = 2 1/3", "2 × 1 1/3 = 1 2/3", "2 1/2 × 3 1/2 = 6 1/4"],
        ["2 × 1 1/3 = 3 1/3"],
    ),
    "stops_at_one_part": (["3/4 of 12 = 3", "2/5 × 20 = 4"], ["3/4 of 12 = 10"]),
    "subtracts_for_of": (["1/4 of 12 = 8", "1/3 of 9 = 8 2/3"], ["1/4 of 12 = 7"]),
    "scales_differently": (["2/5 = 4/15", "6/12 = 2/6"], ["2/5 = 5/15"]),
    "compares_tops": (["3/8 > 1/2", "2/3 < 5/12"], ["5/8 > 1/2", "1/5 > 2/5"]),
    "compares_gaps": (["1/2 > 5/8"], ["5/8 > 1/2"]),
    "compares_bottoms": (["2/3 > 7/8", "1/4 > 2/5"], ["7/8 > 2/3"]),
    "copies_digits": (["1/4 = 0.4", "3/4 = 3.4", "0.7 = 1/7", "3/4 = 0.34", "3/100 = 0.3"], ["3/4 = 0.7", "1/4 = 0.3"]),
    "longer_decimal_is_bigger": (["0.25 > 0.5", "1.4 < 1.125"], ["0.5 < 0.05", "0.3 > 0.5"]),
    "halving_line_is_symmetry": (
        ["all rectangles have 4 lines of symmetry", "every parallelogram has 2 lines of symmetry"],
        ["all kites have 3 lines of symmetry", "all rectangles have 3 lines of symmetry"],
    ),
    "reverses_family_statement": (
        ["all rectangles are squares", "every parallelogram is a rhombus"],
        ["all kites are rectangles"],
    ),
}
CASES |= {name: tuple(list(map(said, each)) for each in both) for name, both in STATEMENTS.items()}
CASES["compares_gaps"][0].append(fraction_mistakes.in_choosing_a_sign(W(5, 6), "=", W(7, 8)))
CASES |= {
    "counts_ticks": (
        [fraction_mistakes.on_number_line(W(2, 6), 1, answer) for answer in (W(3, 7), W(2, 7), W(2, 5))],
        [fraction_mistakes.on_number_line(W(2, 6), 1, W(3, 6))],
    ),
    "whole_line_is_one": (
        [fraction_mistakes.on_number_line(W(3, 4), 2, W(3, 8))],
        [fraction_mistakes.on_number_line(W(3, 4), 1, W(3, 8))],
    ),
    "other_protractor_scale": (
        [polygon_mistakes.on_protractor(60, 120)],
        [polygon_mistakes.on_protractor(90, 90), polygon_mistakes.on_protractor(60, 65)],
    ),
    "swaps_acute_and_obtuse": (
        [
            polygon_mistakes.in_angle_kind(P["B"], 0, "obtuse"),
            polygon_mistakes.in_angle_count(P["H"], "acute angles", 6),
        ],
        [
            polygon_mistakes.in_angle_kind(P["B"], 0, "right"),
            polygon_mistakes.in_angle_count(P["F"], "acute angles", 1),
        ],
    ),
    "swaps_parallel_and_perpendicular": (
        [
            polygon_mistakes.in_side_pair(P["B"], (0, 2), "perpendicular"),
            polygon_mistakes.in_side_pair(P["D"], (0, 1), "parallel"),
        ],
        [polygon_mistakes.in_side_pair(P["B"], (0, 1), "parallel")],
    ),
    "one_acute_angle_is_enough": (
        [polygon_mistakes.in_triangle_kind(P["F"], "acute", is_seen=True)],
        [polygon_mistakes.in_triangle_kind(P["F"], "right", is_seen=True)],
    ),
    "one_name_for_a_triangle": (
        [polygon_mistakes.in_denying_a_triangle("acute triangle", "isosceles triangle")],
        [polygon_mistakes.in_denying_a_triangle("triangle", "exactly 1 right angle")],
    ),
    "gives_the_other_part": (
        [fraction_mistakes.in_splitting(W(1, 15).value, W(1, 3).value, W(1, 3).value)],
        [fraction_mistakes.in_splitting(W(1, 15).value, W(1, 3).value, W(1, 4).value)],
    ),
}


@pytest.mark.parametrize("name", MISCONCEPTIONS)
def test_each_is_found_and_its_near_misses_are_not(name):
    assert name in CASES, (
        f"Every misconception needs a row in CASES, in this file. Add {name!r}: "
        "([its detector's result for answers that show it], [its result for near misses, which must be None])."
    )
    found, near_misses = CASES[name]
    assert found == [name] * len(found)
    assert near_misses == [None] * len(near_misses)
    assert str(MISCONCEPTIONS[name].question).endswith("?")


def test_the_released_seventeen_come_first():
    assert list(MISCONCEPTIONS)[:17] == RELEASED, "A new misconception goes at the end of MISCONCEPTIONS."


def test_given_the_question_an_answer_is_traced_to_its_procedure():
    assert fcw.check_answer("2/5", "5/6", question="1/2 + 1/3").misconception == "adds_tops_and_bottoms"
    assert fcw.check_answer("2/5", "5/6").misconception is None
    no_number = fcw.check_answer("3/0", "3/7", question="4/7 - 1/7 = ?")
    assert (no_number.correct, no_number.allowed, no_number.misconception) == (False, True, "adds_tops_and_bottoms")
    assert not fcw.check_answer("5/0", "3/7", question="4/7 - 1/7").allowed
    for question in ("1/2 + 1/4", "1/2 + 1/3 = 5/6", "How far?"):
        with pytest.raises(fcw.InputError):
            fcw.check_answer("2/5", "5/6", question=question)


@pytest.mark.hosts
def test_nearly_every_answer_that_a_procedure_gives_is_named_and_few_others_are():
    rates = naming_rates(300)
    assert rates["procedures"] >= 0.95
    assert max(rate for name, rate in rates.items() if name != "procedures") < 0.05


@given(statements)
def test_a_true_statement_never_gets_one(statement):
    verdict = fcw.check_statement(statement)
    assert verdict.allowed
    assert not (verdict.correct and verdict.misconception)


def test_a_refused_move_goes_in_the_journal_and_not_the_log():
    game = fcw.FractionGame(board=[8])
    game.roll(3, 4)
    with pytest.raises(fcw.IllegalMove, match="without checking their size"):
        game.claim("3/4", {0: 3})
    assert len(game.history) == 1
    assert [(e.kind, e.text, e.misconception) for e in game.journal] == [
        ("refused", "The roll made 3/4, but the shading was 3/8.", "counts_pieces_ignores_size")
    ]
