"""Answers and keys that come with a unit."""

import io
import re

import pytest
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.authoring import own_number

from ..support.screens import Driver, Pupil

RIBBON = "A ribbon is 3/8 m long. Another is 2/8 m long. How long are they together?"
JUG = "A jug has 3/4 liter of water. We add 1/2 liter. How much is in it?"
CINTA = "Una cinta mide 3/8 de metro y otra 2/8. ¿Cuánto miden juntas?"
PIES = "The baker had 2 1/4 pies, and sold 3/4 of a pie. How much is left?"
CUTS = "A 3 m ribbon is cut every 1/4 m. How many pieces are there?"


def verdict(text, key, typed):
    question = own_number(text, key)
    try:
        return question.mark(question.read_answer(typed))
    except fcw.InputError as error:
        return str(error)


@pytest.mark.parametrize(
    ("text", "key", "typed"),
    [
        (RIBBON, "5/8", "5/8 m|5/8m|0.625 M.|5/8 metres|5/8 of a meter|five eighths of a metre|5/8 m long|5/8 metros"),
        (RIBBON, "5/8", "cinco octavos de metro|5/8 m de largo|5/8 m of ribbon|5/8 m in all"),
        (CINTA, "5/8", "5/8 m|5/8 meters|5/8 de un metro|5/8 metros de cinta"),
        (JUG, "5/4", "1 1/4 litros|1.25 L|1,25 l|1¼ litres|5/4 liters of water|a liter and a quarter|litro y cuarto"),
        (PIES, "3/2", "1 1/2 pies|3/2 of a pie"),
        (CUTS, "12", "12 pieces|12 trozos"),
        (RIBBON, "5/8", "5/8 m altogether|5/8 m to go|5/8 metros en total|5/8 m más"),
        ("Pat eats 1/4 of a 12 inch pizza. How much is left?", "3/4", "3/4 of the pizza"),
        ("Of 12 cups, 3 are red. What fraction of the cups is that?", "1/4", "1/4 of the cups"),
        ("How many liter bottles hold 5000 ml?", "5", "5 bottles|5 liter bottles"),
    ],
)
def test_the_questions_own_unit_changes_no_verdict(text, key, typed):
    for each in typed.split("|"):
        assert verdict(text, key, each).correct, each
        wrong = verdict(text, "7", each)
        assert wrong.allowed and not wrong.correct, each


@pytest.mark.parametrize(
    ("text", "key", "typed", "advice"),
    [
        (RIBBON, "5/8", "5/8 km|5/8 cm|62.5 cm|5/8 kg|5/8 of a mile|5/8 kilómetros|1/8 km|0 m 62 cm", "in meters."),
        (RIBBON, "5/8", "5/8 pieces|5/8 of a pizza|5/8 galletas|5/8°", "in meters."),
        (JUG, "5/4", "5/4 ml|5/4 m|5/4 tazas|kilo y cuarto", "in liters."),
        (CUTS, "12", "12 m|12 metros|12 km", "with no unit."),
        (PIES, "3/2", "3/2 kg|3/2 feet", "with no unit."),
        ("What is 1/2 + 1/4?", "3/4", "3/4 km|3/4 of a mile", "with no unit."),
        ("How many cm are in 3/4 m?", "75", "75 m|3/4 m", "in centimeters."),
        ("A box holds 6 eggs. How many boxes hold 18?", "3", "3 eggs", "number of boxes."),
    ],
)
def test_another_unit_gets_advice_whatever_the_number(text, key, typed, advice):
    for each in typed.split("|"):
        assert verdict(text, key, each).endswith(advice) and verdict(text, "7", each).endswith(advice), each


@pytest.mark.parametrize(
    "typed", ["5/8 m2", "5/8 m²", "5/8 square meters", "5/8 m squared", "5/8 m 8", "5/8 m half", "5/8 m más 1", "m"]
)
def test_more_than_a_unit_is_not_read(typed):
    assert not verdict(RIBBON, "5/8", typed).allowed


def test_another_unit_costs_no_try():
    pupil = Pupil("Dev")
    screen = Driver(pupil.lesson.question(RIBBON, answer="5/8 m"))
    for _try in range(4):
        screen.submit("answer", answer="5/8 km")
    assert "This question asks for an answer in meters." in screen.text and not pupil.events("answer")
    screen.submit("answer", answer="5/8 m")
    assert "Yes, 5/8 is right." in screen.text


@pytest.mark.parametrize(
    "kind", ["like_story", "adding_story", "decimal_story", "copies_story", "measure_side", "read_protractor"]
)
def test_our_questions_take_their_own_unit_and_no_other(kind):
    for question in fcw.questions(kind, 16, seed=1):
        own = re.findall(r"\b(?:km|kg|cm|m|degrees|marbles|seeds|shells|stickers)\b", question.text)
        for unit in ("km", "kg", "cm", "m", "degrees", *(["marbles", "seeds"] if "story" in kind else [])):
            said = question.check(f"{question.answer} {unit}")
            assert bool(said) == said.allowed == (unit in own), (question, unit)


def test_our_stories_do_not_take_the_pieces_for_the_wholes():
    things = {"oranges": "pieces", "pizzas": "slices", "sheets": "stickers", "cups": "scoops"}
    for question in fcw.questions("mixed_story", 16, seed=1):
        ((wholes, pieces),) = (each for each in things.items() if each[0] in question.text)
        assert question.check(f"{question.answer} {wholes}")
        assert wholes in question.check(f"{question.answer} {pieces}").message
        assert not question.check(f"{question.answer} rebanadas")


@pytest.mark.parametrize(
    ("text", "key", "number"), [(RIBBON, "5/8 m", "5/8"), (JUG, "1 1/4 litros", "1 1/4"), (CUTS, "12 pieces", "12")]
)
def test_a_key_with_its_unit_makes_the_same_question(text, key, number):
    assert own_number(text, key) == own_number(text, number)


def test_a_key_in_a_unit_that_the_question_does_not_ask_for_is_refused():
    with pytest.raises(fcw.InputError, match=r"not in the question's unit.* in meters"):
        own_number(RIBBON, "5/8 km")
    text = "A ribbon is 1/2 m and 25 cm. How long is that?"
    with pytest.raises(fcw.InputError, match=r"End it with “Give your answer in meters\.”"):
        own_number(text, "3/4 m")
    assert own_number(f"{text} Give your answer in meters.", "3/4 m").answer == "3/4"


def test_the_builder_and_the_printed_key_name_the_unit():
    kit = Driver(fcw.SetBuilder())
    kit.press("way:1")
    kit.submit("own", text=RIBBON, answer="5/8 m", working="3/8 + 2/8")
    kit.press("print:a4")
    assert "Answer: 5/8 (meters)" in kit.text
    assert "(meters)" in PdfReader(io.BytesIO(kit.downloads["set-1.pdf"])).pages[-1].extract_text()
