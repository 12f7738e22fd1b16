"""The buttons that change a page's language. `frontend/language.js` remembers the choice."""

from functools import partial

from ....core.catalogues import Language, languages, offered
from ....language.locale import language_tag
from .. import ui
from ..screen import Host


def switch_place(style: str = "link") -> ui.Node:
    """Where a screen would like its switch. A page fills the first such place, if it needs a switch at all."""
    return ui.el("span", "languages", data_switch=style)


def switch_buttons(host: Host, style: str) -> list[ui.Node]:
    """Each is in its own language, so that whoever cannot read the page can find theirs."""
    return [
        ui.button(
            f"language:{code}",
            language.name,
            partial(host.choose_language, code),
            f"language {style}",
            lang=language_tag(code),
            data_language=code,
        )
        for code, language in offered_beside(host.language).items()
    ]


def offered_beside(read: str) -> dict[str, Language]:
    return {code: languages()[code] for code in offered() if code != read}
