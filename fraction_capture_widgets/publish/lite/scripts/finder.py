"""Runs in the browser's kernel. An import waits for its module's bundle, and then goes on as usual."""

import importlib
import io
import lzma
import sysconfig
import zipfile
from collections.abc import Callable


def unpack(bundle: bytes) -> None:
    zipfile.ZipFile(io.BytesIO(lzma.decompress(bundle))).extractall(sysconfig.get_path("purelib"))
    importlib.invalidate_caches()


class BundleFinder:
    def __init__(self, homes: dict[str, str], fetch: Callable[[str], bytes]) -> None:
        self._homes, self._fetch = homes, fetch

    def find_spec(self, module: str, *_where: object) -> None:
        if name := self._homes.get(module):
            unpack(self._fetch(name))
            self._homes = {other: home for other, home in self._homes.items() if home != name}
