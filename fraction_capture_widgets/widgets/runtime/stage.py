"""The widget that shows a screen: an input layer, over a canvas where the screen is a board."""

import base64
import logging
from html import escape
from threading import RLock
from typing import Any

import ipywidgets
from IPython.display import display

from ...core.judgement import CaptureError
from ...core.messages import _
from ...drawing.painters.canvas import CanvasPainter
from ...drawing.painters.svg import to_svg
from ...drawing.palette import THEMES
from ...games.chance import fresh_id
from .cells import close_with_cell
from .layer import Inbox, Layer
from .page import Page
from .screen import Screen

# Silent unless someone asks, as some hosts print a callback's log under the cell.
logger = logging.getLogger(__name__.partition(".")[0])
logger.addHandler(logging.NullHandler())
# JupyterLab can deliver widgets' messages on another thread while a cell runs, and all canvases share one manager.
_one_at_a_time = RLock()
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class Stage(ipywidgets.Box):  # type: ignore[misc]
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._inbox = Inbox(self._handle)
        self._layer: Layer | None = None
        self._painter: CanvasPainter | None = None
        self._theme: str | None = None
        self._handling = False
        self._may_paint = True
        self._still_class = f"fcw-still-{fresh_id()}"
        screen.attach(self)
        super().__init__(children=self._make_parts(), _dom_classes=["fcw"])
        close_with_cell(self.close)

    def close(self) -> None:
        """Free the widgets. Showing it again makes new ones."""
        layer, painter = getattr(self, "_layer", None), getattr(self, "_painter", None)
        if layer is None:
            return
        self._layer, self._painter, self._theme = None, None, None
        super().close()
        for part in [layer, *([painter.canvas] if painter else [])]:
            part.close()
            part.layout.close()
        self.layout.close()
        # ipywidgets hides these on the instance when it closes.
        for name in ("_ipython_display_", "_repr_mimebundle_"):
            self.__dict__.pop(name, None)

    def __repr__(self) -> str:
        return f"<{self._screen.title}>"

    def _make_parts(self) -> list[Any]:
        self._layer = Layer(still=self._still_class)
        self._layer.on_msg(self._receive)
        self._page = Page(self._screen)
        parts = self._with_canvas() if self._may_paint and self._page.main_scene else [self._layer]
        self._layer.page = self._page.to_json(has_canvas=self._painter is not None)
        return parts

    def _with_canvas(self) -> list[Any]:
        assert self._page.main_scene
        self._painter = CanvasPainter.if_possible(self._page.main_scene)
        if not self._painter:
            self._may_paint = False
            return [self._layer]
        self._painter.forget(self._theme or "light")
        return [self._painter.canvas, self._layer]

    def _ipython_display_(self, **_options: object) -> None:
        if self._layer is None:
            self.children, self.layout = self._make_parts(), ipywidgets.Layout()
            self.open()
        close_with_cell(self.close)
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        display({_WIDGET_VIEW: view, "text/plain": repr(self)}, raw=True)
        display({"text/html": self._still(), "text/plain": ""}, raw=True)

    def _still(self) -> str:
        """What a saved notebook shows when it has no kernel. A live layer hides it."""
        scene, image = self._page.main_scene or self._screen.hidden_scene(), ""
        if scene:
            source = base64.b64encode(to_svg(scene, backdrop=True).encode()).decode()
            image = f'<br><img alt="{escape(scene.words)}" width="480" src="data:image/svg+xml;base64,{source}">'
        advice = _("If this does not wake up, open the Run menu and choose “Run All Cells”.")
        # A host that has lost the widget prints an error in its place, as bare text.
        # Child selectors only, or the browser would check them again at every move.
        hide_error = (
            ".jp-OutputArea-child:has(+ div > div > .fcw-still) > .jupyter-widgets:not(:has(> *)){display:none}"
        )
        return (
            f'<div class="fcw-still {self._still_class}"><style>{hide_error}</style>'
            f"<b>{escape(self._screen.title)}</b><br>{escape(advice)}{image}</div>"
        )

    @property
    def _is_watched(self) -> bool:
        return self._theme is not None

    def _refresh(self, *, at_once: bool = False) -> None:
        with _one_at_a_time:
            if self._layer and (at_once or not self._handling):
                self._send_page(self._layer)

    def _send_page(self, layer: Layer) -> None:
        self._page = Page(self._screen)
        if self._may_paint and not self._painter and self._page.main_scene:
            self.children = self._with_canvas()
        # The theme comes with a browser's first message. Before that there is nothing to paint on.
        if self._painter and self._theme and self._page.main_scene:
            try:
                self._painter.paint(self._page.main_scene)
            except Exception:
                logger.exception("Painting failed, so this board goes on in SVG")
                self._drop_canvas()
        layer.page = self._page.to_json(has_canvas=self._painter is not None)

    def _download(self, name: str, content: bytes) -> None:
        if self._layer:
            self._layer.send({"download": name, "data": base64.b64encode(content).decode()})

    def _drop_canvas(self) -> None:
        if painter := self._painter:
            self._painter, self._may_paint, self.children = None, False, [self._layer]
            painter.canvas.close()
            painter.canvas.layout.close()

    def _receive(self, _layer: Layer, message: object, _buffers: object) -> None:
        with _one_at_a_time:
            self._read(message)

    def _read(self, message: object) -> None:
        match message:
            case {"theme": str(theme)} if theme in THEMES:
                self._theme = theme
                if self._painter:
                    self._painter.forget(theme)
                self._refresh()
            case {"canvas": "missing"}:
                self._drop_canvas()
                self._refresh()
            case dict():
                self._inbox.receive(message)

    def _handle(self, key: str, value: object, epoch: object) -> None:
        handler = self._page.handlers.get(key)
        if handler is None or epoch != self._page.epoch:
            return
        self._handling = True
        try:
            handler(value)
        except CaptureError as error:
            self._screen.showing().say(str(error), "wrong")
        except Exception:
            logger.exception("%s failed on %r", self, key)
            self._screen.showing().say(
                _("Something went wrong on our side. Your work is safe. Please try again."), "wrong"
            )
        finally:
            self._handling = False
        self._refresh()
