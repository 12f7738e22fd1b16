"""The pieces of a lesson that are translated, each with the context that it has in its catalogue."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..language.lesson_words import ASKED, NAME_IN_CODE, RESULT

_ASKS = {"question", "choice", "predict", "write"}


class Piece(NamedTuple):
    text: str
    context: str | None = None


def blocks(markdown: str) -> list[str]:
    """Each paragraph, heading, list and table."""
    return re.split(r"\n{2,}", markdown.strip())


def pieces_in_text(markdown: str) -> Iterator[Piece]:
    return (Piece(block) for block in blocks(markdown) if _has_words(block))


def pieces_in_code(code: str) -> Iterator[Piece]:
    """The code is the same in every edition. Its words are looked up as they are shown."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in _ASKS:
            helps = (each.value for each in node.keywords if each.arg in ("hint", "why"))
            text, *parts = _strings(*node.args, *helps)
            yield Piece(text, ASKED)
            yield from (Piece(part, text) for part in parts if _has_words(part))
        elif isinstance(node, ast.FunctionDef):
            yield from (Piece(label, RESULT) for label in _strings(*node.body) if _has_words(label))
            yield from (Piece(name, NAME_IN_CODE) for name in _own_names(node) if _has_words(name))


def _strings(*nodes: ast.AST) -> list[str]:
    found = (each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Constant))
    return [each.value for each in found if isinstance(each.value, str)]


def _own_names(function: ast.FunctionDef) -> list[str]:
    given = (each.id for each in ast.walk(function) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store))
    return [*(each.arg for each in function.args.args), *given]


def _has_words(text: str) -> bool:
    return bool(re.search("[A-Za-z]{2}", text))
