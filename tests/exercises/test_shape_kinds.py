"""The questions on shapes, at every level. SymPy works each answer out again, from corners and numbers alone."""

import json
import re
from functools import cache
from itertools import combinations, product

import pytest
import sympy

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.names import as_description
from fraction_capture_widgets.core.geometry.standard_polygons import standard_polygons
from fraction_capture_widgets.drawing.questions.shape_pictures import lines_scene
from fraction_capture_widgets.drawing.scene import Label, Lines
from fraction_capture_widgets.exercises.forms import ChooseIt
from fraction_capture_widgets.exercises.registry import fresh, question_from_data, question_to_data
from fraction_capture_widgets.exercises.scope import LEVELS, Scope
from fraction_capture_widgets.exercises.shapes.cases import FromCases
from fraction_capture_widgets.exercises.shapes.kinds import BY_SKILL
from fraction_capture_widgets.exercises.shapes.measuring import line_pairs
from fraction_capture_widgets.explanations.worded import WordedExplanation

from ..explanations.test_explanations import check
from ..support.screens import Pupil

KINDS = {each.kind: each for kinds in BY_SKILL.values() for each in kinds}
X = sympy.Symbol("x")


@cache
def _question(kind, level, number):
    return fresh(kind, "shapes", number, Scope(level))


def asked(kind, level, count=12):
    return [_question(kind, level, number) for number in range(count)]


def near(one, other):
    return abs(float(one) - float(other)) < 1e-7


@cache
def corners(shape):
    if shape.made_regular:
        turns = (2 * sympy.pi * corner / shape.side_count for corner in range(shape.side_count))
        return [(sympy.cos(turn).evalf(30), sympy.sin(turn).evalf(30)) for turn in turns]
    return [(sympy.N(x, 30), sympy.N(y, 30)) for x, y in shape.to_sympy().vertices]


@cache
def sides(shape):
    """The length of each, and its direction in degrees."""
    points = corners(shape)
    steps = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1], strict=True)]
    return [(float(sympy.sqrt(x * x + y * y)), float(sympy.deg(sympy.atan2(y, x)))) for x, y in steps]


@cache
def angles(shape):
    ways = [way for _length, way in sides(shape)]
    found = [(180 - ways[i] + ways[i - 1]) % 360 for i in range(len(ways))]
    is_inside = near(sum(found), 180 * (len(ways) - 2))
    return [round(each if is_inside else 360 - each, 7) for each in found]


def lengths(shape):
    return [round(length, 7) for length, _way in sides(shape)]


def relation(shape, one, other):
    between = round(sides(shape)[one][1] - sides(shape)[other][1], 7) % 180
    return {0: "Parallel", 90: "Perpendicular"}.get(between, "Neither")


@cache
def is_fold(shape, place):
    points, count = corners(shape), shape.side_count
    (x1, y1), (x2, y2) = (
        [(points[at // 2 % count][axis] + points[(at + 1) // 2 % count][axis]) / 2 for axis in (0, 1)]
        for at in (place, place + count)
    )
    u, v = x2 - x1, y2 - y1
    for x, y in points:
        share = ((x - x1) * u + (y - y1) * v) / (u * u + v * v)
        image = 2 * (x1 + share * u) - x, 2 * (y1 + share * v) - y
        if not any(near(image[0], a) and near(image[1], b) for a, b in points):
            return False
    return True


def angle_kind(size):
    return "acute" if size < 90 else "right" if size == 90 else "obtuse" if size < 180 else "reflex"


@cache
def count(shape, counted):
    n = shape.side_count
    if counted.startswith("equal"):
        sizes = lengths(shape) if counted == "equal sides" else angles(shape)
        return most if (most := max(map(sizes.count, sizes))) > 1 else 0
    if counted.endswith("angles"):
        return sum(angle_kind(size) == counted.split()[0] for size in angles(shape))
    if counted.startswith("pairs"):
        return sum(relation(shape, *pair).lower() in counted for pair in combinations(range(n), 2))
    if counted == "lines of symmetry":
        return sum(is_fold(shape, place) for place in range(n))
    return {"sides": len(corners(shape))}[counted]


@cache
def holds(shape, card):
    n, size = shape.side_count, lengths(shape)
    if card.counted == "opposite sides parallel":
        return n % 2 == 0 and all(relation(shape, i, i + n // 2) == "Parallel" for i in range(n // 2))
    if card.counted == "opposite sides equal":
        return size[: n // 2] == size[n // 2 :]
    found = count(shape, card.counted)
    return {"all": found == n, "exactly": found == card.number, "at least": found >= card.number}[card.amount]


@cache
def names(shape, trapezoid="inclusive"):
    n, size = shape.side_count, lengths(shape)
    found = {"polygon", {3: "triangle", 4: "quadrilateral", 5: "pentagon", 6: "hexagon"}.get(n)}
    if n == 3:
        by_sides = {1: ("equilateral", "isosceles"), 2: ("isosceles",), 3: ("scalene",)}[len(set(size))]
        found |= {f"{kind} triangle" for kind in (angle_kind(max(angles(shape))), *by_sides)}
    if n == 4:
        pairs, is_paired = count(shape, "pairs of parallel sides"), size[0] == size[1] and size[2] == size[3]
        is_paired |= size[1] == size[2] and size[3] == size[0]
        truths = {
            "trapezoid": pairs == 1 or (pairs == 2 and trapezoid == "inclusive"),
            "parallelogram": pairs == 2,
            "rectangle": set(angles(shape)) == {90},
            "rhombus": len(set(size)) == 1,
            "square": set(angles(shape)) == {90} and len(set(size)) == 1,
            "kite": is_paired and max(angles(shape)) < 180,
            "dart": is_paired and max(angles(shape)) > 180,
        }
        found |= {name for name, is_so in truths.items() if is_so}
    return found


# One triangle of each of the seven kinds, and quadrilaterals with every mix of names.
MORE = [[(0, 0), (5, 0), (0, 5)], [(0, 0), (8, 0), (4, 1)], [(0, 0), (7, 0), (2, 5)]]
POOL = [*standard_polygons().values(), *map(fcw.Polygon, MORE)]


def how_often(first, second):
    found = {second in names(shape) for shape in POOL if first in names(shape)}
    return "Sometimes" if len(found) == 2 else "Always" if True in found else "Never"


@cache
def lines(ends):
    one, other = sympy.Line(ends[:2], ends[2:4]), sympy.Line(ends[4:6], ends[6:])
    return "Parallel" if one.is_parallel(other) else "Perpendicular" if one.is_perpendicular(other) else "Neither"


@cache
def sticks_meet(*sticks):
    return isinstance(sympy.Triangle(sss=sticks), sympy.Triangle)


@cache
def solved(times, plus, total):
    """The x for which times × x + plus = total."""
    (found,) = sympy.solve(times * X + plus - total)
    return found


def share_of_turn(top, bottom):
    return sympy.deg(2 * sympy.pi * sympy.Rational(top, bottom))


def triangle_names(sizes, equal):
    """From its angles, and from its sides or its angles, which are equal in the same way."""
    return angle_kind(max(sizes)), {1: "equilateral", 2: "isosceles", 3: "scalene"}[len(set(equal))]


def labels(question):
    if isinstance(question, FromCases):
        return [str(option.label) for option in question.posed.options]
    return [str(item.label) for item in question.view().items]


def chooses(question, answer):
    """Whether just one option begins with this answer, and it is the key."""
    start = re.compile(rf"{re.escape(str(answer))}(?!\w)", re.IGNORECASE)
    return [place for place, label in enumerate(labels(question)) if start.match(label)] == [question.key]


def yes_if(question, is_so):
    return question.key == (0 if is_so else 1)


def counts(question):
    return question.key == str(count(question.shape, question.counted))


def sorts(question):
    return question.key == tuple(
        int(not all(holds(shape, card) for card in question.cards)) for shape in question.shapes
    )


def builds(question, fits):
    """No polygon that we know may fit where the key says that none can."""
    key = question.key
    return fits(key) if key else not any(map(fits, POOL))


def builds_named(question):
    card = question.card
    return builds(question, lambda shape: question.name in names(shape) and (not card or holds(shape, card)))


def fits_pair(question):
    return lambda shape: holds(shape, question.angle) and holds(shape, question.side)


def fits_wish(question):
    def fits(shape):
        also = question.also.replace("no ", "exactly 0 ").replace(
            "one_parallel_pair", "exactly 1 pairs of parallel sides"
        )
        if found := re.fullmatch(r"exactly (\d) (.+)", also):
            counted = found[2].replace("line of", "lines of") + "s" * found[2].endswith("angle")
            return question.name in names(shape) and count(shape, counted) == int(found[1])
        return {question.name, also or question.name} <= names(shape)

    return fits


def triangle_exists(question):
    if question.angles:
        return yes_if(question, sympy.rad(sum(question.angles)) == sympy.pi)
    return yes_if(question, sticks_meet(*question.sticks) if question.sticks else any(map(fits_wish(question), POOL)))


@cache
def mirrored(peg, start, end):
    return tuple(2 * sympy.Line(start, end).projection(sympy.Point(peg)) - sympy.Point(peg))


def completes(question):
    half, dots = question.half, [(place % 7, place // 7) for place in question.key]
    line = {"upright": ((3, 0), (3, 6)), "level": ((0, 3), (6, 3)), "slanting": ((0, 0), (6, 6))}[question.mirror]
    ends_stay = all(mirrored(end, *line) == end for end in (half[0], half[-1]))
    return ends_stay and [mirrored(half[corner], *line) for corner in question.ringed] == dots


def guesses(question):
    works = [
        all(holds(shape, rule) for shape in question.inside)
        and not any(holds(shape, rule) for shape in question.outside)
        for rule in question.rules
    ]
    return works == [place == question.key for place in range(len(works))]


def is_odd(question):
    found = [count(shape, question.counted) for shape in question.shapes]
    odd = found.pop(question.key)
    return len(set(found)) == 1 and odd not in found


def both_names(shape):
    return " and ".join(triangle_names(angles(shape), lengths(shape)))


def by_case(**cases):
    """Each case gives the start of the right option, from the question and its numbers."""
    return lambda question: chooses(question, cases[question.case.replace(" ", "_")](question, *question.numbers))


def by_verdict(**cases):
    """Each case says whether the claim is true. The key must agree, and give a reason that is no misconception."""

    def oracle(question):
        is_true = cases[question.case.replace(" ", "_")](question, *question.numbers)
        option = question.posed.options[question.key]
        is_alone = sum(each.is_right for each in question.posed.options) == 1
        return is_alone and not option.misconception and str(option.label).startswith("Yes. " if is_true else "No. ")

    return oracle


def said(question, pattern):
    return re.search(pattern, str(question.posed.prompt)).groups()


def this_shape(question, *_numbers):
    denied, name = said(question, r"This shape is (not )?an? (\w+)")
    return (name in names(question.shape)) != bool(denied)


def family_reason(question):
    if question.case == "how often":
        first, second = said(question, r"Is an? (\w+) also an? (\w+)\?")
        reason = {"Always": "always has", "Sometimes": "can have", "Never": "never has"}[
            answer := how_often(first, second)
        ]
        return chooses(question, f"{answer}. A {first} {reason}")
    first, second = said(question, r"A (\w+) is always an? (\w+)")
    drawn = [outline_in(option.picture) for option in question.posed.options]
    breaking = [place for place, shape in enumerate(drawn) if first in names(shape) and second not in names(shape)]
    return breaking == [question.key]


def outline_in(scene):
    return _outline(scene.groups[0].shapes[0].points)


_outline = cache(fcw.Polygon)


@cache
def roads(first, second):
    mill = sympy.Line((0, 0), (1, 0))
    oak, park = (
        mill.perpendicular_line(through) if is_across else mill.parallel_line(through)
        for is_across, through in ((first, (1, 1)), (second, (2, 2)))
    )
    return "Parallel" if oak.is_parallel(park) else "Perpendicular" if oak.is_perpendicular(park) else "Neither"


@cache
def half_of(shape):
    return fcw.Polygon(shape.vertices[:3])


def wire(question, _side):
    return solved(count(question.shape, "sides"), 0, int(*said(question, r"(\d+) cm")))


def numbers_in(question):
    return map(int, re.findall(r"\d+", str(question.posed.prompt)))


def told(work):
    """For a story that is worked from the numbers in its words."""
    return lambda question, *_numbers: work(*numbers_in(question))


@cache
def on_the_protractor(size, from_left, turn):
    zero, arm = (sympy.rad(turn + (180 - at if from_left else at)).evalf(30) for at in (0, size))
    return round(float(sympy.deg(sympy.acos(sympy.cos(zero - arm)))))


@cache
def distance(start, end):
    return sympy.Point(start, 0).distance(sympy.Point(end, 0))


@cache
def radians(size):
    return float(sympy.rad(size))


def by_size(question):
    return tuple(sorted(range(len(question.angles)), key=lambda place: radians(question.angles[place].degrees)))


ORACLES = {
    "angle_kind": lambda q: chooses(q, angle_kind(angles(q.shape)[q.corner])),
    "wider_angle": lambda q: q.key == by_size(q)[-1],
    "order_angles": lambda q: q.key == by_size(q),
    "read_protractor": lambda q: q.key == str(on_the_protractor(q.size, q.from_left, q.turn)),
    "measure_side": lambda q: q.key == str(distance(q.start, q.start + q.length)),
    **dict.fromkeys(("count_angles", "count_sides", "count_parallel_pairs", "count_symmetry"), counts),
    **dict.fromkeys(("sort_by_sides", "sort_by_angles", "sort_by_two_cards"), sorts),
    **dict.fromkeys(("build_angles", "build_sides", "build_quadrilateral"), builds_named),
    "two_sides": lambda q: chooses(q, relation(q.shape, *q.sides)),
    "lines_pair": lambda q: chooses(q, lines(q.ends)),
    "read_card": lambda q: yes_if(q, holds(q.shape, q.card)),
    "guess_the_rule": guesses,
    "odd_shape_out": is_odd,
    "possible_or_not": lambda q: yes_if(q, any(map(fits_pair(q), POOL))),
    "build_for_cards": lambda q: builds(q, fits_pair(q)),
    "is_it_a": lambda q: yes_if(q, q.name in names(q.shape, q.trapezoid)),
    "always_or_sometimes": lambda q: chooses(q, how_often(q.first, q.second)),
    "family_reason": family_reason,
    "triangle_exists": triangle_exists,
    "build_triangle": lambda q: builds(q, fits_wish(q)),
    "is_it_a_fold": lambda q: yes_if(q, is_fold(q.shape, q.place)),
    "complete_the_half": completes,
    "triangle_kind": by_case(
        angles=lambda q: both_names(q.shape).split()[0],
        sides=lambda q: both_names(q.shape).split()[-1],
        both=lambda q, _other: both_names(q.shape),
        measures=told(lambda *sizes: " and ".join(triangle_names(sizes, sizes))),
    ),
    "angle_story": by_case(
        door=lambda _q, size: angle_kind(size),
        laptop=lambda _q, size: angle_kind(size),
        clock_kind=told(lambda hour: angle_kind(min(share_of_turn(hour, 12), share_of_turn(12 - hour, 12)))),
        right_angles=lambda _q, quarters: share_of_turn(quarters, 4) / 90,
        turn=lambda _q, quarters: share_of_turn(quarters, 4),
        clock=told(lambda hour: min(share_of_turn(hour, 12), share_of_turn(12 - hour, 12))),
        door_further=told(sympy.Add),
        left=lambda _q, done, whole: solved(1, done, whole),
        minutes=told(lambda minutes: share_of_turn(minutes, 60)),
        pizza=told(lambda slices: share_of_turn(1, slices)),
    ),
    "sides_story": by_case(
        lines=lambda q, *_ends: lines(q.numbers),
        fence=lambda q: count(q.shape, "sides"),
        frame=told(lambda a, b, c: solved(1, b, 2 * b) if a == c else None),
        ribbon=told(distance),
        wire=wire,
        roads=lambda _q, first, second: roads(first, second),
        string=told(lambda total, side: solved(2, 2 * side, total)),
    ),
    "triangle_story": by_case(
        sail=lambda q: both_names(q.shape).split()[0],
        straws=told(lambda *sticks: sticks_meet(*sticks) and triangle_names([60], sticks)[1]),
        garden=told(lambda *sizes: sum(sizes) == 180 and angle_kind(max(sizes))),
        sandwich=lambda q, _other: both_names(half_of(q.shape)),
        wire=wire,
        torn=told(lambda first, second: solved(1, first + second, 180)),
        tent=told(lambda top: solved(2, top, 180)),
        stick=lambda _q, a, b, *offered: " or ".join(str(c) for c in offered if sticks_meet(a, b, c)),
    ),
    "symmetry_story": by_case(
        butterfly=told(lambda spots: solved(sympy.S.Half, 0, spots)),
        paint=lambda _q, far, is_between: distance(-far, far if is_between else 0),
        napkin=lambda q: count(q.shape, "lines of symmetry"),
        mask=told(lambda each, on_line: sympy.Add(each, on_line, each)),
        badge=told(lambda total, on_line: solved(2, on_line, total)),
        punch=told(lambda folds, holes: holes * sympy.Pow(2, folds)),
    ),
    "angle_mistake": by_verdict(
        arms=lambda _q, first, second, _turn: radians(first) > radians(second),
        name=lambda q, size, *_rest: said(q, r"is (\w+)\.") == (angle_kind(size),),
        right=lambda _q, size, _turn: sympy.rad(size) == sympy.pi / 2,
        protractor=lambda q, size, _said, *how: [*numbers_in(q)] == [on_the_protractor(size, *how)],
        line=lambda q, known, _total: [*numbers_in(q)] == [solved(1, known, 180)],
    ),
    "sides_mistake": by_verdict(
        ruler=lambda q, start, length, _said: [*numbers_in(q)] == [distance(start, start + length)],
        parallel=lambda q, *_ends: lines(q.numbers) == "Parallel",
        perpendicular=lambda q, *_ends: lines(q.numbers) == "Perpendicular",
    ),
    "triangle_mistake": by_verdict(
        acute=lambda q: "acute triangle" in names(q.shape),
        right=lambda q: "right triangle" in names(q.shape),
        isosceles=lambda q: "isosceles triangle" in names(q.shape),
        angles=told(lambda *sizes: sympy.rad(sum(sizes)) == sympy.pi),
        sticks=told(sticks_meet),
    ),
    "symmetry_mistake": by_verdict(
        fold=lambda q, place: is_fold(q.shape, place),
        count=lambda q, _is_true: sum(numbers_in(q)) == count(q.shape, "lines of symmetry"),
    ),
    "family_mistake": by_verdict(
        this_shape=this_shape,
        all_are=lambda q, *_pair: how_often(*said(q, r"A (\w+) is always an? (\w+)")) == "Always",
        none_are=lambda q, *_pair: how_often(*said(q, r"A (\w+) is never an? (\w+)")) == "Never",
    ),
}
"""For each marked kind, whether a question's key is right."""


@cache
def check_against_sympy(question):
    assert ORACLES[question.kind](question), question
    assert question.mark(question.key), question


def every_question(kind, who=0):
    cases = [case for level in KINDS[kind].levels for case in level]
    given = {(case.name, *each): None for case in cases for each in product(case.numbers, case.letters, case.turns)}
    return [KINDS[kind](*each, who) for each in given]


def test_every_marked_kind_has_an_oracle():
    assert set(ORACLES) == set(KINDS) - {"explain_family"}


@pytest.mark.parametrize("kind", ORACLES)
def test_sympy_agrees_with_the_key(kind):
    for level in LEVELS:
        for question in asked(kind, level):
            check_against_sympy(question)


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_has_its_own_sound_questions(kind):
    first, second, third = (set(asked(kind, level, 30)) for level in LEVELS)
    assert len(set(asked(kind, 1, 50))) >= 8
    assert first - second and third - second and third - first
    assert all(question.is_sound() for question in first | second | third)


@pytest.mark.parametrize(("kind", "level"), list(product(ORACLES, (1, 3))))
def test_the_other_levels_are_saved_marked_and_explained(kind, level):
    question = asked(kind, level)[0]
    assert question_from_data(json.loads(json.dumps(question_to_data(question)))) == question
    wrong = next(question.wrong_answers())
    assert not question.mark(wrong).correct
    check(question.explain(wrong))


@pytest.mark.parametrize("kind", [kind for kind, form in KINDS.items() if issubclass(form, FromCases)])
def test_every_case_has_one_right_option_among_different_ones(kind):
    for question in every_question(kind):
        assert sum(option.is_right for option in question.posed.options) == 1, question
        assert len(set(labels(question))) == len(labels(question)) >= 3, question
        assert not re.search(r"\b(he|she|his|her|him)\b", str(question.posed.prompt), re.IGNORECASE)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if re.search("story|mistake|reason|rule", kind)])
def test_neither_place_nor_length_gives_the_answer_away(kind):
    questions = [question for level in LEVELS for question in asked(kind, level, 30)]
    places, longest, shortest = [question.key for question in questions], 0, 0
    for question in questions:
        sizes = list(map(len, labels(question)))
        own = sizes.pop(question.key)
        longest, shortest = longest + (own > max(sizes)), shortest + (own < min(sizes))
    assert max(longest, shortest, *map(places.count, places)) < len(questions) / 2


def is_tilted(ends):
    return ends[0] != ends[2] and ends[1] != ends[3]


def length_of(ends):
    return sympy.Segment(ends[:2], ends[2:]).length


def is_failed_diagonal(question, name):
    is_halving = question.mark(0).misconception == "halving_line_is_symmetry"
    return question.place % 2 == 0 and is_halving and names(question.shape) & {"rectangle", "rhombus"} == name


CASES = {
    "short and long arms": ("order_angles", 2, lambda q: q.could_show("arm_length")),
    "turned angles": ("order_angles", 3, lambda q: all(angle.turn for angle in q.angles)),
    "a protractor from the left": (
        "read_protractor",
        2,
        lambda q: q.from_left and q.could_show("other_protractor_scale"),
    ),
    "a protractor from the right": ("read_protractor", 2, lambda q: not q.from_left),
    "a turned protractor": ("read_protractor", 3, lambda q: q.turn),
    "parallels of different length": (
        "lines_pair",
        2,
        lambda q: lines(q.ends) == "Parallel" and length_of(q.ends[:4]) != length_of(q.ends[4:]),
    ),
    "tilted perpendiculars": ("lines_pair", 2, lambda q: lines(q.ends) == "Perpendicular" and is_tilted(q.ends)),
    "measuring from 0": ("measure_side", 1, lambda q: q.start == 0),
    "measuring from elsewhere": ("measure_side", 2, lambda q: q.start),
    "by angles and by sides": ("triangle_kind", 2, lambda q: " and " in labels(q)[q.key]),
    "angles that no triangle has": ("triangle_exists", 3, lambda q: q.angles and q.key),
    "sticks that make no triangle": ("triangle_exists", 3, lambda q: q.sticks and q.key),
    "a triangle that cannot be built": ("build_triangle", 3, lambda q: q.key is None),
    "a parallelogram's diagonal": ("is_it_a_fold", 2, lambda q: is_failed_diagonal(q, set())),
    "a rectangle's diagonal": ("is_it_a_fold", 2, lambda q: is_failed_diagonal(q, {"rectangle"})),
    "completing a half": ("complete_the_half", 3, lambda q: q.mirror == "slanting"),
    "counting the lines": ("count_symmetry", 2, lambda q: q.could_show("halving_line_is_symmetry")),
    "at least": ("read_card", 1, lambda q: "at least" in str(q.view().prompt)),
    "exactly": ("read_card", 1, lambda q: "exactly" in str(q.view().prompt)),
    "no": ("read_card", 2, lambda q: "has no" in str(q.view().prompt)),
    "guessing the rule": ("guess_the_rule", 3, lambda q: q.could_show("at_least_means_exactly")),
    "always": ("family_reason", 2, lambda q: labels(q)[q.key].startswith("Always.")),
    "sometimes": ("family_reason", 2, lambda q: labels(q)[q.key].startswith("Sometimes.")),
    "never": ("family_reason", 2, lambda q: labels(q)[q.key].startswith("Never.")),
    "a counterexample": ("family_reason", 3, lambda q: q.case == "counterexample"),
}


@pytest.mark.parametrize("case", CASES)
def test_the_cases_that_a_lesson_needs_occur(case):
    kind, level, is_it = CASES[case]
    assert any(map(is_it, asked(kind, level, 30)))


def test_the_first_level_has_no_dents_and_nothing_turned():
    for question in (each for kind in KINDS for each in asked(kind, 1)):
        given = vars(question).values()
        shapes = [each for part in given for each in (part if isinstance(part, tuple) else [part])]
        for shape in (each for each in shapes if isinstance(each, fcw.Polygon)):
            assert max(angles(shape)) < 180
            assert any(shape.is_level(side) for side in range(shape.side_count)) or "kite" in names(shape)
        assert not getattr(question, "turn", 0)
        assert not isinstance(question, ChooseIt) or "Reflex" not in labels(question)


def test_a_written_reason_has_a_sample_that_agrees_with_sympy():
    for question in (each for level in LEVELS for each in asked("explain_family", level)):
        answer = how_often(question.first, question.second)
        start = "Yes." if answer == "Always" else "No."
        assert (start if question.task == "look" else f"So it is {answer.lower()}") in str(question.sample)
        assert question_from_data(question_to_data(question)) == question


def test_a_measure_may_come_with_its_unit():
    angle, side = asked("read_protractor", 2)[0], asked("measure_side", 2)[0]
    assert all(angle.mark(angle.key + unit) for unit in ("°", " degrees", " deg"))
    assert all(side.mark(side.key + unit) for unit in ("cm", " cm long", " centimetres"))
    assert asked("count_symmetry", 1)[0].mark(asked("count_symmetry", 1)[0].key + " lines of symmetry")


@pytest.mark.parametrize(("start", "named"), [(0, ["6"]), (1, []), (3, ["6"])])
def test_measuring_records_the_mistake_that_its_help_asks_about(start, named):
    question = question_from_data({"kind": "measure_side", "numbers": {"start": start, "length": 5}})
    answers = ["4", "6", "7", "8", "6 1/2"]
    assert [each for each in answers if question.mark(each).misconception == "counts_ticks"] == named
    assert [each for each in answers if "Did you count the marks" in str(question.explain(each))] == named
    assert question.could_show("counts_ticks") == bool(named)


def one_way(question):
    return WordedExplanation(question.one_way(question.key), fcw.Settings()).steps


def test_a_count_of_folds_is_plain_and_each_reason_for_yes_leads_to_it():
    counting = [question for question in every_question("symmetry_mistake") if question.case == "count"]
    assert any("has no lines of symmetry" in str(question.posed.prompt) for question in counting)
    for question in counting:
        claimed, n = sum(numbers_in(question)), question.shape.side_count
        assert not re.search(r"\b0\b", " ".join([str(question.posed.prompt), *labels(question)]))
        leads_to = {"just one": 1, "each of its sides": n, "two ways": 2, "to corner": n / 2, "in half": 4, "leans": 0}
        found = [to for words, to in leads_to.items() for label in labels(question) if re.match(f"Yes.*{words}", label)]
        assert found == [claimed], question


def test_too_few_folds_and_too_many_get_different_help():
    for question in (each for each in every_question("symmetry_story") if each.case == "napkin"):
        for wrong in question.wrong_answers():
            is_too_few = int(labels(question)[wrong]) < count(question.shape, "lines of symmetry")
            assert ("More folds" in str(question.about(wrong)[0].text)) == is_too_few


@pytest.mark.parametrize("name", ["rhombus", "square", "equilateral triangle", "regular hexagon"])
def test_a_meaning_speaks_of_the_sides_once(name):
    assert re.findall(r"\d (?:equal )?sides(?: of the same length)?", str(as_description(name).meaning)) == [
        f"{as_description(name).sides} sides of the same length"
    ]


def test_a_false_claim_on_families_is_answered_with_a_shape_that_breaks_it():
    for question in (each for each in every_question("family_mistake") if each.case != "this shape"):
        first, claimed, second = said(question, r"A (\w+) is (always|never) an? (\w+)")
        if how_often(first, second) == "Sometimes":
            (shown,) = (names(outline_in(step.picture)) for step in question.posed.steps() if step.picture)
            assert (first in shown, second in shown) == (True, claimed == "never")


def test_nobody_is_asked_whether_the_corners_of_a_square_are_square():
    for question in (each for each in every_question("family_mistake") if each.letter == "D"):
        assert not question.could_show("equal_sides_means_right_angles")


def test_only_a_statement_that_is_true_one_way_can_be_run_backwards():
    for question in (each for each in every_question("family_reason") if each.case == "how often"):
        first, second = said(question, r"Is an? (\w+) also an? (\w+)\?")
        for option in (each for each in question.posed.options if "both ways" in str(each.label)):
            assert ("cat" in str(option.flaw)) == (how_often(second, first) == "Always")
            assert bool(option.misconception) == ("Always" in (how_often(first, second), how_often(second, first)))


def test_the_angle_that_is_compared_is_the_one_in_the_picture():
    for question in (each for each in every_question("triangle_kind") if each.case == "angles"):
        ((step,), (worded,)) = question.posed.steps(), one_way(question)
        (lit,) = (each for each in step.picture.groups[0].shapes if isinstance(each, Label) and each.bold)
        assert str(lit.text).lstrip("≈") == (worded.line or "90°").split()[0]


def test_lines_that_are_made_longer_stay_in_their_picture():
    for relation, level, touching in product(range(3), LEVELS, (False, True)):
        for scene in (lines_scene(ends, helped=True) for ends in line_pairs(relation, level, touching=touching)):
            paths = [path for shape in scene.groups[0].shapes if isinstance(shape, Lines) for path in shape.paths]
            assert all(0 <= x <= scene.width and 0 <= y <= scene.height for path in paths for x, y in path)


def test_sides_that_only_meet_when_made_longer_are_shown_meeting():
    needs_it = []
    for question in asked("two_sides", 3, 30):
        (one, other), n = question.sides, question.shape.side_count
        needs_it.append(other - one not in (1, n - 1) and relation(question.shape, one, other) != "Parallel")
        assert ("until they meet" in one_way(question)[-1].text) == needs_it[-1]
    assert any(needs_it)


def test_the_example_of_a_name_has_no_more_special_one():
    for question in (each for each in asked("build_quadrilateral", 1, 50) if not each.card):
        assert ("square" in names(question.key)) == (question.name == "square")
        assert question.mark(question.key)


def test_the_third_level_asks_for_the_whole_of_the_other_half():
    for question in asked("complete_the_half", 3):
        assert len(question.key) == len(question.half) - 2 > 1
        assert question.mark(question.key[::-1])
        assert not question.mark(question.key[:1]).allowed
        assert not question.mark(question.key[:1] * 2).allowed
        assert not any(map(question.mark, question.wrong_answers()))


def test_dots_are_put_down_lifted_and_nudged():
    pupil = Pupil("Ada")
    box = pupil.show(pupil.lesson.practice("complete_the_half", level=3))
    first, second = box.task.key
    spare = next(place for place in range(1, 48) if not {place, place + 1} & {first, second})

    def dots():
        return {place for place in range(49) if box.target(f"place:{place}").pressed}

    box.presses(f"place:{second}", "check")
    assert "Place 2 dots" in box.text
    box.presses(f"place:{spare}", "after")
    assert dots() == {second, spare + 1}
    box.presses(f"place:{second}")
    assert dots() == {spare + 1}
    box.presses(f"place:{spare + 1}", f"place:{second}", f"place:{spare}", f"place:{first}", "check")
    assert "those dots are right" in box.text


def angle(size):
    return {"degrees": size, "arms": 50, "turn": 0}


NEARLY_SQUARE = {"corners": [[0, 0], [40, 0], [41, 40], [0, 40]]}


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        ("angle_kind", {"shape": NEARLY_SQUARE, "corner": 1}),
        ("is_it_a_fold", {"shape": NEARLY_SQUARE, "place": 0}),
        ("wider_angle", {"angles": [angle(60), angle(62)]}),
        ("order_angles", {"angles": [angle(30), angle(80), angle(85)]}),
        ("read_protractor", {"size": 47, "from_left": True}),
        ("measure_side", {"start": 8, "length": 5}),
        ("lines_pair", {"ends": [0, 0, 100, 0, 0, 40, 100, 42]}),
        ("lines_pair", {"ends": [0, 0, 4, 0, 6, 0, 9, 0]}),
        ("complete_the_half", {"mirror": "upright", "half": [[3, 0], [1, 2], [5, 4], [3, 6]], "ringed": [1]}),
        ("complete_the_half", {"mirror": "upright", "half": [[3, 0], [1, 2], [3, 6]], "ringed": [1, 1]}),
        ("odd_shape_out", {"counted": "sides", "shapes": [{"regular": sides} for sides in (3, 3, 5, 6)]}),
        ("triangle_exists", {"angles": [90, 90]}),
        ("angle_story", {"case": "door", "numbers": [88]}),
        ("triangle_mistake", {"case": "isosceles", "letter": "A", "turn": 1}),
    ],
)
def test_an_unfair_question_is_refused(kind, numbers):
    with pytest.raises(fcw.InputError, match="do not make a question"):
        question_from_data({"kind": kind, "numbers": numbers})
