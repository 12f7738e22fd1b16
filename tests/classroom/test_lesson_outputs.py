"""nbval runs every lesson in strict mode, against outputs that are kept here and not in the pupils' notebooks.

After a change that is meant: `python run.py tool lesson_outputs`, and read the difference.
"""

import json
import subprocess
import sys

import nbformat
import pytest

from fraction_capture_widgets.publish import notebooks
from fraction_capture_widgets.publish.teacher_edition import teacher_edition

from ..support.hosts import private_environment
from ..support.screens import LESSON_OUTPUTS

pytestmark = pytest.mark.notebook


def nbval(folder):
    # What stands in for a sleeping widget has a random name.
    (folder / "sanitize.cfg").write_text('[still]\nregex: (?s)<div class="fcw-still.*\nreplace: STILL\n')
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--nbval",
        "--nbval-sanitize-with=sanitize.cfg",
        "--nbval-current-env",
        "-q",
        "-p",
        "no:cacheprovider",
        "copy",
    ]
    return subprocess.run(command, capture_output=True, text=True, env=private_environment(folder / "home"))


def with_outputs(stem, notebook):
    kept = json.loads(LESSON_OUTPUTS.read_bytes())[stem]
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        # With this tag, nbval would take any error for success.
        cell.metadata.pop("tags", None)
        cell.execution_count = 1
        texts = ({"text/plain": "\n".join(lines)} for lines in kept[cell.id])
        shown = (data for text in texts for data in (text, {"text/html": "STILL", "text/plain": ""}))
        cell.outputs = [nbformat.v4.new_output("display_data", data) for data in shown]
    return notebook


def code_cells_in(edition):
    return sum(cell.cell_type == "code" for notebook in edition.values() for cell in notebook.cells)


@pytest.mark.hosts
def test_every_lesson_shows_what_it_did(tmp_path):
    edition = {stem: with_outputs(stem, notebook) for stem, notebook in notebooks.pupil_edition().items()}
    notebooks.copy_into(tmp_path / "copy", notebooks.as_files(edition))
    done = nbval(tmp_path)
    assert f"{code_cells_in(edition)} passed" in done.stdout and done.returncode == 0, done.stdout


def test_a_changed_explanation_would_be_noticed(tmp_path):
    stem = "02-equivalent-fractions"
    file = notebooks.as_files({stem: with_outputs(stem, notebooks.stored(stem))})[f"{stem}.ipynb"]
    notebooks.copy_into(tmp_path / "copy", {"changed.ipynb": file.replace(b"So yes", b"So no")})
    assert "1 failed" in nbval(tmp_path).stdout


def test_the_teachers_edition_has_the_very_code_that_nbval_ran():
    def code_in(edition):
        return [[cell.source for cell in each.cells if cell.cell_type == "code"] for each in edition.values()]

    assert code_in(teacher_edition()) == code_in(notebooks.pupil_edition())
