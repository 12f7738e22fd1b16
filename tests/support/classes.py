"""Starts a real class on loopback, and talks to it as a browser would, with no browser."""

import http.cookiejar
import json
import re
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from contextlib import suppress
from itertools import count

import psutil
import websocket

from tests.support import hosts

_views = count()


class RunningClass:
    def __init__(self, folder, *options, port=None):
        self.folder, self.options, self.port = folder, options, port or hosts.free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        command = [sys.executable, "-m", "fraction_capture_widgets.cli", "class", "class", "--no-browser"]
        self.log = self.folder / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *map(str, self.options)],
                cwd=self.folder,
                env=hosts.private_environment(self.folder / "home"),
                stdout=log,
                stderr=log,
            )
        until(lambda: "Teacher:" in self.log.read_text() or self.process.poll() is not None, 120)
        links = dict(re.findall(r"^(Pupils|Teacher): (\S+)", self.log.read_text(), re.MULTILINE))
        assert len(links) == 2, self.log.read_text()
        self.pupils_link, self.teachers_link = links["Pupils"], links["Teacher"]
        self.word = self.pupils_link.partition("word=")[2]

    def processes(self):
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def kill(self):
        for process in self.processes() if self.process.poll() is None else ():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.kill()

    def teacher(self, page="teacher"):
        client = Client(self.address)
        client.get(self.teachers_link)
        return client.screen(f"/{page}/socket")

    def pupil(self, name):
        client = Client(self.address)
        client.ask_for(name, self.word)
        return client


def until(is_so, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := is_so()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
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
            self.tree = _patched(self.tree, message["patch"])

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


def _patched(branch, patch):
    tag, attrs, children = branch
    attrs = {name: value for name, value in (attrs | patch.get("set", {})).items() if name not in patch.get("drop", ())}
    return [tag, attrs, [new for edit in patch["in"] for new in _edited(children, edit)] if "in" in patch else children]


def _edited(old, edit):
    if isinstance(edit, dict):
        return [_patched(old[edit.get("at", 0)], edit)]
    return old[edit[0] : edit[0] + edit[1]] if isinstance(edit, list) and len(edit) == 2 else [edit]
