"""What a child reads: no letter stands for a shape by itself, numbers agree, and a refusal says what would do."""

import re

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.lettered import shapes
from fraction_capture_widgets.exercises.registry import ask

from ..exercises.test_questions import MARKED, USUAL
from ..support.screens import Driver
from .sayings import said_and_shown, said_in_a_game

NAMED = re.compile(r"\b([Ss]hape [A-T]|[Ss]hapes [A-T](, [A-T])* and [A-T]|(Bar|[Aa]ngle) [A-T])\b")
BARE_LETTER = re.compile(r"\b[B-HJ-T]\b|\b[AI]\b(?! [a-z])|[a-z,] [AI]\b|\b[AI] (fits?|does|and|was|went)\b")
PIECES = "half|halve|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
COUNTED = rf"(equal |free |right |acute |obtuse )?(piece|whole|side|angle|pair|way|roll|section|step|group|{PIECES})"
WRONG_NUMBER = re.compile(rf"(?<![\d/])(?<!Player )(1 {COUNTED}s|([02-9]|\d\d) {COUNTED})\b(?! number)")


def faults(texts):
    said = set(map(str, texts))
    return sorted(text for text in said if BARE_LETTER.search(NAMED.sub("it", text)) or WRONG_NUMBER.search(text))


def test_the_faults_can_be_seen():
    bad = ["1 of 1 rolls", "2 piece", "Ada challenged I, and I went back.", "I fits.", "Take A.", "shape A and B"]
    assert faults([*bad, "A shape fits.", "I have shaded 1/2."]) == sorted(bad)


def test_shapes_are_named_in_order():
    assert [str(shapes(letters)) for letters in ("I", "BA", "IBA")] == [
        "shape I",
        "shapes A and B",
        "shapes A, B and I",
    ]


@pytest.mark.parametrize("seed", [0, 2, *range(1, 30, 2)])
def test_all_that_a_game_says_is_plain(seed):
    assert faults(said_in_a_game(seed)) == []


@pytest.mark.parametrize("kind", MARKED)
def test_all_that_an_exercise_says_is_plain(kind):
    for seed in range(3):
        said, _pictures = said_and_shown(ask(kind, seed, 0, USUAL))
        assert faults(said) == []


@pytest.mark.parametrize(
    ("dice", "roll", "shown"),
    [
        ("2d6", (7, 3), "Each die shows a number from 1 to 6."),
        ("2d12", (13, 3), "Each die shows a number from 1 to 12."),
        ("4d6", (1, 3), "Each pair adds up to a number from 2 to 12."),
        ((1, 2, 3, 4, 6, 8), (5, 3), "Each die shows 1, 2, 3, 4, 6 or 8."),
        (((1, 1, 2), (6,)), (1, 2), "One die shows 1 or 2. The other shows 6."),
        (tuple(range(2, 101, 2)), (5, 3), "Each die shows only some numbers from 2 to 100, like 2, 4 or 6."),
    ],
)
def test_dice_say_what_they_can_show(dice, roll, shown):
    with pytest.raises(fcw.IllegalMove) as refusal:
        fcw.FractionGame(dice=dice).roll(*roll)
    assert str(refusal.value) == f"These dice cannot show {roll[0]} and {roll[1]}. {shown}"


def test_other_refusals_say_what_would_do():
    game = fcw.FractionGame(board=[2, 2])
    game.roll(3, 6)
    assert game.check("6/3", {0: 2, 1: 2}).message.endswith("Whole numbers are not allowed. Use 3/6 instead.")
    assert game.check("3/6", {4: 1}).message == "This board has no square 5. Choose one from 1 to 2."

    game = fcw.PolygonGame(
        deck={"angle": ["all_right_angles", "steal"], "side": ["no_parallel_sides", "quadrilateral"]}
    )
    with pytest.raises(fcw.IllegalMove, match="Use “all_right_angles” or “steal”"):
        game.draw("no_right_angles", "quadrilateral")
    game.draw("all_right_angles", "no_parallel_sides")
    with pytest.raises(fcw.IllegalMove, match=r"no other card\. Try the other deck"):
        game.draw_extra("angle")
    game.capture("AI")
    with pytest.raises(fcw.IllegalMove, match="just taken: shapes A and I"):
        game.challenge("B")


def test_the_dice_experiment_counts_its_rolls_in_good_english():
    screen = Driver(fcw.DiceExperiment(dice=((1,), (2,))))
    screen.press("roll:1")
    assert "You rolled 1 and 2, which makes 1/2. Roll 100 in all" in screen.text
    screen.press("roll:10")
    assert "Your last roll was 1 and 2, which makes 1/2. That has come up 11 times in 11 rolls." in screen.text
