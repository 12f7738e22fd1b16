import re
import shutil
import sys

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.publish.notebooks import stored
from fraction_capture_widgets.publish.teacher_edition import exercises_in

from ..browser.test_course import answer, sign_in
from ..browser.test_launcher import has_started
from ..support import hosts
from ..support.classes import write_lesson
from ..support.playing import named, no_errors, play_both
from .environments import ROOT, environment, run

pytestmark = pytest.mark.hosts
COMMAND = sys.executable, "-m", "fraction_capture_widgets.cli"
COLAB = [
    "ipywidgets==7.7.1",
    "anywidget==0.9.21",
    "ipython==7.34.0",
    "ipykernel==6.17.1",
    "notebook==6.5.7",
    "sympy",
    "setuptools<81",
]


def answer_and_hand_in(page):
    header = sign_in(page, "Ada")
    exits = next(cell.source for cell in stored("00-start-here").cells if "exit_questions(" in cell.source)
    answer(named(page, "Exit questions"), first := exercises_in(0, exits)[0])
    with page.expect_download() as download:
        header.press("hand-in")
    assert first.kind.encode() in download.value.path().read_bytes()
    return download.value.path()


def play_and_reload(page, wake, amount):
    board, twin = named(page, "Fraction Capture"), fcw.FractionGame(seed=4)
    board.says("Ada")
    board.start(twin)
    board.play(twin, steps=4)
    page.reload()
    wake()
    header = named(page, "Who is working?")
    header.says("Working: Ada")
    board.play(twin, steps=2)
    with page.expect_download():
        header.press("hand-in")
    header.says(amount)


def test_play_opens_both_games_and_the_lessons_with_no_code_in_sight(new_page, tmp_path):
    port = hosts.free_port()
    command = [*COMMAND, "play", "--no-browser", "--port", str(port), "--Voila.ip=127.0.0.1"]
    with hosts.serving(command, tmp_path, port, ready="voila/static/voila.js") as address:
        page, asked = new_page(), []
        page.add_init_script("delete AbortSignal.any")  # As on iPadOS 16.
        page.on("request", lambda request: asked.append(request.url))
        for listing in ("", "voila/tree", "voila/render/"):
            reply = page.request.get(f"{address}/{listing}?theme=dark", max_redirects=0)
            assert reply.headers["location"] == "/voila/render/play.ipynb?theme=dark"
        assert page.goto(f"{address}/voila/render/missing.ipynb").status == 404
        printed = (tmp_path / f".home-{port}/server.log").read_text()
        assert f"The games are at {address}/\n" in printed
        assert set(re.findall(r"^(?:The .*)?(http\S+)", printed, re.MULTILINE)) == {f"{address}/"}
        assert "outlastABusyStart();" in page.goto(address).text()
        assert named(page, "Fraction Capture").ink()
        play_both(page)
        page.get_by_role("link", name="Start here").click()
        answer_and_hand_in(page)
        assert not re.search(r"fcw\.|Run All", page.locator("body").inner_text())
        no_errors(page)

        # Another browser is another device, though the folder is the same.
        other = new_page()
        other.goto(f"{address}/voila/render/play.ipynb")
        sign_in(other, "Ben").says("Working: BenSaved on the computer that runs these pages")
        assert not re.search("Ada|Was it you", other.locator("body").inner_text())
        page.goto(f"{address}/voila/render/play.ipynb")
        named(page, "Who is working?").says("Was it you?2 games")
        play_and_reload(page, lambda: None, "1 answer and 1 game")
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []
    assert list(tmp_path.glob("my-lessons/my-work/ada-*/*.jsonl"))


def test_what_a_teachers_own_lesson_saves_under_play_outlasts_the_pages(new_page, tmp_path):
    port = hosts.free_port()
    write_lesson(tmp_path / "own", 'name = "kept.json"\nfcw.FractionCapture(save_to=name)')
    command = [*COMMAND, "play", "--no-browser", "--port", str(port), "--ip", "127.0.0.1", "--lessons", "own"]
    with hosts.serving(command, tmp_path, port, ready="voila/static/voila.js") as address:
        page = new_page()
        page.goto(address)
        page.get_by_role("link", name="Our lesson").click()
        page.wait_for_url("**/ours.ipynb")
        named(page, "Fraction Capture").move("roll")
    assert (tmp_path / "my-lessons/kept.json").exists()


def test_a_colab_notebook_runs_with_colabs_widgets_and_nothing_of_ours_installed(new_page, tmp_path):
    run(*COMMAND, "colab", tmp_path / "colab")
    python, port = environment(tmp_path / "env", *COLAB), hosts.free_port()
    run(
        python,
        "-c",
        "from importlib.util import find_spec as f; assert not (f('ipycanvas') or f('fraction_capture_widgets'))",
    )
    server = [
        python,
        "-m",
        "notebook",
        "--no-browser",
        f"--port={port}",
        "--ip=127.0.0.1",
        "--NotebookApp.token=",
        "--allow-root",
    ]
    with hosts.serving(server, tmp_path / "colab", port, python=python, ready="api") as address:
        page = new_page()
        page.goto(f"{address}/notebooks/00-start-here.ipynb")
        page.wait_for_function(
            "window.Jupyter?.notebook?.kernel?.info_reply?.status && Jupyter.WidgetManager?._managers.length"
        )
        page.evaluate("() => { Jupyter.notebook.execute_all_cells() }")
        named(page, "Exit questions").widget.wait_for(timeout=120_000)
        play_both(page)
        answer_and_hand_in(page)
        assert not page.locator(".fcw canvas").count()
        no_errors(page)


def test_binders_start_script_has_a_lesson_start_by_itself(new_page, tmp_path):
    """The script alone, on this machine. This is not Binder."""
    for folder in ("lessons", "fraction_capture_widgets/publish/lab_settings"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    port = hosts.free_port()
    start = ["env", "-u", "JUPYTER_CONFIG_DIR", f"HOME={tmp_path}", ROOT / "binder/start", "jupyter-lab"]
    with hosts.serving([*start, *hosts.server_flags(port)], tmp_path, port, ready="api") as address:
        page = new_page()
        page.goto(address)
        has_started(page, "Start here")
        named(page, "Fraction Capture").move("roll")
