from fractions import Fraction

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.reading import as_number, is_meant_as_a_number, read_number
from fraction_capture_widgets.core.fractions.statements import read_statement
from fraction_capture_widgets.core.fractions.written import WrittenFraction

LARGEST = 10**18 - 1


@pytest.mark.parametrize(
    ("given", "shown"),
    [(0, "0"), (3, "3"), (Fraction(-1, 2), "−1/2"), (WrittenFraction(3, 1), "3/1"), (LARGEST, "9" * 18)],
)
def test_an_exact_number_is_taken_as_it_would_be_typed(given, shown):
    assert str(as_number(given)) == shown
    assert as_number(shown) == as_number(given)


@pytest.mark.parametrize("given", [-LARGEST - 1, Fraction(1, LARGEST + 1)])
def test_an_exact_number_has_the_same_limit_as_a_typed_one(given):
    with pytest.raises(fcw.InputError, match="at most 18 digits"):
        as_number(given)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("twenty wholes two thirds", "20 2/3"),
        ("whole and a half", "1 1/2"),
        ("one whole and half", "1 1/2"),
        ("one whole half", "1/2"),
        ("whole two thirds", "2/3"),
        ("two one third", "2 1/3"),
        ("two two thirds", "2 2/3"),
        ("twenty five one third", "25 1/3"),
        ("two one twenty fifth", "2 1/25"),
        ("twenty one hundredths", "21/100"),
        ("three one hundredths", "3/100"),
        ("dos enteros un tercio", "2 1/3"),
        ("treinta y cinco centésimos", "35/100"),
        ("treinta y cinco treintaicincoavos", "35/35"),
    ],
)
def test_where_the_wholes_end(typed, read):
    assert str(read_number(typed)) == read


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("un entero medio", "1 1/2 or 1/2"),
        ("treinta y dos tercios", "32/3 or 30 2/3"),
        ("treinta y un treintavos", "31/30 or 30 1/30"),
        ("treinta y cinco / 100", "35/100 or 30 5/100"),
        ("one hundred and five thousandths", "105/1000 or 100 5/1000"),
        ("treinta y un centésimo", "31/100 or 30 1/100"),
        ("treinta cinco centésimos", "35/100 or 30 5/100"),
        ("one hundred and thirty five milésimos", "135/1000 or 100 35/1000"),
        ("3 - 1/2", "Do you mean 3 and 1/2, or 3 take away 1/2"),
        ("tres tres tres", "as one number"),
        ("many wholes and a half", "I cannot read “many”"),
    ],
)
def test_where_the_wholes_end_is_not_guessed(typed, words):
    with pytest.raises(fcw.InputError, match=words):
        read_number(typed)


@pytest.mark.parametrize(("text", "is_meant"), [("3/4", True), ("3/0", True), ("1,250", True), ("3 cakes", False)])
def test_a_number_that_gets_a_question_is_still_meant_as_one(text, is_meant):
    assert is_meant_as_a_number(text) == is_meant


def test_a_sum_above_a_latex_line_stays_above_it():
    assert read_statement(r"\frac{1 + 2}{4}").value == Fraction(3, 4)
