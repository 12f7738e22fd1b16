"""Runs tests in forks of a process that has collected them once."""

import json
import os
import resource
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from tempfile import TemporaryDirectory
from time import process_time
from types import CodeType, FunctionType
from typing import Any, NamedTuple

import pytest
from _pytest.runner import runtestprotocol
from hypothesis import Phase, settings

OPTIONS = ["--assert=plain", "--tb=no", "--capture=sys", "-qq", "-p", "no:cacheprovider"]
MEMORY = 6 * 2**30


class Test(NamedTuple):
    id: str
    seconds: float
    finished: bool
    """Otherwise it is a long sweep, of which only the first `seconds` are run."""

    @property
    def file(self) -> str:
        return self.id.partition("::")[0]


class TimeIsUp(BaseException):
    pass


def forked(work: Callable[[], Iterator[Any]]) -> list[Any]:
    """All that `work` yields in a child process, until it ends or dies."""
    reading, writing = os.pipe()
    sys.stdout.flush()
    with TemporaryDirectory() as scratch:
        if (child := os.fork()) == 0:
            try:
                os.environ["PYTEST_DEBUG_TEMPROOT"] = scratch
                for stream in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
                with suppress(ValueError):  # macOS refuses.
                    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
                with os.fdopen(writing, "w") as pipe:
                    for each in work():
                        print(json.dumps(each), file=pipe, flush=True)
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            said = [json.loads(line) for line in pipe]
        os.waitpid(child, 0)
    return said


def run(item: pytest.Item, following: pytest.Item | None, seconds: float) -> str:
    """Gives "passed", "failed", or "stopped" after that much processor time."""
    stopped = []

    def stop(*_):
        stopped.append(True)
        raise TimeIsUp

    def limited(call=item.runtest):
        signal.signal(signal.SIGVTALRM, stop)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.2)
        try:
            call()
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    item.runtest = limited
    item.repr_failure = lambda *_, **__: ""
    if hasattr(test := item.function, "_hypothesis_internal_use_settings"):
        # Shrinking a failure takes far longer than finding it.
        test._hypothesis_internal_use_settings = settings(
            test._hypothesis_internal_use_settings, phases=[Phase.explicit, Phase.generate], report_multiple_bugs=False
        )
    failed = any(report.failed for report in runtestprotocol(item, log=False, nextitem=following))
    return "stopped" if stopped else "failed" if failed else "passed"


def suspects(tests: list[Test], items: dict[str, pytest.Item], deadline: float) -> Iterator[str | None]:
    """Names each test as it starts, and gives None when it has passed. So the last word is the one that noticed."""
    for test, following in zip(tests, [*(items[each.id] for each in tests[1:]), None], strict=True):
        if process_time() > deadline:
            return
        yield test.id
        patience = 3 + 5 * test.seconds
        signal.setitimer(signal.ITIMER_PROF, 20 + patience)  # Ends the process, if a loop cannot be interrupted.
        outcome = run(items[test.id], following, patience if test.finished else test.seconds)
        if outcome == "failed" or (outcome == "stopped" and test.finished):
            return
        yield None


def swap(functions: list[FunctionType], code: CodeType) -> None:
    """Gives a module's functions their changed code, which saves importing everything again."""
    for each in code.co_consts:
        if isinstance(each, CodeType):
            swap(functions, each)
            for function in functions:
                old = function.__code__
                if (old.co_qualname, old.co_firstlineno) == (each.co_qualname, each.co_firstlineno):
                    function.__code__ = old if each.co_name == "<lambda>" else each


def suspects_afresh(tests: list[Test], code: CodeType, deadline: float) -> Iterator[str | None]:
    """For code that runs on import: imports the package and the tests again, with `code` for its file."""
    for name in [name for name in sys.modules if name.split(".")[0] in ("fraction_capture_widgets", "tests")]:
        del sys.modules[name]
    get_code = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda self, name: code if self.path == code.co_filename else get_code(self, name)
    for file in dict.fromkeys(test.file for test in tests):
        if process_time() > deadline:
            return
        chosen = [test for test in tests if test.file == file]
        yield chosen[0].id
        signal.setitimer(signal.ITIMER_PROF, 20)
        said = with_collected([file], lambda items, chosen=chosen: _those_found(chosen, items, deadline))
        if said is None:
            return
        yield said[-1] if said else None
        if said and said[-1]:
            return


def _those_found(tests: list[Test], items: dict[str, pytest.Item], deadline: float) -> list[str | None]:
    return list(suspects([test for test in tests if test.id in items], items, deadline + 1))


def with_collected(arguments: list[str], work: Callable[[dict[str, pytest.Item]], Any]) -> Any:
    """What `work` makes of the tests, by their ids. None if they cannot be collected."""
    made = [None]

    class Plugin:
        def pytest_runtestloop(self, session):
            if not session.testsfailed:
                made.append(work({item.nodeid: item for item in session.items}))
            return True

    pytest.main([*OPTIONS, *arguments], plugins=[Plugin()])
    return made[-1]
