"""What a lettered polygon is called in a sentence, where a bare "I" or "A" would read as a word."""

from collections.abc import Collection

from ..messages import Capitalised, Message, listed, ngettext


def shapes(letters: Collection[str]) -> Message:
    """For one letter or more: "shape I", or "shapes A, B and I"."""
    return ngettext("shape {letters}", "shapes {letters}", len(letters), letters=listed(sorted(letters)))


def shapes_to_begin(letters: Collection[str]) -> Message:
    """As the first words of a sentence."""
    return Capitalised(shapes(letters))
