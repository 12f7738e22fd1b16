"""The English words that are read in shapes. Each language's `typed_shapes.po` has its own ways to type them."""

WORDS: dict[str, str] = {}
"""Each with a note for its translator."""
