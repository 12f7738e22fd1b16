import nbformat
import pytest
from playwright.sync_api import expect

from ...browser.test_words import BOARD
from ...support import hosts
from ...support.legibility import SCREENS, faults_in
from ...support.playing import Hand
from ...support.states import resize, settle

pytestmark = pytest.mark.browser
TELLING = """
from fraction_capture_widgets.widgets.runtime.stage import Stage
from fraction_capture_widgets.widgets.toys.toy import ToyScreen
class Telling(ToyScreen):
    view, message = ToyScreen.outcome, {!r}
Stage(Telling())"""
SAID = {
    "¿1/3 + 21/100 > 2 1/3?": "¿un tercio más veintiún centésimos es mayor que 2 enteros y un tercio?",
    "1 1/2 ≠ 1/101.": "un entero y un medio no es igual a 1 sobre 101.",
    "1°, ≈31°, 22.1°.": "un grado, aproximadamente treinta y un grados, 22 punto 1 grados.",
    "0.75, 0.05, 1.250 y 1%.": "0 punto 75, 0 punto 0 5, 1 punto 2 5 0 y 1 por ciento.",
    "√2 × 3².": "la raíz cuadrada de 2 por 3 al cuadrado.",
    "Jugador 1 tiene 1 pieza y 1 octavo.": "Jugador 1 tiene una pieza y un octavo.",
}
CELLS = [
    "Un triángulo **rectángulo** no es un rectángulo. Elige tu grado.",
    "**Ángulos agudos**, una cometa convexa y un rectángulo de 90 grados.",
]


def add_voice(page, name, language):
    page.evaluate("voice => voices.push(voice)", {"name": name, "lang": language, "localService": True})
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")


def heard(button):
    button.click()
    return button.page.evaluate("said.at(-1)")


def test_a_spanish_voice_says_mathematics_in_spanish(lab):
    page = lab(TELLING.format(" ".join(SAID)), voices=[("Here", "en-US", True), ("Lejos", "es-MX", False)])
    toy = Hand(page)
    speaker = toy.widget.locator("[data-speaks]")
    assert heard(speaker)[0] == "Here"
    toy.press("language:es")
    expect(speaker).to_be_hidden()
    assert not page.evaluate("speechSynthesis.speaking")
    toy.press("language:en")
    expect(speaker).to_be_visible()
    toy.press("language:es")
    expect(speaker).to_be_hidden()

    add_voice(page, "España", "es")
    assert heard(speaker) == ["España", " ".join(SAID.values())]
    speaker.click()
    add_voice(page, "Colombia", "es_CO")
    assert heard(speaker)[0] == "Colombia"


def test_both_languages_stand_side_by_side(lab):
    path = lab.folder / "words.ipynb"
    hosts.write_notebook(path, "import fraction_capture_widgets as fcw\nfcw.use_language('es')\nfcw.Lesson(8)", BOARD)
    notebook = nbformat.read(path, 4)
    notebook.cells += map(nbformat.v4.new_markdown_cell, CELLS)
    nbformat.write(notebook, path)
    page = lab(name=path.name, reduced_motion="reduce", voices=[("Aquí", "es-MX", True)])
    header, board, text = Hand(page), Hand(page, 1), page.locator(".jp-MarkdownOutput")

    text.last.scroll_into_view_if_needed()
    expect(text.first.get_by_role("button")).to_have_text(["rectángulo"])
    expect(text.first.locator("strong [data-word]")).to_have_attribute("data-word", "right-triangle")
    expect(text.last.get_by_role("button")).to_have_text(
        ["Ángulos agudos", "cometa", "convexa", "rectángulo", "grados"]
    )
    text.locator("[data-word=kite]").click()
    entry = text.get_by_role("dialog")
    entry.get_by_role("button", name="+ English").click()
    expect(entry.locator("div[lang=en-US]")).to_contain_text("A kite is")
    expect(entry.get_by_role("button", name="+ English")).to_be_focused()
    assert heard(entry.get_by_role("button", name="Leer en voz alta"))[1].startswith("Cometa. Una cometa es")
    expect(entry.get_by_role("button", name="Read aloud")).to_have_count(0)
    add_voice(page, "Here", "en-US")
    voice, words = heard(entry.get_by_role("button", name="Read aloud"))
    assert voice == "Here" and words.startswith("Kite. A kite is")
    entry.get_by_role("button", name="Cerrar").click()

    board.press("word:obtuse")
    header.press("words")
    for width, height in SCREENS:
        resize(page, width, height, file_list=False)
        settle(board)
        expect(board.widget.locator(".fcw-definition")).to_have_count(2)
        assert faults_in(board) == []
        settle(header)
        assert faults_in(header) == []
