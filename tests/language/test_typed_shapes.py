import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.families.claims import FamilyClaim
from fraction_capture_widgets.core.families.reading import read_claim
from fraction_capture_widgets.core.geometry import phrases
from fraction_capture_widgets.core.geometry.names import as_description, definitions, name_text, with_article
from fraction_capture_widgets.core.geometry.phrases import as_property
from fraction_capture_widgets.core.geometry.polygon import as_claim
from fraction_capture_widgets.core.geometry.properties import CARDS, COUNTABLES, Property
from fraction_capture_widgets.core.rules.cards import STEAL, WILD, as_card, card_text
from fraction_capture_widgets.core.typed import shape_gloss
from fraction_capture_widgets.core.typed.shapes import WORDS
from fraction_capture_widgets.core.typed.ways import ways_to_type
from fraction_capture_widgets.games.saves import setup_to_file
from fraction_capture_widgets.language.locale import locale_of

from ..cases import rows
from ..support.catalogues import CATALOGUES, entries, read
from ..support.screens import Driver

P, SPANISH, say = fcw.PolygonGame().polygons, fcw.Settings(language="es"), locale_of("es").say


def property_or_none(text):
    with suppress(fcw.InputError):
        return as_property(text)


def refusal(reader, *given):
    with pytest.raises(fcw.InputError) as raised:
        reader(*given)
    return say(raised.value.reason)


@pytest.mark.parametrize(("spanish", "english"), rows("properties-es.tsv"))
def test_a_property_is_its_english_twin(spanish, english):
    assert property_or_none(spanish) == (None if english == "refuse" else as_property(english))


@pytest.mark.parametrize(("spanish", "english", "truth"), rows("claims-es.tsv"))
def test_a_claim_has_the_verdict_of_its_english_twin(spanish, english, truth):
    ours, twin = (fcw.check_statement(text, settings=SPANISH) for text in (spanish, english))
    assert (ours.correct, ours.allowed) == (truth == "yes", truth != "refuse")
    as_typed = twin.message.replace(english.rstrip("?"), spanish.strip("¿?."))
    assert ours == replace(twin, message=as_typed)
    if ours.allowed:
        assert fcw.explain(spanish).holds == ours.correct


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("algunos triángulos son rectángulos", "¿Quieres decir “un rectángulo” o “un triángulo rectángulo”?"),
        ("ningún trapecio es rectángulo", "“un rectángulo” o “un trapecio rectángulo”"),
        ("todos los rombos no son cuadrados", "que ninguno, o que no todos"),
        (
            "un cuadrilátero puede tener como máximo un ángulo recto",
            "“un cuadrilátero siempre tiene como máximo 1 ángulo recto”",
        ),
        ("un trapezoide tiene lados paralelos", "“trapezoide” se usa para un cuadrilátero sin lados paralelos"),
        ("all squares are trapezoides", "“trapezoides”"),
        ("todos los romboides son rombos", "“romboides” no significa rombo"),
        ("un cuadrado no tiene un solo ángulo recto", "No puedo leer “un cuadrado no tiene un solo ángulo recto”"),
        ("un rombo no tiene algunos ángulos rectos", "No puedo leer"),
        ("ningún cuadrado no es un rombo", "No puedo leer"),
        ("solo los cuadrados son rombos", "No puedo leer"),
        ("los cuadrados son trapecios y rectángulos", "No puedo leer"),
        ("un rombo casi nunca es un cuadrado", "No puedo leer"),
        ("un tipo de rombo es un cuadrado", "No puedo leer"),
        ("¿No es un cuadrado un rombo?", "No puedo leer"),
        ("es un hexágono regular", "No puedo leer"),
        ("los ángulos de un triángulo no suman 180", "No puedo leer"),
        ("los ángulos agudos de un triángulo suman 180", "No puedo leer"),
    ],
)
def test_what_could_be_misread_is_refused(statement, words):
    verdict = fcw.check_statement(statement, settings=SPANISH)
    assert not verdict.allowed and words in verdict.message


def test_every_card_reads_back():
    for card in CARDS.values():
        assert as_card(say(card_text(card))) == card
    assert [as_card(say(card.title)) for card in (STEAL, WILD)] == [STEAL, WILD]
    assert as_card("¡COMODIN!", "side") is WILD
    assert "mazo de ángulos" in refusal(as_card, "robar", "side")


@pytest.mark.parametrize("counted", COUNTABLES)
def test_every_property_reads_back_if_it_does_in_english(counted):
    """The rest, such as "exactly 1 equal side", cannot be cards in any language."""
    counts = product(("exactly", "at least", "at most"), range(13))
    for amount, number in [*counts, *[("all", 0)] * bool(COUNTABLES[counted].every)]:
        card = Property(counted, amount, number)
        back = property_or_none(say(card.wording))
        assert back == property_or_none(str(card.wording)), say(card.wording)
        assert back in (None, card) or (amount, number) == ("at most", 0)


def test_every_name_reads_back():
    for name in [*definitions(), "polygon"]:
        for words in (name_text(name), with_article(name)):
            assert as_claim(say(words)).conditions == as_description(name).conditions
    adjectives = "regular irregular convex concave equilateral equiangular isosceles scalene acute right obtuse"
    for adjective, noun in product(adjectives.split(), definitions()):
        if described := as_description(f"{adjective} {noun}"):
            assert set(as_claim(say(described.called)).conditions) == set(described.conditions)


def test_every_example_that_a_message_quotes_is_read_as_its_english_is():
    def reading(text):
        with suppress(fcw.InputError):
            return as_claim(text)
        with suppress(fcw.InputError):
            claim = read_claim(text)
            return (claim.amount, claim.subject, claim.predicate) if isinstance(claim, FamilyClaim) else claim

    pairs = [(str(example), say(example)) for example in phrases._EXAMPLES]
    for message in entries(read(CATALOGUES / "es/messages.po")).values():
        if isinstance(message.id, str) and re.search(r"\b(try|like|mean) “", message.id, re.IGNORECASE):
            pairs += zip(*(re.findall("“(.+?)”", text) for text in (message.id, message.string)), strict=False)
        elif re.fullmatch(r"has (2|no|an?) \w+ \w+|all rectangles are squares", str(message.id)):
            pairs.append((message.id, message.string))
    readable = [(english, spanish) for english, spanish in pairs if reading(english)]
    assert len(readable) > len(phrases._EXAMPLES) + 10
    assert [spanish for english, spanish in readable if reading(spanish) != reading(english)] == []


def test_an_error_quotes_what_was_typed_and_suggests_what_is_near():
    said = refusal(as_property, "No tiene lados paralleos")
    assert said.startswith("No entiendo “No tiene lados paralleos”. ¿Quisiste decir “no tiene lados paralelos”")
    assert refusal(as_property, "un rombo").startswith("“un rombo” es un nombre")
    assert "“¿cuántos lados largos tiene?”" in refusal(fcw.explain, P["D"], "¿cuántos lados largos tiene?")


def test_a_polygon_is_asked_in_spanish():
    assert P["M"].has("triángulo rectángulo") and not P["M"].has("un rectángulo") and P["E"].has("rectángulo")
    assert not P["D"].has("es cóncava")
    assert P["D"].has("es un trapecio") and not P["D"].has("trapecio", settings=fcw.Settings(trapezoid="exclusive"))
    assert "“un triángulo rectángulo”" in refusal(P["M"].has, "es rectángulo")
    assert "sin lados paralelos" in refusal(P["Q"].has, "trapezoides")


@pytest.mark.parametrize(
    ("spanish", "english"),
    [
        ("¿Qué es?", "what is it"),
        ("¿qué tipo de triángulo es?", "kind"),
        ("¿Cómo se llama?", "name"),
        ("la suma de sus ángulos", "angle sum"),
        ("¿Cuánto suman los ángulos?", "angle sum"),
        ("¿Cuántos ángulos rectos tiene?", "how many right angles"),
        ("cuantos pares de lados paralelos", "how many pairs of parallel sides"),
        ("ejes de simetría", "lines of symmetry"),
        ("¿Es un triángulo escaleno?", "scalene triangle"),
        ("sin ángulos obtusos", "no obtuse angles"),
    ],
)
def test_a_question_about_a_polygon_is_explained_as_its_twin_is(spanish, english):
    ours, twin = (str(fcw.explain(P["M"], about, settings=SPANISH)) for about in (spanish, english))
    assert ours == twin != str(fcw.explain(P["M"], english))


def test_cards_typed_in_spanish_are_saved_as_their_twins_are():
    def saved(angle, side):
        return setup_to_file(fcw.PolygonGame(deck={"angle": angle, "side": side}, seed=1).match.setup)

    spanish = saved(["dos ángulos rectos", "robar"], ["sin lados paralelos", "comodín"])
    assert spanish == saved(["2 right angles", "steal"], ["no_parallel_sides", "wild"])


def test_the_explainers_own_example_works_in_spanish():
    explainer = Driver(fcw.Explainer(settings=SPANISH))
    explainer.presses("try:3")
    assert "“Todos los rectángulos son cuadrados”" in explainer.text
    explainer.stage.close()


def test_no_form_is_in_two_entries():
    for language in ways_to_type("typed_shapes", WORDS).values():
        ways = [way for ways in language.values() for way in set(ways)]
        assert len(ways) == len(set(ways))


def test_another_language_needs_only_its_words(monkeypatch):
    french = (
        "it=il;has=a,ont;is=est,sont;not=ne,n';at all=pas;of=de,d';a=un;the=les;all=tous;no=aucun;at least=au moins;"
        "angles=angle,angles;sides=cotes;right=droit,droits;equal=egaux;square=carre,carres;rhombus=losange,losanges"
    )
    words = {english: ways.split(",") for english, ways in (entry.split("=") for entry in french.split(";"))}
    monkeypatch.setattr(shape_gloss, "ways_to_type", lambda *_: {"fr": words, "de": {}})
    monkeypatch.setattr(shape_gloss, "_lexicons", shape_gloss._lexicons.__wrapped__)
    assert as_property("Il a au moins un angle droit") == CARDS["some_right_angle"]
    assert (
        as_property("il n'a pas d'angle droit") == as_property("il n’a aucun angle droit") == CARDS["no_right_angles"]
    )
    assert as_property("tous les côtés sont égaux") == CARDS["all_sides_equal"]
    assert fcw.check_statement("tous les carrés sont losanges")
    assert read_claim("un carré n'est pas un losange").amount == "no"


def test_english_loads_no_other_words():
    code = (
        "import sys, fraction_capture_widgets as fcw;"
        "game = fcw.PolygonGame(deck={'angle': ['2 right angles', 'steal'], 'side': ['wild']});"
        "game.polygons['A'].has('rhombuses'); fcw.check_statement('all squares are kites');"
        "assert not [name for name in sys.modules if '.typed.shape' in name]"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
