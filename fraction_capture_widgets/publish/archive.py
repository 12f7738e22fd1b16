"""The package as a wheel, made from wherever it is installed, for hosts that cannot install it by name."""

import io
import zipfile
from collections.abc import Mapping
from importlib.metadata import version

from .notebooks import PACKAGE

VERSION = version("fraction-capture-widgets")
_BUILDER = PACKAGE / "publish" / "lite"
"""No such host builds a site, and a Colab notebook has no room to spare."""


def zipped(files: Mapping[str, bytes], *, is_packed: bool = True) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            # With a fixed date, the same files make the same bytes.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED if is_packed else zipfile.ZIP_STORED, 9)
    return packed.getvalue()


def unzipped(packed: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def wheel() -> bytes:
    wanted = (path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".css", ".html", ".json", ".mo"))
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in wanted
        if not path.is_relative_to(_BUILDER)
    }
    about = f"{PACKAGE.name}-{VERSION}.dist-info"
    files[f"{about}/METADATA"] = f"Metadata-Version: 2.1\nName: {PACKAGE.name}\nVersion: {VERSION}\n".encode()
    files[f"{about}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[f"{about}/RECORD"] = "".join(f"{name},,\n" for name in [*sorted(files), f"{about}/RECORD"]).encode()
    return zipped(files)
