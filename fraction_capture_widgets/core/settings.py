"""What a teacher may choose, apart from the rules of a game."""

from dataclasses import dataclass

from .errors import InputError
from .inputs import flag, one_of
from .messages import _, quoted

TRAPEZOID_MEANINGS = ("inclusive", "exclusive")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """One object for boards, exercises, the set-up form and the class code."""

    hide_sum: bool = False
    hide_scores: bool = False
    typed_sums: bool = False
    hints: bool = True
    words: str = "us"
    trapezoid: str = "inclusive"

    def __post_init__(self) -> None:
        for name in ("hide_sum", "hide_scores", "typed_sums", "hints"):
            flag(getattr(self, name), name)
        one_of(self.words, "words", ("us", "uk"))
        one_of(self.trapezoid, "trapezoid", TRAPEZOID_MEANINGS)


def as_settings(value: object) -> Settings:
    if value is None:
        return Settings()
    if isinstance(value, Settings):
        return value
    raise InputError(_("settings must be made with Settings(...), not {value}.", value=quoted(value)))
