"""Reads a property in a pupil's own words. A phrase that is not understood is never guessed at."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from ..errors import InputError
from ..fractions.number_words import CARDINALS, cardinal
from ..fractions.spelling import tidy
from ..inputs import typed_text
from ..messages import Text, _, either, quoted
from .names import BY_SIDE_COUNT, Description, as_description
from .properties import CARDS, COUNTABLES, Amount, Property

Reading = TypeVar("Reading", bound=Description | Property)

_NUMBER_WORD = "|".join(CARDINALS)
_SIDE_COUNTS = {name: sides for sides, name in BY_SIDE_COUNT.items()} | {"septagon": 7, "undecagon": 11}

# Applied in order, to bring many wordings down to a few.
_REWRITES = [
    (r"[º˚]| ?\bdeg(ree)?s?\b|(?<=\d)deg(ree)?s?\b| °", "°"),
    (r"\b(?:(?:it|they) )?(?:does ?n[o']?t|do ?n[o']?t) have (?:any |an? )?|\b(has|have)n'?t got any\b", "no "),
    (r"\bwithout( any| an?)?\b", "no"),
    (r"^(\d+) of\b", r"\1 among"),
    (r"^(it is |it's |is )?(not symmetric(al)?|asymmetric(al)?)$", "no mirrors"),
    (r"^(it is |it's |is )?symmetric(al)?$", "some mirrors"),
    (r"\b((lines?|axis|axes) of symmetry|(mirror|symmetry|fold) lines?|(line )?symmetry)\b", "mirrors"),
    (r"^(it is |it's |is )?equilateral$", "all sides equal"),
    (r"^(it is |it's |is )?equiangular$", "all angles equal"),
    (r"\bside lengths?\b", "sides"),
    (r"\bangle (sizes?|measures?)\b", "angles"),
    (r"\bdents?\b", "reflex angles"),
    (r"^it has (?=all )", ""),
    (r"^all (?:of )?(?:its |the )?(\w+) (?:are |have |of )?(?:different|unequal)(?: lengths| sizes)?$", r"no equal \1"),
    (r"^all (?:different|unequal) (\w+)$", r"no equal \1"),
    (r"\bcorners are square$", "angles right"),
    (r"^(the|its) (sides|angles|corners) are\b", r"all \2"),
    (r"\bstraight ", ""),
    (r"^(it's|its|there's) ", ""),
    (r"^(it|they|there|(the|this|a) (shape|polygon)|shapes|polygons) ", ""),
    (r"^(has got|must have|has|have|with|is|are|contains) ", ""),
    (r"\b(of (the|its)|the|its|interior|inside)\b", ""),
    (r"\bsquare corners?\b|\bright angled\b", "right angles"),
    (r"\b(corners?|angle|vertices|vertex)\b", "angles"),
    (r"\b(edges?|side|sided|lines?)\b", "sides"),
    (r"\b(pair|sets?)\b", "pairs"),
    (r"\b(greater|bigger|larger|wider) than\b|\b(over|above)\b", "more than"),
    (r"\b(fewer|smaller) than\b|\b(under|below)\b", "less than"),
    (r"\b(of |with )?(same|equal)( in)? (length|size|measure)s?\b|\b(congruent|same|equally long)\b", "equal"),
    (r"\b(to each other|to one another|that|which|is|are|has|have|measures?)\b", ""),
    (r"\b(90|180) ?°? or (more|less|fewer)\b", r"\1 or so"),  # An angle's size, and not how many there are.
    (r"\b(of )?more than (90\b°?|a right angles)", "wide"),
    (r"\b(of )?less than (90\b°?|a right angles)", "acute"),
    (r"\b(of )?more than 180\b°?", "reflex"),
    (r"\b(of )?90( ?°|$)", "right"),
    (r"\b(every|each)\b", "all"),
    (r"^(angles|sides|opposite sides) all\b", r"all \1"),
    (r"^(none|not any)\b", "no"),
    (r"\bjust\b", "only"),
    (r"\b(no|not) more than\b|\bup to\b", "at most"),
    (r"\b(no|not) less than\b|\batleast\b", "at least"),
    (r"^(\d+) ?(or more|\+)", r"at least \1"),
    (r"^(\d+) or (fewer|less)", r"at most \1"),
    (r"^(\d+) (.*) or more$", r"at least \1 \2"),
    (r"^(\d+) (.*) or (fewer|less)$", r"at most \1 \2"),
]
# Applied last, as they hide whether a bound was typed.
_MEANINGS = [
    (r"^(\d+) among\b", r"at least \1"),
    (r"^only (?=(acute|right|obtuse) angles$)", "all "),
    (r"\bonly\b", "exactly"),
    (r"^(an?|at least 1) pairs of equal\b", "2 equal"),
]
_COUNT = r"(?:(all|no|an?|some)|(?:(exactly|at least|at most|more than|less than) )?(\d+)) (.+)"
_ANGLE_WORDS = {"acute": "acute angles", "right": "right angles", "obtuse": "obtuse angles"}
_ANGLE_WORDS |= {"reflex": "reflex angles", "wide": "angles over 90°", "equal": "equal angles"}
_PAIR_WORDS = {"parallel": "pairs of parallel sides", "perpendicular": "pairs of perpendicular sides"}
_OPPOSITE_WORDS = {("sides", "parallel"): "opposite sides parallel", ("sides", "equal"): "opposite sides equal"}
_OPPOSITES = {
    rf"(all |both pairs of )?(opposite {parts} {word}|{word} opposite {parts})"
    rf"|all {parts} {word} (to|as) opposite( {parts})?": Property(counted, "all")
    for (parts, word), counted in _OPPOSITE_WORDS.items()
}
_EXAMPLES: list[Text] = [card.wording for card in CARDS.values()] + [
    _("it has exactly 2 right angles"),
    _("it has a reflex angle"),
    _("it has 5 sides"),
    _("it is a hexagon"),
    _("it has 2 equal sides"),
    _("it has 2 equal angles"),
    _("it has a pair of parallel sides"),
    _("it has a line of symmetry"),
]


def as_property(given: object, kind: str | None = None) -> Property:
    """A property from a card's id or a phrase, which must be of this kind if one is named."""
    found = given if isinstance(given, Property) else _read(typed_text(given), kind)
    if kind == "angle" and found.kind != kind:
        raise InputError(_("{words} is about sides. Choose something about angles.", words=quoted(found.wording)))
    if kind == "side" and found.kind != kind:
        raise InputError(_("{words} is about angles. Choose something about sides.", words=quoted(found.wording)))
    return found


def plain_words(phrase: str) -> str:
    return tidy(phrase.replace("º", "°").replace("˚", "°")).replace("’", "'").strip(' .!?"“”')


@lru_cache(maxsize=512)
def english_property(plain: str) -> Property | None:
    if plain in CARDS:
        return CARDS[plain]
    # "It has opposite sides that are parallel" could mean one pair of them, or all.
    return None if re.search(r"\bhas opposite", plain) else _understand(_simplified(plain))


def bound_in(plain: str) -> str:
    """Whichever of "at least", "at most" and "only" an English property has, however it is put. Empty if none."""
    found = re.match(r"(at least|at most|only)\b", _evened(plain))
    return found[0] if found else ""


def the_one_meant(readings: Iterable[Reading | None]) -> Reading | None:
    """The pupil is asked if there are more."""
    found = list(dict.fromkeys(filter(None, readings)))
    if len(found) > 1:
        ideas = (quoted(each.wording if isinstance(each, Property) else each.called) for each in found)
        raise InputError(_("That could mean more than one thing. Do you mean {ideas}?", ideas=either(ideas)))
    return found[0] if found else None


@lru_cache(maxsize=512)
def _read(phrase: str, kind: str | None) -> Property:
    plain = plain_words(phrase)
    if not plain:
        raise InputError(_("Type a property first, like “{idea}”.", idea=_examples(kind)[0]))
    if found := english_property(plain):
        return found
    from ..typed.shape_gloss import glosses, rough_gloss
    from ..typed.shape_phrases import english_phrase

    translations = [english_phrase(gloss) for gloss in glosses(plain)]
    if found := the_one_meant(map(english_property, translations)):
        return found
    ideas = either(map(quoted, _nearest(rough_gloss(plain) or plain, kind)))
    if any(map(as_description, [plain, *translations])):
        raise InputError(
            _("{phrase} is a name, and says more than one thing. Try {ideas}.", phrase=quoted(phrase), ideas=ideas)
        )
    raise InputError(_("I do not understand {phrase}. Did you mean {ideas}?", phrase=quoted(phrase), ideas=ideas))


def _examples(kind: str | None) -> list[Text]:
    """Only those that would be accepted."""
    return [example for example in _EXAMPLES if kind in (None, _read(str(example), None).kind)]


def _nearest(phrase: str, kind: str | None) -> list[Text]:
    """By the words that they share, and never one that adds or drops a "no"."""
    from difflib import get_close_matches  # A first board need not wait for it.

    words = _simplified(phrase).split()

    def likeness(example: Text) -> tuple[bool, float]:
        theirs = _simplified(str(example)).split()
        shared = sum(len(match) for word in words for match in get_close_matches(word, theirs, n=1, cutoff=0.75))
        return ("no" in theirs) == bool({"no", "not"} & set(words)), shared - len(theirs) / 10

    return sorted(_examples(kind), key=likeness, reverse=True)[:3]


def _simplified(text: str) -> str:
    return _rewritten(_evened(text), _MEANINGS)


def _evened(text: str) -> str:
    def digits(found: re.Match[str]) -> str:
        number = cardinal(found[0].split())
        return found[0] if number is None else str(number)

    text = re.sub(r"(?<=\w)-(?=[a-z])", " ", text)
    text = re.sub(rf"\b({_NUMBER_WORD})( ({_NUMBER_WORD}|hundred))*\b", digits, text)
    return _rewritten(text, _REWRITES)


def _rewritten(text: str, rewrites: list[tuple[str, str]]) -> str:
    for pattern, replacement in rewrites:
        text = " ".join(re.sub(pattern, replacement, text).split())
    return text


def _understand(text: str) -> Property | None:
    if sides := _SIDE_COUNTS.get(re.sub(r"^an? |s$", "", text)):
        return Property("sides", "exactly", sides)
    for pattern, opposite in _OPPOSITES.items():
        if re.fullmatch(pattern, text):
            return opposite
    if re.fullmatch(
        r"(parallel|perpendicular) sides|sides (parallel|perpendicular)|(acute|right|obtuse|reflex) angles|mirrors",
        text,
    ):
        text = f"some {text}"
    found = re.fullmatch(_COUNT, text)
    if not found:
        return None
    word, bound, digits, thing = found.groups()
    if word == "no" and re.fullmatch(r"2 (sides|angles) (equal|parallel|perpendicular)", thing):
        thing = thing[2:]
    counted = _counted(thing)
    if counted is None:
        return None
    if COUNTABLES[counted].grouping == "any pairs" and not thing.startswith("pairs") and word not in ("no", "some"):
        # "Two parallel sides" is one pair. Any other number of them could mean sides or pairs.
        return Property(counted, "at least", 1) if bound in (None, "at least") and digits == "2" else None
    return _with_amount(counted, word or bound, int(digits or 0))


def _counted(thing: str) -> str | None:
    if thing in ("sides", "angles"):
        return "sides"
    if thing == "mirrors":
        return "lines of symmetry"
    if thing in ("equal sides", "sides equal"):
        return "equal sides"
    if found := re.fullmatch(r"(?:pairs (?:of )?)?(?:(parallel|perpendicular)(?: sides)?|sides (\w+))", thing):
        return _PAIR_WORDS.get(found[1] or found[2])
    found = re.fullmatch(r"(\w+) angles|angles (?:an? )?(\w+)(?: angles)?", thing)
    return _ANGLE_WORDS.get(found[1] or found[2]) if found else None


def _with_amount(counted: str, word: str | None, number: int) -> Property | None:
    if word == "all":
        return Property(counted, "all") if COUNTABLES[counted].every else None
    matching = COUNTABLES[counted].grouping == "largest set"
    meanings: dict[str | None, tuple[Amount, int]] = {
        None: ("at least" if matching and number else "exactly", number),
        "no": ("exactly", 0),
        "exactly": ("exactly", number),
        "at least": ("at least", number),
        "at most": ("at most", number),
        "more than": ("at least", number + 1),
        "less than": ("at most", number - 1),
    }
    amount, number = meanings.get(word, ("at least", 2 if matching and word == "some" else 1))
    if number < 0 or (matching and number == 1):  # One side has nothing to be equal to.
        return None
    return Property(counted, "exactly" if (amount, number) == ("at most", 0) else amount, number)
