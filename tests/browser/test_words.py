import nbformat
import pytest
from playwright.sync_api import expect

from ..support import hosts
from ..support.legibility import faults_in
from ..support.playing import Hand

pytestmark = pytest.mark.browser
BOARD = "game = fcw.PolygonGame(); game.draw('some_obtuse_angle', 'quadrilateral'); fcw.PolygonCapture(game)"
TEXT = "## Parallel\n\n**Parallel** sides of a `rhombus` or a trapezoid are parallel."


def test_a_hard_word_opens_from_a_card_and_from_markdown(lab):
    path = lab.folder / "words.ipynb"
    lesson = "fcw.Lesson(8, settings=fcw.Settings(words='uk'))"
    hosts.write_notebook(path, f"import fraction_capture_widgets as fcw\n{lesson}", BOARD)
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_markdown_cell(TEXT))
    nbformat.write(notebook, path)
    page = lab(name=path.name, has_touch=True, reduced_motion="reduce")

    board = Hand(page, 1)
    board.press("polygon:B")
    for board.by in ("mouse", "finger", "keys"):
        board.press("word:obtuse")
        entry = board.widget.get_by_role("dialog", name="Obtuse angle")
        expect(entry).to_be_in_viewport(ratio=0.99)
        box = entry.bounding_box()
        assert box["y"] + box["height"] <= board.widget.locator(".fcw-board").bounding_box()["y"]
        assert faults_in(board) == []
        page.keyboard.press("Escape")
        expect(board.button("obtuse angle: what it means")).to_be_focused()
    expect(board.part("polygon:B")).to_have_attribute("aria-pressed", "true")

    text = page.locator(".jp-MarkdownOutput")
    text.scroll_into_view_if_needed()
    expect(text.get_by_role("button")).to_have_text(["Parallel", "trapezoid"])
    text.get_by_role("button", name="trapezoid: what it means").tap()
    expect(text.get_by_role("dialog")).to_contain_text("A trapezium is")
    text.get_by_role("button", name="Close").click()
    expect(text.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(text.get_by_role("dialog")).to_contain_text("train tracks")
    page.keyboard.press("Escape")
    expect(text.get_by_role("button", name="Parallel: what it means")).to_be_focused()

    page.evaluate("window.jupyterapp.shell.currentWidget.content.widgets[0].model.outputs.clear()")
    expect(text.get_by_role("button")).to_have_count(0)
    expect(text).to_contain_text("Parallel sides of a rhombus or a trapezoid are parallel.")
