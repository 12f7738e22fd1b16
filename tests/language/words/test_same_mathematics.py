"""A translation may change the words, and never the mathematics."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.catalogues import ENGLISH, languages
from fraction_capture_widgets.core.geometry.names import definitions
from fraction_capture_widgets.core.geometry.properties import CARDS, cards_of
from fraction_capture_widgets.drawing.painters.svg import to_svg
from fraction_capture_widgets.exercises.registry import ask
from fraction_capture_widgets.explanations.why import explain_why
from fraction_capture_widgets.explanations.worded import WordedExplanation
from fraction_capture_widgets.games.catalogue import kind_of
from fraction_capture_widgets.language.locale import US_ENGLISH, locale_of

from ...exercises.test_questions import MARKED, USUAL
from ...support.catalogues import CATALOGUES, entries, forms, read
from ...support.random_play import play_and_check
from ...support.wrong_answers import wrong_answers

SPANISH = locale_of("es")
OTHERS = [code for code in languages() if code != ENGLISH]
MATHEMATICS = re.compile(r"\d+(?:[./]\d+)*|[=≠<>≤≥+−×÷√%²≈°]")
PIECE_IN_DIGITS = re.compile(r"\d+(?:st|nd|rd|th|avo)s?\b")
ENGLISH_WORD = re.compile(r"\b(of|and|so|the|is|are|side|sides|equals|over|degrees?|about|with|pieces?|wholes?)\b")
ALLOWED = {
    # The English has a word for the number, where the sentence needs a digit to suit every gender.
    "es": {"no shapes yet": "0", "One pupil finished both checks": "1"}
}
"""By language and the start of an English message, the numbers that only one of the two has in digits."""
TERMS = {"trapezoid": "trapecio", "at least": "al menos", "at most": "como máximo", "exactly": "exactamente"}

NUMBERS = ["1/2", "6/8", "5/3", "2 1/3", "7/24", "21/100", "0.75", "30%", "2", "-1/4", "2/3 of 12"]
FRACTIONS = [
    *NUMBERS,
    *(f"{one} {sign} {other}" for one in NUMBERS for other in NUMBERS[:6] for sign in "+-=<"),
    *(f"{times} × {one}" for one in NUMBERS[:6] for times in ("3", "1/2")),
    "1/2 + 1/3 = 2/5",
    "2/3 of 12 = 8",
    "12 ÷ 3",
    "1/2 + 1/3\n3/6 + 2/6\n5/6",
    "1/2 + 1/3\n1/6 + 1/6\n2/12",
]
NAMES = list(definitions())
CLAIMS = [
    *(f"every {one} is a {other}" for one in NAMES for other in NAMES[::3]),
    *(f"a {name} can have {what}" for name in NAMES for what in ("a right angle", "2 equal sides")),
    *(f"the angles of a {name} add up to 360°" for name in ("triangle", "kite", "hexagon")),
]
ABOUT = [None, "angle sum", "how many lines of symmetry", "rectangle", "trapezoid", "a reflex angle", *CARDS]


def mathematics(text):
    """A language may spell out the name of a piece, and say "de 3 en 3" for "in threes"."""
    text = re.sub(r"\b([Dd]e (\S+)) en \2(?![\w/])", r"\1", PIECE_IN_DIGITS.sub("", text))
    text = re.sub(r"(?<=[\d ]) (degrees?|grados?)\b", "°", text.replace(":00", ""))
    return Counter(MATHEMATICS.findall(text))


def assert_same(english, spanish):
    assert mathematics(english) == mathematics(spanish), (english, spanish)
    assert not ENGLISH_WORD.search(spanish), spanish


def assert_same_picture(scene):
    one, other = (list(ElementTree.fromstring(to_svg(scene, each)).iter()) for each in (US_ENGLISH, SPANISH))
    assert_same(*(" ".join([parts[0].get("aria-label"), *parts[0].itertext()]) for parts in (one, other)))
    drawn = [[part.attrib for part in parts[1:] if not part.tag.endswith(("text", "tspan"))] for parts in (one, other)]
    assert drawn[0] == drawn[1]


def assert_alike(one, other):
    assert one.holds == other.holds
    assert_same(*(re.sub("“.*”", "", each.title) for each in (one, other)))  # A claim is quoted as it was typed.
    for english, spanish in zip((*one.steps, *one.exact), (*other.steps, *other.exact), strict=True):
        assert (english.math, english.picture) == (spanish.math, spanish.picture)
        assert_same(english.text, spanish.text)
        assert_same(english.line, spanish.line)
        assert not ENGLISH_WORD.search(spanish.spoken), spanish.spoken
    for scene in {one.subject, *(step.picture for step in (*one.steps, *one.exact))} - {None}:
        assert_same_picture(scene)


def assert_both_readings_alike(explanation):
    assert_alike(*(WordedExplanation(explanation, fcw.Settings(language=code)) for code in ("en", "es")))


def subjects():
    yield from ((each,) for each in FRACTIONS + CLAIMS)
    yield from ((shape, about) for shape in fcw.PolygonGame().polygons.values() for about in ABOUT)
    yield from ((angle, side) for angle in cards_of("angle") for side in cards_of("side"))


def some_and_all(few, many):
    return pytest.mark.parametrize("reach", [few, pytest.param(many, marks=pytest.mark.hosts)], ids=["some", "all"])


def test_a_difference_can_be_seen():
    for spanish in ("Toma 1/3 de 6.", "Toma 1/2 de 6 y 6.", "Toma 1/2 > 6.", "Toma 1/2 of 6."):
        with pytest.raises(AssertionError):
            assert_same("Take 1/2 of 6.", spanish)


@some_and_all(23, 1)
def test_whatever_is_explained(reach):
    for subject in list(subjects())[::reach]:
        assert_alike(*(fcw.explain(*subject, settings=fcw.Settings(language=code)) for code in ("en", "es")))


@some_and_all(range(2), range(2, 10))
def test_every_why_of_whole_games(reach):
    matches = [play_and_check(seed).match for seed in reach]
    whys = [why for match in matches for at in range(len(match.steps)) if (why := kind_of(match.setup).why(match, at))]
    assert whys
    for why in whys:
        assert_both_readings_alike(explain_why(why))


@some_and_all(range(1), range(1, 6))
def test_the_help_of_every_kind_of_question(reach):
    for task in (ask(kind, seed, seed % 3, USUAL) for kind in MARKED for seed in reach):
        wrong = [answer for answer in wrong_answers(task)[:2] if task.mark(answer).allowed] if any(reach) else []
        for text in (task.view().prompt, task.view().hint, *(task.mark(answer).message for answer in wrong)):
            assert_same(US_ENGLISH.say(text or ""), SPANISH.say(text or ""))
        for answer in (task.key, *wrong[:1]):
            assert_both_readings_alike(task.explain(answer))


def translations(code):
    """Each translated form, with the English forms that it may stand for. Placeholders are left out."""
    for message in entries(read(CATALOGUES / code / "messages.po")).values():
        if not (message.context or "").startswith(("speech", "spellings", "grammar", "class list")):
            english = [re.sub(r"\{[^}]*\}", " ", form) for form in forms(message.id)]
            yield from ((english, re.sub(r"\{[^}]*\}", " ", form)) for form in forms(message.string) if form)


@pytest.mark.parametrize("code", OTHERS)
def test_a_message_keeps_the_numbers_and_signs_of_its_english(code):
    def is_kept(english, translated):
        one, other = mathematics(english), mathematics(translated)
        allowed = [numbers for start, numbers in ALLOWED.get(code, {}).items() if english.startswith(start)]
        return (one - other) + (other - one) <= Counter(" ".join(allowed).split())

    assert [form for english, form in translations(code) if not any(is_kept(each, form) for each in english)] == []


def test_spanish_keeps_to_its_exact_terms():
    said = [(english[-1].lower(), form.lower()) for english, form in translations("es")]
    assert [form for english, form in said for term in TERMS if term in english and TERMS[term] not in form] == []
    assert [form for english, form in said if "trapezoide" in form] == []
    opposites = ("at least", "at most"), ("at most", "at least")
    assert not [
        form for english, form in said for a, b in opposites if a in english and b not in english and TERMS[b] in form
    ]
