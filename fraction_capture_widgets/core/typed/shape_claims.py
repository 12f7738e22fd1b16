"""Takes apart the gloss of a statement about a family of polygons."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..errors import InputError
from ..messages import _
from .shape_phrases import ANGLES, NAME, english_names, evened

Amount = Literal["all", "some", "no", "not all"]

_WHICH = r"(?P<which>not all|all|some|no|a|the)(?: of(?= the))?(?: the)?"
_MOOD = r"(?:(?:not|always|never|sometimes|ever|can|must) )*"
_VERB = r"(?P<verb>is|has)"
_STATEMENT = rf"(?P<first>(?!not all ){_MOOD}|)(?:{_WHICH} )?(?P<name>{NAME}) (?P<mood>{_MOOD}){_VERB} (?P<rest>.+)"
_ALWAYS = "|always|must|always must|must always|always can|can always"
_SOMETIMES = "sometimes|ever|can|sometimes can|can sometimes|can ever|ever can"
_NEVER = "never|not never|not can|never can|not can never|can never"
_NOT_ALWAYS = "not always|sometimes not|can not"
# By the word before the name, and then by the words around the verb.
_AMOUNTS: dict[str, dict[str, Amount]] = {
    "a": {_ALWAYS: "all", _SOMETIMES: "some", f"not|{_NEVER}": "no", _NOT_ALWAYS: "not all"},
    "all": {_ALWAYS: "all", "never": "no"},
    "some": {f"|{_SOMETIMES}": "some", "not|can not": "not all"},
    "no": {"|can|ever|never|can never": "no"},
    "not all": {"|always": "not all"},
}


class Parts(NamedTuple):
    amount: Amount
    subject: str
    """In plain English."""
    predicate: str
    """Still a gloss."""
    is_loose: bool
    is_bare_can: bool
    """It says "can", with no "some", "sometimes" or "ever"."""
    is_question: bool


def family_claims(gloss: str, *, is_question: bool) -> Iterator[Parts]:
    """Each way to cut it, from the longest subject to the shortest."""
    text = re.sub(r"(?<=.) is a kind of ", " is a ", re.sub(r"\balso | also$", "", evened(gloss)))
    text = re.sub(r"\bonly can has\b|\bcan only has\b", "can has only", text)
    if found := re.fullmatch(rf"(not )?there is (?:(a|some|no) )?({NAME}) (that|with|without) (.+)", text):
        verb = {"that": "", "with": "has ", "without": "not has "}[found[4]]
        text = f"{'no' if found[1] or found[2] == 'no' else 'some'} {found[3]} {verb}{found[5]}"
    if not is_question and english_names(text):  # "It is a regular hexagon"
        return
    is_question = is_question or gloss.startswith("can ")
    for statement in (text, *_with_the_subject_first(text)):
        if (found := re.fullmatch(_STATEMENT, statement)) and (parts := _parts(found, is_question)):
            yield parts


def english_angle_sum(gloss: str) -> str:
    """Empty if it is not about that."""
    text = re.sub(r"^in (.+?) (?:and )?((?:the |all |sum of ).*?angles)", r"\2 of \1", gloss)
    found = re.fullmatch(
        rf"(?P<asked>(?:which|how many) (?:is|measures|add up) )?(?P<sum>(?:the )?sum of )?{ANGLES} (?:of|in) "
        rf"(?:all )?(?:a |the )?(?P<name>{NAME})(?: (?:always )?(?P<verb>add up|is|measures) (?:always )?"
        r"(?P<together>altogether )?(?:equal )?(?:to |of )?(?P<total>\d+)(?: degrees)?(?P<in_all> altogether)?)?",
        text,
    )
    if not found or bool(found["asked"] and found["total"]):
        return ""
    is_sum = found["sum"] or found["together"] or found["in_all"] or "add up" in text
    if not (names := english_names(found["name"])) or not (is_sum or found["total"]):
        return ""
    total = f" {'add up to' if is_sum else 'are'} {found['total']}" if found["total"] else ""
    return " ".join(filter(None, [found["count"], "angles of", names[0]])) + total


def _with_the_subject_first(text: str) -> Iterator[str]:
    """A question may begin with its verb. Its subject is then the name that has an article."""
    found = re.fullmatch(r"((?:(?:is|has|can|must|always|never|sometimes|ever) )+)(.+)", text)
    if not found:
        return
    verb, words = found[1], found[2].split()
    for cut in reversed(range(1, len(words))):
        first, last = " ".join(words[:cut]), " ".join(words[cut:])
        if re.fullmatch(rf"{_WHICH} {NAME}", first):
            yield f"{first} {verb}{last}"
        elif re.fullmatch(rf"{_WHICH} {NAME}", last) and not re.search(r"^(a|the|all|some|no) |(all|of|not)$", first):
            yield f"{last} {verb}{first}"


def _parts(found: re.Match[str], is_question: bool) -> Parts | None:
    which, verb, names = found["which"], found["verb"], english_names(found["name"])
    which = "a" if which in (None, "the") else which
    rest = re.sub(r"^(?:(?:always|never|sometimes|ever) )+", "", found["rest"])
    mood = (found["first"] + found["mood"] + found["rest"].removesuffix(rest)).strip()
    if not names or found["first"] == "not ":
        return None
    if which == "all" and mood == "not":
        raise InputError(
            _(
                "Do you mean none of them, or not all of them? "
                "Try “no triangle is a square”, or “not all rectangles are squares”."
            )
        )
    amount = next((amount for moods, amount in _AMOUNTS[which].items() if re.fullmatch(moods, mood)), None)
    if amount is None:
        return None
    is_denied = amount in ("no", "not all")
    # "Not only one" may mean none, or more. "Not some" may mean none, or not all.
    if (is_denied and ("only" in rest or rest.startswith("not "))) or ("not" in mood and rest.startswith("some ")):
        return None
    is_loose = which == "a" and mood in ("", "not")
    if verb == "has" and mood == "not" and re.match(r"(no|sides|angles|pairs|lines)\b", rest):
        amount, verb = "all" if which == "a" else "some", "not has"
    elif is_denied and rest.startswith("no "):  # The two negatives are one.
        if which == "not all" or "always" in mood:
            return None
        rest = f"some {rest.removeprefix('no ')}"
    return Parts(amount, names[0], f"{verb} {rest}", is_loose, (which, mood) == ("a", "can"), is_question)
