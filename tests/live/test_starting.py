"""The kit's button, and finding this computer's address."""

import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from nbformat.v4 import new_notebook

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.publish.notebooks import cell
from fraction_capture_widgets.publish.teacher_edition import exercises_in
from fraction_capture_widgets.publish.voila import for_class
from fraction_capture_widgets.server.own_computer.network import own_addresses
from fraction_capture_widgets.widgets.live.outlining import outline_of

from ..support.classes import Client
from ..support.screens import Driver


@pytest.mark.hosts
def test_the_kits_button_starts_a_class_finds_it_again_and_stops_it():
    Driver(fcw.ClassStarter()).press("start")
    stage = fcw.ClassStarter()
    assert "key=" not in str(stage._presenter.layer.tree)  # What a saved notebook would keep.
    kit = Driver(stage)
    try:
        link = next(node[1]["href"] for node in kit.nodes() if node[0] == "a" and isinstance(node, list))
        assert Client(link).get(link) == (302, "/teacher")
        second = Driver(fcw.ClassStarter(folder="./my-class/../my-class"))
        second.press("start")
        assert "already running" in second.text
    finally:
        kit.press("stop")
    assert (Path("my-class/class.sqlite").exists(), Path("my-class/class.sqlite-wal").exists()) == (True, False)


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("SERVER_SOFTWARE", "voila", "open this kit in JupyterLab"),
        ("BINDER_REPO_URL", "x", "press “Hand in”"),
        ("JUPYTERHUB_USER", "x", "press “Hand in”"),
        ("google.colab", None, "press “Hand in”"),
    ],
)
def test_where_pupils_could_press_it_or_could_not_reach_it_there_is_no_button(monkeypatch, name, value, words):
    monkeypatch.setenv(name, value) if value else monkeypatch.setitem(sys.modules, name, SimpleNamespace())
    kit = Driver(fcw.ClassStarter())
    assert (words in kit.text, kit.keys) == (True, ["language:es"])


def test_the_schools_network_is_offered_before_a_virtual_one(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "utun3": "10.8.0.2",
        "wlan0": "192.168.1.20",
        "eth0": "169.254.3.3",
        "eth1": "10.0.0.5",
    }
    monkeypatch.setattr(
        psutil,
        "net_if_addrs",
        lambda: {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()},
    )
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth1") for name in cards})
    monkeypatch.setattr(socket, "socket", None)
    assert own_addresses() == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]


@pytest.mark.hosts
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_question_of_every_lesson_has_a_column_of_its_own(lesson):
    notebook = for_class()[lesson.stem]
    steps = outline_of(notebook)
    places = [task.place for step in steps for task in step.tasks if not task.setup]
    asked = [
        each for cell in notebook.cells if cell.cell_type == "code" for each in exercises_in(lesson.id, cell.source)
    ]
    assert (len(set(places)), [step.problem for step in steps if step.problem]) == (len(asked), [])
    assert len(steps) >= 5


@pytest.mark.hosts
def test_a_cell_that_fails_with_any_of_our_errors_spoils_only_its_own_step():
    failing = "import fraction_capture_widgets as fcw\nfcw.Polygon([(0, 0), (1e30, 0), (0, 1)])"
    cells = [cell("markdown", "## One"), cell("code", failing), cell("markdown", "## Two")]
    steps = outline_of(new_notebook(cells=cells))
    assert [(str(step.title), str(step.problem)[:27]) for step in steps] == [
        ("One", "A corner needs real numbers"),
        ("Two", ""),
    ]
