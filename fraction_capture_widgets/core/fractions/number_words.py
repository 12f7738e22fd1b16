"""English words for whole numbers and for the pieces of a whole."""

from collections.abc import Sequence

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: number for number, word in enumerate(_SMALL.split())}
CARDINALS |= {word: 20 + 10 * place for place, word in enumerate(_TENS.split())}
_ORDINALS = {f"{word.removesuffix('y')}{'ie' if word.endswith('y') else ''}th": word for word in CARDINALS}
_ORDINALS |= {"first": "one", "second": "two", "third": "three", "fifth": "five", "eighth": "eight"}
_ORDINALS |= {"ninth": "nine", "twelfth": "twelve", "hundredth": "hundred", "thousandth": "thousand"}
# Slips that can mean nothing else.
_ORDINALS |= {"forth": "four", "eigth": "eight", "twelth": "twelve", "twelvth": "twelve", "fith": "five"}
_PIECES = {"half": 2, "halve": 2, "quarter": 4, "quater": 4}
CARDINALS |= {"nought": 0, "naught": 0, "fourty": 40}
_SCALES = (("thousand", 1000), ("hundred", 100))


def cardinal(words: Sequence[str]) -> int | None:
    """The number that these words or digits name, such as "twenty one"."""
    if len(words) == 1 and words[0].isascii() and words[0].isdigit():
        return int(words[0])
    for word, scale in _SCALES:
        if word in words:
            place = words.index(word)
            head, tail = list(words[:place]), list(words[place + 1 :])
            many = 1 if head in ([], ["a"]) else cardinal(head)
            rest = cardinal(tail[1:] if tail[0] == "and" else tail) if tail else 0
            return many * scale + rest if many and many < scale and rest is not None and rest < scale else None
    match [CARDINALS.get(word) for word in words]:
        case [number]:
            return number
        case [int(tens), int(units)] if tens >= 20 and 0 < units < 10:
            return tens + units
    return None


def piece_size(words: Sequence[str]) -> int | None:
    """The denominator that these words name, such as "twenty fourths" or "8 ths"."""
    *head, last = words
    last = last.removesuffix("s")
    if last in ("th", "rd", "nd", "st"):
        return cardinal(head) if len(head) == 1 and head[0].isdigit() else None
    if last in _PIECES:
        return None if head else _PIECES[last]
    if last not in _ORDINALS or (head and head[0].isdigit()):
        return None
    size = cardinal([*head, _ORDINALS[last]])
    # Nobody counts in "firsts" or "seconds".
    return size if size and size > 2 else None


def is_number_word(word: str) -> bool:
    return cardinal([word]) is not None or piece_size(["1", word]) is not None or piece_size([word]) is not None
