"""What changed between two pages. `frontend/tree.js` applies it.

A patch is `[attributes]`, or `[attributes, edits]` if the children have changed.

| An attribute | Means |
| `[]` | It has gone |
| `[head, text, tail]` | So many letters at each end stay, with this text between them |
| Anything else | Its new value |

| An edit | Gives |
| `[start, count]` | A run of old children, as they were |
| `[place, *patch]` | An old child, patched |
| `place` | An old child, patched like the last one |
| Anything else | A new child |
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from typing import Any

from ...drawing.painters.svg import Element

Patch = tuple[Any, ...]
_WORTH_KEEPING = 8
"""Fewer letters are shorter to send again than to count."""


def patch_between(old: Element, new: Element) -> Patch:
    (_tag, old_attrs, old_children), (_tag, attrs, children) = old, new
    changes = {name: _change(was, value) for name, value in attrs.items() if (was := old_attrs.get(name)) != value}
    changes |= {name: () for name in old_attrs if name not in attrs}
    return (changes,) if children == old_children else (changes, _edits(old_children, children))


def _change(old: object, new: object) -> object:
    if not (isinstance(old, str) and isinstance(new, str)):
        return new
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    return (head, new[head : len(new) - tail], tail) if head + tail >= _WORTH_KEEPING else new


def _alike(one: str, other: str) -> int:
    """How many letters they begin with in common."""
    return sum(takewhile(bool, map(eq, one, other)))


def _edits(old: Sequence[Element | str], new: Sequence[Element | str]) -> list[Any]:
    unchanged = {place for place, (was, child) in enumerate(zip(old, new, strict=False)) if was == child}
    spare = defaultdict[object, list[int]](list)
    for place, child in enumerate(old):
        if place not in unchanged:
            spare[_likeness(child)].append(place)
    edits: list[Any] = []
    last: Patch = ()
    for place, child in enumerate(new):
        if place not in unchanged:
            if not (alike := spare[_likeness(child)]):
                edits.append(child)
                continue
            place = alike.pop(0)
        if (was := old[place]) != child:
            assert not isinstance(was, str) and not isinstance(child, str)
            patch = patch_between(was, child)
            edits.append(place if patch == last else (place, *patch))
            last = patch
        elif edits and isinstance(edits[-1], list) and sum(edits[-1]) == place:
            edits[-1][1] += 1
        else:
            edits.append([place, 1])
    return edits


def _likeness(child: Element | str) -> object:
    if isinstance(child, str):
        return child
    tag, attrs, _children = child
    if tag == "g":
        return tag, attrs.get("data-key")
    return tag, attrs.get("data-id"), attrs.get("class", "").partition(" ")[0]
