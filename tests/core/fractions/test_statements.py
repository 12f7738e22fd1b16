import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.statements import read_statement


@pytest.mark.parametrize(
    ("given", "numbers", "largest_first"),
    [
        (["1/2", 3], ["1/2", "3"], False),
        ("1/2, 1/3", ["1/2", "1/3"], False),
        ("1/2, 1/3, 1/4, 1/5 and 1/6", ["1/2", "1/3", "1/4", "1/5", "1/6"], False),
        ("1/2, 1/3, and 2 and 3/5", ["1/2", "1/3", "2 3/5"], False),
        ("1 and 1/2, 2 and 3/5", ["1 1/2", "2 3/5"], False),
        ("largest first: 1/2, 1/3", ["1/2", "1/3"], True),
    ],
)
def test_a_list_is_something_to_put_in_order(given, numbers, largest_first):
    ordering = read_statement(given)
    assert (list(map(str, ordering.numbers)), ordering.largest_first) == (numbers, largest_first)


@pytest.mark.parametrize("make", [list, "+".join, "×".join, ", ".join])
def test_thirty_numbers_are_the_most(make):
    assert read_statement(make("1" * 30))
    with pytest.raises(fcw.InputError, match="at most 30 numbers"):
        read_statement(make("1" * 31))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (["1/2"], "is not an exact fraction"),
        ("2·5 = 10", r"Do you mean 2\.5, or 2 × 5\?"),
        ("1 more than 2 is 3", "To say how much more or less"),
        ("1) 1/2 + 1/3 = 5/6", r"I cannot read “\)”"),
        ("-1/2) + 1/3 = 1/3", r"I cannot read “\)”"),
        ("1/2 + 1/3) = 5/6", r"I cannot read “\)”"),
        ("1/2 + + 1/3", "A number is missing"),
        ("1/2 + 1/3 -", "A number is missing"),
        ("4/7 - 1/7 = 3/0 = 3", "cannot be 0"),
        ("4/7 - 1/7 < 3/0", "cannot be 0"),
        ("3/0 = 1/2", "cannot be 0"),
        ("4/7 = 3/0 = 4/7", "cannot be 0"),
        ("1/2, 1/3, 1/4, 2 and 3/5", "“2 3/5” or “2, 3/5”"),
        ("(1 + 2)/(4 - 4)", "cannot be 0"),
        ("(1 - 2)/4", "are whole numbers"),
        ("(1/2)/(2 + 2)", "are whole numbers"),
        ("(2 + 2)/(1/2)", "are whole numbers"),
    ],
)
def test_a_refusal_names_its_cause(given, words):
    with pytest.raises(fcw.InputError, match=words):
        read_statement(given)


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("(3)/(4)", "3/4"),
        ("(2 - 2)/4", "(2 − 2)/4"),
        ("(1.0)/4", "(1.0)/4"),
        ("1/2 of 4 × 3", "1/2 × 4 × 3"),
        ("(-2) × (-3)", "2 × 3"),
        ("(-2) × (-3) × (-4)", "−2 × 3 × 4"),
    ],
)
def test_brackets_signs_and_of_are_brought_to_one_form(given, read):
    assert str(read_statement(given)) == read


def test_a_fraction_with_only_plain_numbers_in_its_brackets_is_a_plain_number():
    assert read_statement("(3)/(4)") == read_statement("3/4")


def test_more_than_with_no_equals_sign_compares():
    assert fcw.check_statement("1/2 more than 1/3")


def test_a_sum_that_is_said_to_have_no_pieces_is_kept_with_the_top():
    claim = read_statement("4/7 - 1/7 = 3/0")
    assert (str(claim.worked), claim.top) == ("4/7 − 1/7", 3)
