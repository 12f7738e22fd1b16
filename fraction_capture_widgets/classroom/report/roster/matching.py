"""Sets the names that pupils typed against the class list, and says where that is a guess."""

from collections import defaultdict
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from ....core.messages import Text, _, either, listed, quoted
from .class_list import ClassList, Listed
from .headings import words_of

Words = tuple[str, ...]
_ALIKE = 0.75


class Attendance(NamedTuple):
    listed: int
    missing: list[str]
    """Nothing that was handed in could be theirs."""
    empty: list[str]
    """Their files have no work in them."""
    unsure: list[tuple[str, list[str]]]
    """A typed name, and whose it may be."""
    shortened: list[tuple[str, str]]
    """A typed name that is part of only one name on the list, and that name."""
    split: list[tuple[str, list[str]]]
    """A name on the list, and the several typed names that fit it."""
    strangers: list[str]
    letters_guessed: bool

    def doubts(self) -> list[Text]:
        unsure = (
            _(
                "Not sure: the work named {typed} may be by {pupils}. Check who has handed in.",
                typed=quoted(typed),
                pupils=either(names),
            )
            for typed, names in self.unsure
        )
        split = (
            _(
                "{pupil} may have worked as {typed}. Each of those is counted apart.",
                pupil=name,
                typed=listed(map(quoted, typed)),
            )
            for name, typed in self.split
        )
        guessed = _("The list's accented letters had to be guessed. If any look wrong, save it as CSV UTF-8.")
        return [*unsure, *split, *([guessed] if self.letters_guessed else [])]


class _Name(NamedTuple):
    words: Words
    first_names: list[Words]

    @classmethod
    def of(cls, pupil: Listed) -> "_Name":
        return cls(words_of(pupil.name), [words for name in pupil.first_names if (words := words_of(name))])

    def is_written(self, typed: Words) -> bool:
        return sorted(typed) == sorted(self.words) or _run_together(typed) == _run_together(self.words)

    def is_shortened_to(self, typed: Words) -> bool:
        """A first name, perhaps with more of the name or its initials."""
        return any(
            _run_together(typed) in (_run_together(first), first[0])
            or (typed[0] == first[0] and self._has_the_rest(typed))
            for first in self.first_names
        )

    def has_the_pet_name(self, typed: Words) -> bool:
        return any(_begins(first[0], typed[0]) for first in self.first_names) and self._has_the_rest(typed)

    def is_like(self, typed: Words) -> bool:
        """A surname alone, a pet name, a slip in typing, or more of the name than the list has."""
        if typed[0] in self.words and (len(self.words) == 1 or self._has_the_rest(typed)):
            return True
        if any(_alike(typed[0], first[0]) for first in self.first_names):
            return len(self.words) == 1 or self._has_the_rest(typed) or _alike(typed[-1], self.words[-1])
        return len(typed) > 1 and len(typed[-1]) > 2 and typed[-1] in self.words

    def _has_the_rest(self, typed: Words) -> bool:
        others = list(self.words)
        if typed[0] in others:
            others.remove(typed[0])
        return all(any(_begins(word, part) for word in others) for part in typed[1:])


def attendance(class_list: ClassList, has_work: Mapping[str, bool]) -> Attendance:
    """`has_work` is by typed name."""
    names, shown = list(map(_Name.of, class_list.pupils)), [pupil.name for pupil in class_list.pupils]
    typed_for = defaultdict[int, list[str]](list)
    doubts, strangers = [], []
    shortened: dict[str, int] = {}
    for typed in has_work:
        words = words_of(typed) or (typed,)
        exact = [at for at, name in enumerate(names) if name.is_written(words)]
        fits = [at for at, name in enumerate(names) if name.is_shortened_to(words)]
        # A list with "Sam" and "Sam B" does not say which of them typed "Sam".
        fits = exact if exact and len(words) > 1 else sorted({*exact, *fits})
        if len(fits) == 1:
            typed_for[fits[0]].append(typed)
            if not exact:
                shortened[typed] = fits[0]
        elif fits := fits or [at for at, name in enumerate(names) if name.is_like(words)]:
            doubts.append((typed, fits))
        else:
            strangers.append(typed)
    # "Sam" may be Samuel and not Sam Roy, unless Samuel has work of his own.
    without_work = [at for at in range(len(names)) if at not in typed_for]
    for typed, taken in list(shortened.items()):
        if rivals := [at for at in without_work if names[at].has_the_pet_name(words_of(typed))]:
            del shortened[typed]
            typed_for[taken].remove(typed)
            doubts.append((typed, sorted([taken, *rivals])))
    in_doubt = {at for _typed, fits in doubts for at in fits}
    return Attendance(
        listed=len(names),
        missing=[name for at, name in enumerate(shown) if at not in typed_for and at not in in_doubt],
        empty=[shown[at] for at, typed in sorted(typed_for.items()) if typed and not any(map(has_work.get, typed))],
        unsure=[(typed, [shown[at] for at in fits]) for typed, fits in doubts],
        shortened=[(typed, shown[at]) for typed, at in shortened.items()],
        split=[(shown[at], typed) for at, typed in sorted(typed_for.items()) if len(typed) > 1],
        strangers=strangers,
        letters_guessed=class_list.letters_guessed,
    )


def _run_together(words: Words) -> str:
    """Mary Ann may be Maryann, but Jo E is not Joe."""
    ends_in_an_initial = bool(words) and len(words[-1]) == 1 and words[-1].isascii() and words[-1].isalpha()
    return (" " if ends_in_an_initial else "").join(words)


def _begins(word: str, part: str) -> bool:
    # Pupil 1 is not short for Pupil 12.
    return word == part or (word.startswith(part) and not part.isdigit())


def _alike(typed: str, known: str) -> bool:
    if typed.isdigit() or known.isdigit():
        return typed == known
    is_pet_name = min(len(typed), len(known)) > 1 and (known.startswith(typed) or typed.startswith(known))
    return is_pet_name or SequenceMatcher(None, typed, known).ratio() >= _ALIKE
