"""The shape lab on a board, with a way from one polygon to the next."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...core.geometry.polygon import Polygon
from ...core.messages import _
from ...core.settings import Settings
from ..runtime import ui
from ..toys.shape_lab.lab import Lab
from .fit import Fit

_PADDING, _STACKED_HEIGHT = 24, 440


class CloserLook:
    def __init__(
        self, polygons: Mapping[str, Polygon], letters: Sequence[str], letter: str, settings: Settings
    ) -> None:
        self._polygons, self._letters, self._lab = polygons, letters, Lab(settings)
        self._show(letter)

    def view(self, fit: Fit) -> list[ui.Child]:
        width, height = fit.table
        return self._lab.parts(width - _PADDING, _STACKED_HEIGHT if fit.is_stacked else height - _PADDING)

    def others(self) -> list[ui.Node]:
        place, count = self._letters.index(self.letter), len(self._letters)
        return [
            ui.button(name, label, partial(self._show, self._letters[(place + step) % count]), "again")
            for name, label, step in (("before", _("Previous"), -1), ("after", _("Next"), 1))
            if count > 1
        ]

    def _show(self, letter: str) -> None:
        self.letter = letter
        self._lab.show(self._polygons[letter], letter)
