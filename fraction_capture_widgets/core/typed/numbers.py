"""The English words that are read in numbers. Each language's `typed_numbers.po` has its own ways to type them."""

from functools import cache

from ..catalogues import languages, open_catalogue
from .measures import MEASURES
from .ways import UNUSED

DOMAIN = "typed_numbers"

TWINS = {
    "and": "Here and below, give every way that a pupil might type it, with commas between. Accents and capitals do "
    "not matter. Give - if your language has no use for it. This is the word in “one and a half”.",
    "whole": "As in “2 wholes and 1/3”, singular and plural.",
    "over": "As in “3 over 4” and “3 out of 4”.",
    "of": "As in “1/2 of 12” and “3 of 4”.",
    "point": "As in “zero point five”.",
    "percent": "",
    "repeating": "After a decimal, as in “0.3 repeating”.",
    "plus": "",
    "minus": "As in “1 minus 1/2” and “minus 3”.",
    "times": "Also “multiplied by” and “groups of”.",
    "divided by": "",
    "is": "As in “1/2 of 6 is 3”. It may also begin a question, or stand before any of the next six.",
    "equal to": "Also “equals” and “equivalent to”.",
    "not equal to": "",
    "less than": "",
    "more than": "",
    "less than or equal to": "",
    "more than or equal to": "",
    "what is": "As in “What is 1/2 + 1/3?” and “Work out 1/2 + 1/3”.",
    "in order": "Before or after a list of numbers. Also “sort” and “put in order”.",
    "smallest first": "Also “from smallest to largest”.",
    "largest first": "",
}
"""The English reader is given each of these in place of the language's own."""

PASSED_OVER = {
    "the": "Articles that may stand before a number, as in “the half of 12”. Not one that also means 1.",
    "part": "As in “three fourth parts”, singular and plural.",
}
PERCENT_OR_TIMES = "percent, or times a hundred"
_UNCLEAR = {PERCENT_OR_TIMES: "Words that may mean either, if there are any. The pupil is asked which."}
WHICH_END = {
    "which": "As in a teacher's question: “Which fraction is more, 1/2 or 1/3?”",
    "more": "In that question. Also “bigger” and “biggest”.",
    "less": "In that question. Also “smaller” and “smallest”.",
    "longer": "In that question, of a length or a time. Also “longest”, and so on for the next five.",
    "shorter": "",
    "taller": "Also “higher”, “farther”, “wider” and “deeper”.",
    "lower": "Also “narrower”. Not “closer”.",
    "heavier": "Also “weighs more”.",
    "lighter": "Also “weighs less”.",
    "or": "In that question.",
}
ASKING = {
    "how many": "This and the next seven tell which unit a teacher's question asks for. They also tell its language, "
    "so give nothing that is an English word.",
    "how much": "",
    "how far": "Any way to ask for a length, a height or a distance.",
    "how much time": "Also “how long does it take”.",
    "how heavy": "",
    "what fraction of": "With any “a” or “the” that may follow it.",
    "find": "Also “what is”, “convert” and “write”.",
    "answer in": "As in “Give your answer in meters”.",
}
IN_A_QUESTION = {
    "in": "As in “How long is it in meters?”",
    "to": "As in “Convert 2 km to meters”.",
    "of a": "As in “3/4 of a mile”, with or without the “a”.",
    "angle": "",
    "cost": "Also “pay” and “spend”.",
    "area": "Also “wide”, as in “2 m wide”.",
    "squared": "After a unit, as in “meters squared”. Also “cubed”.",
}

AMOUNTS, DEGREES, COUNTED, MEASURED = "pieces, full", "degrees", "it has, sides, angles", "cm, lines of symmetry"
THINGS, NONE, PLURAL = "slices, cookies, children", "none", "-s"
UNITS = {
    AMOUNTS: "What may follow the answer to a story, singular and plural: pieces, and “full”. Words that are in "
    "the question itself need not be here.",
    THINGS: "What a teacher's own question often counts, singular and plural, as it may be in another language than "
    "the answer. No measure, and no word that could change a number, such as “dozen”.",
    COUNTED: "Words that may come with a count: it has, there are, sides, acute, right and obtuse angles, ways, "
    "equal pieces. Not “pair”, which may mean 2.",
    MEASURED: "More of those, for shapes: cm, long, lines of symmetry, folds, reflex.",
    NONE: "Words that answer “How many?” with 0. Also “no”.",
    PLURAL: "The endings that make a noun plural, with no hyphen.",
}
_MEASURES = {measure.key: "" for measure in MEASURES} | {
    MEASURES[0].key: "Each unit, singular and plural, with any abbreviation that English does not have."
}

OVER_100, ONE_PIECE, PIECES = "100 and more", "-th", "-ths"
COUNTS = (*range(100), *range(100, 1001, 100))
SIZES = (*range(2, 101), 10**3, 10**4, 10**5, 10**6)


def piece_key(size: object, *, is_one: bool) -> str:
    return f"{1 if is_one else 'n'}/{size}"


_NUMBERS = {str(count): "" for count in COUNTS} | {
    "0": "Each number in words. Spaces and hyphens do not matter. The first way is the one that the package writes "
    "before the name of a piece. If that has your “and” in it, also give a way that has not, if there is one.",
    OVER_100: "The word for 100 at the start of 101 to 199.",
    ONE_PIECE: "Endings that make any number above 10, or any in digits, the name of one piece. With no hyphen.",
    PIECES: "The same, for several pieces.",
}
_PIECES = {piece_key(size, is_one=is_one): "" for size in SIZES for is_one in (True, False)} | {
    "1/2": "The name of one piece of each size: half, third, fourth. From 1/13 on, the first way is the one that the "
    "package writes. Names that are a number and one of the endings above are read without being here.",
    "n/2": "The name of several: halves, thirds, fourths.",
}

WORDS: dict[str, str] = (
    TWINS | PASSED_OVER | _UNCLEAR | WHICH_END | ASKING | IN_A_QUESTION | UNITS | _MEASURES | _NUMBERS | _PIECES
)
"""Each with a note for its translator."""


@cache
def spellings(code: str) -> dict[str, list[str]]:
    """A language's numbers and pieces as they are written, with their accents."""
    catalogue = open_catalogue(code, DOMAIN)
    given = {key: catalogue.gettext(key) for key in (*_NUMBERS, *_PIECES, *TWINS) if code in languages()}
    return {key: [way.strip() for way in ways.split(",")] for key, ways in given.items() if ways not in (key, UNUSED)}
