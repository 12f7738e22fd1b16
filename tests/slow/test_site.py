import sys

import pytest
from playwright.sync_api import expect

from ..browser.test_launcher import has_started
from ..support import hosts
from ..support.playing import named, no_errors, play_both
from .environments import ROOT, environment, run
from .test_other_hosts import COMMAND, answer_and_hand_in, play_and_reload

pytestmark = pytest.mark.hosts
FRONT_PAGE = "Fraction Capture and Polygon Capture"


def test_the_site_plays_from_loopback_alone_and_work_survives_a_reload(new_page, tmp_path):
    # With only what the workflow installs.
    run(environment(tmp_path / "env", f"{ROOT}[site]", "pip"), *COMMAND[1:], "site", tmp_path / "site")
    assert "python run.py site " in (ROOT / ".github/workflows/pages.yml").read_text()
    port, elsewhere = hosts.free_port(), []
    # Served below the root, as Pages serves it.
    with hosts.serving([sys.executable, "-m", "http.server", "--bind=127.0.0.1", str(port)], tmp_path, port) as address:
        page = new_page()
        page.context.on(
            "request",
            lambda request: request.url.startswith((address, "blob:", "data:")) or elsewhere.append(request.url),
        )
        page.goto(f"{address}/site/")
        downloads = page.locator("a[href^=downloads]").evaluate_all("links => links.map(link => link.href)")
        assert [page.request.get(link).ok for link in downloads] == [True] * 4
        page.get_by_role("link", name="Start here", exact=True).click()
        has_started(page, "Start here")
        handed_in = answer_and_hand_in(page)
        play_both(page)
        no_errors(page)
        page.reload()
        has_started(page, "Start here")
        named(page, "Who is working?").says("Working: AdaSaved in this browser")
        named(page, "Exit questions").says("Exit question 2 of 4")
        expect(named(page, "Polygon Capture").part("again")).to_be_visible()

        page.goto(f"{address}/site/")
        page.get_by_role("link", name="Play", exact=True).click()
        has_started(page, FRONT_PAGE)
        play_and_reload(page, lambda: has_started(page, FRONT_PAGE), "1 answer and 3 games")

        page.goto(f"{address}/site/")
        page.get_by_role("link", name="The teacher's kit").click()
        has_started(page, "The teacher's kit")
        named(page, "Class report").part("work").set_input_files(handed_in)
        named(page, "Class report").says("Pupils: 1. Files not counted: 0.")
        with page.expect_download(timeout=120_000) as download:
            named(page, "Game designer").press("print:a4")
        assert download.value.path().read_bytes().startswith(b"%PDF")
    assert elsewhere == []
