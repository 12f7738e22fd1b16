import re
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from fraction_capture_widgets import InputError, Lesson
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.publish import notebooks, site
from fraction_capture_widgets.publish.own_lessons import every_own_lesson, own_lessons
from fraction_capture_widgets.publish.teacher_edition import teacher_edition
from fraction_capture_widgets.publish.voila import for_voila

from ..support.screens import Driver
from ..test_released_lessons import RELEASED


def run(*arguments):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, result.output
    return result.output


def test_copying_updates_untouched_lessons_and_never_a_changed_one():
    folder = Path("my léssons")
    notebooks.copy_into(folder, {"00-start-here.ipynb": b"old", "01-equal-parts.ipynb": b"old"})
    (folder / "01-equal-parts.ipynb").write_text("mine")
    (folder / "02-equivalent-fractions.ipynb").write_text("also mine")
    assert run("lessons", str(folder)).count("Kept your changed") == 2
    assert [path.read_text("utf-8")[:4] for path in sorted(folder.glob("0[012]*"))] == ['{\n "', "mine", "also"]


def test_under_the_starter_pupils_can_delete_no_cell_and_type_only_in_a_scratch_cell(monkeypatch):
    monkeypatch.setenv("PYTHONSTARTUP", "")
    monkeypatch.setattr("fraction_capture_widgets.cli.terminal.find_spec", bool)
    monkeypatch.setattr("fraction_capture_widgets.cli.servers._serve", lambda *_command: None)
    run("lab", "out")
    for lesson in LESSONS:
        for cell in nbformat.read(f"out/{lesson.stem}.ipynb", 4).cells:
            locks = cell.metadata["deletable"], cell.metadata.get("editable", True)
            assert locks == (False, "scratch" in notebooks.tags_of(cell))


def test_nothing_is_locked_where_nothing_could_unlock_it():
    run("lessons", "out")
    assert not any(b'"deletable"' in path.read_bytes() for path in Path("out").glob("*.ipynb"))
    notebooks.copy_into(Path("own"), notebooks.as_files(notebooks.locked({"07-angles": notebooks.stored("07-angles")})))
    changed_copy("own/07-angles.ipynb")
    (changed,) = notebooks.own_edition(Path("own")).values()
    assert not any({"deletable", "editable"} & cell.metadata.keys() for cell in changed.cells)


def test_the_map_says_which_lessons_the_folder_lacks_unless_it_has_none():
    def lacking():
        return Driver(Lesson(0).contents()).text.count("Not in this folder")

    assert lacking() == 0
    for lesson in LESSONS[:-2]:
        Path(f"{lesson.stem}.ipynb").touch()
    assert lacking() == 2


def test_colab_notebooks_are_small_valid_and_upgrade_nothing():
    said = run("colab", "out")
    assert all(fact in said for fact in ("administrator", "parents' consent", "cdn.jsdelivr.net"))
    files = list(Path("out").glob("*.ipynb"))
    assert len(files) == len(LESSONS) + 1
    for file in files:
        nbformat.validate(notebook := nbformat.read(file, 4))
        assert file.stat().st_size < 1_000_000
        assert any("cdn.jsdelivr.net" in cell.source for cell in notebook.cells[:3]), "Blank outputs are explained"
        installs = [line for cell in notebook.cells for line in cell.source.splitlines() if "pip install" in line]
        assert installs == ["%pip install --quiet --no-deps fpdf2 pymupdf-fonts"] * (file.stem == "teacher-kit")
        for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
            is_folded = cell.metadata.get("cellView") == "form" and cell.source.startswith("# @title")
            assert is_folded != ("scratch" in cell.metadata.get("tags", ())), cell.source[:80]


def test_the_first_page_of_the_teachers_edition_lists_each_grades_plans_and_each_plan_leads_back():
    edition = teacher_edition()
    first, *others = (edition[f"teacher-{lesson.stem}"].cells[1].source for lesson in LESSONS)
    grade_4 = next(line for line in first.splitlines() if "Grade 4" in line)
    assert re.findall(r"teacher-(.+?)\.ipynb", grade_4) == [each.stem for each in LESSONS[1:] if 4 in each.grades]
    assert all("(teacher-00-start-here.ipynb)" in links and "(teacher-kit.ipynb)" in links for links in others)


def test_the_site_is_never_built_over_other_files():
    Path("homework").mkdir()
    Path("homework/index.html").write_text("mine")
    assert "has other files in it" in CliRunner().invoke(main, ["site", "homework"]).output


def test_a_new_build_replaces_the_app_and_leaves_a_teachers_own_files(monkeypatch):
    for name in ("old", "new"):
        made = {f"app/files/{name}.txt": b"", "index.html": name.encode()}
        monkeypatch.setattr(site, "_build", lambda _source, to, *_rest, made=made: notebooks.copy_into(to, made))
        site.build_site(Path("out"))
        Path(f"out/mine-{name}.txt").touch()
    assert sorted(path.name for path in Path("out").rglob("*.txt")) == ["mine-new.txt", "mine-old.txt", "new.txt"]
    assert Path("out/index.html").read_text() == "new"


def changed_copy(path, *, adds="lesson.write('Why not eighths?')"):
    """As a class leaves it: run, with a pupil's try in the scratch cell, and an empty cell at the end."""
    copy = nbformat.read(path, 4)
    scratch = next(cell for cell in copy.cells if "scratch" in notebooks.tags_of(cell))
    scratch.source, scratch.execution_count = "Ada was here", 3
    copy.cells.append(nbformat.v4.new_code_cell(adds))
    nbformat.write(copy, path)


def test_a_changed_copy_of_our_lesson_takes_its_place():
    run("lessons", "own")
    run("lessons", "own", "--teacher")
    notebooks.copy_into(Path("own"), {"08-sides.ipynb": (RELEASED / "08-sides.ipynb").read_bytes()})
    for stem in ("07-angles", "adding-like-pieces", "teacher-triangles"):
        changed_copy(f"own/{stem}.ipynb")
    changed_copy("own/symmetry.ipynb", adds="")
    found = [lesson[:2] for lesson in every_own_lesson(Path("own"))]
    assert found == [(7, "Angles"), ("adding-like-pieces", "Adding like pieces")]
    *ours, added = notebooks.own_edition(Path("own"))["07-angles"].cells
    assert ours == notebooks.pupil_edition()["07-angles"].cells and added.metadata.jupyter == notebooks.FOLDED
    assert own_lessons(Path("own")) == [], "The map lists it once, as ours"
    assert "Why not eighths?" in str(for_voila(Path("own"))["07-angles"])
    run("colab", "out", "--lessons", "own")
    having = [path.stem for path in sorted(Path("out").glob("*.ipynb")) if b"Why not eighths?" in path.read_bytes()]
    assert having == ["07-angles", "adding-like-pieces"]


def test_a_changed_copy_that_cannot_take_its_place_is_not_passed_over():
    run("lessons", "own")
    Path("own/triangles.ipynb").rename("own/triangles-Copy1.ipynb")
    with pytest.raises(InputError, match="No notebook"):
        every_own_lesson(Path("own"))
    changed_copy("own/triangles-Copy1.ipynb")
    with pytest.raises(InputError, match=r"Copy1\.ipynb” is a changed copy of our lesson “triangles\.ipynb”"):
        every_own_lesson(Path("own"))
    Path("own/symmetry.ipynb").write_text('{"cells": [')
    with pytest.raises(InputError, match=r"symmetry\.ipynb.*damaged"):
        every_own_lesson(Path("own"))
