"""Which tests reach each line of the core, and what they cost."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from math import inf
from pathlib import Path
from time import process_time

import pytest
from coverage import Coverage

from .forks import Test, forked, run
from .results import CORE, Results, digest


def new_coverage() -> Coverage:
    coverage = Coverage(data_file=None, config_file=False, include=[f"{CORE.resolve()}/*"])
    coverage.set_option("run:core", "ctrace")  # The newer one cannot tell tests apart.
    coverage.set_option("run:disable_warnings", ["no-data-collected"])
    return coverage


def lines_run(coverage: Coverage) -> dict[str, dict[int, list[str]]]:
    data, core = coverage.get_data(), CORE.resolve()
    return {Path(file).relative_to(core).as_posix(): data.contexts_by_lineno(file) for file in data.measured_files()}


def survey(items: dict[str, pytest.Item], seconds: float, results: Results) -> tuple[list[Test], dict]:
    """The tests that pass, and the same by module and line. Each is stopped after `seconds`."""
    core = digest(*(path.read_bytes() for path in sorted(CORE.rglob("*.py"))))
    every, files, reach = [], defaultdict(list), defaultdict(lambda: defaultdict(list))
    for item in items.values():
        files[item.path].append(item)
    for path, group in files.items():
        # Outside the core's own tests, the cases of one function share that time, and the rest are left out.
        shared = inf if path.is_relative_to(Path("tests/core").resolve()) else seconds
        key = digest(core, path.read_bytes(), *sorted({seconds, shared}), *(item.nodeid for item in group))
        *rows, lines = results.cached(key, partial(_measured, group, seconds, shared))
        tests = [row and Test(*row) for row in rows]
        every += filter(None, tests)
        for module, places in lines.items():
            for line, numbers in places.items():
                reach[module][int(line)] += filter(None, (tests[int(number)] for number in numbers if number))
    return every, reach


def _measured(items: list[pytest.Item], seconds: float, shared: float) -> list:
    def measure() -> Iterator:
        coverage, spent = new_coverage(), Counter()
        coverage.start()
        for number, item in enumerate(items):
            if spent[item.originalname] >= shared:
                yield None
                continue
            coverage.switch_context(str(number))
            start = process_time()
            outcome = run(item, item.parent, seconds)  # With its parent to follow, the file's fixtures are kept.
            spent[item.originalname] += (took := process_time() - start)
            yield None if outcome == "failed" else Test(item.nodeid, took, outcome == "passed")
        coverage.stop()
        yield lines_run(coverage)

    print(f"Measuring {items[0].path.name}", flush=True)
    said = forked(measure)
    if len(said) <= len(items):
        print(f"Left out, because it crashed: {items[0].path.name}", flush=True)
        return [{}]
    return said
