"""The site's own scripts in a browser, on a page with no JupyterLite."""

import json
import threading
from copy import deepcopy

import pytest

from fraction_capture_widgets.games.storage.files import write_bytes
from fraction_capture_widgets.publish.lite.saved import stamp_notebooks
from fraction_capture_widgets.publish.lite.scripts import fingerprint, script_calling
from fraction_capture_widgets.publish.notebooks import PACKAGE, as_files, pupil_edition

from ..test_released_lessons import RELEASED
from .pages import Pages

pytestmark = pytest.mark.hosts
# As JupyterLite keeps files, and as it did in release 1.0.
SAVE_AND_LIST = """files => new Promise(resolve => {
    const opening = indexedDB.open("JupyterLite Storage - /site/app/", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => {
        const store = opening.result.transaction("files", "readwrite").objectStore("files");
        for (const [path, content] of Object.entries(files)) store.put({name: path, path, content}, path);
        const all = store.getAll();
        all.onsuccess = () => resolve(Object.fromEntries(all.result.map(file => [file.path, file.content])));
        opening.result.close();
    };
})"""
ADD_A_WIDGET = """async () => {
    const widget = Object.assign(document.body.appendChild(document.createElement("div")), {className: "fcw"});
    const {watchPulse} = await import("/pulse.js");
    watchPulse(widget, {on() {}, send() {}}, "kernel", () => {}, new AbortController().signal);
}"""


def built(folder, notebooks):
    for name, content in as_files(notebooks).items():
        write_bytes(folder / name, content)
    return stamp_notebooks(folder), {path.name: json.loads(path.read_bytes()) for path in folder.iterdir()}


def changed(notebook, tag=None):
    notebook = deepcopy(notebook)
    code = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    next(cell for cell in code if tag in cell["metadata"].get("tags", [None]))["source"] = "1 + 1"
    return notebook


def test_a_saved_lesson_gives_way_to_a_newer_one_unless_someone_has_changed_it(new_page, tmp_path):
    notebooks = pupil_edition("es")
    _script, earlier = built(tmp_path / "earlier", notebooks)
    for stem in notebooks.keys() - {"triangles"}:
        notebooks[stem].cells[0].source += " again"
    script, _files = built(tmp_path / "now", notebooks)
    released = {path.name: json.loads(path.read_bytes()) for path in RELEASED.glob("*.ipynb")}
    staying = {
        "triangles.ipynb": changed(earlier["triangles.ipynb"], "scratch"),
        "symmetry.ipynb": changed(earlier["symmetry.ipynb"]),
        "12-design-your-own.ipynb": changed(released["12-design-your-own.ipynb"]),
        "08-sides (old).ipynb": released["08-sides.ipynb"],
        "mine.ipynb": earlier["07-angles.ipynb"],
        "teacher-kit.ipynb": "No notebook",
        "my-work/guest/lesson-00.json": "Work",
    }
    going = {
        "07-angles.ipynb": changed(earlier["07-angles.ipynb"], "scratch"),
        "02-equivalent-fractions.ipynb": released["02-equivalent-fractions.ipynb"],
        "08-sides.ipynb": changed(released["08-sides.ipynb"], "code"),
    }
    write_bytes(tmp_path / "site/app/notebooks/index.html", b"")
    with Pages(tmp_path) as server:
        page = new_page()
        page.goto(f"{server.address}/site/app/notebooks/index.html?path=play.ipynb")
        page.evaluate(script)
        assert page.evaluate("indexedDB.databases()") == []
        page.evaluate(SAVE_AND_LIST, staying | going)
        page.evaluate(script)
        assert page.evaluate(SAVE_AND_LIST, {}) == staying | {
            "02-equivalent-fractions (old).ipynb": going["02-equivalent-fractions.ipynb"],
            "08-sides (old) (old).ipynb": going["08-sides.ipynb"],
        }


def test_a_download_that_has_stalled_does_not_hold_up_the_next_try(new_page, tmp_path):
    settings = {"root": ".", "build": "one", "files": {"app/first.xz": fingerprint(content := b"Python " * 1000)}}
    keeper = script_calling("keeper.js", "keep", settings).replace("SILENCE = 30_000", "SILENCE = 300")
    for name, each in {"index.html": b"", "app/first.xz": content, "service-worker.js": keeper.encode()}.items():
        write_bytes(tmp_path / name, each)
    with Pages(tmp_path) as server:
        page = new_page()
        page.goto(server.address)
        page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => navigator.serviceWorker.ready)")
        page.reload()
        server.stalled["/app/first.xz"] = line = threading.Event()
        page.evaluate("fetch('app/first.xz').then(() => {})")
        page.reload()
        page.evaluate("void fetch('app/first.xz').then(it => it.text()).then(text => window.came = text)")
        assert page.wait_for_function("window.came").json_value() == content.decode()
        line.set()


def test_a_lesson_that_is_still_drawing_widgets_is_not_called_silent(new_page):
    """JupyterLite answers no widget until every cell has run."""
    with Pages(PACKAGE / "widgets/frontend") as server:
        page = new_page()
        page.clock.install()
        page.goto(f"{server.address}/pulse.js")
        for _widget in range(3):
            page.evaluate(ADD_A_WIDGET)
            page.clock.run_for(15_000)
        assert page.locator("[data-silent]").count() == 0
        page.clock.run_for(20_000)
        assert page.locator("[data-silent]").count() == 3
