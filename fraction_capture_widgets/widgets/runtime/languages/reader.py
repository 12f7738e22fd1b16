"""Which language is being read. A notebook has one reader, and a class's server has one for each page."""

from weakref import WeakSet

from ....core.catalogues import ENGLISH
from ....core.settings import as_language
from ....games.listeners import Listeners


class Reader:
    def __init__(self, usual: str = ENGLISH) -> None:
        self.usual = usual
        """The language of the notebook's edition, or of the class."""
        self.chosen: str | None = None
        self.beside: str | None = None
        """The second language that the glossary was asked to show."""
        self.on_change = Listeners()
        self.headers = WeakSet[object]()
        """Below a lesson's header, only boards need a switch of their own."""

    def language(self, given: str = ENGLISH) -> str:
        """`given` is that of a widget's settings."""
        return self.chosen or (self.usual if given == ENGLISH else given)

    def choose(self, language: str) -> None:
        if language != self.chosen:
            self.chosen = language
            self.on_change.tell()

    def show_beside(self, language: str | None) -> None:
        self.beside = language
        self.on_change.tell()


notebooks_reader = Reader()


def use_language(language: str) -> None:
    """Start this notebook's widgets in a language, such as "es". Whoever reads them may still choose another."""
    notebooks_reader.usual = as_language(language)
    notebooks_reader.on_change.tell()
