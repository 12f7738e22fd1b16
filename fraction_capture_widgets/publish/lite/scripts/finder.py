"""Runs in the browser's kernel. An import waits for its module's bundle, and then goes on as usual."""

import importlib
import io
import lzma
import sysconfig
import zipfile
from collections.abc import Callable
from typing import Any

PAPER = "paper"


def unpack(bundle: bytes) -> None:
    zipfile.ZipFile(io.BytesIO(lzma.decompress(bundle))).extractall(sysconfig.get_path("purelib"))
    importlib.invalidate_caches()


def missing(name: str) -> Exception:
    if name != PAPER:
        # An ImportError would be taken for a package that is not installed, and an InputError for a pupil's slip.
        return ConnectionError(f"The site's bundle {name} did not come")
    from fraction_capture_widgets.core.errors import InputError
    from fraction_capture_widgets.core.messages import _

    return InputError(_("Printing needs a part of this site that did not come. If you are offline, try again online."))


class BundleFinder:
    def __init__(self, homes: dict[str, str], fetch: Callable[[str, bool], Any]) -> None:
        """`fetch` is told whether to keep trying. It gives a JavaScript buffer, or None."""
        self._homes, self._fetch = homes, fetch

    def find_spec(self, module: str, *_where: object) -> None:
        if name := self._homes.get(module):
            if (bundle := self._fetch(name, name != PAPER)) is None:
                raise missing(name)
            unpack(bundle.to_bytes())
            self._homes = {other: home for other, home in self._homes.items() if home != name}
