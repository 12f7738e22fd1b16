"""The browser's copy of a record, and asking for a hand-in. A dict stands in for the browser's store."""

import json
import shutil
import sys
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from fraction_capture_widgets.session.record.pupils import folder_name
from fraction_capture_widgets.widgets.lessons import plain_errors
from fraction_capture_widgets.widgets.lessons.keeping import browser_copy, reminder
from fraction_capture_widgets.widgets.runtime import notebook_hosts

from ..support.screens import Browser, Pupil, answer_on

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


def test_a_line_in_the_wrong_copy_or_a_damaged_one_is_passed_over(binder):
    profile = Profile()
    binder(profile, "Ada").answer("lowest_terms")
    profile.copies[folder_name(("Ben",))] = profile.copies[ADA] | {"0": "{]\n"}
    profile.copies[ADA]["0"] = "{]\n"
    again = binder(profile, "Ben")
    assert again.events("answer") == []
    again.sign_in("Ada")
    assert len(again.events("answer")) == 1


def test_a_later_releases_copy_is_left_as_it_is(binder):
    profile = Profile()
    binder(profile, "Ada")
    profile.copies[ADA][""] = json.dumps(json.loads(profile.copies[ADA][""]) | {"version": 99})
    before = dict(profile.copies[ADA])
    again = binder(profile)
    again.answer("lowest_terms")
    assert profile.copies[ADA] == before
    assert "Kept only until Binder closes" in again.header.text


@pytest.mark.parametrize("state", ["full", "deaf"])
def test_a_copy_that_fails_is_not_promised_and_is_tried_again(binder, wait, state):
    profile = Profile()
    pupil = binder(profile, "Ada")
    profile.state = state
    pupil.answer("lowest_terms")
    wait(1)
    assert "Kept only until Binder closes" in pupil.header.beat().text
    assert "First download your work" not in pupil.header.text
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


def test_a_hand_in_is_asked_for_after_a_rest_until_any_lesson_has_made_one(monkeypatch, wait):
    monkeypatch.setitem(sys.modules, "google.colab", object())
    pupil = Pupil("Ada")
    assert "Colab forgets your work" in pupil.header.text and "unkept" not in pupil.header.page
    question = pupil.answer("lowest_terms")
    wait(4)
    assert "hand-in-now" not in question.beat().keys and pupil.header.page["unkept"]
    wait(2)
    assert "hand-in-now" in question.beat().keys and "Press “Hand in” now" in pupil.header.text
    pupil.sign_in("Ben")
    assert "hand-in-now" not in question.keys and "unkept" not in question.page
    pupil.sign_in("Ada")
    assert "hand-in-now" in question.keys
    Pupil("Ada", lesson=2).hand_in()
    assert "hand-in-now" not in question.beat().keys and "unkept" not in pupil.header.page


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
    answer_on(question).press("hand-in-now")
    assert len(json.loads(question.downloads.popitem()[1])["events"]) == 4
    assert "hand-in-now" not in question.keys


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
