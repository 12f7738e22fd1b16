"""What is true of the host that runs this kernel: where work goes, how long it lasts, and how to wake a page."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from ...core.messages import Text, _, quoted, sentences

_RUN_ALL = _("Open the Run menu and choose “Run All Cells”.")
STAY_HERE = _("Tell your teacher. If you reload or close this page, you may lose your work.")
STORAGES = ("lasting", "unproven", "week", "private", "none")
"""What a browser can find out about its own. `frontend/keeping/storage.js` says how."""
_storage = ""


class NotebookHost(NamedTuple):
    saved: Text
    """Where, or for how long."""
    wake: Text
    if_gone: Text
    """For when the kernel or the server does not answer. It may only be busy, so the first step must lose nothing."""
    lasts: bool = True
    shares_folder: bool = False
    """Whether many devices write in one folder."""
    has_own_storage: bool = True
    """Whether all of a page's widgets see one `localStorage`. Colab puts each in a frame of its own."""
    shows_code: bool = True
    caution: Text = ""
    """How work may be lost, for a pupil to read before they begin."""
    forgets: bool = False
    """Whether leaving the page is likely to lose it."""
    wants_copy: bool = False
    """Whether the browser outlasts the folder. Colab's frames have a new origin, and so new storage, at each visit."""


def site_storage() -> str | None:
    """Empty until the browser has said, and None on any other host."""
    return _storage if sys.platform == "emscripten" else None


def learn_storage(storage: str) -> None:
    global _storage
    _storage = storage


def is_own_computer() -> bool:
    is_lent = any(name in os.environ for name in ("BINDER_LAUNCH_HOST", "BINDER_REPO_URL", "JUPYTERHUB_USER"))
    return not (is_lent or "google.colab" in sys.modules or sys.platform == "emscripten")


def class_host(*, is_hub: bool) -> NotebookHost:
    host = notebook_host()
    return NotebookHost(_("Saved with your class"), host.wake, host.if_gone, has_own_storage=False, shows_code=is_hub)


def notebook_host(place: Path | None = None, *, is_copied: bool = False) -> NotebookHost:
    """`place` is the file or folder that is saved in, and `is_copied` says that the browser has a copy of it."""
    name = quoted(place.name) if place else ""
    if "google.colab" in sys.modules:
        wake = _("Open the Runtime menu and choose “Run all”.")
        gone = _("Open the Runtime menu and choose “Run all”. If your work has gone, open your last hand-in.")
        if place and "/drive/" in place.as_posix():
            return NotebookHost(_("Saved in {name}, in Google Drive", name=name), wake, gone, has_own_storage=False)
        saved = _("Kept only until Colab closes this page")
        caution = _("Colab forgets your work if you leave, or stop for a long time.")
        return NotebookHost(saved, wake, gone, lasts=False, has_own_storage=False, caution=caution, forgets=True)
    if sys.platform == "emscripten":
        # Without a service worker, as over plain HTTP, JupyterLite has no drive, and files are in memory only.
        is_in_memory = place is not None and not place.is_relative_to("/drive")
        return _site("none" if is_in_memory and not is_copied else _storage)._replace(wants_copy=is_in_memory)
    is_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
    wake = _("Reload the page.") if is_voila else _RUN_ALL
    if "BINDER_LAUNCH_HOST" in os.environ or "BINDER_REPO_URL" in os.environ:
        return _binder(wake, is_copied=is_copied)
    if is_voila:
        gone = _("Reload the page. If it does not come back, tell your teacher.")
        return NotebookHost(
            _("Saved on the computer that runs these pages"), wake, gone, shares_folder=True, shows_code=False
        )
    if "JUPYTERHUB_USER" in os.environ:
        gone = _("Reload the page, and log in if it asks. Then open the Run menu and choose “Run All Cells”.")
        return NotebookHost(_("Saved in {name}, in your account", name=name), wake, gone)
    gone = _(
        "Open the Run menu and choose “Run All Cells”. You may need to do it twice. "
        "If that does not help, ask an adult to start Jupyter again."
    )
    return NotebookHost(_("Saved in {name}", name=name), wake, gone)


def _site(storage: str) -> NotebookHost:
    gone = _("Reload the page. If it does not start by itself, open the Run menu and choose “Run All Cells”.")
    if storage == "lasting":
        return NotebookHost(_("Saved in this browser"), _RUN_ALL, gone)
    saved = _("Kept only until you leave this page") if storage == "none" else _("Saved in this browser for now")
    caution = {
        "unproven": _("If this is a private or guest window, it will forget your work when it closes."),
        "week": _("This browser may clear your work after a week away. A private window forgets it when it closes."),
        "private": _("This looks like a private window, which forgets your work when it closes."),
        "none": _("This page will forget your work when you close it or reload it."),
    }.get(storage, "")
    gone = STAY_HERE if storage == "none" else gone
    return NotebookHost(saved, _RUN_ALL, gone, lasts=False, caution=caution, forgets=storage in ("private", "none"))


def _binder(wake: Text, *, is_copied: bool) -> NotebookHost:
    """Its next session may be at another of its sites, which cannot see this one's copy."""
    closed = _("If that does not help, follow your link again. If your work has gone, open your last download.")
    saved = _("Saved on Binder for now") if is_copied else _("Kept only until Binder closes")
    caution = _("Binder closes if you are away from this page for about ten minutes.")
    gone = sentences(wake, closed)
    return NotebookHost(saved, wake, gone, lasts=False, caution=caution, forgets=True, wants_copy=True)
