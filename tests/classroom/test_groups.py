"""A group's lesson and set fit what its pupils met, and the report says what it left out."""

import re
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.group_sets import for_home, home_question, set_for
from fraction_capture_widgets.classroom.report.render import pupil_pages, to_html
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.exercises.alike import kind_like
from fraction_capture_widgets.exercises.authoring import own_choice, own_number
from fraction_capture_widgets.exercises.registry import KINDS_OF_QUESTION, SKILL_OF, fresh
from fraction_capture_widgets.exercises.scope import Scope
from fraction_capture_widgets.session.exercise.plan import set_plan
from fraction_capture_widgets.session.record.work_files import hand_in_file

from ..support.reports import findings
from ..support.screens import Driver
from ..support.simulated import answer_entry

ADDS, A_SET, LIKE_PIECES = "adds_tops_and_bottoms", "set-0123abcd", "adding-like-pieces"


def own(working):
    asked, answer = working.split(" = ")
    return own_number(f"Jo works out {asked}. What does she get?", answer, working)


LIKE = [own("2/6 + 3/6 = 5/6"), own("3/8 + 2/8 = 5/8")]
UNLIKE = [own("1/2 + 1/3 = 5/6"), own("1/4 + 1/3 = 7/12")]
NO_WORKING = [own_number(f"How many legs have {dogs} dogs?", 4 * dogs) for dogs in range(2, 8)]


def showing(question, idea=ADDS):
    return next(answer for answer in question.wrong_answers() if question.mark(answer).misconception == idea)


def missed(questions, idea=ADDS):
    return [(question, showing(question, idea)) for question in questions]


def right(questions):
    return [(question, question.key) for question in questions]


def work(name, *sittings):
    """Each is a lesson and its answers. Answers in a row to one question are its tries."""
    entries, minutes = [], count()
    for lesson, answers in sittings:
        questions = [question for question, _answer in answers]
        for question, answer in answers:
            where = {"lesson": lesson, "number": questions.index(question), "title": "Wednesday"}
            entries.append(answer_entry((name,), question, answer, next(minutes), **where))
    return hand_in_file((name,), entries)


def questions_for(report, group=0):
    return set_for(report.groups[group], report.settings).questions(0, report.settings)


def has_like_pieces(question):
    return len(set(re.findall(r"/(\d+)", question.working.split("=")[0]))) == 1


@pytest.mark.parametrize(
    ("working", "kind"),
    [
        ("2/6 + 3/6 = 5/6", "add_like"),
        ("1/4 + 1/4 = 1/2", "add_like"),
        ("2 - 3/4 = 1 1/4", "subtract_like"),
        ("1 1/5 + 2 2/5 = 3 3/5", "mixed_like"),
        ("1/2 + 1/4 = 3/4", "add_fractions"),
        ("1/2 - 1/3 = 1/6", "subtract_fractions"),
        ("3/10 + 4/100 = 34/100", "add_tenths_and_hundredths"),
        ("0.3 + 0.4 = 0.7", "decimal_story"),
        ("3 × 2/5 = 6/5", "copies"),
        ("2/3 of 12 = 8", "fraction_of_set"),
        ("2/3 = 8/12", "missing_number"),
        ("3/10 = 30/100", "tenths_to_hundredths"),
        ("3/10 = 0.3", "fraction_to_decimal"),
        ("7/4 = 1 3/4", "improper_to_mixed"),
        ("1 3/4 = 7/4", "mixed_to_improper"),
        ("3 = 12/4", "whole_as_fraction"),
        ("1/3 > 1/8", "compare_fractions"),
        ("3/8 < 1/2", "compare_fractions"),
        ("2/3 > 3/5", "compare_with_common"),
        ("0.5 > 0.25", "compare_decimals"),
        ("3 + 4 = 7", None),
    ],
)
def test_a_teachers_question_is_matched_by_its_working(working, kind):
    assert kind_like(own_choice("Which is true?", [working, "Neither"], working)) == kind
    assert kind is None or kind in KINDS_OF_QUESTION


NAMED = [
    own_number(f"Jo has {top}/7 and gets 1/7.", f"{top + 1}/7", mistakes={f"{top + 1}/14": ADDS}) for top in (2, 4)
]
OURS = [fresh("add_fractions", "like", number, Scope(1), testing=ADDS) for number in range(2)]


@pytest.mark.parametrize(
    ("lesson", "questions"), [(A_SET, LIKE), ("our-picnic", LIKE), (LIKE_PIECES, LIKE), (A_SET, NAMED), (A_SET, OURS)]
)
@pytest.mark.parametrize("before", [[], [(5, right(OURS[:1]))]], ids=["alone", "after opening the later lesson"])
def test_a_mistake_with_like_denominators_is_taught_again_with_like_denominators(lesson, questions, before):
    report = findings(work("Dev", *before, (lesson, missed(questions))))
    assert "See the lesson “Adding like pieces”" in to_html(report)
    asked = questions_for(report)
    assert len(set(asked)) == 6 and all(each.could_show(ADDS) for each in asked)
    assert all(has_like_pieces(each) for each in asked if each not in questions)
    assert has_like_pieces(home_question(report.groups[0].needs["Dev"], report.settings).question)


@pytest.mark.parametrize("idea", ["other_protractor_scale", "at_least_means_exactly"])
@pytest.mark.parametrize("lesson", [A_SET, 7])
def test_a_mistake_that_only_some_questions_of_a_kind_could_show_gets_those(lesson, idea):
    named = [own_number(f"What is {key} + 0?", key, mistakes={120: idea}) for key in (50, 60)]
    asked = questions_for(findings(work("Dev", (lesson, [(each, "120") for each in named]))))
    assert [each.could_show(idea) for each in asked] == [True] * 6


def test_unlike_denominators_are_for_a_group_that_mostly_met_them():
    files = [work(name, (A_SET, missed(met))) for name, met in (("Ada", UNLIKE), ("Dev", LIKE), ("Eve", UNLIKE))]
    tied, most = findings(*files[:2]), findings(*files)
    assert tied.groups[0].lesson == LIKE_PIECES and all(map(has_like_pieces, questions_for(tied)))
    assert most.groups[0].lesson == 5 and "add_fractions" in {each.kind for each in questions_for(most)}


def test_a_weak_result_in_a_teachers_set_leads_to_a_lesson_or_else_to_the_set():
    sums = findings(work("Dev", (A_SET, [(each, "9/11") for each in (*LIKE, own("1/5 + 1/5 = 2/5"))])))
    assert sums.groups[0].lesson == LIKE_PIECES
    assert [each.kind for each in questions_for(sums)] == ["add_like"] * 3 + ["own_number"] * 3
    assert "See your set “Wednesday”" in to_html(findings(work("Dev", (A_SET, [(each, "1") for each in NO_WORKING]))))


def test_a_groups_set_can_put_right_a_mistake_from_a_teachers_questions():
    first = A_SET, missed(LIKE)
    again = "set-00000001", right(questions_for(findings(work("Dev", first))))
    assert findings(work("Dev", first, again)).pupils[0].patterns[0].is_mended


def test_ready_for_more_has_new_questions_like_the_teachers():
    done = [*LIKE, own("2/3 = 8/12"), *NO_WORKING[:3]]
    report = findings(work("Ava", (A_SET, right(done))))
    made = set_for(report.groups[0], report.settings)
    assert report.groups[0].aim == "stretch"
    assert [(each.kind, each.level, each.count) for each in made.parts] == [
        ("add_like", 3, 3),
        ("missing_number", 3, 3),
    ]


def test_ready_for_more_turns_to_another_secure_skill_if_we_have_nothing_like_the_teachers():
    ours = [fresh("missing_number", "secure", number, Scope()) for number in range(6)]
    report = findings(work("Ava", (2, right(ours)), (A_SET, right(NO_WORKING))))
    assert {each.kind for each in questions_for(report)} == {"missing_number"}


def test_a_set_that_would_only_repeat_what_was_right_is_not_offered():
    Path("ava.json").write_bytes(handed_in := work("Ava", (A_SET, right(NO_WORKING))))
    screen = Driver(fcw.ClassReport())
    screen.upload("work", {"ava.json": handed_in})
    assert "No set: it would only repeat" in screen.text and "set:1" not in screen.keys
    result = CliRunner().invoke(main, ["report", "ava.json", "--groups", "sets"])
    assert result.exit_code == 0 and "Group 1. No set" in result.output and not list(Path().glob("sets/*"))
    assert "are under this report" not in to_html(findings(handed_in))


def test_keep_practicing_asks_again_only_what_was_missed():
    report = findings(work("Ed", (A_SET, [*right(NO_WORKING[:2]), (NO_WORKING[2], "1")])))
    assert report.groups[0].aim == "practice" and questions_for(report) == [NO_WORKING[2]]


@pytest.mark.parametrize("answered", [right, missed])
def test_a_group_that_has_done_its_set_gets_another(answered):
    sittings, sets = [(5, answered([fresh("add_fractions", "sum", n, Scope(), testing=ADDS) for n in range(6)]))], []
    for _day in range(3):
        report = findings(work("Ava", *sittings))
        lesson, asked = set_plan(set_for(report.groups[0], report.settings)).lesson, questions_for(report)
        assert lesson not in sets and not set(asked) & {question for question, _answer in sittings[-1][1]}
        assert {SKILL_OF[each.kind] for each in asked} == {"adding"}
        sets.append(lesson)
        sittings.append((lesson, answered(asked)))


def test_a_more_frequent_mistake_is_named_under_the_group_and_goes_home():
    idea = "adds_to_make_equivalent"
    pictured = [fresh("shade_equivalent", "home", number, Scope(), testing=idea) for number in range(3)]
    report = findings(
        work("Dev", (A_SET, missed(LIKE))), work("Lu", (2, missed(pictured, idea)), (A_SET, missed(LIKE)))
    )
    (group,) = report.groups
    assert re.findall(r"(\w+) also needs help with this mistake, made (\d) times: Adds, rather", to_html(report)) == [
        ("Lu", "3")
    ]
    asked, _miss = for_home(report.pupils[1], group.left_out["Lu"], report.settings)
    _top, dev, lu = pupil_pages(report).decode().split("<article>")
    assert asked.could_show(idea) and str(asked.prompt) in lu and "Jo works out" in dev and "Jo works out" not in lu


@pytest.mark.parametrize(
    ("tries", "later", "said"),
    [
        (["5/8"], [], ["The next try was right."]),
        (["1/8", "5/8"], [], ["A later try was right."]),
        (["1/8", "2/8"], [], []),
        ([], [], []),
        (["1/8", "2/8"], [("set-00000001", right(LIKE[1:]))], ["A later try was right."]),
    ],
)
def test_the_page_for_home_says_if_a_miss_was_put_right(tries, later, said):
    answers = [*missed(LIKE[:1]), *right(LIKE[:1]), *missed(LIKE[1:]), *((LIKE[1], each) for each in tries)]
    page = pupil_pages(findings(work("Dev", (A_SET, answers), *later))).decode()
    assert "Your child answered: 5/16" in page and re.findall(r"[\w ]+ try was right\.", page) == said


def test_the_report_says_what_its_counts_leave_out():
    twice = [*missed(LIKE[:1]), *missed(LIKE[:1]), *missed(LIKE[1:])]
    files = work("Ada", (A_SET, twice)), work("Ben", (A_SET, missed(LIKE))), work("Cy", (A_SET, missed(LIKE[:1])))
    report = findings(*files)
    assert report.pupils[0].patterns[0].times == 2 and [each.missed for each in report.results.hardest] == [3]
    for words in ("Second and third tries at a question do not count.", "each missed by at least three pupils"):
        assert words in to_html(report)


@pytest.mark.parametrize("kind", ["own", "compare_fractions", "compare_with_common"])
def test_a_set_on_comparing_cannot_be_passed_by_always_choosing_equal(kind):
    idea = "compares_tops"
    if kind == "own":
        pairs = ("2/3", "3/5"), ("1/2", "3/8")
        met = [own_choice("Which is more?", [more, less], more, f"{more} > {less}") for more, less in pairs]
    else:
        met = [fresh(kind, "met", number, Scope(2), testing=idea) for number in range(2)]
    asked = questions_for(findings(work("Dev", (A_SET, missed(met, idea)))))
    assert len(set(asked)) == 6 and all(each.could_show(idea) for each in asked)
    assert sum("=" in each.working for each in asked) <= 2
