"""The line that says whether work is being saved, and where."""

from ...core.messages import Text, _, sentences
from . import ui
from .notebook_hosts import STAY_HERE, NotebookHost


def saved_mark(host: NotebookHost) -> ui.Node:
    return ui.el("span", "saved" if host.lasts else "saved fragile", host.saved)


def not_saved_mark(words: Text) -> ui.Node:
    return ui.el("span", "saved fragile", words)


def silence_warning(host: NotebookHost, *, is_spoken: bool, is_unsaved: bool, rescue: ui.Child = None) -> ui.Node:
    """The browser shows this by itself, as by then the kernel cannot. A busy kernel is silent too."""
    title = ui.el("p", "title", _("This page is not answering, so nothing new is being saved."))
    wait = _("Wait a moment. If this box stays, do this.")
    advice = STAY_HERE if is_unsaved else host.if_gone  # What could not be saved is in this kernel only.
    steps = [ui.text(wait), rescue, ui.text(advice)] if rescue else [ui.text(sentences(wait, advice))]
    return ui.div("silence", ui.div("", title, *steps), role="alert" if is_spoken else None)
