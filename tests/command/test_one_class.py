"""A teacher may use the command and the kit of either edition, and has one class and one kit."""

from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import fraction_capture_widgets as fcw
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.games.storage.kit_store import KitDocument

from ..support.screens import Driver

pytestmark = pytest.mark.notebook  # A class needs Voilà.
PUPILS, TEACHERS = "my-lessons", "my-lessons-teacher"


def make(*folders):
    for folder in folders:
        Path(folder).mkdir(parents=True, exist_ok=True)


def kit_in(edition):
    make(edition)
    with chdir(edition):
        return Driver(fcw.ClassStarter())


@pytest.mark.parametrize(
    ("there", "named", "started"),
    [
        ([], [], PUPILS),
        ([TEACHERS], [], TEACHERS),
        ([PUPILS, TEACHERS], [], PUPILS),
        ([TEACHERS], [f"{PUPILS}/my-class"], PUPILS),
    ],
)
def test_the_command_goes_on_with_the_class_that_there_is(monkeypatch, there, named, started):
    folders = []
    monkeypatch.setattr(
        "fraction_capture_widgets.server.launch.run_class", lambda folder, *_rest, **_named: folders.append(folder)
    )
    make(*(f"{edition}/my-class" for edition in there))
    said = CliRunner().invoke(main, ["class", *named]).output
    assert [folder.absolute() for folder in folders] == [Path(started, "my-class").absolute()]
    assert (f"another class in {TEACHERS}/my-class" in said) == (len(there) == 2)


@pytest.mark.parametrize(("here", "other"), [(PUPILS, TEACHERS), (TEACHERS, PUPILS)])
def test_so_does_either_kit(here, other):
    assert "kept in “my-class”" in kit_in(here).text
    make(f"{other}/my-class")
    assert f"kept in “{other}/my-class”" in kit_in(here).text and "another" not in kit_in(here).text
    assert "kept in “my-class”" in kit_in("4b").text
    make(f"{here}/my-class")
    assert all(words in kit_in(here).text for words in ("kept in “my-class”", f"another class in {other}/my-class"))


def test_both_kits_and_the_class_have_the_same_sets():
    from fraction_capture_widgets.server.own_computer.service import OwnComputer

    def sets_in(folder):
        return KitDocument(Path(folder), "question-sets", dict)

    make(f"{PUPILS}/my-class")
    live = sets_in(OwnComputer.kit_of(SimpleNamespace(folder=Path(PUPILS, "my-class").absolute()), ""))
    sets_in(f"{TEACHERS}/my-kit").write({"sets": [1]})
    assert live.read() == {"sets": [1]}
    live.write({"sets": [1, 2]})
    assert [sets_in(f"{each}/my-kit").read() for each in (PUPILS, TEACHERS, "4b")] == [{"sets": [1, 2]}] * 2 + [None]


@pytest.mark.parametrize(("edition", "place"), [(PUPILS, "my-kit"), (TEACHERS, f"{TEACHERS}/my-kit")])
def test_a_damaged_file_is_said_to_be_where_it_is(edition, place):
    make(f"{edition}/my-kit")
    Path(edition, "my-kit", "question-sets.json").write_text("{")
    with pytest.raises(fcw.InputError, match=f"move it out of the folder “{place}”"):
        KitDocument(Path(PUPILS, "my-kit"), "question-sets", dict).read()
