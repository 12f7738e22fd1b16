import pytest

from fraction_capture_widgets.core.typed.numbers import AMOUNTS, DEGREES, MEASURED, THINGS
from fraction_capture_widgets.core.typed.units import bare_count, without_unit


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("12 fichas.", "12"),
        ("3kilogramos", "3"),
        ("un cuarto de kilogramo", "un cuarto"),
        ("3 de las fichas", "3"),
        ("dos metros y medio", "dos entero y medio"),
        ("dos metros y un cuarto", "dos entero y un cuarto"),
        ("kilogramo y medio", "entero y medio"),
        ("3/4 de pizza", "3/4"),
        ("3/4 de la pizza", "3/4"),
        ("3/4 de la alfombra", "3/4"),
        ("3/4 de una pizza", "3/4"),
        ("3/4 de la unidad", "3/4"),
        ("tres cuartos del pastel entero", "tres cuartos"),
    ],
)
def test_a_unit_or_the_thing_that_is_shared_is_dropped(typed, number):
    assert without_unit(typed, AMOUNTS, THINGS, "meters", "kilograms") == number


@pytest.mark.parametrize(
    "typed",
    [
        "fichas",
        "3 grados",
        "3 fichas de",
        "3 fichas rojas",
        "3 kilogramos y",
        "3 kilogramos más 2",
        "3 de y medio",
        "3 de cuatr",
        "dos de sinko",
        "3/4 de",
        "3/4 de 12",
        "3/4 de un",
        "3/4 de un tercio",
        "3/4 de la mitad",
        "3/4 de dos casas",
        "3/4 de pizza fría",
        "3/4 de nada",
        "3/4 de minus",
        "3/4 kilogramo casa",
    ],
)
def test_anything_else_is_left_as_it_was_typed(typed):
    assert without_unit(typed, AMOUNTS, THINGS, "kilograms") == typed


def test_only_an_amount_is_a_share_of_a_thing():
    assert [without_unit(typed, DEGREES) for typed in ("90 grados", "1/2 de pizza")] == ["90", "1/2 de pizza"]


def test_text_that_is_too_long_is_left_for_the_reader_to_refuse():
    longest = "3 pieza".rjust(200, "3")
    assert without_unit(longest, AMOUNTS) == "3" * 194
    assert without_unit(f"3{longest}", AMOUNTS) == f"3{longest}"


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("3 flores", "3"),
        ("1 flor", "1"),
        ("3 sol", "3"),
        ("3 soles", "3"),
        ("3 tu", "3 tu"),
        ("3 tercios", "3 tercios"),
        ("3 peras", "3 peras"),
    ],
)
def test_a_thing_in_the_question_is_a_unit_in_either_number(typed, left):
    assert without_unit(typed, prompt={"es": "¿Cuántas flores y tercios hay en tu sol?"}.get) == left


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("Tiene 4 lados.", "4"),
        ("2 ejes de simetría", "2"),
        ("treinta y dos lados", "treinta y dos"),
        ("4 puntas", "4"),
        ("casi 4 puntas", "casi 4"),
        ("ninguno", "0"),
        ("no hay ningún ángulo", "0"),
        ("no tiene 4", "no 4"),
        ("lados", "lados"),
        ("cuatro.", "cuatro."),
        ("4.", "4."),
    ],
)
def test_the_count_in_a_sentence(typed, count):
    assert bare_count(typed, MEASURED, prompt={"es": "¿Cuántas puntas casi rectas tiene?"}.get) == count
