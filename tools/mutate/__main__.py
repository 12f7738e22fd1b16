"""Breaks a copy of the core in one small way at a time, and lists the breaks that no test notices.

Kill a survivor with a test or, if it changes nothing, give its name and the reason in tools/mutate/harmless.
A run that is stopped carries on where it was. It needs `fork`, which Windows lacks.
"""

import argparse
import os
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from .results import CORE, Results
from .trials import try_all

ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    parser = argparse.ArgumentParser("run.py tool mutate", description=__doc__)
    parser.add_argument("modules", nargs="*", default=[""], help="such as geometry or rules/dice (the whole core)")
    parser.add_argument("--list", action="store_true", help="only show the results so far")
    parser.add_argument("--tests", nargs="+", default=["tests"], help="try only these files of tests")
    parser.add_argument("--seconds", nargs="+", type=float, default=[2, 12], help="for a mutant, in each pass (2 12)")
    parser.add_argument("--results", type=Path, default=ROOT / ".mutants", help="the folder for results (.mutants)")
    options = parser.parse_args()
    sources = {}
    for name in options.modules:
        place = ROOT / CORE / name
        paths = sorted(place.rglob("*.py")) if place.is_dir() else [place.with_suffix(".py")]
        if not all(path.exists() for path in paths):
            parser.error(f"{CORE} has no module {name}")
        sources |= {path.relative_to(ROOT / CORE).as_posix(): path.read_text("utf-8") for path in paths}
    sources = {module: source for module, source in sources.items() if not module.endswith("__init__.py")}
    results = Results(options.results.resolve())
    if not options.list:
        with TemporaryDirectory() as folder, chdir(copy := Path(folder).resolve()):
            shutil.copy(ROOT / "pyproject.toml", copy)
            shutil.copy(ROOT / "README.md", copy)
            for part in ("fraction_capture_widgets", "tests", "lessons", "docs"):
                shutil.copytree(ROOT / part, copy / part)
            sys.path.insert(0, str(copy))
            os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "-W ignore -o addopts="}
            if not try_all(sources, options.tests, options.seconds, results):
                sys.exit("The tests could not be run. Try them with pytest first.")
    return 0 if results.report(sources) else 1


if __name__ == "__main__":
    sys.exit(main())
