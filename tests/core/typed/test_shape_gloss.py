"""From Spanish words about shapes to English ones, word for word."""

import pytest

from fraction_capture_widgets.core.errors import InputError
from fraction_capture_widgets.core.typed import shape_gloss
from fraction_capture_widgets.core.typed.shape_gloss import glosses, names_a_shape, rough_gloss
from fraction_capture_widgets.core.typed.shapes import WORDS
from fraction_capture_widgets.core.typed.ways import ways_to_type


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("¿Tiene DOS angulos de 90°?", ["has 2 angles of 90 degrees"]),
        ("ni un solo eje de simetría", ["no lines of symmetry"]),
        ("lados rectos", ["sides"]),
        ("47 lados", ["47 sides"]),
        ("cero veinte noventa ciento ochenta trescientos sesenta", ["0 20 90 180 360"]),
        ("2,5 lados", []),
        ("-2 lados", []),
        ("lados azules", []),
        ("", []),
    ],
)
def test_every_word_must_be_known_and_the_longest_phrase_wins(typed, found):
    assert glosses(typed) == found


@pytest.mark.parametrize(("typed", "words"), [("Trapezoide", "no parallel sides"), ("romboide", "not mean a rhombus")])
def test_a_name_that_looks_like_one_of_ours_gets_a_question(typed, words):
    with pytest.raises(InputError, match=f"“{typed}”.*{words}"):
        glosses(f"es un {typed}")


@pytest.mark.parametrize(
    ("typed", "guess"),
    [
        ("tiene dos lados paralleos", "has 2 sides parallel"),
        ("tiene un ángulo rceto", "has a angles right"),
        ("lados zzzz", "sides"),
        ("lados zzzzz", ""),
        ("regular irregular", ""),
    ],
)
def test_misspelt_words_are_guessed_only_if_most_of_the_letters_are_in_the_language(typed, guess):
    assert rough_gloss(typed).strip() == guess


def test_nothing_is_guessed_when_there_is_no_other_language(monkeypatch):
    monkeypatch.setattr(shape_gloss, "_lexicons", list)
    assert rough_gloss("tres lados") == ""


def test_a_shape_is_named_by_any_noun_but_the_word_for_shape():
    assert names_a_shape("mi rombo azul") and names_a_shape("rectángulos")
    assert not names_a_shape("mi figura convexa")


def test_spanish_has_a_word_for_each_number_that_a_translator_is_asked_for():
    numbers = [key for key in WORDS if key.isdecimal()]
    assert list(ways_to_type("typed_shapes", numbers)["es"]) == numbers
