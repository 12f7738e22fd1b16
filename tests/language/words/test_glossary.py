import json

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.explanations.glossary.words import ENTRIES, find_hard_words, hard_words, other_meanings
from fraction_capture_widgets.language.locale import locale_of
from fraction_capture_widgets.widgets.runtime.stage import Stage

from ...support.screens import Driver
from ...widgets.test_glossary import Saying

SPANISH = locale_of("es")


def parts(screen, name):
    """Of a class, each with its language and its text."""

    def text(node):
        return node if isinstance(node, str) else "".join(map(text, node[2]))

    found = (node for node in screen.nodes() if isinstance(node, list) and node[1].get("class") == f"fcw-{name}")
    return [(node[1].get("lang"), text(node)) for node in found]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Una cometa convexa y dos figuras cóncavas.", "kite convex concave"),
        ("ÁNGULOS AGUDOS, Vértices y esquinas obtusas", "acute vertex obtuse"),
        ("Polígonos regulares, irregulares y equiláteros", "polygon regular irregular equilateral"),
        ("Todos los cuadrados son rectángulos.", "rectangle"),
        ("Un triángulo rectángulo isósceles", "right-triangle isosceles"),
        ("¿Es acutángulo, rectángulo u obtusángulo?", "acute-triangle obtuse-triangle"),
        ("Este triángulo no es rectángulo.", ""),
        ("Rectángulo e isósceles", "isosceles"),
        ("¿Cuántos grados mide?", "degree"),
        ("Elige tu grado.", ""),
        ("Para los grados 3 a 5", ""),
        ("Una recta, un lado recto, medio entero, a escala y 3 al cuadrado", ""),
        ("Un ángulo recto en la recta numérica", "right-angle number-line"),
    ],
)
def test_spanish_words_are_marked_only_in_their_own_meaning(text, keys):
    assert [key for key, *_span in find_hard_words(text, SPANISH)] == keys.split()


@pytest.mark.parametrize("code", ["en", "en_GB", "es"])
def test_a_spelling_has_one_entry(code):
    locale = locale_of(code)
    spellings = [form for entry in ENTRIES.values() for form in entry.spellings(locale)]
    assert len(spellings) == len(set(spellings))
    assert other_meanings(locale).keys() <= hard_words(locale).keys()


def test_spanish_punctuation_stays_with_a_word_and_a_fraction():
    screen = Driver(Stage(Saying("¿Agudo? ¡1 1/2! ¿“3/4”?", language="es")))
    assert [text for _lang, text in parts(screen, "tied")] == ["¿Agudo?", "¡1 1/2!", "¿“3/4”?"]


def test_an_entry_shows_both_languages_with_the_same_settings():
    screen = Driver(Stage(Saying("Un trapecio", language="es", words="uk", trapezoid="exclusive")))
    screen.presses("word:trapezoid", "beside:en")
    assert parts(screen, "definition") == [
        ("es", "TrapecioUn trapecio es un cuadrilátero con exactamente 1 par de lados paralelos."),
        ("en-GB", "TrapeziumA trapezium is a quadrilateral with exactly 1 pair of parallel sides."),
    ]
    books = [node[1]["data-book"] for node in screen.nodes() if isinstance(node, list) and "data-book" in node[1]]
    assert [json.loads(book)["language"] for book in books] == ["en-GB"]
    screen.press("beside:en")
    assert [lang for lang, _text in parts(screen, "definition")] == ["es"]


def test_the_choice_holds_for_the_whole_page_and_through_a_switch():
    header, other = Driver(fcw.Lesson(7)._header()), Driver(Stage(Saying("A kite")))
    other.press("word:kite")
    header.presses("words", "list-beside:es")
    assert len(parts(header, "second")) == len(ENTRIES) and "kite cometa" in header.text
    assert [lang for lang, _text in parts(other, "definition")] == ["en-US", "es"]
    header.press("language:es")
    assert "cometa kite" in header.text
    assert [lang for lang, _text in parts(header, "definition")] == ["es", "en-US"]
    header.press("beside:en")
    assert parts(header, "second") == []


def test_the_entry_for_the_lessons_text_shows_both_too():
    header = Driver(fcw.Lesson(7)._header())
    header.press("text-word", {"word": "kite", "ask": "1"})
    for junk in ("en", "../es", ["es"]):
        header.press("text-word", {"beside": junk})
        assert len(parts(header, "definition")) == 1
    header.press("text-word", {"beside": "es"})
    assert "A kite is" in header.text and "Una cometa es" in header.text
