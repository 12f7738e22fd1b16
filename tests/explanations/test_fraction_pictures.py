"""What is said of fractions is true of the bars beside it."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.fraction_rules import check_shading
from fraction_capture_widgets.core.rules.squares import Square
from fraction_capture_widgets.drawing.scene import Box, Lines
from fraction_capture_widgets.exercises.fractions.dice import UnusableSquare
from fraction_capture_widgets.exercises.fractions.naming import NameFraction
from fraction_capture_widgets.exercises.registry import ask
from fraction_capture_widgets.explanations.fractions.moves import explain_claim, wrong_shading
from fraction_capture_widgets.explanations.worded import WordedExplanation

from ..support.screens import Driver

USUAL = fcw.Settings()
F = fcw.WrittenFraction.of


def rows(scene):
    return [group.shapes for group in scene.groups if group.id.startswith("bar")]


def upright(row):
    lines = (each for each in row if isinstance(each, Lines) and each.stroke in ("ink", "lit"))
    return [(start, end) for each in lines for start, end in each.paths if start[0] == end[0]]


def piece_count(row):
    return len({round(start[0], 3) for start, _end in upright(row)}) + 1


def share(row, fill):
    return sum(each.area.width for each in row if isinstance(each, Box) and each.fill == fill) / row[0].area.width


def helping(task, answer):
    return WordedExplanation(task.explain(answer), USUAL)


@pytest.mark.parametrize("size", [2, 6])
@pytest.mark.parametrize(("player", "own", "other"), [(0, "stripes", "dots"), (1, "dots", "stripes")])
def test_a_blocked_square_is_drawn_with_both_halves(size, player, own, other):
    square = Square(size).shaded(1 - player, size // 2)
    last = explain_claim([square], player, F("1/2"), ((0, size // 2),)).steps[-1]
    (row,) = rows(last.picture)
    assert share(row, "player0_tint") == share(row, "player1_tint") == 0.5
    assert str(last.text).startswith(f"With that move, the {own} have")
    assert str(last.text).endswith(f"The {other} have the other half, so the square is blocked.")
    assert (last.math is None) == (size == 2)


@pytest.mark.parametrize("seed", range(6))
def test_a_puzzle_speaks_of_blocking_only_if_it_asks_for_it(seed):
    split, block = (ask(kind, seed, 0, USUAL) for kind in ("split_fraction", "block_square"))
    assert "With that move" not in str(helping(split, split.key))
    assert "is blocked" in str(helping(block, block.key))


@pytest.mark.parametrize("answer", ["1/3", "3/2", "4", "100"])
def test_the_bar_in_the_question_is_drawn_as_it_was_asked(answer):
    asked = rows(helping(NameFraction(F("3/6")), answer).steps[0].picture)[0]
    assert (piece_count(asked), share(asked, "player0_tint")) == (6, pytest.approx(0.5))


proper = st.integers(2, 20).flatmap(lambda size: st.integers(1, size - 1).map(lambda top: f"{top}/{size}"))


@given(st.sampled_from(["{} < {}", "1/2 × {} = {}", "{}, {}, 0.4"]), proper, proper)
def test_pieces_that_are_spoken_of_are_drawn_or_said_to_be_too_thin(pattern, one, other):
    for step in fcw.explain(pattern.format(one, other)).steps:
        if re.search(r"\b[Ii]n (\d+\w+|\w+ths|thirds|halves),", step.text):
            (size,) = {int(size) for size in re.findall(r"with \d+/(\d+) shaded", str(step.picture.words))}
            is_drawn = all(piece_count(row) == size for row in rows(step.picture))
            assert is_drawn != ("too thin to draw" in str(step.picture.words))
            assert is_drawn or "count the pieces" not in step.text


def test_nobody_is_told_to_cut_or_count_300ths():
    assert not re.search("Cut|count", str(fcw.explain("1/3 = 0.33")))


def test_each_step_of_an_ordering_speaks_of_the_numbers_that_it_shows():
    steps = fcw.explain("3/4, 0.4, 6/8").steps[1:]
    assert [(step.text.partition(". ")[0].rstrip("."), step.line) for step in steps] == [
        ("So 0.4 is less than 3/4", "0.4 < 3/4"),
        ("So 3/4 is the same amount as 6/8", "3/4 = 6/8"),
    ]


def test_working_on_the_side_is_not_given_as_the_end():
    assert str(fcw.explain("2 1/4 < 11/5")).endswith("2 1/4 > 11/5")


def test_a_faulty_method_is_labelled_wherever_it_is_shown():
    explanation = fcw.explain("1/2 + 1/3 = 2/5")
    assert "2/5 is less than 1/2 + 1/3. The mistake:\n   (1 + 1)/(2 + 3) = 2/5" in str(explanation)
    assert "The mistake:" in explanation._repr_html_() and "The mistake:" in explanation._repr_latex_()
    screen = Driver(fcw.StepThrough(explanation))
    screen.press("step:first")
    assert "The mistake:" in screen.text
    screen.press("step:next")
    assert "The mistake:" not in screen.text


@pytest.mark.parametrize(
    ("claim", "question"),
    [
        ("1/2 + 1/3 = 2/5", "Did you add the bottom numbers too?"),
        ("5/6 - 1/3 = 4/3", "Did you take away the bottom numbers too?"),
        ("1/2 + 1/3 = 1/5", "Did you add only the bottom numbers?"),
        ("2/3 = 3/4", "Did you add 1 to the top and the bottom?"),
        ("5/7 = 3/5", "Did you take 2 away from the top and the bottom?"),
        ("4/8 = 2/2", "Did you divide the top and the bottom by different numbers?"),
        ("2/5 = 4/15", "Did you multiply the top and the bottom by different numbers?"),
        ("3 1/4 - 1 3/4 = 2 2/4", "Did you take 1/4 from 3/4, instead of 3/4 from 1/4?"),
        ("5 - 1 1/3 = 4 1/3", "Did you keep the 1/3, instead of taking it away?"),
        ("1/2 + 1/3 = 2/6", "Did you change the bottom numbers, but not the tops?"),
    ],
)
def test_the_question_names_the_mistake_with_the_verb_that_applies(claim, question):
    assert fcw.explain(claim).steps[0].text.startswith(question)


def test_the_square_that_was_chosen_is_the_first_to_be_tried():
    first, *_others, last = helping(UnusableSquare((2, 3, 4, 6), (2, 5, 6)), 2).steps
    assert first.text.endswith("These dice can make 1/3, and that is 2 sixths.")
    assert [piece_count(rows(step.picture)[0]) for step in (first, last)] == [6, 5]


@pytest.mark.parametrize("seed", range(6))
def test_counting_rolls_ends_on_the_count(seed):
    task = ask("count_rolls", seed, 0, USUAL)
    assert helping(task, "35").steps[-1].text.endswith(f"That is {task.key} ways.")


def test_the_step_that_an_explainer_opens_at_says_what_was_done():
    board = fcw.FractionCapture(board=[8, 8])
    screen = Driver(fcw.Explainer(board))
    board.game.roll(3, 4)
    board.game.claim("3/4", {0: 6})
    assert "Joining 6 eighths in groups of 2 makes 3 fourths." in screen.text


def test_hundredths_are_short_ticks_between_tenths():
    (row,) = rows(fcw.explain("0.75").steps[0].picture)
    tall = [start for start, end in upright(row) if end[1] - start[1] >= row[0].area.height]
    assert (piece_count(row), len(tall)) == (100, 9)


@pytest.mark.parametrize("player", [0, 1])
def test_a_pupils_shading_never_has_the_other_players_pattern(player):
    own, asked = rows(wrong_shading(F("5/6"), [F("1/2"), F("1/4")], player).picture)
    assert share(own, f"player{player}_tint") == 0.5
    assert share(own, f"player{1 - player}_tint") == share(asked, f"player{1 - player}_tint") == 0


def test_a_verdict_on_shading_asks_only_about_adding():
    assert str(check_shading(F("2/5"), [F("1/2"), F("1/3")]).message).endswith("Did you add the bottom numbers too?")
