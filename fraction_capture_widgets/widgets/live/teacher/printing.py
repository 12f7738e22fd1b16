"""Makes a tab's files off the server's one thread, as a worksheet would pause every pupil for a second."""

from collections.abc import Callable
from threading import Lock

from ....core.errors import CaptureError
from ....core.messages import _
from ...runtime.presenter import logger
from ...runtime.screen import Screen
from ..class_state import Services

_one_file = Lock()  # All worksheets share fonts that load a part at a time.
_MAKING = _("Making the file…")


class PrintingTab(Screen):
    _services: Services

    def download_when_made(self, make: Callable[[], tuple[str, bytes]]) -> None:
        if not (host := self.host):  # Held, as the teacher may turn to another tab meanwhile.
            return

        def work() -> tuple[str, bytes]:
            with _one_file:
                return make()

        def deliver(outcome: Callable[[], tuple[str, bytes]]) -> None:
            if self.message is _MAKING:
                self.say("")
            try:
                host.download(*outcome())
            except CaptureError as error:
                self.say(error.reason, "wrong")
            except Exception:
                logger.exception("A file could not be made")
                self.say(_("Something went wrong on our side. Your work is safe. Please try again."), "wrong")
            self.refresh()

        self.say(_MAKING)
        self._services.in_background(work, deliver)
