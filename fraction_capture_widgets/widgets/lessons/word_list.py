"""The glossary in a lesson's header: a list of every word, and the entries that the lesson's own text opens."""

import json
from collections.abc import Sequence
from functools import cache

from ...classroom.course import LESSONS
from ...core.messages import Text, _
from ...explanations.glossary.words import ENTRIES, TOPICS, hard_words, other_meanings
from ...language.locale import Locale
from ..runtime import ui
from ..runtime.glossing import entry_view, heading, word_button
from ..runtime.languages.beside import beside_buttons, locale_beside, show_beside
from ..runtime.screen import Screen


class WordList:
    def __init__(self, screen: Screen, lesson: object) -> None:
        self._screen, self._first = screen, next((each.words.split() for each in LESSONS if each.id == lesson), [])
        self._is_open = False
        self._asked: tuple[str, str] | None = None

    def button(self) -> ui.Node:
        return ui.button("words", _("Picture glossary"), self._toggle, aria_expanded=str(self._is_open).lower())

    def view(self) -> ui.Child:
        if not self._is_open:
            return None
        groups = {_("Words in this lesson"): self._first}
        groups |= {topic: [key for key in words if key not in self._first] for topic, words in TOPICS.items()}
        both = beside_buttons(self._screen, "list-beside")
        listed = (self._group(title, keys) for title, keys in groups.items() if keys)
        return ui.div("panel stack", ui.div("line", *both) if both else None, *listed)

    def for_the_text(self) -> ui.Node:
        """`frontend/words.js` marks these words in the notebook's Markdown, asks for one, and shows a copy of this."""
        key, ask = self._asked or (None, None)
        node = ui.div(
            "",
            entry_view(self._screen, key) if key else None,
            hidden="",
            aria_hidden="true",
            data_words=_spellings(self._screen.locale),
            data_word_name=_("{word}: what it means", word="%"),
            data_answers=ask,
        )
        asker = ui.div("", node, hidden="", data_id="text-word")
        asker.handler = self._ask
        return asker

    def _group(self, title: Text, keys: Sequence[str]) -> ui.Node:
        """An open entry comes next after its word. The style sheet puts it below that word's line."""
        screen, beside = self._screen, locale_beside(self._screen)
        buttons = [word_button(screen, key, heading(screen.locale, key), "button term", beside) for key in keys]
        if screen.word is None or screen.word not in keys:
            return ui.div("stack", ui.el("b", "", title), ui.div("terms", ui.row(*buttons, label=title)))
        cut = keys.index(screen.word) + 1
        rest = ui.row(*buttons[cut:], label=title) if buttons[cut:] else None
        entry = entry_view(screen, screen.word)
        return ui.div("stack", ui.el("b", "", title), ui.div("terms", ui.row(*buttons[:cut], label=title), entry, rest))

    def _toggle(self) -> None:
        self._is_open = not self._is_open
        self._screen.look_up(self._first[0] if self._is_open and self._first else None)

    def _ask(self, sent: object) -> None:
        match sent:
            case {"word": str(key), "ask": str(ask)} if key in ENTRIES:
                self._asked = key, ask[:64]
            case {"beside": str(code)}:
                show_beside(self._screen, code)


@cache
def _spellings(locale: Locale) -> str:
    return json.dumps([hard_words(locale), other_meanings(locale)], separators=(",", ":"), ensure_ascii=False)
