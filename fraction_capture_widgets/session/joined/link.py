"""How a kernel reaches the class that it has joined. Nothing else in the package opens a connection."""

import json
import os
from typing import NamedTuple, Protocol
from urllib.parse import urlsplit

from ...core.errors import CaptureError, InputError
from ...core.messages import Text, _
from ...games.storage.message_data import message_from_data
from ..record.entries import Entry, entry_from_data
from .renaming import renamed

ADDRESS, TOKEN, PUPIL = "FRACTION_CAPTURE_CLASS", "FRACTION_CAPTURE_TOKEN", "FRACTION_CAPTURE_PUPIL"
"""Environment variables. A class sets all three for its own pages, and a hub only the first."""
NOT_A_PUPIL = 403
_PATIENCE = 5


class Receipt(NamedTuple):
    news: list[Entry]
    """What the class has had from elsewhere since it was last asked."""
    refused: dict[str, Text]
    """By the entry's id."""
    forgotten: str = ""
    """When the teacher last deleted this pupil's work."""


class NotAPupil(InputError):
    pass


class Link(Protocol):
    def exchange(self, entries: list[Entry]) -> Receipt:
        """Once this returns, what was not refused is on the class's disk. Raises InputError."""


class HttpLink:
    def __init__(self, address: str, token: str, name: str, *, is_hub: bool) -> None:
        self.name, self.is_hub = name, is_hub
        self.panel = ""
        """On a hub, where the pupil's browser finds the class."""
        self._address, self._token, self._since = urlsplit(address), token, 0

    def exchange(self, entries: list[Entry]) -> Receipt:
        import http.client  # It follows no redirect and uses no proxy, so the work can go nowhere else.

        connect = http.client.HTTPSConnection if self._address.scheme == "https" else http.client.HTTPConnection
        connection = connect(self._address.netloc, timeout=_PATIENCE)
        body = json.dumps({"since": self._since, "entries": [entry.data for entry in entries]})
        try:
            path = f"{self._address.path.rstrip('/')}/work"
            connection.request("POST", path, body, {"Authorization": f"Bearer {self._token}"})
            response = connection.getresponse()
            reply = json.loads(response.read())
            if response.status != 200:
                kind = NotAPupil if response.status == NOT_A_PUPIL else InputError
                raise kind(message_from_data(reply["refusal"]))
            news = [renamed(entry_from_data(each), reply["name"], self.name) for each in reply["entries"]]
            refused = {key: message_from_data(cause) for key, cause in reply["refused"].items()}
            self._since, self.panel, forgotten = reply["until"], reply["panel"], reply["forgotten"]
        except CaptureError:
            raise
        except (OSError, http.client.HTTPException, ValueError, LookupError, TypeError):
            raise InputError(_("The class is not answering.")) from None
        finally:
            connection.close()
        return Receipt(news, refused, forgotten)


def link_from_environment() -> HttpLink | None:
    given = os.environ.get
    token, name = given(TOKEN) or given("JUPYTERHUB_API_TOKEN"), given(PUPIL) or given("JUPYTERHUB_USER")
    if (address := given(ADDRESS)) and token and name:
        return HttpLink(address, token, name, is_hub=not given(TOKEN))
    return None
