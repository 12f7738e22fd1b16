"""A static site: a front page for teachers, downloads, and JupyterLite with the lessons."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ..classroom.course import LESSONS, UNITS
from ..classroom.paper.kit import PAPER_SIZES, paper_kit
from ..classroom.templating import render
from ..core.errors import InputError
from ..core.messages import _, quoted
from ..drawing.games import game_scene
from ..drawing.painters.svg import to_svg
from ..games.public.fraction_game import FractionGame
from ..games.public.polygon_game import PolygonGame
from ..games.storage.files import write_bytes
from .archive import zipped
from .colab import for_colab
from .notebooks import as_files, edition_of, front_page, pupil_edition
from .own_lessons import every_own_lesson
from .pyodide import gather_pyodide, run_tool
from .starter import write_starter
from .teacher_edition import teacher_edition

_MARKER = ".fraction-capture-site"
_CONFIG = {
    "jupyter-lite-schema-version": 0,
    "jupyter-config-data": {
        "appName": "Fraction Capture",
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}},
    },
}


def build_site(folder: Path, own: Path | None = None) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / _MARKER).exists():
        raise InputError(_("{folder} has other files in it. Choose a new or empty folder.", folder=quoted(folder.name)))
    added = every_own_lesson(own) if own else []
    extra = edition_of(added)
    write_bytes(folder / _MARKER, b"")
    with TemporaryDirectory() as temporary:
        source = Path(temporary)
        notebooks = pupil_edition() | teacher_edition() | extra | {"play": front_page()}
        for notebook in notebooks.values():
            notebook.metadata.kernelspec = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
        for name, content in as_files(notebooks).items():
            write_bytes(source / "files" / name, content)
        write_starter(source / "starter", notebooks)
        write_bytes(source / "jupyter-lite.json", json.dumps(_CONFIG).encode())
        gather_pyodide(source / "static" / "pyodide")
        build = ["build", "--output-dir=app", "--no-sourcemaps", "--apps=notebooks", "--apps=tree", "--apps=lab"]
        build.append(f"--FederatedExtensionAddon.extra_labextensions_path={source / 'starter'}")
        run_tool("build JupyterLite", [sys.executable, "-m", "jupyterlite_core", *build], source)
        shutil.rmtree(folder / "app", ignore_errors=True)
        shutil.copytree(source / "app", folder / "app")
    downloads = {
        "colab-lessons.zip": zipped(as_files(for_colab(pupil_edition() | edition_of(added)))),
        "teachers-edition.zip": zipped(as_files(for_colab(teacher_edition()))),
        **{f"paper-kit-{paper}.pdf": paper_kit(paper) for paper in PAPER_SIZES},
    }
    for name, content in downloads.items():
        write_bytes(folder / "downloads" / name, content)
    beside = [lesson for lesson in added if not lesson.replaces_ours]
    parts = {"units": UNITS, "lessons": LESSONS, "own": beside, "pictures": _pictures()}
    write_bytes(folder / "index.html", render("fraction_capture_widgets.publish", "site.html", **parts).encode())


def _pictures() -> list[str]:
    fractions = FractionGame(
        board="starter", position={0: (1, 0), 2: (2, 1), 4: (0, 3), 6: (3, 3), 8: (5, 0), 9: (1, 2)}
    )
    polygons = PolygonGame(position=("DEG", "TN"))
    return [to_svg(game_scene(game.match), backdrop=True) for game in (fractions, polygons)]
