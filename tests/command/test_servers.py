"""What `lab` and `play` make of their arguments. No server is started."""

import errno
import re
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
    monkeypatch.setattr(servers, "edition_for", lambda *_which: {"07-angles": stored("07-angles")})


@pytest.fixture
def played(monkeypatch):
    arguments = []
    monkeypatch.setattr(
        "fraction_capture_widgets.publish.voila.pupil_edition", lambda _language: {"07-angles": stored("07-angles")}
    )
    monkeypatch.setattr(
        "fraction_capture_widgets.server.play.run_play", lambda _folder, given, *_rest: arguments.extend(given)
    )
    return arguments


@pytest.fixture
def busy():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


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
    "options", ["--no-browser", "--port {port}", "--language en --no-browser --port={port}", "--teacher --no-browser"]
)
def test_with_no_command_the_options_are_labs(served, one_lesson, options):
    options, given = options.format(port=free_port()), []
    for command in (options, f"lab {options}"):
        served.clear()
        assert invoke(command).exit_code == 0
        given.append([part for part in served if "extra_labextensions_path" not in str(part)])
    assert given[0] == given[1] != []


@pytest.mark.parametrize(("command", "code"), [("--help", 0), ("-h", 0), ("--port 9000 class", 2), ("clas", 2)])
def test_help_and_a_misplaced_command_start_nothing(served, command, code):
    result = invoke(command)
    assert (result.exit_code, served, [*Path().iterdir()]) == (code, [], [])
    assert "COMMAND" in result.output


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
            "--no-br notes.md --log-l INFO", "my-lessons", "--no-br --log-l=INFO notes.md", marks=asks_the_server
        ),
        ("--ServerApp.open_browser=0 .", "my-lessons", "--ServerApp.open_browser=0 ."),
        ("--ServerApp.open_browser=0 ..", "my-lessons", "--ServerApp.open_browser=0 .."),
        ("--ServerApp.open_browser=0 my-work", "my-lessons", "--ServerApp.open_browser=0 my-work"),
        ("here .", "here", "."),
        ("here ../my-lessons/notes.md", "here", "../my-lessons/notes.md"),
        ("here 07-angles.ipynb more words", "here", "07-angles.ipynb"),
        ("here --port=+0", "here", "--port=+0"),
        pytest.param("here --unheard 3", "here", "--unheard=3", marks=asks_the_server),
    ],
)
def test_whatever_jupyter_can_use_is_passed_on(served, one_lesson, command, folder, passed):
    Path("my-lessons/my-work").mkdir(parents=True)
    Path("my-work").mkdir()
    Path("my-lessons/notes.md").touch()
    assert invoke(f"lab {command}").exit_code == 0
    assert [served[0], *(part for part in served[2:] if not part.startswith("--LabApp."))] == [
        Path(folder),
        *passed.split(),
    ]


def test_a_full_path_after_an_option_gets_the_lessons_unless_it_holds_the_usual_folder(served, one_lesson, tmp_path):
    (tmp_path / "4b").mkdir()
    for named, folder, last in (tmp_path, "my-lessons", str(tmp_path)), (tmp_path / "4b", tmp_path / "4b", "--debug=1"):
        served.clear()
        CliRunner().invoke(main, ["lab", "--debug=1", str(named)])
        assert (served[0], served[-1]) == (Path(folder), last)


def test_a_folder_may_have_a_notebooks_name(served, one_lesson):
    assert "taken for the name of a folder" in invoke("lab ours.ipynb").output
    assert "taken for" not in invoke("lab ours.ipynb").output
    Path("07-angles.ipynb").mkdir()
    invoke("lab 07-angles.ipynb")
    assert [str(part) for part in served if isinstance(part, Path)] == ["ours.ipynb", "ours.ipynb", "07-angles.ipynb"]


@asks_the_server
@pytest.mark.parametrize("option", ["--typo", "--deb"])
def test_an_option_that_jupyter_would_pass_over_takes_its_word_with_it(served, one_lesson, played, option):
    for command in ("lab", "play"):
        assert (
            f"There is no option “{option}”, so it and “here” do nothing" in invoke(f"{command} {option} here").output
        )
    assert (served[0], served[-1], played) == (Path("my-lessons"), f"{option}=here", [f"{option}=here"])


@pytest.mark.parametrize(
    "command",
    [
        "lab --port {busy}",
        "lab --ip=127.0.0.1 --ServerApp.port={busy}",
        pytest.param("play --port={busy}", marks=asks_the_server),
        pytest.param("play --Voila.port {busy}", marks=asks_the_server),
    ],
)
def test_a_busy_port_gives_way_to_the_next_and_that_is_said(request, served, one_lesson, busy, command):
    passed = request.getfixturevalue("played") if command.startswith("play") else served
    said = invoke(command.format(busy=busy)).output
    (port,) = (int(part.partition("=")[2]) for part in map(str, passed) if re.match(r"--(\w+\.)?port=", part))
    assert port > busy and f"Port {busy} is not free, so port {port} is used." in said


def test_a_port_stays_fixed_if_jupyters_own_variable_says_so(served, busy, monkeypatch):
    monkeypatch.setenv("JUPYTER_PORT_RETRIES", "0")
    assert f"Port {busy} is in use" in invoke(f"lab --port {busy}").output and not served


@asks_the_server
def test_play_passes_on_one_of_our_pages_or_a_full_path(played, tmp_path):
    for word in ("07-angles.ipynb", "./play.ipynb", ".", str(tmp_path)):
        assert CliRunner().invoke(main, ["play", "--no-browser", word]).exit_code == 0
        assert played[-2:] == ["--no-browser", word]


@asks_the_server
@pytest.mark.parametrize(
    ("settings", "redirects"), [({}, True), ({"notebook_path": "play.ipynb"}, False), ({"root_dir": "mine"}, False)]
)
def test_the_front_page_never_hides_what_play_was_asked_to_serve(monkeypatch, settings, redirects):
    from fraction_capture_widgets.server import play

    Path("play.ipynb").touch()
    Path("mine").mkdir()
    monkeypatch.setattr(play.Voila, "init_handlers", lambda _app: [])
    assert bool(play.FrontPageVoila(server_url="/", **settings).init_handlers()) == redirects


@asks_the_server
@pytest.mark.parametrize(("root", "is_ours"), [("pages", True), (".", False), ("nowhere", False)])
def test_only_our_own_pages_run_in_my_lessons(monkeypatch, root, is_ours):
    from fraction_capture_widgets.server import play

    (pages := Path("pages").absolute()).mkdir()
    app = Mock(root_dir=str(Path(root).absolute()))
    monkeypatch.setattr(play.FrontPageVoila, "instance", lambda: app)
    monkeypatch.setattr(play, "IOLoop", Mock())
    monkeypatch.setenv(play.PAGES, "")
    play.run_play(pages, [], print, "en")
    kernels = app.voila_configuration.multi_kernel_manager_class
    assert (kernels().cwd_for_path("") == str(Path("my-lessons").absolute())) is is_ours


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
        ("lab --port {busy} --port-retries=0 here", "Port {busy} is in use"),
        ("lab here 07-angels.ipynb", "There is no “07-angels.ipynb” in here"),
        ("lab --port 0 07-angels.ipynb", "There is no “07-angels.ipynb” in my-lessons"),
        ("lab here --ip=..", "“..” is not an address of this computer"),
        ("lab my lessons", "not both “my” and “lessons”"),
        ("lab --notebook-dir=here", "name the folder by itself"),
        pytest.param("lab --no-browsr here", "There is no option “--no-browsr”", marks=asks_the_server),
        pytest.param("play --no-browser here", "Leave out “here”", marks=asks_the_server),
        pytest.param("play here --port {busy}", "Leave out “here”", marks=asks_the_server),
        pytest.param("play --port {busy} --Voila.port_retries=0", "Port {busy} is in use", marks=asks_the_server),
        pytest.param("play play.ipynb 07-angles.ipynb", "Leave out “07-angles.ipynb”", marks=asks_the_server),
        pytest.param("class here --port {busy}", "Port {busy} is in use", marks=asks_the_server),
    ],
)
def test_a_slip_is_told_before_anything_is_written(served, busy, command, error):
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


def test_a_site_that_cannot_be_written_gives_the_cause(served, monkeypatch):
    monkeypatch.setattr("fraction_capture_widgets.publish.site._build", Mock(side_effect=OSError(errno.ENOSPC, "")))
    assert "Cannot save “out”: no space left" in invoke("site out").output


def test_the_sites_last_line_asks_for_https(served, monkeypatch):
    monkeypatch.setattr("fraction_capture_widgets.publish.site.build_site", lambda *_arguments: None)
    assert "https://" in invoke("site out").output.splitlines()[-1]
