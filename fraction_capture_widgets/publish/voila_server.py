"""Voilà serving the current folder, but opening our front page in place of its list of files."""

import os
import webbrowser
from threading import Thread

from voila.app import Voila

from ..core.catalogues import ENGLISH
from ..core.messages import _
from ..language.locale import locale_of
from .voila import FRONT_PAGE, LANGUAGE_VARIABLE


class FrontPageVoila(Voila):  # type: ignore[misc]
    def launch_browser(self) -> None:
        address = f"{self.connection_url.rstrip('/')}/voila/render/{FRONT_PAGE}.ipynb"
        locale = locale_of(os.environ.get(LANGUAGE_VARIABLE, ENGLISH))
        print(locale.say(_("The games are at {address}", address=address)), flush=True)
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()


if __name__ == "__main__":
    FrontPageVoila.launch_instance()
