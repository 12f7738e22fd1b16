"""A record holds no prose but the pupil's. Each of our own sentences stands there as a short name."""

import hashlib
import json
from functools import cache

from ...core.catalogues import FOLDER

WORDINGS = FOLDER / "wordings.json"
"""The English of each name. It only grows, so that old work is still read after a sentence has changed."""


def name_of(english: str) -> str:
    return "#" + hashlib.sha256(english.encode(errors="replace")).hexdigest()[:8]


def abridged(text: str) -> str:
    """Words that are not ours, such as a teacher's own question, are kept whole."""
    name = name_of(text)
    return name if _english().get(name) == text else text


def unabridged(text: str) -> str:
    return _english().get(text, text) if text.startswith("#") else text


@cache
def _english() -> dict[str, str]:
    return dict(json.loads(WORDINGS.read_bytes()))
