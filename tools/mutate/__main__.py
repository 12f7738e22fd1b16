"""Has mutmut break a copy of the core in one small way at a time, and lists the breaks that no test notices.

Kill a survivor with a test or, if it changes nothing, give its name and the reason in tools/mutate/harmless.
A run that is stopped carries on where it was. Delete .mutants to start again. It needs `fork`, which Windows lacks.
"""

import argparse
import os
import resource
import shutil
import sys
import tomllib
from collections import Counter
from contextlib import suppress
from pathlib import Path

from hypothesis import Phase, settings
from mutmut import __main__ as mutmut

from .mutants import mutants_of

CORE = Path("fraction_capture_widgets/core")
# mutmut calls a mutant suspicious, or interrupted, if it stops the tests from even loading.
STATES = mutmut.status_by_exit_code | {2: "killed on import", 35: "killed on import"}
SETTLED = {"killed", "killed on import", "timeout", "harmless", "outside functions"}


def run(keys: list[str], jobs: int) -> None:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.dont_write_bytecode = False  # Each mutant imports the package afresh.
    settings.register_profile("no shrinking", phases=[Phase.explicit, Phase.generate])
    settings.load_profile("no shrinking")
    with suppress(ValueError):  # A broken loop can eat all the memory. macOS refuses the limit.
        resource.setrlimit(resource.RLIMIT_AS, (6 * 2**30,) * 2)
    # mutmut would keep deleted tests and old catalogues.
    shutil.rmtree(mutmut.get_mutants_dir() / "tests", ignore_errors=True)
    shutil.copytree(
        CORE.parent,
        mutmut.get_mutants_dir() / CORE.parent,
        ignore=shutil.ignore_patterns("*.py", "*.pyc"),
        dirs_exist_ok=True,
    )
    # mutmut repeats every mutant that is named, so first let it forget the results that edits have spoilt.
    with mutmut.CatchOutput(spinner_title="Updating the copy"):
        mutmut.copy_also_copy_files()
        mutmut.setup_source_paths()
        mutmut.create_mutants(jobs)
    mutmut.collect_or_load_stats(mutmut.get_mutant_runner(jobs), apply_config_invalidation=True)
    known = results()
    if untried := [key for key in keys if known[key] == "not checked"]:
        mutmut._run(untried, jobs)


def results() -> dict[str, str]:
    return {key: STATES[code] for _, key, code in mutmut.collect_source_file_mutation_data(mutant_names=[])[0]}


def report(mutants: dict[str, list], harmless: set[tuple[str, str]]) -> bool:
    known, total = results() | {None: "outside functions"}, Counter()
    for module, rows in mutants.items():
        stale = {name for place, name in harmless if place == module}
        for name, line, key in sorted(rows, key=lambda row: row[1]):
            state = known.get(key, "not checked")
            if name in stale and not state.startswith("killed"):
                state = "harmless"
                stale.remove(name)
            total[state] += 1
            if state not in SETTLED | {"not checked"} or state == "timeout":
                print(f"{CORE / module}:{line}  {state}  {name}")
        for name in sorted(stale):
            total["stale"] += 1
            print(f"{CORE / module}  listed as harmless, but killed or gone  {name}")
    print(", ".join(f"{state}: {count}" for state, count in sorted(total.items())))
    return total.keys() <= SETTLED


def main() -> int:
    parser = argparse.ArgumentParser("run.py tool mutate", description=__doc__)
    parser.add_argument("modules", nargs="*", default=[""], help="such as geometry or rules/dice (the whole core)")
    parser.add_argument("--list", action="store_true", help="only show the results of earlier runs")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="mutants at a time (one for each processor)")
    options = parser.parse_args()
    os.chdir(Path(__file__).resolve().parents[2])
    mutants, harmless = {}, set()
    for name in options.modules:
        for path in sorted((CORE / name).rglob("[!_]*.py")) or [(CORE / name).with_suffix(".py")]:
            if not path.exists():
                parser.error(f"{CORE} has no module {name}")
            mutants[path.relative_to(CORE).as_posix()] = list(mutants_of(path))
    for path in Path("tools/mutate/harmless").glob("*.toml"):
        for module, reasons in tomllib.loads(path.read_text("utf-8")).items():
            harmless |= {(module, name) for name, reason in reasons.items() if reason}
    if not options.list:
        wanted = [key for module, rows in mutants.items() for name, _, key in rows if (module, name) not in harmless]
        run(list(filter(None, wanted)), options.jobs)
    return 0 if report(mutants, harmless) else 1


if __name__ == "__main__":
    sys.exit(main())
