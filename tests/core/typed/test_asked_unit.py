import pytest

from fraction_capture_widgets.core.typed import asked_unit
from fraction_capture_widgets.core.typed.asked_unit import counted_instead, unit_asked, units_in, units_named
from fraction_capture_widgets.core.typed.measures import MEASURES
from fraction_capture_widgets.core.typed.vocabulary import Vocabulary, vocabularies


def test_every_way_to_type_a_unit_is_that_unit_and_no_other():
    (spanish,) = vocabularies()
    for unit in MEASURES:
        assert str(unit.name) == unit.key
        for way in (*unit.ways.split(), *spanish.ways(unit.key)):
            for typed in (f"3 {way}", f"3{way.upper()}."):
                assert [(each.number, each.unit) for each in units_in(typed)] == [("3", unit)], typed


@pytest.mark.parametrize(
    ("typed", "number", "word", "after"),
    [
        ("1 1/4  Litros", "1 1/4", "litros", ""),
        ("5/8 m long!", "5/8", "m", "long"),
        ("3 in long", "3", "in", "long"),
        ("¾m", "¾", "m", ""),
        ("90°C", "90", "°", "c"),
        ("half a mile", "half", "mile", ""),
        ("3/4 of an hour", "3/4", "hour", ""),
        ("3/4 of one km", "3/4", "km", ""),
        ("tres cuartos de hora", "tres cuartos", "hora", ""),
        ("3/4 de un kilómetro", "3/4", "kilometro", ""),
        ("3/4 de la hora", "3/4", "hora", ""),
        ("treinta y un metros", "treinta y un", "metros", ""),
        ("an hour and a half", "one whole and a half", "hour", ""),
        ("2 miles and a half", "2 whole and a half", "miles", ""),
        ("mile and a half", "whole and a half", "mile", ""),
        ("dos metros y un cuarto", "dos entero y un cuarto", "metros", ""),
        ("kilo y medio", "entero y medio", "kilo", ""),
    ],
)
def test_an_answer_is_cut_at_its_unit(typed, number, word, after):
    assert [(each.number, each.word, each.after) for each in units_in(typed)] == [(number, word, after)]


@pytest.mark.parametrize("typed", ["4 in all", "it's 4", "I’m 4", "4 marbles", "3 quarters", "tres cuartos", "4 items"])
def test_other_words_are_no_units(typed):
    assert units_in(typed) == []


def test_a_language_with_no_word_for_a_whole_keeps_what_follows_the_unit(monkeypatch):
    french = Vocabulary("fr", {"and": ("et",), "of": ("de",)})
    monkeypatch.setattr(asked_unit, "vocabularies", lambda: (*vocabularies(), french))
    assert [(each.number, each.after) for each in units_in("2 km et demi")] == [("2", "et demi")]


def test_an_answer_may_have_several_units():
    assert [each.unit.key for each in units_in("1 h 30 min")] == ["hours", "minutes"]


@pytest.mark.parametrize(
    ("question", "unit"),
    [
        ("A ribbon is 3/8 m long. Another is 2/8 m long. How long are they together?", "meters"),
        ("A nail is 3/4 in. long. Another is 1/4 in longer. How long is it?", "inches"),
        ("A jug has ¾ L. We add ½ litre. How much is in it?", "liters"),
        ("Ana walks 1/2 km each day. How far is that in 3 days?", "kilometers"),
        ("Ana walks 1/2 km per day. How far is that in a week? Write a fraction.", "kilometers"),
        ("Ana walks 1/2 km per day. How far is that in a week? Write a decimal.", "kilometers"),
        ("Ana drinks 1/2 cup each day. How much is that in a week?", "cups"),
        ("She runs 2 km in 1/4 hour. How long does 4 km take?", "hours"),
        ("She runs 2 km in 1/4 hour. How much time is that for 4 km?", "hours"),
        ("He reads for 1/2 hour, she for 1/4 hour. How much longer does he read?", "hours"),
        ("A 2 m pole is 3 kg. How heavy is half of it?", "kilograms"),
        ("A 2 m pole is 3 kg. Find the length of half of it.", "meters"),
        ("2 kg cost 3 dollars. How much does 1 kg cost?", "dollars"),
        ("Two angles are 60° and 70°. What is the third angle?", "degrees"),
        ("What is 3/8 m + 2/8 m?", "meters"),
        ("How many cm are in 3/4 m?", "centimeters"),
        ("How many more miles is it than 2 km?", "miles"),
        ("What fraction of an hour is 15 minutes?", "hours"),
        ("What fraction of a second is left?", "seconds"),
        ("3/4 km = ? m", "meters"),
        ("3/4 kg is ___ g", "grams"),
        ("Convert 3/4 km to m.", "meters"),
        ("It is 1/2 m. How long is that in cm?", "centimeters"),
        ("In feet, how long is 1/3 yard?", "feet"),
        ("It is 1/2 m and 25 cm. How long is that? Give your answer in meters.", "meters"),
        ("How much is it? Da tu respuesta en litros.", "liters"),
        ("Una cinta mide 3/8 m y otra 2/8 m. ¿Cuánto miden juntas?", "meters"),
        ("Hay 3/4 de litro y 1/2 litro. ¿Cuánta leche hay?", "liters"),
        ("Corre 2 km en 1/4 de hora. ¿Cuánto tarda en 4 km?", "hours"),
        ("¿Cuántos pies son 2 yardas?", "feet"),
        ("¿Qué fracción de una hora son 15 minutos?", "hours"),
        ("Convierte 3/4 km a metros.", "meters"),
        ("What is 1/2 + 1/4?", None),
        ("A 3 m ribbon is cut every 1/4 m. How many pieces are there?", None),
        ("It is 3 m. How many pieces are there in meters?", None),
        ("It is 3 m. She cuts 1 m. What fraction is left, by length?", None),
        ("It is 3 m. She cuts 1 m. How much of it is left?", None),
        ("It is 1/2 m and 25 cm. How long is that?", None),
        ("It is 3 km. How long does it take?", None),
        ("How long is 1/4 of an hour?", None),
        ("It holds 1 liter. How much is in cup B?", None),
        ("A rug is 3/4 m by 1/2 m. How much floor does it cover?", None),
        ("A rug is 3/4 m by 1/2 m. What is its perimeter?", "meters"),
        ("A rug is 3/4 m long. How many square meters is it?", None),
        ("A rug is 3/4 m long. How many m² is it?", None),
        ("A rug is 3/4 m². We cut 1/4 m². How much is left?", None),
        ("Mide 2 m de lado. ¿Cuántos metros cuadrados son?", None),
        ("She goes 2 km. How many km per hour is that?", None),
        ("1 kg is $2. How much is 3/4 kg?", None),
        ("The baker had 2 1/4 pies. You buy 1 pie. How much is left?", None),
        ("The second jump is from M. How long is it?", None),
        ("A frog hops from L to M. How far is that?", None),
        ("In her yard she paints 1/3 of a fence. How much is left?", None),
        ("She mows 1/3 of the yard. How much is left?", None),
        ("One day he runs 1/2 lap. How long is that?", None),
        ("Doy 1/2 pastel a mi tía, en mi casa. ¿Cuánto queda?", None),
        ("¿Cuánto hay en mi?", None),
        ("¿Cuántos miles hay en 3000?", None),
        ("¿Cuántos min son 1/4 de hora?", "minutes"),
        ("¿Cuántos kilos son 500 g?", "kilograms"),
        ("Camina 3/4 de milla. ¿Cuánto le falta?", "miles"),
        ("He walks half a mile, twice. How far is that?", "miles"),
        ("It is 50 cm. How long is it in m?", "meters"),
        ("One part of a right angle is 15°. What is the other?", "degrees"),
        ("Each step is 15°. What is the number of steps in a right angle?", None),
        ("We have 1/2 kg and 1/4 kg. What is the total?", "kilograms"),
        ("We buy 1/2 kg at $4 and 1/4 kg at $8. What is the total?", None),
        ("¿Cuántos cups hay?", None),
        ("3/4 km = ? m. Fill the gap.", "meters"),
        ("Point M is 2 km away. How far is it there and back?", "kilometers"),
        ("It is 3 m. She cuts 1 m. How much is left? Write a fraction.", None),
        ("It is 3/8 m and 2/8 m. How long is it? Explain how you know.", "meters"),
        ("How many minutes are in 1/4 hour? How do you know?", "minutes"),
        ("Mide 3/8 m y 2/8 m. ¿Cuánto mide? Escribe una fracción.", "meters"),
        ("Pat ate 1/4 of a 12 inch pizza and Jo ate 1/2. How much did they eat?", None),
        ("Tom has a 2 liter bottle. He drinks half of it. How much is left?", None),
        ("Tom has a 2 liter bottle. He drinks 11/12 of a liter. How much is left?", "liters"),
        ("A rope is 12 m. She cuts 1/3 of it. How long is the piece?", "meters"),
        ("A wall needs 2 liters. How much can he paint with 3 liters?", None),
        ("She has 1/2 liter. How much more does she need to make 3 liters?", "liters"),
        ("Corre 2 km en 1/4 de hora. ¿Cuánto necesita para 4 km?", None),
        ("With 2 cups each, Lee walks 5 miles and Ann 3 miles. How much farther does Lee go?", "miles"),
        ("She cuts a 3 m rope for 2 minutes. How long is the last piece?", None),
        ("How many liter bottles hold 5000 ml?", None),
        ("How many dollar bills make 300 cents?", None),
        ("How many feet are in 2 yards?", "feet"),
        ("There are 12 cups. What fraction of the cups are red?", None),
        ("What fraction of the yard is mowed?", None),
        ("A triangle has a 60° angle and two sides of 5 cm. What is the third side?", None),
        ("A triangle has angles of 60° and 70°. Find x.", "degrees"),
        ("What is 1/4 of 60 minutes?", "minutes"),
        ("¿Cuánto es 2/3 de 12 cm?", "centimeters"),
        ("What is 3/4 of 1 kg?", None),
        ("Write 150 cm as meters.", "meters"),
        ("Write 150 cm in meters as a decimal.", "meters"),
        ("[[x]] How many [[y]]?", None),
    ],
)
def test_the_unit_that_is_asked_for(question, unit):
    asked = unit_asked(question)
    assert (asked and asked.key) == unit


def test_the_units_that_a_question_names():
    assert {unit.key for unit in units_named("3 pies weigh 2 kg. Plan B is 3/4 in all, or 5 g.")} == {
        "kilograms",
        "grams",
    }


PIZZAS = "Each pizza has 8 equal slices. We eat 20 slices. How many pizzas is that?"


@pytest.mark.parametrize(
    ("typed", "question", "asked"),
    [
        ("2 1/2 slices", PIZZAS, "pizzas"),
        ("1 Slice", PIZZAS, "pizzas"),
        ("2 1/2 pizzas", PIZZAS, None),
        ("2 1/2 pizzas of slices", PIZZAS, None),
        ("2 1/2 pieces", PIZZAS, None),
        ("3 cajas", "Hay 2 cajas, con un lápiz en cada una. ¿Cuántos lápices hay? Son lápices rojos.", "lápices"),
        ("3 cajas", "Hay 2 cajas de la\u0301pices. ¿Cuántos la\u0301pices hay?", "lapices"),
        ("3 eggs", "A box holds 6 eggs. How many more boxes hold 18?", "boxes"),
        ("8 cookies", "Sam has 12 cookies. How many are left?", None),
        ("8 cookies", "Sam does have 12 cookies. How many does he eat?", None),
        ("8 galletas", "Hay 12 galletas. ¿Cuántas tienes?", None),
        ("8 slices", "A pizza has 12 slices. How many pieces is 2/3?", None),
    ],
)
def test_one_thing_that_is_counted_does_not_stand_for_another(typed, question, asked):
    assert counted_instead(typed, question) == asked
