"""Takes the picture of the teacher's screen in docs/, with made-up pupils."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from fraction_capture_widgets.classroom.live.live_class import LiveClass
from fraction_capture_widgets.exercises.people import NAMES
from fraction_capture_widgets.publish.teacher_edition import exercises_in
from fraction_capture_widgets.publish.voila import for_class
from fraction_capture_widgets.widgets.live.outlining import outline_of
from tests.support import hosts
from tests.support.classes import RunningClass
from tests.support.simulated import answer_entry

from .pictures import DOCS

LESSON, SHARED, PUPILS = "adding-like-pieces", "adds_tops_and_bottoms", 12


def answers_of(name, asked):
    chance = random.Random(name)
    for task, question in asked[: chance.randint(4, len(asked) - 4)]:
        tries = [0 if question.view().items else "They all add up to 7/8."]
        if question.is_marked:
            wrong = [each for each in question.wrong_answers() if question.mark(each).misconception == SHARED][:1]
            tries = chance.choices([[question.key], [*wrong, question.key], wrong or [question.key]], [6, 1, 2])[0]
        for answer in tries:
            yield answer_entry((name,), question, answer, lesson=task.lesson, place=task.place)


def fill(folder):
    """Returns the cell that each pupil has reached."""
    notebook, live = for_class()[LESSON], LiveClass(folder / "class" / "class.sqlite")
    tasks = [task for step in outline_of(notebook) for task in step.tasks if not task.setup]
    questions = [
        each for cell in notebook.cells if cell.cell_type == "code" for each in exercises_in(LESSON, cell.source)
    ]
    live.begin(LESSON)
    live.store.keep_fact("expected", 1)
    reached = {}
    for name in map(str, NAMES[:PUPILS]):
        answers = list(answers_of(name, list(zip(tasks, questions, strict=True))))
        assert not live.take(live.roll.add(name), [each.data for each in answers])
        reached[name] = next(task.cell for task in tasks if task.place == answers[-1].place)
    live.roll.sign_out(live.roll.named(str(NAMES[0])))  # So that one is away.
    live.store.close()
    return reached


def main():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        reached = fill(Path(scratch))
        with RunningClass(Path(scratch), "--ip", "127.0.0.2") as running:
            clients = [running.pupil(name) for name in map(str, NAMES[1:PUPILS])]
            context = hosts.launch(playwright).new_context(
                viewport={"width": 1366, "height": 780}, reduced_motion="reduce"
            )
            page = context.new_page()
            page.goto(running.teachers_link)
            page.get_by_role("button", name="Let in the").click(timeout=120_000)
            page.get_by_text("Keep everyone on").wait_for(timeout=120_000)
            panels = [client.panel(LESSON) for client in clients]
            for name, panel in zip(NAMES[1:PUPILS], panels, strict=True):
                panel.send({"touched": reached[str(name)]})
                panel.settle()
            panels[3].press("help-me")
            page.get_by_text("Wants help:").wait_for()
            page.screenshot(path=DOCS / "live-class.png")


if __name__ == "__main__":
    main()
