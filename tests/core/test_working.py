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
        (["1/2 + 1/3", "2/5 = 4/10"], "✗"),
        (["1/2 + 1/3", "3/6 + 2/6", "5/12 = 10/24"], "✓✗"),
        (["1/2 + 1/3", "3/6 + 2/6 = 5/6", "5/12 = 10/24"], "✓?"),
        (["1/2 + 1/3", "1/6 + 1/6 = 2/6"], "✗"),
        (["1/2 + 1/3", "1/2 - 1/3 = 1/6"], "✗"),
        (["1/2 + 1/3", "6/6 = 1"], "✗"),
        (["1/2 + 1/3", "1 < 2"], "?"),
        (["1/2 + 1/3", "5/6", "5/6 < 1"], "✓✓"),
        (["1/2 + 1/3 =", "5/6"], "✓"),
        (["1/2 = 3/6", "1/3 = 2/6", "3/6 + 2/6 = 5/6"], "✓✓"),
        (["1/2 = 3/6", "1/3 = 2/6", "3/6 + 2/6", "5/6"], "✓✓✓"),
        (["1/2 = 3/6", "1/3 = 2/6", "3/6 + 2/6 = 5/12"], "✓✗"),
        (["1/2 + 1/4 = 3/4", "3/4 + 1/8 = 7/8"], "✓"),
        (["1/2 + 1/3 = 2/5", "1/2 + 1/3 = 5/6"], "✓"),
        (["2/3 of 12", "1/3 of 12 = 4", "2 x 4 = 8"], "✓✓"),
        (["2/3 of 12", "1/3 of 12 = 4", "4"], "✓✗"),
        (["2/3 of 12", "12 ÷ 3 = 4", "4 x 2 = 8", "8"], "✓✓✓"),
        (["1/2 + 1/4 + 1/8", "1/2 + 1/4 = 3/4", "3/4 + 1/8 = 7/8"], "✓✓"),
        (["3/4 + 1/8", "3 x 2 = 6", "4 x 2 = 8", "6/8 + 1/8", "7/8"], "✓✓✓✓"),
        (["2 1/2 + 1 1/4", "2 + 1 = 3", "1/2 + 1/4 = 3/4", "3 3/4"], "✓✓✓"),
        (["6/8", "6 ÷ 2 = 3", "8 ÷ 2 = 4", "3/4"], "✓✓✓"),
        (["1/2 < 2/3", "2/3 > 1/2"], "✓"),
        (["1/2 < 2/3", "1/2 = 3/6", "2/3 = 4/6", "3/6 < 4/6"], "✓✓✓"),
        (["1/4 + 1/4", "2/8 = 1/4"], "✗"),
        (["3 x 1/4", "3/12 = 1/4"], "✗"),
        (["3 x 2/5", "3 x 2 = 6", "3 x 5 = 15", "6/15 = 2/5"], "✓✓✗"),
        (["1/2 + 1/3", "1/2 x 3/3 = 3/6", "1/3 x 2/2 = 2/6", "5/6"], "✓✓✓"),
        (["5 - 2/3", "1 = 3/3", "4 1/3"], "✓✓"),
        (["3/4 of 12", "1/2 of 12 = 6", "1/4 of 12 = 3", "6 + 3 = 9"], "✓✓✓"),
        (["2/3 x 3/4", "2/3 x 4/3 = 8/9"], "?"),
        (["1/2 = 3/6", "1/3 = 2/6", "5/6"], "✓?"),
        (["1/2 + 1/4", "3/4", "1/3 + 1/3", "2/3"], "✓✓✓"),
        (["1/2 + 1/4 = 3/4", "1/3 + 1/3", "2/6"], "✓✗"),
        (["6/8", "3/4", "4/6 = 2/3"], "✓?"),
        (["6/8", "3/5 = 6/10"], "✗"),
        (["1/2 < 2/3", "3/6 < 4/6", "3 < 4"], "✓✓"),
        (["3/8 < 2/3", "3/8 < 1/2", "2/3 > 1/2"], "✓✓"),
        (["2/3 of 12", "12 ÷ 2 = 6", "6 × 3 = 18"], "✓?"),
        (["6/8", "6 ÷ 2 = 3", "8 ÷ 4 = 2"], "✓?"),
        (["1/2 + 1/3", "1/2 = 3/6", "1/3 = 2/6", "3/6 - 2/6 = 1/6"], "✓✓?"),
        (["1 1/2 + 2 1/4", "1 + 2 = 3", "2/4 + 1/4 = 3/4", "3 3/4"], "✓?✓"),
        (["2/4 + 2/8 = 6/8", "6 ÷ 2 = 3", "8 ÷ 2 = 4", "3/4"], "✓✓✓"),
        (["3/4 - 1/2", "2/4 = 1/2", "3/4 - 2/4 = 1/4"], "?✓"),
        (["11/4", "4/4 = 1", "8/4 = 2", "2 3/4"], "??✓"),
        (["1/2 + 1/4 = 3/4", "1/2 + 1/3", "3/4"], "✓✗"),
        (["1/2 + 1/4", "1/4 + 1/4 = 2/4", "2/4 = 1/2"], "✓?"),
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


@pytest.mark.parametrize(
    ("typed", "holds", "said"),
    [
        ("1/2 + 1/3\n1/2 = 3/6\n3/6 + 1/6", False, "1/2 + 1/3 ≠ 3/6 + 1/6"),
        ("1/2 + 1/3\n1/2 = 1/6\n1/6 + 2/6", False, "1/2 ≠ 1/6"),
        ("1/2 + 1/3 = 2/5\n2/5", False, "Line 1: 1/2 + 1/3 = 2/5 is not true."),
        ("1/2 + 1/3\n3/6 + 2/6\n5/6", True, "All your lines are right."),
        ("2/3 of 12\n12 ÷ 2 = 6", None, "it is not the same amount as 2/3 of 12."),
        ("1/2 + 1/3\n1/2 = 3/6", None, "none of them is the answer to 1/2 + 1/3."),
        ("1/2 + 1/3\n3/6 + 2/6", True, "Now finish 3/6 + 2/6."),
        ("1/2 + 1/3\n2/5\n5/6", False, "But it is right for 1/2 + 1/3"),
        ("2\n4/2 = 2", True, "All your lines are right."),
        ("1/2 + 1/4\n+ 1/4 = 1", True, "Is 1/2 + 1/4 + 1/4 = 1 true?"),
        ("1/2 + 1/4\n< 1", True, "Is 1/2 + 1/4 < 1 true?"),
        ("1\n1/2 = 3/2", True, "Is 1 1/2 = 3/2 true?"),
        ("1/2 = 1/4 + 1/4 = 2/4", True, "1/4 + 1/4 = "),
    ],
)
def test_an_explanation_of_working_shows_what_was_compared(typed, holds, said):
    explanation = fcw.explain(typed)
    assert explanation.holds is holds
    assert said in str(explanation)


def test_what_could_be_read_two_ways_is_not_guessed():
    assert not fcw.check_statement("0·5 = 0").allowed
    assert fcw.check_statement("3 · 1/4 = 3/4")
    assert fcw.check_statement("1 050/100 = 3/2")


@pytest.mark.parametrize("statement", ["0.5 + 0.25 = 0.3", "0.5 x 3 = 0.5"])
def test_decimals_are_not_replayed_as_fractions(statement):
    assert fcw.check_statement(statement).misconception is None


@pytest.mark.parametrize("lines", [None, 3, ["1"] * 31])
def test_what_is_not_working_is_the_callers_error(lines):
    with pytest.raises(fcw.InputError):
        fcw.check_work(lines)


@pytest.mark.parametrize(
    ("question", "key", "answer"), [("11/12 + 1/12", "1", "11/12"), ("11/12 + 1/10", "61/60", "60/60")]
)
def test_an_answer_that_is_one_out_is_not_taken_for_a_rarer_mistake(question, key, answer):
    assert fcw.check_answer(answer, key, question=question).misconception is None


def test_a_verdict_asks_with_the_verb_that_applies():
    asked = "Did you add the bottom numbers too?"
    assert asked in fcw.check_statement("1/2 + 1/3 = 2/5").message
    assert asked in fcw.check_answer("2/5", "5/6", question="1/2 + 1/3").message
    assert asked in fcw.check_work(["1/2 + 1/3", "2/5"])[0].message


def test_a_refusal_gives_the_true_reason():
    for division in ("1 ÷ 1/2 = 2", "1÷1/2=2", "1/2÷2 = 1/4"):
        assert "not divide" in fcw.check_statement(division).message
    assert fcw.check_statement("2 of 1/4 = 1/2")
    with pytest.raises(fcw.InputError, match="something to work out"):
        fcw.parse_fraction("half of 4")
