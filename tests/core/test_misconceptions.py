import pytest
from hypothesis import given

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions import mistakes as fraction_mistakes
from fraction_capture_widgets.core.fractions.written import WrittenFraction as W
from fraction_capture_widgets.core.geometry import mistakes as polygon_mistakes
from fraction_capture_widgets.core.misconceptions import MISCONCEPTIONS

from ..support.strategies import statements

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
CASES = {
    "adds_tops_and_bottoms": (
        [
            said("1/2 + 1/3 = 2/5"),
            said("2/8 = 1/4 + 1/4"),
            said("3/4 - 1/2 = 2/2"),
            shaded((2, 5), "2/5", (1, 2), (1, 3)),
        ],
        [said("1/2 + 1/3 = 3/5"), said("1/2 + 1/3 = 2/7"), said("1/2 + 1/3 < 2/5"), said("1 + 1 = 3")],
    ),
    "keeps_larger_denominator": (
        [said("1/2 + 1/4 = 2/4"), shaded((2, 4), "2/4", (1, 2), (1, 4))],
        [said("1/4 + 1/4 = 2/4"), said("1/2 + 1/4 = 2/2")],
    ),
    "bigger_denominator_is_bigger": (
        [said("1/8 > 1/4"), said("3/4 < 3/5"), said("2/8 > 3/4")],
        [said("3/8 > 1/2"), said("1/5 > 2/5"), said("1/4 > 1/8"), said("1/4 < 1/8 + 1/16")],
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
        [shaded((7, 12), "12/7", (7, 12)), fcw.check_answer("4/3", "3/4").misconception, said("3/4 = 4/3")],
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
            polygon_mistakes.in_side_pair(P["T"], (0, 1), said_perpendicular=False),
        ],
        [
            took(*RECTANGLES, "DET"),
            took(*RECTANGLES, "DE"),
            took("two_or_more_acute_angles", "no_parallel_sides", "AFIOS"),
            polygon_mistakes.in_naming(P["D"], "square", said_yes=False),
            polygon_mistakes.in_angle_kind(P["D"], 0, "acute"),
            polygon_mistakes.in_angle_kind(P["M"], 1, "right"),
            polygon_mistakes.in_side_pair(P["D"], (0, 1), said_perpendicular=False),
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
            polygon_mistakes.in_side_pair(P["B"], (3, 0), said_perpendicular=True),
            polygon_mistakes.in_side_pair(P["B"], (2, 3), said_perpendicular=True),
        ],
        [
            polygon_mistakes.in_side_pair(P["B"], (0, 2), said_perpendicular=True),
            polygon_mistakes.in_side_pair(P["D"], (0, 1), said_perpendicular=True),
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


@pytest.mark.parametrize("name", MISCONCEPTIONS)
def test_each_is_found_and_its_near_misses_are_not(name):
    found, near_misses = CASES[name]
    assert found == [name] * len(found)
    assert near_misses == [None] * len(near_misses)
    assert str(MISCONCEPTIONS[name].question).endswith("?")


def test_there_are_seventeen_in_order_of_precedence():
    assert list(MISCONCEPTIONS) == list(CASES)
    assert len(CASES) == 17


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
        ("refused", "Shaded 3/8 for 3/4.", "counts_pieces_ignores_size")
    ]
