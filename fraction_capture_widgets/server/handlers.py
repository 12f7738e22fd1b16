"""The routes that every class has: work from kernels, the teacher's pages and files, and the browser's scripts."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.web import RequestHandler, StaticFileHandler

from ..classroom.live.hand_ins import Snapshot
from ..classroom.report.findings import Findings
from ..classroom.report.render import live_html_file, pupil_pages
from ..classroom.report.spreadsheets import answers_csv, to_csv
from ..classroom.templating import render
from ..core import limits
from ..core.catalogues import ENGLISH, languages
from ..core.errors import CaptureError
from ..core.messages import Text, _
from ..games.storage.message_data import message_to_data
from ..language.locale import locale_of
from ..widgets.live.class_screen import LOST, Role, language_cookie
from ..widgets.live.class_state import ClassState, class_query
from ..widgets.runtime.languages.switch import offered_beside
from ..widgets.runtime.layer import style_sheet
from .service import Pupil, Refused, Service

TOO_FAST = _("This device is sending too much. Wait a moment.")
_ROLES: dict[str, Role] = {"teacher": "teacher", "files": "teacher", "projector": "projector"}
_ASKED_AGAIN = "_xsrf", "word", "name", "class", "waiting"
"""What a switch sends, to have the same page in another language. Never a key."""
_SECONDS_BEFORE_A_REFUSAL = 0.5
_FILES: dict[str, Callable[[Snapshot, str], bytes]] = {
    "hand-ins.zip": lambda work, _language: work.zipped(),
    "class-report.html": lambda work, language: live_html_file(Findings(work.collected()), language=language),
    "pupil-pages.html": lambda work, language: pupil_pages(Findings(work.collected()), language=language),
    "class-report.csv": lambda work, language: to_csv(Findings(work.collected()), language=language),
    "answers.csv": lambda work, language: answers_csv(work.collected(), language=language),
}


class ClassHandler(RequestHandler):
    @property
    def service(self) -> Service:
        service: Service = self.settings["fraction_capture"]
        return service

    @property
    def role(self) -> Role:
        page = self.request.path.removeprefix(self.settings["base_url"]).partition("/")[0]
        return _ROLES.get(page, "pupil")

    @property
    def language(self) -> str:
        return self.service.language_at(self, self.role)

    def say(self, text: Text) -> str:
        return locale_of(self.language).say(text)

    def decode_argument(self, value: bytes, name: str | None = None) -> str:
        """Tornado would raise, which an open socket can only log."""
        return value.decode(errors="replace")

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "SAMEORIGIN")

    def show(self, template: str, **values: object) -> None:
        sent = self.request.arguments
        page = {
            "base": self.settings["base_url"],
            "role": self.role,
            "cookie": language_cookie(self.role),
            "others": offered_beside(self.language),
            "method": "post" if self.request.method == "POST" else "get",
            "asked_with": {name: sent[name][-1].decode(errors="replace") for name in _ASKED_AGAIN if sent.get(name)},
        }
        self.finish(render(__name__.rpartition(".")[0], template, locale_of(self.language), _=_, **page, **values))

    def write_error(self, status_code: int, **details: Any) -> None:
        self.show("notice.html", title=_("This page cannot open"), words=cause_of(status_code, details), again=None)

    async def taught_class(self) -> tuple[ClassState, list[str]]:
        """With the names of the teacher's other classes."""
        names = await self.service.classes_taught(self)
        if (name := self.get_argument("class", names[0])) not in names:
            raise Refused(403, _("You do not teach that class."))
        return self.service.class_named(name), [each for each in names if each != name]

    async def hold_to_rate(self, pupil: Pupil) -> None:
        if not self.service.allowances[pupil.member].requests.take():
            await asyncio.sleep(_SECONDS_BEFORE_A_REFUSAL)  # Or asking again at once would cost as much as before.
            raise Refused(429, TOO_FAST)


def cause_of(status: int, details: dict[str, Any]) -> Text:
    match details.get("exc_info"):
        case (_kind, Refused(cause=cause), _trace):
            return cause
        case (_kind, CaptureError(reason=reason), _trace):
            return reason
    if status >= 500:
        return _("Something went wrong on our side. Your work is safe. Please try again.")
    return (
        _("There is no such page here.") if status == 404 else _("That did not work. Go back, and load the page again.")
    )


def parsed(text: str | bytes) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


class NothingHandler(ClassHandler):
    """Stands in front of every route of Jupyter's own."""

    def check_xsrf_cookie(self) -> None:
        pass

    def prepare(self) -> None:
        self.send_error(404)


class WorkHandler(ClassHandler):
    def check_xsrf_cookie(self) -> None:
        """It takes a token, and no cookie."""

    def write_error(self, status_code: int, **details: Any) -> None:
        self.finish({"refusal": message_to_data(cause_of(status_code, details))})

    async def post(self) -> None:
        pupil = await self.service.pupil_with_token(
            self.request.headers.get("Authorization", "").removeprefix("Bearer ")
        )
        await self.hold_to_rate(pupil)
        live, member, allowance = pupil.state.live, pupil.member, self.service.allowances[pupil.member]
        since, entries = self._read()
        if not allowance.bytes.take(len(self.request.body)):
            raise Refused(429, TOO_FAST)
        refused: dict[str, Text] = {}
        for entry in entries:
            await allowance.seconds.in_credit()
            if member not in live.roll:
                raise Refused(403, _("You are no longer in this class."))
            with allowance.seconds.timing():
                refused |= live.take(member, [entry])
        await allowance.seconds.in_credit()
        with allowance.seconds.timing():
            news = live.store.since(member.id, since)
            reply = {
                "name": member.name,
                "until": news[-1][0] if news else since,
                "forgotten": live.forgotten_at(member),
                "panel": self.service.panel_for(pupil),
                "refused": {key: message_to_data(cause) for key, cause in refused.items()},
            }
            # The entries are JSON already, and there may be thousands.
            self.set_header("Content-Type", "application/json")
            self.finish(f'{{"entries": [{", ".join(text for _number, text in news)}], {json.dumps(reply)[1:]}')

    def _read(self) -> tuple[int, list[object]]:
        if len(self.request.body) > limits.REQUEST_BYTES:
            raise Refused(413, _("A message may be at most {most} KB.", most=limits.REQUEST_BYTES // 1000))
        match parsed(self.request.body):
            case {"since": int(since), "entries": list(entries)} if 0 <= since < 2**62:
                if len(entries) > limits.ENTRIES_AT_ONCE:
                    raise Refused(413, _("A message may have at most {most} entries.", most=limits.ENTRIES_AT_ONCE))
                return since, entries
        raise Refused(400, _("That message cannot be read."))


class TeacherHandler(ClassHandler):
    async def get(self, page: str) -> None:
        state, _others = await self.taught_class()
        if "key" in self.request.arguments:  # It is in a cookie now, and must not stay in the address bar.
            self.redirect(self.request.path)
        else:
            title = _("Projector") if page == "projector" else _("Your class")
            self.show("screen.html", title=title, page=page, query=class_query(state.live.name), lost=LOST)


class FileHandler(ClassHandler):
    async def get(self, name: str) -> None:
        state, _others = await self.taught_class()
        if name not in _FILES or (language := self.get_argument("language", ENGLISH)) not in languages():
            raise Refused(404, _("There is no such page here."))
        content = await asyncio.to_thread(_FILES[name], Snapshot(state.live), language)
        self.set_header("Content-Type", "application/octet-stream")
        self.set_header("Content-Disposition", "attachment")  # The link gives its name, or else the address does.
        self.finish(content)


class StyleHandler(RequestHandler):
    def get(self) -> None:
        self.set_header("Content-Type", "text/css; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(style_sheet())


class AssetHandler(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")  # So that an upgrade reaches every browser.
