import re
import subprocess
import sys
from fractions import Fraction

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions import other_languages
from fraction_capture_widgets.core.fractions.statements import read_statement
from fraction_capture_widgets.core.fractions.written import piece_name
from fraction_capture_widgets.core.typed.vocabulary import Vocabulary, vocabularies
from fraction_capture_widgets.exercises.authoring import own_choice, own_number
from fraction_capture_widgets.language.locale import locale_of

from ..cases import rows
from ..support import catalogues

SPANISH = fcw.Settings(language="es")
say = locale_of("es").say

TO_19 = (
    "cero un dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete "
    "dieciocho diecinueve"
)
TWENTIES = "e iún idós itrés icuatro icinco iséis isiete iocho inueve"
TO_29 = [*TO_19.split(), *(f"veint{ending}" for ending in TWENTIES.split())]
TENS = dict(enumerate(["treinta", "cuarenta", "cincuenta", "sesenta", "setenta", "ochenta", "noventa"], 3))
NAMED = dict(enumerate(["medio", "tercio", "cuarto", "quinto", "sexto", "séptimo", "octavo", "noveno", "décimo"], 2))
NAMED |= {100: "centésimo", 1000: "milésimo"}


def cardinal(number):
    tens, units = divmod(number, 10)
    return TO_29[number] if number < 30 else TENS[tens] + (f" y {TO_29[units]}" if units else "")


def piece(size, count):
    """The cardinal as one word, with no accent, and then -avo."""
    name = NAMED.get(size) or cardinal(size).replace(" y ", "i").translate(str.maketrans("éóú", "eou")) + "avo"
    return name.replace("aa", "a") + ("" if count == 1 else "s")


@pytest.mark.parametrize(("typed", "value", "note"), rows("typed-spanish.tsv"))
def test_what_pupils_type(typed, value, note):
    if value != "refuse":
        assert fcw.parse_fraction(typed) == Fraction(value)
        assert fcw.check_answer(typed, value)
        return
    with pytest.raises(fcw.InputError, match=re.escape(note)):
        fcw.parse_fraction(typed, settings=SPANISH)
    verdict = fcw.check_answer(typed, "1/2", settings=SPANISH)
    assert not verdict.allowed and note in verdict.message


def test_every_piece_has_its_name():
    for size in (*range(2, 101), 1000):
        assert [say(piece_name(size, count)) for count in (1, 2)] == [piece(size, 1), piece(size, 2)]
    assert [say(piece_name(size)) for size in (120, 121, 10_000)] == ["120avos", "121avos", "diezmilésimos"]
    assert [str(piece_name(24)), locale_of("en_GB").say(piece_name(24))] == ["24ths", "24ths"]


@pytest.mark.hosts
def test_every_proper_fraction_is_written_and_read_back():
    for bottom in range(2, 101):
        for top in range(1, bottom):
            words = fcw.fraction_in_words(f"{top}/{bottom}", settings=SPANISH)
            assert words == f"{cardinal(top)} {piece(bottom, top)}"
            assert fcw.WrittenFraction.of(words) == fcw.WrittenFraction(top, bottom)


@pytest.mark.hosts
@pytest.mark.parametrize("language", ["en", "es"])
def test_other_fractions_are_read_back_too(language):
    for bottom in (*range(1, 102), 1000):
        for top in (0, 1, 12, 20, 21, 22, 30, 31, 32, 45, 99, 100, 101):
            words = fcw.fraction_in_words(f"{top}/{bottom}", settings=fcw.Settings(language=language))
            assert fcw.WrittenFraction.of(words) == fcw.WrittenFraction(top, bottom), words


@pytest.mark.parametrize(
    ("fraction", "english", "spanish"),
    [
        ("6/8", "six eighths", "seis octavos"),
        ("21/32", "twenty-one thirty-seconds", "veintiún treintaidosavos"),
        ("1/45", "one forty-fifth", "un cuarentaicincoavo"),
        ("32/3", "thirty-two thirds", "treintaidós tercios"),
        ("-1/2", "minus one half", "menos un medio"),
        (3, "three wholes", "tres enteros"),
        ("7/120", "seven 120ths", "siete 120avos"),
    ],
)
def test_a_fraction_in_words(fraction, english, spanish):
    assert (fcw.fraction_in_words(fraction), fcw.fraction_in_words(fraction, settings=SPANISH)) == (english, spanish)


@pytest.mark.parametrize(
    ("spanish", "signs"),
    [
        ("1/2 de 12 es 6", "1/2 of 12 = 6"),
        ("La mitad de doce son seis.", "1/2 of 12 = 6"),
        ("las tres cuartas partes de 12", "3/4 of 12"),
        ("el 50 por ciento de 12", "50% of 12"),
        ("3 de cada 4 es igual a 0,75", "3/4 = 0.75"),
        ("¿Cuánto es un medio más un tercio?", "1/2 + 1/3"),
        ("¿Es 1/2 mayor que 1/3?", "1/2 > 1/3"),
        ("un tercio es más pequeño que un medio", "1/3 < 1/2"),
        ("1/2 es más que 1/3", "1/2 > 1/3"),
        ("1/2 es menor o igual que 2/4", "1/2 ≤ 2/4"),
        ("1/2 no es igual a 1/3", "1/2 ≠ 1/3"),
        ("uno y medio menos tres cuartos", "1 1/2 - 3/4"),
        ("2mas3", "2 + 3"),
        ("3 por un cuarto equivale a 75 por ciento", "3 × 1/4 = 75%"),
        ("3 veces 1/4", "3 × 1/4"),
        ("12 entre 3 = 4", "12/3 = 4"),
        ("treinta y dos más seis", "32 + 6"),
        ("ordena 1/2, 1/3 y 1/4", "1/2, 1/3, 1/4"),
        ("Ordena de mayor a menor: un medio, 0,4 y 0,75", "1/2, 0.4, 0.75, largest first"),
        ("1/2, 1/3, 1/4 de menor a mayor", "1/2, 1/3, 1/4"),
    ],
)
def test_statements(spanish, signs):
    assert read_statement(spanish) == read_statement(signs)
    assert repr(fcw.explain(spanish, settings=SPANISH)) == repr(fcw.explain(signs, settings=SPANISH))


@pytest.mark.parametrize(
    "typed",
    [
        "1/2 no es mayor que 1/3",
        "veinte y dos tercios = 22/3",
        "3 entre medio = 6",
        "5 por cien es 500",
        "1/4 menos que 1 es 3/4",
        "2 es 1 más que 1",
        "1 more than 2 is 3",
    ],
)
def test_a_statement_is_not_guessed(typed):
    assert not fcw.check_statement(typed).allowed


def test_a_list_is_not_guessed():
    with pytest.raises(fcw.InputError, match="“2 1/4” or “2, 1/4”"):
        read_statement("ordena 1/2, 1/3, 2 y 1/4")
    assert read_statement("1 y 1/2, 2 y 1/4") == read_statement("1 1/2, 2 1/4")


@pytest.mark.parametrize("typed", ["ordena 0,5 0,25", "2 cuánto es 3", "mayor que 3", "3 igual a 4"])
def test_an_error_quotes_none_of_our_english(typed):
    assert not re.search(r"\b(in|what|more|equal)\b", fcw.check_answer(typed, "1/2", settings=SPANISH).message)


def test_working():
    verdicts = fcw.check_work("un medio más un tercio\n3/6 más 2/6\ncinco doceavos", settings=SPANISH)
    assert [(each.correct, each.allowed) for each in verdicts] == [(True, True), (False, True)]


@pytest.mark.parametrize(("typed", "key", "asked"), [("once", "1", "Did you mean 1?"), ("1,2", "1/2", "type /")])
def test_what_may_be_the_right_answer_gets_a_question(typed, key, asked):
    assert asked in fcw.check_answer(typed, key).message


def test_every_example_in_a_message_is_read():
    for message in catalogues.entries(catalogues.read(catalogues.CATALOGUES / "es/messages.po")).values():
        if re.search(r"(like|Write) \"?\d[\d. ]*[/×]|like 0\.", catalogues.forms(message.id)[0]):
            examples = re.findall(r"\d[\d/.+×=−… ]*[\d…]", catalogues.forms(message.string)[0])
            assert examples and all(map(read_statement, examples)), message.id


@pytest.mark.parametrize(
    "call",
    [
        lambda **settings: fcw.parse_fraction(None, **settings),
        lambda **settings: fcw.fraction_in_words("", **settings),
        lambda **settings: fcw.check_answer("1", "1/0", **settings),
        lambda **settings: fcw.check_work(3, **settings),
        lambda **settings: fcw.questions("no such kind", **settings),
        lambda **settings: fcw.explain("1/2 +", **settings),
    ],
)
def test_errors_are_in_the_language_of_the_settings(call):
    with pytest.raises(fcw.InputError) as english:
        call()
    with pytest.raises(fcw.InputError) as spanish:
        call(settings=SPANISH)
    assert str(spanish.value) == say(english.value.reason) != str(english.value)


def test_of_is_shown_in_the_readers_language_and_kept_in_english():
    for typed in ("2/3 of 12", "2/3 of 12 = 9", "1/2 of 1/3 + 1 = 7/6", "2/3 of 12\n1/2 of 12", "1/2 of 4 = 2/0"):
        shown = fcw.explain(typed, settings=SPANISH)._repr_html_()
        assert not re.search(r"\bof\b", shown + fcw.check_statement(typed, settings=SPANISH).message)
    assert own_number("¿Cuánto es?", 8, "dos tercios de 12").sum == "2/3 of 12"


@pytest.mark.parametrize(
    ("text", "key", "typed", "is_right"),
    [
        ("¿Cuántas tiene?", 12, "12 fichas", True),
        ("¿Cuántas tiene?", 12, "doce fichas.", True),
        ("¿Qué parte come?", "3/4", "3/4 de la pizza", True),
        ("¿Qué parte come?", "3/4", "tres cuartos del pastel entero", True),
        ("¿Qué parte come?", "3/4", "3 de cuatro", True),
        ("¿Qué parte come?", "3/4", "3 de cada cuatro", True),
        ("¿Qué parte come?", "3/4", "3/4 de un tercio", False),
        ("¿Qué parte come?", "3/4", "3/4 de la mitad", False),
        ("¿Qué parte come?", "3/4", "3/4 de las 12", False),
        ("¿Qué parte come?", 3, "3 de cuatr", False),
        ("¿Qué parte come?", 2, "dos de sinko", False),
        ("¿Cuántos kilos pesa?", "1/2", "medio kilo", True),
        ("¿Cuántos kilos pesa?", "1/4", "un cuarto de kilo", True),
        ("¿Cuántos kilos pesa?", "3/2", "kilo y medio", True),
        ("¿Cuánto mide en m?", "5/2", "dos metros y medio", True),
        ("¿Cuánto mide en m?", 2, "dos metros y medio", False),
        ("How many degrees is it?", 90, "noventa grados", True),
        ("¿Cuántos grados mide?", 90, "90°", True),
        ("¿Cuántos triángulos hay?", 3, "3 triangulos", True),
        ("¿Cuántos triángulos hay?", 3, "3 círculos", False),
        ("¿Cuántos centímetros mide?", 5, "5 centímetros", True),
        ("¿Cuántas piezas iguales son?", 4, "4 piezas iguales", True),
        ("¿Cuántas pizzas son?", "5/2", "dos pizzas y media", True),
        ("How many thirds does each get?", 2, "two thirds each", False),
        ("How many km?", "3/4", "3/4 of a km", True),
        ("¿Hay 3 o más?", 3, "3 o más", False),
    ],
)
def test_units_in_a_teachers_question(text, key, typed, is_right):
    question = own_number(text, key)
    assert bool(question.mark(question.read_answer(typed))) == is_right


COUNTS = [
    (r"¿Cuántos (lados|ángulos \w+|pares de lados paralelos|ejes de simetría) tiene", r"{} \1"),
    (r"¿Cuántos (lados|ángulos \w+|ejes de simetría) tiene", r"Tiene {} \1."),
    (r"¿Cuántos grados", "{} grados"),
    (r"¿Cuántos cm", "{} centímetros"),
    (r"¿Cuánt[oa]s (fichas|canicas|semillas|caracoles|calcomanías|pasos|kg|km|tablas|perlas|agujeros)", r"{} \1"),
]


@pytest.mark.hosts
def test_every_kind_of_question_takes_its_units_and_shows_no_of():
    met = set()
    for question in (each for kind in fcw.kinds() for each in fcw.questions(kind, 12, seed=1, settings=SPANISH)):
        assert not re.search(r"\bof\b", " ".join([question.text, *question.choices, question.working or ""]))
        assert not question.working or fcw.check_statement(question.working)
        if question.choices or not isinstance(question.answer, str):
            continue
        for asks, answers in COUNTS:
            if found := re.search(asks, question.text):
                met.add(asks)
                assert question.check(found.expand(answers).format(question.answer)), question
        if re.search(COUNTS[0][0], question.text):
            for none in ("ninguno", "No tiene", "no hay ninguno", "ningún ángulo"):
                verdict = question.check(none)
                assert (verdict.allowed, verdict.correct) == (True, question.answer == "0")
            assert not question.check("2 de 4").allowed
            assert "pares" in question.text or not question.check("un par").allowed
    assert len(met) == len(COUNTS)


@pytest.mark.parametrize(
    ("text", "key"),
    [("¿Cuál es mayor?", 0), ("¿Qué fracción es más grande, 1/2 o 1/3?", 0), ("¿Cuál es la más pequeña?", 1)],
)
def test_a_teachers_key_is_at_the_end_that_is_asked_for(text, key):
    options = ["1/2", "1/3"]
    assert own_choice(text, options, options[key], "1/2 > 1/3").answer == key
    with pytest.raises(fcw.InputError, match="The answer is given as"):
        own_choice(text, options, options[1 - key], "1/2 > 1/3")


def test_a_third_language_needs_only_its_words(monkeypatch):
    ways = {"and": "et", "3": "trois", "21": "vingt et un", "91": "quatre-vingt-onze", "200": "deux cents"}
    ways |= {"1/2": "demi", "n/100": "centiemes", "over": "sur", "4": "doce"}
    french = Vocabulary("fr", {english: (way,) for english, way in ways.items()})
    monkeypatch.setattr(other_languages, "vocabularies", lambda: (*vocabularies(), french))
    typed = "trois et demi", "quatre-vingt-onze centièmes", "vingt et un sur deux cents trois", "tres cuartos"
    assert [str(fcw.parse_fraction(each)) for each in typed] == ["7/2", "91/100", "3/29", "3/4"]
    with pytest.raises(fcw.InputError, match="different languages"):
        fcw.parse_fraction("doce")


@pytest.mark.parametrize("word", ["mil ", "treinta y ", "y ", "de la ", "un entero ", "entre ", "avos", "é ", "1, "])
def test_long_text_is_refused(word):
    question = own_number("¿Cuántas fichas?", 3)
    for text in ((word * 200)[:200], word * 200):
        assert not fcw.check_statement(text) and not question.mark(question.read_answer(text))


def test_digits_load_no_vocabulary():
    code = "import sys, fraction_capture_widgets as f; f.check_answer('1 1/2', '1,5'); print(list(sys.modules))"
    assert "typed.vocabulary" not in subprocess.check_output([sys.executable, "-c", code], text=True)
