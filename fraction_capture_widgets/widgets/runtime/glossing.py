"""Makes buttons of the hard words in a screen's glossed text, and shows the entry of the one that was pressed."""

from collections.abc import Iterable
from functools import partial

from ...core.messages import Capitalised, Text, _
from ...explanations.glossary.entry import Entry
from ...explanations.glossary.words import ENTRIES, entry_for, find_hard_words
from ...language.locale import Locale
from ...language.speech import phrase_book
from ...language.stacking import closing_marks, opening_marks
from . import ui
from .languages.beside import beside_buttons, locale_beside
from .pictures import decoration
from .screen import Screen

Part = ui.Node | ui.Ready | ui.Stacked | Text


def heading(locale: Locale, key: str) -> str:
    return ENTRIES[key].spellings(locale)[0]


def word_button(screen: Screen, key: str, words: str, classes: str, beside: Locale | None = None) -> ui.Node:
    is_open = key == screen.word
    node = ui.el("button", classes, words, data_id=f"word:{key}", aria_expanded=str(is_open).lower())
    if beside:  # One label could not be in two languages.
        node.children += " ", ui.el("span", "second", heading(beside, key), lang=beside.language)
    else:
        node.attrs["aria-label"] = _("{word}: what it means", word=words)
    node.handler = lambda _value: screen.look_up(None if is_open else key)
    return node


def entry_view(screen: Screen, key: str) -> ui.Node:
    entry, own, beside = entry_for(key, screen.settings), screen.locale, locale_beside(screen)
    words, speaker = _definition(own, key, entry, tabindex=-1, data_focus="", data_spoken="entry"), ui.speaker("entry")
    if beside:
        second, its_speaker = _definition(beside, key, entry, data_spoken="beside"), ui.speaker("beside")
        its_speaker.attrs["data-book"] = phrase_book(beside)
        its_speaker.attrs |= {"aria-label": beside.say(speaker.attrs["aria-label"]), "lang": beside.language}
        words = ui.div("both", ui.div("aloud", words, speaker), ui.div("aloud", second, its_speaker))
    close = ui.button("word:close", _("Close"), partial(screen.look_up, None))
    buttons = ui.div("line", *beside_buttons(screen, "beside"), None if beside else speaker, close)
    title = Capitalised(heading(own, key))
    return ui.div("entry", decoration(entry.picture()), words, buttons, role="dialog", aria_label=title, data_key=key)


def _definition(locale: Locale, key: str, entry: Entry, **attrs: object) -> ui.Node:
    title = ui.el("b", "", Capitalised(heading(locale, key)))
    return ui.div("definition", title, ui.text(locale.say(entry.meaning)), lang=locale.language, **attrs)


class Glossing:
    """One pass over a view. Only the first use of a word on the page is marked."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._marked = screen, set[str]()
        self._is_entry_due = False

    def parts(self, parts: Iterable[Part], *, is_column: bool = True) -> list[Part]:
        """The entry goes below its word, in the nearest column. A board's style sheet has a place for it."""
        glossed: list[Part] = []
        for part in parts:
            if isinstance(part, ui.Stacked) and part.is_glossed:
                glossed += self._runs(self._screen.locale.say(part.text))
            elif isinstance(part, ui.Node) and part.children:
                is_stack = self._screen.layout != "board" and "fcw-stack" in part.attrs.get("class", "")
                was_due, self._is_entry_due = self._is_entry_due, False
                children = self.parts(part.children, is_column=is_stack)
                self._is_entry_due |= was_due
                glossed.append(ui.Node(part.tag, part.attrs, children, part.handler, part.scene))
            else:
                glossed.append(part)
            if is_column and self._is_entry_due and self._screen.word:
                self._is_entry_due = False
                glossed.append(entry_view(self._screen, self._screen.word))
        return glossed

    def _runs(self, text: str) -> list[Part]:
        runs, done = list[Part](), 0
        for key, start, end in find_hard_words(text, self._screen.locale):
            if key in self._marked:
                continue
            self._marked.add(key)
            self._is_entry_due |= key == self._screen.word
            # A line may break beside a button, even where punctuation touches it.
            before, after = opening_marks(text[done:start]), closing_marks(text[end:])
            word = word_button(self._screen, key, text[start:end], "word link")
            runs += ui.Stacked(text[done : start - len(before)]), ui.el("span", "tied", before, word, after)
            done = end + len(after)
        return [*runs, ui.Stacked(text[done:])]
