"""Whose work it is, and whether it is saved, in a real JupyterLab."""

import shutil

import psutil
import pytest
from playwright.sync_api import expect

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.registry import ask

from ..support import hosts
from ..support.playing import named, no_errors
from ..support.screens import Pupil
from .test_course import answer, sign_in

pytestmark = pytest.mark.browser


def open_lesson(lab, number, page=None, folder="my-work"):
    """With a page, in another tab of the same browser."""
    name = hosts.write_notebook(
        lab.folder / f"{folder}-{number}.ipynb",
        f"import fraction_capture_widgets as fcw\nlesson = fcw.Lesson({number}, folder={folder!r})\nlesson",
        "lesson.practice('lowest_terms')",
        "lesson.contents()",
    )
    if page:
        page = page.context.new_page()
        hosts.open_notebook(page, lab.address, f"{lab.folder.name}/{name}")
    else:
        page = lab(name=name, viewport={"width": 1200, "height": 1100})
    named(page, "Your course").widget.wait_for()
    expect(page.locator(".fcw[data-stale]")).to_have_count(0)
    return page


def question(lesson, number=0):
    return ask("lowest_terms", (lesson, "lowest_terms"), number, fcw.Settings(), level=1)


def answers_of(lab, name, folder="my-work"):
    return [event["lesson"] for event in Pupil(name, folder=lab.folder / folder).events("answer")]


def test_a_change_of_pupil_reaches_another_running_lesson(lab):
    second = open_lesson(lab, 2)
    sign_in(second, "Ada")
    exercise = named(second, "Exercise")
    answer(exercise, question(2))
    start = open_lesson(lab, 0, second)
    header = named(start, "Who is working?")
    header.says("Working: Ada")
    expect(start.locator(".fcw-stop", has_text="Equivalent fractions")).to_contain_text("Started")

    # With its timers stopped, as in a tab that is asleep, the other lesson hears of Ben only at its next press.
    exercise.move("next")
    exercise.type("answer", question(2, 1).key)
    second.evaluate("() => { for (let id = setInterval(() => {}); id; id--) clearInterval(id) }")
    header.move("leave")
    sign_in(start, "Ben").says("Working: Ben")
    exercise.says("Ada")
    exercise.move(exercise.button("Check"))
    exercise.says("BenChange")
    exercise.says("Question 1☆☆☆")
    assert (answers_of(lab, "Ada"), answers_of(lab, "Ben")) == ([2], [])
    answer(exercise, question(2))
    assert (answers_of(lab, "Ada"), answers_of(lab, "Ben")) == ([2], [2])
    expect(start.locator(".fcw-stop", has_text="Equivalent fractions")).to_contain_text("Started")
    no_errors(second)


@pytest.mark.hosts
def test_a_page_follows_by_itself_and_asks_again_after_a_long_rest(lab):
    first = open_lesson(lab, 1)
    answer(named(first, "Exercise"), question(1))
    second = open_lesson(lab, 2, first)
    header = sign_in(second, "Ada")
    named(first, "Exercise").says("Question 1☆☆☆")
    expect(first.get_by_label("Your answer")).to_have_value("")
    header.press(header.button("Yes, I did that"))
    named(first, "Exercise").says("Question 2★☆☆")
    second.evaluate("() => Object.keys(localStorage).filter(k => k.endsWith(':pressed')).map(k => localStorage[k] = 1)")
    for page in (first, second):
        named(page, "Exercise").says("Say who is working")
        expect(page.get_by_label("Your name")).to_have_count(1)
    header.move(header.button("Ada"))
    named(first, "Exercise").says("Question 2★☆☆")


@pytest.mark.hosts
def test_another_profile_on_the_same_kernel_is_another_device(lab):
    adas = open_lesson(lab, 1)
    sign_in(adas, "Ada")
    bens = lab(name="my-work-1.ipynb")
    sign_in(bens, "Ben").says("Working: Ben")
    hosts.command(adas, "notebook:run-all-cells")
    named(adas, "Who is working?").says("Working: Ada")
    answer(named(adas, "Exercise"), question(1))
    assert (answers_of(lab, "Ada"), answers_of(lab, "Ben")) == ([1], [])


@pytest.mark.hosts
def test_a_whole_course_is_carried_to_an_empty_folder(lab, tmp_path):
    for number in range(13):
        pupil = Pupil("रीना", lesson=number, folder=lab.folder / "my-work")
        pupil.finish()
        pupil.board().press("roll")
    page = open_lesson(lab, 0)
    header = named(page, "Who is working?")
    header.move(header.button("रीना"))
    with page.expect_download() as download:
        header.press("hand-in")
        named(page, "Exercise").widget.get_by_label("Your answer").click()
    assert download.value.suggested_filename.startswith("रीना-work-")
    download.value.save_as(tmp_path / "work.json")

    page = open_lesson(lab, 5, folder="empty")
    header = named(page, "Who is working?")
    header.part("resume").set_input_files(tmp_path / "work.json")
    header.says("The work of रीना is back: 39 answers and 13 games, in 13 lessons.")
    expect(named(page, "Your course").widget.get_by_text("Done", exact=True)).to_have_count(13)
    assert answers_of(lab, "रीना", "empty") == answers_of(lab, "रीना")


def test_the_download_comes_though_the_focus_has_gone_to_another_widget(lab):
    page = open_lesson(lab, 1)
    sign_in(page, "Ada")
    with page.expect_download():
        page.evaluate(
            """() => {
                document.querySelector("[data-id=hand-in]").click();
                document.querySelector("input[name=answer]").focus();
            }"""
        )
    named(page, "Who is working?").says("Look in your downloads")


@pytest.mark.hosts
def test_a_folder_that_cannot_be_written_and_a_kernel_that_has_stopped_are_told(lab):
    page = open_lesson(lab, 1)
    sign_in(page, "Ada")
    exercise = named(page, "Exercise")
    answer(exercise, question(1))
    shutil.rmtree(lab.folder / "my-work")
    (lab.folder / "my-work").write_text("In the way")
    expect(exercise.widget).to_contain_text("Your work cannot be saved")
    (lab.folder / "my-work").unlink()
    exercise.says("Saved in “my-work”")
    assert answers_of(lab, "Ada") == [1]

    (session,) = hosts.call(lab.address, "sessions")
    (kernel,) = (
        each for each in psutil.Process().children(recursive=True) if session["kernel"]["id"] in str(each.cmdline())
    )
    warning = exercise.widget.get_by_text("This page is not answering")
    expect(warning).to_be_hidden()
    kernel.suspend()
    try:
        expect(warning).to_be_visible()
    finally:
        kernel.resume()
    expect(warning).to_be_hidden()
    kernel.kill()
    expect(warning).to_be_visible()


@pytest.mark.hosts
def test_a_server_that_has_gone_is_told(new_page, tmp_path):
    with hosts.jupyter(tmp_path) as address:
        name = hosts.write_notebook(
            tmp_path / "board.ipynb", "import fraction_capture_widgets as fcw\nfcw.FractionCapture(save_to='a.json')"
        )
        hosts.open_notebook(page := new_page(), address, name)
        board = named(page, "Fraction Capture")
        board.move("roll")
        page.wait_for_function("() => Object.values(window.fcwPulses)[0].heard")
    expect(board.widget.get_by_text("ask an adult to start Jupyter again")).to_be_visible()


@pytest.mark.hosts
def test_the_browser_remembers_that_a_renamed_folder_had_work(lab):
    first = open_lesson(lab, 1, folder="ours")
    sign_in(first, "Captain Ada")
    answer(named(first, "Exercise"), question(1))
    first.wait_for_function("Object.values(localStorage).some((each) => each.includes('[[\"captain ada\",'))")
    hosts.stop_kernels(lab.address)
    (lab.folder / "ours").rename(lab.folder / "SECRET")
    second = open_lesson(lab, 2, first, folder="ours")
    header = named(second, "Who is working?")
    header.says("It is in the folder “SECRET”.")
    header.move("leave")
    header.type("first", "captin ada")
    header.button("Start").click()
    header.says("Is that you?")
    header.move("same-name:0:0")
    header.button("Bring it back").click()
    header.says("Saved in “ours”")
    assert answers_of(lab, "Captain Ada", "ours") == [1]
