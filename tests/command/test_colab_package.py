import ast
import base64
import io
import lzma
import sys
import zipfile
from importlib.util import resolve_name

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.publish import colab
from fraction_capture_widgets.publish.notebooks import PACKAGE


@pytest.fixture(scope="module")
def carried():
    with zipfile.ZipFile(io.BytesIO(lzma.decompress(base64.b64decode(colab._package("en"))))) as package:
        return {name: package.read(name) for name in package.namelist()}


def test_nothing_that_is_carried_imports_what_was_left_out(carried):
    ours = {path.relative_to(PACKAGE.parent).as_posix() for path in PACKAGE.rglob("*.py")}
    needed = set()
    for name in ours & set(carried):
        folder = name.rpartition("/")[0]
        needed.add(f"{folder}/__init__.py")
        for node in ast.walk(ast.parse(carried[name])):
            if isinstance(node, ast.ImportFrom) and node.level:
                module = resolve_name("." * node.level + (node.module or ""), folder.replace("/", ".")).replace(
                    ".", "/"
                )
                needed |= {f"{module}.py", *(f"{module}/{each.name}.py" for each in node.names)}
    assert f"{PACKAGE.name}/widgets/live/starter.py" in needed
    assert needed & ours - set(carried) == set()
    assert not [name for name in carried if "/server/" in name or "/cli/" in name]


def test_the_code_that_is_carried_is_as_it_was_written_whichever_python_packs_it(carried):
    for name in (name for name in carried if name.endswith(".py")):
        written = (PACKAGE.parent / name).read_bytes().splitlines()
        for kept, line in zip(carried[name].split(b"\n"), written or [b""], strict=True):
            assert line.startswith(kept) or kept.strip() == b"pass", name


def test_english_and_spanish_fit_with_room_to_spare(carried):
    assert any("/catalogues/es/" in name for name in carried)
    assert len(colab._package("en")) < 0.9 * colab._ROOM


@pytest.mark.parametrize(
    ("name", "source", "kept"),
    [
        (
            "a.py",
            '"""Why."""\nclass A:\n    """Why."""\nb = "# not why"  # Why.\n',
            '\nclass A:\n    pass\nb = "# not why"',
        ),
        (
            "a.py",
            'def é(a):  # ¿Why?\n    """Why\n    so."""\n    return f"½{a[\'b\']}", 0x10  # Why.\n',
            "def é(a):\n\n\n    return f\"½{a['b']}\", 0x10",
        ),
        (
            "a.js",
            '// Why.\n/**\n * Why.\n */\n/** @type {A} */ (a).b = "//c";\n/* Why. */\n',
            '/** @type {A} */ (a).b = "//c";\n',
        ),
        ("a.html", "// text\n", "// text\n"),
    ],
)
def test_only_comments_are_taken_out(name, source, kept):
    assert colab._without_comments(name, source.encode()).decode() == kept


def test_only_on_colab_does_a_widget_that_never_loads_name_the_host_that_may_be_blocked(monkeypatch):
    assert "cdn.jsdelivr.net" not in fcw.NumberLine()._still()
    monkeypatch.setitem(sys.modules, "google.colab", None)
    assert "cdn.jsdelivr.net" in fcw.NumberLine()._still()
