"""The kit's button that starts a class."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

from ...classroom.other_class import other_class
from ...core.errors import InputError
from ...core.messages import Text, _, quoted
from ...games.storage.files import PathLike, as_path
from ...games.storage.usual_folders import CLASS_FOLDER, in_either_edition, name_from
from ...publish.own_lessons import every_own_lesson, lessons_folder
from ...session.joined.link import ADDRESS
from ..runtime import ui
from ..runtime.notebook_hosts import is_own_computer, notebook_host
from ..runtime.screen import Screen
from ..runtime.stage import Stage

_SECONDS_TO_START = 120
_TEACHERS_LINK = re.compile(r"http://[\d.:]+/teacher\?key=[\w-]+", re.ASCII)
_running: dict[Path, tuple["subprocess.Popen[str]", str]] = {}
"""Each server with its teacher's link, so that running the cell again finds it."""


class StarterScreen(Screen):
    title = _("Live class")

    def __init__(self, folder: Path) -> None:
        self._named = folder.absolute()

    @property
    def _folder(self) -> Path:
        return in_either_edition(self._named)

    def view(self) -> Sequence[ui.Child]:
        if "JUPYTERHUB_USER" in os.environ and (address := os.environ.get(ADDRESS)):
            link = f"{urlsplit(address).path.rstrip('/')}/teacher"
            return [
                ui.div("line", ui.el("a", "button main", _("Open the teacher's screen"), href=link, target="_blank"))
            ]
        if why_not := _why_not():
            return [ui.text(why_not, "note")]
        server, link = _running.get(self._folder, (None, ""))
        if not server or server.poll() is not None:
            start = ui.button("start", _("Start a class"), self._start, "main")
            place = name_from(self._named, self._folder)
            about = _("Its names and work are kept in {folder}, and it goes on from last time.", folder=quoted(place))
            return [
                ui.div("beside-buttons", start, ui.text(about)),
                *([ui.text(other, "note")] if (other := other_class(self._folder)) else []),
                ui.status(self.message, self.tone),
            ]
        # A saved notebook keeps the page as it was first shown, so the link must never be in that.
        is_live = self.host and self.host.is_watched
        go = ui.el("a", "button main", _("Open the teacher's screen"), href=link if is_live else None, target="_blank")
        return [
            ui.div("line", go, ui.button("stop", _("Stop the class"), self._stop)),
            ui.text(
                _("The class is running. It stops if you close JupyterLab, or restart this page's kernel."),
                role="status",
            ),
        ]

    def _start(self) -> None:
        self.say(_("Starting…"))
        self.refresh(at_once=True)
        own = ["--lessons", str(lessons_folder())] if every_own_lesson(lessons_folder(), may_be_none=True) else []
        command = [
            sys.executable,
            "-m",
            f"{__name__.partition('.')[0]}.cli",
            "class",
            str(self._folder),
            "--no-browser",
            *(["--language", self.host.language] if self.host else []),
            *own,
        ]
        server = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        lines = SimpleQueue[str]()
        Thread(target=_listen, args=(server, lines), daemon=True).start()
        try:
            line = lines.get(timeout=_SECONDS_TO_START)
        except Empty:
            line = ""
        if not (link := _TEACHERS_LINK.search(line)):
            server.kill()
            raise InputError(_("The class did not start. {cause}", cause=line.removeprefix("Error: ")))
        _running[self._folder] = server, link[0]
        self.say("")

    def _stop(self) -> None:
        server, _link = _running.pop(self._folder)
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(_SECONDS_TO_START)
        self.say(_("The class has stopped. Its work is kept."), "good")


def _listen(server: "subprocess.Popen[str]", lines: SimpleQueue[str]) -> None:
    """Reads to the end, as a server whose pipe was full would stop."""
    line = ""
    for line in server.stdout or ():
        if _TEACHERS_LINK.search(line):
            lines.put(line)
    lines.put(line.strip())


def _why_not() -> Text:
    if not notebook_host().shows_code:  # Pupils can open these pages too.
        return _("To start a live class, open this kit in JupyterLab on your own computer.")
    if not is_own_computer():
        return _(
            "A live class runs on your own computer, and these pages do not. "
            "Here, pupils press “Hand in”, and a class can take in those files later."
        )
    if not all(map(find_spec, ("voila", "segno"))):
        return _(
            "A live class needs more packages. In the project's folder, run: {command}",
            command='pip install ".[class]"',
        )
    return ""


class ClassStarter(Stage):
    """A button that starts a live class, kept in this folder."""

    def __init__(self, *, folder: PathLike = CLASS_FOLDER) -> None:
        super().__init__(StarterScreen(as_path(folder, folder=True)))
