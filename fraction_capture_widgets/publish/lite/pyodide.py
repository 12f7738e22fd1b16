"""Gathers Python for the browser, so that a site loads nothing from anywhere else."""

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

from ...core.errors import InputError
from ...core.messages import Message, Series, _
from ..archive import unzipped, wheel

LEAST_NODE = 18
_RUNTIME_FILES = re.compile(r"package/(pyodide(\.asm)?\.(mjs|wasm)|pyodide-lock\.json|python_stdlib\.zip)")
_KERNELS_OWN = re.compile(r"(piplite|pyodide_kernel|ipykernel)-.*\.whl")
# Taken from this environment, so that the widgets' Python matches the scripts that JupyterLite copies from it.
# ipycanvas is left out, as Pillow has no WebAssembly build on PyPI. The boards are painted in SVG instead.
_FOR_THE_LESSONS = (
    "anywidget", "comm", "defusedxml", "fonttools", "fpdf2", "ipywidgets", "jinja2", "markupsafe", "mpmath",
    "psygnal", "pymupdf-fonts", "sympy", "typing-extensions",
)  # fmt: skip
_UNUSED_FACE = re.compile(r"pymupdf_fonts/(?!__init__|NotoSans(_Regular|_Bold|Math_Regular|Symbols2_Regular)\.py).+")


def run_tool(failure: Message, command: Sequence[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(Series((failure, (done.stdout + done.stderr)[-2000:]), "\n"))


def node_tool(name: str) -> str:
    if not (found := shutil.which(name)):
        raise InputError(_("Building the site needs npm, to fetch Pyodide. Install Node.js, which includes it."))
    return found


def check_node() -> None:
    """An older one would fail deep inside Pyodide."""
    said = subprocess.run([node_tool("node"), "--version"], capture_output=True, text=True, errors="replace").stdout
    if not (found := re.match(r"v(\d+)", said)) or int(found[1]) < LEAST_NODE:
        raise InputError(_("Building the site needs Node.js {version} or newer.", version=str(LEAST_NODE)))


def fetch_pyodide(folder: Path, packages: Sequence[str]) -> None:
    """As it is published, with the wheels of those packages and of all that they depend on."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

    folder.mkdir(parents=True)
    run_tool(_("Could not fetch Pyodide:"), [node_tool("npm"), "pack", f"pyodide@{PYODIDE_VERSION}"], folder)
    packed = next(folder.glob("*.tgz"))
    with tarfile.open(packed) as archive:
        for member in archive:
            if _RUNTIME_FILES.fullmatch(member.name) and (packed_file := archive.extractfile(member)):
                (folder / Path(member.name).name).write_bytes(packed_file.read())
    packed.unlink()

    listed = json.loads((folder / "pyodide-lock.json").read_bytes())["packages"]
    pure = ["--no-deps", "--only-binary=:all:", "--platform=any", f"--python-version={PYODIDE_PYTHON_VERSION}"]
    pins = [f"{name}=={entry['version']}" for name, entry in _with_dependencies(listed, packages).items()]
    download = [sys.executable, "-m", "pip", "download", *pure, *pins]
    run_tool(_("Could not fetch the kernel's packages:"), download, folder)


def site_packages(fetched: Path) -> dict[str, bytes]:
    """Every file that the browser's Python can import, beyond the standard library."""
    own = [path for path in distribution("jupyterlite-pyodide-kernel").files or () if _KERNELS_OWN.match(path.name)]
    wheels = [*(path.read_bytes() for path in fetched.glob("*.whl")), *(path.read_binary() for path in own), wheel()]
    packages = [*map(unzipped, wheels), *map(installed_files, _FOR_THE_LESSONS)]
    return {name: content for files in packages for name, content in files.items()}


def installed_files(name: str) -> dict[str, bytes]:
    """A package without its compiled parts. Each of these runs without them."""
    return {
        path.as_posix(): path.read_binary()
        for path in distribution(name).files or ()
        if not {"..", "tests", "nbextension", "labextension", "RECORD"} & set(path.parts)
        and path.suffix not in (".so", ".pyd", ".pyc", ".c")
        and not _UNUSED_FACE.fullmatch(path.as_posix())
    }


def _with_dependencies(packages: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    found = {name: packages[name] for name in (name.lower().replace("_", "-") for name in names)}
    for entry in list(found.values()):
        found |= _with_dependencies(packages, entry["depends"])
    return found
