"""Sentences that are built from parts: they join, agree and deny as each language does."""

import ast
import errno
import gettext
import os
import re
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.catalogues import languages
from fraction_capture_widgets.core.geometry.names import as_description, described
from fraction_capture_widgets.core.geometry.properties import CARDS
from fraction_capture_widgets.core.messages import _, either, listed, pgettext, quoted
from fraction_capture_widgets.drawing.shapes.polygons import polygon_words
from fraction_capture_widgets.exercises.registry import ask
from fraction_capture_widgets.exercises.shapes.angles import ANGLE_KINDS
from fraction_capture_widgets.exercises.shapes.quadrilaterals import BuildQuadrilateral
from fraction_capture_widgets.exercises.shapes.triangles import TriangleExists
from fraction_capture_widgets.games.storage.files import cause_of, read_bytes
from fraction_capture_widgets.language.locale import Locale, locale_of

from ...exercises.test_questions import MARKED, USUAL
from ...support import catalogues
from ...support.screens import Driver
from ..sayings import said_and_shown, said_in_a_game

say = locale_of("es").say


@pytest.mark.parametrize(
    ("text", "spanish"),
    [
        (listed("HI"), "H e I"),
        (listed("IH"), "I y H"),
        (listed(["Ana", "Luis", "Hilda"]), "Ana, Luis e Hilda"),
        (listed(["agua", "hielo"]), "agua y hielo"),
        (listed(["rectángulo", quoted("isósceles")]), "rectángulo e “isósceles”"),
        (either(["recto", "obtuso"]), "recto u obtuso"),
        (either([7, 8]), "7 u 8"),
        (either([10, "11/12"]), "10 u 11/12"),
        (either([100, 110]), "100 o 110"),
        (either([7, "1/8"]), "7 o 1/8"),
        (listed(["Ana y Iris", "{first}"]), "Ana y Iris y {first}"),
        (_("{name} rolled {one} and {other}.", name="Ana", one=1, other=8), "Ana sacó 1 y 8."),
        (_("about {degrees}°", degrees=1), "aproximadamente 1°"),
        (_("about {degrees}°", degrees=12), "unos 12°"),
    ],
)
def test_a_word_changes_before_a_sound_and_a_fact_never_does(text, spanish):
    assert say(text) == spanish


@pytest.mark.parametrize("code", languages())
def test_every_languages_rules_can_be_read(code):
    assert re.search("A.*B", locale_of(code).say(listed("AB")))
    assert "|" not in locale_of(code).say(as_description("convex kite").called)


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        ("a convex kite", "una cometa convexa"),
        ("an irregular concave dart", "una punta de flecha irregular cóncava"),
        ("an isosceles trapezoid", "un trapecio isósceles"),
        ("a right scalene triangle", "un triángulo rectángulo escaleno"),
        ("an equilateral kite", "una cometa equilátera"),
        ("concave", "un polígono cóncavo"),
        ("equilateral convex", "un polígono equilátero convexo"),
    ],
)
def test_a_shapes_name_agrees_with_itself(english, spanish):
    called = as_description(english).called
    assert (str(called), say(called)) == (english, spanish)


def test_a_language_may_have_three_genders_and_lack_some_words():
    class German(gettext.NullTranslations):
        def gettext(self, message):
            article = "ein {adjectives} {noun} | eine {adjectives} {noun} | ein {adjectives} {noun}"
            words = {"a {adjectives} {noun}": article, "kite": "Drachen", "rhombus": "Raute", "square": "Quadrat"}
            return words.get(message, message)

        def pgettext(self, context, message):
            if "genders" in context:
                return "Raute | Dreieck, Quadrat"
            return {"convex": "konvexer|konvexe|konvexes"}.get(message, message)

    names = "convex kite", "convex rhombus", "convex square", "regular rhombus"
    said = [Locale(German()).say(as_description(name).called) for name in names]
    assert said == ["ein konvexer Drachen", "eine konvexe Raute", "ein konvexes Quadrat", "eine regular Raute"]


def test_having_none_is_a_whole_sentence():
    texts = [
        BuildQuadrilateral("kite", CARDS["no_right_angles"]).view().prompt,
        TriangleExists("triangle", "no acute angles").view().prompt,
        described("scalene triangle").meaning,
    ]
    assert [(str(text), say(text)) for text in texts] == [
        ("Build a kite with no right angles.", "Construye una cometa sin ángulos rectos."),
        ("Can a triangle have no acute angles?", "¿Puede haber un triángulo sin ángulos agudos?"),
        (
            "To be a scalene triangle, a shape needs 3 sides and no equal sides.",
            "Para ser un triángulo escaleno, una figura debe tener 3 lados y ningún par de lados iguales.",
        ),
    ]
    assert say(CARDS["no_parallel_sides"].as_verb(4)) == "no tener lados paralelos"


def test_english_with_two_meanings_has_two_translations():
    assert [say(ANGLE_KINDS["right"]), say(_("Right"))] == ["Recto", "Correcto"]
    assert [say(as_description("right trapezoid").called), say(pgettext("of an answer", "right"))] == [
        "un trapecio rectángulo",
        "correcto",
    ]


def test_the_extractor_misses_no_message():
    """Babel can overlook one that is deep inside another."""
    found = {catalogues.forms(english)[0] for _context, english in catalogues.entries(catalogues.template("messages"))}
    written = {
        call.args[call.func.id == "pgettext"].value
        for path in catalogues.PACKAGE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "ngettext", "pgettext")
    }
    assert written - found == set()
    assert "Ángulos en orden: 90, unos 37, unos 53 grados." in say(polygon_words(fcw.Polygon([(0, 0), (4, 0), (0, 3)])))


def test_the_operating_systems_causes_are_translated():
    with pytest.raises(fcw.InputError, match="no such file or directory") as refusal:
        read_bytes(Path("lost.json"))
    assert say(refusal.value.reason) == "No se puede abrir “lost.json”: no existe ese archivo o esa carpeta."
    assert say(cause_of(OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))) == "el disco está lleno"
    assert say(cause_of(OSError(9999, "Something rare"))) == "something rare"


def test_the_menu_of_english_words_is_hidden_in_spanish_and_keeps_its_value():
    fcw.use_language("es")
    screen = Driver(fcw.GameDesigner(settings=fcw.Settings(words="uk")))
    assert "words" not in screen.fields("options")
    screen.submit("options", trapezoid="exclusive")
    fcw.use_language("en")
    assert {"words": "uk", "trapezoid": "exclusive"}.items() <= screen.fields("options").items()


FAULT = re.compile(
    r"\b([Dd]e|[Aa]) el\b|\by “?[iíI]|\bo “?([oO]|8|11\b)"  # Joins.
    r"|(?<![\d/.])(?<!Jugador )\b1 (?!es\b|más|menos|antes)[a-zá-ú]+s\b"  # “1 lados”.
    r"|\bun (cometa|punta|figura)|\b(cometa|flecha|figura) (es )?(cóncavo|convexo)|\bcero (lados|ángulos|ejes|pares)"
    r"|[|{}]|\.\.|  |\b(the|and|about|shapes?|Player|Computer)\b"
)


def faults(texts):
    return sorted(text for text in set(map(say, texts)) if FAULT.search(text) or text.count("¡") != text.count("!"))


def test_the_faults_can_be_seen():
    bad = ["Mira de el lado.", "H y I", "7 o 8", "Tiene 1 lados.", "un cometa", "La figura es convexo.", "Bien!"]
    assert faults([*bad, "H e I", "3/1 veces", "Jugador 1 tiene 1 lado."]) == sorted(bad)


@pytest.mark.parametrize("seed", range(4))
def test_all_that_a_game_says_is_well_joined(seed):
    assert faults(said_in_a_game(seed)) == []


@pytest.mark.hosts
@pytest.mark.parametrize("kind", MARKED)
def test_all_that_an_exercise_says_is_well_joined(kind):
    for seed in range(3):
        task = ask(kind, seed, 0, USUAL, 1 + seed % 3)
        said, pictures = said_and_shown(task)
        assert faults([*said, *(item.label for item in task.view().items), *(each.words for each in pictures)]) == []
