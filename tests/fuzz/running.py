"""How many examples a test gets. FCW_FUZZ=N gives the cheapest N each, and new ones on every run."""

import logging
import os
from contextlib import contextmanager

from hypothesis import HealthCheck, given, settings

ASKED = os.environ.get("FCW_FUZZ")


class _Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@contextmanager
def nothing_logged():
    """Screens and servers log a fault and go on, so this ties it to the example that caused it."""
    logging.root.addHandler(faults := _Faults())
    try:
        yield
    finally:
        logging.root.removeHandler(faults)
    for record in faults.records:
        raise record.exc_info[1] if record.exc_info else AssertionError(record.getMessage())


def fuzz(cost=1, **strategies):
    """A test that costs 10 gets a tenth as many examples."""
    chosen = settings(
        max_examples=max(int(ASKED or 300) // cost, 1),
        derandomize=not ASKED,
        print_blob=bool(ASKED),
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: chosen(given(**strategies)(nothing_logged()(test)))
