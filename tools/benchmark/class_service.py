"""The service alone. A stand-in for the hub says who holds each token, and one process plays every pupil."""

import asyncio
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.web import Application, RequestHandler
from tornado.websocket import websocket_connect

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.registry import ask
from tests.support import hosts
from tests.support.classes import PatchedPage, write_lesson
from tests.support.simulated import answer_entry

from .live_class import SECONDS_BETWEEN_ANSWERS, Arrivals
from .measuring import result

IN_A_CLASS, ACCESS = 30, "access:services!service=fraction-capture"
KINDS = (
    "add_like",
    "lowest_terms",
    "compare_fractions",
    "place_on_line",
    "like_story",
    "angle_kind",
    "count_symmetry",
    "add_fractions",
)


class Hub(RequestHandler):
    def get(self):
        name = self.request.headers["Authorization"].split()[1]
        role, group, _number = name.split("-")
        self.finish({"kind": "user", "name": name, "groups": [f"{role}-{group}"], "scopes": [ACCESS]})


def answers_of(name):
    for kind in KINDS:
        question = ask(kind, name, 0, fcw.Settings())
        answer = question.key if random.random() < 0.7 else next(iter(question.wrong_answers()), question.key)
        answer = answer if question.mark(answer).allowed else question.key
        yield answer_entry((name,), question, answer, lesson="ours").data


async def post(address, name, since, entries):
    body = json.dumps({"since": since, "entries": entries})
    reply = await AsyncHTTPClient().fetch(
        f"{address}work", method="POST", body=body, headers={"Authorization": f"Bearer {name}"}
    )
    answer = json.loads(reply.body)
    assert not answer["refused"], answer
    return answer


async def beat(socket):
    await asyncio.sleep(random.uniform(0, 3))
    while True:
        await socket.write_message('{"beat": true}')
        await asyncio.sleep(3)


async def teach(address, group, arrivals, chores):
    screen = PatchedPage()

    def hear(message):
        if message:
            screen.take(json.loads(message))
            arrivals.look(screen)

    asked = HTTPRequest(
        f"{address}teacher/socket".replace("http", "ws"), headers={"Authorization": f"Bearer teachers-{group}-0"}
    )
    socket = await websocket_connect(asked, on_message_callback=hear)
    while not screen.facts:
        await asyncio.sleep(0.05)
    await socket.write_message(json.dumps(screen.gesture("lesson", {"lesson": "ours"})))
    while "task:1a" not in screen.keys or "Step" not in screen.text:
        await asyncio.sleep(0.1)
    chores.append(asyncio.ensure_future(beat(socket)))


async def join(address, name, chores):
    panel = (await post(address, name, 0, []))["panel"].rpartition("/")[2]
    socket = await websocket_connect(f"{address}{panel}&lesson=ours".replace("http", "ws"), on_message_callback=bool)
    await socket.write_message('{"in_view": true}')
    chores.append(asyncio.ensure_future(beat(socket)))
    return socket


async def learn(address, name, socket, answers, arrivals):
    since = 0
    for count, entry in enumerate(answers):
        await asyncio.sleep(random.uniform(0, 2 * SECONDS_BETWEEN_ANSWERS))
        await socket.write_message(json.dumps({"touched": count}))
        arrivals.sent[name, count] = time.perf_counter()
        since = (await post(address, name, since, [entry]))["until"]


async def measure(folder, classes):
    hub, port, arrivals, chores = hosts.free_port(), hosts.free_port(), Arrivals(), []
    listening = Application([("/hub/api/user", Hub)]).listen(hub, "127.0.0.1")
    about_the_hub = {
        "API_URL": f"http://127.0.0.1:{hub}/hub/api",
        "API_TOKEN": "the-service",
        "SERVICE_NAME": "fraction-capture",
        "CLIENT_ID": "service-fraction-capture",
        "SERVICE_URL": f"http://127.0.0.1:{port}",
        "SERVICE_PREFIX": "/services/fraction-capture/",
        "OAUTH_ACCESS_SCOPES": json.dumps([ACCESS]),
    }
    own = write_lesson(folder / "own", "## Step", *(f"lesson.practice({kind!r})" for kind in KINDS))
    command = [sys.executable, "-m", "fraction_capture_widgets.cli", "class", folder / "classes", "--lessons", own]
    environment = os.environ | {f"JUPYTERHUB_{name}": value for name, value in about_the_hub.items()}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            address = f"http://127.0.0.1:{port}/services/fraction-capture/"
            names = [f"class-g{group}-{number}" for group in range(classes) for number in range(IN_A_CLASS)]
            answers = [list(answers_of(name)) for name in names]
            for group in range(classes):
                await teach(address, f"g{group}", arrivals, chores)
            sockets = [await join(address, name, chores) for name in names]
            (process := psutil.Process(server.pid)).cpu_percent()
            await asyncio.gather(
                *(learn(address, *each, arrivals) for each in zip(names, sockets, answers, strict=True))
            )
            await asyncio.sleep(2)
            what = f"the service with {len(names)} pupils in {classes} classes"
            arrivals.report(what)
            figure = f"{process.memory_info().rss / 1e6:.0f} MB, and {process.cpu_percent():.0f}% of a core"
            result(f"{what}, in use", figure, "none", True)
        finally:
            for chore in chores:
                chore.cancel()
            listening.stop()
            server.kill()


def run():
    AsyncHTTPClient.configure(None, max_clients=2000)
    for classes in map(int, os.environ.get("FCW_CLASSES", "20").split()):
        with TemporaryDirectory() as scratch:
            asyncio.run(measure(Path(scratch), classes))
