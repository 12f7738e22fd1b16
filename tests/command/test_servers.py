"""What `lab` and `play` make of their arguments. No server is started."""

import errno
import socket
from pathlib import Path
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from fraction_capture_widgets.cli import main, servers, terminal
from fraction_capture_widgets.publish.notebooks import stored

from ..support.hosts import free_port

# The quick tests run without JupyterLab and Voilà, which know their own options.
asks_the_server = pytest.mark.notebook


@pytest.fixture
def served(monkeypatch):
    command = []
    monkeypatch.setenv("PYTHONSTARTUP", "")
    monkeypatch.setattr(terminal, "find_spec", bool)
    monkeypatch.setattr(servers, "_serve", lambda *parts: command.extend(parts))
    return command


@pytest.fixture
def one_lesson(monkeypatch):
    monkeypatch.setattr(servers, "edition_for", lambda *_which: {"00-start-here": stored("00-start-here")})


def invoke(command):
    return CliRunner().invoke(main, command.split())


@pytest.mark.parametrize(
    ("command", "opened"), [("", "my-lessons/00"), ("lab --teacher", "my-lessons-teacher/teacher-00")]
)
def test_with_no_folder_named_lab_opens_lesson_0_in_the_usual_one(served, command, opened):
    assert invoke(command).exit_code == 0
    first = served[0] / served[2].rpartition("/")[2]
    assert (first.as_posix(), first.exists()) == (f"{opened}-start-here.ipynb", True)


@pytest.mark.parametrize(
    ("command", "passed"),
    [
        ("--port {port} here", "--port={port}"),
        ("--port={port} here", "--port={port}"),
        ("here --port {port} --no-browser", "--port={port} --no-browser"),
        ("--ServerApp.port {port} --language en here", "--ServerApp.port={port}"),
        ("here 07-angles.ipynb --notebook-dir=.", "--notebook-dir=. 07-angles.ipynb"),
        pytest.param("--no-browser here --ip 127.0.0.1", "--no-browser --ip=127.0.0.1", marks=asks_the_server),
        pytest.param("--browser firefox -y here", "--browser=firefox -y", marks=asks_the_server),
    ],
)
def test_the_folder_may_come_before_or_after_any_option(served, one_lesson, command, passed):
    port = free_port()
    assert invoke(f"lab {command}".format(port=port)).exit_code == 0
    assert [served[0], *Path().iterdir()] == [Path("here")] * 2
    assert [part for part in served[2:] if not part.startswith("--LabApp.")] == passed.format(port=port).split()


@pytest.mark.parametrize(
    ("command", "folder", "passed"),
    [
        ("--ServerApp.open_browser=0 07-angles.ipynb", "my-lessons", "--ServerApp.open_browser=0 07-angles.ipynb"),
        ("--ServerApp.open_browser=0 notes.md", "my-lessons", "--ServerApp.open_browser=0 notes.md"),
        ("07-angles.ipynb", "my-lessons", "07-angles.ipynb"),
        ("my-lessons notes.md", "my-lessons", "notes.md"),
        ("here --ServerApp.root_dir=..", "here", "--ServerApp.root_dir=.."),
        ("here --notebook-dir=../my-lessons", "here", "--notebook-dir=../my-lessons"),
        ("here --notebook-dir=~", "here", "--notebook-dir=~"),
        pytest.param(
            "--no-browser 07-angles.ipynb", "my-lessons", "--no-browser 07-angles.ipynb", marks=asks_the_server
        ),
        pytest.param(
            "--no-br notes.md --brow firefox", "my-lessons", "--no-br --brow=firefox notes.md", marks=asks_the_server
        ),
        pytest.param("here --unheard-of 3", "here", "--unheard-of=3", marks=asks_the_server),
    ],
)
def test_whatever_jupyter_can_use_is_passed_on(served, one_lesson, command, folder, passed):
    Path("my-lessons").mkdir()
    Path("my-lessons/notes.md").touch()
    assert invoke(f"lab {command}").exit_code == 0
    assert [served[0], *(part for part in served[2:] if not part.startswith("--LabApp."))] == [
        Path(folder),
        *passed.split(),
    ]


def test_a_teacher_may_name_a_lesson_as_the_pupils_know_it(served, monkeypatch):
    monkeypatch.setattr(servers, "edition_for", lambda *_which: {"teacher-07-angles": stored("07-angles")})
    for name in ("07-angles.ipynb", "teacher-07-angles.ipynb"):
        served.clear()
        assert invoke(f"lab --teacher {name}").exit_code == 0
        assert (served[0], served[-1]) == (Path("my-lessons-teacher"), "teacher-07-angles.ipynb")


def test_a_notebook_that_is_here_is_not_taken_for_a_lesson_of_the_same_name(served):
    Path("07-angles.ipynb").touch()
    assert "is a file" in invoke("lab 07-angles.ipynb").output and not served


@pytest.mark.parametrize("option", ["--notebook-dir", "--ServerApp.root_dir"])
def test_a_root_without_the_lessons_is_passed_on_with_a_warning(served, one_lesson, option):
    Path("other").mkdir()
    assert "will not show them" not in invoke(f"lab here {option}=..").output
    assert "will not show them" in invoke(f"lab here {option}=../other").output
    assert served[-1] == f"{option}=../other"


@pytest.mark.parametrize(
    ("command", "error"),
    [
        ("lab --port here", "put a number"),
        ("lab here --port", "put a number"),
        ("lab here --port 70000", "put a number"),
        ("lab --port {busy} here", "Port {busy} is in use"),
        ("lab here --ip=127.0.0.1 --ServerApp.port={busy}", "Port {busy} is in use"),
        ("lab here --ip=..", "“..” is not an address of this computer"),
        ("lab my lessons", "not both “my” and “lessons”"),
        ("lab --notebook-dir=here", "name the folder by itself"),
        pytest.param("lab --no-browsr here", "There is no option “--no-browsr”", marks=asks_the_server),
        pytest.param("play --no-browser here", "Leave out “here”", marks=asks_the_server),
        pytest.param("play here --port {busy}", "Leave out “here”", marks=asks_the_server),
        pytest.param("play --ip 127.0.0.1 --port {busy}", "Port {busy} is in use", marks=asks_the_server),
        pytest.param("class here --port {busy}", "Port {busy} is in use", marks=asks_the_server),
    ],
)
def test_a_slip_is_told_before_anything_is_written(served, command, error):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        busy = listener.getsockname()[1]
        result = invoke(command.format(busy=busy))
    assert result.exit_code == 1 and error.format(busy=busy) in result.output
    assert [*served, *Path().iterdir()] == []


@asks_the_server
@pytest.mark.parametrize(
    ("failure", "refusal", "words"),
    [
        (SystemExit(1), errno.EADDRINUSE, "Port 8765 is in use"),
        (SystemExit(1), errno.EACCES, "Port 8765 cannot be used"),
        (OSError(errno.ENOSPC, "No space"), None, "The class cannot start: no space left"),
    ],
)
def test_a_class_that_cannot_start_gives_the_true_cause(monkeypatch, failure, refusal, words):
    from fraction_capture_widgets.server import launch, ports

    def listen(port, _ip):
        if port and refusal:
            raise OSError(refusal, "Refused")

    monkeypatch.setattr(ports, "_listen", listen)
    monkeypatch.setattr(launch._Server, "instance", lambda **_options: Mock(initialize=Mock(side_effect=failure)))
    assert words in invoke("class here").output


def test_lab_is_kept_off_the_internet_and_a_users_own_setting_replaces_ours(served, one_lesson):
    invoke("lab --LabApp.default_url /lab")
    assert [part for part in served[2:] if "default_url" in part] == ["--LabApp.default_url=/lab"]
    assert {
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    } <= set(served)


def test_the_sites_last_line_asks_for_https(served, monkeypatch):
    monkeypatch.setattr("fraction_capture_widgets.publish.site.build_site", lambda *_arguments: None)
    assert "https://" in invoke("site out").output.splitlines()[-1]
