"""Lists of words that a translator writes as one message."""


def word_lists(text: str) -> list[tuple[list[str], list[str]]]:
    """Each line that is written "a, b: c, d"."""
    lines = (line.partition(":") for line in text.splitlines())
    return [(_items(before), _items(after)) for before, colon, after in lines if colon]


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]
