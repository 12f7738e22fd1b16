"""Strategies that start from something valid, and spoil a little of it."""

import copy
import json
import re
from collections import defaultdict
from pathlib import Path

from hypothesis import strategies as st

SAMPLES = Path(__file__).parents[1] / "samples"
# Hypothesis prefers the start of a list, and a fault is as likely at the end.
chances = st.randoms(use_true_random=True)
ODD_TEXTS = [
    "",
    " ",
    "\0",
    "\ud800",
    "\u202e",
    "{0}",
    "%s",
    "<b>",
    "../x",
    "=1",
    "²",
    "٣",
    "1/0",
    "0",
    "-1",
    "9" * 5000,
]
ODD_NUMBERS = [-1, 0, 1, 2, 3, 24, 25, 100, 1000, 2**31, 2**63, 10**400, 0.5, float("nan"), float("inf")]
ODD_VALUES = [None, True, False, [], {}, [[]], [None], [0], [""], {"x": 1}, *ODD_NUMBERS, *ODD_TEXTS]
odd_texts = st.sampled_from(ODD_TEXTS) | st.text(st.characters(), max_size=12)
values = st.recursive(
    st.sampled_from(ODD_VALUES) | st.integers(-2, 30) | odd_texts | st.sampled_from(["steal", "wild", "A", "roll"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["1", "regular", "x"]), inner),
    max_leaves=4,
)


def texts(words):
    tokens = st.lists(st.sampled_from([*words.split(), " "]), max_size=8)
    return st.text(st.characters(), max_size=20) | tokens.map(" ".join) | tokens.map("".join)


@st.composite
def reworded(draw, phrases, words=""):
    """With a word or two dropped, doubled, cut short, or taken from another phrase."""
    chance = draw(chances)
    parts = _tokens(chance.choice(phrases))
    for _each in range(draw(st.integers(1, 2))):
        at, other = chance.randrange(len(parts)), chance.choice(_tokens(chance.choice(phrases)) + words.split())
        was = parts[at]
        parts[at] = chance.choice(["", f"{was} {was}", was[:-1], other, other, f"{was} {other} ", was + other])
    return "".join(parts)


def _tokens(phrase):
    return re.findall(r" ?\w+|\W", phrase) or [""]


@st.composite
def spoilt(draw, documents):
    """JSON data with a part or two changed. Each kind of part is as likely, however often it comes."""
    chance = draw(chances)
    root = [copy.deepcopy(chance.choice(documents))]
    for _each in range(chance.choice([1, 1, 2])):
        kinds = _places(root)
        holder, key = chance.choice(alike := chance.choice(kinds))
        was, (lender, lent) = holder[key], chance.choice(chance.choice([alike, chance.choice(kinds)]))
        match chance.choice(["odd", "odd", "any", "near", "near", "near", "borrowed", "gone"]):
            case "gone" if holder is not root:
                del holder[key]
            case "borrowed":
                holder[key] = copy.deepcopy(lender[lent])
            case "near":
                holder[key] = chance.choice(_near(was))
            case "any":
                holder[key] = copy.deepcopy(draw(values))
            case _:
                holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    return root[0]


def _places(root):
    found, waiting = defaultdict(list), [(root, ())]
    for holder, path in waiting:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            found[kind := (*path, key if isinstance(key, str) else 0)].append((holder, key))
            if isinstance(holder[key], dict | list):
                waiting.append((holder[key], kind))
    return list(found.values())


def _near(value):
    """Others of the same type, which get past a check of types."""
    match value:
        case bool():
            return [not value]
        case int():
            return [value - 1, value + 1, value + 1, 2 * value, 0, 1, -1, 999, 10**30]
        case str():
            return [value[:-1], value[1:], value * 2, value.upper(), f"{value}\ud800", f"{value}:x", *ODD_TEXTS[::3]]
        case list():
            return [value[:-1], value[1:], value[::-1], value + copy.deepcopy(value), []]
    return [{}, "x", 1]


@st.composite
def damaged(draw, contents):
    """Bytes that are cut short, or have a few changed."""
    chance = draw(chances)
    content = chance.choice(contents)
    at = chance.randrange(len(content))
    patch = draw(st.binary(max_size=3) | st.sampled_from([b"\n", b"\0" * 512, b"[" * 2000, b"9" * 5000]))
    return content[:at] + chance.choice([b"", *(patch + content[at + cut :] for cut in (0, 1, len(patch)))])


def spoilt_files(contents):
    with_a_part_changed = spoilt([json.loads(each) for each in contents]).map(lambda data: json.dumps(data).encode())
    return st.one_of(with_a_part_changed, with_a_part_changed.map(bytes), damaged(contents))
