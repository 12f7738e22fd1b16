import json
import lzma
import re
import shutil

import pytest
from playwright.sync_api import expect

import fraction_capture_widgets as fcw
from fraction_capture_widgets.publish.lite.scripts import fingerprint
from run import find_chromium

from ..browser.test_course import sign_in
from ..browser.test_launcher import has_started
from ..support import hosts
from ..support.playing import named, no_errors, play_both
from .environments import ROOT, environment, run
from .pages import Pages
from .test_other_hosts import COMMAND, answer_and_hand_in

pytestmark = [pytest.mark.hosts, pytest.mark.xdist_group("site")]  # One build serves them all.
FRONT_PAGE = "Fraction Capture and Polygon Capture"
SLOW = 120_000
OWN_CELL = """
import sympy, fraction_capture_widgets as fcw
import sympy.physics.vector, sympy.vector
from sympy.crypto import encipher_shift
assert encipher_shift("AB", 1) == "BC" and sympy.factorint(12) == {2: 2, 3: 1}
assert "5/6" in str(fcw.explain("1/2 + 1/3"))
assert "explain" in str(get_ipython().kernel.complete("fcw.expl", 8)["matches"])
"""
PRINTING = """
from fraction_capture_widgets.classroom.paper.kit import paper_kit
from fraction_capture_widgets.core.errors import InputError
said = ""
try:
    paper_kit("a4")
except InputError as error:
    said = str(error)
assert said.startswith("Printing needs a part of this site that did not come."), said
"""
# The kernel has a fetch of its own.
DROP_A_PREFETCH = """{
    const real = fetch;
    window.fetch = (...given) => String(given[0]).includes("/library.") ? Promise.reject("dropped") : real(...given);
}"""
KEPT = """async () => {
    const cache = await caches.open((await caches.keys()).find(name => name.startsWith("fraction-capture")));
    return (await cache.keys()).map(({url}) => url.split("/").pop());
}"""

# Where release 1.0 left pupils' work, and where saved.js looks.
STORED = """() => new Promise(resolve => {
    indexedDB.open("JupyterLite Storage - /site/app/").onsuccess = ({target: {result}}) => {
        result.transaction("files").objectStore("files").getAllKeys().onsuccess = ({target}) => resolve(target.result);
        result.close();
    };
})"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The site is below this folder, as Pages serves it below the root."""
    folder = tmp_path_factory.mktemp("served")
    # With only what the workflow installs.
    run(environment(tmp_path_factory.mktemp("env"), f"{ROOT}[site]", "pip"), *COMMAND[1:], "site", folder / "site")
    assert "python run.py site " in (ROOT / ".github/workflows/pages.yml").read_text()
    return folder


def rebuild(site, title):
    """Changes the files that a new build would, in a fraction of its time. Returns the old fingerprints of those."""
    worker, python = (site / "service-worker.js").read_text("utf-8"), site / "app/static/python"
    changes = {re.search(r'"build":"(\w+)"', worker)[1]: "rebuilt", "# Start here": f"# {title}"}
    for file in (
        *python.glob("more-six.*"),
        *python.glob("paper.*"),
        *python.glob("kernel.*"),
        site / "app/jupyter-lite.json",
        site / "app/files/00-start-here.ipynb",
        *site.glob("app/*/index.html"),
        *site.rglob("service-worker.js"),
    ):
        before = after = file.read_bytes()
        if file.suffix == ".xz":
            after += lzma.compress(b"")  # Other bytes, which unpack to the same.
            changes[f'{file.name}",{len(before)}'] = f'{file.name}",{len(after)}'
        else:
            for old, new in changes.items():
                after = after.replace(old.encode(), new.encode())
        file.unlink()
        file.with_name(file.name.replace(fingerprint(before), fingerprint(after))).write_bytes(after)
        if after != before:
            changes[fingerprint(before)] = fingerprint(after)
    return set(changes)


def test_no_notebook_scrolls_past_its_last_cell(served):
    config = json.loads((served / "site/app/jupyter-lite.json").read_bytes())["jupyter-config-data"]
    assert config["settingsOverrides"]["@jupyterlab/notebook-extension:tracker"]["scrollPastEnd"] is False


def offline_state(page):
    return page.locator("html[data-offline]").get_attribute("data-offline", timeout=SLOW)


def was_reloaded(page):
    return page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"


def test_one_small_visit_lasts_offline_until_the_site_is_rebuilt(new_page, served, tmp_path):
    shutil.copytree(served / "site", tmp_path / "site")
    page, elsewhere = new_page(), []
    with Pages(tmp_path) as server:
        home, ours = f"{server.address}/site/", (server.address, "blob:", "data:")
        page.context.on("request", lambda request: request.url.startswith(ours) or elsewhere.append(request.url))
        server.refused = "/more-"  # Kept for later, so a lesson must start without it.
        page.goto(home)
        page.get_by_role("link", name="Start here", exact=True).click()
        has_started(page, "Start here")
        assert server.megabytes() < 15
        server.refused = None
        handed_in = answer_and_hand_in(page)
        play_both(page)
        no_errors(page)
        assert offline_state(page) == "ready"
        assert any(path.startswith("my-work/ada-") for path in page.evaluate(STORED))
        assert page.request.get(f"{home}app/service-worker.js?enableCache=false").ok, "Release 1.0's must give way"
        assert not server.has_sent("/paper.") and not server.has_sent("/teacher-00")
        downloads = re.findall('href="(downloads/.*?)"', page.request.get(home).text())
        assert [page.request.get(home + link).ok for link in downloads] == [True] * 4

    # The server has stopped, and the browser's own cache would hide what we had not kept.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    has_started(page, "Start here")
    named(page, "Who is working?").says("Working: AdaSaved in this browser")
    named(page, "Exit questions").says("Exit question 2 of 4")
    expect(named(page, "Polygon Capture").part("again")).to_be_visible()
    hosts.in_kernel(page, OWN_CELL)
    hosts.in_kernel(page, PRINTING)
    with page.context.expect_page() as opened:
        page.locator(".fcw-stop[href^='07-']").click()
    page.goto(home)
    expect(page.locator("a[href$='path=07-angles.ipynb']")).to_be_visible()
    page.close()
    has_started(page := opened.value, "Angles")
    no_errors(page)
    with page.expect_download():
        named(page, "Who is working?").press("hand-in")
    named(page, "Who is working?").says("1 answer and 2 games")

    # That lesson stays open as the site is rebuilt.
    notebooks, early, page = "/site/app/notebooks/index.html", page, page.context.new_page()
    old_page, held = (tmp_path / notebooks[1:]).read_bytes(), set(early.evaluate(KEPT))
    outdated = rebuild(tmp_path / "site", "Begin here") & held
    with Pages(tmp_path, server.server_port) as server:
        server.refused = notebooks  # So the kept page comes, and the new build takes over as it loads.
        page.goto(f"{server.address}{notebooks}?path=00-start-here.ipynb")
        page.wait_for_function("window.jupyterapp")
        server.refused = None
        early.evaluate("navigator.serviceWorker.getRegistration().then(ours => void ours.update())")
        expect(page.locator("h1", has_text="Begin here")).to_be_visible(timeout=SLOW)
        assert server.megabytes() < 1, "What has not changed is not fetched again"
        page.goto(home)

        early.bring_to_front()
        hosts.in_kernel(early, "import sys; assert 'six' not in sys.modules; import six")
        hosts.in_kernel(early, PRINTING)  # This bundle was never kept, and the server no longer has it.
        sign = early.locator(".fcw-loading")
        expect(sign).to_contain_text("the site may have changed")
        expect(sign.get_by_role("button")).to_have_text(["Reload the page", "Close"])
        sign.get_by_role("button", name="Close").click()
        expect(sign).to_be_hidden()
        early.close()

        server.stale[notebooks] = old_page  # An old page under the new build.
        changed = next(tmp_path.glob("site/app/static/python/more-six.*"))
        server.stale[f"/site/app/static/python/{changed.name}"] = b"A filter's own page"
        page.get_by_role("link", name="The teacher's kit").click()
        has_started(page, "The teacher's kit")
        assert was_reloaded(page) and offline_state(page) == "incomplete"
        assert outdated and not outdated & set(page.evaluate(KEPT))
        named(page, "Class report").part("work").set_input_files(handed_in)
        named(page, "Class report").says("Pupils: 1. Problems with the files: 0.")
        assert not server.has_sent("/paper.")
        with page.expect_download(timeout=SLOW) as download:
            named(page, "Game designer").press("print:a4")
        assert download.value.path().read_bytes().startswith(b"%PDF")
    assert elsewhere == []


def test_over_plain_http_a_board_plays_without_sympy_and_a_why_waits_for_it(browser, served):
    # A name that is not localhost gets no service worker.
    flags = [*hosts.QUIET, "--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"]
    with Pages(served) as server, browser.browser_type.launch(executable_path=find_chromium(), args=flags) as school:
        page = school.new_page(viewport=hosts.CHROMEBOOK)
        page.set_default_timeout(SLOW)
        home, sign = f"http://school.test:{server.server_port}/site/", page.locator(".fcw-loading")
        server.refused = ".wasm"
        page.goto(f"{home}index-es.html")
        page.locator("a.play").click()
        expect(sign).to_contain_text("Esta página no se pudo cargar.", timeout=SLOW)
        assert page.evaluate("!isSecureContext && !navigator.serviceWorker")

        server.refused = "/sympy."
        page.evaluate("localStorage.clear()")
        page.add_init_script(DROP_A_PREFETCH)
        sign.get_by_role("button", name="Volver a cargar la página").click()
        expect(sign.get_by_role("progressbar", name="Getting this page ready")).to_be_visible()
        has_started(page, FRONT_PAGE)
        expect(sign).to_be_hidden()
        sign_in(page, "Ada")
        board = named(page, "Fraction Capture")
        board.start(fcw.FractionGame(board=[8, 8], dice="2d6", seed=23))
        board.move("roll")
        board.press("fraction:3/4")
        board.shade([(0, 3)])
        board.press(board.button("Confirm"))
        board.press("why")
        expect(sign).to_contain_text("Part of this page has not come yet.")
        expect(sign.get_by_role("button")).to_be_hidden()  # Here, a reload would lose the game.
        page.locator(".fcw[data-silent]").first.wait_for()
        expect(page.locator(".fcw-silence:visible:not(:has([data-rescues]))")).to_have_count(0)
        expect(page.get_by_role("button", name="First download the work of Ada").first).to_be_visible()
        server.refused = None
        expect(board.widget.get_by_role("dialog", name="Does 3/8 make 3/4?")).to_be_visible(timeout=SLOW)
        expect(sign).to_be_hidden()
        no_errors(page)
