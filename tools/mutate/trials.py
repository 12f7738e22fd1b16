"""Tries each mutant against the tests that reach it, the likeliest and cheapest first."""

import gc
import os
import re
from collections import Counter, defaultdict
from functools import cache
from importlib import import_module
from pathlib import Path
from types import FunctionType

import pytest

from .forks import Test, forked, suspects, suspects_afresh, swap, with_collected
from .mutants import Mutant
from .results import CORE, Results, Trial, digest
from .survey import lines_run, new_coverage, survey

QUICK = ["-m", "not hosts and not browser and not notebook", "--ignore=tests/live", "--ignore=tests/browser"]


def try_all(sources: dict[str, str], tests: list[str], budgets: list[float], results: Results) -> bool:
    """False if the tests could not be run."""
    importing = new_coverage()
    importing.start()
    importing.switch_context("import")
    for path in CORE.rglob("[!_]*.py"):
        import_module(".".join(path.with_suffix("").parts))
    importing.switch_context("collection")

    def work(items: dict[str, pytest.Item]) -> bool:
        importing.stop()
        already_run = lines_run(importing)
        functions = [each for each in gc.get_objects() if type(each) is FunctionType]
        gc.freeze()
        for budget in budgets:
            bench = Bench(items, budget, results)
            for module, source in sources.items():
                path = str((CORE / module).resolve())
                own = [each for each in functions if each.__code__.co_filename == path]
                bench.try_module(module, source, own, already_run[module])
        return bool(items)

    return bool(with_collected([*QUICK, *tests], work))


class Bench:
    def __init__(self, items: dict[str, pytest.Item], budget: float, results: Results) -> None:
        self.items, self.budget, self.results = items, budget, results
        tests, self.reach = survey(items, budget / 4, results)
        self.tests = {test.id: test for test in sorted(tests, key=lambda test: test.seconds)}
        self.texts = {file: Path(file).read_text("utf-8") for file in {test.file for test in tests}}
        self.effort = digest(budget, *(path.read_bytes() for path in sorted({item.path for item in items.values()})))
        self.passing: dict[tuple[str, bool], bool] = {}

    def try_module(self, module: str, source: str, functions: list[FunctionType], already_run: dict) -> None:
        mutants, kills = self.results.mutants(source), defaultdict(Counter)
        for mutant in mutants:
            kills[mutant.scope].update(trial.killer for trial in self.results.trials[module, mutant.name])
        for mutant in mutants:
            tried = any(trial.effort == self.effort for trial in self.results.current(module, source, mutant))
            if tried or self.results.state(module, source, mutant) in ("killed", "harmless"):
                continue
            start = sum(os.times()[:4])
            earlier = Counter({trial.killer: 1000 for trial in self.results.trials[module, mutant.name]})
            when = already_run.get(mutant.line, []) if mutant.in_function else ["import"]
            tests = self._ranked(module, mutant, bool(when), earlier + kills[mutant.scope])
            # Swapping the code is far quicker than importing it, but cannot change what it has already made.
            ways = [None] if "import" in when else [functions, None] if when else [functions]
            killers = (self._killer(module, source, mutant, tests, way, self.budget / len(ways)) for way in ways)
            killer = next(filter(None, killers), None)
            kills[mutant.scope][killer] += 1
            seconds = round(sum(os.times()[:4]) - start, 2)
            self.results.add(Trial(module, mutant.name, digest(source), self.effort, killer, seconds))
        print(f"Tried {module} for up to {self.budget:g} s a mutant", flush=True)

    def _ranked(self, module: str, mutant: Mutant, has_run: bool, kills: Counter) -> list[Test]:
        lines = self.reach[module]
        near = lines.get(mutant.line) or lines.get(mutant.statement_line, [])
        name = mutant.scope.rpartition(".")[2]
        if has_run and not (near and mutant.in_function):
            near = [test for other, line in _lines_naming(name) for test in self.reach[other].get(line, [])]
            near = near or [test for tests in lines.values() for test in tests]
        # The cases of one function take turns with other tests, and the core's own tests go early.
        spent, turn = Counter(), {}
        for test in sorted(dict.fromkeys(near), key=lambda test: test.seconds):
            function = test.id.partition("[")[0]
            spent[function] += test.seconds / (20 if test.id.startswith("tests/core/") else 1)
            turn[test] = spent[function]
        proven = [self.tests[id_] for id_, _ in kills.most_common() if id_ in self.tests]
        proven = [test for test in proven if has_run or test in turn]
        # Coverage cannot see a test that reads a table, or that gets its answer from a cache.
        files = {test.file for test in turn if test.file.startswith("tests/core/")}
        files |= {file for file, text in self.texts.items() if has_run and name in text}
        unseen = [test for test in self.tests.values() if test.file in files]
        return list(dict.fromkeys([*proven, *sorted(turn, key=turn.get), *unseen]))

    def _killer(self, module: str, source: str, mutant: Mutant, tests: list[Test], functions, seconds) -> str | None:
        """Without `functions` to swap, everything is imported afresh."""

        def noticing(text: str, tests: list[Test]) -> str | None:
            code = compile(text, (CORE / module).resolve(), "exec", dont_inherit=True)

            def work():
                if functions is None:
                    return suspects_afresh(tests, code, seconds)
                swap(functions, code)
                return suspects(tests, self.items, seconds)

            return [None, *forked(work)][-1]

        while tests and (killer := noticing(mutant.applied_to(source), tests)):
            # A failure counts only if the same test, run in the same way, passes without the change.
            if (key := (killer, functions is None)) not in self.passing:
                self.passing[key] = not noticing(source, [self.tests[killer]])
            if self.passing[key]:
                return killer
            tests = [test for test in tests if self.passing.get((test.id, functions is None), True)]
        return None


@cache
def _lines_naming(name: str) -> list[tuple[str, int]]:
    return [
        (path.relative_to(CORE).as_posix(), number)
        for path in CORE.rglob("*.py")
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
        if name in line and re.search(rf"\b{name}\b", line)
    ]
