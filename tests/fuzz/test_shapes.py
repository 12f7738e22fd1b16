"""Properties, names and claims about shapes, in both languages."""

from contextlib import suppress

from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.phrases import as_property

from ..cases import rows
from .running import fuzz
from .spoiling import reworded, texts

ENGLISH = (
    "no all a 0 2 two hundred at least most more than exactly of pairs sides angles "
    "right equal parallel opposite 90 ° is only or"
)
SPANISH = (
    "no ningún todos los un 0 1 2 dos al-menos más de o solo pares lados ángulos rectos iguales paralelos opuestos "
    "90 ° es tiene puede nunca hay que y , ¿ ? triángulo rectángulo rombos isósceles trapezoide suman cuántos robar"
)
phrases = st.one_of(
    texts(ENGLISH),
    texts(SPANISH),
    reworded([row[0] for row in rows("properties.tsv")], ENGLISH),
    reworded([row[0] for row in rows("properties-es.tsv")], SPANISH),
)
claims = st.one_of(reworded([row[column] for row in rows("claims-es.tsv")]) for column in (0, 1))
openings = st.sampled_from(
    ["", "un triángulo ", "todos los rombos son ", "¿es un ", "a kite can have ", "no square has "]
)
SHAPES = [fcw.Polygon.regular(3), fcw.Polygon([(0, 0), (4, 0), (3, 2), (0, 2)])]


@fuzz(2, text=phrases, shape=st.sampled_from(SHAPES))
def test_a_property_keeps_its_meaning_and_is_explained_as_it_is_marked(text, shape):
    try:
        card = as_property(text)
    except fcw.InputError:
        with suppress(fcw.InputError):
            assert fcw.explain(shape, text).steps
    else:
        assert as_property(card.id) == card
        assert fcw.explain(shape, text).holds == bool(shape.has(text))


@fuzz(2, text=claims | st.builds(str.__add__, openings, phrases))
def test_a_claim_is_explained_as_it_is_marked(text):
    assert fcw.check_statement(f"{text} " * (180 // (len(text) + 1))).message
    if (verdict := fcw.check_statement(text)).allowed:
        assert fcw.explain(text).holds == verdict.correct
    else:
        with suppress(fcw.InputError):
            assert fcw.explain(text).steps
