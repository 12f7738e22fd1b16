import nbformat
import pytest
from playwright.sync_api import expect

from ..support import hosts, states
from ..support.legibility import faults_in
from ..support.playing import Hand, boxes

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
    page = lab(name=path.name, has_touch=True, reduced_motion="reduce", voices=[("Here", "en-US", True)])

    board = Hand(page, 1)
    board.press("polygon:B")
    for board.by in ("mouse", "finger", "keys"):
        board.press("word:obtuse")
        entry = board.widget.get_by_role("dialog", name="Obtuse angle")
        expect(entry).to_be_in_viewport(ratio=0.99)
        above, below = boxes(entry, board.widget.locator(".fcw-board"))
        assert above["bottom"] <= below["top"]
        assert faults_in(board) == []
        page.keyboard.press("Escape")
        expect(board.button("obtuse angle: what it means")).to_be_focused()
    expect(board.part("polygon:B")).to_have_attribute("aria-pressed", "true")

    text = page.locator(".jp-MarkdownOutput")
    text.scroll_into_view_if_needed()
    expect(text.get_by_role("button")).to_have_text(["Parallel", "trapezoid"])
    text.get_by_role("button", name="trapezoid: what it means").tap()
    expect(text.get_by_role("dialog")).to_contain_text("A trapezium is")
    text.get_by_role("button", name="Read aloud").click()
    assert page.evaluate("said[0][1]").startswith("Trapezium. A trapezium is a quadrilateral")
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


def test_only_a_voice_on_the_device_reads_and_it_says_mathematics_in_words(lab):
    toy = """
from fraction_capture_widgets.widgets.runtime.stage import Stage
from fraction_capture_widgets.widgets.toys.toy import ToyScreen
class Telling(ToyScreen):
    settings, view = fcw.Settings(words="uk"), ToyScreen.outcome
    message = "1 3/4 − 1/2 > 5/24, 2 × 7/100 ≠ 3/1, ≈46°, √2 and 3². Player 1 has 1/4."
Stage(Telling())"""
    others = "fcw.Lesson(5).explain('1/2 + 1/4')", "fcw.Lesson(7).practice('equal_parts')"
    voices = [("Far", "en-GB", False), ("Loin", "fr-FR", True)]
    page = lab(toy, BOARD, *others, voices=voices, reduced_motion="reduce")
    toy, board, steps, question = (Hand(page, place) for place in range(4))

    def heard(hand, place=0):
        hand.button("Read aloud").nth(place).click()
        return page.evaluate("said.at(-1)")

    question.part("option:0").wait_for()
    expect(page.get_by_role("button", name="Read aloud")).to_have_count(0)
    page.evaluate("""() => {
        voices.push({name: "US", lang: "en-US", localService: true}, {name: "UK", lang: "en_GB", localService: true});
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }""")
    assert heard(toy) == [
        "UK",
        "1 and 3 quarters minus 1 half is more than 5 over 24, 2 times 7 hundredths is not equal to 3 over 1, "
        "about 46 degrees, the square root of 2 and 3 squared. Player 1 has 1 quarter.",
    ]
    expect(toy.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    heard(toy)
    expect(toy.button("Read aloud")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("[said.length, speechSynthesis.speaking]") == [1, False]

    voice, words = heard(board)
    assert voice == "US" and words.endswith("both cards. It has at least 1 obtuse angle. It is a quadrilateral.")
    assert faults_in(board) == []
    assert "1 half plus 1 fourth" in heard(steps)[1]
    expect(board.button("Read aloud")).to_have_attribute("aria-pressed", "false")
    steps.press("step:first")
    page.wait_for_function("!speechSynthesis.speaking")
    assert "/" not in heard(steps)[1]

    options = question.widget.locator(".fcw-option").all_inner_texts()
    assert heard(question)[1].endswith(" ".join(f"{option.strip()}." for option in options))
    question.part("option:0").evaluate("option => option.scrollIntoView({block: 'end'})")
    question.press("option:0")
    expect(question.widget.locator("[data-spoken=feedback] p")).to_be_in_viewport(ratio=0.99)
    note = question.widget.locator("[data-spoken=feedback] p").inner_text()
    assert heard(question, 1)[1].split()[:1] == note.split()[:1]


def test_an_open_entry_leaves_the_glossarys_lines_as_they_were(lab):
    header = Hand(page := lab("fcw.Lesson(7)"))
    header.press("words")
    header.dismiss("word:close")
    lefts = "all => all.map(term => term.offsetLeft)"
    for width in (1366, 360):
        states.resize(page, width, 650)
        closed = header.widget.locator(".fcw-term").evaluate_all(lefts)
        header.press("word:numerator")
        entry, word = boxes(header.widget.get_by_role("dialog"), header.part("word:numerator"))
        assert header.widget.locator(".fcw-term").evaluate_all(lefts) == closed
        assert 0 < entry["top"] - word["bottom"] < 12
        header.dismiss("word:close")
