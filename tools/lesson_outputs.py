"""Runs lessons, and writes down the text that each cell shows, for nbval to compare."""

import json
import os
from argparse import ArgumentParser
from tempfile import TemporaryDirectory

from nbclient import NotebookClient
from traitlets.config import Config

from fraction_capture_widgets.publish.notebooks import Notebook, pupil_edition
from tests.support.screens import LESSON_OUTPUTS


def shown_by(notebook: Notebook) -> dict[str, list[list[str]]]:
    with TemporaryDirectory() as folder:
        # Over TCP, each kernel warns that it is not encrypted.
        config = Config(KernelManager={"transport": "ipc", "ip": f"{folder}/kernel"} if os.name == "posix" else {})
        resources = {"metadata": {"path": folder}}
        NotebookClient(notebook, force_raise_errors=True, resources=resources, config=config).execute()
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    # Every second output is the still picture that follows a widget.
    return {cell.id: [output.data["text/plain"].split("\n") for output in cell.outputs[::2]] for cell in code}


def main() -> None:
    parser = ArgumentParser(prog="python run.py tool lesson_outputs", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="any part of a lesson's file name; by default, all")
    names, lessons = parser.parse_args().names, pupil_edition()
    for name in names:
        if not any(name in stem for stem in lessons):
            parser.error(f"No lesson has {name!r} in its name. They are {', '.join(lessons)}.")
    outputs = json.loads(LESSON_OUTPUTS.read_bytes())
    for stem, notebook in lessons.items():
        if not names or any(name in stem for name in names):
            shown = shown_by(notebook)
            print(f"{stem}: {'the same' if shown == outputs.get(stem) else 'changed'}", flush=True)
            outputs[stem] = shown
    in_order = {stem: outputs[stem] for stem in lessons if stem in outputs}
    LESSON_OUTPUTS.write_text(json.dumps(in_order, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
