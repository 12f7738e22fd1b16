"""Fraction pieces in a notebook."""

from ....core.inputs import one_of
from ....core.settings import Settings, as_settings
from ..toy import Held, Toy
from .row import MODELS
from .screen import PiecesScreen


class FractionPieces(Toy):
    """Pieces to cut, join, compare and line up, as a "bar", a "circle", a "set" or a "grid" of hundredths."""

    _trait = "value"
    value = Held(help="What the pieces make, as a `WrittenFraction`. Set it from text or any fraction.")

    def __init__(self, value: object = "3/4", *, model: str | None = None, settings: Settings | None = None) -> None:
        chosen = None if model is None else one_of(model, "model", MODELS)
        super().__init__(PiecesScreen(value, chosen, as_settings(settings)))
