"""Voilà, with our front page in place of its list of files, and with nothing loaded from the internet."""

import os
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import chdir, suppress
from pathlib import Path
from threading import Thread
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop
from tornado.web import RedirectHandler
from voila.app import Voila

from ..core.messages import Message, _
from ..games.storage.usual_folders import PUPILS_FOLDER
from ..publish.notebooks import PACKAGE
from ..publish.own_lessons import PAGES
from ..publish.voila import FRONT_PAGE

_TEMPLATES = PACKAGE / "server" / "templates" / "voila", PACKAGE / "widgets" / "frontend" / "live"


class FrontPageVoila(Voila):  # type: ignore[misc]
    aliases = Voila.aliases | {"ip": "Voila.ip"}

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        if self.voila_configuration.template == "lab":  # Another that was asked for is left as it is.
            self.template_paths[:0] = map(str, _TEMPLATES)
            self.config.VoilaExporter.template_file = "play.html.j2"
            self.voila_configuration.allow_template_override = "NO"

    def init_handlers(self) -> list[Any]:
        if self.notebook_path or not Path(self.root_dir, f"{FRONT_PAGE}.ipynb").exists():  # Another was asked for.
            return list(super().init_handlers())
        lists = f"{self.server_url.rstrip('/')}(?:/?|/voila/?|/voila/render/?|/voila/tree.*)"
        front = {"url": f"{self.base_url.rstrip('/')}/voila/render/{FRONT_PAGE}.ipynb", "permanent": False}
        return [(lists, RedirectHandler, front), *super().init_handlers()]

    def launch_browser(self) -> None:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[self.display_url], daemon=True).start()


def _kernels_in(home: Path) -> type:
    """So that whatever a page saves outlasts the pages."""

    class Kernels(AsyncMappingKernelManager):  # type: ignore[misc]
        def cwd_for_path(self, _path: str, **_options: Any) -> str:
            with suppress(OSError):  # A lesson says for itself that it cannot save.
                home.mkdir(exist_ok=True)
            return str(home if home.is_dir() else home.parent)

    return Kernels


def run_play(folder: Path, arguments: Sequence[str], say: Callable[[Message], object], language: str) -> None:
    home = Path(PUPILS_FOLDER).absolute()
    with chdir(folder):
        app = FrontPageVoila.instance()
        app.initialize(list(arguments))
        if folder.resolve() == Path(app.root_dir).resolve():  # A user's own notebooks run where they are.
            os.environ[PAGES] = str(folder)
            app.voila_configuration.multi_kernel_manager_class = _kernels_in(home)
        app.config.VoilaExporter.language_code = language.partition("_")[0]
        IOLoop.current().add_callback(lambda: say(_("The games are at {address}", address=app.display_url)))
        app.start()
