import re
from fractions import Fraction
from types import SimpleNamespace

import pytest
from IPython.core.formatters import DisplayFormatter

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.fractions.reading import read_number
from fraction_capture_widgets.drawing.notebook import teach_notebook
from fraction_capture_widgets.explanations.notation.expressions import degrees, expression, root
from fraction_capture_widgets.explanations.notation.layout import lay_out
from fraction_capture_widgets.explanations.notation.printing import as_spoken
from fraction_capture_widgets.language.locale import US_ENGLISH, locale_of
from fraction_capture_widgets.widgets.runtime.languages.reader import notebooks_reader

from ...support.screens import Driver, page_text

IN_SPANISH = fcw.Settings(language="es")


@pytest.mark.parametrize(
    ("amount", "english", "spanish"),
    [
        (Fraction(1, 3), "1 third", "un tercio"),
        (Fraction(3, 11), "3 elevenths", "3 onceavos"),
        (Fraction(21, 100), "21 hundredths", "veintiún centésimos"),
        (Fraction(-31, 4), "minus 31 fourths", "menos treinta y un cuartos"),
        (Fraction(1, 101), "1 over 101", "1 sobre 101"),
        (read_number("2 1/3"), "2 and 1 third", "2 enteros y un tercio"),
        (read_number("1 1/2"), "1 and 1 half", "un entero y un medio"),
        (degrees(1), "1 degree", "un grado"),
        (degrees(121), "121 degrees", "ciento veintiún grados"),
        (degrees(read_number("22.1")), "22.1 degrees", "22.1 grados"),
        (root(21), "the square root of 21", "la raíz cuadrada de 21"),
    ],
)
def test_mathematics_is_said_in_the_readers_words(amount, english, spanish):
    part = lay_out(expression(amount))
    assert [as_spoken(part, locale) for locale in (US_ENGLISH, locale_of("es"))] == [english, spanish]


def test_every_form_of_an_explanation_is_in_its_language():
    explanation = fcw.explain("2/3 of 12", settings=IN_SPANISH)
    html = explanation._repr_html_()
    assert 'lang="es"' in html and "<mo>de</mo>" in html and 'aria-label="2 tercios de 12' in html
    assert r"\text{ de }" in explanation._repr_latex_() and "2/3 de 12" in explanation.steps[0].line
    assert not re.search(r"\b(of|the|and)\b", f"{explanation} {html} {explanation._repr_latex_()}")


def test_an_explainer_follows_a_switch_and_back():
    widget = fcw.Explainer()
    screen = Driver(widget)
    screen.press("language:es")
    screen.submit("explain", typed="2/3 of 12")
    while "step:next" in screen.keys:
        screen.press("step:next")
    assert "2 tercios de 12" in page_text(widget) and "2/3 de 12" in widget.explanation.steps[0].line
    screen.press("language:en")
    assert "2 thirds of 12" in page_text(widget) and "tercios" not in page_text(widget)


def test_what_a_cell_shows_is_in_the_notebooks_language(monkeypatch):
    shell = SimpleNamespace(display_formatter=DisplayFormatter())
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    teach_notebook(lambda: notebooks_reader)
    as_html = shell.display_formatter.formatters["text/html"]
    things = fcw.Polygon.regular(3), fcw.FractionGame(), fcw.explain("1/2")
    assert ['lang="en-US"' in as_html(each) for each in things] == [True] * 3
    fcw.use_language("es")
    assert ['lang="es"' in as_html(each) for each in things] == [True] * 3
    assert "lados" in as_html(things[0])
