"""The one class on a teacher's computer, and how it knows who is asking."""

import hashlib
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.serverapp import ServerApp
from tornado.web import RequestHandler

from ...classroom.live.roll import Member
from ...core.messages import _
from ...games.storage.usual_folders import KIT_FOLDER, PUPILS_FOLDER
from ...language.locale import locale_of
from ...publish.notebooks import TEACHER_KIT
from ...publish.voila import for_class
from ...widgets.live.class_screen import LOST
from ..allowance import Allowance
from ..ports import LOOPBACK
from ..service import Pupil, Refused, Service
from .kernels import Kernels
from .network import NetworkDoor

_DAYS_REMEMBERED = 365


class OwnComputer(Service):
    kernels: Kernels
    _door: NetworkDoor

    def __init__(self, folder: Path, own: Path | None, language: str) -> None:
        super().__init__(folder, for_class(own, language), own, language)
        self.state = self.class_named("")
        self.live = self.state.live
        self._guesses: dict[str, Allowance] = {}
        self._new_names: dict[str, Allowance] = {}

    def begin(self, app: ServerApp) -> None:
        """Once the server has its port."""
        self._door = NetworkDoor(app.web_app, app.port, self.live.listeners)
        self._door.on_close.add(self._close_sockets)
        self.kernels = Kernels(app, self.live, f"http://{LOOPBACK}:{app.port}", self._page_values)

    @property
    def door(self) -> NetworkDoor:
        return self._door

    @property
    def readiness(self) -> Kernels:
        return self.kernels

    def kit_of(self, name: str) -> Path:
        """Among the lessons it is the kit's own, even before that is made, so that it never changes."""
        home = self.folder.parent
        is_among_lessons = home.name == PUPILS_FOLDER or (home / f"{TEACHER_KIT}.ipynb").exists()
        is_shared = (home / KIT_FOLDER).is_dir() or (is_among_lessons and not any(self.folder.glob("*.json")))
        return home / KIT_FOLDER if is_shared else self.folder

    # Cookies take no notice of the port, so theirs are named for the class.

    def remembered(self, handler: RequestHandler, what: str) -> str:
        return handler.get_cookie(self._cookie(what)) or ""

    def remember(self, handler: RequestHandler, what: str, value: str) -> None:
        days = _DAYS_REMEMBERED if what == "pupil" else None
        handler.set_cookie(self._cookie(what), value, expires_days=days, httponly=True, samesite="Lax")

    def _cookie(self, what: str) -> str:
        return f"fraction-capture-{what}-{hashlib.sha256(self.live.secret.encode()).hexdigest()[:8]}"

    def guesses_from(self, handler: RequestHandler) -> Allowance:
        """Of the class word."""
        return self._guesses.setdefault(str(handler.request.remote_ip), Allowance(100, 0.2))

    def may_add_a_name(self, handler: RequestHandler) -> bool:
        """So that one device cannot fill the class."""
        return (
            _is_from_here(handler)
            or self._new_names.setdefault(str(handler.request.remote_ip), Allowance(5, 1 / 60)).take()
        )

    async def classes_taught(self, handler: RequestHandler) -> list[str]:
        if not _is_from_here(handler):  # The secret would cross the network unencrypted.
            raise Refused(403, _("This page is for the teacher, and opens only on the teacher's computer."))
        given = handler.get_argument("key", "") or self.remembered(handler, "teacher")
        if not secrets.compare_digest(given.encode(errors="replace"), self.live.secret.encode()):
            raise Refused(
                403, _("This page is for the teacher. Open it from the link that came when the class started.")
            )
        self.remember(handler, "teacher", given)
        return [""]

    async def pupil_with_token(self, token: str) -> Pupil:
        return self._pupil(self.kernels.holder_of(token))

    def pupil_at_page(self, handler: RequestHandler) -> Pupil:
        return self._pupil(self.member_at(handler))

    def member_at(self, handler: RequestHandler) -> Member | None:
        return self.live.roll.holder_of(self.remembered(handler, "pupil"))

    def _pupil(self, member: Member | None) -> Pupil:
        if member is None:
            raise Refused(403, _("Join the class first."))
        return Pupil(self.state, member)

    def _page_values(self, member: Member, stem: str, language: str) -> dict[str, object]:
        lesson, locale = self.lessons[stem], locale_of(language)
        return {
            "title": locale.say(lesson.title),
            "lang": locale.language,
            "panel": f"/panel?lesson={quote(str(lesson.id))}",
            "pupil": f"{self.live.id}-{member.id}",
            "lost": locale.say(LOST),
        }

    def _close_sockets(self) -> None:
        """They outlive the listener that took them."""
        panels = [socket for each in self.allowances.values() for socket in each.sockets]
        for socket in (*panels, *(socket for each in self.kernels.of.values() for socket in each.sockets)):
            socket.close()


def _is_from_here(handler: RequestHandler) -> bool:
    """By the listener that took the request, which no header can change."""
    connection: Any = handler.request.connection
    return bool(connection.stream.socket.getsockname()[0] == LOOPBACK)
