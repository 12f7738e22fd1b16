"""An explanation: a few steps, each with a message, and perhaps mathematics and a picture."""

from dataclasses import replace
from typing import Any

from ..core.messages import Text, sentences
from ..core.values import Value
from ..drawing.scene import Scene
from .notation.layout import Part, Path, lay_out


class Step(Value):
    text: Text
    math: Any = None
    """A true SymPy relation, or None. All that is shown of it is printed from this."""
    marked: frozenset[Path] = frozenset()
    """The parts of it that have changed."""
    picture: Scene | None = None
    starts_afresh: bool = False
    """Whether it is about something else than the steps before, so that their pictures and working are put away."""
    label: Text = ""
    """Stands just above the mathematics, when that must not be taken for the right method."""

    @property
    def line(self) -> Part | None:
        return None if self.math is None else lay_out(self.math, self.marked)

    def after(self, opening: Text | None) -> "Step":
        return replace(self, text=sentences(opening, self.text))

    def before(self, ending: Text | None) -> "Step":
        return replace(self, text=sentences(self.text, ending))


class Explanation(Value):
    title: Text
    steps: tuple[Step, ...]
    holds: bool | None = None
    """Whether what was asked about is true. None if nothing was claimed, or nothing is proved."""
    subject: Scene | None = None
    """What the question is about, with nothing given away."""
    exact: tuple[Step, ...] = ()
    """The exact reason, with roots and slopes, for those who want it."""
