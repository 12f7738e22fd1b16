"""Voilà serving the current folder, but opening our front page in place of its list of files."""

import webbrowser
from threading import Thread

from voila.app import Voila

from .voila import FRONT_PAGE


class FrontPageVoila(Voila):  # type: ignore[misc]
    def launch_browser(self) -> None:
        address = f"{self.connection_url.rstrip('/')}/voila/render/{FRONT_PAGE}.ipynb"
        print(f"The games are at {address}", flush=True)
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()


if __name__ == "__main__":
    FrontPageVoila.launch_instance()
