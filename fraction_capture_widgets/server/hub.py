"""Many classes, as a service of a JupyterHub. The hub's groups say who teaches each, and who learns in it."""

import re
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler
from tornado.httputil import url_concat
from tornado.web import Finish, HTTPError, RedirectHandler, RequestHandler, create_signed_value, decode_signed_value

from ..core.errors import InputError
from ..core.messages import _
from ..publish.notebooks import own_edition, pupil_edition
from .service import CLASS_FILE, Pupil, Refused, Service

_GROUP = re.compile(r"(class|teachers)-(\w[\w.-]{0,60})", re.ASCII)
_DAYS_A_TICKET_LASTS = 1


class HubService(Service):
    def __init__(self, folder: Path, own: Path | None, language: str) -> None:
        super().__init__(folder, pupil_edition(language) | own_edition(own, language), own, language)
        self.auth = HubOAuth.instance(cache_max_age=60)
        self._tickets: dict[Pupil, tuple[float, str]] = {}

    async def classes_taught(self, handler: RequestHandler) -> list[str]:
        user = await self.auth.get_user(handler, sync=False)
        if user is None and handler.request.headers.get("Upgrade"):
            raise Refused(403, _("Log in to the hub first."))
        if user is None:
            state = self.auth.set_state_cookie(handler, next_url=handler.request.uri)
            handler.redirect(url_concat(self.auth.login_url, {"state": state}))
            raise Finish
        if not (names := self._classes_of(user, "teachers")):
            raise Refused(403, _("This page is for teachers. The hub does not list you as the teacher of any class."))
        return names

    async def pupil_with_token(self, token: str) -> Pupil:
        try:
            user = (
                await self.auth.user_for_token(token, sync=False)
                if re.fullmatch(r"[\w-]{8,200}", token, re.ASCII)
                else None
            )
        except HTTPError:
            raise Refused(502, _("The hub is not answering.")) from None
        if not (user and (names := self._classes_of(user, "class"))):
            raise Refused(403, _("The hub does not list you in any class."))
        state = self.class_named(names[0])
        try:
            return Pupil(state, state.live.roll.for_account(user["name"]))
        except InputError as error:
            raise Refused(503, error.reason) from None

    def panel_for(self, pupil: Pupil) -> str:
        """A page cannot use its kernel's token, so it gets a ticket that is good only for this pupil's bar."""
        if time.time() - self._tickets.get(pupil, (0,))[0] > 3600:
            live = pupil.state.live
            ticket = create_signed_value(live.secret, "panel", str(pupil.member.id)).decode()
            self._tickets[pupil] = (
                time.time(),
                f"{self.auth.base_url}panel?{urlencode({'class': live.name, 'token': ticket})}",
            )
        return self._tickets[pupil][1]

    def pupil_at_page(self, handler: RequestHandler) -> Pupil:
        name = handler.get_argument("class", "")
        is_kept = _GROUP.fullmatch(f"class-{name}") and (self.folder / name / CLASS_FILE).exists()
        if state := self.class_named(name) if is_kept else None:
            key = decode_signed_value(
                state.live.secret, "panel", handler.get_argument("token", ""), _DAYS_A_TICKET_LASTS
            )
            if key and (member := state.live.roll.get(int(key))):
                return Pupil(state, member)
        raise Refused(403, _("To join the class again, open the Run menu and choose “Run All Cells”."))

    def _classes_of(self, user: dict[str, Any], role: str) -> list[str]:
        if user.get("kind") != "user" or not self.auth.check_scopes(self.auth.access_scopes, user):
            return []
        found = filter(None, map(_GROUP.fullmatch, user.get("groups", ())))
        return sorted(group[2] for group in found if group[1] == role)


def hub_routes() -> list[tuple[Any, ...]]:
    return [("oauth_callback", HubOAuthCallbackHandler), ("", RedirectHandler, {"url": "teacher", "permanent": False})]
