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
_IRREGULAR = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_IRREGULAR |= {"nine": "ninth", "twelve": "twelfth", "hundred": "hundredth", "thousand": "thousandth"}
_ORDINALS |= {ordinal: word for word, ordinal in _IRREGULAR.items()}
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


def _places(words: list[str]) -> str | None:
    """Each of "seven five", "seventy five" and "75" is 75, and "oh five" is 05."""
    digits = ""
    while words:
        if words[0].isascii() and words[0].isdigit():
            read, taken = words[0], 1
        elif words[0] in ("oh", "o"):
            read, taken = "0", 1
        else:
            is_tens = CARDINALS.get(words[0], 0) >= 20 and cardinal(words[:2]) is not None
            taken = len(words) if words[1:2] == ["hundred"] else 2 if is_tens else 1
            if (number := cardinal(words[:taken])) is None or words[0] in ("hundred", "thousand"):
                return None
            read = str(number)
        digits, words = digits + read, words[taken:]
    return digits


def spelled(number: int) -> str:
    """One below 100."""
    tens, units = divmod(number, 10)
    if number < 20:
        return _SMALL.split()[number]
    return _TENS.split()[tens - 2] + (f"-{spelled(units)}" if units else "")


def spelled_piece(size: int) -> str:
    """Such as "twenty-first"."""
    tens, hyphen, last = spelled(size).rpartition("-")
    regular = next(ordinal for ordinal, word in _ORDINALS.items() if word == last)
    return tens + hyphen + _IRREGULAR.get(last, regular)


class NumberWords:
    """What the reader asks of a language. These are the answers for English."""

    def cardinal(self, words: Sequence[str]) -> int | None:
        return cardinal(words)

    def piece_size(self, words: Sequence[str]) -> int | None:
        return piece_size(words)

    def names_several(self, words: Sequence[str]) -> bool:
        return words[-1].endswith("s")

    def is_number_word(self, word: str) -> bool:
        return cardinal([word]) is not None or piece_size(["1", word]) is not None or piece_size([word]) is not None

    def is_usual_name(self, words: Sequence[str], top: int) -> bool:
        """Whether this is the usual way to write so many pieces, though it has an "and" in it."""
        return False

    def places(self, words: list[str]) -> str | None:
        """The digits after a decimal point."""
        return _places(words)

    def as_typed(self, text: str) -> str:
        """With the words that were typed for "and", "of" and the like, for an error to quote."""
        return text


IN_ENGLISH = NumberWords()
