from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import progress
from fraction_capture_widgets.exercises.sets import Drill
from fraction_capture_widgets.session.actors import Actor
from fraction_capture_widgets.session.commands import AskHint, AskWhy, GiveAnswer, NextQuestion, Pencil, RollDice
from fraction_capture_widgets.session.events import Asked, Explained, Hinted, Marked, Refused
from fraction_capture_widgets.session.exercise.plan import exit_plan, practice_plan
from fraction_capture_widgets.session.exercise.session import ExerciseSession
from fraction_capture_widgets.session.record.device import Device
from fraction_capture_widgets.session.record.lesson_work import LessonWork

from ..exercises.test_questions import MARKED
from ..support.wrong_answers import wrong_answers

PUPIL = Actor()


def lesson_work():
    return LessonWork(2, Device(Path("my-work")))


def exercise(*kinds, is_exit=False, work=None, level=None):
    return ExerciseSession(
        work or lesson_work(), (exit_plan if is_exit else practice_plan)(2, [Drill(kind, level) for kind in kinds])
    )


def kinds_of(events):
    return [type(event) for event in events]


@pytest.mark.parametrize("kind", MARKED)
def test_every_kind_can_be_got_wrong_explained_and_got_right(kind):
    session = exercise(kind)
    question = session.view().question
    wrong = GiveAnswer(next(answer for answer in wrong_answers(question) if question.mark(answer).allowed))
    assert [kinds_of(session.submit(PUPIL, wrong)) for _ in range(4)] == [
        [Marked],
        [Marked, Hinted],
        [Marked, Explained],
        [Refused],
    ]
    assert (session.view().stage, bool(session.view().explanation.steps)) == ("wrong", True)
    assert session.submit(PUPIL, NextQuestion()) == [Asked(kind, 1)]
    assert kinds_of(session.submit(PUPIL, AskHint())) == [Hinted]
    (marked,) = session.submit(PUPIL, GiveAnswer(session.view().question.key))
    assert (bool(marked.judgement), session.view().stage, session.view().earned) == (True, "right", 1)


def test_one_kind_three_times_takes_three_answers_to_three_questions():
    work, asked = lesson_work(), []
    session = exercise(*["does_it_capture"] * 3, is_exit=True, work=work)
    for earned in range(3):
        assert (session.view().stage, session.view().earned, session.view().which) == ("open", earned, earned)
        asked.append(session.view().question)
        session.submit(PUPIL, GiveAnswer(asked[-1].key))
        session.submit(PUPIL, NextQuestion())
    assert (session.view().stage, len(set(asked)), progress(work.device.record)) == (
        "all done",
        3,
        {2: (3, 0, 3, True)},
    )


def test_no_way_leads_round_the_question_or_the_settings():
    work = lesson_work()
    work.fix_settings(fcw.Settings(hints=False))
    session = exercise("sort_equivalent", work=work, level=2)
    seen, key = session.view().position, session.view().question.key
    for command in (
        AskHint(),
        AskWhy(),
        NextQuestion(),
        RollDice(),
        Pencil((9, 9, 9, 9)),
        GiveAnswer((0,)),
        GiveAnswer("0"),
    ):
        assert kinds_of(session.submit(PUPIL, command)) == [Refused]
    assert kinds_of(session.submit(Actor(frozenset()), GiveAnswer(key))) == [Refused]
    wrong = GiveAnswer(tuple(1 - place for place in key))
    assert [kinds_of(session.submit(PUPIL, wrong, seen)) for _ in range(2)] == [[Marked], [Refused]]
    work.device.sign_in(["Ada"])
    work.device.sign_out()
    assert kinds_of(session.submit(PUPIL, GiveAnswer(key))) == [Refused]
    assert (len(work.device.record), len(work.device.lots[0].entries)) == (0, 1)


def test_a_pencilled_answer_survives_a_hint_and_a_refusal():
    session = exercise("sort_equivalent", level=2)
    for command in (Pencil((0, None, 1, None)), AskHint(), GiveAnswer((0, None, 1, None))):
        session.submit(PUPIL, command)
    assert (session.view().draft, str(session.view().feedback)) == (
        (0, None, 1, None),
        "Put each one in a place first.",
    )
