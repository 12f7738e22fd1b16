"""The class report, from files on disk to the page and the table."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fraction_capture_widgets.session.record.work_files import hand_in_file

from .courses import LESSONS, as_done_by, course, write_version_1
from .measuring import interleaved, ratio, result

PUPILS = 300
# Each in a process of its own, as this one's heap would slow the collector, and the baseline most.
REPORT = """
from fraction_capture_widgets.cli import main
main(["report", folder, "--html", folder + ".html", "--csv", folder + ".csv"], standalone_mode=False)
"""
PARSE = """
for path in pathlib.Path(folder).rglob("*.json"):
    json.loads(path.read_bytes())
"""
TIMED = """
import json, pathlib, re, sys, time
folder, started = sys.argv[1], time.perf_counter()
{}
print(1000 * (time.perf_counter() - started), re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def measure(what: str, folder: Path, games: int) -> None:
    size, peaks = sum(path.stat().st_size for path in folder.rglob("*.json")) / 10**6, []

    def timed(code: str) -> float:
        done = subprocess.run([sys.executable, "-c", TIMED.format(code), folder], capture_output=True, text=True)
        assert not done.stderr and (code == PARSE or f"Games: {PUPILS * games}." in done.stdout), done
        *_told, taken, peak = done.stdout.split()
        peaks.append(int(peak) * 1024 / 10**6)
        return float(taken)

    what = f"the report on {PUPILS} pupils with {LESSONS} lessons each, {what} ({size:.0f} MB)"
    ratio(f"{what}, against parsing", *interleaved(3, lambda _n: timed(REPORT), lambda _n: timed(PARSE)), 20)
    result(f"{what}, peak memory", f"{max(peaks):.0f} MB", "at most 150 MB", max(peaks) <= 150)


def run() -> None:
    names = [f"Pupil {number}" for number in range(PUPILS)]
    for games in (1, 3):
        with TemporaryDirectory() as scratch:
            folder = Path(scratch, "class")
            folder.mkdir()
            for name in names:
                (folder / f"{name}.json").write_bytes(hand_in_file((name,), as_done_by(name, course(games))))
            measure(f"games in each lesson: {games}", folder, LESSONS * games)
    with TemporaryDirectory() as scratch:
        for name in names:
            write_version_1(name, Path(scratch, "class", name))
        measure("in version 1 files", Path(scratch, "class"), LESSONS)
