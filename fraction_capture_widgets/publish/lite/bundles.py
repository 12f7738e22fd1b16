"""Packs Python for the browser in bundles, so that a page fetches only what it imports, and compiles little of it."""

import json
import lzma
import shutil
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...core.messages import _
from ...games.storage.files import write_bytes
from ..archive import unzipped, zipped
from .pyodide import fetch_pyodide, node_tool, run_tool, site_packages
from .scripts import SCRIPTS, fingerprint, script_calling

FOLDER = "static/python"
FIRST, SYMPY = "first", "sympy"
_STANDARD_LIBRARY = "python_stdlib.zip"
_FOR_PAPER = "defusedxml", "fontTools", "fpdf", "pymupdf_fonts"
# No lesson needs these, so they are not kept for use offline until something has.
_ONLY_IF_WANTED = "paper", "more-pygments"


class Python(NamedTuple):
    """Files go by their paths in the app. Those that a pupil may wait for have their sizes."""

    entry: str
    """The script that the kernel takes for Pyodide."""
    at_start: dict[str, int]
    for_questions: dict[str, int]
    for_offline: list[str]


def write_python(app: Path, scratch: Path) -> Python:
    """Each file's name changes with its content, so no cache can mix two builds."""
    fetched = scratch / "pyodide"
    fetch_pyodide(fetched, ("micropip", "ipython"))
    # With no packages listed, neither the rehearsal nor a pupil's kernel looks for one elsewhere.
    lock = json.loads((fetched / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    write_bytes(fetched / "pyodide-lock.json", json.dumps(lock).encode())
    files = site_packages(fetched)
    compiled = _compiled(files, scratch)
    library = _with_compiled(unzipped((fetched / _STANDARD_LIBRARY).read_bytes()), compiled.pop("library"))
    bundles = split(files, compiled)
    homes = {_module(path): name for name, each in bundles.items() for path in each if path.endswith((".py", ".pyc"))}
    sizes: dict[str, int] = {}

    def put(stem: str, suffix: str, content: bytes) -> str:
        path = f"{FOLDER}/{stem}.{fingerprint(content)}{suffix}"
        write_bytes(app / path, content)
        sizes[path] = len(content)
        return path

    def put_bundle(name: str) -> str:
        # As one piece, which is far smaller than a zip. The best packing is slow, so it is for what pupils wait for.
        whole = zipped(bundles[name], is_packed=False)
        return put(name, ".xz", lzma.compress(whole, preset=6 if name in compiled else 0))

    with ThreadPoolExecutor() as pool:
        paths = dict(zip(bundles, pool.map(put_bundle, bundles), strict=True))
    runtime = f"{FOLDER}/pyodide.{fingerprint((fetched / 'pyodide.asm.wasm').read_bytes())}"
    for file in (*fetched.glob("*.mjs"), *fetched.glob("*.wasm")):
        write_bytes(app / runtime / file.name, file.read_bytes())
        sizes[f"{runtime}/{file.name}"] = file.stat().st_size
    settings = {
        "runtime": Path(runtime).name,
        "library": Path(put("library", ".zip", zipped(library))).name,
        "lock": lock,
        "bundles": {name: [Path(path).name, sizes[path]] for name, path in paths.items()},
        "homes": {module: name for module, name in sorted(homes.items()) if name != FIRST},
        "finder": (SCRIPTS / "finder.py").read_text("utf-8"),
    }
    script = f"export const loadPyodide = {script_calling('kernel.js', 'loader', settings)};\n"
    entry = put("kernel", ".js", script.encode())
    later = {name: {path: sizes.pop(path)} for name, path in paths.items() if name != FIRST}
    for_questions = later.pop(SYMPY)
    kept = [paths[name] for name in later if name not in _ONLY_IF_WANTED]
    return Python(entry, sizes, for_questions, kept)


def split(files: Mapping[str, bytes], compiled: Mapping[str, Mapping[str, bytes]]) -> dict[str, dict[str, bytes]]:
    """`compiled` has the modules that a rehearsal imported, by bundle. Others go by their package, as source."""
    rehearsed = {path: name for name, modules in compiled.items() for path in modules}

    def home(path: str) -> str:
        if not path.endswith(".py"):  # Data goes with the package that it is in.
            packages = (f"{folder}/__init__.py" for folder in PurePosixPath(path).parents)
            return next((home(package) for package in packages if package in files), FIRST)
        top = _module(path).partition(".")[0]
        return rehearsed.get(path) or ("paper" if top in _FOR_PAPER else f"more-{top}")

    bundles: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, content in files.items():
        bundles[home(path)][path] = content
    return {name: _with_compiled(each, compiled.get(name, {})) for name, each in sorted(bundles.items())}


def _compiled(files: Mapping[str, bytes], scratch: Path) -> dict[str, dict[str, bytes]]:
    """Only the browser's own version of Python can compile for it, so Pyodide does, under Node."""
    (scratch / "packages.zip").write_bytes(zipped(files, is_packed=False))
    shutil.copy(SCRIPTS / "rehearse.js", scratch / "rehearse.mjs")
    command = [node_tool("node"), "rehearse.mjs", str(SCRIPTS / "rehearsal.py")]
    run_tool(_("Could not get Python ready for the browser:"), command, scratch)
    return {path.stem: unzipped(path.read_bytes()) for path in (scratch / "compiled").iterdir()}


def _with_compiled(files: Mapping[str, bytes], compiled: Mapping[str, bytes]) -> dict[str, bytes]:
    return dict((f"{path}c", compiled[path]) if path in compiled else (path, files[path]) for path in files)


def _module(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
