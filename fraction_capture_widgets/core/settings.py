"""What a teacher may choose, apart from the rules of a game."""

from dataclasses import dataclass, field

from .catalogues import ENGLISH, languages
from .errors import InputError
from .inputs import flag, one_of
from .messages import _, quoted

TRAPEZOID_MEANINGS = ("inclusive", "exclusive")
NEVER_WRITTEN = {"never written": True}
"""Metadata for a field that no file or code may hold."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """One object for boards, exercises, the set-up form and the class code."""

    hide_sum: bool = False
    hide_scores: bool = False
    typed_sums: bool = False
    hints: bool = True
    words: str = "us"
    trapezoid: str = "inclusive"
    language: str = field(default=ENGLISH, metadata=NEVER_WRITTEN)
    """The one to start in. It belongs to the reader, who may choose another."""

    def __post_init__(self) -> None:
        for name in ("hide_sum", "hide_scores", "typed_sums", "hints"):
            flag(getattr(self, name), name)
        one_of(self.words, "words", ("us", "uk"))
        one_of(self.trapezoid, "trapezoid", TRAPEZOID_MEANINGS)
        as_language(self.language)


def as_language(value: object) -> str:
    return ENGLISH if isinstance(value, str) and value == ENGLISH else one_of(value, "language", languages())


_DEFAULTS = Settings()


def as_settings(value: object) -> Settings:
    if value is None:
        return _DEFAULTS
    if isinstance(value, Settings):
        return value
    raise InputError(_("settings must be made with Settings(...), not {value}.", value=quoted(value)))
