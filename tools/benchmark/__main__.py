"""Runs every benchmark, or the groups that are named: core, explanations, record, report, startup, traffic, browser."""

import os
import platform
import sys
from importlib import import_module

print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for group in sys.argv[1:] or ["core", "explanations", "record", "report", "startup", "traffic", "browser"]:
    import_module(f"{__package__}.{group}").run()
