"""Makes a tab's files and sets off the server's one thread, as a worksheet would pause every pupil for a second."""

from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from ....core.errors import CaptureError
from ....core.messages import Text, _
from ...runtime.presenter import logger
from ...runtime.screen import Screen
from ..class_state import Services

Made = TypeVar("Made")
_one_file = Lock()  # All worksheets share fonts that load a part at a time.
_MAKING = _("Making the file…")


class PrintingTab(Screen):
    _services: Services

    def download_when_made(self, make: Callable[[], tuple[str, bytes]]) -> None:
        if host := self.host:  # Held, as the teacher may turn to another tab meanwhile.
            self.when_made(make, lambda made: host.download(*made), _MAKING)

    def when_made(self, make: Callable[[], Made], use: Callable[[Made], None], meanwhile: Text) -> None:
        def work() -> Made:
            with _one_file:
                return make()

        def deliver(outcome: Callable[[], Made]) -> None:
            if self.message is meanwhile:
                self.say("")
            try:
                use(outcome())
            except CaptureError as error:
                self.say(error.reason, "wrong")
            except Exception:
                logger.exception("A file or a set could not be made")
                self.say(_("Something went wrong on our side. Your work is safe. Please try again."), "wrong")
            self.refresh()

        self.say(meanwhile)
        self._services.in_background(work, deliver)
