"""Follows "Add a language" in docs/contributing.md, in a copy of the project."""

import shutil
import subprocess
import sys

import pytest

from ..support import catalogues
from ..support.catalogues import PACKAGE, entries, read, written

pytestmark = pytest.mark.hosts
FRENCH = {
    "Fraction Capture": "Capture de fractions",
    "Roll the dice": "Lance les dés",
    "How to play": "Comment jouer",
    "Hint": "Indice",
    "Undo": "Annuler",
    "New game": "Nouvelle partie",
    "With a friend": "Avec un ami",
    "Against the computer": "Contre l'ordinateur",
    "Full screen": "Plein écran",
    "{name}, roll the dice.": "{name}, lance les dés.",
}
SHOW = """
import fraction_capture_widgets as fcw
from tests.support.screens import Driver, page_text
print(page_text(fcw.FractionCapture(players=["Zoé"], settings=fcw.Settings(language="fr"))))
print(Driver(fcw.FractionCapture()).keys)
print(fcw.check_answer("three fourths", "3/4", settings=fcw.Settings(language="fr")).correct)
"""


@pytest.fixture
def project(tmp_path):
    for name in (PACKAGE.name, "lessons", "docs", "tests", "tools"):
        shutil.copytree(PACKAGE.parent / name, tmp_path / name)
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(PACKAGE.parent / name, tmp_path)
    return tmp_path


def python(*arguments):
    done = subprocess.run([sys.executable, "-X", "utf8", *arguments], capture_output=True, encoding="utf-8")
    return done.stdout + done.stderr


def test_ten_messages_of_french_need_no_code(project):
    python("-m", "tools.catalogues", "fr")
    path = project / PACKAGE.name / "catalogues/fr/messages.po"
    catalogue = read(path)
    for english, french in FRENCH.items():
        catalogue[english].string = french
    path.write_bytes(written(catalogue, "messages"))
    count = len(catalogues.template("messages"))
    assert f"fr/messages.po: {count} messages, {count - 10} missing, 0 stale" in python("-m", "tools.catalogues")

    page, keys, is_right = python("-c", SHOW).splitlines()
    assert [french for french in FRENCH.values() if french.format(name="Zoé") not in page] == []
    assert ("Record" in page, "language:es" in keys, "language:fr" in keys, is_right) == (True, True, False, "True")
    assert "Kept" not in python("-m", f"{PACKAGE.name}.cli", "lessons", "leçons", "--language", "fr")
    assert "use_language" in (project / "leçons/07-angles.ipynb").read_text("utf-8")
    assert " failed" not in python("-m", "pytest", "-q", "tests/language/test_catalogues.py")


def test_a_change_to_the_english_shows_which_spanish_is_stale(project):
    lesson = project / "lessons/02-equivalent-fractions.ipynb"
    lesson.write_text(lesson.read_text("utf-8").replace("Any bar can be the odd", "Each bar can be the odd"), "utf-8")
    checks = "-m", "pytest", "-q", "tests/language/test_catalogues.py", "-k", "missing_or_stale"
    assert "1 failed" in python(*checks)
    assert "0 missing, 1 stale" in python("-m", "tools.catalogues")
    assert "1 failed" in python(*checks)
    (stale,) = (
        each for each in entries(read(project / PACKAGE.name / "catalogues/es/lessons.po")).values() if each.fuzzy
    )
    assert ("Each bar" in stale.id, "barra" in stale.string) == (True, True)
    assert "Any bar" in (project / PACKAGE.name / "catalogues/es/lessons.po").read_text("utf-8")
