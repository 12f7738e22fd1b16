"""Notebooks for Colab. Each carries the package, and installs or upgrades nothing that Colab ships."""

import ast
import base64
import io
import lzma
import re
import tokenize
from collections.abc import Iterator, Mapping
from functools import cache

from ..core.catalogues import ENGLISH, languages, offered
from ..core.messages import _
from ..language.locale import locale_of
from .archive import unzipped, wheel, zipped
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
    _(
        "If you still see no games or questions, tell your teacher. "
        "Your school may be blocking `cdn.jsdelivr.net` or `ssl.gstatic.com`, which Colab needs to show them."
    ),
)
_ROOM = 960_000
"""For the package, as a notebook must stay under 1 MB."""
_NOT_ON_COLAB = re.compile(
    r"""[^/]+/(
        RECORD | cli/ | server/ | classroom/live/ | widgets/frontend/live/
        | widgets/live/(?!(__init__|starter)\.py)
        | publish/(?!(__init__|copies|lesson_text|own_lessons|translation)\.py)
        | catalogues/[^/]+/(notes|manual)\.
    )""",
    re.VERBOSE,
)
"""The wheel's list of files, the command, the live class, what makes editions, and words that no widget shows."""
_WHOLE_LINE_COMMENT = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\r?\n", re.MULTILINE)


def _package(language: str) -> str:
    """With the edition's language, and as many of those that the switch offers as there is room for."""
    whole, others = wheel(), [code for code in offered() if code not in (ENGLISH, language)]
    while len(packed := _packed(whole, frozenset(languages()) - {language, *others})) > _ROOM and others:
        others.pop()
    return packed


@cache
def _packed(whole: bytes, left_out: frozenset[str]) -> str:
    """Compressed as one piece, which is far smaller than the wheel."""
    files = {
        name: _without_comments(name, content)
        for name, content in unzipped(whole).items()
        if not (_NOT_ON_COLAB.match(name) or any(f"/catalogues/{code}/" in name for code in left_out))
    }
    for_text = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]
    return base64.b64encode(lzma.compress(zipped(files, is_packed=False), filters=for_text)).decode()


def _without_comments(name: str, content: bytes) -> bytes:
    if not name.endswith(".py"):
        return _WHOLE_LINE_COMMENT.sub(b"", content) if name.endswith((".js", ".css")) else content
    # Cut out by position, as `ast.unparse` may write what an older Python cannot read.
    lines = content.splitlines()
    for token in tokenize.tokenize(io.BytesIO(content).readline):
        if token.type == tokenize.COMMENT:
            row = token.start[0] - 1
            lines[row] = lines[row].removesuffix(token.string.encode()).rstrip()
    for docstring, stand_in in _docstrings(ast.parse(content)):
        first, last = docstring.lineno - 1, docstring.end_lineno or docstring.lineno
        left = lines[first][: docstring.col_offset] + stand_in + lines[last - 1][docstring.end_col_offset :]
        lines[first:last] = [left.rstrip(), *[b""] * (last - first - 1)]
    return b"\n".join(lines)


def _docstrings(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> Iterator[tuple[ast.stmt, bytes]]:
    """Each with what must take its place."""
    for each in node.body:
        match each:
            case ast.Expr(value=ast.Constant(value=str())):
                yield each, b"pass" if len(node.body) == 1 else b""
            case ast.ClassDef() | ast.FunctionDef():
                yield from _docstrings(each)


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
