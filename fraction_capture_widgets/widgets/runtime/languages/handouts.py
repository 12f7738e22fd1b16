"""The language of what a teacher prints for pupils, who may not all read the teacher's."""

from ....core.catalogues import languages, offered
from ....core.messages import _
from .. import ui
from ..screen import Screen


def readers_language(screen: Screen) -> str:
    return screen.host.language if screen.host else screen.settings.language


class HandoutLanguage:
    """It is the reader's until another is chosen."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._chosen: str | None = None

    @property
    def code(self) -> str:
        return self._chosen or readers_language(self._screen)

    def menu(self, place: str = "paper") -> ui.Node:
        """A long screen may have it in several places."""
        in_use = self.code, readers_language(self._screen)
        names = {code: languages()[code].name for code in offered(*in_use)}

        def choose(fields: ui.Fields) -> None:
            self._chosen = fields.chosen("language", {code: code for code in names})

        menu = ui.menu("language", _("Language of handouts"), names, self.code)
        return ui.form(f"handouts:{place}", choose, menu, live=True)
