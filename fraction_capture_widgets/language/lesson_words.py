"""A lesson's own words. They are in no Python source, so they are looked up as they are shown."""

from dataclasses import dataclass
from gettext import NullTranslations

from ..core.messages import Message, Text

ASKED, RESULT, NAME_IN_CODE = "question", "result of code", "name in code"
"""Contexts. That of an option, a hint or a reason is its question, so a teacher's own is never half translated."""


@dataclass(frozen=True)
class _LessonWords(Message):
    text: str
    context: str

    def worded(self, catalogue: NullTranslations) -> str:
        return catalogue.pgettext(self.context, self.text)


def lesson_words(text: str, context: str) -> Text:
    """Words that no lesson of ours has are shown as they were written."""
    return _LessonWords(text, context) if text else ""
