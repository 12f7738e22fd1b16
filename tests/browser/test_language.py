"""The switch, in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from ..support import hosts
from ..support.playing import Hand, named
from .test_course import open_lesson, sign_in

pytestmark = pytest.mark.browser


def test_one_press_turns_a_lesson_with_its_text_and_loses_nothing_typed(lab):
    page = open_lesson(lab, "02-equivalent-fractions")
    header, text = sign_in(page, "Ana"), page.locator(".jp-MarkdownOutput")
    page.locator(".fcw textarea").first.fill("Es más larga")
    header.press("language:es")
    expect(text.first).to_contain_text("Fracciones equivalentes")
    expect(page.locator(".fcw[data-theme]:not([lang=es])")).to_have_count(0)
    expect(page.locator(".fcw textarea").first).to_have_value("Es más larga")
    expect(text.locator("[data-word=equivalent]").first).to_contain_text("equivalente")
    assert "Fracciones" not in page.evaluate("window.jupyterapp.shell.currentWidget.model.toString()")

    page.locator(".fcw[data-layout=board] [data-id='language:en']").click()
    expect(text.first).to_contain_text("Equivalent fractions")
    header.press("language:es")
    text.last.scroll_into_view_if_needed()
    text.last.get_by_role("link", name="mapa").click()
    page.wait_for_function("window.jupyterapp.shell.currentWidget.context.path.includes('00-start-here')")


def test_the_switch_does_not_take_the_focus_from_a_button_that_has_gone(lab):
    wall = Hand(lab("fcw.FractionWall('3/4')"), by="keys")
    wall.press("check")
    expect(wall.part("check")).to_have_count(0)
    expect(wall.widget.locator("button:focus:not([data-language])")).to_have_count(1)


def test_a_shared_device_keeps_each_pupils_own_language(lab):
    cells = "lesson = fcw.Lesson(2)\nlesson", "fcw.FractionWall()"
    page = lab(*cells)
    header, wall = named(page, "Who is working?"), page.locator(".fcw[data-theme]").nth(1)
    header.widget = page.locator(".fcw[data-theme]").first

    def arrive(name, choice, language):
        if choice:
            header.press(f"language:{choice}")
            expect(wall).to_have_attribute("lang", language)
        header.type("first", name)
        page.keyboard.press("Enter")
        header.says(name)
        expect(wall).to_have_attribute("lang", language)
        header.press("leave")
        header.widget.locator("[name=first]").wait_for()

    arrive("Ana", "es", "es")
    arrive("Ben", "en", "en-US")
    arrive("Ana", None, "es")
    arrive("Ben", None, "en-US")
    arrive("Ben", "es", "es")
    # A guest chose English, an hour ago.
    header.press("language:en")
    page.evaluate("localStorage.setItem('fraction-capture:language-unclaimed-at', Date.now() - 3600_000)")
    expect(wall).to_have_attribute("lang", "en-US")
    arrive("Ana", None, "es")

    another = page.context.new_page()
    name = hosts.write_notebook(lab.folder / "other.ipynb", "import fraction_capture_widgets as fcw\nfcw.Geoboard()")
    hosts.open_notebook(another, lab.address, f"{lab.folder.name}/{name}")
    expect(another.locator(".fcw[data-theme]")).to_have_attribute("lang", "es")
    another.locator("[data-id='language:en']").click()
    expect(wall).to_have_attribute("lang", "en-US")
