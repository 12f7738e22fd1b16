"""The browser's copy of a record, and asking for a hand-in. A dict stands in for the browser's store."""

import json
import shutil
import sys
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path, PurePosixPath
from types import SimpleNamespace

import pytest

from fraction_capture_widgets.session.record.pupils import folder_name
from fraction_capture_widgets.session.record.record import Record
from fraction_capture_widgets.widgets.lessons import page_state, plain_errors
from fraction_capture_widgets.widgets.lessons.keeping import browser_copy, reminder
from fraction_capture_widgets.widgets.runtime import notebook_hosts

from ..support.screens import Browser, Pupil, answer_on
from .test_frozen_samples import SAMPLES

ADA = folder_name(("Ada",))


class Profile(Browser):
    """Answers as frontend/keeping/copy.js does, but two lines at a time."""

    def __init__(self):
        super().__init__()
        self.copies, self.asked, self.state = defaultdict(dict), [], "well"

    def look_at(self, driver):
        driver.presenter.send = lambda message: "copy" in message and self.asked.append(message)
        super().look_at(driver)
        while self.asked:
            request = self.asked.pop()
            if self.state != "deaf":
                driver.presenter._receive(None, {"copy": request["copy"], **self.reply(**request)}, [])

    def reply(self, owner, write=None, after=None, unless=None, **_where):
        copy = self.copies[owner]
        if write and self.state == "full":
            return {"failed": True}
        if write or unless == len(copy):
            copy.update(write or {})
            return {"done": True}
        ids = [key for key in sorted(copy) if after is None or key > after][:2]
        return {"lines": {key: copy[key] for key in ids}, "after": ids[1] if ids[1:] else ""}


@pytest.fixture
def wait(monkeypatch):
    """Moves the clocks on by so many minutes."""
    passed = []
    monkeypatch.setattr(browser_copy, "time", SimpleNamespace(monotonic=lambda: 60 * sum(passed)))
    monkeypatch.setattr(reminder, "now", lambda: (datetime.now(UTC) + timedelta(minutes=sum(passed))).isoformat())
    return passed.append


@pytest.fixture
def binder(monkeypatch):
    """Starts a session, with an empty disk and a made-up user."""
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "x")

    def launch(profile, *names):
        shutil.rmtree("my-work", ignore_errors=True)
        monkeypatch.setenv("JUPYTERHUB_USER", profile.stored["token"])
        return Pupil(*names, browser=profile)

    return launch


@pytest.fixture
def colab(monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", object())


@pytest.fixture
def site(monkeypatch):
    def with_storage(storage):
        monkeypatch.setattr(page_state, "notebook_host", lambda *_, **__: notebook_hosts._site(storage))

    return with_storage


def hand_in(screen, key="hand-in"):
    """With the browser's word that the file has come."""
    screen.press(key)
    name, content = screen.downloads.popitem()
    screen.receive({"downloaded": name})
    return content


def is_pink(screen):
    return any("fcw-wrong" in node[1].get("class", "") for node in screen.nodes() if not isinstance(node, str))


def test_each_pupils_work_comes_back_to_them_alone(binder):
    profile = Profile()
    first = binder(profile, "Ada")
    first.finish()
    first.sign_in("Ben", "Cy")
    first.answer("lowest_terms")
    first.sign_in("Ada")
    adas = first.events("answer")

    again = binder(profile)
    assert again.header.page["scope"] == first.header.page["scope"]
    assert "Working: AdaSaved on Binder for now" in again.header.text
    assert "Welcome back. Your work so far: 3 answers" in again.header.text
    assert again.events("answer") == adas
    again.sign_in("cy")
    assert [event["pupils"] for event in again.events("answer")] == [["Ben", "Cy"]]
    again.sign_in("Dee")
    assert again.events("answer") == []
    assert binder(Profile(), "Ada").events("answer") == []


def test_nameless_work_comes_back_until_it_is_claimed(binder):
    profile = Profile()
    binder(profile).answer("lowest_terms")
    again = binder(profile)
    assert "Question 2" in again.practice("lowest_terms").text
    again.sign_in("Ada")
    again.header.press(next(key for key in again.header.keys if key.startswith("mine:")))
    last = binder(profile)
    assert len(last.events("answer")) == 1
    last.sign_in("Ben")
    assert "Was it you?" not in last.header.text


def test_version_1_of_the_copy_comes_back_whole(binder):
    """It was read out of Chromium. Ada had claimed some nameless work, and the last to work gave no name."""
    sample, profile = json.loads((SAMPLES / "browser-copy-v1.json").read_bytes()), Profile()
    scope = page_state._scope_of(PurePosixPath(sample["work_folder"]), None)
    profile.stored = json.loads(sample["local_storage"][f"fraction-capture:{scope}"])
    for line in sample["lines"]:
        profile.copies[line["key"][1]][line["key"][2]] = line["value"]
    assert {line["key"][0] for line in sample["lines"]} == {scope}
    before = {owner: dict(lines) for owner, lines in profile.copies.items()}

    pupil = binder(profile)
    assert "Question 2" in pupil.practice("lowest_terms").text
    for name in ("Zoë", "李明", "Ada"):
        pupil.sign_in(name)
        frozen = {key: json.loads(line) for key, line in before[folder_name((name,))].items() if key}
        assert {event["id"]: event for event in json.loads(pupil.hand_in())["events"]} == frozen
    assert "Was it you?1 answer, in 1 lesson" in pupil.header.text
    assert len(pupil.board(board="starter", seed=4).game.history) == 2
    assert profile.copies == before


def test_a_beat_goes_through_no_record_and_reads_no_note_that_is_unchanged(binder, monkeypatch):
    pupil = binder(Profile(), "Ada")
    pupil.answer("lowest_terms")
    hand_in(pupil.header)
    pupil.finish().beat()
    looked_at, whole = [], Record.__iter__
    monkeypatch.setattr(Record, "__iter__", lambda self: (looked_at.append(each) or each for each in whole(self)))
    monkeypatch.setattr(reminder, "read_bytes", None)
    assert pupil.header.beat().page["unkept"]
    assert len(looked_at) == 1  # To know that the copy has something.


def test_a_line_in_the_wrong_copy_or_a_damaged_one_is_passed_over(binder):
    profile = Profile()
    binder(profile, "Ada").answer("lowest_terms")
    profile.copies[folder_name(("Ben",))] = profile.copies[ADA] | {"0": "{]\n"}
    profile.copies[ADA]["0"] = "{]\n"
    again = binder(profile, "Ben")
    assert again.events("answer") == []
    again.sign_in("Ada")
    assert len(again.events("answer")) == 1


@pytest.mark.parametrize("damage", ["{]\n", '{"id":', '{"version": 2}\n'])
@pytest.mark.parametrize("place", [0, -1], ids=["heading", "answer"])
def test_a_damaged_line_is_written_again(binder, place, damage):
    profile = Profile()
    first = binder(profile, "Ada")
    first.answer("lowest_terms")
    file, whole = first.hand_in(), dict(profile.copies[ADA])
    profile.copies[ADA][list(whole)[place]] = damage
    binder(profile).header.upload("resume", {"ada.json": file})
    assert profile.copies[ADA] == whole


def test_a_damaged_heading_alone_stops_nothing(binder):
    profile = Profile()
    binder(profile, "Ada")
    profile.copies[ADA][""] = "{]\n"
    binder(profile).answer("lowest_terms")
    assert len(binder(profile).events("answer")) == 1


def test_a_later_releases_copy_is_left_as_it_is_and_stops_no_other(binder, wait):
    profile = Profile()
    binder(profile, "Ada")
    profile.copies[ADA][""] = json.dumps(json.loads(profile.copies[ADA][""]) | {"version": 99})
    before = dict(profile.copies[ADA])
    again = binder(profile)
    again.answer("lowest_terms")
    assert "Kept only until Binder closes" in again.header.text
    again.sign_in("Ben")
    again.answer("lowest_terms")
    wait(1)
    assert "Saved on Binder for now" in again.header.beat().text
    assert profile.copies[ADA] == before
    assert len(binder(profile).events("answer")) == 1


def test_claimed_work_stays_in_the_nameless_copy_until_its_owners_has_it(binder):
    profile = Profile()
    profile.copies[ADA][""] = '{"version": 99}\n'
    pupil = binder(profile)
    pupil.answer("lowest_terms")
    pupil.sign_in("Ada")
    pupil.header.press(next(key for key in pupil.header.keys if key.startswith("mine:")))
    assert "Was it you?" in binder(profile).header.text


def test_the_rescue_button_says_whose_work_it_has_and_outlasts_a_failed_write(binder):
    profile = Profile()
    pupil = binder(profile)
    assert "First download" not in pupil.header.text
    pupil.answer("lowest_terms")
    assert "First download the work with no name" in pupil.header.text
    pupil.sign_in("Ada")
    pupil.answer("lowest_terms")
    profile.state = "full"
    pupil.answer("count_sides")
    words = pupil.header.text
    assert "Kept only until Binder closes" in words
    assert words.index("download the work of Ada") < words.index("Run All Cells") < words.index("follow your link")


@pytest.mark.parametrize("state", ["full", "deaf"])
def test_a_copy_that_fails_is_not_promised_and_is_tried_again(binder, wait, state):
    profile = Profile()
    pupil = binder(profile, "Ada")
    profile.state = state
    pupil.answer("lowest_terms")
    wait(1)
    assert "Kept only until Binder closes" in pupil.header.beat().text
    assert "First download" not in pupil.header.text
    profile.state = "well"
    wait(1)
    assert "Saved on Binder for now" in pupil.header.beat().text
    assert len(binder(profile).events("answer")) == 1


def test_a_copy_that_was_cleared_is_made_again_and_another_tabs_work_is_read(binder, wait):
    profile = Profile()
    pupil = binder(profile, "Ada")
    pupil.answer("lowest_terms")
    profile.copies.clear()
    pupil.header.beat()
    other_tab = Pupil(folder="elsewhere", browser=profile)
    other_tab.answer("count_sides")
    wait(1)
    pupil.header.beat()
    assert len(pupil.events("answer")) == len(other_tab.events("answer")) == 2


def test_a_host_that_lasts_keeps_no_copy_and_asks_for_nothing(wait):
    profile = Profile()
    pupil = Pupil("Ada", browser=profile)
    question = pupil.answer("lowest_terms")
    wait(60)
    assert "hand-in-now" not in question.beat().keys and "unkept" not in question.page
    assert "before you go" not in pupil.header.text and not profile.copies


def test_a_hand_in_is_asked_for_after_a_rest_until_any_lesson_has_made_one(colab, wait):
    pupil = Pupil("Ada")
    assert "Colab forgets your work" in pupil.header.text and "unkept" not in pupil.header.page
    question = pupil.answer("lowest_terms")
    wait(4)
    assert "hand-in-now" not in question.beat().keys and pupil.header.page["unkept"]
    assert not is_pink(pupil.header)
    wait(2)
    assert "hand-in-now" in question.beat().keys and "Press “Hand in” now" in pupil.header.text
    assert is_pink(pupil.header)
    pupil.sign_in("Ben")
    assert "hand-in-now" not in question.keys and question.page["unkept"]
    pupil.sign_in("Ada")
    assert "hand-in-now" in question.keys
    hand_in(Pupil("Ada", lesson=2).header)
    assert "hand-in-now" not in question.beat().keys and "unkept" not in pupil.header.page


def test_a_hand_in_counts_only_once_the_browser_has_it(colab, wait):
    question = Pupil("Ada").answer("lowest_terms")
    wait(6)
    question.beat().press("hand-in-now")
    question.receive({"download": "cut"})
    question.receive({"downloaded": "capture-game.json"})
    assert "did not all arrive" in question.text and "hand-in-now" in question.keys and question.page["unkept"]
    question.press("hand-in-now")
    question.press("next")
    answer_on(question).receive({"downloaded": question.downloads.popitem()[0]})
    assert question.page["unkept"], "The second answer is not in that file."
    hand_in(question, "hand-in-now")
    assert "unkept" not in question.page


def test_a_change_of_pupil_asks_for_a_hand_in_first(colab):
    pupil = Pupil("Ada")
    for screen in (pupil.answer("lowest_terms"), pupil.header):
        screen.press("leave")
        assert "work of Ada is not handed in" in screen.text
        screen.press("stay")
        assert "not handed in" not in screen.text
    pupil.header.presses("leave", "leave-anyway")
    assert "who" in pupil.header.keys and pupil.header.page["unkept"]
    pupil.sign_in("Ada")
    pupil.header.press("leave")
    hand_in(pupil.header, "hand-in-first")
    assert "not handed in" not in pupil.header.text and "Look in your downloads" in pupil.header.text
    pupil.header.press("leave")
    assert "who" in pupil.header.keys and "unkept" not in pupil.header.page


def test_a_new_kernel_counts_from_the_last_hand_in(colab, wait):
    Pupil("Ada").answer("lowest_terms")
    wait(30)
    header = Pupil("Ada").header
    assert header.page["unkept"] and not is_pink(header)
    wait(6)
    assert is_pink(header.beat())
    file = hand_in(header)
    assert "unkept" not in Pupil("Ada").header.page
    shutil.rmtree("my-work")
    header = Pupil().header
    header.upload("resume", {"ada.json": file})
    assert "Working: Ada" in header.text and "unkept" not in header.page


@pytest.mark.parametrize("length", [None, 40], ids=["whole", "cut short"])
def test_version_1_of_the_note_of_a_hand_in_is_read(colab, length):
    shutil.copytree(SAMPLES / "my-work-v2", "my-work")
    Path("my-work", folder_name(("Zoë",)), ".handed-in").write_bytes((SAMPLES / "handed-in-v1").read_bytes()[:length])
    assert ("unkept" in Pupil("Zoë", lesson=2).header.page) == bool(length)


def test_a_later_releases_note_of_a_hand_in_is_left_as_it_is(colab):
    pupil, note = Pupil("Ada"), Path("my-work", ADA, ".handed-in")
    pupil.answer("lowest_terms")
    note.write_text('{"version": 2}')
    hand_in(pupil.header)
    assert (note.read_text(), "unkept" in pupil.header.page) == ('{"version": 2}', False)


def test_the_page_says_whose_work_makes_the_browser_ask_before_leaving(colab):
    pupil, nameless, adas = Pupil(), "no name on it is not handed in", "work of Ada is not handed in"
    header = pupil.header
    pupil.answer("lowest_terms")
    assert nameless not in header.text
    pupil.sign_in("Ada")
    assert "Was it you?" in header.text and nameless not in header.text
    header.press("not-mine")
    pupil.answer("lowest_terms")
    assert nameless in header.text and adas not in header.text
    header.presses("leave", "leave-anyway")
    assert nameless in header.text and adas in header.text
    pupil.sign_in("Ben")
    header.press(next(key for key in header.keys if key.startswith("mine:")))
    hand_in(header)
    assert header.page["unkept"] and adas in header.text and nameless not in header.text
    hand_in(Pupil("Ada", lesson=2).header)
    assert "unkept" not in header.beat().page and "not handed in" not in header.text


def test_older_nameless_work_that_is_claimed_after_a_hand_in_is_still_to_keep(colab):
    pupil = Pupil()
    pupil.answer("lowest_terms")
    pupil.sign_in("Ada")
    hand_in(pupil.header)
    pupil.header.press(next(key for key in pupil.header.keys if key.startswith("mine:")))
    assert pupil.header.page["unkept"]
    hand_in(pupil.header)
    assert "unkept" not in pupil.header.page


@pytest.mark.parametrize("storage", ["unproven", "week"])
def test_where_work_will_probably_last_only_the_ending_asks(site, wait, storage):
    site(storage)
    pupil = Pupil("Ada")
    question = pupil.answer("lowest_terms")
    wait(60)
    assert "hand-in-now" not in question.beat().keys and "unkept" not in question.page
    assert "before you go" not in pupil.header.text and not is_pink(pupil.header)
    ending = pupil.finish()
    assert "Press “Hand in” before you go" in ending.text
    hand_in(ending)
    assert "before you go" not in ending.text
    pupil.answer("count_sides")
    pupil.header.press("leave")
    assert "who" in pupil.header.keys


def test_no_reload_is_advised_where_it_would_lose_work(site):
    site("none")
    assert "Reload the page" not in Pupil("Ada").header.text
    site("lasting")
    assert "Reload the page" in Pupil("Ada").header.text
    Path("a-file").touch()
    unsaved = Pupil("Ada", folder="a-file/my-work").answer("lowest_terms").text
    assert "Reload the page" not in unsaved and "you may lose your work" in unsaved


def test_a_games_first_move_is_work_to_keep(binder):
    board = binder(Profile(), "Ada").board()
    assert "unkept" not in board.page
    board.press("roll")
    assert board.page["unkept"]


def test_a_hand_in_is_asked_for_after_long_work_and_at_the_end(binder, wait, monkeypatch):
    monkeypatch.setattr(reminder, "_OF_REST", timedelta(days=1))
    pupil = binder(Profile(), "Ada")
    assert "about ten minutes" in pupil.finish().text
    question = pupil.practice("lowest_terms")
    wait(14)
    assert "hand-in-now" not in question.beat().keys
    wait(2)
    assert len(json.loads(hand_in(answer_on(question), "hand-in-now"))["events"]) == 4
    assert "hand-in-now" not in question.keys and "before you go" not in pupil.header.text


@pytest.mark.parametrize(
    ("folder", "is_copied", "storage", "saved", "caution", "forgets"),
    [
        ("/drive", False, "lasting", "Saved in this browser", "", False),
        ("/drive", False, "", "Saved in this browser for now", "", False),
        ("/drive", False, "unproven", "Saved in this browser for now", "If this is a private", False),
        ("/drive", False, "week", "Saved in this browser for now", "This browser may clear", False),
        ("/drive", False, "private", "Saved in this browser for now", "This looks like a priv", True),
        ("/drive", False, "none", "Kept only until you leave this page", "This page will forget", True),
        ("/memory", False, "lasting", "Kept only until you leave this page", "This page will forget", True),
        ("/memory", True, "lasting", "Saved in this browser", "", False),
    ],
)
def test_the_site_claims_only_what_is_known(monkeypatch, folder, is_copied, storage, saved, caution, forgets):
    monkeypatch.setattr(notebook_hosts, "sys", SimpleNamespace(platform="emscripten", modules={}))
    monkeypatch.setattr(notebook_hosts, "_storage", "")
    notebook_hosts.learn_storage(storage)
    host = notebook_hosts.notebook_host(Path(folder), is_copied=is_copied)
    assert (str(host.saved), host.forgets, host.lasts) == (saved, forgets, saved == "Saved in this browser")
    assert str(host.caution).startswith(caution) and bool(host.caution) == bool(caution)


@pytest.mark.parametrize(("host", "advice"), [("colab", "Runtime menu"), ("voila", "Reload the page")])
def test_no_advice_names_a_menu_that_the_host_lacks(monkeypatch, capsys, host, advice):
    if host == "colab":
        monkeypatch.setitem(sys.modules, "google.colab", object())
    monkeypatch.setenv("SERVER_SOFTWARE", host)
    for name in ("last_type", "last_value", "last_traceback"):
        monkeypatch.setattr(sys, name, None, raising=False)
    plain_errors._advise(None, NameError, NameError(name="lesson"), None)
    header = Pupil("Ada").header
    in_class = notebook_hosts.class_host(is_hub=False).if_gone
    for words in (capsys.readouterr().out, header.page["asleep"], header.text, header.stage._still(), str(in_class)):
        assert advice in words and "Run menu" not in words


@pytest.mark.parametrize("has_handed_in", [False, True])
def test_opening_anothers_file_tells_of_work_that_is_left_behind(colab, has_handed_in):
    ada = Pupil("Ada", folder="elsewhere")
    ada.answer("lowest_terms")
    file = hand_in(ada.header)
    ben = Pupil("Ben")
    ben.answer("lowest_terms")
    if has_handed_in:
        hand_in(ben.header)
    ben.header.upload("resume", {"ada.json": file})
    assert "Working: Ada" in ben.header.text and "The work of Ada is back" in ben.header.text
    assert ("Some of the work of Ben is not handed in yet" in ben.header.text) != has_handed_in
