"""The package's errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations

from .messages import Message, Text, as_text, worded


class CaptureError(ValueError):
    """The base of every error that this package raises."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(each) if isinstance(each, Message) else each for each in args))
        # Kept as a message, so that a screen can word it for its own reader.
        self.reason: Text = as_text(args[0]) if args else ""

    def _render_traceback_(self) -> list[str]:
        # IPython shows these lines in place of a traceback, which no pupil could read.
        return [str(self)]


class InputError(CaptureError):
    """An option, text, shape or file cannot be used."""


@contextmanager
def errors_worded_by(catalogue: NullTranslations) -> Iterator[None]:
    """For a public function, whose caller reads an error as a string."""
    try:
        yield
    except InputError as error:
        error.args = (worded(error.reason, catalogue),)
        raise
