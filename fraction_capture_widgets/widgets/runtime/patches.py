"""What changed between two pages. `frontend/tree.js` applies it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ...drawing.painters.svg import Element

Patch = dict[str, Any]
"""It may have "set" and "drop" for attributes, and "in" for children. Each of those is new, a run [start, count] of
old ones that are kept, or a patch of the old one "at" some place."""


def patch_between(old: Element, new: Element) -> Patch:
    (_tag, old_attrs, old_children), (_tag, attrs, children) = old, new
    patch = {
        "set": {name: value for name, value in attrs.items() if old_attrs.get(name) != value},
        "drop": [name for name in old_attrs if name not in attrs],
    }
    changed: Patch = {part: changes for part, changes in patch.items() if changes}
    if children != old_children:
        changed["in"] = _edits(old_children, children)
    return changed


def _edits(old: Sequence[Element | str], new: Sequence[Element | str]) -> list[Any]:
    unchanged = {place for place, (was, child) in enumerate(zip(old, new, strict=False)) if was == child}
    spare = defaultdict[object, list[int]](list)
    for place, child in enumerate(old):
        if place not in unchanged:
            spare[_likeness(child)].append(place)
    edits: list[Any] = []
    for place, child in enumerate(new):
        if place not in unchanged:
            if not (alike := spare[_likeness(child)]):
                edits.append(child)
                continue
            place = alike.pop(0)
        if (was := old[place]) != child:
            assert not isinstance(was, str) and not isinstance(child, str)
            edits.append({"at": place, **patch_between(was, child)})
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
