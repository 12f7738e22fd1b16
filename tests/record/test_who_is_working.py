"""Work goes to whoever did it. A `Browser` is one device, and each `Pupil` is one kernel."""

import json
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.pupil import Tally
from fraction_capture_widgets.games.saves import match_to_file
from fraction_capture_widgets.session.record.device import Device
from fraction_capture_widgets.session.record.pupils import as_pupils, folder_name, hand_in_name
from fraction_capture_widgets.session.record.sign_in import SignIn

from ..support.reports import findings, tallies
from ..support.screens import Browser, Driver, Pupil, answer_gestures, answer_on


def claim(screen):
    screen.press(next(key for key in screen.keys if key.startswith("mine:")))


def test_a_change_of_pupil_reaches_a_running_lesson_before_it_takes_another_answer():
    browser = Browser()
    second = Pupil("Ada", lesson=2, browser=browser)
    done, board, practice = second.finish(), second.board(), second.practice("lowest_terms")
    board.press("roll")
    (key, typed) = answer_gestures(practice.task)[0]
    meant_for_ada = practice.message(key, value=typed)
    Pupil(lesson=0, browser=browser).sign_in("Ben")
    practice.receive(meant_for_ada)
    assert all("Ben" in screen.text and "Ada" not in screen.text for screen in (done, board, practice, second.header))
    assert "☆☆☆" in done.text and "roll" in board.keys
    answer_on(practice)
    assert [len(Pupil(name).events("answer")) for name in ("Ada", "Ben")] == [3, 1]


def test_a_widget_that_is_drawn_late_does_not_undo_a_sign_in():
    device = Device(Path("my-work"))
    device.follow(before := SignIn("browser-0"))
    device.sign_in(["Ada"])
    device.follow(before)
    assert device.author.pupils == ("Ada",)
    device.follow(SignIn("browser-1", ("Ben",)))
    assert device.author.pupils == ("Ben",)


def test_a_lesson_that_is_opened_later_does_not_ask_again():
    browser = Browser()
    Pupil("Ada", browser=browser)
    later = Pupil(lesson=2, browser=browser)
    assert "Working: Ada" in later.header.text
    assert "Who is working?" in Pupil(lesson=2, browser=Browser()).header.text


def test_under_voila_each_browser_has_its_own_pupil_names_and_nameless_work(monkeypatch):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    first, second = Browser(), Browser()
    Pupil(browser=first).answer("name_fraction")
    assert "★☆☆" in Pupil(browser=first).practice("name_fraction").text
    assert "☆☆☆" in Pupil(browser=second).practice("name_fraction").text
    ben, ada = Pupil("Ben", browser=second), Pupil("Ada", browser=first)
    assert "Was it you?" in ada.header.text and "Was it you?" not in ben.header.text
    ben.answer("lowest_terms")
    ben.header.press("leave")
    assert "Ben" in ben.header.text and "Ada" not in ben.header.text
    assert "Working: Ada" in Pupil(browser=first).header.text


def test_the_name_is_asked_in_one_place_which_the_pupil_can_move():
    Pupil("Ada").answer("name_fraction")
    page = Pupil()
    screens = [page.header, page.practice("name_fraction"), page.board(), page.show(page.lesson.contents())]
    assert ["who" in screen.keys for screen in screens] == [True, False, False, False]
    assert [screen.keys for screen in screens[1:]] == [["ask"]] * 3
    screens[2].press("ask")
    assert ["who" in screen.keys for screen in screens] == [False, False, True, False]
    screens[2].submit("who", first=" ada")
    assert "★☆☆" in screens[1].text and "Your work so far: 1 answer, in 1 lesson." in screens[2].text


def test_with_no_header_on_the_page_the_first_widget_asks():
    Pupil("Ada")
    page = Pupil()
    first, second = page.practice("name_fraction"), page.board()
    page.header.stage.close()
    assert ("who" in first.keys, "who" in second.keys) == (True, False)


def test_running_the_first_cell_again_does_not_leave_other_cells_with_the_last_pupil():
    ada = Pupil("Ada")
    board = ada.board()
    ada.header.stage.close()
    ada.header = Driver(fcw.Lesson(1, folder="./my-work/../my-work")._header())
    ada.sign_in("Ben")
    board.press("roll")
    assert [event["saved"]["players"] for event in ada.events("game")] == [["Ben", "Guest"]]


def test_coming_back_as_the_same_pupil_keeps_what_was_half_done():
    ada = Pupil("Ada")
    screen = ada.practice("shade_fraction")
    screen.press("piece:1")
    screen.presses("leave", "known:0")
    assert screen.stage._screen.seen.draft == 1


def test_nameless_work_is_given_only_after_asking_and_only_once():
    browser = Browser()
    page = Pupil(browser=browser)
    done = page.finish()
    page.board(opponent="easy").press("roll")
    page.sign_in("Ben")
    assert "☆☆☆" in done.text
    assert "Was it you?3 answers and 1 game, in 1 lesson, just now." in page.header.text
    page.header.press("not-mine")
    assert page.events("answer") == [] and "Was it you?" not in Pupil("Ben").header.text
    ada = Pupil("Ada", lesson=4, browser=browser)
    claim(ada.header)
    assert len(ada.events("answer")) == 3
    assert "Ada rolled" in Pupil(browser=browser).board(opponent="easy").text
    assert "Was it you?" not in Pupil("Cy").header.text


def test_a_no_can_be_taken_back_and_a_pairs_no_is_not_each_ones():
    Pupil().finish()
    pair = Pupil("Gus", "Hana")
    assert "Did you two do it together?" in pair.header.text
    pair.header.press("not-mine")
    gus = Pupil("Gus")
    gus.header.press("not-mine")
    assert "not-mine" not in Pupil("Gus", "Ivy").header.keys
    gus.header.press("ask-again")
    claim(gus.header)
    assert len(gus.events("answer")) == 3


def test_going_on_without_a_name_puts_the_question_away():
    board = Pupil("Ada").board()
    board.presses("leave", "nameless")
    assert "who" not in board.keys
    board.presses("roll", "ask", "nameless")
    assert "who" not in board.keys and "rolled" in board.text


def test_two_names_in_one_box_are_asked_about_and_a_known_name_keeps_its_spelling():
    for typed in (("Ada and Ben", ""), ("Ada&Ben", " "), ("Ada+Ben", "")):
        assert "one name in each box" in Pupil(*typed).header.text
    Pupil("Ben")
    assert "Working: Ben" in Pupil("ben").header.text
    Pupil("aDA")
    assert "Working: Ada" in Pupil("Ada").header.text


def test_a_design_with_no_move_is_offered_to_its_maker():
    pupil = Pupil(lesson=12, browser=Browser())
    designer = pupil.show(pupil.lesson.designer())
    designer.submit("options", board="advanced")
    designer.press("try")
    pupil.sign_in("Ada")
    assert "1 game with no moves yet" in pupil.header.text


def test_a_new_pupil_who_chose_an_opponent_first_is_not_welcomed_back():
    pupil = Pupil(browser=Browser())
    pupil.board().press("alone")
    pupil.sign_in("Ada")
    assert "Working: Ada" in pupil.header.text
    assert "Welcome back" not in pupil.header.text


def test_a_pairs_hand_in_with_a_damaged_heading_still_goes_to_each_of_them():
    Pupil("Ada").finish()
    Pupil("Ben", lesson=2).finish()
    damaged = Pupil("Ada", "Ben").hand_in().replace(b'"pupils"', b'"pupils', 1)
    elsewhere = Pupil(folder="elsewhere")
    elsewhere.header.upload("resume", {"both.json": damaged})
    assert len(Pupil("Ada", folder="elsewhere").events("answer")) == 3


def test_two_pages_cannot_both_claim_one_lot():
    Pupil().finish()
    ada, ben = Pupil("Ada"), Pupil("Ben")
    claim(ada.header)
    claim(ben.header)
    assert "just been claimed" in ben.header.text
    assert [len(pupil.events("answer")) for pupil in (ada, ben)] == [3, 0]


def test_a_lot_that_is_claimed_while_saving_fails_is_given_once_saving_works(monkeypatch):
    Pupil().finish()
    ada = Pupil("Ada")
    with monkeypatch.context() as patch:
        patch.setattr("fraction_capture_widgets.session.record.stored_record.append_bytes", lambda *_: "no")
        claim(ada.header)
        assert "Was it you?" not in ada.header.text
    assert "Was it you?" in Pupil("Ben").header.text
    ada.header.beat()
    assert "Was it you?" not in Pupil("Ben").header.text and len(Pupil("Ada").events("answer")) == 3


def test_under_voila_a_device_reads_no_others_nameless_work_but_jupyterlab_offers_all(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("SERVER_SOFTWARE", "voila/0.5")
        Pupil(browser=Browser()).finish()
        patch.setattr("fraction_capture_widgets.session.record.stored_record.read_work", None)
        assert "Was it you?" not in Pupil(browser=Browser()).header.text
    assert "Was it you?3 answers" in Pupil("Ada").header.text


def test_two_nameless_pupils_are_asked_about_apart():
    page = Pupil("Ada", browser=Browser())
    screen = page.practice("name_fraction")
    for answers in (1, 2):
        page.header.presses("leave", "nameless")
        assert "No name yet" in screen.text and "☆☆☆" in screen.text
        for _ in range(answers):
            answer_on(screen).press("next")
        page.sign_in("Ada")
    page.sign_in("Ben")
    claim(page.header)
    assert len(page.events("answer")) == 2
    assert "Was it you?1 answer, in 1 lesson" in page.header.text


def test_a_pupil_who_never_gives_a_name_goes_on_from_day_to_day():
    Pupil(browser=Browser()).answer("name_fraction")
    assert "★★☆" in Pupil(browser=Browser()).answer("name_fraction").text


def test_a_pairs_work_is_in_both_records_and_their_game_waits_for_both():
    pair = Pupil("Ada", "Ben")
    pair.finish()
    pair.board().press("roll")
    for name in ("Ada", "Ben"):
        alone = Pupil(name)
        assert "Done" in alone.show(alone.lesson.contents()).text
        assert "roll" in alone.board().keys
    assert "Ada rolled" in Pupil("Ben", "Ada").board().text
    assert "☆☆☆" in Pupil("Ada", "Cy").show(fcw.Lesson(1).exit_questions(*["name_fraction"] * 3)).text


def make_two_mistakes_and_pass(game):
    for _ in range(2):
        game.roll(3, 4)
        with pytest.raises(fcw.IllegalMove):
            game.claim("3/4", {game.match.state.current: 3})
        game.pass_turn()
        game.roll(1, 7)
        game.pass_turn()


def test_seats_hold_pupils_and_a_guests_mistakes_are_nobodys():
    hana = Pupil("Hana K")
    board = hana.board(board=[8] * 6)
    board.press("new")
    assert not {"first", "second"} & set(board.fields("start"))
    board.submit("start", starts="1", first="Gus", second="Hana")
    assert board.game.players == ("Guest", "Hana K")
    make_two_mistakes_and_pass(board.game)
    report = findings(hana.hand_in(), match_to_file(board.game.match))
    assert (tallies(report), report.topics) == ({"Hana K": None}, [])


def test_names_from_code_or_a_file_neither_take_a_pupils_seat_nor_become_pupils():
    hana = Pupil("Hana K")
    board = hana.board(board=[8] * 6, players=["Gus", "Hana"])
    make_two_mistakes_and_pass(board.game)
    files = [match_to_file(board.game.match)]
    theirs = fcw.FractionGame(board=[8] * 6)
    make_two_mistakes_and_pass(theirs)
    fcw.FractionCapture(theirs, opponent="easy")
    board.press("new")
    board.upload("open", {"theirs.json": match_to_file(theirs.match)})
    assert tallies(findings(*files, hana.hand_in())) == {"Hana K": None}


def test_each_of_a_pair_has_their_own_moves_whoever_goes_first():
    pair = Pupil("Ada", "Ben")
    board = pair.board(board=[8] * 6)
    board.press("new")
    board.submit("start", starts="1")
    make_two_mistakes_and_pass(board.game)
    assert tallies(findings(pair.hand_in())) == {"Ada": None, "Ben": Tally(right=0, unaided=2)}


@pytest.mark.parametrize(
    "typed",
    ["\u200eAda", "Ada\u200f", "A\u200bda", "\u202aAda\u202c", "\ufeffada ", "A\u00adda", "Ada\ufe0f", "Ａｄａ"],
)
def test_what_cannot_be_seen_does_not_make_another_pupil(typed):
    Pupil("Ada").answer("name_fraction")
    assert "★☆☆" in Pupil(typed).practice("name_fraction").text
    assert len(findings(Pupil("Ada").hand_in(), Pupil(typed, folder="other").hand_in()).pupils) == 1
    assert as_pupils(["Ada", typed]) == ("Ada",)


@pytest.mark.parametrize("typed", ["", " ", "\u200b", "\u3164\u200d"])
def test_a_name_with_nothing_to_see_is_refused(typed):
    assert "Type your name first." in Pupil(typed).header.text


def test_different_names_give_different_files_and_folders():
    names = ["रीना", "रानी", "🐱", "🐶", "李明", "王芳", "Ada B", "Ada-B", "Ada/B", "../..", "CON", "é" * 40]
    for name_of in (hand_in_name, folder_name):
        made = {name_of((name,)).casefold() for name in names}
        assert len(made) == len(names) and all(Path(each).name == each and len(each.encode()) < 200 for each in made)
    assert hand_in_name(("रीना",)).startswith("रीना-work-")


@pytest.mark.parametrize("stored", [{"pupils": 3}, {"pupils": ["a" * 99]}, {"recent": [[], 7]}, {"nameless": "yes"}])
def test_a_spoilt_memory_in_the_browser_signs_nobody_in(stored):
    ada = Pupil("Ada")
    ada.header.receive({"who": json.dumps({"token": "d-1", **stored})})
    assert "who" in ada.header.keys and json.loads(ada.header.page["who"])["token"] == "d-1"
