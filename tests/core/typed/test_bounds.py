"""“Can have only 1” may state a limit or an example, in whatever language it is put."""

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.families.reading import read_claim
from fraction_capture_widgets.core.geometry.phrases import as_property


@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("a quadrilateral can be con solo un ángulo recto", "only 1 right angle"),
        ("can a quadrilateral be con solo un ángulo recto", "only 1 right angle"),
        ("a quadrilateral can be con 2 ángulos rectos como máximo", "at most 2 right angles"),
        ("a quadrilateral could also be de 2 o más ángulos rectos", "at least 2 right angles"),
        ("a quadrilateral can be con no más de 2 ángulos rectos", "at most 2 right angles"),
        ("un cuadrilátero puede tener no más de 2 ángulos rectos", "at most 2 right angles"),
        ("un cuadrilátero puede tener no menos de dos ángulos rectos", "at least 2 right angles"),
        ("¿Puede un cuadrilátero tener no más de un ángulo recto?", "at most 1 right angle"),
        ("también puede un cuadrilátero tener al menos 2 ángulos rectos", "at least 2 right angles"),
    ],
)
def test_a_bound_whose_readings_differ_gets_the_same_question_in_any_language(typed, english):
    verdict = fcw.check_statement(typed)
    assert verdict == fcw.check_statement(f"a quadrilateral can have {english}")
    assert not verdict.allowed and "more than one thing" in verdict.message


@pytest.mark.parametrize(
    "typed", ["a triangle can be con solo un ángulo recto", "un triángulo puede tener no más de un ángulo recto"]
)
def test_a_true_limit_is_proved_of_them_all(typed):
    claim = read_claim(typed)
    assert (claim.amount, claim.predicate) == ("all", as_property("at most 1 right angle"))
    assert fcw.check_statement(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "some quadrilaterals can have only 1 right angle",
        "a quadrilateral sometimes has only 1 right angle",
        "can a quadrilateral ever have only 1 right angle",
        "does a quadrilateral ever have only 1 right angle",
        "a quadrilateral is sometimes con solo un ángulo recto",
        "a quadrilateral can be con exactamente un ángulo recto",
        "a quadrilateral can have at least 1 right angle?",
        "can a quadrilateral be con al menos un ángulo recto",
        "un cuadrilátero a veces puede tener solo un ángulo recto",
        "¿Puede alguna vez un cuadrilátero tener solo un ángulo recto?",
        "¿Tiene algún cuadrilátero solo un ángulo recto?",
        "también algunos cuadriláteros tienen solo un ángulo recto",
        "hay un cuadrilátero que puede tener solo un ángulo recto",
        "hay cuadriláteros con no más de un ángulo recto",
        "puede un cuadrilátero tener no menos de un ángulo recto",
    ],
)
def test_one_example_is_enough_where_the_words_ask_for_no_more(typed):
    assert read_claim(typed).amount == "some"
    assert fcw.check_statement(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "un triángulo no tiene no más de un ángulo recto",
        "un triángulo no puede tener no más de un ángulo recto",
        "ningún triángulo tiene no menos de 2 ángulos rectos",
        "un triángulo tiene no 2 ángulos rectos",
        "un triángulo es no convexo",
    ],
)
def test_a_second_or_stray_not_is_not_guessed_at(typed):
    verdict = fcw.check_statement(typed)
    assert not verdict.allowed and "cannot read" in verdict.message
