from fractions import Fraction
from itertools import product

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import SKILLS
from fraction_capture_widgets.core.misconceptions import MISCONCEPTIONS
from fraction_capture_widgets.core.rules.dice import NAMED_DICE
from fraction_capture_widgets.exercises.forms import BuildIt, ChooseIt, Puzzle, ShadeIt, SortIt
from fraction_capture_widgets.exercises.registry import SKILL_OF, exercise
from fraction_capture_widgets.explanations.fractions.chances import chances

from ..explanations.test_explanations import STANDARD, check

USUAL = fcw.Settings()


def wrong_answers(task):
    """Found without the exercise's own checker."""
    match task:
        case ChooseIt():
            return [n for n in range(len(task.options)) if n != task.right]
        case ShadeIt():
            return [n for n in range(1, task.size * task.wholes + 1) if Fraction(n, task.size) != task.target.value]
        case SortIt():
            return [each for each in product(range(len(task.bins)), repeat=len(task.items)) if each != task.places]
        case BuildIt():
            return [s for s in STANDARD.values() if not all(card.holds(s) for card in task.wanted)] + [None] * bool(
                task.key
            )
        case Puzzle():
            moves = [((index, n),) for index, square in enumerate(task.squares) for n in range(1, square.free + 1)]
            return [
                move
                for move in moves
                if Fraction(move[0][1], task.squares[move[0][0]].denominator) != task.target.value
            ]
    if task.counts:
        return [str(n) for n in range(14) if n != task.value]
    return [f"{top}/{bottom}" for top in range(1, 9) for bottom in range(2, 11) if Fraction(top, bottom) != task.value]


@pytest.mark.parametrize("kind", SKILL_OF)
def test_it_can_be_solved_its_key_is_accepted_and_wrong_answers_are_not(kind):
    questions = set()
    for seed in range(40):
        task = exercise(kind, seed, 0, USUAL)
        questions.add((task.prompt, task.picture, task.describe(task.key)))
        verdict = task.check(task.key)
        assert verdict
        assert verdict.misconception is None
        wrong = wrong_answers(task)
        assert wrong
        assert not any(task.check(answer).correct for answer in wrong)
        for answer in (task.key, wrong[seed % len(wrong)]) if seed < 12 else ():
            check(task.explain(answer))
    assert len(questions) >= 4
    assert SKILL_OF[kind] in SKILLS


def test_a_puzzles_key_is_a_legal_move_in_a_real_game():
    for kind, seed in product(("capture_with_equivalent", "split_fraction", "capture_two", "block_square"), range(40)):
        task = exercise(kind, seed, 0, USUAL)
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


def test_the_course_can_show_every_misconception():
    shown = set()
    for kind, seed in product(SKILL_OF, range(14)):
        task = exercise(kind, seed, 0, USUAL)
        shown |= {task.check(answer).misconception for answer in wrong_answers(task)}
    assert shown - {None} == set(MISCONCEPTIONS)


def test_the_same_seed_asks_the_same_and_the_next_question_differs():
    first, again, second = (exercise("add_fractions", 1, number, USUAL).prompt for number in (0, 0, 1))
    assert first == again != second


def test_natural_answers_to_how_many():
    none = next(task for seed in range(99) if not (task := exercise("count_angles", seed, 0, USUAL)).value)
    assert all(none.check(answer) for answer in ("none", "0 angles", "No right angles", "zero"))
    assert none.check("lots").message == "Type a whole number, like 2."
    task = exercise("missing_number", 1, 0, USUAL)
    assert task.check(f"{task.key}/{task.in_pieces}")
    assert task.check(f"{task.key} pieces")
    assert not task.check(str(task.value / task.in_pieces)).allowed
    task = exercise("missing_part", 1, 0, USUAL)
    assert not task.check(task.key.partition("/")[0]).allowed


@pytest.mark.parametrize(
    ("dice", "half"), [("2d6", Fraction(1, 6)), ("2d12", Fraction(1, 12)), ("4d6", Fraction(5, 72))]
)
def test_exact_chances(dice, half):
    found = chances(NAMED_DICE[dice])
    assert sum(found.values()) == 1
    assert found[Fraction(1, 2)] == half
