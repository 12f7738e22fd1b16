"""One kernel for each pupil. They are started before the bell, and each is kept from one lesson to the next."""

import asyncio
import os
import secrets
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any

from jupyter_server.serverapp import ServerApp

from ...classroom.live.live_class import LiveClass
from ...classroom.live.roll import Member
from ...core import limits
from ...core.messages import _
from ...publish.notebooks import Notebook, cell
from ...widgets.live import kernel as in_the_kernel
from ...widgets.runtime.presenter import logger
from ..allowance import Closable
from ..service import Refused
from .rendering import Renderer

_FEWEST, _WARMED_AT_ONCE, _SECONDS_BEFORE_REUSE = 2, 2, 300
_KERNEL_OPTIONS = ["--HistoryManager.enabled=False", "--log-level=ERROR"]
_IMPORT = f"import {in_the_kernel.__name__} as _class"


@dataclass
class PupilsKernel:
    id: str = ""
    token: str = ""
    """With which it sends the pupil's work."""
    showing: tuple[str, int] | None = None
    """The lesson's stem, and the pupil's visit."""
    page: "asyncio.Task[str] | None" = None
    sockets: set[Closable] = field(default_factory=set)

    @property
    def is_ready(self) -> bool:
        return bool(self.page and self.page.done() and not self.page.cancelled() and not self.page.exception())


class Kernels:
    def __init__(
        self,
        app: ServerApp,
        live: LiveClass,
        address: str,
        page_values: Callable[[Member, str, str], dict[str, object]],
    ) -> None:
        self._manager, self._renderer = app.kernel_manager, Renderer(app)
        self._live, self._address, self._page_values = live, address, page_values
        self.of: dict[Member, PupilsKernel] = {}
        self._spare: list[str] = []
        self._warming: set[asyncio.Task[None]] = set()
        self._chores: set[asyncio.Task[None]] = set()
        self._turns = asyncio.Semaphore(max(os.cpu_count() or 1, 2))
        self.expected = min(live.store.fact("expected") or max(len(live.roll), _FEWEST), limits.CLASS_KERNELS)
        live.on_turning_out.add(self._follow_roll)

    @property
    def ready(self) -> int:
        return len(self._spare) + sum(kernel.is_ready for kernel in self.of.values())

    def expect(self, pupils: int) -> None:
        self.expected = min(pupils, limits.CLASS_KERNELS)
        self._live.store.keep_fact("expected", self.expected)
        self.stock_up()

    def stock_up(self) -> None:
        """A spare for each pupil who is still expected. Once more have come than that, one for whoever is next."""
        in_use = len(self.of)
        to_come = self.expected - in_use if in_use <= self.expected else 1
        wanted = min(to_come, limits.CLASS_KERNELS - in_use)
        while len(self._spare) > wanted:
            self._shut_down(self._spare.pop())
        while len(self._spare) + len(self._warming) < wanted and len(self._warming) < _WARMED_AT_ONCE:
            self._in_background(self._add_spare(), self._warming)

    async def page(
        self, member: Member, stem: str, cells: list[Notebook], may_run: Callable[[], bool], language: str
    ) -> "asyncio.Task[str]":
        """The same page as before, while its kernel lives, so that a reload loses nothing."""
        kernel = self.of.get(member) or self._reserve(member)
        # Another request may begin a page while this one waits, so the wait comes first.
        is_alive = await self._is_alive(kernel.id)
        is_showing_it = is_alive and kernel.is_ready and kernel.showing == (stem, member.visit)
        if kernel.page and (is_showing_it or not kernel.page.done()):
            return kernel.page
        if not may_run():
            raise Refused(429, _("You are opening lessons too fast. Wait ten seconds, and load this page again."))
        _close_sockets(kernel)
        was_sound, kernel.showing, kernel.token = kernel.is_ready, (stem, member.visit), secrets.token_urlsafe(24)
        kernel.page = asyncio.ensure_future(self._render(member, kernel, stem, cells, language, keeps_kernel=was_sound))
        return kernel.page

    def holder_of(self, token: str) -> Member | None:
        given = token.encode(errors="replace")
        tokens = ((member, kernel.token.encode()) for member, kernel in self.of.items() if kernel.token)
        return next((member for member, own in tokens if secrets.compare_digest(own, given)), None)

    def _reserve(self, member: Member) -> PupilsKernel:
        if len(self.of) >= limits.CLASS_KERNELS:
            unused = (
                each for each, kernel in self.of.items() if not kernel.sockets and kernel.page and kernel.page.done()
            )
            longest = min(filter(self._has_gone, unused), key=lambda each: each.active_at, default=None)
            if longest is None:
                words = _(
                    "This computer can run {most} pupils' pages at once. Tell your teacher.", most=limits.CLASS_KERNELS
                )
                raise Refused(503, words)
            self._release(longest)
        self.of[member] = PupilsKernel()
        return self.of[member]

    def _has_gone(self, member: Member) -> bool:
        return not self._live.roll.digests_of(member) or time.monotonic() - member.active_at > _SECONDS_BEFORE_REUSE

    async def _render(
        self,
        member: Member,
        kernel: PupilsKernel,
        stem: str,
        cells: list[Notebook],
        language: str,
        *,
        keeps_kernel: bool,
    ) -> str:
        if not (keeps_kernel and await self._is_alive(kernel.id)):
            self._shut_down(kernel.id)
            kernel.id = ""
            while not self._spare and self._warming:
                await asyncio.wait(self._warming, return_when=asyncio.FIRST_COMPLETED)
            kernel.id = self._spare.pop() if self._spare else await self._start()
        begin = f"%reset -f\n{_IMPORT}; _class.begin{(self._address, kernel.token, member.name, language)!a}"
        try:
            async with self._turns:
                _begun, *shown = await self._renderer.run(
                    self._manager.get_kernel(kernel.id), [cell("code", begin), *cells]
                )
            return await self._renderer.page(kernel.id, shown, **self._page_values(member, stem, language))
        finally:
            if self.of.get(member) is not kernel:  # The pupil was removed meanwhile.
                self._shut_down(kernel.id)
            self.stock_up()
            asyncio.get_running_loop().call_soon(self._live.listeners.tell)

    async def _start(self) -> str:
        async with self._turns:
            environment = os.environ | {"SERVER_SOFTWARE": "voila"}
            key: str = await self._manager.start_kernel(path="", env=environment, extra_arguments=_KERNEL_OPTIONS)
            try:
                await self._renderer.run(
                    self._manager.get_kernel(key), [cell("code", f"{_IMPORT}; _class.warm('/assets/layer.js')")]
                )
            except BaseException:
                self._shut_down(key)
                raise
            return key

    async def _add_spare(self) -> None:
        self._spare.append(await self._start())
        asyncio.get_running_loop().call_later(0.01, self.stock_up)
        self._live.listeners.tell()

    async def _is_alive(self, key: str) -> bool:
        return key in self._manager and bool(await self._manager.get_kernel(key).is_alive())

    def _follow_roll(self) -> None:
        for member, kernel in list(self.of.items()):
            if member not in self._live.roll:
                self._release(member)
            elif kernel.showing and kernel.showing[1] != member.visit:
                _close_sockets(kernel)

    def _release(self, member: Member) -> None:
        kernel = self.of.pop(member)
        _close_sockets(kernel)
        if not kernel.page or kernel.page.done():
            self._shut_down(kernel.id)

    def _shut_down(self, key: str) -> None:
        if key in self._manager:
            self._in_background(self._manager.shutdown_kernel(key, now=True), self._chores)

    def _in_background(self, work: Coroutine[Any, Any, None], among: "set[asyncio.Task[None]]") -> None:
        def done(task: "asyncio.Task[None]") -> None:
            among.discard(task)
            if not task.cancelled() and (error := task.exception()):
                logger.error("A kernel could not be started or stopped", exc_info=error)

        among.add(task := asyncio.ensure_future(work))
        task.add_done_callback(done)


def _close_sockets(kernel: PupilsKernel) -> None:
    for socket in list(kernel.sockets):
        socket.close()
    kernel.sockets.clear()
