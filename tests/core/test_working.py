import pytest

import fraction_capture_widgets as fcw


def marks(*lines):
    return "".join("✓" if each else "✗" if each.allowed else "?" for each in fcw.check_work(lines))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["1/2 + 1/3", "3/6 + 2/6", "5/6"], "✓✓"),
        (["1/2 + 1/3", "3/6 + 1/6", "4/6", "2/3"], "✗✓✓"),
        (["1/2 + 1/3", "= 3/6 + 1/6", "= 5/6"], "✗✗"),
        (["1/2 + 1/3", "", "1/2 = 3/6", "1/3 = 2/6", "3/6 + 2/6 = 5/6"], "✓✓✓"),
        (["1/2 + 1/3", "1/3 = 1/6", "3/6 + 1/6"], "✗✓"),
        (["1/2 + 1/3 = 3/6 + 1/6", "1/2 + 1/3 = 4/6"], "✓"),
        (["1/2 + 1/3", "hmm", "5/6"], "?✓"),
        (["hmm", "1/2", "2/4"], "?✓"),
        (["2/3 < 3/4", "8/12 < 9/12"], "✓"),
        (["2/3 > 3/4", "8/12 > 9/12"], "✓"),
        (["2/3 < 3/4", "8/12 > 9/12"], "✗"),
        (["2/3 < 3/4", "2/12 < 3/12"], "✗"),
        (["3/4", "(3 × 2)/(4 × 2)", "6/8"], "✓✓"),
        (["4/7 - 1/7", "3/0"], "✗"),
        (["1/2"], ""),
        ([], ""),
    ],
)
def test_each_line_is_marked_against_the_one_above(lines, expected):
    assert marks(*lines) == expected


def test_the_first_wrong_line_is_named_and_what_follows_from_it_has_credit():
    wrong, right = fcw.check_work("1/2 + 1/3\n3/6 + 1/6\n4/6")
    assert (wrong.misconception, right.message) == (
        "scales_one_term",
        "This follows from the line above. The mistake is further up.",
    )
    assert fcw.check_work(["1/2 + 1/3", "(1 + 1)/(2 + 3)"])[0].misconception == "adds_tops_and_bottoms"


@pytest.mark.parametrize("lines", [None, 3, ["1"] * 31])
def test_what_is_not_working_is_the_callers_error(lines):
    with pytest.raises(fcw.InputError):
        fcw.check_work(lines)
