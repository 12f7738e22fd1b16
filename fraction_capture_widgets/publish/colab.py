"""Notebooks for Colab. Each carries the package, and installs or upgrades nothing that Colab ships."""

import base64
import io
import lzma
import re
import zipfile
from collections.abc import Mapping

from .archive import wheel
from .notebooks import FOLDED, TEACHER_KIT, Notebook, cell

_UNPACK = """\
# @title Get ready (this cell holds the games)
import base64, io, lzma, sys, tempfile, zipfile

if "fraction_capture_widgets" not in sys.modules:
    sys.path.insert(0, tempfile.mkdtemp())
    zipfile.ZipFile(io.BytesIO(lzma.decompress(base64.b64decode("{package}")))).extractall(sys.path[0])
"""
_FETCH_PRINTER = """\
# @title Get ready to print (Colab has everything else that this needs)
%pip install --quiet --no-deps fpdf2 pymupdf-fonts
"""
_WAKE = (
    "**To wake this page up,** open the **Runtime** menu and choose **Run all**.\n\n"
    "Colab forgets your work when you leave. Press **Hand in** to keep it as a file."
)


def _package() -> bytes:
    """Compressed as one piece, which is far smaller than the wheel, as a notebook must stay under 1 MB."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(wheel())) as source, zipfile.ZipFile(packed, "w") as plain:
        for member in source.infolist():
            plain.writestr(zipfile.ZipInfo(member.filename), source.read(member))
    return lzma.compress(packed.getvalue())


def for_colab(notebooks: Mapping[str, Notebook]) -> dict[str, Notebook]:
    unpack = _UNPACK.format(package=base64.b64encode(_package()).decode())
    for stem, notebook in notebooks.items():
        for each in notebook.cells:
            # An uploaded notebook has no neighbours to link to.
            each.source = re.sub(r"\[([^]]+)\]\(([\w-]+\.ipynb)\)", r"\1 (`\2`)", each.source)
            if "wake" in each.metadata.get("tags", ()):
                each.source = _WAKE
            if each.metadata.get("jupyter") == FOLDED:
                # Colab folds a cell that is a form, and a title makes it one.
                each.source, each.metadata["cellView"] = f"# @title\n{each.source}", "form"
        first_code = next(place for place, each in enumerate(notebook.cells) if each.cell_type == "code")
        setup = [unpack, _FETCH_PRINTER] if stem == TEACHER_KIT else [unpack]
        notebook.cells[first_code:first_code] = [
            cell("code", source, cellView="form", jupyter=FOLDED) for source in setup
        ]
    return dict(notebooks)
