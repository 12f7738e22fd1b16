"""Breaks a copy of the core in one small way at a time, and lists the breaks that no test notices.

Arguments: how many breaks to try (80), and a seed for choosing them (1).
"""

import ast
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from fraction_capture_widgets.games.chance import Chance

ROOT = Path(__file__).resolve().parents[1]
PAIRS = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Add, ast.Sub),
    (ast.And, ast.Or),
]
SWAPS = dict(PAIRS) | {second: first for first, second in PAIRS}
TESTS = ["tests/core", "tests/games", "--ignore=tests/games/test_computer.py"]


def breaks(path: Path) -> Iterator[tuple[Path, int]]:
    for place, node in enumerate(ast.walk(ast.parse(path.read_text("utf-8")))):
        operator = node.ops[0] if isinstance(node, ast.Compare) else getattr(node, "op", None)
        if type(operator) in SWAPS:
            yield path, place


def survivor(path: Path, place: int) -> str | None:
    tree = ast.parse(path.read_text("utf-8"))
    node = list(ast.walk(tree))[place]
    before = ast.unparse(node)
    if isinstance(node, ast.Compare):
        node.ops[0] = SWAPS[type(node.ops[0])]()
    else:
        node.op = SWAPS[type(node.op)]()
    with TemporaryDirectory() as copy:
        shutil.copytree(ROOT, copy, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "__pycache__", "my-*"))
        Path(copy, path.relative_to(ROOT)).write_text(ast.unparse(tree), "utf-8")
        try:
            failed = subprocess.run(
                [sys.executable, "-m", "pytest", "-xq", *TESTS], cwd=copy, capture_output=True, timeout=240
            ).returncode
        except subprocess.TimeoutExpired:
            failed = True
    return None if failed else f"{path.name}:{node.lineno}: {before}  ->  {ast.unparse(node)}"


if __name__ == "__main__":
    count, seed = [*map(int, sys.argv[1:]), *(80, 1)[len(sys.argv) - 1 :]]
    every = [each for path in sorted(ROOT.glob("fraction_capture_widgets/core/**/*.py")) for each in breaks(path)]
    survived = 0
    with ThreadPoolExecutor(2) as pool:
        for found in filter(None, pool.map(lambda each: survivor(*each), Chance(seed).shuffled(every)[:count])):
            survived += 1
            print(found, flush=True)
    print(f"{survived} of {count} survived, chosen from {len(every)} possible breaks.")
