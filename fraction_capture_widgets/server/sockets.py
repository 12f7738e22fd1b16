"""Runs a screen for each browser that connects: a pupil's bar, the teacher's screen or the projector."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..core import limits
from ..core.catalogues import ENGLISH
from ..core.messages import Text, _
from ..drawing.painters.svg import Element
from ..widgets.live.panel import PanelScreen
from ..widgets.live.projector import ProjectorScreen
from ..widgets.live.teacher.frame import TeacherScreen
from ..widgets.runtime.languages.reader import Reader
from ..widgets.runtime.patches import patch_between
from ..widgets.runtime.presenter import Outlet, Presenter, logger
from ..widgets.runtime.screen import Screen
from .handlers import TOO_FAST, ClassHandler, parsed
from .service import Refused

_SHORTEST_REST, _REST_BETWEEN_PAGES = 0.02, 8
"""The second is times as long as the last page took to make."""
_MOST_UNSENT_PAGES = 200


class _SocketOutlet:
    def __init__(self, socket: "_ScreenSocket", tree: Element) -> None:
        self.send, self.tree, self._version = socket.send, tree, 0
        self.answers_a_gesture = False

    def whole_page(self) -> dict[str, Any]:
        return {"version": self._version, "tree": self.tree}

    def show(self, tree: Element, *, is_watched: bool) -> None:
        # A page that nobody asked for and that is no different would only end a drag.
        if self.answers_a_gesture or tree != self.tree:
            old, self.tree, self._version = self.tree, tree, self._version + 1
            self.send({"version": self._version, "patch": patch_between(old, tree)})


class SocketPresenter(Presenter):
    """Changes that come close together make one page."""

    _may_paint = False

    def __init__(self, screen: Screen, socket: "_ScreenSocket") -> None:
        self._socket, self._rested_at = socket, 0.0
        self._due: asyncio.TimerHandle | None = None
        super().__init__(screen, Reader(socket.language), ENGLISH, "", lambda _parts: None)
        self.choose_language(self.language)  # Or a screen with a language of its own would follow the device's.

    def _open_layer(self, tree: Element, still_class: str) -> Outlet:
        self._outlet = _SocketOutlet(self._socket, tree)
        return self._outlet

    def receive(self, message: object) -> None:
        self._outlet.answers_a_gesture = True
        try:
            self._receive(None, message, ())
        finally:
            self._outlet.answers_a_gesture = False

    def refresh(self, *, at_once: bool = False) -> None:
        if at_once:
            super().refresh(at_once=True)
        elif not (self._due or self._handling):
            self._due = asyncio.get_running_loop().call_later(
                max(self._rested_at - time.monotonic(), 0), self._catch_up
            )

    def close(self) -> None:
        if self._due:
            self._due.cancel()
        self._let_go()

    def _catch_up(self) -> None:
        started, self._due = time.thread_time(), None
        try:
            self._send_page()
        except Exception:
            logger.exception("%s could not be drawn", type(self._screen).__name__)
        self._rested_at = time.monotonic() + max(_SHORTEST_REST, _REST_BETWEEN_PAGES * (time.thread_time() - started))


class _ScreenSocket(ClassHandler, WebSocketHandler):
    _presenter: SocketPresenter | None = None
    _unsent = 0

    @property
    def ping_interval(self) -> float:
        """So that a device that has lost the network soon shows as away."""
        return 15

    @property
    def language(self) -> str:
        return self._presenter.language if self._presenter else super().language

    def show_screen(self, screen: Screen) -> None:
        self.set_nodelay(True)
        self._presenter = SocketPresenter(screen, self)
        self.send(self._presenter.layer.whole_page())

    def send(self, content: dict[str, Any]) -> None:
        with suppress(WebSocketClosedError):
            self._unsent += 1
            self.write_message(json.dumps(content)).add_done_callback(self._was_sent)
        if self._unsent > _MOST_UNSENT_PAGES:  # Its browser has stopped reading.
            self.close()

    def _was_sent(self, outcome: "asyncio.Future[None]") -> None:
        self._unsent -= 1
        if not outcome.cancelled():
            outcome.exception()

    def refuse(self, cause: Text) -> None:
        self.send({"refusal": self.say(cause)})
        self.shut()

    def shut(self) -> None:
        self.close()
        self.on_close()

    def on_close(self) -> None:
        if presenter := self._presenter:
            self._presenter = None
            presenter.close()


class TeacherSocket(_ScreenSocket):
    async def prepare(self) -> None:
        self._state, self._others = await self.taught_class()

    def open(self, *arguments: str, **_named: str) -> None:
        state, kit = self._state, self.service.kit_of(self._state.live.name)
        self.show_screen(
            ProjectorScreen(state) if arguments[0] == "projector" else TeacherScreen(state, kit, self._others)
        )

    def on_message(self, message: str | bytes) -> None:
        if self._presenter:
            self._presenter.receive(parsed(message))


class PanelSocket(_ScreenSocket):
    _screen: PanelScreen | None = None

    @property
    def max_message_size(self) -> int:
        return limits.REQUEST_BYTES

    def open(self, *_arguments: str, **_named: str) -> None:
        try:
            self._state, self._member = self.service.pupil_at_page(self)
        except Refused as error:
            self.send({"turned_out": True})
            self.refuse(error.cause)
            return
        self._visit, self._allowance = self._member.visit, self.service.allowances[self._member]
        if len(self._allowance.sockets) >= limits.PAGES_OF_A_PUPIL:
            self.refuse(_("You have the class open on {most} other pages. Close one.", most=limits.PAGES_OF_A_PUPIL))
        elif self._allowance.seconds.left < 0 or not self._allowance.requests.take():
            self.refuse(TOO_FAST)
        else:
            self._member.listeners.add(self._check_still_welcome, first=True)
            with self._allowance.seconds.timing():
                self._begin()
            self._allowance.sockets.add(self)  # Last, as a page that fails to open is never heard to close.

    def _begin(self) -> None:
        asked, lessons = self.get_argument("lesson", ""), self.service.lessons
        stem = next((stem for stem, lesson in lessons.items() if asked == str(lesson.id)), "")
        self._member.active_at = time.monotonic()
        is_own_page, reader = self.service.door is not None, self.get_argument("reader", "")
        self._screen = PanelScreen(self._state, self._member, stem, reader, is_own_page=is_own_page)
        self.show_screen(self._screen)

    def _check_still_welcome(self) -> None:
        if self._presenter and self._member.visit != self._visit:
            self.send({"turned_out": True})
            self.shut()

    async def on_message(self, message: str | bytes) -> None:
        if not self._presenter:
            return
        if len(message) > limits.GESTURE_BYTES:
            self.refuse(_("A message may be at most {most} KB.", most=limits.GESTURE_BYTES // 1000))
        elif not self._allowance.messages.take():
            self.refuse(TOO_FAST)
        else:
            await self._allowance.seconds.in_credit()
            with self._allowance.seconds.timing():
                self._obey(parsed(message))

    def _obey(self, message: object) -> None:
        if not (self._presenter and self._screen):
            return
        match message:
            case {"in_view": bool(is_in_view)}:
                self._set_in_view(is_in_view)
            case {"touched": int(cell)}:
                self._screen.touched(cell)
            case {"upload": _}:
                self.refuse(_("Files cannot be sent here."))
            case _:
                self._presenter.receive(message)

    def _set_in_view(self, is_in_view: bool) -> None:
        (self._member.pages.add if is_in_view else self._member.pages.discard)(self)
        self._state.live.presence_changed(self._member)

    def on_close(self) -> None:
        super().on_close()
        if self._screen:
            self._screen = None
            self._allowance.sockets.discard(self)
            self._set_in_view(False)
