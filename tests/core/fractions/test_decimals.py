from fractions import Fraction

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.decimals import read_decimal
from fraction_capture_widgets.core.fractions.number_words import IN_ENGLISH
from fraction_capture_widgets.core.fractions.reading import read_number


@pytest.mark.parametrize(
    ("typed", "shown", "value"),
    [
        (".5", "0.5", "1/2"),
        ("2,5", "2.5", "5/2"),
        (",125", "0.125", "1/8"),
        ("1000,125", "1000.125", "8001/8"),
        ("25%", "25%", "1/4"),
        ("twelve point five per cent", "12.5%", "1/8"),
        ("0.6 repeating", "0.666…", "2/3"),
        ("0.66...", "0.66…", "2/3"),
        ("0.123123...", "0.123123…", "123/999"),
        ("0.12323...", "0.12323…", "122/990"),
    ],
)
def test_a_decimal_is_shown_as_it_was_read(typed, shown, value):
    number = read_number(typed)
    assert (str(number), number.value) == (shown, Fraction(value))


def test_a_comma_after_up_to_three_digits_may_mark_thousands():
    with pytest.raises(fcw.InputError, match=r"125250 or 125\.250"):
        fcw.parse_fraction("125,250")


@pytest.mark.parametrize("typed", ["many percent", "many point five", "one point many"])
def test_a_word_that_is_no_number_is_named(typed):
    assert read_decimal(typed, IN_ENGLISH) is None
    with pytest.raises(fcw.InputError, match="I cannot read “many” in a number"):
        fcw.parse_fraction(typed)


@pytest.mark.parametrize(
    ("places", "shown"),
    [
        ("cero cinco", "0.05"),
        ("05", "0.05"),
        ("uno dos cinco", "0.125"),
        ("treinta y cinco", "0.35"),
        ("cero veinticinco", "0.025"),
        ("seventy five", "0.75"),
    ],
)
def test_in_spanish_the_places_are_digits_or_one_number_after_any_zeros(places, shown):
    assert str(read_number(f"cero coma {places}")) == shown


def test_in_spanish_the_places_are_not_a_row_of_larger_numbers():
    with pytest.raises(fcw.InputError):
        read_number("cero coma diez cinco")
