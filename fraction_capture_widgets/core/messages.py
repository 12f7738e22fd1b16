"""Messages as values: which sentence, with which numbers, shapes and names. Words come only when one is shown."""

import re
import reprlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations

from .values import Value

SOURCE_WORDS = NullTranslations()
"""The catalogue of the US English in which messages are written."""


class Message(ABC):
    @abstractmethod
    def worded(self, catalogue: NullTranslations) -> str: ...

    def __str__(self) -> str:
        """For programs and files. A screen asks its reader's locale instead."""
        return self.worded(SOURCE_WORDS)

    def __format__(self, _spec: str) -> str:
        raise TypeError("A message goes into another message, not into an f-string.")


Text = Message | str
"""A plain string is mathematics or a user's own words, and no catalogue ever changes it."""


def worded(value: object, catalogue: NullTranslations) -> str:
    return value.worded(catalogue) if isinstance(value, Message) else str(value)


@dataclass(frozen=True)
class Phrase(Message):
    source: str
    """Its US English, which is also its key in every catalogue."""
    facts: tuple[tuple[str, object], ...] = ()
    plural: str | None = None
    count: int = 0
    context: str | None = None

    def worded(self, catalogue: NullTranslations) -> str:
        if self.context is not None:
            pattern = catalogue.pgettext(self.context, self.source)
        elif self.plural is None:
            pattern = catalogue.gettext(self.source)
        else:
            pattern = catalogue.ngettext(self.source, self.plural, self.count)
        facts = {name: fact.worded(catalogue) if isinstance(fact, Message) else fact for name, fact in self.facts}
        if facts and (changes := _sound_changes(catalogue)):
            pattern = _WORD_BEFORE_FACT.sub(lambda found: _before(found[1], facts.get(found[2]), changes), pattern)
        return pattern.format_map(facts)


class Series(Value, Message):
    items: tuple[object, ...]
    between: str

    def worded(self, catalogue: NullTranslations) -> str:
        return self.between.join(worded(item, catalogue) for item in self.items)


class Capitalised(Value, Message):
    message: Text

    def worded(self, catalogue: NullTranslations) -> str:
        words = worded(self.message, catalogue)
        return words[:1].upper() + words[1:]


class Agreeing(Value, Message):
    """Words whose translation may give a form for each gender, with "|" between them."""

    forms: Message
    noun: Message

    def worded(self, catalogue: NullTranslations) -> str:
        noun, forms = self.noun.worded(catalogue), self.forms.worded(catalogue).split("|")
        for nouns, form in zip(_GENDERS.worded(catalogue).split("|"), forms[1:], strict=False):
            if noun in map(str.strip, nouns.split(",")):
                return form.strip()
        return forms[0].strip()


def _(source: str, /, **facts: object) -> Message:
    """A sentence or a label, with a fact for each of its named placeholders."""
    return Phrase(source, tuple(facts.items()))


def ngettext(one: str, many: str, count: int, /, **facts: object) -> Message:
    """Like `_`, for a sentence that depends on `{count}`."""
    return Phrase(one, (("count", count), *facts.items()), many, count)


def pgettext(context: str, source: str, /, **facts: object) -> Message:
    """Like `_`, for English that has two meanings, such as "Right"."""
    return Phrase(source, tuple(facts.items()), context=context)


# Translators: Not shown. Some words about shapes may have a form for each gender, as in “convexo|convexa”. List here,
# with commas, your names of the shapes that take the second form. After a “|”, list any that take a third. All others
# take the first. If there are none, write “none”.
_GENDERS = pgettext("grammar: nouns of other genders", "none")
# Translators: Not shown. For words that change before a sound, where a placeholder follows them. Each line has the
# word, what it becomes, and a regular expression for how the next word begins, with spaces between. English would
# have “a an [aeiou]”. If there are none, write “none”.
_SOUND_CHANGES = pgettext("grammar: words that change before a sound", "none")
_WORD_BEFORE_FACT = re.compile(r"\b(\w+)(?= [“«\"]?\{(\w+))")
_Changes = dict[str, list[tuple[str, re.Pattern[str]]]]


@lru_cache(maxsize=32)
def _sound_changes(catalogue: NullTranslations) -> _Changes:
    changes: _Changes = {}
    for line in _SOUND_CHANGES.worded(catalogue).splitlines():
        match line.split():
            case [word, becomes, sound]:
                begins = re.compile(f'[“«"]?(?:{sound})', re.IGNORECASE)
                changes.setdefault(word, []).append((becomes, begins))
                changes.setdefault(word.capitalize(), []).append((becomes.capitalize(), begins))
    return changes


def _before(word: str, fact: object, changes: _Changes) -> str:
    """Only the catalogue's own word changes. The fact, which may be someone's name, never does."""
    return next((becomes for becomes, begins in changes.get(word, ()) if begins.match(str(fact))), word)


def sentences(*parts: Text | None) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    present = tuple(part for part in parts if part)
    if len(present) > 1:
        return Series(present, " ")
    return present[0] if present else ""


def listed(items: Iterable[object]) -> Text:
    """A, B and C. No items give an empty string."""
    *first, last = every = list(items) or [""]
    return _("{first} and {last}", first=Series(tuple(first), _between(every)), last=last) if first else as_text(last)


def either(items: Iterable[object]) -> Text:
    """A, B or C."""
    *first, last = every = list(items) or [""]
    return _("{first} or {last}", first=Series(tuple(first), _between(every)), last=last) if first else as_text(last)


def in_a_row(items: Iterable[object]) -> Text:
    """A, B, C."""
    every = tuple(items)
    return Series(every, _between(every))


def _between(items: Iterable[object]) -> str:
    """A comma cannot part names such as "Lopez, Ana". It can part pairs such as (1, 2)."""
    has_comma = any(isinstance(each, str) and ", " in each and not each.startswith("(") for each in items)
    return "; " if has_comma else ", "


def as_text(fact: object) -> Text:
    return fact if isinstance(fact, Message) else str(fact)


def sentence(clause: Text) -> Message:
    return _("{clause}.", clause=Capitalised(clause))


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        repr(x)  # Raises for a huge one, which a newer Python would describe in its own words.
        return super().repr_int(x, level)


def quoted(value: object, longest: int = 60) -> Text:
    """Name a card, or a user's value in an error, however long it is."""
    if isinstance(value, Message):
        return _("“{words}”", words=value)
    if isinstance(value, str):
        text = value if len(value) <= longest else value[:longest] + "…"
        return f"“{text.encode(errors='replace').decode()}”"
    try:
        return _Brief().repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return _("a huge number")
