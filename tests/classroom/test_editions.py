import re
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.publish import notebooks
from fraction_capture_widgets.publish.teacher_edition import teacher_edition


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


def test_colab_notebooks_are_small_valid_and_upgrade_nothing():
    run("colab", "out")
    files = list(Path("out").glob("*.ipynb"))
    assert len(files) == len(LESSONS) + 1
    for file in files:
        nbformat.validate(notebook := nbformat.read(file, 4))
        assert file.stat().st_size < 1_000_000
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


def test_links():
    assert run("links", "git@github.com:school/games.git", "--hub", "https://hub.example/").splitlines()[:3] == [
        "Binder: https://mybinder.org/v2/gh/school/games/main?urlpath=lab%2Ftree%2Flessons%2F00-start-here.ipynb",
        "Colab: https://colab.research.google.com/github/school/games/blob/main/colab/00-start-here.ipynb",
        "nbgitpuller: https://hub.example/hub/user-redirect/git-pull?repo=https%3A%2F%2Fgithub.com%2Fschool%2Fgames"
        "&branch=main&urlpath=lab%2Ftree%2Fgames%2Flessons%2F00-start-here.ipynb",
    ]
    assert "not a GitHub repository" in CliRunner().invoke(main, ["links", "games"]).output


def test_the_site_is_never_built_over_other_files():
    Path("homework").mkdir()
    Path("homework/index.html").write_text("mine")
    assert "has other files in it" in CliRunner().invoke(main, ["site", "homework"]).output


@pytest.mark.parametrize(
    ("arguments", "opened"), [([], "my-lessons/00"), (["lab", "--teacher"], "my-lessons-teacher/teacher-00")]
)
def test_with_no_folder_named_lab_opens_lesson_0_in_the_usual_one(monkeypatch, arguments, opened):
    served = []
    monkeypatch.setenv("PYTHONSTARTUP", "")
    monkeypatch.setattr("fraction_capture_widgets.cli.find_spec", bool)  # The quick tests run without JupyterLab.
    monkeypatch.setattr("fraction_capture_widgets.cli._serve", lambda *command: served.extend(command))
    run(*arguments)
    first = served[0] / served[2].rpartition("/")[2]
    assert (first.as_posix(), first.exists()) == (f"{opened}-start-here.ipynb", True)
