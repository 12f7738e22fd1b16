"""Runs one screen: it hands gestures to their parts, and sends what then changed to the layer and the canvas."""

import base64
import logging
from collections.abc import Callable
from functools import partial
from threading import RLock
from typing import Any, Protocol

from ...core.catalogues import ENGLISH, languages
from ...core.errors import CaptureError
from ...core.messages import _, sentences
from ...drawing.painters.canvas import CanvasPainter
from ...drawing.painters.svg import Element
from ...drawing.palette import THEMES
from .inbox import BYTES_IN_A_PART, Inbox
from .languages.reader import Reader
from .layer import Layer
from .notebook_hosts import STORAGES, learn_storage, notebook_host, site_storage
from .page import Page
from .room import Room
from .screen import Screen

# Silent unless someone asks, as some hosts print a callback's log under the cell.
logger = logging.getLogger(__name__.partition(".")[0])
logger.addHandler(logging.NullHandler())
# JupyterLab can deliver widgets' messages on another thread while a cell runs, and all canvases share one manager.
one_at_a_time = RLock()
_MOST_TEXTS = 500


class Outlet(Protocol):
    """Where pages go: a widget's layer, or a class's socket."""

    tree: Element

    def show(self, tree: Element, *, is_watched: bool) -> None: ...

    def whole_page(self) -> dict[str, Any]: ...

    def send(self, content: dict[str, Any]) -> None: ...


class Presenter:
    _may_paint = True

    def __init__(
        self, screen: Screen, reader: Reader, given: str, still_class: str, on_new_parts: Callable[[list[Any]], None]
    ) -> None:
        """`given` is the language that the widget's settings ask for."""
        self._screen, self._on_new_parts = screen, on_new_parts
        self._reader, self._given = reader, given
        self._own_language: str | None = None
        self._asleep = sentences(_("This has gone to sleep."), notebook_host().wake)
        reader.on_change.add(self._reader_changed)
        if screen.is_header:
            reader.headers.add(screen)
        self._inbox = Inbox(self._handle)
        self._painter: CanvasPainter | None = None
        self._theme: str | None = None
        self.room = Room()
        self._handling = True
        screen.attach(self)
        self.page = self._new_page()
        self._start_canvas()
        self.layer = self._open_layer(self.page.tree(has_canvas=self._painter is not None), still_class)
        self._handling = False

    @property
    def parts(self) -> list[Any]:
        return [self._painter.canvas, self.layer] if self._painter else [self.layer]

    @property
    def is_watched(self) -> bool:
        return self._theme is not None

    @property
    def language(self) -> str:
        if self._own_language:
            return self._own_language
        if self._screen.has_own_language and self._given != ENGLISH:
            return self._given
        return self._reader.language(self._given)

    @property
    def beside(self) -> str | None:
        return self._reader.beside

    def show_beside(self, language: str | None) -> None:
        self._reader.show_beside(language)

    @property
    def needs_switch(self) -> bool:
        return self._screen.is_header or self._screen.showing().layout == "board" or not self._reader.headers

    def choose_language(self, language: str) -> None:
        if self._screen.has_own_language:
            self._own_language = language
        else:
            self._own_language = None
            self._reader.choose(language)

    def refresh(self, *, at_once: bool = False) -> None:
        with one_at_a_time:
            if at_once or not self._handling:
                self._send_page()

    def download(self, name: str, content: bytes) -> None:
        view = self._inbox.last_view
        for start in range(0, len(content), BYTES_IN_A_PART):
            part = base64.b64encode(content[start : start + BYTES_IN_A_PART]).decode()
            self.send({"part": part, "start": start, "view": view})
        self.send({"download": name, "size": len(content), "view": view})

    def send(self, content: dict[str, Any]) -> None:
        self.layer.send(content)

    def close(self) -> None:
        self._let_go()
        for part in self.parts:
            part.close()
            part.layout.close()

    def _let_go(self) -> None:
        self._screen.attach(None)
        self._reader.on_change.remove(self._reader_changed)
        self._reader.headers.discard(self._screen)

    def _reader_changed(self) -> None:
        if not self._handling and self._reading() != self._read_as:
            with one_at_a_time:
                self._answer()

    def _reading(self) -> tuple[object, ...]:
        return self._screen.showing().locale, self.beside, self._reader.usual

    def _new_page(self) -> Page:
        self._read_as = self._reading()
        is_alone, is_translated = self._screen.has_own_language, {self.language, self._reader.usual} != {ENGLISH}
        facts = {"alone": "yes" * is_alone, "translated": "yes" * is_translated}
        self._storage = site_storage()
        if self._storage is not None:
            facts["storage"] = self._storage
        return Page(self._screen, asleep=self._asleep, **facts)

    def _open_layer(self, tree: Element, still_class: str) -> Outlet:
        layer = Layer(tree, still=still_class)
        layer.on_msg(self._receive)
        return layer

    def _send_page(self) -> None:
        self.page = page = self._new_page()
        if self._start_canvas():
            self._on_new_parts(self.parts)
        # The theme comes with a browser's first message. Before that there is nothing to paint on.
        if self._painter and self._theme and page.main_scene:
            try:
                self._painter.paint(page.main_scene, page.locale)
            except Exception:
                logger.exception("Painting failed, so this board goes on in SVG")
                self._drop_canvas()
        self.layer.show(page.tree(has_canvas=self._painter is not None), is_watched=self.is_watched)
        self._screen.on_shown.tell()

    def _start_canvas(self) -> bool:
        if self._painter or not (self._may_paint and self.page.main_scene):
            return False
        self._painter = CanvasPainter.if_possible(self.page.main_scene)
        self._may_paint = self._painter is not None
        self._paint_afresh()
        return self._may_paint

    def _paint_afresh(self) -> None:
        if self._painter:
            self._painter.forget(self._theme or "light")

    def _drop_canvas(self) -> None:
        if painter := self._painter:
            self._painter, self._may_paint = None, False
            self._on_new_parts(self.parts)
            painter.canvas.close()
            painter.canvas.layout.close()

    def _receive(self, _layer: object, message: object, _buffers: object) -> None:
        with one_at_a_time:
            match message:
                case {"room": [int(width), int(height)]}:
                    self.room = Room.reported(width, height)
                    if self.is_watched:  # A browser's first report comes just before its theme.
                        self._answer()
                case {"theme": str(theme)} if theme in THEMES:
                    self._theme = theme
                    self._paint_afresh()
                    self._answer(partial(self._screen.attach, self))
                case {"language": str(language)} if language in languages():
                    self._reader.choose(language)
                case {"texts": list(texts), "ask": str(ask)} if len(texts) <= _MOST_TEXTS:
                    from .languages.notebook_text import translated  # A page in English has no need of it.

                    self.layer.send({"texts": [translated(text, self.language) for text in texts], "ask": ask})
                case {"canvas": "missing"}:
                    self._answer(self._drop_canvas)
                case {"beat": _}:
                    if self._quietly(self._screen.check_in):
                        self.send({"alive": True})  # Without this, the browser stops saying "Saved".
                case {"copy": str()} if isinstance(message, dict):
                    self._quietly(partial(self._screen.hear_of_copy, message))
                case {"storage": str(storage)} if storage in STORAGES:
                    learn_storage(storage)
                    if site_storage() != self._storage:
                        self._answer()
                case {"downloaded": str(name)}:
                    self._quietly(partial(self._screen.hear_of_download, name))
                case {"download": "cut"}:
                    words = _("That file did not all arrive, so it is not in your downloads. Try again.")
                    self._answer(partial(self._screen.showing().say, words, "wrong"))
                case {"who": str(sign_in)}:
                    self._answer(partial(self._screen.follow_browser, sign_in))
                case {"page": "missed"}:
                    self.layer.send(self.layer.whole_page())
                    self._answer(self._paint_afresh)
                case dict():
                    self._inbox.receive(message)

    def _quietly(self, work: Callable[[], object]) -> bool:
        """No page is sent unless something has changed, as that would end a drag. False if the work failed."""
        try:
            work()
        except Exception:
            logger.exception("%s could not check in", type(self._screen).__name__)
            return False
        return True

    def _handle(self, key: str, value: object, epoch: object) -> None:
        handler = self.page.handlers.get(key)
        if handler and (epoch == self.page.epoch or key in self.page.timeless):
            self._answer(partial(handler, value))
        else:
            self._answer()  # A browser that has missed a patch finds out from the next one's number.

    def _answer(self, work: Callable[[], object] | None = None) -> None:
        """Do any work, and then send the page once, whatever went wrong."""
        self._handling = True
        try:
            try:
                if work:
                    work()
            except CaptureError as error:
                self._screen.showing().say(error.reason, "wrong")
            self._screen.after_gesture.tell()
            self._send_page()
        except Exception:
            logger.exception("%s failed", type(self._screen).__name__)
            self._apologise()
        finally:
            self._handling = False

    def _apologise(self) -> None:
        apology = _("Something went wrong on our side. Your work is safe. Please try again.")
        self._screen.showing().recover(apology)
        try:
            self._send_page()
        except Exception:
            # The screen cannot be drawn at all, so the last good page stays, with the apology below it.
            tag, facts, children = self.layer.tree
            note = "p", {"class": "fcw-note fcw-wrong", "role": "alert"}, (self.page.locale.say(apology),)
            self.layer.show(
                (tag, facts, (*(child for child in children if child != note), note)), is_watched=self.is_watched
            )
