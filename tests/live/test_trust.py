"""Each promise in docs/live-class.md, tried on a real server and refused."""

import json
import re
import socket
from itertools import count

import psutil
import pytest
import websocket

from fraction_capture_widgets.core import limits

from ..support.classes import Client, LessonPage, RunningClass, exported, until, write_lesson

pytestmark = [pytest.mark.notebook, pytest.mark.xdist_group("trust")]
SCRIPT = "<img src=x onerror=alert(1)>"
_names = count()


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trust")
    cells = (
        "## One",
        'lesson.question("How many?", answer="4321", why="A secret reason.")',
        'lesson.write("Why?")',
        'raise ValueError("The answer is 4321")',
        # As a pupil on a hub could. Not printed, as a busy kernel may send printed text in pieces.
        "import os\n'token ' + os.environ['FRACTION_CAPTURE_TOKEN']",
    )
    with RunningClass(folder, "--lessons", write_lesson(folder / "own", *cells)) as started:
        started.teacher().press("lesson", {"lesson": "ours"})
        yield started


@pytest.fixture(scope="module")
def ana(running):
    client = running.pupil("Ana")
    client.page = LessonPage(client).open_widgets()
    client.page.socket.close()
    return client


@pytest.fixture(scope="module")
def ben(running):
    client = running.pupil("Ben")
    client.page = LessonPage(client)
    return client


def someone(running):
    return running.pupil(f"Pupil {next(_names)}")


def post_work(client, body, token=None):
    token = re.search(r"token ([\w-]+)", client.page.html)[1] if token is None else token
    status, text = client.request(
        "/work", body if isinstance(body, bytes) else json.dumps(body).encode(), {"Authorization": f"Bearer {token}"}
    )
    return status, text


def refused_socket(client, path, **options):
    with pytest.raises(websocket.WebSocketBadStatusException) as error:
        client.socket(path, **options)
    return error.value.status_code


def test_it_listens_on_this_computer_alone_and_has_contacted_nobody(running, ana):
    connections = [each for process in running.processes() for each in process.net_connections()]
    assert {end.ip for each in connections for end in (each.laddr, each.raddr) if end} == {"127.0.0.1"}
    assert psutil.CONN_LISTEN in {each.status for each in connections}
    assert re.findall(r"""(?:src|href)=["']((?:https?:)?//[^"']+)""", ana.page.html) == []


def test_the_teachers_side_needs_the_secret(running, ana):
    for client in (Client(running.address), ana):
        for path in (
            "/teacher",
            "/projector",
            f"/teacher?key={running.word}",
            "/files/hand-ins.zip",
            "/files/answers.csv",
        ):
            status, page = client.get(path)
            assert (status, "This page is for the teacher" in page) == (403, True)
        assert {refused_socket(client, f"/{page}/socket") for page in ("teacher", "projector")} == {403}
    assert refused_socket(running.teachers_browser(), "/teacher/socket", origin="http://127.0.0.1:1") == 403


def test_no_page_or_address_bar_shows_the_secret(running, ana):
    secret, browser = running.teachers_link.partition("key=")[2], Client(running.address)
    assert browser.get(running.teachers_link) == (302, "/teacher")
    projector = running.teacher("projector")
    assert running.word in projector.text
    pages = (
        browser.get("/projector")[1],
        browser.get("/teacher")[1],
        json.dumps([projector.tree, running.teacher().tree]),
        ana.page.html,
    )
    assert secret not in "".join(pages)


def test_joining_needs_the_class_word_and_shows_no_name_before_it(running):
    someone(running)
    stranger = Client(running.address)
    status, page = stranger.ask_for("Stranger", "wrong")
    assert (status, "That is not the class word" in page, "Pupil" in page + stranger.get("/?word=x")[1]) == (
        200,
        True,
        False,
    )
    assert stranger.get("/lessons/ours.ipynb") == (302, "/")
    assert stranger.panel("ours").refusal == "Join the class first."
    assert "Pupil" in stranger.post_form(word=f" {running.word[:-3].upper()} {running.word[-3:]}")[1]


@pytest.mark.parametrize(
    ("kind", "content", "channel"),
    [
        ("execute_request", {"code": "open('ran', 'w')", "silent": False}, "shell"),
        ("inspect_request", {"code": "lesson", "cursor_pos": 3, "detail_level": 1}, "shell"),
        ("history_request", {"hist_access_type": "tail", "n": 9, "output": False, "raw": True}, "shell"),
        ("comm_open", {"comm_id": "c", "target_name": "jupyter.widget", "data": {}}, "shell"),
        ("debug_request", {"command": "initialize"}, "control"),
    ],
)
def test_a_pupil_cannot_run_or_read_code(ana, kind, content, channel):
    page = LessonPage(ana)
    page.send(kind, content, channel=channel)
    with pytest.raises(ConnectionError, match="can only work its widgets"):
        while True:
            page.hear()
    assert not [heard for heard in page.heard if heard not in ("status", "iopub_welcome")]


def test_a_pupil_cannot_read_files_or_reach_jupyter(running, ana):
    paths = """/api /api/contents /api/contents/ours.ipynb /api/kernels /api/sessions /api/terminals /metrics /lab
        /login /files/../class/class.sqlite /voila/files/ours.ipynb /voila/render/ours.ipynb /static/favicon.ico
        /assets/%2e%2e/%2e%2e/publish/extension/starter.js
        /voila/static/%2e%2e/%2e%2e/lab/page.html
        /voila/labextensions/%2e%2e/kernels/python3/kernel.json
        /voila/api/themes/%2e%2e/templates/lab/page.html"""
    for client in (ana, running.teachers_browser()):
        assert {path: client.get(path)[0] for path in paths.split() if client.get(path)[0] not in (403, 404)} == {}
    assert ana.request("/api/kernels", b"{}")[0] == 404
    assert ana.request(f"/api/kernels/{ana.page.kernel}", method="DELETE")[0] == 403
    assert ana.get("/lessons/teacher-kit.ipynb") == (303, "/lessons/ours.ipynb")


def test_a_pupil_cannot_see_the_answers_or_a_traceback_and_the_teacher_is_told_of_the_fault(running, ana):
    seen = ana.page.html + json.dumps(ana.page.states)
    assert ("How many?" in seen, "Tell your teacher" in seen) == (True, True)
    assert not re.search(r"\b4321\b|secret reason|Traceback|lesson\.question", seen)
    running.teacher().wait_for("A cell in step 1 does not run: The answer is 4321")


def test_a_pupil_cannot_reach_anothers_kernel_or_work(ana, ben):
    LessonPage(ana).open_widgets().widgets[1].press("answer", {"answer": "77"})
    assert (ana.get(f"/api/kernels/{ana.page.kernel}")[0], ben.get(f"/api/kernels/{ana.page.kernel}")[0]) == (200, 403)
    assert refused_socket(ben, f"/api/kernels/{ana.page.kernel}/channels") == 403
    everything = {"since": 0, "entries": []}
    assert ('"77"' in post_work(ana, everything)[1], '"77"' in post_work(ben, everything)[1]) == (True, False)
    assert [post_work(ben, everything, token)[0] for token in ("", "guess")] == [403, 403]


def test_a_false_verdict_over_the_wire_is_marked_again(running, ana, ben):
    LessonPage(ana).open_widgets().widgets[1].press("answer", {"answer": "78"})
    event = json.loads(post_work(ana, {"since": 0, "entries": []})[1])["entries"][-1]
    assert post_work(ben, {"since": 0, "entries": [event | {"correct": True}]})[0] == 200
    assert [(each["pupils"], each["correct"]) for each in exported(running.teachers_browser())["Ben"]] == [
        (["Ben"], False)
    ]


def test_a_name_in_use_needs_the_teachers_say(running):
    first = running.pupil("Cy")
    panel, second, teacher = first.panel("ours"), running.pupil("cy"), running.teacher()
    assert ("Wait for your teacher" in second.get("/?waiting")[1], second.get("/lessons/ours.ipynb")) == (
        True,
        (302, "/"),
    )
    teacher.wait_for("Cy is here already")
    teacher.press(teacher.key_like("admit:"))
    assert (panel.settle().was_turned_out, first.get("/lessons/ours.ipynb")) == (True, (302, "/"))
    assert second.get("/?waiting") == (303, "/lessons/ours.ipynb")


def test_a_name_picked_on_an_old_page_does_not_lead_into_someone_elses_lesson(running):
    client = someone(running)
    assert client.ask_for("Somebody else", running.word) == (303, "/")
    assert "Are you Pupil" in client.get("/")[1]


def test_too_many_requests_are_refused(running):
    client = someone(running)
    status, page = until(lambda: (reply := client.get("/lessons/none.ipynb"))[0] != 303 and reply)
    assert (status, "sending too much" in page, someone(running).get("/lessons/none.ipynb")[0]) == (429, True, 303)


def test_a_teacher_can_keep_out_names_that_are_not_on_the_list(running):
    teacher = running.teacher().press("tab:3").press("listed")
    _status, page = Client(running.address).ask_for("Nobody", running.word)
    teacher.press("listed")
    assert ("not on the class list" in page, "Nobody" in teacher.text) == (True, False)


def test_names_and_written_answers_stay_text(running, ana):
    named = running.pupil(SCRIPT)
    running.pupil("=1+1")
    LessonPage(ana).open_widgets().widgets[2].press("answer", {"answer": f"={SCRIPT}"})
    teacher, browser = running.teacher().press("task:1b"), running.teachers_browser()
    teacher.wait_for(f"={SCRIPT}")
    markup = [
        str(node[1]) for node in teacher.nodes() if not isinstance(node, str) and {"markup", "srcdoc"} & set(node[1])
    ]
    pages = [
        named.get("/")[1],
        Client(running.address).get(running.pupils_link)[1],
        browser.get("/files/class-report.html")[1],
    ]
    assert ["&lt;img" in page for page in pages] == [True] * 3
    assert "<img" not in "".join(pages + markup)
    assert f"'={SCRIPT}" in browser.get("/files/answers.csv")[1]
    assert all(words in browser.get("/files/answers.csv?language=es")[1] for words in (f"'={SCRIPT}", "Estudiante,"))
    assert browser.get("/files/answers.csv?language=xx")[0] == 404


def test_each_limit_on_size_has_a_clear_refusal(running, ben):
    too_much = b" " * limits.REQUEST_BYTES + b"{}"
    for body, status, cause in [
        (too_much, 413, "KB"),
        ({"since": 0, "entries": [{}] * 51}, 413, "entries"),
        (b"[", 400, "cannot be read"),
    ]:
        reply = post_work(ben, body)
        assert (reply[0], cause in reply[1]) == (status, True)
    for message, cause in [
        ({"id": "x" * limits.GESTURE_BYTES}, "A message may be at most 20 KB."),
        ({"upload": "begin"}, "Files cannot be sent here."),
    ]:
        panel = someone(running).panel("ours")
        panel.send(message)
        assert (panel.settle().refusal, panel.is_closed) == (cause, True)
    page = LessonPage(ben)
    page.send("comm_msg", {"comm_id": "x" * limits.REQUEST_BYTES})
    with pytest.raises(ConnectionError, match="at most 1100 KB"):
        while True:
            page.hear()


def test_too_many_pages_or_messages_are_refused_while_others_go_on(running, ana):
    greedy = someone(running)
    panels = [greedy.panel("ours") for _page in range(limits.PAGES_OF_A_PUPIL + 1)]
    assert [panel.refusal for panel in panels[-2:]] == [None, "You have the class open on 6 other pages. Close one."]
    for _message in range(1500):
        panels[0].send({"touched": 1})
    calm = someone(running).panel("ours").press("help-me")
    assert ("Help is coming" in calm.text, panels[0].settle().refusal) == (
        True,
        "This device is sending too much. Wait a moment.",
    )


def test_the_map_leads_to_the_other_lessons(running):
    client = someone(running)
    client.panel("ours")
    assert '"href": "triangles.ipynb"' in json.dumps(
        [each.tree for each in LessonPage(client, "/lessons/00-start-here.ipynb").open_widgets().widgets]
    )


def test_a_board_that_is_painted_while_another_page_closes_stops_nobody(running):
    client = someone(running)
    client.panel("ours")
    closing, staying = (LessonPage(client, "/lessons/07-angles.ipynb") for _page in range(2))
    closing.send("execute_request", {})
    assert "Polygon Capture" in [each.facts["title"] for each in staying.open_widgets().widgets]


def test_nonsense_on_a_pupils_socket_breaks_nothing(running):
    panel = someone(running).panel("ours")
    odd = [
        None,
        [],
        {"touched": 10**30},
        {"room": [1, -1]},
        {"who": "{"},
        {"view": "v", "n": 1, "id": "help-me", "epoch": []},
        {"page": "missed"},
    ]
    for message in odd:
        panel.send(message)
    panel.socket.send("[" * 9000)
    panel.socket.send_binary(b"\xff")
    assert "Help is coming" in panel.press("help-me").text
    assert "Traceback" not in running.log.read_text()


@pytest.mark.hosts
def test_a_second_server_on_the_class_or_its_port_stops_with_the_cause(running, tmp_path):
    with pytest.raises(AssertionError, match="already running"):
        RunningClass(running.folder, log="second.log")
    with pytest.raises(AssertionError, match=f"Port {running.port} is in use"):
        RunningClass(tmp_path, port=running.port)


@pytest.mark.hosts
def test_the_door_opens_at_one_address_only_and_guessing_the_word_is_cut_short(tmp_path):
    with RunningClass(tmp_path, "--ip", "127.0.0.2") as running:
        assert running.pupils_link.startswith(f"http://127.0.0.2:{running.port}/")
        outside = f"http://127.0.0.2:{running.port}"
        panel, guesser = running.pupil("Ana", outside).panel(), Client(outside)
        assert "only on the teacher" in guesser.get(running.teachers_link.replace("127.0.0.1", "127.0.0.2"))[1]
        replies = [Client(outside).ask_for(f"Name {number}", running.word) for number in range(5)]
        assert ([status for status, _page in replies], "Too many names" in replies[-1][1]) == ([303] * 4 + [200], True)
        status, page = until(lambda: (reply := guesser.get("/?word=guess"))[0] != 200 and reply)
        assert (status, "too many tries" in page, guesser.get(f"/?word={running.word}")[0]) == (429, True, 429)
        running.teacher().press("door")
        assert (panel.settle().is_closed, panel.was_turned_out) == (True, False)
        for address in ("127.0.0.2", "127.0.0.3"):
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection((address, running.port))


def test_a_listed_name_is_not_doubled_by_typing_it_without_its_comma(tmp_path):
    (roster := tmp_path / "list.txt").write_text("Lopez, Ana\nChen, Ben\nLi, Bo")
    with RunningClass(tmp_path, "--roster", roster) as started:
        started.pupil("Ben Chen")
        teacher = started.teacher()
        teacher.press("tab:3")
        assert ("Chen, Ben" in teacher.text, "Ben Chen" in teacher.text) == (True, False)
