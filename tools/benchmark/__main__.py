"""Runs every group of benchmarks, or those that are named."""

import os
import platform
import sys
from importlib import import_module

GROUPS = "core", "explanations", "record", "report", "pupils", "startup", "traffic", "browser", "dragging"
GROUPS += "live_class", "class_service", "site"

print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for group in sys.argv[1:] or GROUPS:
    import_module(f"{__package__}.{group}").run()
