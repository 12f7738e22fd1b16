"""Listens on the school's network once the teacher says so. It finds its address from the computer's own settings."""

import asyncio
import ipaddress
import re
import socket
import time

import psutil
from tornado.httpserver import HTTPServer
from tornado.web import Application

from ...core import limits
from ...core.errors import InputError
from ...core.messages import _
from ...games.listeners import Listeners
from ...games.storage.files import cause_of
from ..ports import LOOPBACK

_VIRTUAL = re.compile(
    r"docker|veth|br-|virbr|vmnet|vbox|virtual|vmware|tun|tap|wg|tailscale|zt|bridge|wsl", re.IGNORECASE
)
_SECONDS_BETWEEN_LOOKS = 5
_SECONDS_KEPT_OPEN = 5
"""A browser would keep six connections, and on Windows the server can watch only 512."""


def own_addresses() -> list[str]:
    """Those of a school's network come first, and those of virtual machines and VPNs last."""
    working = {name for name, about in psutil.net_if_stats().items() if about.isup}
    found = [
        (bool(_VIRTUAL.search(name)), not address.is_private, str(address))
        for name, every in psutil.net_if_addrs().items()
        for each in every
        if name in working and each.family == socket.AF_INET
        if not ((address := ipaddress.ip_address(each.address)).is_loopback or address.is_link_local)
    ]
    return [address for *_rank, address in sorted(found)]


class NetworkDoor:
    def __init__(self, app: Application, port: int, tell: Listeners) -> None:
        self._app, self._port, self._tell = app, port, tell
        self._server: HTTPServer | None = None
        self._seen: tuple[float, list[str]] | None = None
        self.is_open, self.address = False, f"{LOOPBACK}:{port}"
        self.on_close = Listeners()

    def networks(self) -> list[str]:
        if not self._seen or time.monotonic() - self._seen[0] > _SECONDS_BETWEEN_LOOKS:
            self._seen = time.monotonic(), own_addresses()
        return self._seen[1]

    def open(self, network: str) -> None:
        if self._server:
            return
        server = HTTPServer(
            self._app,
            max_body_size=2 * limits.REQUEST_BYTES,
            body_timeout=60,
            idle_connection_timeout=_SECONDS_KEPT_OPEN,
        )
        try:
            server.listen(self._port, network)
        except OSError as error:
            raise InputError(
                _("Cannot listen at {address}: {cause}.", address=network, cause=cause_of(error))
            ) from None
        self._server, self.is_open, self.address = server, True, f"{network}:{self._port}"
        self._tell.tell()

    def close(self) -> None:
        if server := self._server:
            server.stop()
            self._closing = asyncio.ensure_future(server.close_all_connections())
            self._server, self.is_open, self.address = None, False, f"{LOOPBACK}:{self._port}"
            self.on_close.tell()
            self._tell.tell()
