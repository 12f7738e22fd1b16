"""The widget that shows a screen: an input layer, over a canvas where the screen is a board."""

import base64
import sys
from functools import partial
from html import escape
from typing import Any

import ipywidgets
from IPython.display import display

from ...core.errors import CaptureError
from ...core.messages import _, sentences
from ...drawing.painters.svg import to_svg
from ...games.chance import fresh_id
from .cells import close_with_cell
from .languages.reader import notebooks_reader
from .notebook_hosts import notebook_host
from .presenter import Presenter
from .screen import Screen

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class Stage(ipywidgets.Box):  # type: ignore[misc]
    _presenter: Presenter | None = None
    _is_publishing = False

    def __init__(self, screen: Screen, language: str | None = None) -> None:
        self._screen, self._language = screen, language or screen.settings.language
        self._still_class = f"fcw-still-{fresh_id()}"
        super().__init__(children=self._present(), _dom_classes=["fcw"])
        close_with_cell(self.close)

    def close(self) -> None:
        """Free the widgets. Showing it again makes new ones."""
        presenter, self._presenter = self._presenter, None
        if presenter is None:
            return
        super().close()
        presenter.close()
        self.layout.close()
        # ipywidgets hides these on the instance when it closes.
        for name in ("_ipython_display_", "_repr_mimebundle_"):
            self.__dict__.pop(name, None)

    def __repr__(self) -> str:
        return f"<{self._screen.locale.say(self._screen.in_brief())}>"

    def _publish(self, **traits: object) -> None:
        """Set traits, and so run whatever a notebook has tied to them."""
        was_publishing, self._is_publishing = self._is_publishing, True
        try:
            with self.hold_trait_notifications():  # So that whoever hears of one finds the others up to date.
                for name, value in traits.items():
                    self.set_trait(name, value)
        finally:
            self._is_publishing = was_publishing

    def notify_change(self, change: dict[str, Any]) -> None:
        """After a pupil's move, an observer that fails stops neither the move nor the news of other traits."""
        try:
            super().notify_change(change)
        except Exception as error:
            if not self._is_publishing:
                raise
            cause = error.reason if isinstance(error, CaptureError) else f"{type(error).__name__}: {error}"
            self._screen.showing().say(
                _("Something that is tied to this could not follow it. {cause}", cause=cause), "wrong"
            )
            self._screen.refresh()

    def _present(self) -> list[Any]:
        show = partial(setattr, self, "children")
        self._presenter = Presenter(self._screen, notebooks_reader, self._language, self._still_class, show)
        return self._presenter.parts

    def _ipython_display_(self, **_options: object) -> None:
        if self._presenter is None:
            self.children, self.layout = self._present(), ipywidgets.Layout()
            self.open()
        close_with_cell(self.close)
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        display({WIDGET_VIEW: view, "text/plain": repr(self)}, raw=True)
        display({"text/html": self._still(), "text/plain": ""}, raw=True)

    def _still(self) -> str:
        """What a saved notebook shows when it has no kernel. A live layer hides it."""
        scene, image, locale = self._screen.still_scene(), "", self._screen.showing().locale
        if scene:
            source = base64.b64encode(to_svg(scene, locale, backdrop=True).encode()).decode()
            words = escape(locale.say(scene.words))
            image = f'<br><img alt="{words}" width="480" src="data:image/svg+xml;base64,{source}">'
        advice = sentences(_("If this does not wake up:"), notebook_host().wake)
        if "google.colab" in sys.modules:  # It loads anywidget from there.
            blocked = _("If that does not help, tell your teacher. Your school may be blocking cdn.jsdelivr.net.")
            advice = sentences(advice, blocked)
        # A host that has lost the widget prints an error in its place, as bare text.
        # Child selectors only, or the browser would check them again at every move.
        hide_error = (
            ".jp-OutputArea-child:has(+ div > div > .fcw-still) > .jupyter-widgets:not(:has(> *)){display:none}"
        )
        return (
            f'<div class="fcw-still {self._still_class}"><style>{hide_error}</style>'
            f"<b>{escape(locale.say(self._screen.title))}</b><br>{escape(locale.say(advice))}{image}</div>"
        )


def screen_of(widget: object) -> Screen | None:
    """A public attribute would have to be kept for good."""
    return widget._screen if isinstance(widget, Stage) else None  # noqa: SLF001
