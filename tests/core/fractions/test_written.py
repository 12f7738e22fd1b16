import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.written import (
    HALF,
    TypedNumber,
    WrittenFraction,
    mixed,
    piece_name,
    pieces,
    plainly,
)


def test_two_halves_make_a_whole():
    assert 2 * HALF == 1


@pytest.mark.parametrize("parts", [(1.5, 2), (1, 2.0), (True, 2)])
def test_both_parts_of_a_fraction_are_whole_numbers(parts):
    with pytest.raises(fcw.InputError, match="whole numbers"):
        WrittenFraction(*parts)


def test_a_number_has_no_sign_unless_it_is_given_one():
    assert str(TypedNumber("fraction", WrittenFraction(1, 2))) == "1/2"


@pytest.mark.parametrize(
    ("top", "bottom", "plain", "with_wholes"),
    [
        (3, 1, "3", "3"),
        (0, 1, "0", "0"),
        (1, 2, "1/2", "1/2"),
        (-1, 2, "−1/2", "−1/2"),
        (6, 3, "6/3", "2"),
        (10, 4, "10/4", "2 2/4"),
        (-7, 2, "−7/2", "−3 1/2"),
    ],
)
def test_a_fraction_is_written_plainly_or_with_its_wholes_taken_out(top, bottom, plain, with_wholes):
    fraction = WrittenFraction(top, bottom)
    assert (str(plainly(fraction)), str(mixed(fraction))) == (plain, with_wholes)


def test_each_small_piece_has_a_word():
    names = "whole half third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth hundredth 101st 112th"
    assert " ".join(str(piece_name(size, 1)) for size in (*range(1, 13), 100, 101, 112)) == names


@pytest.mark.parametrize(
    ("size", "said"), [(8, "3 eighths"), (12, "3 twelfths"), (13, "3 pieces of size 1/13"), (100, "3 hundredths")]
)
def test_pieces_are_counted_by_name_only_if_the_name_is_a_word(size, said):
    assert str(pieces(3, size)) == said
