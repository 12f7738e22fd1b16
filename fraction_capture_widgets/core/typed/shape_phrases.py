"""Turns the gloss of a name, a property or a question into plain English. Every word must find its place."""

import re

from .shapes import ADJECTIVES, NOUNS, TWO_FACED

_NAME_WORD = "|".join([TWO_FACED, *NOUNS, *ADJECTIVES])
NAME = rf"(?:{_NAME_WORD})(?: (?:{_NAME_WORD}))*"
ANGLES = r"(?:all (?:of )?)?(?:the )?(?:(?P<count>\d+) )?angles"

_BOUND = "exactly|only|at least|at most|more than|less than"
_IT = r"(?:it |(?:the|this|a) polygon (?=not |is |has |must ))?"
_REWRITES = [
    (r"\bnot (is|has|there is|can) at all\b( of\b)?", r"not \1"),
    (r"\b(of )?(the )?(equal|different) size\b", r"\3"),
    (r"\b(of )?size (equal|different)\b", r"\2"),
    (r"\b(equal|different|parallel|perpendicular) mutually\b", r"\1"),
    (r"\b(a|1) only\b", "only 1"),
    (r"\b(exactly|only|at least|at most) (has|there is)\b", r"\2 \1"),
    (rf"\b({_BOUND}) a\b", r"\1 1"),
    (r"\ba (?=or more|or less|of )", "1 "),
    (r"\bsides opposite\b", "opposite sides"),
    (r"\bdents\b", "angles reflex"),
    (r"(?<!lines of )\bsymmetry\b", "lines of symmetry"),
]
_RIGHT_ANGLE = r"(?:90(?: degrees)?|(?:1|the) (?:angles right|right angles|right))"
_QUALITIES = {
    "acute": rf"acute|less than {_RIGHT_ANGLE}",
    "right": r"right|square|(?:exactly |equal to )?90(?: degrees)?",
    "obtuse": "obtuse",
    "wide": rf"more than {_RIGHT_ANGLE}",
    "reflex": r"reflex|concave|more than 180(?: degrees)?",
    **{word: word for word in ("equal", "different", "parallel", "perpendicular")},
}
_QUALITY = "|".join(_QUALITIES.values())
_COUNT = re.compile(
    rf"(?:(?P<word>all|no|a|some)(?: of(?= the))? (?:the )?|(?P<the>the )?(?:(?P<bound>{_BOUND}) )?"
    r"(?:(?P<number>\d+) (?:(?P<open>or more|or less) )?(?P<among>of the )?)?)"
    r"(?P<pairs>pairs (?:of )?)?(?:(?P<before>acute|right|obtuse|reflex|equal|different|parallel|perpendicular) )?"
    r"(?P<noun>sides|angles|lines of symmetry)"
    r"(?:(?: that (?:is|has|measures)|(?P<verb> is| has| measures))?(?P<all> all)?(?: of)?(?:(?: a)? (?P=noun))?"
    rf" (?P<after>{_QUALITY}))?(?: (?P<last>or more|or less|exactly|only|at least|at most))?"
)
_OPPOSITES = re.compile(
    r"(?P<all>(?:all (?:of )?)?the |all |(?:both|the 2) pairs of (?:the )?)?opposite sides (?:(?:is|has|measures) )?"
    r"(?P<alike>parallel|equal)"
    r"|(?P<each>all )(?:the )?sides (?:is )?(?P<like>parallel|equal) (?:to )?the opposite(?: sides)?"
)
_SAME_BOUNDS = {"or more": "at least", "or less": "at most"}


def evened(gloss: str) -> str:
    """Brings many wordings down to a few."""
    for pattern, replacement in _REWRITES:
        gloss = re.sub(pattern, replacement, gloss)
    return gloss


def english_names(gloss: str, said_of: str = "") -> list[str]:
    """Two, if it might call a triangle or a trapezoid either a rectangle or right-angled."""
    found = re.fullmatch(rf"{_IT}(?:is (?:it )?)?(a )?({NAME})(?: and ({NAME}))?", gloss)
    if not found:
        return []
    first, more = found[2].split(), (found[3] or "").split()
    if more and (first[-1] in NOUNS or set(more) & set(NOUNS)):  # "Trapezoids and rectangles" is two names.
        return []
    words = first + more
    nouns = [word for word in words if word in NOUNS]
    adjectives = ["right" if word == TWO_FACED else word for word in words if word not in NOUNS]
    if nouns or TWO_FACED not in words:
        return [" ".join(adjectives + nouns)] if len(nouns) < 2 else []
    if {"isosceles", "scalene"} & set(words):
        return [" ".join([*adjectives, said_of]).strip()]
    words.remove(TWO_FACED)
    as_noun = [] if more else [" ".join([*words, "rectangle"])]
    return as_noun + ([" ".join([*adjectives, said_of])] if said_of and not found[1] else [])


def english_phrase(gloss: str) -> str:
    """A property. Empty if it is none, or might be more than one."""
    if names := english_names(gloss):
        return names[0]
    text = re.sub(rf"^{_IT}", "", evened(gloss))
    if re.fullmatch(r"(not )?(is )?(a polygon )?symmetric|(is )?(a polygon )?asymmetric", text):
        return "not symmetric" if text.startswith("not") else text.split()[-1]
    verb = r"(?:(?:is )?(?:a )?polygon (?:of|with|that has)|(?:is )?of|(?:that |must )?has|there is|with) "
    denial = re.match(rf"(?:that )?not (?:has |there is )?|without |{verb}not (?=more than|less than)", text)
    start = denial or re.match(verb, text)
    rest = text[start.end() :] if start else text
    if found := _OPPOSITES.fullmatch(rest):
        # "It has opposite sides that are parallel" could mean one pair of them, or all.
        is_clear = not denial and (found["all"] or found["each"] or not start)
        return f"opposite sides {found['alike'] or found['like']}" if is_clear else ""
    found = _COUNT.fullmatch(rest)
    if not found or (found["before"] and found["after"]):
        return ""
    said = found["before"] or found["after"] or ""
    quality = next((word for word, pattern in _QUALITIES.items() if re.fullmatch(pattern, said)), "")
    count = _count(found, quality)
    if denial and count is not None:
        count = _denied(count, quality) if not found["pairs"] or count != "2" else None
    if count is None:
        return ""
    return " ".join(filter(None, [count, found["pairs"] and "pairs of", quality, found["noun"]]))


def english_question(gloss: str) -> str:
    """What may be asked about one polygon. Empty if it is not such a question."""
    shape = r"(?:the|this) (?:polygon|triangle|quadrilateral)"
    kind = r"(?:that |which is )?(?:the )?(?:kind|name)(?: of (?:polygon|triangle|quadrilateral))?|that(?: polygon)?"
    if gloss != "that" and re.fullmatch(rf"(?:{kind})(?: is(?: it| {shape})?)?", gloss):
        return "what is it"
    total = rf"(?:(?:which|how many) is )?(?:the )?sum of {ANGLES}"
    if any(
        (found := re.fullmatch(pattern, gloss)) and not found["count"]
        for pattern in (total, rf"how many add up {ANGLES}")
    ):
        return "angle sum"
    if evened(gloss) == "lines of symmetry":
        return "lines of symmetry"
    found = re.fullmatch(rf"how many (?:of )?(.+?)(?: (?:has|there is)(?: it| {shape})?)?", gloss)
    none = english_phrase(f"no {found[1]}") if found else ""
    return none and f"how many {none.removeprefix('no ')}"


def _count(found: re.Match[str], quality: str) -> str | None:
    """Such as "all" or "at least 2". Empty if nothing says how many, and None if that is not clear."""
    word, number = found["word"], found["number"]
    bounds = [_SAME_BOUNDS.get(bound, bound) for bound in found.group("bound", "open", "last") if bound]
    # In "an angle of 90° or more", it may be the size that is open.
    if len(bounds) > 1 or (found["last"] and re.search(r"\d", found["after"] or "")):
        return None
    if word == "a" and bounds:
        word, number = None, "1"
    if found["all"]:
        return None if number or bounds or word not in (None, "all") else "all"
    if number:
        return f"{number} of" if found["among"] and not bounds else " ".join([*bounds, number])
    if bounds:
        is_all = found["bound"] == "only" and not found["the"] and quality in ("acute", "right", "obtuse")
        return "only" if is_all else None
    if found["the"]:  # "The sides are different" may mean only that they are not all the same.
        return None if quality == "different" else "all"
    return word or (None if found["verb"] else "")


def _denied(count: str, quality: str) -> str | None:
    if count in ("", "no", "a") or (count == "2" and quality in ("equal", "parallel", "perpendicular")):
        return "no"
    return f"no {count}" if count.startswith(("more than", "less than")) else None
