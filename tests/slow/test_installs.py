import os
import shutil
import zipfile
from pathlib import Path

import pytest

from ..support import hosts
from ..support.playing import named
from .environments import ROOT, environment, from_conda_forge, run, uv

pytestmark = pytest.mark.hosts
NOT_UTF8 = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
QUICK = ["-m", "pytest", "-q", "-n", "2", "-p", "no:cacheprovider", "-m", "not hosts and not browser and not notebook"]
# The two other environments share out the quick tests. Each has those that it is likelier to break.
USE_LIBRARIES = ["tests/classroom", "tests/explanations", "tests/widgets"]
ONLY_ON_WORDING = [f"tests/language/{name}" for name in ("grammar", "teacher", "words", "test_messages.py")]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_shows_both_boards_and_has_its_lessons(source, tmp_path, new_page):
    folder = tmp_path / "l'école 学校"
    folder.mkdir()
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        uv("build", "--quiet", "--out-dir", tmp_path / "dist", ROOT)
        requirement = next((tmp_path / "dist").glob("*.whl"))
        names = zipfile.ZipFile(requirement).namelist()
        assert not [name for name in names if "my-work" in name or "checkpoint" in name]
        assert {f"fraction_capture_widgets/publish/extension/starter.{kind}" for kind in ("js", "css")} <= set(names)
    python = environment(folder / "env", requirement, "jupyterlab")
    command = [python, "-m", "fraction_capture_widgets.cli"]
    run(Path(python).with_name("fraction-capture"), "lessons", folder / "lessons")
    sample = ROOT / "tests/samples/hand-in-v1.json"
    for arguments in (
        ["lessons", "léssons", "--teacher"],
        ["colab", "colab"],
        ["print", "kit.pdf"],
        ["report", sample, "--html", "é.html"],
    ):
        run(*command, *arguments, cwd=folder, env=NOT_UTF8)
    assert "李明" in (folder / "é.html").read_text("utf-8")
    assert len(list(folder.glob("*/*.ipynb"))) == 3 * 21
    with hosts.jupyter(folder, python=python) as address:
        page = new_page()
        hosts.open_notebook(page, address, "lessons/00-start-here.ipynb")
        named(page, "Exit questions").widget.wait_for()
        page.keyboard.press("Shift")
        for title, first in (("Fraction Capture", "roll"), ("Polygon Capture", "draw")):
            assert named(page, title).ink()
            named(page, title).move(first)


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
