"""mutmut's changes to the logic of a module.

Its own runner leaves out properties, cached functions and tables, so its operators are applied here to all of the code.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import libcst as cst
import libcst.matchers as m
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

# Not its changes to strings, which are mostly messages, nor those that drop a value or put None in its place.
KINDS = {"number", "name", "keyword", "operator", "operator.unary", "if_expression", "assignment.augmented"}
OPERATORS = [(node_type, operator) for node_type, kind, operator in mutation_operators if kind in KINDS]
NOT_LOGIC = m.Annotation() | m.Decorator() | m.Arg(keyword=m.Name("strict"))
CONTEXT = 20


class Mutant(NamedTuple):
    name: str
    """Such as `Surd.of: range(⟦1 → 2⟧, top)`. It has no line number, so it outlives edits elsewhere."""
    scope: str
    in_function: bool
    line: int
    statement_line: int
    start: int
    end: int
    text: str

    def applied_to(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


def mutants_of(source: str) -> Iterator[Mutant]:
    wrapper = MetadataWrapper(cst.parse_module(source))
    places, lines, seen = wrapper.resolve(PositionProvider), source.split("\n"), Counter[str]()

    def offset(place) -> int:
        return sum(len(line) + 1 for line in lines[: place.line - 1]) + place.column

    for node, parents in _logic(wrapper.module, ()):
        for changed in (each for kind, operator in OPERATORS if isinstance(node, kind) for each in operator(node)):
            old, new = _narrowed(node, changed)
            first, last = places[old].start, places[old].end
            start, end, text = offset(first), offset(last), wrapper.module.code_for_node(new).strip()
            before = lines[first.line - 1][: first.column].lstrip()[-CONTEXT:]
            after = lines[last.line - 1][last.column :][:CONTEXT]
            scope = _scope(parents)
            name = " ".join(f"{scope}: {before}⟦{_change(old, source[start:end], text)}⟧{after}".split())
            seen[name] += 1
            name += f" #{seen[name]}" if seen[name] > 1 else ""
            in_function = any(isinstance(each, cst.FunctionDef) for each in parents)
            statement = [each for each in parents if isinstance(each, cst.BaseStatement)][-1]
            yield Mutant(name, scope, in_function, first.line, places[statement].start.line, start, end, text)


def _logic(node: cst.CSTNode, parents: tuple) -> Iterator[tuple[cst.CSTNode, tuple]]:
    if not m.matches(node, NOT_LOGIC):
        yield node, parents
        for child in node.children:
            yield from _logic(child, (*parents, node))


def _narrowed(old: cst.CSTNode, new: cst.CSTNode) -> tuple[cst.CSTNode, cst.CSTNode]:
    if isinstance(old, cst.IfExp):
        return old.test, new.test
    if type(old) is type(new) and hasattr(old, "operator"):
        return old.operator, new.operator
    return old, new


def _change(node: cst.CSTNode, old: str, new: str) -> str:
    if new.endswith((" and False", " or True")):
        return "never" if new.endswith("False") else "always"
    if isinstance(node, cst.UnaryOperation):
        return f"without {old[: CONTEXT + 4]}"
    return f"{old[: 2 * CONTEXT]} → {new[: 2 * CONTEXT]}"


def _scope(parents: tuple) -> str:
    """The function, or else the table, that the code is in."""
    names = [each.name.value for each in parents if isinstance(each, cst.ClassDef | cst.FunctionDef)]
    if not any(isinstance(each, cst.FunctionDef) for each in parents):
        targets = [each.targets[0].target for each in parents if isinstance(each, cst.Assign)]
        targets += [each.target for each in parents if isinstance(each, cst.AnnAssign)]
        names += [m.findall(target, m.Name())[0].value for target in targets]
    return ".".join(names)
