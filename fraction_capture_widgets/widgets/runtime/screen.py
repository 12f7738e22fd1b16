"""A screen is plain Python: it says what is on show, as a tree of parts. A stage puts it in a notebook."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import count
from typing import Any, Protocol

from ...core.messages import Text
from ...core.settings import Settings
from ...drawing.scene import Scene
from ...games.listeners import Listeners
from ...language.locale import Locale, locale_for
from .room import Room
from .ui import Child

_epochs = count(1)


class Host(Protocol):
    room: Room

    @property
    def is_watched(self) -> bool:
        """Whether a browser is showing the screen."""

    @property
    def language(self) -> str: ...

    @property
    def beside(self) -> str | None: ...

    def show_beside(self, language: str | None) -> None: ...

    @property
    def needs_switch(self) -> bool: ...

    def choose_language(self, language: str) -> None: ...

    def refresh(self, *, at_once: bool = False) -> None: ...

    def download(self, name: str, content: bytes) -> None: ...

    def send(self, content: dict[str, Any]) -> None: ...


class Screen:
    title: Text = ""
    layout = "card"
    """Or "board", which has a place for a canvas."""
    settings = Settings()
    is_in_class = False
    is_header = False
    epoch = 0
    message: Text = ""
    tone = ""
    times_said = 0
    word: str | None = None
    """The glossary entry that is open."""
    host: Host | None = None
    inner: "Screen | None" = None
    """A screen that this one has put in its own place."""

    @cached_property
    def on_shown(self) -> Listeners:
        """For a widget that stands beside this one."""
        return Listeners()

    @cached_property
    def after_gesture(self) -> Listeners:
        """Told before the page is made, so they may still say something."""
        return Listeners()

    @property
    def locale(self) -> Locale:
        return locale_for(self.settings, self.host.language if self.host else None)

    @property
    def has_own_language(self) -> bool:
        """Whether its switch changes it alone, and not the rest of the page."""
        return False

    @property
    def room(self) -> Room:
        return self.host.room if self.host else Room()

    def view(self) -> Sequence[Child]:
        raise NotImplementedError

    def in_brief(self) -> Text:
        """For a notebook's plain text."""
        return self.title

    def banner(self) -> Child:
        """Stands above the view, even where an inner screen has taken this one's place."""
        return self.inner.banner() if self.inner else None

    def facts(self) -> dict[str, str]:
        """For the browser. With a "pulse" it checks in often, and with a "scope" it says who is working."""
        return {}

    def looks(self) -> dict[str, str]:
        """For the style sheet."""
        return {}

    def check_in(self) -> None:
        """A browser that is showing this screen has asked whether the kernel is there."""

    def follow_browser(self, sign_in: str) -> None:
        """The browser has said who is working."""

    def hear_of_copy(self, reply: dict[str, Any]) -> None:
        """The browser has answered about its copy of the record."""

    def hear_of_download(self, name: str) -> None:
        """The browser has all of that file."""
        if self.inner:
            self.inner.hear_of_download(name)

    def showing(self) -> "Screen":
        return self.inner.showing() if self.inner else self

    def still_scene(self) -> Scene | None:
        """What a saved notebook shows in its place."""
        return self.inner.still_scene() if self.inner else None

    def attach(self, host: Host | None) -> None:
        """Called again when a browser starts to watch, and with None when the widget closes."""
        self.host = host
        if self.inner:
            self.inner.attach(host)

    def hand_over(self, inner: "Screen | None") -> None:
        if self.inner:
            self.inner.attach(None)
        self.inner = inner
        if inner:
            inner.is_in_class = self.is_in_class
        self.showing().move_on()
        if inner and self.host:
            inner.attach(self.host)

    def move_on(self) -> None:
        """What is on show no longer means the same, so messages about the old page will be dropped."""
        self.epoch = next(_epochs)
        self.word = None

    def look_up(self, word: str | None) -> None:
        self.word = word

    def say(self, message: Text, tone: str = "") -> None:
        """Tones are "good" and "wrong"."""
        self.message, self.tone, self.times_said = message, tone, self.times_said + 1
        if message:
            self.word = None

    def recover(self, message: Text) -> None:
        """After an unexpected error, put away whatever may have caused it."""
        self.say(message, "wrong")

    def refresh(self, *, at_once: bool = False) -> None:
        if self.host:
            self.host.refresh(at_once=at_once)

    def download(self, name: str, content: bytes) -> None:
        if self.host:
            self.host.download(name, content)

    def download_when_made(self, make: Callable[[], tuple[str, bytes]]) -> None:
        """For a file that is slow to make. `make` may run on another thread, so it must not read the screen."""
        self.download(*make())
