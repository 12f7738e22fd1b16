"""What is true of the host that runs this kernel: where work goes, how long it lasts, and how to wake a page."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from ...core.messages import Text, _, quoted

_RUN_ALL = _("Open the Run menu and choose “Run All Cells”.")


class NotebookHost(NamedTuple):
    saved: Text
    """Where, or for how long."""
    wake: Text
    if_gone: Text
    """For when the kernel or the server does not answer."""
    lasts: bool = True
    shares_folder: bool = False
    """Whether many devices write in one folder."""
    has_own_storage: bool = True
    """Whether all of a page's widgets see one `localStorage`. Colab puts each in a frame of its own."""
    shows_code: bool = True


def is_own_computer() -> bool:
    is_lent = any(name in os.environ for name in ("BINDER_LAUNCH_HOST", "BINDER_REPO_URL", "JUPYTERHUB_USER"))
    return not (is_lent or "google.colab" in sys.modules or sys.platform == "emscripten")


def class_host(*, is_hub: bool) -> NotebookHost:
    return notebook_host()._replace(
        saved=_("Saved with your class"), lasts=True, has_own_storage=False, shows_code=is_hub
    )


def notebook_host(place: Path | None = None) -> NotebookHost:
    """`place` is the file or folder that is saved in."""
    name = quoted(place.name) if place else ""
    if "google.colab" in sys.modules:
        wake = _("Open the Runtime menu and choose “Run all”.")
        gone = _("Open the Runtime menu and choose “Run all”. If your work has gone, open your last hand-in.")
        if place and "/drive/" in place.as_posix():
            return NotebookHost(_("Saved in {name}, in Google Drive", name=name), wake, gone, has_own_storage=False)
        return NotebookHost(_("Kept only until Colab closes this page"), wake, gone, lasts=False, has_own_storage=False)
    if sys.platform == "emscripten":
        gone = _("Reload the page. If it does not start by itself, open the Run menu and choose “Run All Cells”.")
        if place and not place.is_relative_to("/drive"):  # JupyterLite could not start its storage.
            return NotebookHost(_("Kept only until you leave this page"), _RUN_ALL, gone, lasts=False)
        return NotebookHost(_("Saved in this browser"), _RUN_ALL, gone)
    is_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
    wake = _("Reload the page.") if is_voila else _RUN_ALL
    if "BINDER_LAUNCH_HOST" in os.environ or "BINDER_REPO_URL" in os.environ:
        gone = _("Binder may have closed. Follow your link again, and open your last hand-in.")
        return NotebookHost(_("Kept only until Binder closes"), wake, gone, lasts=False)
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
