"""A pile of entries for each pupil, packed away in a scratch file so that a large school fits in a small computer."""

import marshal
import os
import weakref
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile

from ...session.record.entries import Entry
from ...session.record.pupils import Pupils, pupil_key

_IN_MEMORY = 5_000_000


class Piles:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        """By key, each as it was first written."""
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - it lives as long as this does
        self._spans = defaultdict[str, list[tuple[int, int]]](list)
        weakref.finalize(self, self._file.close)

    def begin(self, pupils: Pupils) -> None:
        for name in pupils:
            self.names.setdefault(pupil_key(name), name)

    def add(self, entries: Iterable[Entry]) -> None:
        by_pupils = defaultdict[Pupils, list[tuple[object, ...]]](list)
        for entry in entries:
            by_pupils[entry.pupils].append(tuple(entry))
        for pupils, own in by_pupils.items():
            self.begin(pupils)
            span = self._file.seek(0, os.SEEK_END), self._file.write(zlib.compress(marshal.dumps(own), 1))
            for name in pupils:
                self._spans[pupil_key(name)].append(span)

    def entries_of(self, key: str) -> Iterator[Entry]:
        for start, size in self._spans[key]:
            self._file.seek(start)
            # marshal is fast, and safe here, as it reads only what `add` wrote.
            yield from map(Entry._make, marshal.loads(zlib.decompress(self._file.read(size))))
