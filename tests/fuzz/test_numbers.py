"""Typed numbers, statements, answers with units, and lines of working, in both languages."""

import re
from contextlib import suppress

import pytest
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.lines import as_lines
from fraction_capture_widgets.core.fractions.spelling import tidy
from fraction_capture_widgets.core.typed.ways import folded

from ..cases import rows
from ..support.strategies import small
from .running import fuzz
from .spoiling import reworded, texts

ENGLISH = (
    "0 1 2 12 / / . , - + = < ( ) % ½ ² ⁄ ٣ … × ÷ a and one twenty hundred thousand "
    "third thirds half ths point over whole minus of is"
)
SPANISH = (
    "0 1 12 / , - = ( ) ¿ un dos treinta y cien ciento mil medio tercios avos onceavo enteros la parte de cada "
    "sobre entre coma por más menos es mayor que ordena fichas kilo ninguno"
)
NUMBERS = [row[0] for name in ("typed-fractions.tsv", "typed-spanish.tsv") for row in rows(name)]
SENTENCES = [
    "What is 1/2 + 1/3?",
    "2/3 of 12 = 8",
    "3 1/4 - 1 3/4 = 2 2/4",
    "(1 × 2)/(3 × 2) = 2/6 < 0.5",
    "one half is more than 25%",
    "0.333... = 1/3",
    "-1/2 × (-3) ≥ 1/2 - 1/2",
    "order 1/2, 0.3, 1 1/4 largest first",
    r"\frac{1}{2} \times 4 = 2",
    "un medio más un tercio es igual a dos quintos",
    "la mitad de 12 es menor que 0,75 por 4",
    "ordena de mayor a menor: 1/2, dos tercios y 3/4",
]
typed = texts(ENGLISH) | texts(SPANISH) | reworded(NUMBERS, ENGLISH) | reworded(NUMBERS, SPANISH)
sentences = reworded(SENTENCES, ENGLISH)
readers = st.sampled_from([fcw.Settings(), fcw.Settings(language="es")])


@fuzz(text=typed, reader=readers)
def test_a_number_is_its_own_answer_and_a_refusal_quotes_only_what_was_typed(text, reader):
    try:
        value = fcw.parse_fraction(text, settings=reader)
    except fcw.InputError as error:
        assert not fcw.check_answer(text, "1/7").correct
        for quotation in re.findall("(?:cannot read|puedo leer) “([^”…]*)”", str(error)):
            assert set(re.findall("[a-z]+", folded(quotation))) <= set(re.findall("[a-z]+", folded(tidy(text))))
    else:
        assert fcw.check_answer(text, value, settings=reader)


@fuzz(2, text=typed | sentences | sentences.map(str), reader=readers)
def test_a_statement_is_explained_as_it_is_marked(text, reader):
    verdict = fcw.check_statement(text, settings=reader)
    try:
        explanation = fcw.explain(text, settings=reader)
    except fcw.InputError:
        assert not verdict.allowed
    else:
        assert str(explanation)
        assert not verdict.allowed or explanation.holds == verdict.correct


@fuzz(
    2,
    text=texts(SPANISH) | reworded(["3 km", "it has 4 sides", "12 fichas", "dos kilos y medio", "1/2 of a pie", "90°"]),
    kind=st.sampled_from(["count_sides", "fraction_of_set", "like_story"]),
)
def test_answers_with_units(text, kind):
    assert fcw.questions(kind, 1, seed=1)[0].check(text).message


sums = small | st.builds("{} {} {}".format, small, st.sampled_from("+-×"), small)
lines = st.one_of(sums, sums.map("= {}".format), st.builds("{} {} {}".format, sums, st.sampled_from("==<>"), sums))


@fuzz(4, working=st.lists(st.one_of(lines, sentences), min_size=2, max_size=4), reader=readers)
def test_no_false_line_of_working_is_called_right_unless_one_above_was_wrong(working, reader):
    with suppress(fcw.InputError):
        verdicts = fcw.check_work(working, settings=reader)
        are_false = [alone.allowed and not alone.correct for alone in map(fcw.check_statement, as_lines(working))]
        # The first line gets no verdict.
        assert not all(verdicts) or are_false[0] or not any(are_false)
        assert str(fcw.explain("\n".join(working), settings=reader))


@pytest.mark.parametrize(
    ("text", "quotation"),
    [
        ("3 de cuatr", "cuatr"),
        ("3 of fuor", "fuor"),
        ("1 más que 2", "1 más que 2"),
        ("1 menos que 2", "1 menos que 2"),
        ("un medio coma", "un medio coma"),
        ("uno mas dos", "mas"),
    ],
)
def test_a_refusal_quotes_the_words_that_are_at_fault(text, quotation):
    assert f"“{quotation}”" in fcw.check_answer(text, "1/2").message
