"""Notebooks for Colab. Each carries the package, and installs or upgrades nothing that Colab ships."""

import base64
import io
import lzma
import re
import zipfile
from collections.abc import Mapping

from ..core.catalogues import ENGLISH, languages
from ..core.messages import _
from ..language.locale import locale_of
from .archive import wheel
from .notebooks import FOLDED, TEACHER_KIT, Notebook, cell

_UNPACK = """\
# @title {title}
import base64, io, lzma, sys, tempfile, zipfile

if "fraction_capture_widgets" not in sys.modules:
    sys.path.insert(0, tempfile.mkdtemp())
    zipfile.ZipFile(io.BytesIO(lzma.decompress(base64.b64decode("{package}")))).extractall(sys.path[0])
"""
_FETCH_PRINTER = """\
# @title {title}
%pip install --quiet --no-deps fpdf2 pymupdf-fonts
"""
_WAKE = (
    # Translators: Name the menu and its item as Google Colab does in your language. Keep the ** marks.
    _("**To wake this page up,** open the **Runtime** menu and choose **Run all**."),
    _("Colab forgets your work when you leave. Press **Hand in** to keep it as a file."),
)
_ROOM = 960_000
"""For the package, as a notebook must stay under 1 MB."""
_CATALOGUE = re.compile(r"/catalogues/([^/]+)/(\w+)")


def _package(language: str) -> str:
    """With the edition's language, and as many of those that the switch offers as there is room for."""
    others = [code for code, each in languages().items() if code not in (ENGLISH, language) and not each.is_draft]
    while len(packed := _packed(set(languages()) - {language, *others})) > _ROOM and others:
        others.pop()
    return packed


def _packed(left_out: set[str]) -> str:
    """Compressed as one piece, which is far smaller than the wheel. No widget shows the notes or the manual."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(wheel())) as source, zipfile.ZipFile(packed, "w") as plain:
        for name in source.namelist():
            found = _CATALOGUE.search(name)
            if not (found and (found[1] in left_out or found[2] in ("notes", "manual"))):
                plain.writestr(zipfile.ZipInfo(name), source.read(name))
    for_text = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]
    return base64.b64encode(lzma.compress(packed.getvalue(), filters=for_text)).decode()


def for_colab(notebooks: Mapping[str, Notebook], language: str = ENGLISH) -> dict[str, Notebook]:
    say = locale_of(language).say
    unpack = _UNPACK.format(title=say(_("Get ready (this cell holds the games)")), package=_package(language))
    printer = _FETCH_PRINTER.format(title=say(_("Get ready to print (Colab has everything else that this needs)")))
    for stem, notebook in notebooks.items():
        for each in notebook.cells:
            # An uploaded notebook has no neighbours to link to.
            each.source = re.sub(r"\[([^]]+)\]\(([\w-]+\.ipynb)\)", r"\1 (`\2`)", each.source)
            if "wake" in each.metadata.get("tags", ()):
                each.source = "\n\n".join(map(say, _WAKE))
            if each.metadata.get("jupyter") == FOLDED:
                # Colab folds a cell that is a form, and a title makes it one.
                each.source, each.metadata["cellView"] = f"# @title\n{each.source}", "form"
        first_code = next(place for place, each in enumerate(notebook.cells) if each.cell_type == "code")
        setup = {"colab-package": unpack} | ({"colab-printer": printer} if stem == TEACHER_KIT else {})
        notebook.cells[first_code:first_code] = [
            cell("code", source, name, cellView="form", jupyter=FOLDED) for name, source in setup.items()
        ]
    return dict(notebooks)
