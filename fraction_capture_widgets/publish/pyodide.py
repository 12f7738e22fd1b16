"""Gathers Python for the browser, so that a site loads nothing from anywhere else."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.messages import Message, Series, _
from .archive import WHEEL_NAME, wheel, zipped
from .notebooks import PACKAGE

_RUNTIME_FILES = re.compile(r"package/(pyodide(\.asm)?\.(mjs|js|wasm)|pyodide-lock\.json|python_stdlib\.zip)")
_FOR_THE_KERNEL = ("micropip", "jedi", "ipython")
# Taken from this environment, so that the widgets' Python matches the scripts that JupyterLite copies from it.
# ipycanvas is left out, as Pillow has no WebAssembly build on PyPI. The boards are painted in SVG instead.
_FOR_THE_LESSONS = (
    "anywidget", "comm", "defusedxml", "fonttools", "fpdf2", "ipywidgets", "jinja2", "markupsafe", "mpmath",
    "psygnal", "pymupdf-fonts", "sympy", "typing-extensions",
)  # fmt: skip
# Every pupil's browser fetches these packages, so the two dozen faces that paper never uses stay behind.
_UNUSED_FACE = re.compile(r"pymupdf_fonts/(?!__init__|NotoSans(_Regular|_Bold|Math_Regular|Symbols2_Regular)\.py).+")


def run_tool(failure: Message, command: Sequence[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(Series((failure, (done.stdout + done.stderr)[-2000:]), "\n"))


def gather_pyodide(folder: Path) -> None:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

    npm = shutil.which("npm")
    if not npm:
        raise InputError(_("Building the site needs npm, to fetch Pyodide. Install Node.js, which includes it."))
    folder.mkdir(parents=True)
    run_tool(_("Could not fetch Pyodide:"), [npm, "pack", f"pyodide@{PYODIDE_VERSION}"], folder)
    packed = next(folder.glob("*.tgz"))
    with tarfile.open(packed) as archive:
        for member in archive:
            if _RUNTIME_FILES.fullmatch(member.name) and (packed_file := archive.extractfile(member)):
                (folder / Path(member.name).name).write_bytes(packed_file.read())
    packed.unlink()

    lock_file = folder / "pyodide-lock.json"
    lock = json.loads(lock_file.read_bytes())
    kernel = _with_dependencies(lock["packages"], _FOR_THE_KERNEL)
    pure = ["--no-deps", "--only-binary=:all:", "--platform=any", f"--python-version={PYODIDE_PYTHON_VERSION}"]
    pins = [f"{name}=={entry['version']}" for name, entry in kernel.items()]
    download = [sys.executable, "-m", "pip", "download", *pure, *pins]
    run_tool(_("Could not fetch the kernel's packages:"), download, folder)
    for name in _FOR_THE_LESSONS:
        _repack(name, folder)
    (folder / WHEEL_NAME).write_bytes(wheel())

    # The kernel loads a listed package, with all that it depends on, when a cell imports it.
    known = kernel | {
        _normal(PACKAGE.name): {"imports": [PACKAGE.name], "depends": list(_FOR_THE_LESSONS)},
        "sympy": {"imports": ["sympy"], "depends": ["mpmath"]},
    }
    lock["packages"] = {}
    for file in folder.glob("*.whl"):
        name, version = _normal(file.name.split("-")[0]), file.name.split("-")[1]
        entry = {"imports": [], "depends": [], "install_dir": "site", "package_type": "package", **known.get(name, {})}
        found = {"name": name, "version": version, "file_name": file.name, "unvendored_tests": False}
        lock["packages"][name] = entry | found | {"sha256": hashlib.sha256(file.read_bytes()).hexdigest()}
    lock_file.write_text(json.dumps(lock), "utf-8")


def _normal(name: str) -> str:
    return name.lower().replace("_", "-")


def _with_dependencies(packages: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    found = {name: packages[name] for name in map(_normal, names)}
    for entry in list(found.values()):
        found |= _with_dependencies(packages, entry["depends"])
    return found


def _repack(name: str, folder: Path) -> None:
    """An installed package without its compiled parts. Each of these runs without them."""
    installed = distribution(name)
    files = {
        path.as_posix(): path.read_binary()
        for path in installed.files or ()
        if not {"..", "tests", "nbextension"} & set(path.parts)
        and path.suffix not in (".so", ".pyd", ".pyc", ".c")
        and not _UNUSED_FACE.fullmatch(path.as_posix())
    }
    (folder / f"{name.replace('-', '_')}-{installed.version}-py3-none-any.whl").write_bytes(zipped(files))
