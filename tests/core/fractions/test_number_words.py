import pytest

from fraction_capture_widgets.core.fractions.number_words import (
    IN_ENGLISH,
    cardinal,
    piece_size,
    spelled,
    spelled_piece,
)


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("nought", 0),
        ("naught", 0),
        ("fourty", 40),
        ("ninety nine", 99),
        ("hundred", 100),
        ("a hundred and five", 105),
        ("two thousand three hundred one", 2301),
        ("zero hundred", None),
        ("100 hundred", None),
        ("one hundred 100", None),
        ("one hundred many", None),
        ("nineteen one", None),
        ("twenty zero", None),
        ("twenty ten", None),
        ("2 3", None),
        ("٣", None),
    ],
)
def test_words_for_a_whole_number(words, number):
    assert cardinal(words.split()) == number


@pytest.mark.parametrize(
    ("words", "size"),
    [
        ("halves", 2),
        ("quaters", 4),
        ("thirds", 3),
        ("8 ths", 8),
        ("twenty seconds", 22),
        ("thousandths", 1000),
        ("seconds", None),
        ("ths", None),
        ("eight ths", None),
        ("2 8 ths", None),
        ("twenty halves", None),
        ("2 hundredths", None),
        ("many thirds", None),
    ],
)
def test_words_for_a_size_of_piece(words, size):
    assert piece_size(words.split()) == size


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("oh five", "05"),
        ("0 5", "05"),
        ("twenty five six", "256"),
        ("twenty zero", "200"),
        ("nineteen five", "195"),
        ("two hundred and five", "205"),
        ("hundred", None),
        ("five many", None),
    ],
)
def test_words_after_a_decimal_point(words, digits):
    assert IN_ENGLISH.places(words.split()) == digits


@pytest.mark.parametrize(
    ("number", "count", "piece"),
    [
        (8, "eight", "eighth"),
        (19, "nineteen", "nineteenth"),
        (20, "twenty", "twentieth"),
        (21, "twenty-one", "twenty-first"),
        (94, "ninety-four", "ninety-fourth"),
    ],
)
def test_a_number_is_spelled(number, count, piece):
    assert (spelled(number), spelled_piece(number)) == (count, piece)


def test_each_kind_of_number_word_is_known():
    assert list(map(IN_ENGLISH.is_number_word, ["two", "ths", "thirds", "cakes"])) == [True, True, True, False]
