from fractions import Fraction

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.lines import read_line, role_of


@pytest.mark.parametrize(
    ("earlier", "line", "role"),
    [
        (["1/2 < 2/3"], "1/2 + 1/3", "unclear"),
        (["5/6 < 7/6"], "5/6 < 1", "aside"),
        (["3/4 > 1/3"], "1/2 < 3/4 < 1", "aside"),
        (["3/8 < 2/3"], "1/2 < 1", "next"),
        (["1/2 < 2/3"], "3/8 < 2/3", "next"),
        (["1/2 < 2/3"], "1/2 = 3/6 < 4/6 = 2/3", "aside"),
        (["1/2 < 2/3"], "1/5 < 1/4 < 1/3", "unclear"),
        (["1/2 + 1/4"], "1/2 × 1/4 = 1/8", "unclear"),
        (["2 × 3/8"], "1/5 + 1/5 = 2/5", "unclear"),
        (["1/2 = 3/6"], "5/6", "next"),
        (["1/2 = 3/6", "1/3 = 3/6"], "5/6", "unclear"),
        (["5/6"], "3/6 + 1/6 = 4/6", "fresh"),
        (["3 + 1/2"], "3/3 = 1", "aside"),
        (["3 + 1/2"], "3/2 = 1 1/2", "next"),
        (["1/2 + 1/3"], "2 = 4/2", "next"),
        (["2 1/2 + 1 1/4"], "2 = 4/2", "aside"),
        (["1/2 + 1/3"], "1/3 of 12 = 4", "unclear"),
        (["1/2 + 1/3"], "1/5 × 3/3 = 3/15", "unclear"),
        (["2/3 of 12"], "1/3 of 9 = 3", "unclear"),
        (["2/3 × 3/4"], "1/3 × 3/4 = 1/4", "unclear"),
    ],
)
def test_what_a_line_is_for(earlier, line, role):
    above = list(map(read_line, earlier))
    assert role_of(read_line(line), above[-1], above) == role


def test_a_line_may_be_a_number_that_was_not_typed():
    assert list(map(bool, fcw.check_work(["1/2 + 1/3", Fraction(5, 6), 1]))) == [True, False]
