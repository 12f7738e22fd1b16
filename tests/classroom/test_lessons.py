import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.exercises.registry import SKILL_OF
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.publish import notebooks
from fraction_capture_widgets.publish.teacher_edition import exercises_in, teacher_edition

from ..support.hosts import private_environment

each_lesson = pytest.mark.parametrize("number", range(13))


def run(*arguments):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, result.output
    return result.output


def code_cells(number):
    return [cell for cell in notebooks.stored(LESSONS[number].stem).cells if cell.cell_type == "code"]


@each_lesson
def test_a_lesson_has_the_shape_of_one(number):
    cells, code = notebooks.stored(LESSONS[number].stem).cells, code_cells(number)
    assert re.fullmatch(rf"# {number}\. {LESSONS[number].title!s}\n\n\*\*.+\?\*\*", cells[0].source)
    assert f"fcw.Lesson({number})" in code[0].source
    assert "mmm" not in "".join(cell.cell_type[0] for cell in cells)
    assert all(
        len(cell.source.splitlines()) <= 3 and not cell.outputs and cell.execution_count is None for cell in code
    )
    text = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    for paragraph in text.split("\n\n"):
        if not paragraph.startswith(("|", "1. ")):
            sentences = re.split(r"(?<=[.?!])\s+", paragraph)
            assert len(sentences) <= 4, paragraph
            assert max(len(sentence.split()) for sentence in sentences) <= 20, paragraph
    change = next(place for place, cell in enumerate(cells) if cell.source.startswith("## Change this number"))
    assert "**Shift**" in cells[change].source
    assert "raises-exception" in cells[change + 1].metadata.tags
    assert any(cell.source.startswith("lesson.explain(") for cell in code)
    assert code[-2].source.startswith("from sympy import")
    assert len(exercises_in(number, code[-1].source)) == 3
    assert all((notebooks.SOURCE / link).exists() for link in re.findall(r"\]\((.+?)\)", text))


def test_every_page_can_start_by_itself_and_folds_all_code_but_the_mathematics():
    for stem, notebook in (notebooks.pupil_edition() | teacher_edition() | {"play": notebooks.front_page()}).items():
        assert sum("wake" in cell.metadata.get("tags", ()) for cell in notebook.cells) == 1, stem
        for cell in notebook.cells:
            is_set_up = cell.cell_type == "code" and "code" not in cell.metadata.get("tags", ())
            assert cell.metadata.get("jupyter") == (notebooks.FOLDED if is_set_up else None), (stem, cell.source)


@each_lesson
def test_after_the_first_cell_the_others_run_twice_and_in_any_order(number):
    first, *rest = (cell.source for cell in code_cells(number))
    for cell in Chance(number).shuffled(rest * 2):
        names = {}
        exec(first, names)
        exec(cell, names)
        assert repr(names["lesson"]) == f"Lesson({number})"


def test_every_kind_of_exercise_is_used_and_the_teachers_edition_answers_each():
    asked = [
        question
        for number in range(13)
        for cell in code_cells(number)
        for question in exercises_in(number, cell.source)
    ]
    assert {question.kind for question in asked} == set(SKILL_OF)
    edition = teacher_edition()
    texts = ["\n".join(cell.source for cell in edition[f"teacher-{lesson.stem}"].cells) for lesson in LESSONS]
    assert sum(len(re.findall(r"^> \d\. .+\*\*$", text, re.MULTILINE)) for text in texts) == len(asked)
    for text in texts:
        assert all(part in text for part in ("Standards", "What to ask", "Mistakes to expect", "Easier", "Harder"))
        assert sum(map(int, re.findall(r"^\| (\d+) \|", text, re.MULTILINE))) == 45


@pytest.mark.notebook
@pytest.mark.parametrize("edition", [[], pytest.param(["--teacher"], marks=pytest.mark.hosts)])
def test_all_lessons_run_under_nbval(edition, tmp_path):
    run("lessons", "copy", *edition)
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--nbval-lax",
        "--nbval-current-env",
        "-q",
        "-p",
        "no:cacheprovider",
        "copy",
    ]
    done = subprocess.run(command, capture_output=True, text=True, env=private_environment(tmp_path / "home"))
    assert done.returncode == 0, done.stdout
    assert f"{sum(len(code_cells(number)) for number in range(13)) + 4} passed" in done.stdout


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
    assert len(files) == 14
    for file in files:
        nbformat.validate(notebook := nbformat.read(file, 4))
        assert file.stat().st_size < 1_000_000
        installs = [line for cell in notebook.cells for line in cell.source.splitlines() if "pip install" in line]
        assert installs == ["%pip install --quiet --no-deps fpdf2"] * (file.stem == "teacher-kit")
        for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
            is_folded = cell.metadata.get("cellView") == "form" and cell.source.startswith("# @title")
            assert is_folded != ("code" in cell.metadata.get("tags", ())), cell.source[:80]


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
