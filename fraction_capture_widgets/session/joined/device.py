"""Keeps a pupil's work in their class, and holds on to whatever has not yet arrived there."""

import time

from ...core import limits
from ...core.errors import InputError
from ...core.messages import Text
from ..record.device import Author, Recorder
from ..record.entries import Entry
from ..record.pupils import Pupils
from ..record.record import in_time
from ..record.stored_record import StoredRecord
from .link import Link, NotAPupil, Receipt

_SECONDS_BETWEEN_LOOKS, _SECONDS_BETWEEN_TRIES = 15, 3


class JoinedDevice(Recorder):
    def __init__(self, link: Link, pupils: Pupils, copy: StoredRecord | None = None) -> None:
        """On a hub there is a `copy` in the pupil's own account. Raises NotAPupil."""
        super().__init__(Author(pupils))
        self._link, self._copy = link, copy
        self._unsent: list[Entry] = []
        self._refusal: Text | None = None
        self._next_look = 0.0
        self._forgotten: str | None = None
        try:
            self._take(link.exchange([]))
        except NotAPupil:
            raise
        except InputError as error:
            self.trouble = error.reason
        if copy:
            self._unsent = sorted(self.record.merge(copy.record), key=in_time)
        self._earlier = {entry.id for entry in self._unsent}
        """Work from before, which a class may refuse without the pupil needing to hear of it."""

    def catch_up(self) -> None:
        if time.monotonic() >= self._next_look:
            self._exchange()
        if self._has_news:
            self._has_news = False
            self.on_more_work.tell()

    def _file(self, author: Author, entries: list[Entry]) -> None:
        self._unsent += entries
        if self._copy:
            self._copy.add(entries)
        # While the class is out of reach, an answer does not wait for it.
        if self.trouble == self._refusal or len(self._unsent) == len(entries):
            self._exchange()

    def _exchange(self) -> None:
        before = self.trouble
        try:
            self._send_some()
            while self._unsent:
                self._send_some()
            self.trouble = self._refusal
        except InputError as error:
            self.trouble = error.reason
        self._next_look = time.monotonic() + (_SECONDS_BETWEEN_TRIES if self._unsent else _SECONDS_BETWEEN_LOOKS)
        if self.trouble != before:
            self.on_new_status.tell()

    def _send_some(self) -> None:
        """Nothing is sent until the class has said what its teacher has deleted, which the copy may still have."""
        sent = [] if self._forgotten is None else self._unsent[: limits.ENTRIES_AT_ONCE]
        wanted = [entry for entry in sent if entry.id not in self._earlier or entry.when > (self._forgotten or "")]
        receipt = self._link.exchange(wanted)
        del self._unsent[: len(sent)]
        causes = (cause for key, cause in receipt.refused.items() if key not in self._earlier)
        self._refusal = self._refusal or next(causes, None)
        self._take(receipt)

    def _take(self, receipt: Receipt) -> None:
        self._forgotten = receipt.forgotten
        self._has_news |= bool(self.record.merge(receipt.news))
        if self._copy:
            self._copy.add(receipt.news)
