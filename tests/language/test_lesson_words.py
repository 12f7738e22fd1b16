import re

import mistune
import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.core.messages import Phrase
from fraction_capture_widgets.language.locale import locale_of
from fraction_capture_widgets.publish import notebooks
from fraction_capture_widgets.publish.teacher_edition import exercises_in
from fraction_capture_widgets.widgets.runtime.languages.notebook_text import parts_of, translated

from ..support.catalogues import CATALOGUES, entries, read
from ..support.screens import Driver

RENDER = mistune.create_markdown(plugins=["table"])


def pairs(*domains):
    for path in (path for domain in domains for path in CATALOGUES.glob(f"*/{domain}.po")):
        yield from (each for each in entries(read(path)).values() if each.string and not each.fuzzy)


def as_html(parts):
    return "".join(
        mistune.escape(part) if isinstance(part, str) else f"<{part[0]}>{as_html(part[2])}</{part[0]}>"
        for part in parts
    )


def test_each_block_is_swapped_in_as_jupyter_would_show_it():
    for block in (text for each in pairs("lessons", "notes") if not each.context for text in (each.id, each.string)):
        outer = re.sub(r' href="[^"]*"|\s', "", RENDER(block))
        assert re.sub(r"\s", "", as_html(parts_of(block))) == re.fullmatch(r"<(\w+)>(.*)</\1>", outer)[2]


def test_a_translation_keeps_its_form_its_links_its_code_and_its_fractions():
    def form(text):
        tags = re.findall(r'<(h\d|p|ol|ul|li|tr|td|a href="[^"]*")>', RENDER(text))
        return tags, set(re.findall("`[^`]+`", text)), sorted(re.findall(r"\d+/\d+", text))

    assert [each.id for each in pairs("lessons", "notes") if form(each.id) != form(each.string)] == []


def test_text_is_translated_either_way_unless_a_teacher_has_changed_it():
    assert translated("Equivalentfractions", "es") == ("Fracciones equivalentes",)
    assert translated("Fraccionesequivalentes", "en") == ("Equivalent fractions",)
    assert [translated(shown, "es") for shown in ("Equivalentfractions!", "", None, [])] == [None] * 4


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_lessons_title_and_questions_are_in_spanish_and_its_options_still_differ(lesson):
    say, cells = locale_of("es").say, notebooks.stored(lesson.stem).cells
    assert say(Phrase(cells[0].source.split("\n")[0])) == f"# {say(lesson.title)}"
    written = (each.source for each in cells if re.search(r"lesson\.(question|choice|predict|write)\(", each.source))
    for view in (task.view() for source in written for task in exercises_in(lesson.id, source)):
        assert say(view.prompt) != str(view.prompt)
        assert len({say(item.label) for item in view.items}) == len({str(item.label) for item in view.items})


def test_the_code_stays_english_and_its_names_and_results_are_explained():
    fcw.use_language("es")

    def cut(parts=2):
        top = 3 * parts
        return {"Before": f"{top}/4", "My own": True}

    text = Driver(fcw.Lesson(2).experiment(parts=(1, 6))(cut)).text
    for words in ("partes = 2", "top: número de arriba", "Antes", "My ownSí"):
        assert words in text
