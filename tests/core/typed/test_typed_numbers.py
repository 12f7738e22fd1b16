from fractions import Fraction

import pytest
import sympy

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.answers import check_move_sentence
from fraction_capture_widgets.core.fractions.written import WrittenFraction, over, piece_name

from ...cases import rows


def outcome(verdict):
    return verdict.correct, verdict.allowed


@pytest.mark.parametrize(("typed", "value", "note"), rows("typed-fractions.tsv"))
def test_what_pupils_type(typed, value, note):
    if value != "refuse":
        assert fcw.parse_fraction(typed) == Fraction(value)
        assert fcw.check_answer(typed, value)
        return
    with pytest.raises(fcw.InputError) as refusal:
        fcw.parse_fraction(typed)
    assert note.partition("suggest ")[2] in str(refusal.value)
    assert outcome(fcw.check_answer(typed, "1/2")) == (False, False)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("7 1é4", "“é”"),
        ("1,250", "1250 or 1.250"),
        ("3/0", "cannot be 0"),
        ("1.5/3", "are whole numbers"),
        ("3/", "bottom number is missing"),
        ("/3", "top number is missing"),
        ("1" * 201, "at most 200 characters"),
        ("1" * 19, "at most 18 digits"),
        (None, "need text"),
    ],
)
def test_a_refusal_names_its_cause(typed, words):
    with pytest.raises(fcw.InputError, match=words):
        fcw.parse_fraction(typed)


@pytest.mark.parametrize(
    ("form", "key", "right", "wrong_form"),
    [
        ("any", "3/4", ["6/8", "0.75", Fraction(3, 4), sympy.Rational(3, 4), WrittenFraction(9, 12)], []),
        ("lowest", "3/4", ["3/4", "three quarters"], ["6/8", "0.75"]),
        ("lowest", "3/2", ["3/2", "1 1/2"], ["1 2/4", "6/4"]),
        ("lowest", "5/2", ["2 1/2"], ["1 3/2"]),
        ("mixed", "5/2", ["2 1/2", "2 2/4"], ["5/2", "1 3/2", "2.5"]),
        ("mixed", "2", ["2"], ["4/2", "1 2/2", "2 0/2"]),
        ("mixed", "1", ["1"], ["2/2"]),
        ("mixed", "1/2", ["1/2"], ["0.5"]),
        ("improper", "3/2", ["3/2", "6/4"], ["1 1/2", "1.5"]),
    ],
)
def test_the_wrong_form_is_told_apart_from_the_wrong_value(form, key, right, wrong_form):
    assert all(fcw.check_answer(answer, key, form=form) for answer in right)
    assert all(outcome(fcw.check_answer(answer, key, form=form)) == (True, False) for answer in wrong_form)
    assert outcome(fcw.check_answer("7/9", key, form=form)) == (False, True)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("point seventy five", "3/4"),
        ("point seven five", "3/4"),
        ("zero point twenty", "1/5"),
        ("0 point 05", "1/20"),
        ("point oh five", "1/20"),
        ("one point one hundred twenty five", "9/8"),
        ("-1+1/2", "-1/2"),
        ("-1 1/2", "-3/2"),
        ("-1-1/2", "-3/2"),
        ("0.333...", "1/3"),
        ("0.33…", "1/3"),
        ("1.272727...", "14/11"),
        ("0.8333...", "5/6"),
        ("point six repeating", "2/3"),
        ("0.75.", "3/4"),
        (r"\frac{1}{4}", "1/4"),
        ("\frac{1}{4}", "1/4"),
        (r"$1\dfrac{1}{2}$", "3/2"),
        (r"-\frac{3}{4}", "-3/4"),
        ("1/-4", "-1/4"),
        ("-1/-4", "1/4"),
        ("1/(-4)", "-1/4"),
        ("1,000/4", "250"),
        ("3/1,000", "3/1000"),
        ("1,000,000", "1000000"),
        ("1,000.5", "2001/2"),
        ("1 000/4", "250"),
        ("0,750", "3/4"),
    ],
)
def test_what_was_once_misread(typed, value):
    assert fcw.parse_fraction(typed) == Fraction(value)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("0.3...", "Which digits go on for ever"),
        ("0.142857...", "Which digits go on for ever"),
        ("1,000", "1000 or 1.000"),
        ("1/6 of 24", "something to work out"),
        ("3 x 1/4", "something to work out"),
        ("1/2 / 1/4", "not divide"),
        ("1 1/-4", "cannot be below 0"),
    ],
)
def test_what_is_refused_is_refused_for_a_true_reason(typed, words):
    with pytest.raises(fcw.InputError, match=words):
        fcw.parse_fraction(typed)


def test_a_written_fraction_is_made_from_any_number_and_goes_to_sympy():
    made = map(
        WrittenFraction.of, ["6/8", "1 1/2", "-0.5", 2, Fraction(6, 8), sympy.Rational(1, 3), WrittenFraction(2, 4)]
    )
    assert list(map(str, made)) == ["6/8", "3/2", "-5/10", "2/1", "3/4", "1/3", "2/4"]
    assert sympy.sympify(WrittenFraction(6, 8)) == sympy.Rational(3, 4)
    with pytest.raises(fcw.InputError):
        WrittenFraction.of(0.5)


def test_a_close_decimal_is_called_close():
    assert "close" in fcw.check_answer("0.333", "1/3").message
    assert not fcw.check_answer("0.333", "1/3").correct
    assert "close" not in fcw.check_answer("0.35", "1/3").message + fcw.check_answer("0.3", "1/3").message


@pytest.mark.parametrize(
    ("typed", "key", "form", "advice"), [("5,6", "5/6", "any", "type /"), ("13/4", "7/4", "mixed", "put a space")]
)
def test_a_slip_of_spelling_gets_a_question_and_is_not_a_wrong_answer(typed, key, form, advice):
    verdict = fcw.check_answer(typed, key, form=form)
    assert outcome(verdict) == (False, False)
    assert advice in verdict.message and key not in verdict.message


def test_a_bad_key_or_form_is_the_callers_error():
    for key, form in (("x", "any"), (0.5, "any"), (True, "any"), ("1/2", "simplest")):
        with pytest.raises(fcw.InputError):
            fcw.check_answer("1/2", key, form=form)


@pytest.mark.parametrize(
    "statement",
    [
        "1-1/2 = 1/2",
        "1 1/2 - ½ = 1",
        "2/4+1/4=3/4",
        "1/2 = 2/4 = 3/6",
        "1/8 < 1/4",
        "1/2 <= 0.5",
        "1/2 >= 2/4",
        "1/2 ≠ 1/3",
        "three-fourths is greater than a half",
        "one half plus one third equals five sixths",
        "-1/2 + 1 = 1/2",
        "3 x 1/4 = 3/4",
        "3×1/4 = 1/4 * 3",
        "3x1/4 = three times a quarter",
        "2/3 of 12 = 8",
        "half of 12 is 6",
        "25% of 8 = 2",
        "3 of 4 = 3 out of 4",
        "1 1/2 × 2/3 = 1",
        "1 + 2 × 1/4 - 1/2 of 1 = 1",
        "3/4 = (3 × 2)/(4 × 2) = 6/8",
        "(6 ÷ 2)/(8 ÷ 2) = 3/4",
        "1/3 = 0.333...",
        "0.1666… = 1/6",
        "1/2 - 1/-4 = 3/4",
        "1/2 + -1/4 = -1/-4",
        "2 × (-1/4) = -1/2",
        r"$\frac{1}{2} \times \frac{1}{2} \le \frac14$",
        "1,000/4 = 250",
    ],
)
def test_true_statements(statement):
    assert fcw.check_statement(statement) == fcw.Verdict(True, True, "Yes, that is true.")


@pytest.mark.parametrize("statement", ["1-1/2 = 3/2", "1/2 = 2/4 = 3/5", "1/2 < 2/4", "1/2 > 2/4", "1/2 != 2/4"])
def test_false_statements(statement):
    assert outcome(fcw.check_statement(statement)) == (False, True)


@pytest.mark.parametrize(
    "statement",
    [
        "",
        "1/2 + 1/3",
        "1/2 + = 1",
        "= 1",
        "2 × = 1",
        "1/2 ÷ 1/4 = 2",
        "4(7/20) = 1",
        "1 - (1/2 - 1/4) = 3/4",
        "1+" * 30 + "1=31",
        "__import__('os') = 1",
    ],
)
def test_statements_that_cannot_be_read(statement):
    assert outcome(fcw.check_statement(statement)) == (False, False)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("4/4 + 2/4 + 1/8 = 13/8", (True, True)),
        ("13/8 = 1/8 + 6/4", (True, True)),
        ("1 + 2/4 + 1/8 = 1 5/8", (True, True)),
        ("13/8 = 13/8", (True, False)),
        ("1/2 = 2/4", (True, False)),
        ("6/4 + 1/8 > 1", (True, False)),
        ("7/4 - 1/4 + 1/8 = 13/8", (True, False)),
        ("6/4 + 1/8 = 7/12", (False, True)),
    ],
)
def test_a_typed_sum_must_be_true_and_about_the_move(sentence, expected):
    shaded = [WrittenFraction(4, 4), WrittenFraction(2, 4), WrittenFraction(1, 8)]
    assert outcome(check_move_sentence(sentence, shaded, WrittenFraction(13, 8))) == expected


def test_the_names_of_pieces():
    assert [str(piece_name(n)) for n in (2, 12, 13, 21, 22, 23, 111)] == [
        "halves",
        "twelfths",
        "13ths",
        "21sts",
        "22nds",
        "23rds",
        "111ths",
    ]
    with pytest.raises(fcw.InputError):
        WrittenFraction(1, 0)


def test_an_amount_keeps_a_denominator_only_if_it_can():
    assert (str(over(Fraction(1, 2), 8)), str(over(Fraction(2, 6), 8))) == ("4/8", "1/3")
