"""A teacher's own notebooks, changed copies of ours, and the note of what was copied to a folder."""

import json
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import pytest
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.games.storage.files import AS_COPIED
from fraction_capture_widgets.publish.copies import SOURCE, language_of
from fraction_capture_widgets.publish.notebooks import copy_into, own_edition
from fraction_capture_widgets.publish.own_lessons import own_lessons

from .running import fuzz
from .spoiling import reworded, spoilt_files

OPENING = 'import fraction_capture_widgets as fcw\n%time\nlesson = fcw.Lesson("our-picnic", title="Our picnic")\nlesson'
OURS = f"{LESSONS[1].stem}.ipynb"


def notebook(code):
    cells = [nbformat.v4.new_markdown_cell("## One", id="a"), nbformat.v4.new_code_cell(code, id="b")]
    cells[0].metadata["tags"] = ["code"]
    return json.dumps(nbformat.v4.new_notebook(cells=cells)).encode()


files = st.one_of(
    st.tuples(st.just("picnic.ipynb"), spoilt_files([notebook(OPENING)])),
    st.tuples(st.just("picnic.ipynb"), reworded([OPENING], "* ** f 7 None [ { \\ \0 \\ud800 number=").map(notebook)),
    st.tuples(st.sampled_from([OURS, "copy.ipynb"]), spoilt_files([(SOURCE / OURS).read_bytes()])),
)


@pytest.mark.filterwarnings("ignore:Non-unique cell id", "ignore:Cell is missing an id")
@fuzz(3, file=files, language=st.sampled_from(["en", "es"]))
def test_a_notebook_is_refused_or_makes_a_valid_edition_and_is_never_changed(file, language):
    name, content = file
    with TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(content)
        assert all(lesson.title.encode() for lesson in own_lessons(path.parent))
        with suppress(fcw.InputError):
            for made in own_edition(path.parent, language).values():
                nbformat.validate(made)
                assert nbformat.writes(made).encode()
        assert path.read_bytes() == content


@fuzz(20, note=spoilt_files([json.dumps({"language": "es", OURS: "0" * 64, f"text of {OURS}": ""}).encode()]))
def test_whatever_a_folder_says_was_copied_a_changed_lesson_is_kept(note):
    with TemporaryDirectory() as folder:
        Path(folder, AS_COPIED).write_bytes(note)
        Path(folder, OURS).write_bytes(notebook("mine"))
        assert language_of(Path(folder)) in ("en", "es")
        assert copy_into(Path(folder), {OURS: notebook("theirs")}) == [OURS]
        assert Path(folder, OURS).read_bytes() == notebook("mine")


@pytest.mark.parametrize(
    "content",
    [
        notebook(OPENING)[:-9],
        notebook(OPENING).replace(b": 5", b': "5"'),
        notebook(OPENING).replace(b"One", rb"\ud800"),
    ],
)
def test_a_damaged_notebook_is_called_damaged(tmp_path, content):
    (tmp_path / "picnic.ipynb").write_bytes(content)
    with pytest.raises(fcw.InputError, match=r"“picnic\.ipynb”: it is damaged or cut short"):
        own_edition(tmp_path)
