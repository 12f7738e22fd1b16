"""What a pupil is asked next."""

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import CHECKS, check_id, progress
from fraction_capture_widgets.exercises.sets import Drill
from fraction_capture_widgets.session.commands import AskHint, AskWhy, DoNotKnow, GiveAnswer, NextQuestion
from fraction_capture_widgets.session.events import Refused
from fraction_capture_widgets.session.exercise.plan import check_plan, exit_plan, practice_plan
from fraction_capture_widgets.session.exercise.session import ExerciseSession
from fraction_capture_widgets.session.record import entries

from .test_exercise_session import PUPIL, kinds_of, lesson_work


def practice(kind, work=None, **options):
    return ExerciseSession(work or lesson_work(), practice_plan(2, [Drill(kind, **options)]))


def wrong_answer(question, misconception=None):
    marks = ((answer, question.mark(answer)) for answer in question.wrong_answers())
    return next(answer for answer, mark in marks if mark.allowed and mark.misconception == misconception)


def answer(session, *, misses=False, misconception=None, hint=False):
    """Returns the question."""
    question = session.view().question
    if hint:
        session.submit(PUPIL, AskHint())
    if misses or misconception:
        session.submit(PUPIL, GiveAnswer(wrong_answer(question, misconception)))
    session.submit(PUPIL, GiveAnswer(question.key))
    session.submit(PUPIL, NextQuestion())
    return question


def levels_in(work):
    return [place.first_try(n).data["level"] for place in work.device.record.places.values() for n in place.answers]


@pytest.mark.parametrize(
    ("marks", "levels"), [("rrrrr", "12233"), ("rrrwwwr", "1223211"), ("hrrr", "1112"), ("rwrrr", "12112")]
)
def test_practice_steps_up_after_two_and_down_after_a_miss(marks, levels):
    work = lesson_work()
    for mark in marks:  # Opened afresh each time, as the record alone decides.
        answer(practice("add_fractions", work), misses=mark == "w", hint=mark == "h")
    assert "".join(map(str, levels_in(work))) == levels


def test_a_teachers_level_and_count_hold():
    session = practice("add_fractions", work := lesson_work(), level=3, count=3)
    for misses in (True, False, False):
        assert not session.view().is_complete
        answer(session, misses=misses)
    assert (levels_in(work), session.view().stage) == ([3, 3, 3], "all done")


def test_a_misconception_is_followed_by_a_question_that_tests_it():
    session, idea = practice("compare_fractions", level=2), "bigger_denominator_is_bigger"
    while not session.view().question.could_show(idea):
        answer(session)
    asked = [answer(session, misconception=idea) for _ in range(6)]
    assert len(set(asked[:3])) == 3


def test_a_question_that_was_begun_comes_back_whatever_has_happened_since():
    session = practice("lowest_terms", work := lesson_work())
    question = session.view().question
    session.submit(PUPIL, GiveAnswer(wrong_answer(question)))
    assert practice("lowest_terms", work).view().question == question


def test_what_was_missed_on_an_earlier_day_comes_back_once(monkeypatch):
    work = lesson_work()
    with monkeypatch.context() as yesterday:
        yesterday.setattr(entries, "now", lambda: "2020-01-01T12:00:00.000000+00:00")
        missed = answer(practice("lowest_terms", work), misses=True)
        answer(practice("count_sides", work), misses=True)
    today = answer(practice("name_fraction", work), misses=True)
    limited, session = practice("add_fractions", work, denominators=(7,)), practice("add_fractions", work)
    assert {answer(limited).kind for _ in range(4)} == {"add_fractions"}
    asked = [answer(session) for _ in range(9)]
    assert [each for each in asked if each.kind != "add_fractions"] == [missed] == asked[2:3] != [today]


def test_the_other_button_earns_no_star_in_an_exit_question():
    session = ExerciseSession(work := lesson_work(), exit_plan(2, [Drill("does_it_capture")]))
    first = session.view().question
    session.submit(PUPIL, GiveAnswer(1 - first.key))
    assert kinds_of(session.submit(PUPIL, GiveAnswer(first.key))) == [Refused]
    assert (session.view().earned, bool(session.view().explanation)) == (0, True)
    session.submit(PUPIL, NextQuestion())
    assert session.view().question != first and not progress(work.device.record)[2].is_done
    session.submit(PUPIL, GiveAnswer(session.view().question.key))
    assert session.view().is_complete and progress(work.device.record)[2] == (1, 0, 1, True)


@pytest.mark.parametrize("unit", CHECKS)
def test_the_two_checks_are_parallel_and_give_nothing_away(unit):
    work, asked = lesson_work(), {}
    work.lesson = check_id(unit)
    drills = [Drill(kind, level) for kind, level in CHECKS[unit].items()]
    for when in ("before", "after"):
        session, asked[when] = ExerciseSession(work, check_plan(work.lesson, unit, when, drills)), []
        for _ in drills:
            asked[when].append(question := session.view().question)
            assert kinds_of(session.submit(PUPIL, AskHint()) + session.submit(PUPIL, AskWhy())) == [Refused] * 2
            session.submit(PUPIL, DoNotKnow() if when == "before" else GiveAnswer(question.key))
            assert not session.view().feedback
        assert session.view().stage == "all done" and kinds_of(session.submit(PUPIL, NextQuestion())) == [Refused]
    for before, after in zip(*asked.values(), strict=True):
        assert before.kind == after.kind and before != after
    assert progress(work.device.record) == {}


def test_denominators_that_cannot_be_used_are_refused():
    for kind, sizes in (("lowest_terms", [7]), ("count_sides", [4]), ("add_fractions", []), ("add_fractions", [0])):
        with pytest.raises(fcw.InputError, match="denominator"):
            fcw.Lesson(2).practice(kind, denominators=sizes)


def test_a_long_exit_ticket_of_one_kind_reaches_its_end():
    plan = exit_plan(2, [Drill("name_fraction", count=50)])
    assert plan.first_question(plan.slots[-1], fcw.Settings()).kind == "name_fraction"
