"""Widens mutmut to decorated functions, and gives its mutants names that outlive edits elsewhere."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import libcst as cst
import libcst.matchers as m
from libcst.metadata import MetadataWrapper, ParentNodeProvider, PositionProvider
from mutmut.mutation import file_mutation
from mutmut.utils.format_utils import get_mutant_name, make_mutant_key

NOT_LOGIC = m.Annotation() | m.Decorator() | m.Arg(keyword=m.Name("strict"))
CONTEXT = 20
_arrange = file_mutation.function_trampoline_arrangement


def _with_plain_copies(function, mutants, class_name):
    """`@property` or `@cache` belongs only on the function that chooses among the copies."""
    before, (chooser, *copies), *after = _arrange(function, mutants, class_name)
    if not any(m.matches(each.decorator, m.Name("classmethod")) for each in function.decorators):
        copies = [copy.with_changes(decorators=[]) for copy in copies]
    return before, [chooser, *copies], *after


file_mutation.function_trampoline_arrangement = _with_plain_copies
file_mutation.MutationVisitor._skip_node_and_children = lambda _, node: m.matches(node, NOT_LOGIC)
# Its setting cannot leave out `a = None` for `a = b` without also losing `a = b` for `a += b`.
file_mutation.mutation_operators = [each for each in file_mutation.mutation_operators if each[1] != "assignment"]


def mutants_of(path: Path) -> Iterator[tuple[str, int, str | None]]:
    """Each name, such as `Surd.of: range(⟦1 → 2⟧, top)`, with its line and mutmut's key. A table's has no key."""
    source = path.read_text("utf-8")
    module, mutations, *_ = file_mutation.create_mutations(str(path), source)
    wrapper, lines, seen = MetadataWrapper(module, unsafe_skip_copy=True), source.split("\n"), Counter()
    places, parents = wrapper.resolve(PositionProvider), wrapper.resolve(ParentNodeProvider)
    for mutation in mutations:
        old, new = _narrowed(mutation.original_node, mutation.mutated_node)
        start, end, scope = places[old].start, places[old].end, _scope(old, parents)
        before, after = lines[start.line - 1][: start.column], lines[end.line - 1][end.column :]
        text = "\n".join(lines[start.line - 1 : end.line]).removeprefix(before).removesuffix(after)
        change = _change(old, text, module.code_for_node(new).strip())
        name = " ".join(f"{'.'.join(scope)}: {before.lstrip()[-CONTEXT:]}⟦{change}⟧{after[:CONTEXT]}".split())
        key, function = None, mutation.contained_by_top_level_function
        seen.update([name, function])
        if isinstance(function, cst.FunctionDef):
            mangled = make_mutant_key(function.name.value, None if parents[function] is module else scope[0])
            key = get_mutant_name(path, f"{mangled}__mutmut_{seen[function]}")
        yield name + (f" #{seen[name]}" if seen[name] > 1 else ""), start.line, key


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


def _scope(node: cst.CSTNode, parents) -> list[str]:
    """The function, or else the table, that the code is in."""
    around = []
    while node := parents.get(node):
        around.insert(0, node)
    names = [each.name.value for each in around if isinstance(each, cst.ClassDef | cst.FunctionDef)]
    if not any(isinstance(each, cst.FunctionDef) for each in around):
        targets = [each.targets[0].target for each in around if isinstance(each, cst.Assign)]
        targets += [each.target for each in around if isinstance(each, cst.AnnAssign)]
        names += [m.findall(target, m.Name())[0].value for target in targets]
    return names
