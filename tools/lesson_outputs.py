"""Runs every lesson, and writes down the text that each cell shows, for nbval to compare."""

import json
from tempfile import TemporaryDirectory

from nbclient import NotebookClient

from fraction_capture_widgets.publish.notebooks import Notebook, pupil_edition
from tests.support.screens import LESSON_OUTPUTS


def shown_by(notebook: Notebook) -> dict[str, list[list[str]]]:
    with TemporaryDirectory() as folder:
        NotebookClient(notebook, force_raise_errors=True, resources={"metadata": {"path": folder}}).execute()
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    # Every second output is the still picture that follows a widget.
    return {cell.id: [output.data["text/plain"].split("\n") for output in cell.outputs[::2]] for cell in code}


if __name__ == "__main__":
    outputs = {stem: shown_by(notebook) for stem, notebook in pupil_edition().items()}
    LESSON_OUTPUTS.write_text(json.dumps(outputs, indent=1, ensure_ascii=False) + "\n", "utf-8")
