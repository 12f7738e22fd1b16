"""Starts a real class on loopback, and talks to it as a browser would, with no browser."""

import http.cookiejar
import io
import json
import re
import socket
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
import zipfile
from contextlib import suppress
from itertools import count

import nbformat
import psutil
import websocket
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from fraction_capture_widgets.games.storage.documents import now

from . import hosts
from .traffic import patched

_views = count()


class RunningClass:
    def __init__(self, folder, *options, port=None, log="server.log", python=sys.executable):
        self.log, self.python = folder / log, python
        self.folder, self.options, self.port = folder, options, port or hosts.free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        command = [self.python, "-m", "fraction_capture_widgets.cli", "class", "class", "--no-browser"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *map(str, self.options)],
                cwd=self.folder,
                env=hosts.private_environment(self.folder / "home", self.python),
                stdout=log,
                stderr=log,
            )
        until(lambda: "/teacher?key=" in self.log.read_text() or self.process.poll() is not None, 120)
        links = re.findall(r"http://\S+\?(?:word|key)=\S+", self.log.read_text())
        assert len(links) == 2, self.log.read_text()
        self.pupils_link, self.teachers_link = links
        self.word = self.pupils_link.partition("word=")[2]

    def processes(self):
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def kill(self):
        hosts.kill_with_children(self.process)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.kill()

    def teachers_browser(self):
        client = Client(self.address)
        client.get(self.teachers_link)
        return client

    def teacher(self, page="teacher"):
        return self.teachers_browser().screen(f"/{page}/socket")

    def pupil(self, name, address=None):
        client = Client(address or self.address)
        client.ask_for(name, self.word)
        return client


def until(is_so, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := is_so()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_details):
        return None


class Client:
    """One browser, with its cookies."""

    def __init__(self, address):
        self.address, self.cookies = address, http.cookiejar.CookieJar()
        handlers = urllib.request.HTTPCookieProcessor(self.cookies), urllib.request.ProxyHandler({}), _NoRedirects
        self._opener = urllib.request.build_opener(*handlers)

    def request(self, path, body=None, headers=None, method=None):
        """The status and the text, or where it leads."""
        request = urllib.request.Request(urllib.parse.urljoin(self.address, path), body, headers or {}, method=method)
        try:
            reply = self._opener.open(request, timeout=120)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            self.content = reply.read()
            return reply.status, reply.headers.get("Location") or self.content.decode(errors="replace")

    def get(self, path):
        return self.request(path)

    def post_form(self, **fields):
        _status, page = self.get("/")
        token = re.search(r'name="_xsrf" value="([^"]+)"', page)[1]
        return self.request("/", urllib.parse.urlencode({"_xsrf": token, **fields}).encode())

    def ask_for(self, name, word):
        return self.post_form(name=name, word=word)

    def lesson(self, path="/?waiting"):
        """Follows redirects and the waiting page, as a browser would."""
        while True:
            status, page = self.get(path)
            if status in (302, 303):
                path = page
            elif again := re.search(r'content="0; url=([^"]+)"', page):
                path = again[1]
            else:
                return page

    def socket(self, path, **options):
        cookie = "; ".join(f"{each.name}={each.value}" for each in self.cookies)
        address = urllib.parse.urljoin(self.address, path).replace("http", "ws", 1)
        return websocket.create_connection(address, cookie=cookie, timeout=60, http_no_proxy=["*"], **options)

    def screen(self, path):
        return RemoteScreen(self.socket(path))

    def panel(self, lesson=0):
        panel = self.screen(f"/panel?lesson={lesson}")
        panel.send({"in_view": True})
        return panel


class PatchedPage:
    """A screen's page, kept up to date as frontend/tree.js keeps it."""

    tree = ("page", {}, [])

    def __init__(self):
        self.view, self.sent = f"view{next(_views)}", 0

    def take(self, message):
        if "tree" in message:
            self.tree = message["tree"]
        elif "patch" in message:
            self.tree = patched(self.tree, message["patch"])

    @property
    def facts(self):
        return self.tree[1]

    def nodes(self, node=None):
        for child in (node or self.tree)[2]:
            yield child
            if not isinstance(child, str):
                yield from self.nodes(child)

    def text_of(self, node=None):
        return "".join(each for each in self.nodes(node) if isinstance(each, str))

    @property
    def text(self):
        return self.text_of()

    @property
    def keys(self):
        parts = (node[1] for node in self.nodes() if not isinstance(node, str))
        return [each["data-id"] for each in parts if "data-id" in each and "disabled" not in each]

    def gesture(self, key, value=None):
        self.sent += 1
        return {"view": self.view, "n": self.sent, "epoch": self.facts["epoch"], "id": key, "value": value or {}}


class RemoteScreen(PatchedPage):
    def __init__(self, socket):
        super().__init__()
        self.socket, self.refusal, self.is_closed, self.was_turned_out = socket, None, False, False
        self._hear()
        self.send({"theme": "light"})
        self.settle()

    def send(self, message):
        with suppress(OSError, websocket.WebSocketException):
            self.socket.send(json.dumps(message))

    def _hear(self):
        try:
            message = json.loads(self.socket.recv() or "null")
        except (ConnectionError, websocket.WebSocketConnectionClosedException):
            message = None
        if message is None:
            self.is_closed = True
            return {"alive": True}
        self.refusal = message.get("refusal", self.refusal)
        self.was_turned_out |= "turned_out" in message
        self.take(message)
        return message

    def settle(self):
        """Hears all that was sent before now."""
        self.send({"beat": True})
        while not self.is_closed and "alive" not in self._hear():
            pass
        return self

    def wait(self, is_so, seconds=60):
        return until(lambda: is_so(self.settle()) or time.sleep(0.1), seconds)

    def wait_for(self, words):
        try:
            self.wait(lambda screen: words in screen.text)
        except AssertionError:
            raise AssertionError(f"{words!r} is not in {self.text!r}") from None

    def press(self, key, value=None):
        self.wait(lambda screen: key in screen.keys)
        self.send(self.gesture(key, value))
        return self.settle()

    def key_like(self, start):
        return self.wait(lambda screen: next((key for key in screen.keys if key.startswith(start)), None))


class LessonPage:
    """A pupil's lesson on the class's own pages, through its kernel's socket, as Voilà's scripts would use it."""

    def __init__(self, client, path="/?waiting"):
        self.html = client.lesson(path)
        self.kernel = re.search(r'"kernelId": "([^"]+)"', self.html)[1]
        self.session, self.heard, self.closing = uuid.uuid4().hex, [], None
        where = f"/api/kernels/{self.kernel}/channels?session_id={self.session}"
        self.socket = client.socket(where, subprotocols=["v1.kernel.websocket.jupyter.org"])
        self.widgets, self._by_comm = [], {}

    def open_widgets(self):
        control = uuid.uuid4().hex
        self.send(
            "comm_open", {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}, {"version": "1.0.0"}
        )
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        while (content := self.hear()[1]).get("comm_id") != control:
            pass
        self.states = states = content["data"]["states"]
        for box in re.findall(r'"model_id": "(\w+)"', self.html):
            comm = states[box]["state"]["children"][-1].removeprefix("IPY_MODEL_")
            self._by_comm[comm] = widget = KernelWidget(self, comm)
            widget.take(json.loads(states[comm]["state"]["page"]))
            self.widgets.append(widget)
            widget.send({"room": [800, 600]})
            widget.send({"theme": "light"})
        self.widgets[-1].settle()
        return self

    def send(self, kind, content, metadata=None, channel="shell"):
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": self.session,
            "date": now(),
            "version": "5.3",
        }
        parts = [json.dumps(part).encode() for part in (header | {"username": ""}, {}, metadata or {}, content)]
        self.socket.send_binary(serialize_msg_to_ws_v1(parts, channel))

    def hear(self):
        code, frame = self.socket.recv_data()
        if code == websocket.ABNF.OPCODE_CLOSE:
            self.closing = frame[2:].decode()
            raise ConnectionError(self.closing)
        header, _parent, _metadata, content = map(json.loads, deserialize_msg_from_ws_v1(frame)[1][:4])
        self.heard.append(header["msg_type"])
        if (widget := self._by_comm.get(content.get("comm_id"))) and content["data"].get("method") == "custom":
            widget.take(content["data"]["content"])
        return header["msg_type"], content


class KernelWidget(PatchedPage):
    def __init__(self, page, comm):
        super().__init__()
        self.page, self.comm = page, comm

    def send(self, message):
        self.page.send("comm_msg", {"comm_id": self.comm, "data": {"method": "custom", "content": message}})

    def settle(self):
        self.send({"beat": True})
        while self.page.hear()[1] != {"comm_id": self.comm, "data": {"method": "custom", "content": {"alive": True}}}:
            pass
        return self

    def press(self, key, value=None):
        assert key in self.keys, f"{key} is not among {self.keys}: {self.text}"
        self.send(self.gesture(key, value))
        return self.settle()


class Wire:
    """Passes connections on to a port, until it is cut."""

    def __init__(self, port):
        self._to, self._open, self.is_up = port, [], True
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.is_up, cutting, self._open = False, self._open, []
        for end in cutting:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _address = self._listener.accept()
                try:
                    if not self.is_up:
                        raise ConnectionError
                    far = socket.create_connection(("127.0.0.1", self._to))
                except OSError:
                    near.close()
                    continue
                self._open += near, far
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    @staticmethod
    def _pass_on(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
        source.close()


def write_lesson(folder, *cells, name="ours"):
    """A teacher's own lesson. A cell that begins with # is Markdown."""
    folder.mkdir(exist_ok=True)
    first = f'import fraction_capture_widgets as fcw\nlesson = fcw.Lesson("{name}", title="Our lesson")\nlesson'
    made = [
        (nbformat.v4.new_markdown_cell if each[0] == "#" else nbformat.v4.new_code_cell)(each)
        for each in (first, *cells)
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=made), folder / f"{name}.ipynb")
    return folder


def exported(client, query=""):
    """Each pupil's events, from the teacher's zip of hand-ins."""
    assert client.get(f"files/hand-ins.zip{query}")[0] == 200
    with zipfile.ZipFile(io.BytesIO(client.content)) as archive:
        hand_ins = [json.loads(archive.read(name)) for name in archive.namelist()]
    return {each["pupils"][0]: each["events"] for each in hand_ins}
