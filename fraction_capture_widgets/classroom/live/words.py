"""The class word, and the made-up names that go on the projector."""

import secrets
from collections.abc import Iterable

from ...core.typed.ways import folded
from ...games.chance import Chance
from ...session.record.pupils import pupil_key

# One class has one word. These are spelled alike in English and Spanish, but for accents, and are no joke in either.
_WORDS = """
album alpaca animal atlas bingo cable cactus canal cereal cobra color condor coral cosmos crater delta domino golf
hotel idea iguana jaguar judo karate kiwi koala laser lava llama lunar magma mango menu metal motor natural oasis
oval panda patio piano pixel pizza plaza polar radar radio robot safari salsa sofa solar tango taxi tornado tractor
tundra video violin
"""
_MADE_UP = "Ada Emmy Alan Julia Maryam Omar Srinivasa Sofia Leonhard Katherine Isaac Sophie"
"""None of them changes from one language to the next, as Euclid would."""


def new_class_word() -> str:
    return f"{secrets.choice(_WORDS.split())}{''.join(secrets.choice('23456789') for _each in range(3))}"


def is_the_word(typed: str, word: str) -> bool:
    return secrets.compare_digest(_letters(typed), _letters(word))


def _letters(text: str) -> bytes:
    return "".join(filter(str.isalnum, folded(text))).encode()


def made_up_names(seed: object, real: Iterable[str]) -> list[str]:
    """Mathematicians' names, less any that a pupil has."""
    taken = {word for name in real for word in folded(pupil_key(name)).split()}
    return [name for name in Chance(seed).shuffled(_MADE_UP.split()) if pupil_key(name) not in taken] + list("ABC")
