"""Finds out whether a server could listen, before anything is written or started."""

import errno
from contextlib import suppress

from tornado.netutil import bind_sockets

from ..core.errors import InputError
from ..core.messages import _, quoted
from ..games.storage.files import cause_of

LOOPBACK, LAST_PORT = "127.0.0.1", 65535


def first_free(port: int, ip: str, retries: int) -> int:
    """That port, or one of so many after it. If none will do, the error is about the first."""
    for each in range(port, min(port + retries, LAST_PORT) + 1):
        with suppress(OSError, ValueError):
            _listen(each, ip)
            return each
    check_port(port, ip)
    return port


def check_port(port: int, ip: str) -> None:
    """Port 0 is any that is free, and an empty address is all of this computer's."""
    try:
        _listen(0, ip)
    except (OSError, ValueError):
        raise InputError(_("{address} is not an address of this computer.", address=quoted(ip))) from None
    try:
        _listen(port, ip)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(_("Port {port} is in use. Choose another with --port.", port=port)) from None
        raise InputError(
            _("Port {port} cannot be used: {cause}. Choose another with --port.", port=port, cause=cause_of(error))
        ) from None


def _listen(port: int, ip: str) -> None:
    for listener in bind_sockets(port, ip):
        listener.close()
