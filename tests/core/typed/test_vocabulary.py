"""The little grammar of numbers, tried on Spanish."""

import pytest

from fraction_capture_widgets.core.typed.numbers import WHICH_END, WORDS, piece_key, spellings
from fraction_capture_widgets.core.typed.vocabulary import Vocabulary, vocabularies
from fraction_capture_widgets.core.typed.ways import folded, ways_to_type


@pytest.fixture
def spanish():
    return next(language for language in vocabularies() if language.code == "es")


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("cero", 0),
        ("DIECISÉIS", 16),
        ("noventa y nueve", 99),
        ("noventa and nueve", 99),
        ("cien", 100),
        ("ciento uno", 101),
        ("ciento and dos", 102),
        ("doscientos", 200),
        ("novecientos noventa y nueve", 999),
        ("mil", 1000),
        ("mil uno", 1001),
        ("dos mil and trescientos cuatro", 2304),
        ("12 mil", 12_000),
        ("", None),
        ("12", None),
        ("12 dos", None),
        ("ciento", None),
        ("cien dos", None),
        ("ciento cero", None),
        ("doscientos cien", None),
        ("cero mil", None),
        ("mil mil", None),
        ("mil mil uno", None),
        ("mil gatos", None),
        ("gatos mil", None),
        ("and dos", None),
    ],
)
def test_counts(spanish, words, count):
    assert spanish.count(words.split()) == count


@pytest.mark.parametrize(
    ("words", "piece"),
    [
        ("medio", (2, True)),
        ("Séptimos", (7, False)),
        ("centésimo", (100, True)),
        ("milésimos", (1000, False)),
        ("diez milésimos", (10_000, False)),
        ("cienmilésimos", (100_000, False)),
        ("millonésimo", (1_000_000, True)),
        ("onceabo", (11, True)),
        ("ciento veinte avos", (120, False)),
        ("7 avo", (7, True)),
        ("120 avos", (120, False)),
        ("diezavos", None),
        ("gatoavos", None),
        ("veinte", None),
        ("120 gatos", None),
        ("120 avos más", None),
    ],
)
def test_pieces(spanish, words, piece):
    assert spanish.piece(words.split()) == piece


def test_number_words(spanish):
    assert all(map(spanish.is_number_word, ["Ciento", "cero", "mil", "tercios", "avos"]))
    assert not any(map(spanish.is_number_word, ["gato", "y"]))


def test_the_usual_words_for_a_number_are_its_first(spanish):
    assert [spanish.usual_words(count) for count in (4, 101)] == [["cuatro"], []]


def test_english_is_put_for_the_longest_phrase_and_other_words_keep_their_accents(spanish):
    assert spanish.in_english("La mitad MÁS QUE un séptimo más 2") == "mitad more than un séptimo plus 2"
    assert spanish.in_english("ordena: Straße, más") == "in order: Straße, plus"
    assert spanish.in_english("cuál es más", WHICH_END) == "which es more"


def test_the_pupils_own_words_are_put_back(spanish):
    assert spanish.as_in("la mitad MÁS dos", "mitad plus dos") == "mitad MÁS dos"


def test_a_language_with_no_words_reads_nothing():
    empty = Vocabulary("xx", {"3": ("-",), "and": ("",)})
    assert (empty.in_english("a b"), empty.count([]), empty.ways("and")) == ("a b", None, [])


def test_a_translator_is_asked_for_each_number_to_100_each_hundred_and_each_power_of_ten():
    assert sorted(int(key) for key in WORDS if key.isdecimal()) == [*range(100), *range(100, 1100, 100)]
    sizes = [*range(2, 101), 1000, 10_000, 100_000, 1_000_000]
    assert {key for key in WORDS if "/" in key} == {f"{top}/{size}" for top in "1n" for size in sizes}


def test_spellings_keep_their_accents():
    assert [spellings("es")[piece_key(7, is_one=is_one)][0] for is_one in (True, False)] == ["séptimo", "séptimos"]
    assert spellings("en") == spellings("xx") == {}


def test_ways_to_type_are_folded_and_leave_out_what_a_language_has_no_use_for():
    assert folded("ÁNGULO pequeño") == "angulo pequeno"
    found = ways_to_type("typed_shapes", ["triangle", "rectangle", "no such entry"])
    assert found["es"] == {"triangle": ("triangulo", "triangulos")} and "en" not in found
