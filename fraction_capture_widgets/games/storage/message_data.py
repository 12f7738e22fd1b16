"""Messages as JSON data, so that a record can be read in any language."""

import re

from ...core.errors import InputError
from ...core.fractions.written import piece_name
from ...core.messages import Capitalised, Phrase, Series, Text, _
from .plain_data import part
from .wordings import abridged, unabridged

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LONGEST_PATTERN, _LONGEST_JOINER, _DEEPEST = 1000, 10, 20


def message_to_data(fact: object) -> object:
    match fact:
        case Phrase(source, facts, plural, count, context):
            data = {"message": abridged(source), "facts": {name: message_to_data(each) for name, each in facts}}
            counted = {} if plural is None else {"plural": abridged(plural), "count": count}
            return data | counted | ({} if context is None else {"context": abridged(context)})
        case Series(items, between):
            return {"items": list(map(message_to_data, items)), "between": between}
        case Capitalised(message):
            return {"capitalised": message_to_data(message)}
    return str(fact)


def message_from_data(data: object, depth: int = 0) -> Text:
    if not isinstance(data, dict):
        text: str = part({"text": data}, "text", str)
        return text
    if depth > _DEEPEST:
        raise _unreadable()
    if "capitalised" in data:
        return Capitalised(message_from_data(data["capitalised"], depth + 1))
    if "items" in data:
        items = tuple(message_from_data(item, depth + 1) for item in part(data, "items", list))
        return Series(items, part(data, "between", str)[:_LONGEST_JOINER])
    facts = {name: message_from_data(each, depth + 1) for name, each in part(data, "facts", dict).items()}
    source = _pattern(part(data, "message", str), facts)
    if "plural" not in data:
        context = unabridged(part(data, "context", str)) if "context" in data else None
        return Phrase(source, tuple(facts.items()), context=context)
    plural, count = _pattern(part(data, "plural", str), facts), part(data, "count", int)
    return _large_piece(source, facts.get("number"), count) or Phrase(source, tuple(facts.items()), plural, count)


def _large_piece(source: str, number: Text | None, count: int) -> Text | None:
    """It is kept as "24ths", but a language may have a word for it."""
    if not (isinstance(number, str) and re.fullmatch("[1-9][0-9]{1,5}", number)):
        return None
    name = piece_name(int(number), count)
    return name if isinstance(name, Phrase) and name.source == source else None


def _pattern(text: str, facts: dict[str, Text]) -> str:
    """Bare placeholders only, as `format` can reach into objects. A nested message once only, or it could multiply."""
    text = unabridged(text)
    names = _PLACEHOLDER.findall(text)
    if len(text) > _LONGEST_PATTERN or re.search("[{}]", _PLACEHOLDER.sub("", text)):
        raise _unreadable()
    for name in set(names):
        fact = facts.get(name)
        is_short = isinstance(fact, str) and len(fact) <= _LONGEST_PATTERN
        if fact is None or not name.isidentifier() or (names.count(name) > 1 and not is_short):
            raise _unreadable()
    return text


def _unreadable() -> InputError:
    return InputError(_("a note in it cannot be read."))
