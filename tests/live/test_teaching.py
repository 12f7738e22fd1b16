"""What the teacher sees and does, with no server."""

import json
import re
from types import SimpleNamespace

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.live import progress
from fraction_capture_widgets.exercises.sets import Drill, QuestionSet
from fraction_capture_widgets.games.public.loading import as_game
from fraction_capture_widgets.session.commands import EnterRoll, RollDice
from fraction_capture_widgets.session.events import Refused

from ..support.screens import answer_gestures, answer_on, page_text

NAMES = ("Ada", "Ben", "Cy", "Dee")


def row(teacher, name):
    rows = (node for node in teacher.nodes() if isinstance(node, list) and node[0] == "tr")
    cells = next(each[2] for each in rows if words(each[2][0]) == name)
    return [words(cell) for cell in cells[1:]]


def words(node):
    return node if isinstance(node, str) else "".join(map(words, node[2]))


def keys_like(screen, start):
    return [key for key in screen.keys if key.startswith(start)]


def with_answers(room, *answers):
    pupils = [room.join(name) for name in NAMES[: len(answers)]]
    for pupil, answer in zip(pupils, answers, strict=True):
        pupil.sum.submit("answer", answer=answer)
    return pupils


def test_the_grid_shows_right_wrong_stuck_idle_away_and_help(room, monkeypatch):
    room.live.roll.add_all(["Eve"])
    ada, ben, cy, dee = with_answers(room, "5/6", "1/7", "1/7", "5/6")
    teacher = room.teacher()
    ben.sum.submit("answer", answer="5/6")
    for answer in ("2/7", "3/7"):
        cy.sum.submit("answer", answer=answer)
    ada.words.submit("answer", answer="Sixths.")
    answer_on(dee.exit)
    assert {name: row(teacher, name) for name in (*NAMES, "Eve")} == {
        "Ada": ["Working", "✓", "✎", "", ""],
        "Ben": ["Working", "↻", "", "", ""],
        "Cy": ["Stuck", "✗", "", "", ""],
        "Dee": ["Finished", "✓", "", "", "✓"],
        "Eve": ["Not joined", "", "", "", ""],
    }
    assert "Go to Cy: the last three answers were wrong." in teacher.text
    cy.panel.press("help-me")
    assert ("Cy is asking for help." in teacher.text, row(teacher, "Cy")[0]) == (True, "Wants help")
    teacher.press(f"helped:{cy.member.id}")
    assert "Ask for help" in cy.panel.text
    ben.member.pages.clear()
    later = progress.time.monotonic() + progress.SECONDS_FOR_IDLE + 1
    monkeypatch.setattr(progress.time, "monotonic", lambda: later)
    assert [row(teacher.beat(), name)[0] for name in ("Ada", "Ben")] == ["Idle", "Away"]


def test_one_wrong_answer_is_no_pattern_but_a_shared_one_leads_the_screen_until_it_is_put_right(room):
    teacher, (ada, ben) = room.teacher(), [room.join(name) for name in NAMES[:2]]
    ada.sum.submit("answer", answer="2/5")
    assert "2 pupils are here, and nobody is stuck." in teacher.text
    ben.sum.submit("answer", answer="2/5")
    assert "2 pupils seem to share a mistake. Adds the denominators as well" in teacher.text
    assert "For instance: 1/2 + 1/3 = 2/5" in teacher.text
    ben.panel.press("help-me")
    assert ("share a mistake" in teacher.text, "Wants help: Ben" in teacher.text) == (True, True)
    teacher.press("look")
    assert "Question 1a" in teacher.text
    for _question in range(2):
        answer_on(ben.practice).press("next")
    assert "share a mistake" not in teacher.text


def test_the_example_of_a_mistake_is_among_the_answers_that_its_button_opens(room):
    ada, teacher = room.join("Ada"), room.teacher()
    ada.sum.submit("answer", answer="2/5")
    later = fcw.Lesson(0).question("What is 1/4 + 1/5?", answer="9/20", working="1/4 + 1/5")._screen.seen.question
    room.live.send(QuestionSet("More", (later,)), None)
    for answer in ("1/7", "2/9"):
        ada.panel.submit("answer", answer=answer)
    assert "For instance: 1/4 + 1/5 = 2/9" in teacher.text
    teacher.press("look")
    assert re.search(r"Question 3a.*Adds the denominators.*, at a later try 1 pupil.*2/9Ada.*1/7Ada", teacher.text)


def test_mistakes_outlast_their_pupils_pages_but_give_way_to_pupils_who_are_here(room):
    def leave(*pupils):
        for pupil in pupils:
            pupil.member.pages.clear()
            pupil.member.active_at = float("-inf")
        return teacher.beat().text

    teacher = room.teacher()
    assert "Nobody is here yet" in teacher.text
    assert "Nobody is here now. The projector" in leave(room.join("Eve"))
    ada, ben, cy = with_answers(room, "2/5", "2/5", "1/7")
    assert all("2 pupils seem to share a mistake" in leave(pupil) for pupil in (ada, ben))
    for answer in ("2/7", "3/7"):
        cy.sum.submit("answer", answer=answer)
    assert "Go to Cy" in teacher.text
    assert "Nobody is here now. 2 pupils seem to share a mistake" in leave(cy)
    teacher.press("look")
    assert "2/5Ada, Ben" in teacher.text


def test_pupils_who_have_left_do_not_outnumber_one_who_asks_for_help(room):
    _ada, ben, cy = with_answers(room, "2/5", "2/5", "1/7")
    cy.member.wants_help = True
    assert "2 pupils seem to share a mistake" in room.teacher().text
    ben.member.pages.clear()
    ben.member.active_at = float("-inf")
    assert "Cy is asking for help" in room.teacher().text


def test_the_teacher_is_told_what_was_left_out_of_a_class_list(room):
    room.door = SimpleNamespace()
    teacher = room.teacher()
    teacher.presses("tab:3", "list")
    teacher.submit("names", names="Ada\tMary\tLovelace\nBo\tJun\tLi")
    assert "2 pupils. Check the names, as some of the list was left out: “Lovelace”, “Li”" in teacher.text


def test_a_worksheet_is_made_in_the_background_and_comes_even_after_a_change_of_tab(room, monkeypatch):
    for pupil in with_answers(room, "2/5", "2/5"):
        pupil.practice.submit("answer", answer="1/97")
    teacher, waiting = room.teacher(), []
    teacher.press("tab:4")
    monkeypatch.setattr(room, "in_background", lambda *job: waiting.append(job))
    teacher.presses("a4:1", "tab:1", "way:1")
    teacher.submit(keys_like(teacher, "own")[0], text="What is 一 + 1?", answer="2")
    teacher.press("print:a4")
    assert (len(waiting), teacher.downloads, "Making the file…" in teacher.text) == (2, {}, True)
    for work, then in waiting:
        then(work)
    assert [content[:4] for content in teacher.downloads.values()] == [b"%PDF"]
    assert ("Cannot print “一”" in teacher.text, "Making" in teacher.text) == (True, False)


def test_answers_are_grouped_by_what_was_done_and_go_on_the_projector_with_no_real_name(room):
    with_answers(room, "2/5", "2/5", "5/6", "1/7")
    teacher, projector = room.teacher(), room.projector()
    teacher.press("task:1a")
    assert re.search(
        r"Adds the denominators.* 2 pupils.*2/5Ada, Ben.*no way.* 1 pupil.*Dee.*Right 1 pupil.*5/6Cy", teacher.text
    )
    assert page_text(teacher.stage).count('"svg"') == 3
    teacher.presses(*keys_like(teacher, "show:"))
    assert projector.text.count("says:") == 3
    assert not re.search("|".join((*NAMES, "Right", "Not right", room.live.secret)), page_text(projector.stage))
    teacher.press("explain:0")
    assert ("Not right" in projector.text, "Step 1 of" in projector.text) == (True, True)
    projector.press("step:next")
    assert "Step 2 of" in teacher.text
    teacher.press("step:back")
    assert ("Step 1 of" in projector.text, projector.text.count("says:")) == (True, 1)
    teacher.press("explain:0")
    assert projector.text.count("says:") == 3
    teacher.press("clear")
    assert "says:" not in projector.text


@pytest.mark.hosts
def test_every_kind_of_question_can_be_opened_put_on_the_projector_and_explained(room):
    ada, teacher = room.join("Ada"), room.teacher()
    for kind in fcw.kinds():
        room.live.begin("01-equal-parts"), room.live.begin("00-start-here"), room.state.projected.show()
        room.live.send(QuestionSet(kind, (Drill(kind, 2, (), 1),)), None)
        question = ada.panel.stage._screen.inner.seen.question
        for gesture in answer_gestures(question):
            ada.panel.press(*gesture)
        teacher.presses("tab:0", "task:3a")
        teacher.presses(*keys_like(teacher, "show:"), *(["explain:0"] if question.is_marked else []))
        assert ("says:" in teacher.text, "on our side" in teacher.text) == (True, False), kind


def test_pacing_pausing_and_ending_reach_every_pupil_and_outlast_a_restart(room):
    ada, teacher = room.join("Ada"), room.teacher()
    teacher.press("step:1")
    assert (ada.panel.page["hidden"], "Your class is on “Exit”." in ada.panel.text) == ("2 3 4 5", True)
    teacher.press("pause")
    room.restart()
    ada, teacher = room.come_back("Ada"), room.teacher()
    assert (ada.panel.page["covers"], ada.panel.page["hidden"], "Eyes on your teacher" in ada.panel.text) == (
        "yes",
        "2 3 4 5",
        True,
    )
    teacher.presses("pause", "step:all")
    assert (ada.panel.page["covers"], ada.panel.page["hidden"]) == ("", "")
    teacher.submit("lesson", lesson="triangles")
    assert ada.panel.page["go"] == "triangles.ipynb"
    ada.sum.submit("answer", answer="2/5")
    teacher.press("end")
    assert ("The lesson has ended" in ada.panel.text, "Download to print" in teacher.text) == (True, True)


def test_a_question_goes_only_to_its_group_opens_by_itself_and_joins_the_grid(room):
    ada, ben, teacher = room.join("Ada"), room.join("Ben"), room.teacher()
    teacher.presses("tab:1", "way:1")
    form = next(key for key in teacher.keys if key.startswith("own"))
    teacher.submit(form, text="<b>Add</b> 1/4 and 1/4.", answer="1/2", working="1/4 + 1/4")
    teacher.presses(f"to:{ada.member.id}", "send")
    assert ("<b>Add</b>" in ada.panel.text, "Add" in ben.panel.text) == (True, False)
    ada.panel.submit("answer", answer="2/8")
    assert [event["misconception"] for event in room.work("Ada")] == ["adds_tops_and_bottoms"]
    teacher.press("tab:0")
    assert (row(teacher, "Ada")[-1], row(teacher, "Ben")[-1]) == ("✗", "–")
    teacher.presses("tab:1", "take-back:0")
    assert (ada.panel.page["covers"], len(room.work("Ada", "set"))) == ("", 1)


def test_a_sent_question_has_its_name_in_the_grid_and_is_the_step_last_touched(room):
    ada, ben, _teacher = room.join("Ada"), room.join("Ben"), room.teacher()
    first, second = (QuestionSet(title, (Drill("add_like", 1, (), 1), Drill("add_like", 2, (), 1))) for title in "AB")
    touch = ada.panel.stage._screen.touched
    for made, label, step in ((first, "3a", 2), (second, "4a", 3)):
        room.live.send(made, [ada.member])
        touch(-1)
        assert (ada.panel.page["label"], ada.member.step) == (label, step)
    room.live.send(first, [ben.member])
    answer_on(ada.panel).press("next")
    assert (ada.panel.page["label"], ben.panel.page["label"]) == ("4b", "3a")
    ada.panel.press("back")
    touch(6)
    assert (ada.panel.page["label"], ada.member.step) == ("", 1)


def test_those_who_share_a_mistake_are_sent_questions_that_test_it(room):
    ada, ben, teacher = room.join("Ada"), room.join("Ben"), room.teacher()
    question = ada.practice.task
    wrong = next(each for each in question.wrong_answers() if question.mark(each).misconception)
    ada.practice.submit("answer", answer=wrong)
    answer_on(ben.practice)
    teacher.press("task:1c")
    teacher.presses(*keys_like(teacher, "send:"))
    (sent,) = room.live.sets
    assert sent.to == (ada.member.id,)
    assert [each.could_show(question.mark(wrong).misconception) for each in sent.made.parts] == [True] * 3


def test_yesterdays_mistakes_are_not_todays_news_and_a_late_pupil_gets_the_set(room):
    cy, teacher = room.join("Cy"), room.teacher()
    for answer in ("1/7", "2/7", "3/7"):
        cy.sum.submit("answer", answer=answer)
    teacher.press("end")
    teacher.submit("lesson")
    assert row(teacher, "Cy")[:2] == ["Working", "✗"]
    room.live.send(QuestionSet("Ticket", (Drill("add_like", 1, (), 1),), is_exit=True), None)
    assert (room.join("Dee").panel.page["covers"], len(room.work("Dee", "set"))) == ("yes", 1)


def test_choosing_the_lesson_that_is_on_calls_back_a_wanderer_and_leaves_the_pause(room):
    ada, teacher = room.join("Ada"), room.teacher()
    ada.panel.stage._screen._lesson = "triangles"
    teacher.press("pause")
    assert "go" not in ada.panel.page
    teacher.submit("lesson")
    assert (ada.panel.page["go"], room.live.plan.is_paused) == ("00-start-here.ipynb", True)


def paired(room, game="starter"):
    pupils, teacher = [room.join(name) for name in NAMES[:3]], room.teacher()
    teacher.press("tab:2")
    teacher.submit("start", game=game)
    return pupils, teacher


def test_each_pupil_has_their_own_seat_and_one_with_no_partner_has_the_computer(room):
    (ada, ben, cy), teacher = paired(room)
    assert [table.match.players for table in room.live.tables] == [("Ada", "Ben"), ("Cy", "Computer")]
    assert ("roll" in ada.panel.keys, "roll" in ben.panel.keys, "roll" in cy.panel.keys) == (True, False, True)
    ben.panel.receive(ben.panel.message("roll"))
    for pupil, command in ((ben, RollDice()), (ada, EnterRoll(1, 2))):
        assert isinstance(pupil.panel.stage._screen.inner.send(command)[0], Refused)
    assert room.live.tables[0].match.log == []
    ada.panel.press("roll")
    teacher.press(keys_like(teacher, "watch:")[0])
    assert "Ada rolled" in teacher.text
    teacher.press("pause")
    assert ada.panel.keys == ["language:es", "help-me"]


def test_a_saved_game_does_not_foretell_the_classs_dice(room):
    paired(room)
    table = room.live.tables[0]
    twin = fcw.FractionGame(board="starter", seed=table.match.setup.seed)
    for game in (as_game(table.match), twin):
        while not game.is_over:
            fcw.Computer("easy", 1).play(game)
    assert table.match.log != twin.match.log
    assert table.match.hidden_seed not in json.dumps(room.work("Ada", "game") + room.work("Ada", "move"))


@pytest.mark.parametrize("game", ["starter", "polygons"])
def test_a_pairs_game_goes_on_after_a_restart_and_a_new_name_and_the_next_waits_for_both(room, game):
    paired(room, game)
    for _step in range(4):
        fcw.Computer("easy", 1).play(as_game(room.live.tables[0].match))
    log = room.live.tables[0].match.log
    room.restart()
    room.live.rename(room.live.roll.named("Ben"), "Benji")
    ada, ben, match = room.come_back("Ada"), room.come_back("Benji"), room.live.tables[-1].match
    assert (match.log, match.players, 'Ben"' in json.dumps(room.work("Ada", "game"))) == (log, ("Ada", "Benji"), False)
    ada.panel.presses("finish", "yes", "again")
    assert ("Ada would like to play again." in ben.panel.text, room.live.tables[-1].match) == (True, match)
    ben.panel.press("again")
    assert room.live.tables[-1].match.players == ("Benji", "Ada")
    assert ({"roll", "draw"} & set(ben.panel.keys), {"roll", "draw"} & set(ada.panel.keys)) in [
        ({"roll"}, set()),
        ({"draw"}, set()),
    ]


def test_two_names_can_be_swapped_and_a_late_pupil_gets_a_game_of_their_own(room):
    ada, _ben, cy = (room.join(name) for name in NAMES[:3])
    teacher = room.teacher()
    teacher.presses("tab:2", f"swap:{ada.member.id}", f"swap:{cy.member.id}")
    teacher.submit("start")
    room.join("Dee")
    teacher.submit("start")
    assert [table.match.players for table in room.live.tables] == [
        ("Cy", "Ben"),
        ("Ada", "Computer"),
        ("Dee", "Computer"),
    ]
    cy.panel.press("roll")
    teacher.press("end-games")
    assert ("1 game is not over" in teacher.text, len(room.live.tables)) == (True, 3)
    teacher.press("end-now")
    assert ada.panel.page["covers"] == ""


def test_a_written_out_questions_mistake_is_put_right_only_by_questions_that_could_show_it(room):
    (ada, _ben), teacher = with_answers(room, "2/5", "2/5"), room.teacher()
    written = [
        fcw.Lesson(0).question(text, answer=answer, working=working)._screen.seen.question
        for text, answer, working in (
            ("How many sides has a square?", "4", None),
            ("How many sides has a triangle?", "3", None),
            ("What is 1/2 + 1/4?", "3/4", "1/2 + 1/4"),
            ("What is 1/3 + 1/4?", "7/12", "1/3 + 1/4"),
        )
    ]
    for parts, is_still_shared in (([Drill("angle_kind", 1, (), 2)], True), (written[:2], True), (written[2:], False)):
        room.live.send(QuestionSet("More", tuple(parts)), [ada.member])
        answer_on(ada.panel).press("next")
        answer_on(ada.panel)
        assert ("2 pupils seem to share a mistake" in teacher.text) == is_still_shared


def test_names_with_commas_are_told_apart_under_an_answer(room):
    for name in ("Chen, Ben", "Lopez, Ana"):
        room.join(name).sum.submit("answer", answer="2/5")
    room.join("Li, Bo"), room.join("Eli Ford")
    teacher = room.teacher()
    teacher.press("task:1a")
    assert "Chen, Ben; Lopez, Ana" in teacher.text
    assert "Nothing yet from: Eli Ford; Li, Bo" in teacher.text


def test_a_half_written_question_waits_on_its_tab_until_it_is_added(room):
    def typed():
        return [teacher.fields("own")[name] for name in ("text", "answer")]

    teacher = room.teacher()
    teacher.presses("tab:1", "way:1")
    teacher.press("own", {"text": "Half of 6?", "draft": "yes"})
    teacher.presses("tab:0", "tab:1")
    assert typed() == ["Half of 6?", ""]
    whole = teacher.message("own", value={"text": "Half of 6?", "answer": "3"})
    late = teacher.message("own", value={"answer": "3", "draft": "yes"})
    teacher.receive(whole), teacher.receive(late)
    assert "It is added" in teacher.text and typed() == ["", ""]
