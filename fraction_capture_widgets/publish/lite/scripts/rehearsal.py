"""Does in Pyodide what a page does, to find which modules each stage imports. Writes those out, compiled."""

import marshal
import re
import sys
import sysconfig
import zipfile
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any

SCRATCH, PACKAGES = Path("/scratch"), Path(sysconfig.get_path("purelib")).resolve()
OURS = "fraction_capture_widgets"
NOT_FOR_PAGES = "cli.py", "publish", "server"
# Other parts of SymPy build on these modules' docstrings.
DOCUMENTED = re.compile(rf"{OURS}|sympy/(core/|interactive/|simplify/(simplify|trigsimp)|polys/polytools)")
A_BOARD = """
import fraction_capture_widgets as fcw
lesson = fcw.Lesson("play")
display(lesson, lesson.fraction_capture(), lesson.polygon_capture(), lesson.contents())
"""
QUESTIONS = """
display(lesson.predict("Which?", ["A", "B"]))
for subject in "3/4 > 1/2", "1/2 + 1/3", fcw.Polygon.regular(5), lesson.polygon("A"):
    display(fcw.explain(subject))
import sympy
x = sympy.Symbol("x")
display(sympy.simplify(x / 2 + x / 3), sympy.solve(x / 8 - sympy.Rational(3, 4)))
"""
compiled: dict[str, CodeType] = {}
written: set[str] = set()


def compile_and_keep(_loader: object, source: bytes, path: str, *_more: Any, **_options: Any) -> CodeType:
    """Most of a library can do without its docstrings and asserts, which would be a third of the download."""
    if path not in compiled:
        is_whole = DOCUMENTED.search(path) or re.search(rb"except .*AssertionError", source)
        compiled[path] = compile(source, path, "exec", dont_inherit=True, optimize=0 if is_whole else 2)
    return compiled[path]


def write(name: str, root: Path) -> None:
    """All that has been compiled since the last time."""
    (SCRATCH / "compiled").mkdir(exist_ok=True)
    with zipfile.ZipFile(SCRATCH / "compiled" / f"{name}.zip", "w") as archive:
        for path in compiled.keys() - written:
            header = MAGIC_NUMBER + bytes(12)
            archive.writestr(str(Path(path).relative_to(root)), header + marshal.dumps(compiled[path]))
    written.update(compiled)


async def rehearse() -> None:
    zipfile.ZipFile(SCRATCH / "packages.zip").extractall(PACKAGES)
    SourceFileLoader.source_to_code = compile_and_keep  # type: ignore[assignment]
    import_module("piplite.piplite")
    kernel = import_module("pyodide_kernel").kernel_instance
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    kernel.interpreter.send_comm, kernel._parent_header = lambda *_message: None, {"header": {}}  # noqa: SLF001
    kernel.interpreter.set_custom_exc = lambda *_handler: None  # A lesson would hide what went wrong.

    async def run(cell: str) -> None:
        if (reply := await kernel.run(cell))["status"] != "ok":
            raise RuntimeError("\n".join(reply["traceback"]))

    await run(A_BOARD)
    await kernel.run("1 / 0")
    # All of ours comes at once, so that no toy or question waits for the line.
    for path in sorted((PACKAGES / OURS).rglob("*.py")):
        if path.relative_to(PACKAGES / OURS).parts[0] not in NOT_FOR_PAGES:
            compile_and_keep(None, path.read_bytes(), str(path))
    write("first", PACKAGES)
    await run(QUESTIONS)
    write("sympy", PACKAGES)

    library = next(path for path in sys.path if path.endswith(".zip"))
    imported = {getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values())}
    with zipfile.ZipFile(library) as archive:
        for name in archive.namelist():
            if f"{library}/{name}" in imported:
                compile_and_keep(None, archive.read(name), f"{library}/{name}")
    write("library", Path(library))
