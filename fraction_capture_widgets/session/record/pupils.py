"""Pupils' names: when two are the same pupil, and what their folders and files are called."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from ...core.inputs import items, name_key, person_name

Pupils = tuple[str, ...]
"""One name, a pair's two, or none for work done without a name."""

NAMELESS_FOLDER = "guest"
# Joiners and variation selectors change how letters are drawn, so a name keeps them. They never tell pupils apart.
_SHAPING = re.compile("[\u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_LONGEST_IN_A_FILE_NAME = 40


def as_pupils(given: object) -> Pupils:
    """A name with nothing to see in it is no name."""
    by_key: dict[str, str] = {}
    for name in items(given, "pupils", 2):
        if not isinstance(name, str) or pupil_key(name):
            seen = person_name(_visible(name) if isinstance(name, str) else name)
            by_key.setdefault(pupil_key(seen), seen)
    return tuple(name for key, name in by_key.items() if key)


@lru_cache(maxsize=2000)
def pupil_key(name: str) -> str:
    """The same for every way that one pupil might type or paste their name."""
    return name_key(_SHAPING.sub("", _visible(name)))


@lru_cache(maxsize=2000)
def keys_of(pupils: Pupils) -> frozenset[str]:
    return frozenset(map(pupil_key, pupils))


def looks_like(typed: str, known: str) -> bool:
    """Whether one pupil might have typed both. Two sisters might too, so this is only a reason to ask."""
    from difflib import SequenceMatcher  # A first board need not wait for it.

    (fewer, more), numbers = sorted(map(_bare_words, (typed, known)), key=len), map(_digits, (typed, known))
    if not fewer or len(set(numbers) - {""}) > 1:  # Pupil 1 and Pupil 2 were told apart on purpose.
        return False
    shorter, longer = sorted(map("".join, (fewer, more)), key=len)
    shared = sum(block.size for block in SequenceMatcher(None, shorter, longer).get_matching_blocks())
    return more[: len(fewer)] == fewer or len(longer) - shared <= min(len(longer) // 3, 2)


def in_every(many: Sequence[Pupils]) -> Pupils:
    return tuple(name for name in next(iter(many), ()) if all(pupil_key(name) in keys_of(each) for each in many))


def folder_name(pupils: Pupils) -> str:
    """ASCII for any file system, and a digest so that 李明 and 王芳 do not share a folder."""
    if not pupils:
        return NAMELESS_FOLDER
    readable = re.sub(r"[^a-z0-9]+", "-", " ".join(sorted(keys_of(pupils)))).strip("-")[:30] or "pupil"
    return f"{readable}-{_digest(pupils)[:8]}"


def hand_in_name(pupils: Pupils) -> str:
    """Browsers and learning platforms drop what they do not like from a name, but the digest stays."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in " ".join(pupils))
    readable = "-".join("".join(kept).split())[:_LONGEST_IN_A_FILE_NAME] or "pupil"
    return f"{readable}-work-{_digest(pupils)[:6]}.json"


def _visible(name: str) -> str:
    return "".join(
        char
        for char in name
        if _SHAPING.match(char) or (unicodedata.category(char) != "Cf" and char not in _BLANK_LETTERS)
    )


def _bare_words(name: str) -> list[str]:
    """Without capitals, accents, emoji or punctuation."""
    from ...core.typed.ways import folded  # A first board need not wait for it.

    return re.findall(r"[^\W_]+", folded(pupil_key(name)))


def _digits(name: str) -> str:
    return "".join(filter(str.isdigit, pupil_key(name)))


def _digest(pupils: Pupils) -> str:
    return hashlib.sha256("\n".join(sorted(keys_of(pupils))).encode()).hexdigest()
