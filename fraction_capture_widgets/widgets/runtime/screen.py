"""A screen is plain Python: it holds what is being shown, and says how. A stage puts it in a notebook."""

from collections.abc import Sequence
from itertools import count
from typing import Protocol

from ...core.settings import Settings
from ...drawing.scene import Scene
from .ui import Child

_epochs = count(1)


class Host(Protocol):
    @property
    def _is_watched(self) -> bool:
        """Whether a browser is showing the screen."""

    def _refresh(self, *, at_once: bool = False) -> None: ...

    def _download(self, name: str, content: bytes) -> None: ...


class Screen:
    title = ""
    layout = "card"
    """Or "board", which has a place for a canvas."""
    settings = Settings()
    epoch = 0
    message = ""
    tone = ""
    host: Host | None = None

    def view(self) -> Sequence[Child]:
        raise NotImplementedError

    def showing(self) -> "Screen":
        """The screen that is really on show, where this one stands in front of another."""
        return self

    def hidden_scene(self) -> Scene | None:
        """The board that is waiting behind this screen, for the still picture."""
        return None

    def attach(self, host: Host) -> None:
        self.host = host

    def move_on(self) -> None:
        """What is on show no longer means the same, so messages about the old page will be dropped."""
        self.epoch = next(_epochs)

    def say(self, message: str, tone: str = "") -> None:
        """Tones are "good" and "wrong"."""
        self.message, self.tone = message, tone

    def refresh(self, *, at_once: bool = False) -> None:
        if self.host:
            self.host._refresh(at_once=at_once)

    def download(self, name: str, content: bytes) -> None:
        if self.host:
            self.host._download(name, content)
