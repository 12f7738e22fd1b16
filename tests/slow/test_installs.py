import os
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..support import hosts
from ..support.classes import RunningClass, exported
from ..support.playing import Hand, named
from .environments import ROOT, environment, from_conda_forge, run, uv

pytestmark = pytest.mark.hosts
one_environment = pytest.mark.xdist_group("installs")
AWKWARD_NAME = "l'école 学校"
NOT_UTF8 = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
QUICK = ["-m", "pytest", "-q", "-n", "2", "-p", "no:cacheprovider", "-m", "not hosts and not browser and not notebook"]
# These walk at random through what the other tests cover, and would double the time.
QUICK += ["--ignore=tests/session/test_random_commands.py", "--ignore=tests/widgets/test_clicking_everything.py"]
# The two other environments share out the quick tests. Each has those that it is likelier to break.
USE_LIBRARIES = ["tests/classroom", "tests/explanations", "tests/widgets"]
ONLY_ON_WORDING = [f"tests/language/{name}" for name in ("grammar", "teacher", "words", "test_messages.py")]


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """The Python of a clean environment."""
    folder, source = tmp_path_factory.mktemp(request.param), f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        uv("build", "--quiet", "--out-dir", folder / "dist", ROOT)
        wheel = next((folder / "dist").glob("*.whl"))
        names, source = zipfile.ZipFile(wheel).namelist(), wheel.as_uri()
        assert not [name for name in names if "my-work" in name or "checkpoint" in name]
        assert {f"fraction_capture_widgets/publish/extension/starter.{kind}" for kind in ("js", "css")} <= set(names)
    return environment(folder / AWKWARD_NAME / "env", f"fraction-capture-widgets[class] @ {source}", "jupyterlab")


@one_environment
def test_an_install_shows_both_boards_and_a_lesson_in_spanish(installed, tmp_path, new_page):
    folder = tmp_path / AWKWARD_NAME
    folder.mkdir()
    run(Path(installed).with_name("fraction-capture"), "lessons", folder / "lessons")
    for arguments in (
        ["lessons", "léssons", "--teacher"],
        ["lessons", "lecciones", "--language", "es"],
        ["colab", "colab"],
        ["print", "kit.pdf"],
        ["report", ROOT / "tests/samples/hand-in-v1.json", "--html", "é.html"],
    ):
        run(installed, "-m", "fraction_capture_widgets.cli", *arguments, cwd=folder, env=NOT_UTF8)
    assert "李明" in (folder / "é.html").read_text("utf-8")
    assert len(list(folder.glob("*/*.ipynb"))) == 4 * 21
    with hosts.jupyter(folder, python=installed) as address:
        page = new_page()
        hosts.open_notebook(page, address, "lecciones/00-start-here.ipynb")
        named(page, "Preguntas de cierre").widget.wait_for()
        expect(page.locator(".jp-MarkdownOutput").filter(has_text="Para empezar")).not_to_have_count(0)
        page.keyboard.press("Shift")
        for game, first in (("fraction", "roll"), ("polygon", "draw")):
            board = Hand(page, page.locator(f".fcw[lang=es][data-game={game}]"))
            assert board.ink()
            board.move(first)


@one_environment
def test_an_install_runs_a_class(installed, tmp_path, new_page):
    with RunningClass(tmp_path, python=installed) as running:
        running.teacher().press("lesson", {"lesson": "adding-like-pieces"})
        pupil = new_page()
        pupil.set_default_timeout(90_000)
        pupil.goto(running.pupils_link)
        pupil.get_by_label("Your name").fill("Ada")
        pupil.keyboard.press("Enter")
        named(pupil, "Exit questions").widget.wait_for(state="attached")
        named(pupil, "What do you think?").move("option:3")
        running.teacher().press("task:1a").wait_for("Each eighth by itself")
        assert any("answer" in event for event in exported(running.teachers_browser())["Ada"])


def test_the_quick_tests_pass_on_the_lowest_versions_that_we_declare(tmp_path):
    python = environment(tmp_path / "env", "--resolution", "lowest-direct", "-r", ROOT / "pyproject.toml")
    pins = uv("pip", "freeze", "--python", python).splitlines()
    assert "ipywidgets==7.7.1" in pins
    uv("pip", "install", "--quiet", "--python", python, "--editable", f"{ROOT}[test,site]", *pins)
    run(python, *QUICK, *USE_LIBRARIES, cwd=ROOT)


def test_the_quick_tests_pass_on_the_newest_python(tmp_path):
    newest = from_conda_forge(tmp_path / "conda", "python", "python")
    print(run(newest, "--version"))
    python = environment(tmp_path / "env", "--editable", f"{ROOT}[test,site,class]", python=newest)
    run(python, *QUICK, *(f"--ignore={folder}" for folder in USE_LIBRARIES + ONLY_ON_WORDING), cwd=ROOT)


def test_the_pages_workflow_is_valid(tmp_path):
    actionlint = shutil.which("actionlint") or from_conda_forge(tmp_path / "conda", "actionlint", "actionlint")
    assert run(actionlint, ROOT / ".github/workflows/pages.yml") == ""
