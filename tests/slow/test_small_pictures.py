"""A picture that has shrunk to a phone's width keeps its words readable, whole and apart."""

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.painters.svg import as_markup, svg_tree
from fraction_capture_widgets.exercises.registry import ask
from fraction_capture_widgets.language.locale import US_ENGLISH, Locale, locale_of
from fraction_capture_widgets.widgets.runtime.layer import _script, style_sheet

from ..exercises.test_questions import MARKED, USUAL
from ..support.languages.made_up import MadeUp
from ..support.legibility import FAULTS
from ..support.wrong_answers import wrong_answers

pytestmark = pytest.mark.hosts
WIDTH = 232
"""Inside a panel, inside a card, in JupyterLab at 360 px."""
TYPED = "2/3 of 12", "1/2 x 3/4", "3 x 1/4", "0.3 = 3/10", "7/4", "100/12 = 25/3", "1/11 + 1/17", "2 1/3 - 3/4"
LOCALES = US_ENGLISH, locale_of("es"), Locale(MadeUp())


def has_words(scene):
    return "data-room" in as_markup(svg_tree(scene, US_ENGLISH, over_canvas=False))


def explanations_and_pictures():
    for kind in MARKED:
        for seed in range(6):
            task = ask(kind, seed, 0, USUAL)
            yield kind, [task.view().picture]
            for answer in (task.key, *list(wrong_answers(task))[:1]):
                yield kind, [step.picture for step in task.explain(answer).steps]
    for typed in TYPED:
        yield typed, [step.picture for step in fcw.explain(typed).source.steps]


def test_every_picture_of_a_question_and_its_help_can_be_read_on_a_phone(new_page):
    scenes = {scene: name for name, scenes in explanations_and_pictures() for scene in scenes if scene}
    frames = (
        f'<div class="fcw" style="width:{WIDTH + 24}px" title="{name}">'
        f'<div class="fcw-art" style="--floor:{12.1 / WIDTH}px">'
        f"{as_markup(svg_tree(scene, locale, over_canvas=False))}</div></div>"
        for scene, name in scenes.items()
        for locale in (LOCALES if has_words(scene) else [US_ENGLISH])
    )
    page = new_page()
    page.set_content(f"<style>{style_sheet()}</style>{''.join(frames)}")
    fit = 'document.querySelectorAll(WORDED).forEach(fitLabel); document.title = "fitted";'
    page.add_script_tag(content=_script() + fit, type="module")
    page.wait_for_function("document.title === 'fitted'")
    every = f"frames => frames.flatMap(frame => ({FAULTS})(frame).map(fault => `${{frame.title}}: ${{fault}}`))"
    faults = sorted(set(page.locator(".fcw").evaluate_all(every)))
    assert len(scenes) > 300
    assert not faults, "\n".join(faults)
