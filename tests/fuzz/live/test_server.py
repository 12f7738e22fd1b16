"""The class's real routes and sockets, on loopback in this process. It has no kernels, and no limits on rate."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import quote_from_bytes

import pytest
from anyio.from_thread import start_blocking_portal
from hypothesis import strategies as st
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application
from tornado.websocket import WebSocketClosedError, websocket_connect

from fraction_capture_widgets.core import limits
from fraction_capture_widgets.server.allowance import Allowance, PupilsAllowance
from fraction_capture_widgets.server.extension import _load_jupyter_server_extension
from fraction_capture_widgets.server.own_computer.network import NetworkDoor
from fraction_capture_widgets.server.own_computer.pages import JoinHandler
from fraction_capture_widgets.server.own_computer.service import OwnComputer

from ..pages import MESSAGES
from ..running import fuzz
from ..spoiling import damaged, odd_texts, spoilt, spoilt_files
from .classes import ENTRY, SAMPLE, work_in

PLENTY = Allowance(10**9, 10**9)
XSRF = "0" * 32
_SECONDS_FOR_A_HANG = 60


class Served:
    def __init__(self, folder):
        (folder / "class.sqlite").write_bytes(SAMPLE)
        self.service = service = OwnComputer(folder, None, "en")
        self.live, ada = service.live, service.live.roll.named("Ada")
        service.outline, service.guesses_from = lambda _stem: (), lambda _handler: PLENTY
        service.allowances = defaultdict(lambda: PupilsAllowance(*[PLENTY] * 5))
        service.kernels = SimpleNamespace(holder_of={"token": ada}.get, expected=2, ready=0)
        app = Application(
            base_url="/", xsrf_cookies=True, fraction_capture=service, fraction_capture_routes=[("", JoinHandler)]
        )
        _load_jupyter_server_extension(SimpleNamespace(web_app=app, base_url="/"))
        listener, self.port = bind_unused_port()
        service._door = NetworkDoor(app, self.port, self.live.listeners)
        service.door.networks = list  # So that no press can open it.
        self.server = HTTPServer(app)
        self.server.add_socket(listener)

    def headers(self, who):
        cookies = {"pupil": "ada-key", "teacher": self.live.secret}
        return {"Cookie": f"_xsrf={XSRF}; {self.service._cookie(who)}={cookies.get(who, '')}"}

    def ask(self, path, body=None, headers=None):
        async def reply():
            where, method = f"http://127.0.0.1:{self.port}{path}", "GET" if body is None else "POST"
            request = HTTPRequest(where, method, headers, body, follow_redirects=False)
            return await AsyncHTTPClient().fetch(request, raise_error=False)

        return self.run(reply())

    async def talk(self, path, who, frames):
        """The answer to a last message after these, or else the refusal, if there is either."""
        socket = await websocket_connect(HTTPRequest(f"ws://127.0.0.1:{self.port}{path}", headers=self.headers(who)))
        with suppress(WebSocketClosedError):
            for frame in (*frames, '{"page": "missed"}', '{"texts": [], "ask": "last"}'):
                await socket.write_message(frame, binary=isinstance(frame, bytes))
        while (heard := await socket.read_message()) and not (heard.startswith('{"refusal"') or '"last"' in heard):
            pass
        socket.close()
        while heard and await socket.read_message():
            pass
        return heard


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """Its loop has a thread of its own to run in, as a browser test may have left one running in this."""

    async def start():
        return Served(tmp_path_factory.mktemp("class"))

    async def stop():
        made.server.stop()
        await made.server.close_all_connections()
        made.service.close()

    with start_blocking_portal() as portal:
        made = portal.call(start)
        made.run = lambda work: portal.call(asyncio.wait_for, work, _SECONDS_FOR_A_HANG)
        made.work = lambda: portal.call(work_in, made.live)
        yield made
        portal.call(stop)


@fuzz(3, body=spoilt_files([json.dumps({"since": 3, "entries": [ENTRY]}).encode()]))
def test_work_that_is_posted_gets_an_answer_that_a_kernel_can_read(served, body):
    before = served.work()
    reply = served.ask("/work", body, {"Authorization": "Bearer token"})
    assert reply.code in (200, 400) and {"entries", "refusal"} & json.loads(reply.body).keys()
    own = {"Ada": None} if reply.code == 200 else {}
    assert served.work() | own == before | own


PATHS = ["/", "/", "/", "/teacher", "/projector", "/files/answers.csv", "/files/", "/assets/", "/panel", "/work", "/x"]
NAMES = ["word", "name", "key", "class", "language", "waiting", "_xsrf", "lesson"]
escaped = (odd_texts.map(lambda text: text.encode(errors="surrogatepass")) | st.binary(max_size=4)).map(
    quote_from_bytes
)
fields = st.lists(st.builds("{}={}".format, st.sampled_from(NAMES), escaped | st.just("star763")), max_size=3).map(
    "&".join
)


@fuzz(
    2,
    path=st.sampled_from(PATHS)
    | st.builds("{}{}{}".format, st.sampled_from(PATHS), escaped, st.sampled_from(["", ".js"])),
    query=fields,
    form=st.none() | fields.map(f"_xsrf={XSRF}&word=star763&{{}}".format),
    who=st.sampled_from(["pupil", "teacher", "word"]),
)
def test_any_request_gets_a_page_and_only_the_teacher_gets_the_teachers(served, path, query, form, who):
    before = served.work()
    reply = served.ask(f"{path}?{query}", form, served.headers(who))
    assert reply.code < 500 and served.live.secret.encode() not in reply.body
    assert who == "teacher" or reply.code >= 400 or not path.startswith(("/teacher", "/projector", "/files"))
    assert before.items() <= served.work().items()


SENT = [*MESSAGES, {"in_view": True}, {"touched": 3}]
SOCKETS = {"/panel": "pupil", "/teacher/socket": "teacher", "/projector/socket": "teacher"}
frames = spoilt(SENT).map(json.dumps) | damaged([json.dumps(each).encode() for each in SENT])


@fuzz(
    10,
    path=st.sampled_from(list(SOCKETS)),
    query=st.builds("lesson={}&reader={}".format, escaped, escaped),
    sent=st.lists(frames, min_size=6, max_size=6),
)
def test_a_socket_goes_on_or_says_why_not(served, path, query, sent):
    before = served.work()
    assert served.run(served.talk(f"{path}?{query}", SOCKETS[path], sent))
    assert served.work() | {"Ada": None} == before | {"Ada": None}


def test_pages_that_failed_to_open_do_not_shut_a_pupil_out(served, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr("fraction_capture_widgets.server.sockets.PanelScreen", None)
        for _page in range(limits.PAGES_OF_A_PUPIL):
            assert not served.run(served.talk("/panel", "pupil", []))
    caplog.clear()
    assert '"last"' in served.run(served.talk("/panel?lesson=%FF", "pupil", []))
