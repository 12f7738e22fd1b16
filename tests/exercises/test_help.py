"""Each number and picture in the help is the pupil's or the question's, until another's is introduced."""

import re
from fractions import Fraction
from itertools import islice, product

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.scene import Label
from fraction_capture_widgets.drawing.shapes.polygons import polygon_words
from fraction_capture_widgets.exercises.authoring import own_number
from fraction_capture_widgets.exercises.forms import BuildIt, Puzzle, ShadeIt, TypeIt
from fraction_capture_widgets.exercises.registry import KINDS_OF_QUESTION, ask
from fraction_capture_widgets.exercises.scope import LEVELS
from fraction_capture_widgets.explanations.worded import WordedExplanation

from ..explanations.test_explanations import STANDARD, check
from ..support.wrong_answers import wrong_answers
from .test_questions import MARKED, USUAL

TYPED = [kind for kind in MARKED if issubclass(KINDS_OF_QUESTION[kind], TypeIt)]


def amounts_in(text):
    return {Fraction(int(top), int(bottom)) for top, bottom in re.findall(r"(\d+)/([1-9]\d*)", str(text))}


def amounts_beside_bars(scene):
    stacks = (
        [each.text for each in group.shapes if isinstance(each, Label) and each.bold]
        for group in scene.groups
        if group.id.startswith("bar")
    )
    return {Fraction(*map(int, stack)) for stack in stacks if stack}


def known_to_the_pupil(task, answer):
    view = task.view()
    shown = [view.prompt, task.describe(answer), *(item.label for item in view.items)]
    known = set().union(*map(amounts_in, shown), {Fraction(1, 2)})
    known |= {fcw.parse_fraction(each) for text in shown for each in re.findall(r"\d+ \d+/\d+", str(text))}
    known |= {Fraction(each) for text in shown for each in re.findall(r"\d+\.\d+", str(text))}
    if isinstance(answer, str):
        known.add(fcw.parse_fraction(answer))
    if isinstance(task, ShadeIt):
        known.add(Fraction(answer, task.size))
    elif isinstance(task, Puzzle):
        known |= {Fraction(task.squares[i].claimed[0] + n, task.squares[i].denominator) for i, n in answer}
    elif task.kind == "estimate_sum":  # Its options are in words.
        known.add(task.marks[answer] if task.marks else Fraction(1))
    elif task.kind == "unusable_square":
        known |= {Fraction(top, bottom) for top in task.faces for bottom in task.faces}
    elif task.kind == "missing_bottom" and int(answer):
        known.add(Fraction(task.top, int(answer)))
    elif getattr(task, "in_pieces", 0):
        known.add(Fraction(int(answer), task.in_pieces))
    return known


def more_wrong_answers(task):
    if isinstance(task, Puzzle):
        free = [(index, 1) for index, square in enumerate(task.squares) if square.free]
        return [*wrong_answers(task), tuple(free[:2]), tuple(free), *task_moves_that_add_up(task)]
    return wrong_answers(task)


def task_moves_that_add_up(task):
    counts = ((index, task.target.value * square.denominator, square.free) for index, square in enumerate(task.squares))
    return [((index, int(count)),) for index, count, free in counts if count.denominator == 1 and count <= free]


@pytest.mark.parametrize("kind", MARKED)
@pytest.mark.hosts
def test_help_speaks_of_the_pupils_answer_first_and_introduces_any_other(kind):
    for seed in range(6):
        task = ask(kind, seed, 0, USUAL)
        wrong = [each for each in more_wrong_answers(task) if (mark := task.mark(each)).allowed and not mark.correct]
        for answer in wrong[:: max(1, len(wrong) // 10)] + wrong[-2:]:
            check(explanation := task.explain(answer))
            steps = WordedExplanation(explanation, USUAL).steps
            (turn,) = (place for place, step in enumerate(steps) if "Here is one way" in step.text)
            assert explanation.steps[turn].starts_afresh
            assert re.match(r"You (answered|chose|shaded|put|said)|This is your shape", steps[0].text)
            known = known_to_the_pupil(task, answer)
            for step in steps[:turn]:
                assert amounts_in(re.sub(r"\d+ \d+/\d+", "", f"{step.text} {step.line}")) <= known, step.text
                assert not step.picture or amounts_beside_bars(step.picture) <= known
                if isinstance(task, BuildIt) and step.picture:
                    assert str(step.picture.words).startswith(str(polygon_words(answer)))
            assert not any(
                re.search(r"\b[Yy]ou(r| shaded| chose)\b", step.text.rpartition("Here is one way")[2])
                for step in steps[turn:]
                if "turns" not in step.text
            )


@pytest.mark.parametrize("kind", MARKED)
def test_help_for_a_right_answer_brings_in_no_other(kind):
    task = ask(kind, 0, 0, USUAL)
    text = str(WordedExplanation(task.explain(task.key), USUAL))
    assert "Your answer is right" in text and "Here is one way" not in text


def test_a_right_answer_that_is_not_the_key_is_the_one_explained():
    task = next(
        task for seed in range(50) if (task := ask("build_quadrilateral", seed, 0, USUAL)).name == "parallelogram"
    )
    pictures = [step.picture for step in task.explain(STANDARD["N"]).steps if step.picture]
    assert pictures and all(picture.words == polygon_words(STANDARD["N"]) for picture in pictures)


def test_a_right_no_gets_no_yes_and_an_impossible_shape_gets_no_promise():
    no = next(task for seed in range(50) if (task := ask("does_it_capture", seed, 0, USUAL)).key == 1)
    assert str(no.mark(1).message) == "That is right."
    impossible = next(task for seed in range(50) if (task := ask("build_for_cards", seed, 0, USUAL)).key is None)
    told = f"{impossible.mark(STANDARD['D']).message!s} {impossible.view().hint!s}"
    assert not re.search("Not yet|one corner at a time|Keep trying", told)
    assert "no shape can fit" in str(WordedExplanation(impossible.explain(STANDARD["D"]), USUAL))


def test_help_for_a_comparison_reads_the_signs_out():
    task = next(task for seed in range(50) if (task := ask("compare_fractions", seed, 0, USUAL)).key == 0)
    text = str(WordedExplanation(task.explain(2), USUAL))
    assert f"That says {task.left} is more than {task.right}." in text
    assert f"So {task.left} is less than {task.right}. The sign < means “is less than”." in text


def at_each_level(kind):
    return [ask(kind, seed, 0, USUAL, level) for level, seed in product(LEVELS, range(4))]


def some_misses(task):
    return [each for each in islice(task.wrong_answers(), 0, 12, 5) if task.mark(each).allowed]


@pytest.mark.parametrize("kind", TYPED)
def test_a_typed_key_is_given_as_it_is_asked_for_and_a_miss_is_not_merely_repeated(kind):
    for task in at_each_level(kind):
        assert task.describe(task.key) == task.key
        for answer in some_misses(task):
            assert not re.fullmatch(r"You answered [\d/. ]+", str(task.explain(answer).steps[0].text))


@pytest.mark.parametrize("kind", MARKED)
def test_help_does_not_open_on_a_step_that_only_names_the_choice(kind):
    for task in at_each_level(kind):
        for answer in some_misses(task):
            first = task.explain(answer).steps[0]
            if re.fullmatch(r"You chose[^“.]*“[^”]*”\.?", str(first.text)):
                assert first.picture.words == task.view().items[answer].picture.words


@pytest.mark.parametrize("kind", ["count_sides", "count_angles", "count_parallel_pairs", "count_symmetry"])
def test_a_missed_count_is_told_which_way_it_is_out_beside_the_marked_polygon(kind):
    for task in at_each_level(kind):
        for answer in some_misses(task):
            first = task.explain(answer).steps[0]
            way = "none" if task.key == "0" else "more than" if int(answer) < int(task.key) else "fewer than"
            assert f"This polygon has {way}" in str(first.text)
            assert (first.picture == task.view().picture) == (way == "none")


@pytest.mark.parametrize("kind", MARKED)
def test_no_full_stop_stands_between_two_digits_like_a_decimal_point(kind):
    for task in at_each_level(kind):
        view = task.view()
        told = [view.prompt, view.hint, *(item.label for item in view.items)]
        for answer in (task.key, *some_misses(task)[:1]):
            steps = task.explain(answer).steps
            told += [task.mark(answer).message, *(step.text for step in steps)]
            told += [step.picture.words for step in steps if step.picture]
        assert [text for text in map(str, told) if re.search(r"\d\. −?\d", text)] == []


@pytest.mark.parametrize("worked", ["1 1/15 + 2 2/15", "2 × 1/3 + 1 1/2", "2 × 1/3 + 0.5"])
def test_nor_does_one_in_the_steps_of_a_sum(worked):
    assert not re.search(r"\d\. \d", " ".join(str(step.text) for step in fcw.explain(worked).steps))


def lines_of(task):
    return [step.line for step in WordedExplanation(task.one_way(task.key), USUAL).steps if step.line]


@pytest.mark.parametrize("kind", TYPED)
def test_the_working_that_reaches_the_keys_amount_has_the_key_in_its_last_line(kind):
    for task in at_each_level(kind):
        sides = "".join(lines_of(task)[-1:]).split(" = ")
        if re.fullmatch(r"[\d/. ]+", sides[-1]) and fcw.parse_fraction(sides[-1]) == fcw.parse_fraction(task.key):
            assert task.key in sides, task


@pytest.mark.parametrize(
    ("workings", "answers"),
    [
        (["4 1/6 - 1 5/6", "2 + 1/3", "7 × 1/3", "14/6", "2 2/6"], ["2 2/6", "2 1/3", "14/6", "7/3", "28/12", "1 8/6"]),
        (["2 1/4 - 3/4", "0.7 + 0.8", "1.5", "3/2", "1/2 of 3"], ["1 2/4", "1 1/2", "1.5", "1.50", "6/4", "150%"]),
        (["3/4 + 5/4", "8/4", "2", "2/1", "1/4 of 8"], ["2", "8/4", "2/1", "4/2"]),
        (["0.25", "2/10 + 5/100"], ["25%", "0.25", "1/4"]),
        (["1/4 - 3/4", "-2/4"], ["-1/2", "-2/4", "-0.5"]),
        (["1/4 - 1/4", "0/4"], ["0", "0/4"]),
    ],
)
def test_a_teachers_working_ends_on_the_answer_as_they_wrote_it(workings, answers):
    for working, answer in product(workings, answers):
        check((task := own_number("How much?", answer, working)).one_way(task.key))
        if lines := lines_of(task):
            assert lines[-1].split(" = ")[-1] in (task.key, task.key.removesuffix("/1")), (working, answer, lines)
        else:
            assert working == answer


@pytest.mark.parametrize("kind", MARKED)
def test_no_line_of_working_only_multiplies_by_one(kind):
    assert [line for task in at_each_level(kind) for line in lines_of(task) if re.search(r"(^|= )1 × ", line)] == []


@pytest.mark.parametrize("kind", ["triangle_kind", "equal_parts_of_shapes"])
def test_working_is_put_away_when_the_help_turns_to_something_else(kind):
    turns = [
        step
        for task in at_each_level(kind)
        for step in task.one_way(task.key).steps[1:]
        if re.search("same length|Look at shape", str(step.text))
    ]
    assert turns and all(step.starts_afresh for step in turns)
