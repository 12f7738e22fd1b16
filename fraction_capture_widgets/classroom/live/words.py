"""The class word, and the made-up names that go on the projector."""

import secrets
from collections.abc import Iterable

from ...games.chance import Chance
from ...session.record.pupils import pupil_key

# Short, easy to spell, and no joke beside any number.
_WORDS = """
acorn apple atom berry boat camel cedar cloud comet coral daisy delta fern frog gecko globe grape hill
kite koala lake lamp leaf lemon lime llama mango maple mars melon mint moon moss nest north ocean olive otter
owl panda pine planet plum pond puma rain river robin rock salt sand seal snow star sun tiger tulip wind zebra
"""
_MADE_UP = "Ada Emmy Euclid Hypatia Maryam Omar Srinivasa Sofia Leonhard Katherine Archimedes Sophie"


def new_class_word() -> str:
    return f"{secrets.choice(_WORDS.split())}{''.join(secrets.choice('23456789') for _each in range(3))}"


def is_the_word(typed: str, word: str) -> bool:
    letters = "".join(filter(str.isalnum, typed.casefold()))
    return secrets.compare_digest(letters.encode(errors="replace"), word.encode())


def made_up_names(seed: object, real: Iterable[str]) -> list[str]:
    """Mathematicians' names, less any that a pupil has."""
    taken = {word for name in real for word in pupil_key(name).split()}
    return [name for name in Chance(seed).shuffled(_MADE_UP.split()) if pupil_key(name) not in taken] + list("ABC")
