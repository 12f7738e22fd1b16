"""What the teacher's kit remembers from one run to the next: named JSON documents in a folder of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from ...core.errors import InputError
from ...core.messages import _, quoted, sentences
from .documents import KIT, Document, decode, encode, header
from .files import exists, read_bytes, write_bytes
from .plain_data import part
from .usual_folders import in_either_edition, name_from

T = TypeVar("T")


class KitDocument(Generic[T]):
    def __init__(self, folder: Path, name: str, reader: Callable[[Document], T]) -> None:
        """`reader` is given the parts that were written, and raises InputError if they make no sense."""
        self._folder, self._name, self._reader = folder.absolute(), name, reader
        self._sound: bytes | None = None
        """The last content that was known to be readable."""

    @property
    def path(self) -> Path:
        file = f"{self._name}.json"
        return in_either_edition(self._folder, file) / file

    def read(self) -> T | None:
        """None if nothing has been kept. A file that cannot be used raises InputError."""
        return self._decoded(read_bytes(self.path)) if exists(self.path) else None

    def write(self, parts: Document) -> None:
        """Whole or not at all, and never over a file that `read` would refuse, which someone may yet mend."""
        content = encode(header(KIT) | {"name": self._name, "parts": parts})
        found = read_bytes(self.path) if exists(self.path) else None
        if found == content:
            return
        if found is not None and found != self._sound:
            self._decoded(found)
        write_bytes(self.path, content)
        self._sound = content

    def _decoded(self, content: bytes) -> T:
        try:
            value = decode(self.path.name, content, {KIT: self._from_data})
        except InputError as error:
            place = name_from(self._folder, self.path.parent)
            advice = _(
                "It has been left as it is. To start afresh, move it out of the folder {folder}.", folder=quoted(place)
            )
            raise InputError(sentences(error.reason, advice)) from None
        self._sound = content
        return value

    def _from_data(self, data: Document) -> T:
        if (name := part(data, "name", str)) != self._name:
            raise InputError(_("its part {name} cannot be {value}.", name=quoted("name"), value=quoted(name)))
        return self._reader(part(data, "parts", dict))
