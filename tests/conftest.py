import logging

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from fraction_capture_widgets.widgets.runtime.languages.reader import notebooks_reader

from .support import hosts
from .support.languages import made_up

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)


def pytest_collection_modifyitems(items):
    """A browser, a server and a kernel race one another. The summary names each test that needed its second try."""
    for item in items:
        if "browser" in item.fixturenames or item.get_closest_marker("browser"):
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(autouse=True)
def no_hidden_failures(caplog):
    """A widget shows a pupil a kind message and logs the fault, so a test must look in the log."""
    yield
    failures = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not failures, logging.Formatter().format(failures[0])


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def a_new_reader():
    notebooks_reader.__init__()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield hosts.launch(playwright)


@pytest.fixture
def new_page(browser):
    contexts = []

    def make(**options):
        contexts.append(browser.new_context(**{"viewport": hosts.CHROMEBOOK, **options}))
        contexts[-1].set_default_timeout(40_000)
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with hosts.jupyter(folder) as address:
        yield folder, address


@pytest.fixture(scope="session")
def with_made_up_language(tmp_path_factory):
    """Code for a kernel to run first."""
    return made_up.write_catalogues(tmp_path_factory.mktemp("catalogues"))


@pytest.fixture
def lab(lab_server, new_page, tmp_path):
    """Opens cells, or a notebook in `lab.folder`, in a real JupyterLab, and returns the page."""
    root, address = lab_server
    folder = root / tmp_path.name
    folder.mkdir()

    def open_(*cells, name=None, run=True, voices=None, first=None, **options):
        name = name or hosts.write_notebook(folder / "test.ipynb", "import fraction_capture_widgets as fcw", *cells)
        page = new_page(**options)
        if voices is not None:
            hosts.give_voices(page, voices)
        hosts.open_notebook(page, address, f"{folder.name}/{name}", run=run, first=first)
        return page

    open_.folder, open_.address = folder, address
    yield open_
    hosts.stop_kernels(address)
