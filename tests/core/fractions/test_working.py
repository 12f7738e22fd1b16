import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.working import mark_working

FOLLOWS = "This follows from the line above."
HELPS = "That is true. It is an extra step that helps with the sum."
SIGN_CHANGED = "The sign has changed from the line above."
NO_PIECES = "The bottom number cannot be 0. A whole cannot be cut into 0 pieces."


def last(working):
    verdict = fcw.check_work(working.split("; "))[-1]
    return "✓" if verdict else "✗" if verdict.allowed else "?", verdict.message


@pytest.mark.parametrize(
    ("working", "mark", "message"),
    [
        ("1/2 + 1/3; 1/2 + 1/3", "✓", FOLLOWS),
        ("1/2 + 1/3; 1/2 = 3/6; 5/6", "✓", "This goes on from an earlier line."),
        ("1/2 + 1/3; 3/6 + 1/6; 4/6; 2/3", "✓", f"{FOLLOWS} The mistake is further up."),
        ("5/6; 1/2 × 1/3 = 1/6; 10/12", "✓", "This is the same amount as 5/6."),
        ("5/6; 1/2 + 1/4", "✗", "1/2 + 1/4 is not the same amount as 5/6."),
        ("1/2 + 1/3; 1/4 + 2/7", "✗", "1/4 + 2/7 is not the same amount as 1/2 + 1/3."),
        ("1/2 + 1/3; 3/0", "?", NO_PIECES),
        ("hmm; 3/0", "?", NO_PIECES),
        ("1/2 + 1/3; 1/2 = 1/4 + 1/4 = 3/6", "✓", HELPS),
        ("1/2 + 1/3; 1/2 = 2/4 = 1/4 + 1/4", "?", "That is true, but it is not the same amount as 1/2 + 1/3."),
        ("1/2 + 1/3; 1/2 < 2/3; 5/6", "✓", "This goes on from an earlier line."),
    ],
)
def test_what_is_said_of_the_last_line_of_a_sum(working, mark, message):
    assert last(working) == (mark, message)


@pytest.mark.parametrize(
    ("working", "mark", "message"),
    [
        ("1/2 < 2/3; 1/2 = 3/6", "✓", HELPS),
        ("1/2 < 2/3; 1/2 = 3/6 < 4/6 = 2/3", "✓", HELPS),
        ("1/2 < 2/3; 2/3 = 4/6", "✓", HELPS),
        ("1/2 < 2/3 = 4/6; 1/2 = 3/6 < 4/6", "✓", "That is true."),
        ("1/2 = 3/6 < 4/6; 2/3 = 4/6 > 1/2", "✓", "That is true."),
        ("1/2 < 2/3 = 4/6; 1/2 = 3/6 > 4/6", "✗", SIGN_CHANGED),
        ("1/2 > 2/3 = 4/6; 1/2 = 3/6 < 4/6", "✗", SIGN_CHANGED),
        ("1/2 < 2/3 = 4/6; 1/7 = 2/14 < 4/6", "✗", SIGN_CHANGED),
        ("1/2 ≠ 1/3 ≠ 1/4; 1/4 ≠ 1/3 ≠ 1/2", "✓", FOLLOWS),
        ("1/2 < 2/3; 4/6 > 3/6", "✓", FOLLOWS),
        ("1/3 < 1/2 ≤ 2/3; 4/6 ≥ 3/6 > 2/6", "✓", FOLLOWS),
        ("1/2 ≤ 2/4; 2/4 ≥ 1/2", "✓", FOLLOWS),
        ("1/2 ≠ 1/3; 2/6 ≠ 3/6", "✓", FOLLOWS),
        ("1/2 ≠ 1/3; 3/6 ≠ 2/6", "✓", FOLLOWS),
        ("1/2 ≠ 1/3; 5/7 ≠ 2/6", "✗", "5/7 is not the same amount as 1/2."),
        ("1/2 < 2/3; 5/7 > 2/9", "✗", "2/9 is not the same amount as 1/2."),
        ("1/2 < 2/4; 1/2 > 2/4", "✗", SIGN_CHANGED),
        ("1/2 < 2/3; 5/7 < 3/6", "✗", "5/7 is not the same amount as 1/2."),
        ("1/2 < 2/3; 4/6 ≥ 3/6", "✗", SIGN_CHANGED),
        ("2/7 < 3/5; 1/9 < 3/5; 2/7 < 3/5", "✗", "2/7 is not the same amount as 1/9."),
    ],
)
def test_what_is_said_of_the_last_line_of_a_comparison(working, mark, message):
    assert last(working) == (mark, message)


@pytest.mark.parametrize(
    "lines", [["1/2 + 1/3", "= 2/5 = 4/10", "5/6"], ["3/4 > 2/5", "3/7 > 2/5", "2/5 = 4/10"]], ids=["=", ">"]
)
def test_a_line_that_claims_to_go_on_is_not_excused_by_what_comes_later(lines):
    verdict = fcw.check_work(lines)[0]
    assert (verdict.correct, verdict.allowed) == (False, True)


def test_a_true_line_that_follows_is_no_detour():
    assert all(fcw.check_work(["1/2 + 1/3", "3/6 + 2/6 = 5/6", "5/6"]))


def test_a_mark_rests_on_the_two_ends_of_a_sum_but_not_of_a_comparison():
    assert str(mark_working(["1/2 + 1/3", "3/6 + 2/6 = 5/6"])[1].compared) == "1/2 + 1/3 = 5/6"
    assert mark_working(["1/2 < 2/3", "3/6 < 4/6"])[1].compared is None
