"""The English words that are read in numbers. Each language's `typed_numbers.po` has its own ways to type them."""

WORDS: dict[str, str] = {}
"""Each with a note for its translator."""
