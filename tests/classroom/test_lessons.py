"""The form that every lesson keeps to. Choose one lesson with -k and its name."""

import re
from functools import cache

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import GRADES, LESSONS
from fraction_capture_widgets.exercises.registry import SKILL_OF
from fraction_capture_widgets.explanations.glossary.words import find_hard_words
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.language.locale import US_ENGLISH
from fraction_capture_widgets.publish import notebooks
from fraction_capture_widgets.publish.teacher_edition import exercises_in, teacher_edition

from ..support.screens import Driver

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
PARTS = ["Warm up", "Explore", "Name the idea", "Practice", "Use it in a game", "Exit questions"]


@cache
def cells_of(lesson):
    return notebooks.stored(lesson.stem).cells


def code_of(lesson, part=None):
    found, heading = [], None
    for cell in cells_of(lesson):
        if cell.cell_type == "markdown" and cell.source.startswith("## "):
            heading = cell.source.splitlines()[0][3:]
        elif cell.cell_type == "code" and part in (None, heading):
            found.append(cell.source)
    return found


def text_of(lesson):
    return "\n\n".join(cell.source for cell in cells_of(lesson) if cell.cell_type == "markdown")


@cache
def asked_in(lesson, part=None):
    return [question for source in code_of(lesson, part) for question in exercises_in(lesson.id, source)]


def kinds_in(lesson, part):
    return " ".join(question.kind for question in asked_in(lesson, part))


@each_lesson
def test_a_lesson_has_the_parts_of_a_period(lesson):
    assert re.fullmatch(rf"# {lesson.title!s}\n\n\*\*.+\?\*\*", cells_of(lesson)[0].source)
    assert f'fcw.Lesson("{lesson.name}")' in code_of(lesson)[0]
    assert re.findall(r"^## (.+)", text_of(lesson), re.MULTILINE) == [*PARTS, "Finished early?"]
    assert asked_in(lesson, "Warm up") and not any(each.is_marked for each in asked_in(lesson, "Warm up"))
    assert code_of(lesson, "Explore")[0].startswith("lesson.predict(")
    assert any(
        "from sympy import" in each and "@lesson.experiment(" in each for each in code_of(lesson, "Name the idea")
    )
    practice = " ".join(code_of(lesson, "Practice"))
    assert re.search(r"_story|lesson\.question", practice) and "mistake" in practice
    game, *afterwards = code_of(lesson, "Use it in a game")
    assert re.search(r"_capture\(\s*\w|designer\(", game) and any("lesson.write(" in each for each in afterwards)
    assert re.search("reason|explain|own_writing", kinds_in(lesson, "Exit questions"))
    assert code_of(lesson, "Finished early?")


@each_lesson
def test_a_child_can_read_it(lesson):
    cells, text = cells_of(lesson), text_of(lesson)
    assert "mmm" not in "".join(cell.cell_type[0] for cell in cells)
    for paragraph in text.split("\n\n"):
        if not paragraph.startswith(("|", "1. ", "- ")):
            sentences = re.split(r"(?<=[.?!])\s+", paragraph)
            assert len(sentences) <= 4, paragraph
            assert max(len(sentence.split()) for sentence in sentences) <= 20, paragraph
    assert not re.search("skip|optional", text, re.IGNORECASE)
    assert all((notebooks.SOURCE / link).exists() for link in re.findall(r"\]\((.+?)\)", text))
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        assert not cell.outputs and cell.execution_count is None
        if "scratch" in notebooks.tags_of(cell):
            lines = list(filter(None, cell.source.splitlines()))
            assert len(lines) <= 9 and max(map(len, lines)) <= 80 and "raises-exception" in cell.metadata.tags


@each_lesson
def test_no_word_is_used_before_it_is_taught(lesson):
    """The units can be taken in either order, and enrichment comes after both."""
    so_far = LESSONS[: LESSONS.index(lesson) + 1]
    earlier = [each for each in so_far if lesson.unit == "enrichment" or each.unit in ("start", lesson.unit)]
    to_come = {word for each in LESSONS if each not in earlier for word in each.words.split()}
    to_come -= {"square", "rectangle", "exactly", "opposite"}  # Children bring these.
    views = [question.view() for question in asked_in(lesson)]
    shown = [
        text_of(lesson),
        *(str(words) for view in views for words in (view.prompt, *(i.label for i in view.items))),
    ]
    assert {key for text in shown for key, *_span in find_hard_words(text, US_ENGLISH)} & to_come == set()


@each_lesson
def test_after_the_first_cell_the_others_run_twice_and_in_any_order(lesson):
    first, *rest = code_of(lesson)
    for cell in Chance(lesson.name).shuffled(rest * 2):
        names = {}
        exec(first, names)
        exec(cell, names)
        assert repr(names["lesson"]) == f"Lesson({lesson.id!r})"


@each_lesson
def test_every_slider_works_from_end_to_end(lesson):
    for source in (each for each in code_of(lesson) if "@lesson.experiment(" in each):
        exec(source, names := {"lesson": fcw.Lesson(lesson.name), "fcw": fcw})
        screen, shown = Driver(names[re.search(r"def (\w+)", source)[1]]), set()
        for name, reach in screen.stage._screen._ranges.items():
            for number in (*reach[:: max(1, len(reach) // 6)], reach[-1]):
                screen.submit("sliders", **{name: str(number)})
                assert not screen.stage._screen.message, (name, number)
                shown.add(repr(screen.stage))
        assert len(shown) > 1


@each_lesson
def test_its_notes_plan_a_whole_period(lesson):
    notes = (notebooks.SOURCE / "notes" / f"{lesson.stem}.md").read_text("utf-8")
    assert all(part in notes for part in ("Standards", "What to ask", "Wrong answers", "**Support:**", "**Stretch:**"))
    plan = re.findall(r"^\| (\d+) \| (.+?) \|", notes.partition("### What to ask")[0], re.MULTILINE)
    assert (sum(int(minutes) for minutes, _part in plan), [part for _minutes, part in plan]) == (45, PARTS), (
        f"The plan in lessons/notes/{lesson.stem}.md must total 45 minutes, with one row for each of {PARTS}."
    )


@each_lesson
def test_each_question_has_a_minute_and_writing_has_two(lesson):
    notes = (notebooks.SOURCE / "notes" / f"{lesson.stem}.md").read_text("utf-8")
    minutes = {part: int(count) for count, part in re.findall(r"^\| (\d+) \| (.+?) \|", notes, re.MULTILINE)}
    counts = (re.search(r"count=(\d+)", source) for source in code_of(lesson, "Practice"))
    cure = f"Ask fewer, or move minutes to it in lessons/notes/{lesson.stem}.md, whose plan must still total 45."
    asked = sum(int(found[1]) if found else 1 for found in counts)
    assert asked < minutes["Practice"], (
        f"Practice must have fewer questions than minutes. It has {asked} in {minutes['Practice']}. {cure}"
    )
    needed = sum(1 if each.is_marked else 2 for each in asked_in(lesson, "Exit questions"))
    assert needed <= minutes["Exit questions"], (
        f"An exit question takes a minute, and a written one two. That is {needed} minutes, "
        f"and the plan has {minutes['Exit questions']}. {cure}"
    )


@each_lesson
def test_a_written_out_question_has_a_hint_of_its_own(lesson):
    written_out = [each for each in asked_in(lesson) if each.kind in ("own_number", "own_choice")]
    assert written_out and all(str(each.view().hint) == each.hint for each in written_out)


@each_lesson
def test_the_only_question_in_a_box_of_mistakes_has_a_mistake(lesson):
    boxes = (source for source in code_of(lesson) if re.search(r'_mistake".*count=1\b', source))
    keys = [str(each.describe(each.key)) for source in boxes for each in exercises_in(lesson.id, source)]
    assert not re.search("Nothing went wrong|No line is wrong|no mistake|the right place", " ".join(keys))


@each_lesson
def test_no_full_stop_in_a_lesson_looks_like_a_decimal_point(lesson):
    marked = [each for each in asked_in(lesson) if each.is_marked]
    told = [text_of(lesson), *(str(step.text) for each in marked for step in each.explain(each.key).steps)]
    told += [str(words) for each in marked for words in (each.view().prompt, each.view().hint)]
    assert re.findall(r".+\d\. \d.*", "\n".join(told)) == []


def test_every_page_can_start_by_itself_and_folds_all_code_but_the_mathematics():
    for stem, notebook in (notebooks.pupil_edition() | teacher_edition() | {"play": notebooks.front_page()}).items():
        assert sum("wake" in notebooks.tags_of(cell) for cell in notebook.cells) == 1, stem
        for cell in notebook.cells:
            is_set_up = cell.cell_type == "code" and "scratch" not in notebooks.tags_of(cell)
            assert cell.metadata.get("jupyter") == (notebooks.FOLDED if is_set_up else None), (stem, cell.source)


def test_the_course_practises_every_skill_and_each_grade_has_a_path():
    assert {SKILL_OF.get(question.kind) for lesson in LESSONS for question in asked_in(lesson)} >= {*SKILL_OF.values()}
    assert len(LESSONS) == 20 and all(lesson.grades for lesson in LESSONS)
    assert all({"fractions", "shapes"} <= {each.unit for each in LESSONS if grade in each.grades} for grade in GRADES)


def test_the_teachers_edition_answers_every_marked_question():
    edition = teacher_edition()
    for lesson in LESSONS:
        text = "\n".join(cell.source for cell in edition[f"teacher-{lesson.stem}"].cells)
        answers = re.findall(r"<li>.+?<b>.+?</b>", "".join(re.findall(r"<details>.+</details>", text)))
        assert len(answers) >= sum(question.is_marked for question in asked_in(lesson)) > 5
