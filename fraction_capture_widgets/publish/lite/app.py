"""Builds JupyterLite, and gives its pages a sign that shows progress and a copy that works offline."""

import json
import re
import shutil
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from ...core.catalogues import languages
from ...core.errors import InputError
from ...core.messages import _
from ...games.storage.files import write_bytes
from ...language.locale import locale_of
from ..starter import STARTER
from .bundles import Python, write_python
from .pyodide import check_node, run_tool
from .saved import stamp_notebooks
from .scripts import SCRIPTS, fingerprint, script_calling

_APPS = "notebooks", "tree", "lab"
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_NOTEBOOKS = "@jupyterlab/notebook-extension:tracker"
# JupyterLite copies every extension that is installed, and each page would load them all.
_EXTENSIONS = _KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "jupyterlab_pygments", STARTER
# The kernel installs each of these unless it is told that Pyodide has loaded it.
_NOT_TO_INSTALL = "micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"
_STARTING = re.compile(r"await import\(\s*('\.\./config-utils\.js[^']*')\s*\);")
_WORKER = "service-worker.js"
_KNOWN_TO_WORK = "0.8.8"
# What our scripts and pupils' saved work rely on, which JupyterLite does not promise. One file must have a whole row.
_RELIED_ON = (
    (_WORKER, r"\.skipWaiting\(\)", r"\.clients\.claim\(\)"),
    ("build/*.js", r"`\$\{\w+\}-version`", r'getOption\("appVersion"\)', r'\.set\("enableCache",'),
    ("build/*.js", r'getOption\("baseUrl"\),\w+=`JupyterLite Storage - \$\{\w+\}`,[^;]*"contentsStorageName"'),
    ("build/*.js", r'storeName:"files"'),
    *((f"{name}/index.html", _STARTING.pattern) for name in _APPS),
)
_WORDS = {
    "loading": _("Getting this page ready… The first time takes the longest."),
    "failed": _("This page could not load. Check the internet, or tell your teacher."),
    "waiting": _("One more part of this page is on its way…"),
    "stuck": _("Part of this page has not come yet. Check the internet, or tell your teacher."),
    "missing": _("Part of this page did not come. Check the internet, or tell your teacher."),
    "gone": _("Part of this page is missing, as the site may have changed. Reloading the page should bring it."),
    "handIn": _("Hand in your work before you reload the page."),
    "again": _("Reload the page"),
    "close": _("Close"),
}


def build_app(source: Path, site: Path, lessons: Iterable[str], language: str) -> None:
    """`source` has the `files` and the `starter`. `site` has its front pages, and no app yet."""
    check_node()
    making_way = stamp_notebooks(source / "files")
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        packing = pool.submit(write_python, Path(scratch, "app"), Path(scratch))
        build = ["build", "--output-dir=app", "--no-sourcemaps", *(f"--apps={name}" for name in _APPS)]
        build.append(f"--FederatedExtensionAddon.extra_labextensions_path={source / 'starter'}")
        run_tool(_("Could not build JupyterLite:"), [sys.executable, "-m", "jupyterlite_core", *build], source)
        check_jupyterlite(source / "app")
        python = packing.result()
        shutil.move(source / "app", site / "app")
        shutil.copytree(Path(scratch, "app"), site / "app", dirs_exist_ok=True)
    version = _configure(site / "app", python)
    _keep_offline(site, _loading(site / "app", python, lessons, language) | {"version": version}, making_way)


def check_jupyterlite(app: Path) -> None:
    for files, *patterns in _RELIED_ON:
        texts = (path.read_text("utf-8") for path in app.glob(files))
        if not any(all(re.search(pattern, text) for pattern in patterns) for text in texts):
            raise InputError(
                _(
                    "This version of JupyterLite has changed a part that the site relies on ({part}). "
                    "Install jupyterlite-core {version}, and try again.",
                    part=files,
                    version=_KNOWN_TO_WORK,
                )
            )


def _configure(app: Path, python: Python) -> str:
    """Returns JupyterLite's version."""
    whole = json.loads((app / "jupyter-lite.json").read_bytes())
    config = whole["jupyter-config-data"]
    for extension in list(config["federated_extensions"]):
        if extension["name"] not in _EXTENSIONS:
            config["federated_extensions"].remove(extension)
            shutil.rmtree(app / "extensions" / extension["name"])
    config |= {"appName": "Fraction Capture", "exposeAppInBrowser": True}
    config.setdefault("settingsOverrides", {}).setdefault(_NOTEBOOKS, {})["scrollPastEnd"] = False
    config["litePluginSettings"][f"{_KERNEL}:kernel"] |= {
        "disablePyPIFallback": True,
        "pyodideUrl": f"./{python.entry}",
        "loadPyodideOptions": {"packages": _NOT_TO_INSTALL},
    }
    write_bytes(app / "jupyter-lite.json", json.dumps(whole).encode())
    return str(config["appVersion"])


def _loading(app: Path, python: Python, lessons: Iterable[str], language: str) -> dict[str, object]:
    small = [app / "files" / f"{stem}.ipynb" for stem in lessons]
    small += sorted((*app.glob("api/translations/*"), *app.glob("build/MathJax_*.woff")))
    return {
        "atStart": python.at_start,
        "forQuestions": python.for_questions,
        "forOffline": [*(quote(path.relative_to(app).as_posix()) for path in small), *python.for_offline],
        "changing": ["jupyter-lite.json", "api/contents/all.json"],
        "language": language,
        "words": {code: {key: locale_of(code).say(words) for key, words in _WORDS.items()} for code in languages()},
        "style": (SCRIPTS / "loading.css").read_text("utf-8"),
    }


def _keep_offline(site: Path, loading: dict[str, object], making_way: str) -> None:
    def fingerprints() -> dict[str, str]:
        paths = sorted((*site.glob("index*.html"), *site.glob("app/**/*")))
        return {path.relative_to(site).as_posix(): fingerprint(path.read_bytes()) for path in paths if path.is_file()}

    def start(settings: object) -> str:
        return script_calling("loading.js", "load", settings)

    build = fingerprint(script_calling("keeper.js", "keep", [fingerprints(), start(loading), making_way]).encode())
    for name in _APPS:
        page = site / "app" / name / "index.html"
        before, lite, after = _STARTING.split(page.read_text("utf-8"), maxsplit=1)
        script = f"const fail = await {start(loading | {'build': build})};\n"
        script += f"await {making_way};\nawait import({lite}).catch(fail);"
        write_bytes(page, (before + script + after).encode())
    files, theirs = fingerprints(), (site / "app" / _WORKER).read_text("utf-8")
    # The first serves the front page too. The second is where JupyterLite looks, and an earlier visit may have.
    for folder, root in (site, "."), (site / "app", ".."):
        ours = script_calling("keeper.js", "keep", {"root": root, "build": build, "files": files})
        write_bytes(folder / _WORKER, f"{ours};\n{theirs}".encode())
