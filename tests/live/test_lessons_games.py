"""What a plan says of its lesson's game holds for a pair in a live class."""

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.classroom.live.outline import LessonStep
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.match import AnyMatch
from fraction_capture_widgets.games.public.loading import as_game
from fraction_capture_widgets.session.commands import EnterRoll
from fraction_capture_widgets.session.events import Refused
from fraction_capture_widgets.widgets.live.outlining import _tasks_in

from ..classroom.test_lessons import code_of


def played(match, steps=12):
    while len(match.log) < steps and not match.state.is_over:
        fcw.Computer("easy", 1).play(as_game(match))
    return [entry.action for entry in match.log]


def start(room, **choice):
    room.live.end_games()
    room.live.roll.add_all(["Ada", "Ben"])
    for member in room.live.roll:
        member.pages.add("a page")
    teacher = room.teacher()
    teacher.press("tab:2")
    teacher.submit("start", **choice)
    return room.live.tables[0]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_pairs_first_game_has_the_rolls_or_cards_of_the_lessons_own_board(room, lesson):
    cells = [code for code in code_of(lesson) if "_capture(" in code]
    assert cells
    for code in cells:
        board = eval(code, {"fcw": fcw, "lesson": fcw.Lesson(lesson.id)})
        own = AnyMatch(board._screen.inner.series.match.setup)
        (task,) = _tasks_in(board)
        room._outline = (LessonStep("Play", (task,)),)
        match = start(room, game="1a").match
        if "seed=" in code:
            assert played(match) == played(own)
        else:
            assert match.hidden_seed not in ("", str(match.setup.seed))


def test_a_class_codes_rolls_hold_after_a_restart_and_for_a_late_pupil_but_not_for_the_next_game(room):
    setup = fcw.FractionGame(board="classic", seed=152).match.setup
    played(start(room, code=to_code(setup)).match, 4)
    room.restart()
    ada, _ben, cy = room.come_back("Ada"), room.come_back("Ben"), room.join("Cy")
    teacher = room.teacher()
    teacher.press("tab:2")
    teacher.submit("start")
    assert isinstance(cy.panel.stage._screen.inner.send(EnterRoll(6, 6))[0], Refused)
    cy.panel.press("roll")
    pair, late = room.live.tables
    expected = played(AnyMatch(setup))
    assert (played(pair.match), late.match.log[0].action) == (expected, expected[0])
    ada.panel.presses("finish", "yes")
    for member in pair.members:
        pair.ask_again(member)
    room.restart()
    again = room.live.tables[0].match
    assert (again.log, again.hidden_seed in ("", "152", str(again.setup.seed))) == ([], False)
