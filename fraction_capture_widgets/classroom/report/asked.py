"""A recorded question and its answers, in words. A class meets the same ones, so each is worked out once."""

import json
from contextlib import suppress
from functools import cached_property, lru_cache

from ...core.errors import InputError
from ...core.messages import Series, Text, _, quoted
from ...exercises.alike import kind_like
from ...exercises.fixed import FIXED_KINDS, as_asked
from ...exercises.forms import ChooseIt, TypeIt
from ...exercises.question import AnyQuestion
from ...exercises.registry import KINDS_OF_QUESTION, question_from_data, question_to_data
from ...games.storage.message_data import message_from_data

_UNREADABLE = _("(This cannot be shown.)")


class Asked:
    def __init__(self, key: str) -> None:
        self.key, data = key, json.loads(key)
        self.question: AnyQuestion | None = None
        """None for version 1, which kept only words, and for a kind that this release does not know."""
        self.words: Text = _why_unread(data)
        self.luck = 0.0
        self._answers: dict[str, Text] = {}
        self._shows: dict[str, bool] = {}
        with suppress(InputError):
            if isinstance(data, str):
                self.words = message_from_data(data)
            else:
                self.question = question = question_from_data(data)
                self.words, self.luck = _in_words(question), question.guess
                if question.kind in FIXED_KINDS:  # One record may have its sentences, and another their names.
                    self.key = json.dumps(question_to_data(as_asked(question)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asked) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    @cached_property
    def choices(self) -> list[Text]:
        return [item.label for item in self.question.view().items] if isinstance(self.question, ChooseIt) else []

    @cached_property
    def like(self) -> str | None:
        """The kind of ours that asks for the same mathematics."""
        return kind_like(self.question) if self.question else None

    @cached_property
    def stands_alone(self) -> bool:
        """Whether its prompt and its choices are all that is needed to answer it."""
        if not isinstance(self.question, TypeIt | ChooseIt):
            return False
        is_sum = isinstance(self.question, TypeIt) and self.question.worked
        return bool(is_sum) or not self.question.view().pictures

    @cached_property
    def has_pictured_options(self) -> bool:
        return bool(self.question and any(item.picture for item in self.question.view().items))

    @cached_property
    def prompt(self) -> Text:
        """Without its picture in words."""
        return self.question.view().prompt if self.question else self.words

    @cached_property
    def right_answer(self) -> Text:
        return self.question.key_in_words if self.question and self.question.is_marked else ""

    def answer(self, given: object) -> Text:
        if (key := repr(given)) not in self._answers:
            self._answers[key] = self._described(given)
        return self._answers[key]

    def could_show(self, misconception: str) -> bool:
        """Taken as true where only words were kept."""
        if misconception not in self._shows:
            self._shows[misconception] = not self.question or self.question.could_show(misconception)
        return self._shows[misconception]

    def _described(self, given: object) -> Text:
        with suppress(InputError):
            if not self.question:
                return message_from_data(given) if isinstance(given, str) else _UNREADABLE
            if self.question.mark(answer := self.question.read_answer(given)).allowed:
                return self.question.describe(answer)
        if given is None:  # The button that a check has.
            return _("I do not know yet")
        return given if isinstance(given, str) else _UNREADABLE


def asked(data: object) -> Asked:
    return _known(json.dumps(data))


_known = lru_cache(maxsize=5000)(Asked)


def _why_unread(data: object) -> Text:
    match data:
        case {"kind": str(kind)} if kind not in KINDS_OF_QUESTION and kind not in FIXED_KINDS:
            return _("(This version of the package does not know questions of the kind {kind}.)", kind=quoted(kind))
    return _UNREADABLE


def _in_words(question: AnyQuestion) -> Text:
    """Where the prompt has no numbers, its options may be all that tells it from the next."""
    summary, labels = question.summary(), tuple(item.label for item in question.view().items)
    if question.is_marked and not _has_numbers(summary) and _has_numbers(options := Series(labels, "; ")):
        return _("{question} ({options})", question=summary, options=options)
    return summary


def _has_numbers(words: Text) -> bool:
    """Judged by the English, so that the report says the same in every language."""
    return any(map(str.isdigit, str(words)))
