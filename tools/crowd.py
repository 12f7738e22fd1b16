"""Thirty kernels play at once on one Jupyter server on loopback, by the messages that browsers would send."""

import asyncio
import json
import statistics
import time
import uuid
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from tornado.websocket import websocket_connect

import fraction_capture_widgets as fcw
from tests.support import hosts
from tests.support.opponents import act_once
from tests.support.traffic import presses_for

PUPILS = 30
CELL = """
import os, fraction_capture_widgets as fcw
lesson = fcw.Lesson(2, folder="{seed}")
display(lesson.practice("shade_equivalent"), lesson.explain("3/4 = 6/8"), fcw.PolygonCapture())
board = fcw.FractionCapture(board="classic", seed={seed}, save_to="{seed}.json")
print(os.getpid(), board._presenter.layer.model_id)
"""


class Browser:
    def __init__(self, socket: Any) -> None:
        self._socket, self._session, self._sent = socket, uuid.uuid4().hex, 0
        self.layer, self.epoch, self.waits = "", 0, list[float]()

    async def request(self, kind: str, content: dict[str, Any]) -> str:
        """Send, wait until the kernel is idle again, and return what it printed."""
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": self._session,
            "username": "",
            "version": "5.3",
        }
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": "shell"}
        await self._socket.write_message(json.dumps(message))
        printed = ""
        while True:
            raw = await asyncio.wait_for(self._socket.read_message(), 300)
            reply = json.loads(raw) if isinstance(raw, str) else {}  # Drawings come as bytes.
            if reply.get("parent_header", {}).get("msg_id") != header["msg_id"]:
                continue
            body = reply["content"]
            printed += body.get("text", "")
            if body.get("comm_id") == self.layer and (patch := body["data"].get("content", {}).get("patch")):
                self.epoch = patch[0].get("epoch", self.epoch)
            if body.get("execution_state") == "idle":
                return printed

    async def send(self, content: dict[str, Any]) -> None:
        await self.request("comm_msg", {"comm_id": self.layer, "data": {"method": "custom", "content": content}})

    async def press(self, key: str, value: object = None) -> None:
        self._sent, started = self._sent + 1, time.perf_counter()
        await self.send({"view": "crowd", "n": self._sent, "epoch": self.epoch, "id": key, "value": value})
        self.waits.append(time.perf_counter() - started)


async def pupil(
    address: str, folder: Path, seed: int, ready: asyncio.Barrier, starting: asyncio.Semaphore
) -> tuple[Any, ...]:
    async with starting:
        kernel = (await asyncio.to_thread(hosts.call, address, "kernels", {}))["id"]
        browser = Browser(await websocket_connect(f"{address.replace('http', 'ws')}/api/kernels/{kernel}/channels"))
        process, browser.layer = (
            await browser.request("execute_request", {"code": CELL.format(seed=seed), "silent": False})
        ).split()
        await browser.send({"theme": "light"})
        browser.epoch = int(
            await browser.request("execute_request", {"code": "print(board._presenter.page.epoch)", "silent": False})
        )
    await ready.wait()
    twin = fcw.FractionGame(board="classic", seed=seed)
    while not twin.is_over:
        act_once(fcw.Computer("medium", 1), twin)
        for key, value in presses_for(twin.history[-1].action):
            await browser.press(key, {"count": value} if key.startswith("square:") else value)
    assert fcw.load(folder / f"{seed}.json").history == twin.history, f"Pupil {seed} lost a move"
    return len(twin.history), psutil.Process(int(process)).memory_info().rss / 1e6, browser.waits


async def main(address: str, folder: Path) -> None:
    ready, starting = asyncio.Barrier(PUPILS), asyncio.Semaphore(3)
    moves, memory, waits = zip(
        *await asyncio.gather(*(pupil(address, folder, n, ready, starting) for n in range(PUPILS))), strict=True
    )
    every_wait = sorted(wait for each in waits for wait in each)
    print(f"{PUPILS} kernels played {sum(moves)} moves, and none was lost.")
    print(f"Resident memory for each: median {statistics.median(memory):.0f} MB, most {max(memory):.0f} MB.")
    print(f"With no pause to think, a press took a median of {1000 * statistics.median(every_wait):.0f} ms.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, hosts.jupyter(Path(scratch)) as server:
        asyncio.run(main(server, Path(scratch)))
