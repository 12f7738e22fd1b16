import io
import re
from functools import cache
from itertools import combinations

import pytest
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.paper import kit, worksheet
from fraction_capture_widgets.classroom.paper.page import HEIGHT, WIDTH
from fraction_capture_widgets.core.rules.fraction_rules import FractionRules
from fraction_capture_widgets.drawing.painters.lettering import text_width
from fraction_capture_widgets.drawing.scene import Area, Box, Label
from fraction_capture_widgets.exercises.registry import SKILL_OF
from fraction_capture_widgets.exercises.sets import Drill, QuestionSet
from fraction_capture_widgets.games.setup import Setup
from fraction_capture_widgets.language.locale import Locale, locale_of

from ...classroom.test_worksheet import placed
from ...support.languages.made_up import MadeUp

SPANISH = fcw.Settings(language="es")
FOR_A_SCREEN = r"\b(?:[Aa]rrastra|[Pp]resiona|Toca|botón|iluminad\w+|rosa|morad\w+|Deja un espacio)\b"


LONGER = Locale(MadeUp())
LOCALES = pytest.mark.parametrize("locale", [locale_of("es"), LONGER], ids=["Spanish", "longer"])


def written(page, locale):
    """The words of each label, and the area of their capitals."""
    for label, place in placed(page.groups):
        if isinstance(label, Label) and not place.turn and (words := locale.say(label.text)):
            size = label.size * place.scale
            width, (x, y) = text_width(words, size, label.bold), place.apply(label.at)
            left = x - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
            yield words, Area(left, y + (label.drop - 0.35) * size, width, 0.7 * size).inset(0.1)


def faults(page, locale):
    labels = list(written(page, locale))
    boxes = [
        Area(*place.apply(box.area[:2]), box.area.width * place.scale, box.area.height * place.scale)
        for box, place in placed(page.groups)
        if isinstance(box, Box) and box.stroke and not place.turn
    ]
    yield from (("overprinted", a[0], b[0]) for a, b in combinations(labels, 2) if a[1].overlaps(b[1]))
    for words, area in labels:
        if not Area(0, 0, WIDTH, HEIGHT).inset(-1).holds(area):
            yield "off the page", words
        if not any(map(str.isalpha, words)):
            continue
        if any(box.overlaps(area.inset(0.5)) and not box.inset(-1).holds(area) for box in boxes):
            yield "across a box", words
        if locale is LONGER and re.search("[A-Za-z][a-z]", words):
            yield "English", words


@cache
def dealt(kind, count):
    made = QuestionSet("Set 1", tuple(Drill(kind, level, count=count) for level in (1, 2, 3)))
    return QuestionSet(made.title, tuple(made.questions("paper", fcw.Settings())))


def sheets(made, locale, monkeypatch, names=()):
    monkeypatch.setattr(worksheet, "locale_for", lambda _settings: locale)
    return worksheet.worksheet_pages(made, 2 if names else 1, fcw.Settings(), names)


@LOCALES
@pytest.mark.parametrize("kind", [pytest.param(kind, marks=pytest.mark.hosts) for kind in SKILL_OF])
def test_every_kind_and_its_key_fit_and_are_translated(kind, locale, monkeypatch):
    pages = sheets(dealt(kind, 2), locale, monkeypatch)
    assert [fault for page in pages for fault in faults(page, locale)] == []
    words = " ".join(words for page in pages for words, _area in written(page, locale))
    assert not re.findall(FOR_A_SCREEN, words)


@LOCALES
def test_headings_names_and_feet_fit(locale, monkeypatch):
    made = QuestionSet("", (Drill("add_fractions", count=20), Drill("sort_against_half")))
    pages = sheets(made, locale, monkeypatch, ["Ελένη Παπαδοπούλου", "Νίκος"])
    assert [fault for page in pages for fault in faults(page, locale)] == []


@LOCALES
@pytest.mark.parametrize("board", [None, [2, 11, 12, 14, 16, 17, 19, 24] * 2], ids=["standard", "long names"])
def test_the_kit_fits_and_is_translated(locale, board):
    own = board and Setup(FractionRules.from_options(board, [1, 2, 3, 4, 5, 6, 7], True, None), 1, SPANISH, None)
    assert [fault for page in kit.kit_pages(own, locale) for fault in faults(page, locale)] == []


@pytest.mark.hosts
def test_every_language_is_dealt_the_same_questions():
    for kind in SKILL_OF:
        made = QuestionSet("Set 1", (Drill(kind),))
        assert list(worksheet.versions_of(made, 2, SPANISH)) == list(worksheet.versions_of(made, 2, fcw.Settings()))


def read(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    about = reader.trailer["/Root"]["/Lang"], reader.metadata.title, [mark.title for mark in reader.outline]
    return about, " ".join(" ".join(page.extract_text() for page in reader.pages).split())


def test_a_worksheet_has_the_same_numbers_in_each_language_and_says_which_it_is_in():
    made = QuestionSet("Set 2", (Drill("add_fractions", count=4),))
    about, spanish = read(worksheet.worksheet(made, language="es"))
    assert about == ("es", "Serie 2", ["Serie 2", "Respuestas: Serie 2"])
    assert spanish.startswith("Serie 2 Nombre: Fecha:")
    assert read(worksheet.worksheet(made, settings=SPANISH)) == (about, spanish)
    about, english = read(worksheet.worksheet(made, settings=SPANISH, language="en"))
    assert about == ("en-US", "Set 2", ["Set 2", "Key: Set 2"])
    assert re.findall(r"\d+", english) == re.findall(r"\d+", spanish)


def test_the_kit_says_which_language_it_is_in():
    (language, title, marks), words = read(kit.paper_kit(language="es"))
    assert (language, title) == ("es", "Captura de fracciones y Captura de polígonos")
    assert "Hoja de registro" in marks
    assert not re.findall(r"(?i)\b(?:the|and|of|with|sides?|angles?|dice|board)\b", " ".join([words, *marks]))


def test_an_unknown_language_is_refused():
    with pytest.raises(fcw.InputError, match="language"):
        kit.paper_kit(language="xx")
