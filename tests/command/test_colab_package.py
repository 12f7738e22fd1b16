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


@pytest.mark.parametrize(
    ("name", "source", "kept"),
    [
        (
            "a.py",
            '"""Why."""\nclass A:\n    """Why."""\nb = "# not why"  # Why.\n',
            "class A:\n    pass\nb = '# not why'",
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
