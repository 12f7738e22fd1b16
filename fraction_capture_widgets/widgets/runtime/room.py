"""How much room a browser has for a widget, so that a picture can be drawn to fit and not be shrunk."""

from typing import NamedTuple

_WIDEST_CARD, _CARD_PADDING = 800, 24
_NARROWEST, _LARGEST = 240, 4000


class Room(NamedTuple):
    """In sixteenths of the widget's type size, which are pixels except on a projector."""

    width: int = 944
    height: int = 520
    """Of the notebook's view."""

    @classmethod
    def reported(cls, width: int, height: int) -> "Room":
        return cls(*(min(max(size, _NARROWEST), _LARGEST) for size in (width, height)))

    @property
    def card_width(self) -> int:
        """Inside the padding of a screen that is not a board."""
        return min(self.width, _WIDEST_CARD) - _CARD_PADDING
