"""A screen that the class's server runs. Each has one reader, whose language its whole page follows."""

from typing import Literal

from ...core.catalogues import ENGLISH
from ...core.messages import Text, _
from ..runtime.screen import Screen

Role = Literal["pupil", "teacher", "projector"]
LOST = _("The class is not answering. Your saved work is safe, and this page will come back by itself.")


def language_cookie(role: Role) -> str:
    """The teacher's screen and the projector share a browser, and so may a pupil's page that the teacher is trying."""
    return f"fraction-capture-language-{role}"


class ClassScreen(Screen):
    role: Role

    @property
    def has_own_language(self) -> bool:
        """Only a pupil's bar has a lesson to keep in step with."""
        return self.role != "pupil"

    @property
    def page_title(self) -> Text:
        return self.title

    def facts(self) -> dict[str, str]:
        """For `frontend/live/socket.js`."""
        return {
            "language": self.host.language if self.host else ENGLISH,
            "cookie": language_cookie(self.role),
            "heading": self.locale.say(self.page_title),
            "lost": self.locale.say(LOST),
        }
