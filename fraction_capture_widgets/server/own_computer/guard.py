"""All that a pupil's browser may do with a kernel: work the widgets of their own, and nothing else."""

import json
from typing import Any

from jupyter_server.auth import Authorizer, IdentityProvider, User
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler

from ...core import limits
from ...core.messages import Text, _
from ...language.locale import locale_of
from ..handlers import TOO_FAST
from .kernels import PupilsKernel
from .service import OwnComputer

_PROTOCOL = "v1.kernel.websocket.jupyter.org"
_ALLOWED = ("kernel_info_request", "comm_info_request", "comm_msg", "comm_close")
_SHOWS_CODE = ("execute_input", "error")
_AGAINST_THE_RULES, _BYTES_IN_A_REASON = 1008, 123


def _kernel_at(handler: Any) -> PupilsKernel | None:
    """None while it is running a lesson's cells, as it then broadcasts their code."""
    service: OwnComputer = handler.settings["fraction_capture"]
    member = service.member_at(handler)
    kernel = service.kernels.of.get(member) if member else None
    return (
        kernel
        if member and kernel and kernel.is_ready and kernel.showing and kernel.showing[1] == member.visit
        else None
    )


class PupilIdentity(IdentityProvider):  # type: ignore[misc]
    def get_user(self, handler: Any) -> User | None:
        return User("pupil") if _kernel_at(handler) else None

    def get_handlers(self) -> list[tuple[str, object]]:
        return []


class OwnKernelOnly(Authorizer):  # type: ignore[misc]
    def is_authorized(self, handler: Any, user: User, action: str, resource: str) -> bool:
        kernel = _kernel_at(handler)
        return bool(
            kernel and (resource, handler.path_kwargs.get("kernel_id")) == ("kernels", kernel.id) and action != "write"
        )


class WidgetsOnlySocket(KernelWebsocketHandler):  # type: ignore[misc]
    """Not Voilà's own, which loops for ever on a canvas's message to a socket that is closing."""

    _kernel: PupilsKernel | None = None

    async def open(self, kernel_id: str) -> None:
        service: OwnComputer = self.settings["fraction_capture"]
        member, kernel = service.member_at(self), _kernel_at(self)
        if not (member and kernel and self.selected_subprotocol == _PROTOCOL):
            self._refuse(_("Load this page again."))
        elif len(kernel.sockets) >= limits.PAGES_OF_A_PUPIL or not service.allowances[member].requests.take(5):
            self._refuse(TOO_FAST)
        else:
            self._kernel, self._allowance = kernel, service.allowances[member]
            kernel.sockets.add(self)
            await super().open(kernel_id)

    async def on_message(self, message: str | bytes) -> None:
        if self._kernel:
            await self._allowance.seconds.in_credit()
        if not (self._kernel and self in self._kernel.sockets):
            return
        if len(message) > limits.REQUEST_BYTES:
            self._refuse(_("A message may be at most {most} KB.", most=limits.REQUEST_BYTES // 1000))
        elif not (self._allowance.messages.take() and self._allowance.bytes.take(len(message))):
            self._refuse(TOO_FAST)
        elif not _is_for_widgets(message):
            self._refuse(_("This page can only work its widgets."))
        else:
            super().on_message(message)

    def write_message(self, message: str | bytes, binary: bool = False) -> Any:
        """What a kernel sends counts too, or a page could ask for much and read none of it."""
        if not (self._kernel and self in self._kernel.sockets and self.selected_subprotocol == _PROTOCOL):
            return None
        if not self._allowance.bytes.take(len(message)):
            return self._refuse(TOO_FAST)
        with self._allowance.seconds.timing():
            kind = json.loads(deserialize_msg_from_ws_v1(message)[1][0])["msg_type"]
            return None if kind in _SHOWS_CODE else super().write_message(message, binary)

    def on_close(self) -> None:
        if self._kernel:
            self._kernel.sockets.discard(self)
        if self.connection:
            super().on_close()

    def _refuse(self, cause: Text) -> None:
        if self._kernel:
            self._kernel.sockets.discard(self)
        reason = locale_of(self.settings["fraction_capture"].language_at(self, "pupil")).say(cause)
        self.close(_AGAINST_THE_RULES, reason.encode()[:_BYTES_IN_A_REASON].decode(errors="ignore"))


def _is_for_widgets(message: str | bytes) -> bool:
    try:
        if isinstance(message, str) or int.from_bytes(message[:8], "little") > 20:
            return False
        channel, (header, _parent, _metadata, content, *_buffers) = deserialize_msg_from_ws_v1(message)
        kind = json.loads(header)["msg_type"]
        # Any other comm would have the kernel make a widget of the browser's choosing.
        opens_control = kind == "comm_open" and json.loads(content)["target_name"] == "jupyter.widget.control"
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
    return channel == "shell" and (kind in _ALLOWED or opens_control)
