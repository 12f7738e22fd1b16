"""The arithmetic kinds, against answers that SymPy works out from their numbers and from what they print."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
import sympy
from sympy import Rational

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.scene import FINGER
from fraction_capture_widgets.exercises.arithmetic.kinds import BY_SKILL
from fraction_capture_widgets.exercises.forms import ChooseIt, TypeIt
from fraction_capture_widgets.exercises.registry import (
    SKILL_OF,
    fresh,
    is_on_fractions,
    question_from_data,
    question_to_data,
)
from fraction_capture_widgets.exercises.scope import LEVELS, Scope

from ..explanations.test_explanations import check

KINDS = [each.kind for kinds in BY_SKILL.values() for each in kinds]
HALF = Rational(1, 2)
NUMBER = r"\d+ \d+/\d+|\d+/\d+|\d+\.\d+|\d+"
CLAIM = rf"(?:{NUMBER})(?: (?:[+−×=<>]|of) (?:{NUMBER}))+"


@cache
def asked(kind, level, count=40):
    return [fresh(kind, seed, 0, Scope(level)) for seed in range(count)]


def at_any_level(kind):
    return [question for level in LEVELS for question in asked(kind, level)]


def exact(fraction):
    return Rational(fraction.numerator, fraction.denominator)


def value(text):
    """Of a number, a sum or a product, without the package's own reader."""
    total = 0
    for sign, term in re.findall(r"([+−-]) ([^+−-]+)", f"+ {text}"):
        factors = (sum(map(Rational, factor.split())) for factor in re.split("×|of", term))
        total += sympy.prod(factors) * (1 if sign == "+" else -1)
    return total


def sign(one, other):
    return "<=>"[int(sympy.sign(one - other)) + 1]


def holds(statement):
    parts = re.split(" ([<=>]) ", statement)
    return [sign(*pair) for pair in pairwise(map(value, parts[::2]))] == parts[1::2]


def prompt(question):
    return str(question.view().prompt)


def labels(question):
    return [str(item.label) for item in question.view().items]


def the_only(truths):
    (place,) = (place for place, truth in enumerate(truths) if truth)
    return place


def printed_sum(question):
    return value(re.search(CLAIM, prompt(question))[0])


def true_option(question):
    return the_only(map(holds, labels(question)))


def in_order(question):
    amounts = list(map(value, labels(question)))
    assert len(set(amounts)) == len(amounts)
    return tuple(map(amounts.index, sorted(amounts, reverse="largest first" in prompt(question))))


def between(question):
    low, high = exact(question.low), exact(question.high)
    common = sympy.ilcm(question.low.denominator, question.high.denominator)
    return next(each for n in (common, 2 * common) if low < (each := sympy.floor((low + high) * n / 2) / n) < high)


def who_has_more(question):
    one, other = map(value, re.findall(NUMBER, prompt(question)))
    if re.search("left|to go", prompt(question)):
        one, other = 1 - one, 1 - other
    return "><=".index(sign(one, other))


def story_sum(question):
    one, other = map(value, re.findall(NUMBER, prompt(question)))
    return (
        one - other if re.search("left|much more|much farther|pours|cuts off|to go", prompt(question)) else one + other
    )


def story_product(question):
    one, other = map(value, re.findall(NUMBER, prompt(question)))
    return one - one * other if re.search(r"\b(not|left)\b", prompt(question)) else one * other


def of_a_set(question):
    share, count = map(value, re.findall(NUMBER, prompt(question)))
    return count / share if "whole set" in prompt(question) else share * count


def best_estimate(question):
    total = printed_sum(question)
    if "Exactly 1" in labels(question):
        return "<=>".index(sign(total, 1))
    marks = (sum(map(int, re.findall(r"\d+", each))) + HALF * each.count("half") for each in labels(question))
    gaps = [abs(total - mark) for mark in marks]
    return the_only(gap == min(gaps) for gap in gaps)


def first_number(question):
    return value(re.search(NUMBER, prompt(question))[0])


def place_on_line(question):
    low, high, point = map(value, re.findall(NUMBER, prompt(question)))
    return (point - low) / (high - low) * (question.places - 1)


def reason_for_adding(question):
    first, second = question.first, question.second

    def is_true(reason):
        if found := re.fullmatch(r"(\d+), because (\d+) and (\d+) both go into it\.", reason):
            return int(found[1]) % sympy.ilcm(first.denominator, second.denominator) == 0
        if found := re.match(r"The answer is less than (\d+/\d+)", reason):
            written = value(re.search(rf"= ({NUMBER})", prompt(question))[1])
            return written < value(found[1]) and value(found[1]) in (exact(first), exact(second))
        return reason.startswith("Pieces of one size")

    return the_only(map(is_true, labels(question)))


def reason_for_times_one(question):
    by = exact(question.second)
    words = {
        "<": "is less than one whole",
        "=": r"is exactly one whole|is 1, and|same as 1\.",
        ">": "is more than one whole",
    }
    assert sign(exact(question.first) * by, exact(question.first)) == sign(by, 1)
    return the_only(re.search(words[sign(by, 1)], each) for each in labels(question))


def faulty_results(question):
    """What each procedure would write, by some words of the option that describes it."""
    (a, b), (c, d) = ((each.numerator, each.denominator) for each in (question.numbers * 2)[:2])
    x, y, way = Rational(a, b), Rational(c, d), -1 if question.subtracts else 1
    if question.kind == "comparing_mistake" or (question.kind, len(question.numbers)) == ("decimal_mistake", 2):
        pairs = {
            "bigger bottom": (b, d),
            "Only the top numbers|All the digits": (a, c),
            "missing pieces": (d - c, b - a),
            "Piece size": (d, b),
            "last digit": (a % 10, c % 10),
        }
        return {words: sign(*pair) for words, pair in pairs.items()}
    if question.kind == "decimal_mistake":
        return {"mixed up": Rational(a * b, 1000), "line was": Rational(f"{a}.{b}"), "both put": Rational(f"0.{a}{b}")}
    if question.kind == "copies_mistake" and d == 1:
        return {"swapped": y / x, "Only one": y / b, "taken away": y - b}
    if question.kind == "copies_mistake":
        return {"as well as": y, "instead of": y / x, "was added": x + y}
    wholes, top, other = a // b + way * (c // d), a % b, c % d
    if b == 1:
        wholes, top = 0, a

    def over(top, bottom):
        return wholes + sympy.Integer(abs(top)) / abs(bottom)

    tops = top + way * other
    return {
        "as well as": over(tops, b + way * d),
        "bigger bottom": over(tops, max(b, d)),
        "smaller bottom": over(tops, min(b, d)),
        "made the same": over(tops, sympy.ilcm(b, d)),
        "but not the tops": over(top, b + d),
        "other fraction's bottom": over(top + way * d, b + way * other),
        "instead of": abs(x - way * y),
        "just one piece": over(tops, d),
        "wrong way round": over(tops, d),
        "ten pieces": over(10 + tops, d) - 1,
    }


def mistake_made(question):
    *options, _nothing = labels(question)
    if options[0].startswith("Line 1"):
        return next((place for place, line in enumerate(options) if not holds(line.partition(": ")[2])), len(options))
    claim, results = re.search(CLAIM, prompt(question))[0], faulty_results(question)
    _left, relation, right = re.split(" ([<=>]) ", claim)
    written = relation if set(map(type, results.values())) == {str} else value(right)
    fits = [next(results[words] for words in results if re.search(words, each)) == written for each in options]
    return the_only([*fits, holds(claim)])


ORACLES = {
    "order_fractions": in_order,
    "fraction_between": between,
    "compare_with_common": true_option,
    "comparing_story": who_has_more,
    "comparing_mistake": mistake_made,
    # It is not marked, so this is what its sample must conclude.
    "explain_comparison": lambda question: max(exact(question.left), exact(question.right)),
    "add_like": printed_sum,
    "subtract_like": printed_sum,
    "mixed_like": printed_sum,
    "split_like": lambda question: tuple(int(value(each) != first_number(question)) for each in labels(question)),
    "like_story": story_sum,
    "like_mistake": mistake_made,
    "estimate_sum": best_estimate,
    "adding_story": story_sum,
    "adding_mistake": mistake_made,
    "adding_reason": reason_for_adding,
    "tenths_to_hundredths": lambda question: first_number(question) * (10 if "tenths" in prompt(question) else 100),
    "add_tenths_and_hundredths": printed_sum,
    "fraction_to_decimal": first_number,
    "compare_decimals": true_option,
    "order_decimals": in_order,
    "place_decimal": place_on_line,
    "decimal_story": story_sum,
    "decimal_mistake": mistake_made,
    "copies": printed_sum,
    "fraction_of_set": of_a_set,
    "times_one": reason_for_times_one,
    "copies_story": story_product,
    "copies_mistake": mistake_made,
}


def check_against_sympy(question):
    right = ORACLES[question.kind](question)
    assert question.is_sound(), question
    assert holds(question.working) and fcw.check_statement(question.working), question
    assert "−" not in question.working
    if not question.is_marked:
        more, relation, less = re.search(
            r"So (\S+) is (more than|the same amount as) (\S+)\.$", str(question.sample)
        ).groups()
        assert (value(more), sign(value(more), value(less))) == (right, ">" if relation == "more than" else "=")
        return
    assert (value(question.key) if isinstance(question, TypeIt) else question.key) == right, question
    assert question.mark(question.key), question


def test_every_kind_has_an_oracle_and_joins_the_fractions():
    assert list(ORACLES) == KINDS
    assert all(map(is_on_fractions, [*KINDS, "add_fractions"])) and not is_on_fractions("angle_kind")
    assert SKILL_OF["compare_fractions"] == SKILL_OF["order_fractions"] == "comparing"


@pytest.mark.parametrize("kind", KINDS)
def test_sympy_agrees_at_every_level(kind):
    for question in at_any_level(kind):
        check_against_sympy(question)


@pytest.mark.parametrize("kind", KINDS)
def test_the_first_and_last_levels_are_saved_and_explained(kind):
    for question in (asked(kind, 1)[0], asked(kind, 3)[0]):
        assert question_from_data(question_to_data(question)) == question
        if question.is_marked:
            check(question.explain(next(each for each in question.wrong_answers() if question.mark(each).allowed)))


@pytest.mark.parametrize("kind", KINDS)
def test_levels_differ_and_keep_to_their_grades(kind):
    grade_3 = {10, 100} if SKILL_OF[kind] == "decimals" else {2, 3, 4, 6, 8}
    for level, allowed in ((1, grade_3), (2, {2, 3, 4, 5, 6, 8, 10, 12, 100})):
        assert all(question.bottoms <= allowed for question in asked(kind, level))
    for easier, harder in pairwise(set(map(prompt, asked(kind, level))) for level in LEVELS):
        assert len(easier & harder) <= len(harder) // 5


def signs_in(questions):
    return {sign(exact(each.left), exact(each.right)) for each in questions}


def test_comparing_has_its_cases():
    pairs = asked("compare_with_common", 2)
    assert signs_in(pairs) == set("<=>")
    assert all(sympy.ilcm(*each.bottoms) not in each.bottoms for each in pairs)
    assert {len(each.amounts) for each in at_any_level("order_fractions")} == {3, 4}
    assert [{each.needs_finer_pieces for each in asked("fraction_between", n)} for n in (2, 3)] == [{False}, {True}]


def test_like_pieces_has_its_cases():
    assert [{bool(printed_sum(each) > 1) for each in asked("add_like", n)} for n in (1, 2)] == [{False}, {True}]
    assert all("−" in prompt(each) for each in at_any_level("subtract_like"))

    def carried(question):
        first, second = (exact(term) % 1 for term in question.terms)
        return sympy.floor(first - second if question.taken else first + second)

    assert [set(map(carried, asked("mixed_like", level))) for level in (1, 2)] == [{0}, {-1, 1}]
    assert all(each.key.count(0) > 1 and 1 in each.key for each in at_any_level("split_like"))


def test_unlike_pieces_has_its_cases():
    for level, is_nested in ((1, True), (2, False)):
        stories = asked("adding_story", level)
        assert {sympy.ilcm(*each.bottoms) in each.bottoms for each in stories} == {is_nested}
        assert {each.subtracts for each in stories} == {True, False}
    assert [len({each.key for each in asked("estimate_sum", level)}) for level in LEVELS] == [3, 4, 4]


def test_decimals_and_copies_have_their_cases():
    assert "3/10 = 30/100" in {each.working for each in asked("tenths_to_hundredths", 1)}
    assert all(each.bottoms == {10, 100} for each in at_any_level("add_tenths_and_hundredths"))
    assert all({each.wants_decimal for each in asked("fraction_to_decimal", n)} == {True, False} for n in LEVELS)
    assert signs_in(asked("compare_decimals", 2)) == set("<=>")
    assert any(each.could_show("longer_decimal_is_bigger") for each in asked("compare_decimals", 2))
    assert all(each.could_show("longer_decimal_is_bigger") for each in asked("order_decimals", 2))
    assert all(each.part.numerator > 1 for each in asked("copies", 2))
    assert {each.shares for each in asked("copies_story", 2)} == {True, False}
    assert any("× 2/2" in prompt(each) for each in asked("times_one", 1))


@pytest.mark.parametrize("kind", [kind for kind in KINDS if re.search("mistake|reason|times_one", kind)])
def test_the_right_option_shows_by_neither_its_place_nor_its_length(kind):
    for level in LEVELS:
        questions = asked(kind, level)
        assert isinstance(questions[0], ChooseIt)
        places = Counter(each.key for each in questions)
        assert len(places) == len(labels(questions[0])) and max(places.values()) <= 0.6 * len(questions)
        for most in (min, max):
            stands_out = ([len(label) == most(map(len, labels(each))) for label in labels(each)] for each in questions)
            guessed = sum(marks[each.key] / sum(marks) for marks, each in zip(stands_out, questions, strict=True))
            assert guessed <= 0.6 * len(questions), (level, most)


@pytest.mark.parametrize("sizes", [(2, 4, 8), (5, 10), (7,), (10, 100)], ids=str)
def test_a_teachers_denominators_are_kept_to_or_refused(sizes):
    unlike = {
        "compare_with_common",
        "comparing_mistake",
        "estimate_sum",
        "adding_story",
        "adding_mistake",
        "adding_reason",
    }
    decimals = {kind for kind in KINDS if SKILL_OF[kind] == "decimals"}
    impossible = {
        (2, 4, 8): decimals - {"fraction_to_decimal"},
        (5, 10): {"tenths_to_hundredths", "add_tenths_and_hundredths"},
        (7,): unlike | decimals,
        (10, 100): set(),
    }[sizes]
    for kind in KINDS:
        if kind in impossible:
            with pytest.raises(fcw.InputError, match="No question of the kind"):
                fcw.questions(kind, 1, denominators=sizes)
            continue
        for level in LEVELS:
            question = fresh(kind, level, 0, Scope(level, sizes))
            printed = re.findall(r"\d/(\d+)", " ".join([prompt(question), *labels(question)]))
            assert question.bottoms | set(map(int, printed)) <= set(sizes)
            check_against_sympy(question)


def made(kind, **numbers):
    def as_data(each):
        if isinstance(each, tuple):
            return list(map(as_data, each))
        is_fraction = isinstance(each, str) and "/" in each
        return dict(zip(("numerator", "denominator"), map(int, each.split("/")), strict=True)) if is_fraction else each

    return question_from_data({"kind": kind, "numbers": {name: as_data(each) for name, each in numbers.items()}})


def verdicts(question, *answers):
    return [(mark.correct, mark.allowed) for mark in map(question.mark, answers)]


RIGHT, WRONG, OTHER_FORM, UNREAD = (True, True), (False, True), (True, False), (False, False)


def test_any_fraction_between_is_right_and_is_the_one_explained():
    question = made("fraction_between", low="1/3", high="1/2")
    assert verdicts(question, "2/5", "49/100", "0.4", "2/6", "3/6", "-2/5", "1/0") == [
        *(RIGHT, RIGHT, OTHER_FORM, WRONG, WRONG, WRONG, UNREAD)
    ]
    told = " ".join(str(step.text) for step in question.explain("2/5").steps)
    assert "2/5 is more than 1/3" in told and "5/12" not in told


def test_the_form_of_a_decimal_matters():
    question = made("fraction_to_decimal", amount="7/100")
    assert verdicts(question, "0.07", ".070", "7/100", "7%", "0.7", "7") == [
        *(RIGHT, RIGHT, OTHER_FORM, OTHER_FORM, WRONG, WRONG)
    ]
    assert question.mark("0.7").misconception == "copies_digits"
    question = made("fraction_to_decimal", amount="4/10", wants_decimal=False)
    assert verdicts(question, "4/10", "2/5", "0.4", "1/4") == [RIGHT, RIGHT, OTHER_FORM, WRONG]
    assert question.mark("1/4").misconception == "copies_digits"


def test_an_answer_may_have_its_unit():
    walk = made("like_story", who=0, setting=0, first="3/4", second="2/4", subtracts=False)
    typed = map(walk.read_answer, ("5/4 km", "1 1/4km", "5 fourths of a km", "5/8 km"))
    assert verdicts(walk, *typed) == [RIGHT, RIGHT, RIGHT, WRONG]
    assert walk.mark(walk.read_answer("5/8 km")).misconception == "adds_tops_and_bottoms"
    assert "sign" not in str(walk.mark("1/4").message)
    assert made("fraction_of_set", share="3/4", things="12/1").read_answer("9 counters") == "9"


def test_a_place_is_given_by_its_number_and_a_narrow_one_is_marked_as_slight():
    (question,) = fcw.questions("place_decimal", 1, level=1, seed=1)
    assert question.answer in question.text and question.check(question.answer)
    assert not question.check("0.55").allowed
    scene = asked("place_decimal", 3)[0].scene(None, 260)
    assert scene.width == 260 and all(each.area.width < FINGER and each.effect == "slight" for each in scene.targets)


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        ("order_fractions", {"amounts": ("3/4", "1/2", "2/4")}),
        ("fraction_between", {"low": "1/2", "high": "2/4"}),
        ("subtract_like", {"terms": ("1/4", "3/4"), "taken": 1}),
        ("add_like", {"terms": ("1/4", "1/3")}),
        ("like_story", {"who": 0, "setting": 4, "first": "3/4", "second": "3/4", "subtracts": False}),
        ("estimate_sum", {"first": "1/3", "second": "5/8"}),
        ("fraction_of_set", {"share": "3/4", "things": "10/1"}),
        ("fraction_to_decimal", {"amount": "1/3"}),
        ("place_decimal", {"point": "25/10", "start": 0, "length": 10}),
        ("times_one", {"asks": 1, "order": (0, 1, 2, 3), "first": "1/2", "second": "3/2"}),
        (
            "adding_mistake",  # Both of these give 2/4.
            {
                "who": 0,
                "numbers": ("1/2", "1/4"),
                "fault": "renames_only_bottoms",
                "options": ("renames_only_bottoms", "keeps_larger_denominator"),
            },
        ),
    ],
)
def test_numbers_that_would_be_unfair_are_refused(kind, numbers):
    with pytest.raises(fcw.InputError, match="do not make a question"):
        made(kind, **numbers)


def help_for(question, answer):
    return [str(step.text) for step in question.explain(answer).steps]


def test_help_for_a_share_of_things_speaks_of_whole_numbers_and_of_no_counters():
    for question in (each for level in LEVELS for each in asked("copies_story", level)[:8] if each.shares):
        wrong = list(question.wrong_answers())
        assert all(map(str.isdigit, wrong))
        assert not re.search(r"/1\b|counter", " ".join(help_for(question, wrong[0])))


@pytest.mark.parametrize(
    ("amount", "wants_decimal", "told"),
    [
        ("37/100", True, "The second place counts hundredths. So split 37/100 into 3 tenths and 7 hundredths."),
        ("104/100", True, "So split 104/100 into 1 whole, 0 tenths and 4 hundredths."),
        ("21/10", False, "So split 2.1 into 2 wholes and 1 tenth."),
    ],
)
def test_help_says_what_each_digit_of_a_decimal_counts(amount, wants_decimal, told):
    question = made("fraction_to_decimal", amount=amount, wants_decimal=wants_decimal)
    assert told in " ".join(help_for(question, question.key))


@pytest.mark.parametrize(("fault", "regrouped"), [("regroups_with_ten", "1 13/5"), ("", "1 8/5")])
def test_work_that_cuts_up_a_whole_shows_how(fault, regrouped):
    options = "regroups_with_ten", "smaller_from_larger"
    question = made("like_mistake", who=0, numbers=("13/5", "9/5"), fault=fault, options=options, subtracts=True)
    assert f"“Cutting up one whole turns 2 3/5 into {regrouped}.”" in prompt(question)


def test_no_two_mistakes_in_comparing_are_told_in_much_the_same_words():
    for question in asked("comparing_mistake", 1) + asked("comparing_mistake", 2):
        one, other = (set(re.findall(r"\w{4,}", label.lower())) - {"were"} for label in labels(question)[:2])
        assert len(one & other) <= 1, question


def test_help_for_a_common_bottom_finds_it():
    question = made("adding_reason", asks=2, order=(0, 1, 2, 3), first="1/4", second="5/6", who=0)
    told = " ".join(help_for(question, 1))
    assert "Count in steps of 4: 4, 8, 12. Count in steps of 6: 6, 12. Both counts reach 12." in told


def test_a_line_of_working_is_called_the_mistake_only_if_it_shows_one():
    def label(question, answer):
        return str(question.explain(answer).steps[0].label)

    assert label(made("copies", count="3/1", part="9/4"), "6 1/4") == ""
    assert label(made("copies", count="3/1", part="1/4"), "3 1/4") == "The mistake:"


@pytest.mark.parametrize(
    ("kind", "level"), [("compare_with_common", 1), ("compare_with_common", 2), ("comparing_story", 2)]
)
def test_a_pair_that_needs_a_common_denominator_is_settled_by_neither_a_half_nor_more_and_bigger_pieces(kind, level):
    for question in asked(kind, level, 100):
        pair = (question.first, question.second) if kind == "comparing_story" else (question.left, question.right)
        fewer, more = sorted(pair, key=lambda each: each.numerator)
        assert fewer.numerator < more.numerator and fewer.denominator < more.denominator
        assert exact(fewer) == exact(more) or (exact(fewer) - HALF) * (exact(more) - HALF) > 0


def test_a_half_is_compared_when_the_denominators_allow_nothing_else():
    question = fresh("compare_with_common", 0, 0, Scope(2, (2, 3)))
    assert {str(question.left), str(question.right)} == {"1/2", "2/3"}
