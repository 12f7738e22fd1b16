import json
import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import SKILLS
from fraction_capture_widgets.core.misconceptions import MISCONCEPTIONS
from fraction_capture_widgets.core.rules.dice import NAMED_DICE
from fraction_capture_widgets.exercises.registry import (
    KINDS_OF_QUESTION,
    SKILL_OF,
    ask,
    question_from_data,
    question_to_data,
)
from fraction_capture_widgets.explanations.fractions.chances import chances
from fraction_capture_widgets.games.storage.plain_data import to_data

from ..explanations.test_explanations import check
from ..support.wrong_answers import wrong_answers

USUAL = fcw.Settings()
MARKED = [kind for kind, form in KINDS_OF_QUESTION.items() if form.is_marked]


@pytest.mark.parametrize("kind", MARKED)
@pytest.mark.hosts
def test_it_can_be_solved_its_key_is_accepted_and_wrong_answers_are_not(kind):
    questions = set()
    for seed in range(40):
        task = ask(kind, seed, 0, USUAL)
        questions.add(task)
        verdict = task.mark(task.key)
        assert verdict
        assert verdict.misconception is None
        wrong = wrong_answers(task)
        assert wrong
        assert not any(task.mark(answer).correct for answer in wrong)
        for answer in (task.key, wrong[seed % len(wrong)]) if seed < 12 else ():
            check(task.explain(answer))
    assert len(questions) >= 4
    assert SKILL_OF[kind] in SKILLS


def test_a_puzzles_key_is_a_legal_move_in_a_real_game():
    for kind, seed in product(("capture_with_equivalent", "split_fraction", "capture_two", "block_square"), range(40)):
        task = ask(kind, seed, 0, USUAL)
        roll = task.target.numerator, task.target.denominator
        game = fcw.FractionGame(
            board=[*(s.denominator for s in task.squares), 2],
            position={i: s.claimed for i, s in enumerate(task.squares)},
            dice=roll,
        )
        game.roll(*roll)
        game.claim(task.target, dict(task.key))
        outcome = game.history[-1].outcome
        assert len(outcome["captured"]) >= task.captures
        assert len(outcome["blocked"]) >= task.blocks


@pytest.mark.hosts
def test_the_course_can_show_every_released_misconception():
    shown = set()
    for kind, seed in product(MARKED, range(14)):
        task = ask(kind, seed, 0, USUAL)
        shown |= {task.mark(answer).misconception for answer in wrong_answers(task)}
    assert set(list(MISCONCEPTIONS)[:17]) < shown - {None} < set(MISCONCEPTIONS)


def test_the_same_seed_asks_the_same_and_the_next_question_differs():
    first, again, second = (ask("add_fractions", 1, number, USUAL) for number in (0, 0, 1))
    assert first == again != second


def test_natural_answers_to_how_many():
    none = next(task for seed in range(99) if (task := ask("count_angles", seed, 0, USUAL)).key == "0")
    assert all(none.mark(answer) for answer in ("none", "0 angles", "No right angles", "zero"))
    assert str(none.mark("lots").message) == "Type a whole number, like 2."
    task = ask("missing_number", 1, 0, USUAL)
    assert task.mark(f"{task.key}/{task.in_pieces}")
    assert task.mark(f"{task.key} pieces")
    assert not task.mark(str(Fraction(int(task.key), task.in_pieces))).allowed
    task = ask("missing_part", 1, 0, USUAL)
    assert not task.mark(task.key.partition("/")[0]).allowed


@pytest.mark.parametrize(
    ("dice", "half"), [("2d6", Fraction(1, 6)), ("2d12", Fraction(1, 12)), ("4d6", Fraction(5, 72))]
)
def test_exact_chances(dice, half):
    found = chances(NAMED_DICE[dice])
    assert sum(found.values()) == 1
    assert found[Fraction(1, 2)] == half


@pytest.mark.parametrize("kind", MARKED)
@pytest.mark.hosts
def test_it_goes_to_json_and_back_and_marks_the_same(kind):
    for seed in range(60):
        task = ask(kind, seed, 0, fcw.Settings(trapezoid=("inclusive", "exclusive")[seed % 2]))
        again = question_from_data(json.loads(json.dumps(question_to_data(task))))
        assert (again, again.view(), again.key) == (task, task.view(), task.key)
        for answer in (task.key, *wrong_answers(task)[seed % 5 :: 5]):
            sent = again.read_answer(json.loads(json.dumps(to_data(answer))))
            assert again.mark(sent) == task.mark(answer)


def written(top, bottom):
    return {"numerator": top, "denominator": bottom}


def with_one_number_changed(data):
    if isinstance(data, dict):
        return [data | {key: each} for key in data if key != "corners" for each in with_one_number_changed(data[key])]
    if isinstance(data, list):
        return [
            [*data[:n], each, *data[n + 1 :]] for n in range(len(data)) for each in with_one_number_changed(data[n])
        ]
    return [-1, 0, 1, data + 1, 2 * data] if type(data) is int else []


@pytest.mark.parametrize("kind", MARKED)
@pytest.mark.hosts
def test_whatever_numbers_are_accepted_can_be_marked_and_explained(kind):
    data = question_to_data(ask(kind, 0, 0, USUAL))
    for changed in [data, *with_one_number_changed(data)]:
        try:
            task = question_from_data(changed)
        except fcw.InputError:
            assert changed is not data
            continue
        wrong = wrong_answers(task)
        assert not any(task.mark(answer).correct for answer in wrong), changed
        for answer in (task.key, *wrong[:1]):
            check(task.explain(answer))


def test_a_question_holds_only_its_numbers():
    data = {"kind": "lowest_terms", "numbers": {"given": {"numerator": 6, "denominator": 8}}}
    task = question_from_data(data)
    assert (str(task.view().prompt), task.key, question_to_data(task)) == ("Write 6/8 in lowest terms.", "3/4", data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "“kind” is missing"),
        ({"kind": "spelling", "numbers": {}}, "“spelling”"),
        ({"kind": "lowest_terms", "numbers": {}}, "“given” is missing"),
        ({"kind": "fewest_to_capture", "numbers": {"sections": "4"}}, "cannot be “4”"),
        ({"kind": "fewest_to_capture", "numbers": {"sections": 0}}, "do not make a question"),
        ({"kind": "fewest_to_capture", "numbers": {"sections": 10**9}}, "do not make a question"),
        ({"kind": "angle_kind", "numbers": {"shape": {"regular": 3}, "corner": 3}}, "do not make a question"),
        ({"kind": "build_quadrilateral", "numbers": {"name": "blob"}}, "do not make a question"),
        *(
            ({"kind": kind, "numbers": numbers}, "do not make a question")
            for kind, numbers in [
                ("shade_equivalent", {"given": written(1, 3), "finer": written(1, 4)}),
                ("shade_fraction", {"fraction": written(6, 5)}),
                ("missing_number", {"given": written(2, 4), "size": 6}),
                ("possible_or_not", {"angle": "exactly 4 right angles", "side": "exactly 3 sides"}),
                ("build_for_cards", {"angle": "all_angles_equal", "side": "exactly 5 sides"}),
                ("always_or_sometimes", {"first": "square", "second": "dart"}),
                ("likelier_fraction", {"values": ["1/3", "2/3"]}),
            ]
        ),
    ],
)
def test_data_that_is_no_question_is_refused_with_the_cause(data, cause):
    with pytest.raises(fcw.InputError, match=cause):
        question_from_data(data)


def test_the_released_questions_are_still_asked_in_the_same_order():
    """A pupil who stopped in the middle of a question must come back to that one."""
    for kind, asked in json.loads((Path(__file__).parents[1] / "released" / "questions.json").read_bytes()).items():
        tasks = (ask(kind, (2, kind), number, USUAL) for number in range(len(asked)))
        now = [text for task in tasks for text in (str(task.summary()), str(task.describe(task.key)))]
        assert list(map(without_degrees, now)) == [without_degrees(reworded(text)) for pair in asked for text in pair]


def reworded(released):
    """The same question and answer, in today's words."""
    released = re.sub(r"Wholes: (\d+)\. Each is cut into (\d+) equal pieces\. \D+(\d+)\.", counted_pieces, released)
    released = released.replace("How many ways equal", "In how many ways can you roll a fraction equal to")
    return re.sub(r"\b([A-D]: (Yes|No))", r"shape \1", released.replace("Which polygons fit", "Which shapes fit"))


def counted_pieces(found):
    wholes, size, shaded = found.groups()
    bar = "There is 1 whole." if wholes == "1" else f"There are {wholes} wholes."
    count = "1 piece is" if shaded == "1" else f"{shaded} pieces are"
    return f"{bar} A whole is cut into {size} equal pieces. {count} shaded."


def without_degrees(text):
    """Those are now rounded so that they add up. The lengths and slants still tell the shape."""
    return re.sub(r"(?<=Angles in order:).*? degrees|(?<=with angles).*", "", text)
