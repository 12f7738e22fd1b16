"""What a pupil is told of a wrong answer, while a try is left and when none is."""

from itertools import product

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.authoring import own_number
from fraction_capture_widgets.exercises.forms import ChooseIt
from fraction_capture_widgets.exercises.registry import fresh
from fraction_capture_widgets.exercises.scope import LEVELS, Scope
from fraction_capture_widgets.exercises.shapes.cases import FromCases
from fraction_capture_widgets.exercises.shapes.claims import TriangleMistake
from fraction_capture_widgets.exercises.shapes.line_stories import SidesStory
from fraction_capture_widgets.exercises.shapes.shape_stories import TriangleStory
from fraction_capture_widgets.exercises.shapes.triangles import BuildTriangle, TriangleExists
from fraction_capture_widgets.session.commands import GiveAnswer
from fraction_capture_widgets.session.exercise.plan import exit_plan, practice_plan
from fraction_capture_widgets.session.exercise.session import ExerciseSession

from ..exercises.test_shape_kinds import KINDS, asked
from ..exercises.test_written_out import ours
from .test_exercise_session import PUPIL, lesson_work


def told(question, answer, tries=1, plan=practice_plan):
    """The feedback after each try, and the help's first step if it has opened."""
    session, said = ExerciseSession(lesson_work(), plan(2, [question])), []
    for _ in range(tries):
        session.submit(PUPIL, GiveAnswer(question.from_program(answer, str)))
        said.append(str(session.view().feedback))
    explanation = session.view().explanation
    return [*said, str(explanation.steps[0].text)] if explanation else said


def written(words):
    (question,) = (each for each in ours() if words in each.text)
    return question


def some_of(kind):
    if not issubclass(kind, FromCases):
        return [question for level in LEVELS for question in asked(kind.kind, level, 6)]
    cases = (case for level in kind.levels for case in level)
    return [
        kind(case.name, numbers, letter, case.turns[0])
        for case in cases
        for numbers, letter in product(case.numbers[:: 1 + len(case.numbers) // 8], case.letters)
    ]


@pytest.mark.parametrize("kind", [each for each in KINDS.values() if issubclass(each, ChooseIt)])
def test_every_wrong_choice_on_shapes_gets_a_question_of_its_own_that_does_not_hold_the_answer(kind):
    for question in some_of(kind):
        right, view = str(question.describe(question.key)), question.view()
        for answer in question.wrong_answers():
            mark = question.mark(answer)
            asking = str(mark.message if mark.misconception else question.nudge(answer)).removeprefix("Not quite. ")
            assert asking.endswith("?") and asking != str(view.hint), (question, answer)
            assert right not in asking or right in str(view.prompt), (question, answer)


@pytest.mark.parametrize(
    ("question", "answer", "asking"),
    [
        (TriangleMistake("acute", (), "u"), "Yes. One acute angle is enough.", "How many of its angles must be acute"),
        (TriangleStory("garden", (60, 60, 60)), "Right triangle", "Is one of its angles exactly 90°?"),
        (TriangleStory("garden", (60, 60, 60)), "Obtuse triangle", "Which name means narrower"),
        (TriangleStory("garden", (30, 40, 110)), "Acute triangle", "How many of its angles must be acute"),
        (TriangleExists("acute triangle", "isosceles triangle"), "No", "Which names tell about a triangle’s angles"),
        (TriangleExists("equilateral triangle", "right triangle"), "Yes", "What happens when you try to draw one?"),
        (TriangleExists("triangle", "exactly 1 right angle"), "No", "What would stop you"),
        (SidesStory("ribbon", (2, 4)), "5 cm", "Did you count the marks"),
    ],
)
def test_a_first_miss_is_asked_about(question, answer, asking):
    assert told(question, answer)[0].startswith(f"Not quite. {asking}")


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Which rectangles are also", "The tilted ones"),
        ("try for two", "It works if the triangle is tilted on its corner"),
    ],
)
def test_a_lesson_asks_about_tilting(words, answer):
    assert told(written(words), answer) == ["Not quite. Does turning a shape change its corners?"]


@pytest.mark.parametrize(
    ("words", "answer"), [("Split 2/5", "1/3"), ("7/10 splits", "1/2"), ("1/3 splits", "1/4"), ("take 1/3 from", "1/3")]
)
def test_the_other_part_of_a_split_is_called_that(words, answer):
    assert told(written(words), answer)[0].startswith(f"The answer is not {answer}. That is the other part.")


@pytest.mark.parametrize("kind", ["missing_part", "naming_story"])
def test_the_other_part_is_known_in_practice_too(kind):
    assert any(fresh(kind, seed, 0, Scope(1)).could_show("gives_the_other_part") for seed in range(6))


def test_advice_to_try_again_comes_only_while_a_try_is_left():
    question, close = own_number("What is 3/4 − 1/3?", "5/12"), "0.42 is close, but not exactly equal."
    assert told(question, "0.42", 3)[:3] == [f"{close} Try a fraction.", f"{close} Try a fraction.", close]
    assert told(question, "0.42", plan=exit_plan)[0] == close
    assert "fraction" not in told(own_number("Write 1/8 as a decimal.", "0.125"), "0.13")[0]


def test_a_program_that_checks_a_rounded_answer_gets_the_advice_too():
    assert fcw.check_answer("0.33", "1/3").message == "0.33 is close, but not exactly equal. Try a fraction."
    assert fcw.check_answer("0.25", "1/4").message == "Yes, 0.25 is right."


@pytest.mark.parametrize(("words", "answer"), [("Set “across” to 4", "90"), ("toothpicks", "4"), ("Each step is", "1")])
def test_a_count_or_an_angle_is_not_called_an_amount(words, answer):
    assert told(written(words), answer)[0].startswith(f"The answer is not {answer}. ")


def test_the_help_does_not_repeat_the_verdict_above_it():
    verdict, first = told(BuildTriangle("acute triangle", "isosceles triangle"), None, plan=exit_plan)
    assert verdict == "But it can be done."
    assert first.startswith("You chose “It cannot be done”. Here is one way. This shape fits.")
    verdict, first = told(written("Split 2/5"), "1/3", plan=exit_plan)
    assert verdict == "The answer is not 1/3." and "That is the other part." in first
