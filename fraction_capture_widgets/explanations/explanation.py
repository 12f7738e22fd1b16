"""An explanation: a few steps, each with a message, and perhaps mathematics and a picture."""

from typing import Any

from ..core.messages import Text
from ..core.values import Value
from ..drawing.scene import Scene


class Step(Value):
    text: Text
    math: Any = None
    """A true SymPy relation, or None."""
    line: str = ""
    """The mathematics as a pupil would write it."""
    picture: Scene | None = None


class Explanation(Value):
    title: Text
    steps: tuple[Step, ...]
    holds: bool | None = None
    """Whether what was asked about is true. None if nothing was claimed."""
    subject: Scene | None = None
    """What the question is about, with nothing given away."""
