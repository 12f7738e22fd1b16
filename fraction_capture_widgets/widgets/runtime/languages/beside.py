"""The glossary's second language, which stands beside the reader's own."""

from functools import partial

from ....core.catalogues import ENGLISH, languages
from ....core.messages import _
from ....language.locale import Locale, language_tag, locale_for
from .. import ui
from ..screen import Screen
from .switch import offered_beside


def locale_beside(screen: Screen) -> Locale | None:
    code = _shown(screen)
    return locale_for(screen.settings, code) if code else None


def show_beside(screen: Screen, code: str) -> None:
    """Or put it away, if it is on show."""
    if screen.host and code in _offered(screen):
        screen.host.show_beside(None if code == _shown(screen) else code)


def beside_buttons(screen: Screen, key: str) -> list[ui.Node]:
    """The plus tells them from the switch, which has the same names."""
    return [
        ui.button(
            f"{key}:{code}",
            ui.el("span", "", f"+ {languages()[code].name}", lang=language_tag(code)),
            partial(show_beside, screen, code),
            "beside",
            pressed=code == _shown(screen),
            title=_("Show both languages"),
            data_beside=code,
        )
        for code in _offered(screen)
    ]


def _offered(screen: Screen) -> list[str]:
    if screen.host is None:
        return []
    if screen.host.language != ENGLISH:
        return [ENGLISH]
    return list(offered_beside(ENGLISH))


def _shown(screen: Screen) -> str | None:
    """A reader who switches to the second language still sees two."""
    asked = screen.host.beside if screen.host else None
    if asked is None:
        return None
    offered = _offered(screen)
    return asked if asked in offered else next(iter(offered), None)
