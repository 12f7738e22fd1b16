"""Users keep their own copies of the lessons. These are copies as released, one of each strand, never to be edited."""

from pathlib import Path

import nbformat
import pytest

from fraction_capture_widgets.widgets.runtime.stage import Stage

from .support.screens import Driver, answer_gestures

RELEASED = Path(__file__).parent / "released"


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_released_lesson_runs_and_can_be_finished(path):
    names, shown = {}, []
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "code":
            *before, last = cell.source.splitlines()
            exec("\n".join(before), names)
            shown.append(eval(last, names))
    *others, exit_questions = (Driver(each) for each in shown if isinstance(each, Stage))
    assert len(others) >= 3 and all(screen.keys for screen in others)
    for _ in range(3):
        for gesture in answer_gestures(exit_questions.task):
            exit_questions.press(*gesture)
        exit_questions.press("next")
    assert "You have finished this lesson" in exit_questions.text
