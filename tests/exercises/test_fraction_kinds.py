"""The kinds of question on fractions: their keys against SymPy, their levels, and a teacher's denominators."""

import json
import math
import re
from collections import Counter
from functools import cache
from itertools import islice, pairwise, product

import pytest
import sympy
from sympy import Rational, S

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.questions.fraction_cuts import Cut, cut_scene
from fraction_capture_widgets.drawing.scene import FINGER
from fraction_capture_widgets.exercises.forms import ChooseIt, PointIt, Puzzle, TypeIt
from fraction_capture_widgets.exercises.fractions.kinds import BY_SKILL
from fraction_capture_widgets.exercises.registry import candidates, fresh, question_from_data, question_to_data
from fraction_capture_widgets.exercises.scope import LEVELS, Scope

KINDS = {each.kind: each for kinds in BY_SKILL.values() for each in kinds}
MARKED = [kind for kind, form in KINDS.items() if form.is_marked]
ON_DICE = {"count_rolls", "likelier_fraction", "unusable_square"}
GRADE_3 = {1, 2, 3, 4, 6, 8}


def exact(fraction):
    return Rational(fraction.numerator, fraction.denominator)


def order(one, other):
    """0 for less, 1 for the same and 2 for more."""
    return int(sympy.sign(one - other)) + 1


def only(truths):
    (place,) = (place for place, truth in enumerate(truths) if truth)
    return place


def labels(question):
    return [str(item.label) for item in question.view().items]


def shares(cut):
    """Of the whole shape, for each part. The area of a circle up to a chord is that of a sector less a triangle."""
    ends = [Rational(sum(cut.weights[:place]), sum(cut.weights)) for place in range(len(cut.weights) + 1)]
    if cut.style == "bands":
        ends = [end**2 for end in ends]
    if cut.style == "slices":
        ends = [area_of_slice(end) for end in ends]
    return [high - low for low, high in pairwise(ends)]


@cache
def area_of_slice(end):
    return ((sympy.acos(1 - 2 * end) - (1 - 2 * end) * sympy.sqrt(1 - (1 - 2 * end) ** 2)) / sympy.pi).evalf()


@cache
def ways(sides, value):
    return sum(Rational(min(roll), max(roll)) == value for roll in product(range(1, sides + 1), repeat=2))


def unusable(question):
    rolls = [Rational(a, b) for a, b in product(question.faces, repeat=2) if a < b]
    return only(not any((roll * size).is_integer for roll in rolls) for size in question.sizes)


def likeliest(question):
    counts = [ways(question.sides, exact(value)) for value in question.values]
    return only(count == max(counts) for count in counts)


def winning_moves(question):
    """Every move that makes the roll in the prompt, and does what the puzzle asks."""
    roll = Rational(re.search(r"\d+/\d+", str(question.view().prompt))[0])
    squares, moves = question.squares, set()
    unit = sympy.ilcm(roll.q, *(square.denominator for square in squares))
    wanted, worth = int(roll * unit), [unit // square.denominator for square in squares]
    rooms = [min(each.denominator - sum(each.claimed), wanted // w) for each, w in zip(squares, worth, strict=True)]
    for counts in product(*(range(room + 1) for room in rooms)):
        if sum(count * each for count, each in zip(counts, worth, strict=True)) == wanted:
            move = tuple((index, count) for index, count in enumerate(counts) if count)
            ends = [
                [Rational(n, squares[i].denominator) for n in (squares[i].claimed[0] + count, *squares[i].claimed)]
                for i, count in move
            ]
            captured = sum(bool(now > S.Half >= was) for now, was, _rival in ends)
            blocked = sum(now == rival == S.Half for now, _was, rival in ends)
            if captured >= question.captures and blocked >= question.blocks:
                moves.add(move)
    assert question.kind != "split_fraction" or all(len(move) > 1 for move in moves)
    return moves


def line_mistake(question):
    target, step, end = exact(question.fraction), Rational(1, question.fraction.denominator), question.wholes
    dot = step * int(re.search(r"The dot is (\d+)", str(question.view().picture.words))[1])
    leads_to = {
        "right place": target,
        "mark at 0": target - step,
        "far end": end - target,
        "whole line": target * end,
        "started from 1": 1 + target,
        "stopped at 1": S.One,
    }
    return only(any(words in label and at == dot for words, at in leads_to.items()) for label in labels(question))


def amount(text):
    return sum(map(Rational, text.split()))


def mixed_mistake(question):
    given, claim = map(amount, re.search(r"changes (.*) into (.*?)\.", str(question.view().prompt)).groups())
    size = question.fraction.denominator
    top, wholes = given * size, sympy.floor(given)
    left = top - wholes * size
    leads_to = {
        "same amount": given,
        "just one piece": (wholes + left) / size,
        "only the pieces": wholes,
        "side by side": Rational(f"{wholes}{left}/{size}"),
        "swapped": left + wholes / size,
        "kept all": wholes + given,
        "ten pieces": top // 10 + top % 10 / size,
        "only one of": 1 + left / size,
    }
    return only(any(words in label and at == claim for words, at in leads_to.items()) for label in labels(question))


def equivalence_reason(question):
    """Each reason is read, and tried on the two fractions."""
    (a, b), (c, d) = ((S(each.numerator), S(each.denominator)) for each in (question.given, question.other))

    def holds(label):
        factor = S(found[0]) if (found := re.search(r"\d+", label)) else S.One
        truths = {
            "Every piece|both multiplied": (a * factor, b * factor) == (c, d),
            "both divided": (a / factor, b / factor) == (c, d),
            "Only the bottom|number of shaded": a == c,
            "same number (of pieces|is)": b - a == d - c,
            "Only the shaded": b - a == d - c,
            "Yes. In lowest": a / b == c / d,
            "No. In lowest": a / b != c / d,
            "Yes. The top": a / b == c / d and c - a == d - b,
            "never make": False,
        }
        (truth,) = (truth for words, truth in truths.items() if re.search(words, label))
        return truth

    return only(map(holds, labels(question)))


def compare_reason(question):
    def holds(label):
        named, _because, reason = label.partition(", because ")
        if named == "Neither":
            return exact(question.left) == exact(question.right)
        one, other = sorted((question.left, question.right), key=lambda each: str(each) != named)
        piece, rival = Rational(1, one.denominator), Rational(1, other.denominator)
        proofs = {
            "more pieces of the same size": piece == rival and one.numerator > other.numerator,
            "as many pieces, and they are bigger": one.numerator == other.numerator and piece > rival,
            "over half and the other is under": exact(one) > S.Half > exact(other),
            "one missing piece is smaller": 1 - exact(one) == piece < rival == 1 - exact(other),
        }
        return any(words in reason and proved for words, proved in proofs.items())

    return only(map(holds, labels(question)))


def different_wholes(question):
    lengths = sympy.symbols("a b", positive=True) if question.told == "not" else question.lengths
    lead = exact(question.fractions[0]) * lengths[0] - exact(question.fractions[1]) * lengths[1]
    return [lead.is_positive, lead.is_negative, lead.is_zero, True].index(True)


def half_story(question):
    told = [Rational(*map(int, each)) for each in re.findall(r"(\d+) of the (\d+)", str(question.view().prompt))]
    if len(told) == 1:
        return order(told[0], S.Half)
    return [(0, 0), (1, 0), (0, 1), (1, 1)].index(tuple(int(bool(each > S.Half)) for each in told))


def numbers_told(question):
    return [amount(each) for each in re.findall(r"\d+ \d+/\d+|\d+/\d+|\d+\b", str(question.view().prompt))]


def naming_story(question):
    first, second = numbers_told(question) if len(numbers_told(question)) == 2 else (*numbers_told(question), 1)
    taken = first / (first + second) if question.hides_size else second / first
    return 1 - taken if question.asks_rest else taken


def mixed_story(question):
    size, *wholes, last = numbers_told(question)
    return last if question.is_backwards else sum(wholes) + last / size


def name_fraction(question):
    size, shaded = map(int, re.findall(r"(\d+) (?:equal )?piece", str(question.view().picture.words)))
    return 1 - Rational(shaded, size) if "not shaded" in str(question.view().prompt) else Rational(shaded, size)


def shade_fraction(question):
    (told,) = numbers_told(question)
    return (1 - told if "not shaded" in str(question.view().prompt) else told) * question.size


def number_line_point(question):
    *_ends, size, steps = map(int, re.findall(r"\d+", str(question.view().picture.words)))
    return Rational(steps, size)


def whole_as_fraction(question):
    told = numbers_told(question)
    return told[-1] * question.size if question.missing == "top" else told[-1] / told[0] if told[1:] else told[0]


ORACLES = {
    "equal_parts": lambda q: only(Rational(sum(bar[: q.shaded]), sum(bar)) == numbers_told(q)[0] for bar in q.widths),
    "shade_fraction": shade_fraction,
    "name_fraction": name_fraction,
    "equal_parts_of_shapes": lambda q: tuple(int(shares(cut) != [Rational(1, q.size)] * q.size) for cut in q.cuts),
    "find_the_whole": lambda q: q.part / exact(q.fraction),
    "naming_story": naming_story,
    "number_line_point": number_line_point,
    "place_on_line": lambda q: numbers_told(q)[0] * q.size,
    "find_one_on_line": lambda q: q.line.named[1][0] / exact(q.line.named[1][1]),
    "whole_as_fraction": whole_as_fraction,
    "line_mistake": line_mistake,
    "shade_equivalent": lambda q: exact(q.given) * q.size,
    "missing_number": lambda q: exact(q.given) * q.size,
    "lowest_terms": lambda q: exact(q.given),
    "sort_equivalent": lambda q: tuple(int(exact(each) != exact(q.given)) for each in q.fractions),
    "capture_with_equivalent": winning_moves,
    "missing_bottom": lambda q: q.top / exact(q.given),
    "equivalent_picture": lambda q: only(exact(each) == exact(q.given) for each in q.shown),
    "odd_fraction_out": lambda q: only([*map(exact, q.fractions)].count(exact(each)) != 3 for each in q.fractions),
    "equivalence_reason": equivalence_reason,
    "equivalence_story": lambda q: sympy.Mul(*numbers_told(q)),
    "does_it_capture": lambda q: 0 if exact(q.share) > S.Half else 1,
    "fewest_to_capture": lambda q: min(n for n in range(q.size + 1) if Rational(n, q.size) > exact(q.to_beat)),
    "sort_against_half": lambda q: tuple(order(exact(each), S.Half) for each in q.fractions),
    "compare_fractions": lambda q: order(exact(q.left), exact(q.right)),
    "compare_reason": compare_reason,
    "different_wholes": different_wholes,
    "half_story": half_story,
    "shade_improper": lambda q: exact(q.fraction) * q.size,
    "improper_to_mixed": lambda q: numbers_told(q)[0],
    "mixed_to_improper": lambda q: numbers_told(q)[0],
    "place_mixed": lambda q: numbers_told(q)[0] * q.size,
    "mixed_story": mixed_story,
    "mixed_mistake": mixed_mistake,
    "add_fractions": lambda q: exact(q.first) + exact(q.second),
    "subtract_fractions": lambda q: exact(q.first) - exact(q.second),
    "missing_part": lambda q: exact(q.first) - exact(q.second),
    "split_fraction": winning_moves,
    "capture_two": winning_moves,
    "count_rolls": lambda q: ways(q.sides, exact(q.value)),
    "likelier_fraction": likeliest,
    "block_square": winning_moves,
    "unusable_square": unusable,
}
"""The right key for a question. For a typed answer it is the amount, and for a puzzle it is every right move."""


def check_against_sympy(question):
    right = ORACLES[question.kind](question)
    if isinstance(question, Puzzle):
        assert question.key in right and all(map(question.mark, right)), question
    else:
        assert (amount(question.key) if isinstance(question, TypeIt) else question.key) == right, question
    assert question.mark(question.key), question
    assert not any(question.mark(answer).correct for answer in islice(question.wrong_answers(), 4)), question
    check_working(question)


def check_working(question):
    if question.kind in ON_DICE:
        assert question.working is None
    else:
        assert "−" not in question.working and fcw.check_statement(question.working), question


@cache
def asked(kind, level):
    return [fresh(kind, "levels", number, Scope(level)) for number in range(40)]


def every(kind):
    return [question for level in LEVELS for question in asked(kind, level)]


def test_every_marked_kind_has_an_oracle():
    assert set(ORACLES) == set(MARKED)


@pytest.mark.parametrize("kind", MARKED)
def test_sympy_agrees_at_every_level(kind):
    for question in dict.fromkeys(every(kind)):
        check_against_sympy(question)


@pytest.mark.parametrize("kind", KINDS)
def test_a_question_of_any_level_can_be_saved(kind):
    for question in every(kind)[::8]:
        assert question_from_data(json.loads(json.dumps(question_to_data(question)))) == question


@pytest.mark.parametrize("kind", KINDS)
def test_level_1_keeps_to_grade_3_and_shares_little_with_level_3(kind):
    first = set(asked(kind, 1))
    assert all(question.bottoms <= GRADE_3 for question in first)
    # Grade 3 has only five denominators, and seven fractions less than 1 that are not in lowest terms.
    assert len(first) >= {"fewest_to_capture": 5, "lowest_terms": 7}.get(kind, 8)
    assert not first & set(asked(kind, 3))


NEEDS_TWO_SIZES = {
    *("shade_equivalent", "missing_number", "sort_equivalent", "capture_with_equivalent", "missing_bottom"),
    *("equivalent_picture", "odd_fraction_out", "equivalence_reason", "equivalence_story", "explain_equivalence"),
    *("likelier_fraction", "unusable_square"),
}
IMPOSSIBLE = {
    (2, 4, 8): set(),
    (3, 6, 12): set(),
    (5, 10): {"odd_fraction_out"},
    (12,): NEEDS_TWO_SIZES,
    (7,): NEEDS_TWO_SIZES | {"lowest_terms", "block_square"},
}


@pytest.mark.parametrize("sizes", IMPOSSIBLE, ids=str)
def test_a_teachers_denominators_are_kept_to_or_refused(sizes):
    for kind in IMPOSSIBLE[sizes]:
        with pytest.raises(fcw.InputError, match="No question of the kind"):
            fcw.questions(kind, denominators=sizes)
    for kind, level in product(sorted(set(KINDS) - IMPOSSIBLE[sizes]), LEVELS):
        question = next(candidates(kind, 1, 0, Scope(level, sizes)), None)
        assert question, kind
        words = " ".join([str(question.view().prompt), *labels(question)])
        assert question.bottoms | set(map(int, re.findall(r"\d/(\d+)", words))) <= {1, *sizes}
        (check_against_sympy if question.is_marked else check_working)(question)


def is_awkward(question):
    few, many = sorted((question.first.denominator, question.second.denominator))
    return many % few


def gaps(question):
    return {each.denominator - each.numerator for each in (question.left, question.right)}


CASES = {
    "unequal parts": ("equal_parts_of_shapes", 1, lambda q: any(len(set(cut.weights)) > 1 for cut in q.cuts)),
    "equal parts of different shape": ("equal_parts_of_shapes", 2, lambda q: Cut("blocks", (3,) * 4) in q.cuts),
    "the whole from several parts": ("find_the_whole", 2, lambda q: q.fraction.numerator > 1),
    "a point past 1": ("place_on_line", 2, lambda q: q.fraction.value > 1),
    "a dot past 1": ("number_line_point", 3, lambda q: q.fraction.value > 1 and q.could_show("whole_line_is_one")),
    "a whole number on a line": ("place_on_line", 2, lambda q: q.fraction.value in (2, 3)),
    "a whole number over 1": ("whole_as_fraction", 2, lambda q: q.size == 1),
    "only 0 and a fraction": ("find_one_on_line", 1, lambda q: len(q.line.named) == 2),
    "bars": ("equivalent_picture", 1, lambda q: "bar" in q.models),
    "lines": ("equivalent_picture", 2, lambda q: "line" in q.models),
    "sets": ("equivalent_picture", 2, lambda q: "set" in q.models),
    "the top, by cutting": ("missing_number", 1, lambda q: q.size > q.given.denominator),
    "the top, by joining": ("missing_number", 1, lambda q: q.size < q.given.denominator),
    "the bottom, by cutting": ("missing_bottom", 1, lambda q: q.top > q.given.numerator),
    "the bottom, by joining": ("missing_bottom", 1, lambda q: q.top < q.given.numerator),
    "the same top": ("compare_fractions", 1, lambda q: q.left.numerator == q.right.numerator),
    "the same bottom": ("compare_fractions", 1, lambda q: q.left.denominator == q.right.denominator),
    "one piece short": ("compare_fractions", 3, lambda q: gaps(q) == {1}),
    "an equal pair": ("compare_fractions", 3, lambda q: q.key == 1),
    "a common denominator": ("compare_fractions", 3, lambda q: "make them both" in str(q.explain(0).steps[0].text)),
    "why, by one piece short": ("compare_reason", 3, lambda q: gaps(q) == {1}),
    "why, by half": ("compare_reason", 2, lambda q: "over half" in labels(q)[q.key]),
    "wholes of different size": ("different_wholes", 1, lambda q: q.key != 2),
    "wholes of unknown size": ("different_wholes", 3, lambda q: q.key == 3),
    "to a mixed number": ("mixed_story", 1, lambda q: " " in q.key),
    "from a mixed number": ("mixed_story", 1, lambda q: " " not in q.key),
    "a mixed number on a line": ("place_mixed", 2, lambda q: q.fraction.value > 2),
    "like pieces past 1": ("add_fractions", 1, lambda q: q.worked.value > 1),
    "unlike pieces past 1": ("add_fractions", 3, lambda q: q.worked.value > 1),
    "back past 1": ("subtract_fractions", 3, lambda q: q.first.value > 1),
}


@pytest.mark.parametrize("case", CASES)
def test_a_case_that_the_lessons_need_occurs(case):
    kind, level, occurs = CASES[case]
    assert any(map(occurs, asked(kind, level)))


@pytest.mark.parametrize("kind", ["add_fractions", "subtract_fractions", "missing_part"])
def test_sums_go_from_like_pieces_to_awkward_ones(kind):
    assert all(len(question.bottoms) == 1 for question in asked(kind, 1))
    assert all(map(is_awkward, asked(kind, 3)))


@pytest.mark.parametrize("kind", [kind for kind, form in KINDS.items() if issubclass(form, ChooseIt)])
def test_neither_place_nor_length_gives_the_answer_away(kind):
    questions = every(kind)
    assert max(Counter(question.key for question in questions).values()) < 0.66 * len(questions)
    lengths = [(question.key, list(map(len, labels(question)))) for question in questions]
    for extreme in (min, max):
        stands_out = [each[key] == extreme(each) and each.count(each[key]) == 1 for key, each in lengths]
        assert sum(stands_out) < 0.6 * len(questions)


def test_the_parts_that_are_drawn_have_the_areas_that_are_marked():
    for cut in {cut for question in every("equal_parts_of_shapes") for cut in question.cuts if cut.style != "blocks"}:
        outlines = [figure.points for figure in cut_scene(cut).groups[0].shapes]
        areas = [abs(sum(a * d - b * c for (a, b), (c, d) in pairwise((*each, each[0])))) for each in outlines]
        assert [area / math.fsum(areas) for area in areas] == pytest.approx(list(map(float, shares(cut))), abs=0.005)


@pytest.mark.parametrize("kind", [kind for kind, form in KINDS.items() if issubclass(form, PointIt)])
def test_every_mark_on_a_line_can_be_chosen_on_a_phone(kind):
    for question in every(kind)[::5]:
        scene = question.scene(None, 260)
        assert scene.width <= 260
        assert [target.key for target in scene.targets] == list(map(str, range(question.places)))
        assert all((target.effect == "slight") == (target.area.width < FINGER) for target in scene.targets)


def test_a_written_reason_has_a_sample_and_a_true_working():
    for question in every("explain_equivalence"):
        assert str(question.other) in str(question.sample)
        check_working(question)


def question_of(kind, **numbers):
    return question_from_data({"kind": kind, "numbers": numbers})


def test_a_missing_number_may_be_typed_with_the_rest_of_its_fraction():
    bottom = question_of("missing_bottom", given={"numerator": 3, "denominator": 4}, top=6)
    assert bottom.mark("8") and bottom.mark(" 6 / 8")
    assert bottom.mark("7").misconception == bottom.mark("6/7").misconception == "adds_to_make_equivalent"
    assert not bottom.mark("3/4").allowed and not bottom.mark("0").correct
    wholes = question_of("whole_as_fraction", wholes=3, size=4, missing="wholes")
    assert wholes.mark("3") and not wholes.mark("12/4").allowed


def test_a_wrong_mark_on_a_line_is_traced_to_its_misconception():
    question = question_of("place_on_line", fraction={"numerator": 3, "denominator": 4}, size=4, wholes=2)
    found = {place: question.mark(place).misconception for place in range(question.places)}
    assert {place: name for place, name in found.items() if name} == {2: "counts_ticks", 6: "whole_line_is_one"}


def fraction(top, bottom):
    return {"numerator": top, "denominator": bottom}


def test_an_answer_may_name_what_the_question_counts():
    rice = question_of("mixed_story", fraction=fraction(7, 4), unbroken=0, is_backwards=False, person=0, setting=3)
    assert rice.mark(rice.read_answer("1 3/4 cups"))


@pytest.mark.parametrize(
    ("kind", "numbers", "answer", "told"),
    [
        ("fewest_to_capture", {"sections": 2}, 1, "You shaded 1/2. That is exactly half. That is not enough."),
        (
            "find_the_whole",
            {"fraction": fraction(1, 6), "each": 2},
            "2",
            "You answered 2. That is one of the equal groups. How many groups do you need?",
        ),
        ("count_rolls", {"value": "1/2"}, "3", "You answered 3. There are more ways than that."),
        ("count_rolls", {"value": "1/2"}, "7", "You answered 7. There are fewer ways than that."),
    ],
)
def test_help_begins_with_what_is_wrong_with_the_answer(kind, numbers, answer, told):
    assert str(question_of(kind, **numbers).explain(answer).steps[0].text).startswith(told)


def test_a_whole_number_over_1_is_explained_with_its_bottom_in_sight():
    (only_step,) = question_of("whole_as_fraction", wholes=4, size=1, missing="wholes").explain("4").steps
    assert str(only_step.text).endswith("So 4/1 is the same amount as 4.") and only_step.math is None


@pytest.mark.parametrize("kind", ["equivalence_reason", "compare_reason", "line_mistake", "mixed_mistake"])
def test_a_wrong_reason_is_traced_but_not_asked_about_as_the_pupils_own_working(kind):
    marks = [question.mark(answer) for question in asked(kind, 2) for answer in question.wrong_answers()]
    assert any(mark.misconception for mark in marks)
    assert {str(mark.message) for mark in marks} == {"Not quite."}


@pytest.mark.parametrize("scope", [*map(Scope, LEVELS), Scope(2, (2, 4, 6))])
def test_one_half_is_not_compared_with_itself(scope):
    shown = {str(each) for seed in range(60) for each in fresh("sort_against_half", seed, 0, scope).fractions}
    assert len(shown) > 4 and "1/2" not in shown
