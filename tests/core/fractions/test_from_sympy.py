import pytest
import sympy
from sympy import Rational

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.from_sympy import sympy_as_text

TOO_LONG = 10**18


def plus(*terms):
    return sympy.Add(*terms, evaluate=False)


def times(*factors):
    return sympy.Mul(*factors, evaluate=False)


def under(bottom):
    return sympy.Pow(bottom, -1, evaluate=False)


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (Rational(1, TOO_LONG - 1), "1/" + "9" * 18),
        (sympy.UnevaluatedExpr(Rational(1, 2)), "1/2"),
        (under(4), "1/4"),
        (times(-1, -1), "1"),
        (times(Rational(1, 2), under(3)), "1/2 × 1/3"),
        (times(plus(1, 2), under(4)), "(1 + 2)/4"),
        (under(times(plus(1, 2), 3)), "1/((1 + 2) × 3)"),
        (under(times(3, plus(1, 2))), "1/(3 × (1 + 2))"),
        (under(times(plus(1, 2), plus(3, 4))), "1/((1 + 2) × (3 + 4))"),
    ],
)
def test_an_expression_is_written_as_a_pupil_would_type_it(given, text):
    assert sympy_as_text(given) == text


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (sympy.true, "already been worked out, to True"),
        (sympy.And(*sympy.symbols("p q")), "I can explain exact fractions"),
        (sympy.QQ, "I can explain exact fractions"),
        (sympy.pi, "I can explain exact fractions"),
        (sympy.sin(TOO_LONG - 1, evaluate=False), "I can explain exact fractions"),
        (sympy.sin(TOO_LONG, evaluate=False), "at most 18 digits"),
        (Rational(1, TOO_LONG), "at most 18 digits"),
        (Rational(-TOO_LONG), "at most 18 digits"),
    ],
)
def test_what_cannot_be_typed_is_refused_with_the_reason(given, words):
    with pytest.raises(fcw.InputError, match=words):
        sympy_as_text(given)
