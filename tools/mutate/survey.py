"""Makes mutmut's survey credit a test with what it gets from a cache, or from an object built on import."""

import functools
import gc
from importlib import import_module
from pathlib import Path

from mutmut.state import state

built, caches, filled = {}, [], []
_fill = functools.cached_property.__get__


def _noted(self, instance, owner=None):
    if instance is not None:
        filled.append((instance, self.attrname))
    return _fill(self, instance, owner)


def pytest_sessionstart():
    for path in Path("fraction_capture_widgets/core").rglob("[!_]*.py"):
        import_module(".".join(path.with_suffix("").parts))
    built["core"] = set(state()._stats)


def pytest_collectreport(report):
    built[report.nodeid] = set(state()._stats)
    state()._stats.clear()


def pytest_collection_finish():
    functools.cached_property.__get__ = _noted
    found = (each for each in gc.get_objects() if type(each) is functools._lru_cache_wrapper)
    caches.extend(each for each in found if each.__module__.startswith(("fraction_capture_widgets", "tests")))


def pytest_runtest_setup(item):
    # A run that resumes names its new tests one by one, and pytest then reports no module.
    state()._stats |= built["core"] | built.get(item.nodeid.partition("::")[0], set())
    for cache in caches:
        cache.cache_clear()
    while filled:
        instance, name = filled.pop()
        vars(instance).pop(name, None)
