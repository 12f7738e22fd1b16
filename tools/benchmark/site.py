"""A first visit to the site, served as Pages would serve it, against a first visit to a bare JupyterLite."""

import hashlib
import json
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

from fraction_capture_widgets.publish.lite.pyodide import fetch_pyodide
from fraction_capture_widgets.publish.site import build_site
from tests.slow.environments import run as run_command
from tests.slow.pages import Pages
from tests.support import hosts
from tests.support.playing import named

from .measuring import interleaved, ratio, result

ROUNDS, MOST_MEGABYTES = 3, 15
PAGES = {"the games page": "play", "the first lesson": "00-start-here"}


def build_bare(folder: Path) -> None:
    """Pyodide and the kernel as they are published, and no other extension. Nothing is fetched from elsewhere."""
    python = folder / "static" / "pyodide"
    fetch_pyodide(python, ("micropip", "jedi", "ipython"))
    run_command(sys.executable, "-m", "pip", "download", "--no-deps", "comm", cwd=python)
    lock = json.loads((python / "pyodide-lock.json").read_bytes())
    listed, lock["packages"] = lock["packages"], {}
    for file in python.glob("*.whl"):
        name, version = file.name.split("-")[:2]
        name = name.lower().replace("_", "-")
        entry = listed.get(name, listed["six"] | {"name": name, "version": version, "imports": [name]})
        digest = hashlib.sha256(file.read_bytes()).hexdigest()
        lock["packages"][name] = entry | {"file_name": file.name, "sha256": digest}
    (python / "pyodide-lock.json").write_text(json.dumps(lock))

    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("6 * 7")])
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    (folder / "files").mkdir()
    nbformat.write(notebook, folder / "files" / "bare.ipynb")
    build = "build", "--output-dir=app", "--no-sourcemaps", "--apps=notebooks"
    run_command(sys.executable, "-m", "jupyterlite_core", *build, cwd=folder)
    whole = json.loads((folder / "app" / "jupyter-lite.json").read_bytes())
    config, kernel = whole["jupyter-config-data"], "@jupyterlite/pyodide-kernel-extension"
    config["federated_extensions"] = [each for each in config["federated_extensions"] if each["name"] == kernel]
    config["litePluginSettings"][f"{kernel}:kernel"]["disablePyPIFallback"] = config["exposeAppInBrowser"] = True
    (folder / "app" / "jupyter-lite.json").write_text(json.dumps(whole))


def first_answer(page: Page) -> None:
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel")
    hosts.command(page, "notebook:run-all-cells")
    page.locator(".jp-OutputArea-output", has_text="42").wait_for()


def first_roll(page: Page) -> None:
    """A board is playable once the kernel has answered a press on it."""
    page.locator("[data-lesson=started]").wait_for()
    board = named(page, "Fraction Capture")
    before = board.widget.get_attribute("data-epoch")
    board.part("roll").dispatch_event("click")
    board.widget.and_(page.locator(f":not([data-epoch='{before}'])")).wait_for()


def visit(browser: Browser, folder: Path, stem: str, sizes: list[float], _round: int) -> float:
    with Pages(folder) as server, browser.new_context(viewport=hosts.CHROMEBOOK) as context:
        page = context.new_page()
        page.set_default_timeout(300_000)
        # What is put off until the page has started is held back, so the board must do without it.
        page.add_init_script("addEventListener('fcw-started', event => event.stopImmediatePropagation())")
        started = time.perf_counter()
        page.goto(f"{server.address}/app/notebooks/index.html?path={stem}.ipynb")
        (first_answer if stem == "bare" else first_roll)(page)
        sizes.append(server.megabytes())
        return time.perf_counter() - started


def compare(site: Path, bare: Path) -> None:
    places = {"bare": bare} | dict.fromkeys(PAGES.values(), site)
    sizes: dict[str, list[float]] = {stem: [] for stem in places}
    with sync_playwright() as playwright:
        browser = hosts.launch(playwright)
        visits = (partial(visit, browser, folder, stem, sizes[stem]) for stem, folder in places.items())
        baseline, *ours = interleaved(ROUNDS, *visits)
    for (name, stem), seconds in zip(PAGES.items(), ours, strict=True):
        most = max(sizes[stem])
        figure = f"{most:.1f} MB (bare {max(sizes['bare']):.1f} MB)"
        result(f"downloaded for a first board on {name}", figure, f"under {MOST_MEGABYTES} MB", most < MOST_MEGABYTES)
        ratio(f"a first visit to {name}, until its board answers", seconds, baseline, 1.3, "s")


def run() -> None:
    with TemporaryDirectory() as folder:
        build_site(Path(folder, "site"))
        build_bare(Path(folder, "bare"))
        compare(Path(folder, "site"), Path(folder, "bare"))
