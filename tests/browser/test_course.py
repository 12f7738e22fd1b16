import re

import pytest
from playwright.sync_api import expect

from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.games.class_code import from_code
from fraction_capture_widgets.games.match import Match
from fraction_capture_widgets.games.public.loading import as_game
from fraction_capture_widgets.publish import notebooks
from fraction_capture_widgets.publish.teacher_edition import exercises_in

from ..support import hosts, states
from ..support.languages.made_up import MADE_UP, english_in
from ..support.legibility import PHONE, faults_in
from ..support.playing import Hand, named, no_errors
from ..support.screens import answer_gestures

pytestmark = pytest.mark.browser
EQUIVALENT = next(lesson for lesson in LESSONS if lesson.id == 2)


def open_lesson(lab, stem, **options):
    notebooks.copy_into(lab.folder, notebooks.as_files(notebooks.pupil_edition()))
    page = lab(name=f"{stem}.ipynb", **options)
    last = "Replay" if stem == notebooks.TEACHER_KIT else "Exit questions"
    named(page, last).widget.wait_for(state="attached")
    return page


def sign_in(page, name):
    header = named(page, "Who is working?")
    header.type("first", name)
    header.move(header.button("Start"))
    # The other widgets follow in turn, and each drops what was typed before it did.
    expect(page.get_by_text("No name yet", exact=True)).to_have_count(0)
    return header


def answer(hand, task):
    *gestures, (last, typed) = answer_gestures(task)
    for key, _value in gestures:
        hand.press(key)
    if isinstance(typed, dict):
        hand.type("answer", typed["answer"])
    hand.move(hand.widget.locator("[type=submit]") if isinstance(typed, dict) else last)
    if task.is_marked:
        expect(hand.widget.locator(".fcw-note.fcw-good").first).to_be_visible()
    else:
        hand.says("not marked")


def faults_in_the_made_up_language(page):
    """A lesson is read on the narrowest screen, where long words have the least room."""
    page.emulate_media(reduced_motion="reduce")
    states.without_canvases(page)
    states.resize(page, *PHONE)
    hosts.switch_language(page, MADE_UP)
    faults = english_in(page.locator(".jp-MarkdownOutput"))
    for hand in (Hand(page, widget) for widget in page.locator(".fcw[data-theme]").all()):
        states.settle(hand)
        faults += english_in(hand.widget, ["Ada", "my-work", "Because it is."]) + faults_in(hand)
    return faults


def finish(lab, lesson, first):
    page = open_lesson(lab, lesson.stem, first=first)
    sign_in(page, "Ada")
    for place, cell in enumerate(notebooks.stored(lesson.stem).cells):
        hand = Hand(page, page.locator(".jp-Cell").nth(place).locator(".fcw").first)
        if cell.cell_type != "code":
            continue
        if "lesson.explain" in cell.source:
            hand.press("step:first")
            expect(hand.part("step:first")).to_have_count(0)
        elif "_capture(" in cell.source:
            hand.move(hand.widget.locator(".fcw-side .fcw-main"))
        elif "@lesson.experiment" in cell.source:
            slider = hand.widget.locator(".fcw-slider").first
            slider.get_by_role("slider").press("End")
            expect(slider.locator("b")).to_have_text(slider.get_by_role("slider").get_attribute("max"))
        for number, question in enumerate(exercises_in(lesson.id, cell.source)):
            if number:
                hand.move("next")
            answer(hand, question)
    named(page, "Exit questions").says("You have finished this lesson")
    no_errors(page)
    faults = faults_in_the_made_up_language(page)
    assert not faults, "\n".join(faults)
    return page


@pytest.mark.hosts
@pytest.mark.parametrize("lesson", [each for each in LESSONS if each != EQUIVALENT], ids=lambda lesson: lesson.name)
def test_a_lesson_from_top_to_bottom(lab, lesson, with_made_up_language):
    finish(lab, lesson, with_made_up_language)


@pytest.mark.hosts
def test_a_lesson_that_was_finished_is_done_on_the_map_the_next_day(lab, with_made_up_language):
    finish(lab, EQUIVALENT, with_made_up_language).close()
    hosts.stop_kernels(lab.address)
    page = open_lesson(lab, LESSONS[0].stem)
    header = named(page, "Who is working?")
    header.move(header.button("Ada"))
    expect(page.locator(".fcw-stop", has_text=str(EQUIVALENT.title))).to_contain_text("Done")


@pytest.mark.hosts
def test_from_the_teachers_form_through_a_game_to_the_report(lab, tmp_path):
    kit = open_lesson(lab, notebooks.TEACHER_KIT)
    form = named(kit, "Game designer")
    form.widget.locator("[name=board]").select_option("own")
    form.widget.locator("[name=dice]").select_option("2d6")
    form.type("squares", "8, 4, 13")
    form.press(form.button("Use these"))
    form.says("A square of 13ths can only be filled all at once")
    code = form.widget.locator(".fcw-code").inner_text()

    page = open_lesson(lab, EQUIVALENT.stem)
    header, board = sign_in(page, "<b>Zoë</b>"), named(page, "Fraction Capture")
    board.press("new")
    board.type("code", code.lower().replace("0", "o"))
    board.move(board.button("Start the game"))
    twin = as_game(Match(from_code(code), ["<b>Zoë</b>"]))
    for _ in range(2):  # The same mistake on two of her turns.
        for roll, wrong in (((1, 4), [(0, 1)]), ((1, 4), [])):
            board.press("real")
            board.type("first", "1")
            board.type("second", "4")
            board.move(board.button("Use these"))
            twin.roll(*roll)
            if wrong:
                board.shade(wrong)
                board.press(board.button("Confirm"))
                board.says("Did you count the pieces")
            board.shade([(0, 2)])
            board.move(board.button("Confirm"))
            twin.claim("1/4", {0: 2})
    board.play(twin)
    with page.expect_download() as download:
        header.press("hand-in")
    handed_in = tmp_path / download.value.suggested_filename
    download.value.save_as(handed_in)
    (tmp_path / "notes.txt").write_text("Not a hand-in")

    report = named(kit, "Class report")
    report.part("work").set_input_files([handed_in, tmp_path / "notes.txt"])
    shown = report.widget.frame_locator("iframe")
    group = shown.locator(".box", has_text="Group 1")
    expect(group).to_contain_text(re.compile(r"Counts pieces and ignores their size\s+<b>Zoë</b>"))
    expect(shown.locator("body")).to_contain_text("Cannot open “notes.txt”")
    for hand, key, start in ((report, "table", "\ufeffPupil,".encode()), (form, "print:a4", b"%PDF")):
        with kit.expect_download() as download:
            hand.press(key)
        assert download.value.path().read_bytes().startswith(start)
    replay = named(kit, "Replay")
    replay.part("open").set_input_files(handed_in)
    replay.press("on")
    replay.says("<b>Zoë</b> rolled 1 and 4.The roll made 1/4, but the shading was 1/8.")
