"""How a board is laid out in the room that it has. `frontend/styles/table.css` has the other half."""

from typing import NamedTuple

from ..runtime.room import Room

_GAPS = 30
"""The padding at both sides, and the gap between the table and the side."""


class Fit(NamedTuple):
    name: str
    table: tuple[int, int]
    """The width and height to draw the game in."""
    side: int
    """The width inside the panel that holds the dice or cards."""

    @property
    def is_stacked(self) -> bool:
        return self.name == "narrow"


def fit_for(room: Room) -> Fit:
    """The heights leave space for the scores, the message and the saving strip, in a language longer than English."""
    if room.width >= 800:
        return Fit("wide", (room.width - _GAPS - 280, min(max(room.height - 152, 372), 500)), 256)
    if room.width >= 520:
        return Fit("medium", (room.width - _GAPS - 208, min(max(room.height - 228, 372), 500)), 186)
    return Fit("narrow", (room.width - 12, 384), room.width - 34)
