"""Hand-ins, other tabs, and the truth about saving."""

import errno
import json
import os
import shutil
import sys
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.match import Match
from fraction_capture_widgets.games.setup import Setup
from fraction_capture_widgets.session.record import stored_record

from ..support.reports import findings, tallies
from ..support.screens import Driver, Pupil, answer_on


def test_one_hand_in_from_any_page_carries_the_whole_course_and_says_how_much():
    for lesson in range(1, 6):
        Pupil("Ada", lesson=lesson).finish()
    Pupil("Ada", lesson="play").board().press("roll")
    start = Pupil("Ada", lesson=0)
    file = start.hand_in()
    assert "It has your work until now: 15 answers and 1 game, in 5 lessons and on other pages." in start.header.text
    elsewhere = Pupil("Ben", lesson=7, folder="empty")
    contents = elsewhere.show(elsewhere.lesson.contents())
    for _ in range(2):
        elsewhere.header.upload("resume", {"x.json": file})
        assert "The work of Ada is back: 15 answers and 1 game, in 5 lessons and" in elsewhere.header.text
    assert contents.text.count("Done") == 5
    assert "Ada rolled" in Pupil("Ada", lesson="play", folder="empty").board().text
    assert Pupil("Ada", folder="empty").hand_in() == file
    assert Pupil("Ben", folder="empty").events("answer") == []


def test_the_word_on_a_hand_in_goes_once_there_is_more_work():
    ada = Pupil("Ada")
    ada.answer("name_fraction")
    ada.hand_in()
    assert "Look in your downloads" in ada.header.beat().text
    ada.answer("lowest_terms")
    assert "Look in your downloads" not in ada.header.beat().text


def test_a_design_is_not_called_saved_until_it_is_played():
    screen = Driver(Pupil("Ada").lesson.designer())
    assert "Saved in" not in screen.text and "A design is kept once" in screen.text
    screen.press("try")
    assert "Saved in" in screen.text


def test_an_empty_hand_in_says_so_at_both_ends():
    ada, elsewhere = Pupil("Ada"), Pupil(folder="empty")
    elsewhere.header.upload("resume", {"x.json": ada.hand_in()})
    assert "no answers or games in it yet" in ada.header.text
    assert "“x.json” has no answers or games in it" in elsewhere.header.text and "is back" not in elsewhere.header.text
    assert "Working: Ada" not in elsewhere.header.text


def test_several_files_each_go_to_their_own_pupil_and_a_bad_one_is_named():
    files = {}
    for name in ("Ada", "Ben"):
        pupil = Pupil(name)
        pupil.answer("name_fraction")
        files[f"{name}.json"] = pupil.hand_in()
    cy = Pupil("Cy", folder="other")
    cy.header.upload("resume", {"huge.json": bytes(50_000_001), **files})
    assert "Working: Cy" in cy.header.text and "“huge.json”: it is larger than 50 MB" in cy.header.text
    assert [len(Pupil(name, folder="other").events("answer")) for name in ("Ada", "Ben", "Cy")] == [1, 1, 0]


def test_a_pairs_hand_in_has_all_that_each_of_them_did():
    Pupil("Ada").answer("name_fraction")
    Pupil("Ben", "Cy").answer("lowest_terms")
    Pupil(folder="other").header.upload("resume", {"x.json": Pupil("Ada", "Ben").hand_in()})
    assert [[event["pupils"] for event in Pupil(name, folder="other").events("answer")] for name in ("Ada", "Ben")] == [
        [["Ada"]],
        [["Ben", "Cy"]],
    ]


def test_the_contents_follow_other_tabs_and_replay_no_game(monkeypatch):
    start = Pupil("Ada", lesson=0)
    contents, exercise = start.show(start.lesson.contents()), start.practice("name_fraction")
    other = Pupil("Ada", lesson=2)
    other.finish()
    other.board().press("roll")
    Pupil("Ada", lesson=0).answer("name_fraction")
    monkeypatch.setattr(Match, "replay", None)
    start.header.beat()
    assert "Equivalent fractions★★★Done" in contents.text
    assert "Question 2★☆☆" in exercise.text
    start.finish().beat()
    assert "Start here★★★Done" in contents.text


def test_a_beat_sends_no_page_when_nothing_has_changed():
    ada = Pupil("Ada")
    screens = [ada.header, ada.board(), ada.answer("name_fraction"), ada.show(ada.lesson.contents())]
    screens[1].press("roll")
    ada.header.beat()
    versions = [screen.presenter.layer.version for screen in screens]
    answer_on(Pupil("Ben").practice("name_fraction"))
    assert [screen.beat().presenter.layer.version for screen in screens] == versions


def test_a_stale_tabs_move_is_kept_but_the_longer_game_is_shown():
    Pupil("Ada").board().game.roll(1, 2)
    fresh, stale = Pupil("Ada").board(), Pupil("Ada").board()
    fresh.game.claim("1/2", {0: 1})
    fresh.game.roll(3, 4)
    stale.game.pass_turn()
    assert [len(board.beat().game.history) for board in (fresh, stale, Pupil("Ada").board())] == [3, 3, 3]
    assert "has caught up" in stale.text and "has caught up" not in fresh.text
    replay = Driver(fcw.Replay())
    replay.upload("open", {"x.json": Pupil("Ada").hand_in()})
    assert "2. Equal parts, Fraction Capture: Ada and Guest" in replay.text


def test_a_stale_tabs_move_does_not_bring_back_a_game_that_was_put_away():
    Pupil("Ada").board().game.roll(1, 2)
    fresh, stale = Pupil("Ada").board(), Pupil("Ada").board()
    fresh.press("new")
    fresh.submit("start")
    fresh.game.roll(5, 6)
    stale.game.pass_turn()
    assert Pupil("Ada").board().game.rolled == stale.beat().game.rolled == (5, 6)


@pytest.mark.parametrize(
    "open_board", [lambda: Pupil("Ada").board(), lambda: Driver(fcw.FractionCapture(save_to="a.json"))]
)
def test_the_game_before_is_still_there_when_the_page_is_run_again(open_board):
    def rolled(board):
        return board.stage._screen.showing().series.match.state.rolled

    board = open_board()
    board.press("roll")
    first = rolled(board)
    board.press("new")
    board.submit("start")
    board = open_board()
    assert rolled(board) is None
    board.presses("new", "previous")
    assert rolled(board) == rolled(open_board()) == first


def test_a_class_codes_settings_from_elsewhere_do_not_put_an_empty_game_over_its_own():
    active, idle, at_home = Pupil("Ada"), Pupil("Ada"), Pupil("Ada", folder="home")
    boards = [pupil.board() for pupil in (active, idle, at_home)]
    boards[0].press("new")
    boards[0].submit("start", code=to_code(Setup(fcw.FractionGame().match.rules, 1, fcw.Settings(hints=False))))
    boards[0].game.roll(1, 2)
    boards[1].beat()
    at_home.header.upload("resume", {"x.json": active.hand_in()})
    assert [board.beat().game.rolled for board in (*boards, Pupil("Ada", folder="home").board())] == [(1, 2)] * 4
    assert len(active.events("game")) == 1


def test_a_pair_find_their_work_in_either_order_when_only_one_brought_it():
    Pupil("Ada", "Ben").board().press("roll")
    Pupil(folder="other").header.upload("resume", {"x.json": Pupil("Ada").hand_in()})
    assert "Ada rolled" in Pupil("Ben", "Ada", folder="other").board().text
    assert len(Pupil("Ben", folder="other").events("game")) == 1


def test_a_clock_that_is_ahead_does_not_hide_later_games(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("fraction_capture_widgets.session.record.entries.now", lambda: "2999-01-01T00:00:00.000000+00:00")
        Pupil("Ada").board().game.roll(1, 2)
    board = Pupil("Ada").board()
    board.press("new")
    board.submit("start")
    board.game.roll(5, 6)
    assert Pupil("Ada").board().game.rolled == (5, 6)


def test_saving_reads_nothing_and_no_file_grows_without_end(monkeypatch):
    screen = Pupil("Ada").practice("lowest_terms")
    with monkeypatch.context() as patch:
        patch.setattr(stored_record, "read_work", None)
        for _ in range(300):
            answer_on(screen).press("next")
    sizes = [path.stat().st_size for path in Path("my-work").glob("*/*.jsonl")]
    assert len(sizes) > 1 and max(sizes) < 33_000


def test_signing_in_opens_no_other_pupils_files(monkeypatch):
    for name in ("Ada", "Ben", "Cy", "Di"):
        Pupil(name).answer("name_fraction")
    Pupil()
    opened, real = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, *how, **more: opened.append(path) or real(path, *how, **more))
    assert "★☆☆" in Pupil("Ben").practice("name_fraction").text
    assert {path.parent.name[:3] for path in opened if path.suffix == ".jsonl"} == {"ben"}


@pytest.mark.parametrize("index", ["", "[1]", '{"ada-x": 3}', '{"gone-12345678": {"ada": "Ada"}}'])
def test_the_index_of_pupils_is_only_a_short_cut(index):
    Pupil("Ada").answer("name_fraction")
    Path("my-work/.pupils.json").write_text(index)
    page = Pupil()
    page.header.press("known:0")
    assert len(page.events("answer")) == 1


def test_a_sync_tools_copy_of_a_whole_folder_is_merged():
    Pupil("Ada").answer("name_fraction")
    Pupil("Ada", folder="other").answer("lowest_terms")
    (theirs,) = Path("other").glob("ada-*")
    shutil.copytree(theirs, f"my-work/{theirs.name} (1)")
    assert len(Pupil("Ada").events("answer")) == 2


def test_where_nothing_can_be_saved_each_widget_says_so_and_the_work_is_saved_when_it_can_be():
    Path("my-work").write_text("A file where the folder should be")
    ada = Pupil("Ada")
    screens = [ada.header, ada.answer("name_fraction"), ada.board()]
    assert all("Not saved" in screen.text and "Press “Hand in” to keep your work" in screen.text for screen in screens)
    screens[2].press("rescue")
    assert b"name_fraction" in screens[2].downloads.popitem()[1]
    ada.sign_in("Ben")
    Path("my-work").unlink()
    ada.header.beat()
    assert all("Saved in “my-work”" in screen.text and "Not saved" not in screen.text for screen in screens)
    assert len(Pupil("Ada").events("answer")) == 1


def test_a_full_disk_loses_nothing_and_leaves_no_stumps(monkeypatch):
    def fail(_file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    screen = Pupil("Ada").practice("name_fraction")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        for _ in range(3):
            answer_on(screen).beat().press("next")
        assert "no space left" in screen.text
        assert len(list(Path("my-work").glob("*/*"))) == 1
    assert "no space left" not in screen.beat().text
    assert len(Pupil("Ada").events("answer")) == 3


def test_a_folder_that_closes_is_noticed_before_the_next_answer(monkeypatch):
    screens = Pupil("Ada").answer("name_fraction"), Driver(fcw.FractionCapture(save_to="a.json"))
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert all("read-only" in screen.beat().text and "Not saved" in screen.text for screen in screens)


@pytest.mark.parametrize("beats", [True, False])
def test_work_whose_folder_is_taken_away_is_written_again(beats):
    screen = Pupil("Ada").answer("name_fraction")
    shutil.rmtree("my-work")
    screen.press("next")
    screen.beat() if beats else answer_on(screen)
    assert len(Pupil("Ada").events("answer")) == (1 if beats else 2)


def test_a_newer_file_on_the_device_is_left_untouched():
    Pupil("Ada").answer("name_fraction")
    (file,) = Path("my-work").glob("*/*.jsonl")
    file.write_text(newer := file.read_text().replace('"version":2', '"version":3'))
    ada = Pupil("Ada")
    ada.answer("name_fraction")
    assert "newer version" in ada.header.text
    assert (file.read_text(), len(Pupil("Ada").events("answer"))) == (newer, 1)


def test_a_kind_of_event_from_a_later_release_is_carried_along():
    file = json.loads(Pupil("Ada").hand_in())
    file["events"] = [{"id": "1", "when": "", "pupils": ["Ada"], "lesson": "our-picnic", "place": "", "what": "song"}]
    Pupil().header.upload("resume", {"x.json": json.dumps(file).encode()})
    assert Pupil("Ada").events("song") == file["events"]
    assert tallies(findings(Pupil("Ada").hand_in())) == {"Ada": None}


def test_a_board_says_whether_and_where_it_is_kept():
    assert "This game is not being kept." in Driver(fcw.PolygonCapture()).text
    assert "Saved in “a.json”" in Driver(fcw.PolygonCapture(save_to="a.json")).text


@pytest.mark.parametrize(
    ("variable", "saved", "advice"),
    [
        ({}, "Saved in “my-work”", "start Jupyter again"),
        ({"SERVER_SOFTWARE": "voila/0.5"}, "Saved on the computer that runs these pages", "Reload the page"),
        ({"JUPYTERHUB_USER": "ada"}, "in your account", "log in"),
        ({"JUPYTERHUB_USER": "x", "BINDER_LAUNCH_HOST": "x"}, "Kept only until Binder closes", "follow your link"),
        ("google.colab", "Kept only until Colab closes", "Runtime menu"),
    ],
)
def test_each_host_has_its_own_truth_and_advice(monkeypatch, variable, saved, advice):
    if isinstance(variable, str):
        monkeypatch.setitem(sys.modules, variable, object())
    for name, value in variable.items() if isinstance(variable, dict) else ():
        monkeypatch.setenv(name, value)
    text = Pupil("Ada").header.text
    assert saved in text and advice in text


def test_a_board_that_could_not_save_does_not_advise_running_it_again():
    board = Driver(fcw.FractionCapture(save_to="games/a.json"))
    assert "Run All Cells" in board.text
    shutil.rmtree("games", ignore_errors=True)
    Path("games").write_text("In the way")
    board.press("roll")
    assert "Not saved" in board.text and "you may lose your work" in board.text and "Run All Cells" not in board.text
