"""What stops a build of the site, with stand-ins for Node and JupyterLite. tests/slow builds with the real ones."""

import json
import subprocess

import pytest

from fraction_capture_widgets.core.errors import InputError
from fraction_capture_widgets.games.storage.files import write_bytes
from fraction_capture_widgets.publish import site
from fraction_capture_widgets.publish.lite import app, pyodide, saved

PAGE = "await import(\n'../config-utils.js?_=a0'\n);"
JUPYTERLITE = {
    "service-worker.js": "self.skipWaiting(),e.waitUntil(self.clients.claim())",
    "build/981.js": 'b=r.getOption("appVersion");s.searchParams.set("enableCache",a);t=`${e}-version`',
    "build/7.js": 'n.getOption("baseUrl"),i=`JupyterLite Storage - ${r}`,s=n.getOption("contentsStorageName")||i',
    "build/4402.js": 'createInstance({storeName:"files"})',
    **{f"{name}/index.html": PAGE for name in ("notebooks", "tree", "lab")},
}


@pytest.mark.parametrize(
    "part", ["skipWaiting", "claim", "-version", "appVersion", "enableCache", "config-utils", "Storage - ", "files"]
)
def test_a_jupyterlite_that_has_changed_is_refused(tmp_path, part):
    for name, text in JUPYTERLITE.items():
        write_bytes(tmp_path / "same" / name, text.encode())
        write_bytes(tmp_path / "changed" / name, text.replace(part, "other").encode())
    app.check_jupyterlite(tmp_path / "same")
    with pytest.raises(InputError, match="This version of JupyterLite has changed"):
        app.check_jupyterlite(tmp_path / "changed")


def test_an_old_node_is_refused(monkeypatch):
    versions = iter(["v18.19.0\n", "v16.20.2\n"])
    monkeypatch.setattr(pyodide, "node_tool", str)
    monkeypatch.setattr(
        subprocess, "run", lambda *_given, **_options: subprocess.CompletedProcess([], 0, next(versions))
    )
    pyodide.check_node()
    with pytest.raises(InputError, match=r"needs Node\.js 18 or newer"):
        pyodide.check_node()


def test_a_build_that_fails_leaves_the_last_one(monkeypatch, tmp_path):
    def fail(_source, made, *_more):
        for name in "index.html", "app/index.html":
            write_bytes(made / name, b"new")
        raise InputError("No room")

    for name in ".fraction-capture-site", "index.html", "app/index.html":
        write_bytes(tmp_path / name, b"old")
    monkeypatch.setattr(site, "_build", fail)
    with pytest.raises(InputError, match="No room"):
        site.build_site(tmp_path)
    assert [path.read_bytes() for path in tmp_path.rglob("*.html")] == [b"old", b"old"]


def test_bookmarks_of_the_release_lead_somewhere_and_its_work_is_in_the_same_folder(monkeypatch, tmp_path):
    """JupyterLite names its storage after the app's address, and a lesson keeps work beside itself."""
    monkeypatch.setattr(site, "build_app", lambda *_given: None)
    monkeypatch.setattr(site, "offered", lambda language: [language])
    monkeypatch.setattr(site, "for_colab", lambda *_given: {})
    monkeypatch.setattr(site, "teacher_edition", lambda _language: {})
    monkeypatch.setattr(site, "paper_kit", lambda *_given, **_options: b"")
    site._build(tmp_path, tmp_path / "site", [], "en")
    front_page, released = (tmp_path / "site/index.html").read_text("utf-8"), json.loads(saved.RELEASED.read_bytes())
    assert len(released) == 28
    for name in released:
        assert (tmp_path / "files" / name).is_file() and f'"app/notebooks/index.html?path={name}"' in front_page
    for name in "colab-lessons.zip", "teachers-edition.zip", "paper-kit-a4.pdf", "paper-kit-letter.pdf":
        assert (tmp_path / "site/downloads" / name).is_file()


def test_the_stamp_that_browsers_hold_is_still_read():
    cells = [
        {"cell_type": "markdown", "source": ["# ¿Más?\n", "½"], "metadata": {"tags": ["scratch"]}},
        {"cell_type": "code", "source": "1 + 1", "metadata": {"tags": ["scratch"]}},
        {"cell_type": "code", "source": "", "metadata": {}},
    ]
    assert {saved.STAMP: saved.checksum(cells)} == {"fraction_capture_checksum_v1": 3800293428}
