"""A name that is spelt another way, and a folder that is renamed, must not hide anyone's work."""

import shutil
from pathlib import Path

import pytest

from fraction_capture_widgets.session.record.pupils import looks_like

from ..support.screens import Browser, Pupil

MISSING = "Earlier work of Ada is missing from “my-work”."


@pytest.mark.parametrize(
    ("one", "other", "is_alike"),
    [
        ("captin poopy", "Captain Poopy 💩", True),
        ("Jose", "José", True),
        ("Jo", "Jo ⭐", True),
        ("Mary-Ann", "maryann", True),
        ("Ana", "Ada", True),
        ("Smaira", "Samira", True),
        ("Kristofer", "Kristopher", True),
        ("Ada", "Ada Lovelace", True),
        ("Sam", "Sam2", True),
        ("Ada", "Eva", False),
        ("Al", "Bo", False),
        ("李明", "李芳", False),
        ("Alexander", "Alessandro", False),
        ("Pupil 1", "Pupil 2", False),
        ("⭐", "Ada", False),
    ],
)
def test_which_names_look_alike(one, other, is_alike):
    assert looks_like(one, other) == looks_like(other, one) == is_alike


def typing(first, second="", browser=None):
    page = Pupil(browser=browser)
    if "leave" in page.header.keys:
        page.header.press("leave")
    page.header.submit("who", first=first, second=second)
    return page


@pytest.mark.parametrize(("key", "name", "answers"), [("same-name:0:0", "Ada", 1), ("new-name:0", "Ana", 0)])
def test_a_name_like_a_known_one_is_asked_about_once_and_never_joined_unasked(key, name, answers):
    Pupil("Ada").answer("name_fraction")
    page = typing("Ana")
    assert "“Ana” is a new name here, and it looks like “Ada”. Is that you?" in page.header.text
    assert not list(Path("my-work").glob("ana*"))
    page.header.press(key)
    assert f"Working: {name}" in page.header.text and len(page.events("answer")) == answers
    assert f"Working: {name}" in typing(name.upper()).header.text


def test_going_back_keeps_what_was_typed():
    Pupil("Ada")
    header = typing("Ana", "Cy").header
    header.press("retype")
    assert header.fields("who") == {"first": "Ana", "second": "Cy"}


def test_each_of_a_pair_is_asked_and_they_cannot_become_one_pupil():
    Pupil("Ada", "Benjamin")
    header = typing("Adda", "Benjamn").header
    header.presses("same-name:0:0", "same-name:1:0")
    assert "Working: Ada and Benjamin" in header.text
    assert "Working: Ana and Ada" in typing("Ana", "Ada").header.text
    header = typing("Benjamn", "Benjamim").header
    header.press("same-name:0:0")
    assert "Working: Benjamin and Benjamim" in header.text


def test_under_voila_another_browsers_names_are_not_told(monkeypatch):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    Pupil("Ada", browser=(hers := Browser()))
    assert "Ada" not in typing("Ana", browser=Browser()).header.text
    assert "it looks like “Ada”. Is" in typing("Ana", browser=hers).header.text


@pytest.fixture
def browser():
    """Ada has answered one question in it, and handed that in."""
    ada = Pupil("Ada", browser=(browser := Browser()))
    ada.answer("name_fraction")
    browser.handed_in = ada.hand_in()
    return browser


@pytest.mark.parametrize("moved_to", ["SECRET", "SECRET/my-work"])
def test_work_in_a_folder_that_was_renamed_or_dragged_is_found_and_brought_back(browser, moved_to):
    Path(moved_to).parent.mkdir(exist_ok=True)
    Path("my-work").rename(moved_to)
    Pupil(browser=browser).answer("lowest_terms")
    page = Pupil(lesson=2, browser=browser)
    screen = page.practice("lowest_terms")
    assert f"{MISSING} It is in the folder “SECRET”." in page.header.text
    assert all("Saved in" not in each.text and "Earlier work is missing" in each.text for each in (page.header, screen))
    page.hand_in()
    assert "The work that is missing is not in it." in page.header.text
    screen.presses("ask", "bring-back:0")
    assert all("Saved in" in each.text and "Earlier work" not in each.text for each in (page.header, screen))
    assert len(Pupil("Ada").events("answer")) == 2 and list(Path(moved_to).glob("ada*/*.jsonl"))


def test_a_pupils_own_folder_that_was_renamed_is_found(browser):
    next(Path("my-work").glob("ada*")).rename("my-work/Mine")
    page = Pupil(browser=browser)
    assert f"{MISSING} It is in the folder “Mine”." in page.header.text
    page.header.press("bring-back:0")
    assert len(page.events("answer")) == 1


def test_a_partners_copy_of_a_pairs_work_does_not_hide_that_ones_own_is_missing():
    Pupil("Ada", "Ben", browser=(browser := Browser())).answer("name_fraction")
    Pupil("Ben", browser=browser).answer("lowest_terms")
    Path("my-work").rename("SECRET")
    Pupil("Ada", "Ben", browser=browser).header.presses("bring-back:0", "bring-back:1")
    assert [len(Pupil(name).events("answer")) for name in ("Ada", "Ben")] == [1, 2]


@pytest.mark.parametrize("cure", ["hand-in", "folder", "go-without:0"])
def test_the_warning_of_deleted_work_stays_until_it_is_back_or_given_up(browser, cure):
    shutil.make_archive("kept", "zip", "my-work")
    shutil.rmtree("my-work")
    page = Pupil("Ben", browser=browser)
    assert "missing" not in page.header.text
    page.sign_in("Ada")
    assert f"{MISSING} Ask an adult" in page.header.text and "bring-back:0" not in page.header.keys
    if cure == "hand-in":
        page.header.upload("resume", {"x.json": browser.handed_in})
    elif cure == "folder":
        shutil.unpack_archive("kept.zip", "my-work")
        page.header.beat()
    else:
        page.header.press(cure)
    assert all("missing" not in each.header.text for each in (page, Pupil(browser=browser)))


def test_nothing_is_called_missing_that_was_never_done_or_that_the_browser_will_bring(browser, monkeypatch):
    Pupil("Ben", browser=browser)
    shutil.rmtree("my-work")
    assert "missing" not in Pupil(browser=browser).header.text
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "x")
    assert "missing" not in Pupil("Ada", browser=browser).header.text


def test_a_name_that_is_sent_before_the_kernel_has_heard_from_the_browser_is_taken_once():
    page = Pupil()
    early, again = (page.header.message("who", value={"first": name, "second": ""}) for name in ("Ada", "Ben"))
    page.header.browser = Browser()
    page.header.beat()
    assert page.header.page["epoch"] != early["epoch"]
    page.header.receive(early)
    page.header.receive(again)
    assert "Working: Ada" in page.header.text
