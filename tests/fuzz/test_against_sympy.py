"""`check_statement`, `explain` and SymPy agree, however a statement is written."""

from contextlib import suppress

import sympy
from hypothesis import strategies as st

import fraction_capture_widgets as fcw

from .running import fuzz
from .spoiling import chances

RELATIONS = {
    sympy.Eq: (["=", "is", "equals"], ["=", "es igual a", "es"]),
    sympy.Lt: (["<", "is less than"], ["<", "es menor que"]),
    sympy.Gt: ([">", "is greater than"], [">", "es mayor que"]),
    sympy.Le: (["≤", "<="], ["≤", "es menor o igual que"]),
    sympy.Ne: (["≠", "is not equal to"], ["≠", "no es igual a"]),
}
PLUS, MINUS = (["+", "plus"], ["+", "más"]), (["-", "−", "take away"], ["-", "menos"])
TIMES = ["×", "*", "x", "times"], ["×", "por"]


def a_number(chance, is_spanish):
    top, bottom, wholes = chance.randint(1, 12), chance.randint(2, 12), chance.randint(1, 3)
    part, tenths = sympy.Rational(top, bottom), sympy.Rational(top % 10, 10)
    in_words = fcw.fraction_in_words(f"{top}/{bottom}", settings=fcw.Settings(language="es" if is_spanish else "en"))
    return chance.choice(
        [
            (f"{top}/{bottom}", part),
            (rf"\frac{{{top}}}{{{bottom}}}", part),
            (in_words, part),
            (f"{top} {'sobre' if is_spanish else 'over'} {bottom}", part),
            (f"(-{top}/{bottom})", -part),
            (f"{wholes} {top}/{bottom}", wholes + part),
            (f"{wholes} {'y' if is_spanish else 'and'} {in_words}", wholes + part),
            (f"{wholes}½", wholes + sympy.S.Half),
            (f"{wholes}{',' if is_spanish else '.'}{top % 10}", wholes + tenths),
            (f"{5 * top}%", sympy.Rational(top, 20)),
            (str(top - 1), sympy.Integer(top - 1)),
        ]
    )


def a_sum(chance, is_spanish):
    text, total = "", 0
    for place in range(chance.choice([1, 2, 2, 3])):
        term, value = a_number(chance, is_spanish)
        if chance.random() < 0.3:
            factor, size = a_number(chance, is_spanish)
            term, value = f"{term} {chance.choice(TIMES[is_spanish])} {factor}", value * size
        words, sign = chance.choice([(PLUS, 1), (MINUS, -1)]) if place else (([""], [""]), 1)
        text, total = f"{text} {chance.choice(words[is_spanish])} {term}".strip(), total + sign * value
    return text, total


@st.composite
def statements(draw):
    chance, is_spanish, relation = draw(chances), draw(st.booleans()), draw(st.sampled_from(list(RELATIONS)))
    left, value = a_sum(chance, is_spanish)
    right, other = chance.choice([(str(value), value), a_sum(chance, is_spanish)])
    return f"{left} {chance.choice(RELATIONS[relation][is_spanish])} {right}", bool(relation(value, other))


@fuzz(2, statement=statements())
def test_a_statement_in_words_and_signs(statement):
    text, is_true = statement
    if (verdict := fcw.check_statement(text)).allowed:
        assert verdict.correct == fcw.explain(text).holds == is_true
    else:
        assert "too long" in verdict.message or "at most" in verdict.message, verdict.message


def unworked(kind, *parts):
    return kind(*parts, evaluate=False)


exact = st.builds(sympy.Rational, st.integers(-4, 6), st.integers(1, 4))
expressions = st.recursive(
    exact,
    lambda inner: st.one_of(
        st.builds(unworked, st.sampled_from([sympy.Add, sympy.Mul]), inner, inner),
        st.builds(unworked, st.just(sympy.Mul), st.just(-1), inner),
        st.builds(unworked, st.just(sympy.Mul), inner, inner, inner),
        st.builds(unworked, st.just(sympy.Pow), inner, st.just(-1)),
    ),
    max_leaves=5,
)


def value_of(expression):
    return expression.func(*map(value_of, expression.args)) if expression.args else expression


@fuzz(expression=expressions, miss=st.sampled_from([0, 0, 1]))
def test_an_unevaluated_expression_is_refused_or_has_its_own_value(expression, miss):
    value = value_of(expression)
    claim = unworked(sympy.Eq, expression, value + miss if value.is_Rational else 1)
    if (verdict := fcw.check_statement(claim)).allowed:
        assert verdict.correct == fcw.explain(claim).holds == (value.is_Rational and not miss)


STRANGERS = [
    *map(sympy.sympify, ["x", "x + 1/2", "0.5", "sqrt(2)", "pi", "oo", "zoo", "nan", "I", "10**5000", "x < 1", "1/x"]),
    *(sympy.true, sympy.Matrix([1]), sympy.Point(1, 2), sympy.FiniteSet(1), sympy.Add, sympy.Tuple(), sympy.S.Reals),
    *(sympy.Triangle((0, 0), (1, 0), (0, sympy.Symbol("x"))), sympy.RegularPolygon((0, 0), 1, 5), sympy.Poly("x")),
    *(sympy.Circle((0, 0), 1), sympy.Symbol("a") & sympy.Symbol("b"), sympy.UnevaluatedExpr(sympy.S.Half)),
]


def test_any_other_object_of_sympys_is_read_or_refused():
    for stranger in STRANGERS:
        for read in (fcw.check_statement, fcw.explain, fcw.Polygon, fcw.parse_fraction, fcw.check_work):
            for given in (stranger, [stranger, stranger]):
                with suppress(fcw.InputError):
                    assert str(read(given))
        assert not fcw.check_answer(stranger, "1/7").correct
