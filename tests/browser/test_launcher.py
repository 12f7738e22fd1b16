"""Under `fraction-capture lab`, our lessons start by themselves, a teacher's with one press, and nothing else does."""

import re
import shutil
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from fraction_capture_widgets.publish import notebooks

from ..support import hosts
from ..support.playing import Hand, named, no_errors, play_both
from ..test_released_lessons import RELEASED
from .test_course import sign_in
from .test_hosts_that_forget import downloaded

pytestmark = [pytest.mark.browser, pytest.mark.hosts]
EMPTYING = (
    *("clear-cell-output", "clear-all-cell-outputs", "hide-cell-outputs", "toggle-cell-outputs"),
    *("hide-all-cell-outputs", "collapse-all-headings"),
)
ALL_IS_ON_SHOW = """window.jupyterapp.shell.currentWidget.content.widgets.every(
    cell => cell.model.type === "code" ? cell.model.outputs.length && !cell.outputHidden : !cell.headingCollapsed)"""
ROOM_AFTER_THE_LAST_CELL = """() => {
    const [outer, inner] = ["outer", "inner"].map(part => document.querySelector(`.jp-WindowedPanel-${part}`));
    return outer.scrollHeight - inner.offsetHeight;
}"""


def has_started(page, title):
    """At the top, with nothing in the way, and no code but the mathematics. Returns the lesson's panel."""
    lesson = page.locator("[data-lesson=started]:visible", has=page.locator("h1", has_text=title))
    lesson.wait_for(timeout=240_000)
    expect(lesson.locator(".fcw[data-theme]").first).to_be_visible()
    expect(lesson.locator("h1")).to_be_in_viewport()
    expect(lesson.locator(".jp-CodeCell .jp-Editor", has_text="import fraction_capture_widgets")).to_be_hidden()
    expect(lesson.locator("strong", has_text="Run All Cells")).to_be_hidden()
    expect(page.locator(".jp-FileBrowser:visible, .jp-Dialog")).to_have_count(0)
    assert not page.evaluate("window.jupyterapp.shell.currentWidget.context.model.dirty")
    return lesson


def run_in_cell(page, source, changed_to=None):
    script = """([source, changed]) => {
        const notebook = window.jupyterapp.shell.currentWidget.content;
        notebook.activeCellIndex = notebook.widgets.findIndex(cell => cell.model.sharedModel.source === source);
        if (changed) notebook.activeCell.model.sharedModel.source = changed;
        return window.jupyterapp.commands.execute("notebook:run-cell").catch(() => {});
    }"""
    page.evaluate(script, [source, changed_to])


@pytest.fixture
def launched(new_page, tmp_path):
    """A page at the launcher's address. The folder already had a released lesson, and a renamed one."""
    folder, port = tmp_path / "my léssons", hosts.free_port()
    folder.mkdir()
    shutil.copy(RELEASED / "08-sides.ipynb", folder)
    shutil.copy(notebooks.SOURCE / "00-start-here.ipynb", folder / "mine.ipynb")
    command = [sys.executable, "-m", "fraction_capture_widgets.cli", "lab", folder.name, *hosts.server_flags(port)]
    with hosts.serving(command, tmp_path, port, ready="api") as address:
        page, asked = new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(address)
        yield page
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []


def test_lesson_0_starts_by_itself_and_again_after_a_reload_and_a_restart(launched):
    page = launched
    lesson = has_started(page, "Start here")
    expect(lesson.locator(".jp-CodeCell .jp-Editor", has_text="@lesson.experiment")).to_be_visible()
    play_both(page)
    no_errors(page)

    is_dirty = "window.jupyterapp.shell.currentWidget.context.model.dirty"
    assert not page.evaluate(is_dirty)
    page.add_init_script("delete AbortSignal.any")  # As on iPadOS 16.
    page.reload()
    has_started(page, "Start here")
    assert named(page, "Fraction Capture").ink()

    page.evaluate("() => { window.jupyterapp.shell.currentWidget.sessionContext.restartKernel() }")
    expect(page.get_by_text("Starting…")).to_be_visible()
    has_started(page, "Start here")
    named(page, "Polygon Capture").move("again")

    # Changed code waits for a press.
    run_in_cell(page, "lesson.contents()", "lesson.contents()  # Mine")
    assert page.evaluate(is_dirty)
    hosts.save(page)
    page.reload()
    start = page.get_by_role("button", name="Start the lesson")
    expect(start).to_be_in_viewport(timeout=60_000)
    expect(page.locator(".fcw")).to_have_count(0)
    expect(start).to_be_focused()
    expect(page.get_by_role("button", name="Put the lesson back")).to_be_visible()
    start.click()
    has_started(page, "Start here")
    expect(named(page, "Exit questions").widget).to_be_attached()


def test_a_changed_cell_is_put_back_by_one_press_by_the_next_pupil_and_by_opening_it_again(launched):
    page, cells = launched, notebooks.stored("00-start-here").cells
    source = next(cell.source for cell in cells if "scratch" in notebooks.tags_of(cell))
    lesson, broken = has_started(page, "Start here"), page.get_by_text("Python cannot run this cell")
    header, put_back = sign_in(page, "Ada"), lesson.get_by_role("button", name="Put the code back")

    def reopen():
        hosts.save(page)
        page.reload()
        has_started(page, "Start here")

    for mend in (put_back.click, lambda: header.move("leave"), reopen):
        run_in_cell(page, source, f"{source} (")
        expect(broken).to_contain_text("If you see “Put the code back”, press it.")
        mend()
        expect(broken).to_have_count(0)
        expect(named(page, "SymPy at work").widget).to_be_attached()
        expect(put_back).to_have_count(0)


def test_words_that_were_only_typed_are_kept_for_their_writer_and_outlast_a_reload_from_disk(launched):
    page = launched
    has_started(page, "Start here")
    header, words = sign_in(page, "Ada"), named(page, "In your own words")
    words.type("answer", "I forgot")
    words.widget.locator("textarea").blur()
    words.type("answer", "I forgot to press")
    handed_in = downloaded(header, "hand-in")
    header.says("until now: 1 answer")
    assert b"I forgot to press" in handed_in
    expect(words.widget.locator("textarea")).to_have_value("I forgot to press")

    # The pupil changes while the box has the focus.
    words.type("answer", "Still Ada's")
    header.part("leave").evaluate("button => { button.focus = () => {}; button.click() }")
    sign_in(page, "Ben")
    expect(words.widget.locator("textarea")).to_have_value("")
    assert b"Still Ada" not in downloaded(header, "hand-in")

    words.type("answer", "From Ben")
    page.get_by_role("menuitem", name="File", exact=True).click()
    page.get_by_role("menuitem", name="Reload Notebook from Disk").click()
    expect(words.widget.locator("blockquote")).to_have_text("From Ben", timeout=240_000)
    expect(has_started(page, "Start here").locator(".fcw-locked .fcw-put-back")).to_have_count(1)


def test_shift_enter_stays_at_a_sympy_cell_and_shows_its_whole_answer(launched):
    page = launched
    has_started(page, "Start here")
    hosts.command(page, "docmanager:open", {"path": "07-angles.ipynb"})
    cell = has_started(page, "Angles").locator(".jp-Cell.fcw-scratch")
    cell.locator(".jp-Editor").click()
    for _mode in ("editing", "command"):
        answer = cell.locator(".fcw").element_handle()
        page.keyboard.press("Shift+Enter")
        page.wait_for_function("old => !old.isConnected", arg=answer)
        expect(cell.locator(".fcw[data-theme]")).to_be_in_viewport(ratio=0.99)
        expect(cell).to_have_class(re.compile("jp-mod-active"))


@pytest.mark.parametrize("last", ["nothing", "put back", "undo"])
def test_the_next_pupil_cannot_undo_or_redo_their_way_to_the_last_ones_code(launched, last):
    page = launched
    lesson = has_started(page, "Start here")
    header, code = sign_in(page, "Ada"), lesson.locator(".jp-CodeCell .cm-content", has_text="@lesson.experiment")

    def type_in(*keys):
        code.click()
        for key in ("Control+End", *keys):
            page.keyboard.press(key)
        page.wait_for_timeout(600)  # Or the editor takes this and the next change as one step to undo.

    type_in(*"#Ada")
    expect(code).to_contain_text("#Ada")
    if last == "put back":
        lesson.get_by_role("button", name="Put the code back").click()
    elif last == "undo":
        type_in("Control+z")
    header.move("leave")
    sign_in(page, "Ben")
    type_in("Control+Shift+Z" if last == "undo" else "Control+z", *"#Ben")
    expect(code).to_contain_text("#Ben")
    expect(code).not_to_contain_text("#Ada")
    type_in(*["Control+z"] * 4)
    expect(code).not_to_contain_text(re.compile("#Ben|#Ada"))
    expect(code).to_contain_text("@lesson.experiment")


def test_a_teachers_lesson_that_was_made_meanwhile_is_folded_and_starts_with_one_press(launched, tmp_path):
    page, path = launched, tmp_path / "my léssons" / "picnic.ipynb"
    has_started(page, "Start here")
    setup = 'import fraction_capture_widgets as fcw\nlesson = fcw.Lesson("picnic", title="Our picnic")\nlesson'
    hosts.write_notebook(path, setup, 'lesson.question("How far is it?", answer="5/4")')
    own = nbformat.read(path, 4)
    own.cells.insert(0, nbformat.v4.new_markdown_cell("# Our picnic"))
    gone = {"application/vnd.jupyter.widget-view+json": {"model_id": "gone", "version_major": 2, "version_minor": 0}}
    own.cells[-1].outputs = [nbformat.v4.new_output("display_data", gone)]
    nbformat.write(own, path)
    page.reload()
    has_started(page, "Start here").get_by_role("link", name="Our picnic").click()
    panel, start = (
        page.get_by_role("tabpanel", name="picnic.ipynb"),
        page.get_by_role("button", name="Start the lesson"),
    )
    expect(start).to_contain_text("added to the course")
    expect(panel.locator(".jp-InputPlaceholder").last).to_be_visible()
    expect(panel.locator(".jp-OutputArea-output")).to_have_count(0)
    expect(panel.get_by_text("5/4").filter(visible=True)).to_have_count(0)
    start.click()
    expect(has_started(page, "Our picnic").locator(".fcw", has_text="How far is it?")).to_be_visible()
    expect(panel.get_by_text("5/4").filter(visible=True)).to_have_count(0)


def test_a_link_starts_a_released_lesson_and_a_renamed_one_is_folded_and_waits_for_a_press(launched):
    page = launched
    has_started(page, "Start here").get_by_role("link", name=re.compile("^Sides")).click()
    page.get_by_role("button", name="Not now").click()  # It is not today's lesson.
    page.get_by_role("button", name="Start the lesson").click()
    lesson = has_started(page, "8. Sides")
    expect(lesson.locator(".jp-CodeCell .jp-Editor", has_text="regular(6)")).to_be_visible()
    Hand(page, lesson.locator('.fcw[aria-label="Polygon Capture"]')).move("draw")

    page.evaluate("async () => { await window.jupyterapp.commands.execute('docmanager:open', {path: 'mine.ipynb'}) }")
    hosts.wait_for_kernel(page)
    mine, start = page.get_by_role("tabpanel", name="mine.ipynb"), page.get_by_role("button", name="Start the lesson")
    expect(start).to_contain_text("a different name or folder")
    expect(mine.get_by_text("import fraction_capture_widgets").filter(visible=True)).to_have_count(0)
    run_in_cell(page, "lesson.contents()")
    expect(page.get_by_text("This page is not awake yet")).to_be_attached()
    start.click()
    expect(mine).to_have_attribute("data-lesson", "started", timeout=240_000)
    expect(mine.locator(".fcw[data-theme]").first).to_be_visible()

    # It is not locked, so it can be cleared.
    hosts.command(page, "notebook:clear-all-cell-outputs")
    expect(mine.locator(".fcw")).to_have_count(0)
    expect(start).to_contain_text("cleared away")
    start.click()
    expect(mine.locator(".fcw[data-theme]").first).to_be_visible(timeout=240_000)


def cells_of(page):
    script = "window.jupyterapp.shell.currentWidget.context.model.toJSON().cells"
    return [(cell["cell_type"], cell["source"]) for cell in page.evaluate(script)]


def written(notebook):
    return [(cell.cell_type, cell.source) for cell in notebook.cells]


def test_no_key_or_button_breaks_a_lesson_but_a_teacher_can_change_it(launched, tmp_path):
    page, ours = launched, written(notebooks.stored("00-start-here"))
    lesson = has_started(page, "Start here")
    header, scratch = lesson.locator(".fcw-first"), lesson.locator(".fcw-scratch")
    words = lesson.locator(".jp-MarkdownCell", has_text="There is no wrong answer here")
    for cell in (header, words, scratch):
        cell.click(position={"x": 40, "y": 12})
        page.keyboard.press("Escape")
        expect(cell).to_be_focused()
        page.keyboard.type("3/8 maxx dd cv Mbr1")
        for key in ("Control+Shift+ArrowDown", "Control+Backspace", "Control+Shift+M", "ArrowLeft", "Enter"):
            page.keyboard.press(key)
        for action in ("copy-cell", "paste-cell-below", "duplicate-below", "split-cell-at-cursor", "delete-cell"):
            hosts.command(page, f"notebook:{action}")
        lesson.locator("[data-command='notebook:cut-cell']").first.click()
        lesson.get_by_label("Cell type").first.select_option("raw")
        expect(lesson.get_by_text("This lesson is locked")).to_be_visible()
        assert cells_of(page) == ours
    expect(lesson.locator(".jp-CodeCell .jp-Editor:visible")).to_have_count(1)
    expect(lesson.locator(".fcw", has_text="Which shape does not belong?")).to_be_visible()
    header.click(position={"x": 40, "y": 12})
    for action in EMPTYING:
        hosts.command(page, f"notebook:{action}")
        assert page.evaluate(ALL_IS_ON_SHOW), action
    assert page.evaluate(ROOM_AFTER_THE_LAST_CELL) < 150
    header.locator(".jp-InputPlaceholder .jp-Placeholder-content").click()
    header.locator(".cm-content").click()
    page.keyboard.type("oops")
    assert cells_of(page) == ours
    assert not page.evaluate("window.jupyterapp.shell.currentWidget.context.model.dirty")

    # A cell of one's own can be added, typed in, moved and cut, but not merged with the SymPy cell.
    scratch.click(position={"x": 40, "y": 12})
    lesson.locator("[data-command='notebook:insert-cell-below']").first.click()
    lesson.locator(".jp-Cell.jp-mod-active .cm-content").click()
    page.keyboard.type("mine")
    hosts.command(page, "notebook:merge-cell-above")
    place = cells_of(page).index(("code", "mine"))
    hosts.command(page, "notebook:move-cell-up")
    assert cells_of(page).index(("code", "mine")) == place - 1
    hosts.command(page, "notebook:delete-cell")
    assert cells_of(page) == ours

    words.click(button="right")
    page.get_by_role("menuitem", name="Unlock this lesson").click()
    words.click(position={"x": 40, "y": 12})
    page.keyboard.press("x")
    page.wait_for_function(f"window.jupyterapp.shell.currentWidget.context.model.cells.length < {len(ours)}")
    # What a teacher changed in that way is not offered for a pupil to undo.
    hosts.save(page)
    page.reload()
    page.locator(".fcw-locked").wait_for()
    has_started(page, "Start here")
    expect(put_back := page.get_by_role("button", name="Put the lesson back")).to_have_count(0)
    # Nor when one of the teacher's cells fails.
    theirs = nbformat.read(path := tmp_path / "my léssons/00-start-here.ipynb", 4)
    theirs.cells.append(nbformat.v4.new_code_cell("oops"))
    nbformat.write(theirs, path)
    page.reload()
    page.get_by_role("button", name="Start the lesson").click()
    page.locator("[data-lesson=started]").wait_for(timeout=240_000)
    expect(put_back).to_have_count(0)

    hosts.command(page, "docmanager:open", {"path": "07-angles.ipynb"})
    has_started(page, "Angles")
    hosts.command(page, "docmanager:save-as")
    page.locator(".jp-Dialog input").fill("our-angles.ipynb")
    page.keyboard.press("Enter")
    first = page.get_by_role("tabpanel", name="our-angles.ipynb").locator(".jp-CodeCell").first
    first.locator(".jp-InputPlaceholder .jp-Placeholder-content").click()
    first.locator(".cm-content").click()
    page.keyboard.type("#Ours")
    hosts.save(page)
    saved = (tmp_path / "my léssons/our-angles.ipynb").read_text("utf-8")
    assert "#Ours" in saved and not re.search("deletable|editable", saved)


def test_one_press_puts_back_a_broken_lesson_and_keeps_the_changed_one(launched, tmp_path):
    page, folder = launched, tmp_path / "my léssons"
    has_started(page, "Start here")
    sign_in(page, "Ada")
    put_back, path = page.get_by_role("button", name="Put the lesson back"), folder / "00-start-here.ipynb"
    expect(put_back).to_have_count(0)
    ours = notebooks.stored(path.stem)  # With no locks, as on Binder.
    title, wake, header, *rest = ours.cells
    for name, cells in {
        "00-start-here": [title, wake, *rest],
        "00-start-here-2": [title],
        "00-start-here-3": [title, wake, header, nbformat.v4.new_code_cell("oops"), *rest],
    }.items():
        nbformat.write(broken := nbformat.from_dict(ours | {"cells": cells}), path)
        page.reload()
        if len(cells) > len(ours.cells):  # What was added may be a teacher's, so it is in doubt only once it fails.
            page.get_by_role("button", name="Start the lesson").click()
            expect(put_back).to_be_visible(timeout=60_000)
            expect(named(page, "Your course").widget).to_be_attached()
            expect(page.locator(".fcw-locked")).to_be_visible()
        put_back.click()
        expect(page.get_by_text("The lesson is back")).to_be_visible()
        expect(has_started(page, "Start here").locator(".fcw-locked")).to_be_visible()
        named(page, "Who is working?").says("Working: Ada")
        assert written(nbformat.read(path, 4)) == written(ours) == cells_of(page)
        assert written(nbformat.read(folder / f"changed-lessons/{name}.ipynb", 4)) == written(broken)
    expect(named(page, "Exit questions").widget).to_be_attached(timeout=120_000)  # JupyterLab draws it when idle.

    # With nowhere to keep the changed one, it stays.
    shutil.rmtree(folder / "changed-lessons")
    (folder / "changed-lessons").write_text("")
    nbformat.write(broken := nbformat.from_dict(ours | {"cells": [title]}), path)
    page.reload()
    put_back.click()
    expect(page.get_by_text("The lesson was not put back")).to_be_visible()
    assert cells_of(page) == written(broken)


def test_a_renamed_lessons_links_still_open_it_and_a_second_tab_takes_its_turn(launched, tmp_path):
    page, folder = launched, tmp_path / "my léssons"
    lesson = has_started(page, "Start here")
    (folder / "triangles.ipynb").rename(folder / "poo.ipynb")
    lesson.get_by_role("link", name=re.compile("^Triangles")).click()
    triangles = has_started(page, "Triangles")
    (folder / "00-start-here.ipynb").unlink()
    triangles.get_by_role("link", name="the map").click()
    expect(page.get_by_role("tab", name="00-start-here.ipynb")).to_have_attribute("aria-selected", "true")
    assert (folder / "00-start-here.ipynb").exists()

    (folder / "symmetry.ipynb").unlink()
    (folder / "number-line.ipynb").rename(folder / "Number-Line.ipynb")
    other = page.context.new_page()
    other.goto(page.url.partition("/lab")[0] + "/lab/workspaces/other/tree/00-start-here.ipynb")
    expect(has_started(other, "Start here").locator("a[href='symmetry.ipynb']")).to_be_attached()
    assert "number-line.ipynb" not in {path.name for path in folder.iterdir()}, "On Windows, that is the same file"
    start = page.get_by_role("button", name="Start the lesson")
    expect(start).to_contain_text("another tab")
    start.click()
    lesson.wait_for(timeout=240_000)
    named(page, "Fraction Capture").move("roll")
    expect(other.get_by_role("button", name="Start the lesson")).to_contain_text("another tab")


def test_a_spanish_lesson_starts_by_itself_and_the_menus_and_buttons_follow_the_reader(new_page, tmp_path):
    port = hosts.free_port()
    command = [sys.executable, "-m", "fraction_capture_widgets.cli", "lab", "--language", "es"]
    with hosts.serving([*command, *hosts.server_flags(port)], tmp_path, port, ready="api") as address:
        page = new_page()
        page.goto(address)
        lesson = has_started(page, "Empieza aquí")
        named(page, "Captura de fracciones").says("Lanzar los dados")
        menu, item = lesson.locator(".fcw-wake strong").all_text_contents()[1:3]
        assert (menu, item) == ("Ejecutar", "Ejecutar todas las celdas")
        page.get_by_role("menuitem", name=menu, exact=True).click()
        expect(page.locator(".lm-Menu").get_by_text(item, exact=True)).to_be_visible()
        page.keyboard.press("Escape")

        source = next(cell.source for cell in notebooks.stored("00-start-here").cells if "sympy" in cell.source)
        run_in_cell(page, source, f"{source}  # Mío")
        expect(lesson.locator(".fcw-put-back")).to_have_text("↺ Restaurar el código")
        lesson.get_by_role("button", name="English").first.click()
        expect(lesson.page.locator(".fcw-put-back")).to_have_text("↺ Put the code back")
        hosts.save(page)
        page.reload()
        expect(page.get_by_role("menuitem", name="Run", exact=True)).to_be_visible(timeout=60_000)
