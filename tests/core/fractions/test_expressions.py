import pytest

from fraction_capture_widgets.core.fractions.expressions import Ordering, Product, alone, shown
from fraction_capture_widgets.core.fractions.reading import read_number
from fraction_capture_widgets.core.fractions.statements import read_statement


@pytest.mark.parametrize("text", ["2/3 of 12", "2/3 × 12", "(3 × 2)/8", "6/(4 + 4)", "−1/2 + 1/3 − 1/4"])
def test_a_sum_is_written_as_it_was_read(text):
    assert str(read_statement(text)) == text


def test_mathematics_with_no_word_in_it_stays_plain_text():
    assert shown("1/2 + 1/3") == "1/2 + 1/3"


def test_a_product_is_plain_and_a_list_goes_up_unless_told_otherwise():
    numbers = read_number("2/3"), read_number("12")
    assert str(alone(Product(numbers))) == "2/3 × 12"
    assert not Ordering(numbers).largest_first


def test_a_sum_with_a_product_in_it_is_not_one_of_plain_numbers():
    assert read_statement("1/2 + 2 × 1/3").numbers == ()


@pytest.mark.parametrize(("claim", "sign"), [("1/3 = 1/2", "<"), ("1/2 < 2/4", "="), ("1/2 < 1/3", ">")])
def test_the_true_sign_goes_by_the_amounts(claim, sign):
    assert read_statement(claim)[0].true_sign == sign
