"""What a fresh process pays: imports, the first "Why?", and a kernel's memory."""

import compileall
import subprocess
import sys
from pathlib import Path

from jupyter_client.manager import run_kernel

import fraction_capture_widgets as fcw

from .measuring import interleaved, ratio

LIBRARIES = "import ipywidgets, ipycanvas, anywidget"
REFUSED_MOVE = """
import fraction_capture_widgets as fcw
board = fcw.FractionCapture(board=[8]); board.game.roll(3, 4)
for key, value in (("fraction:3/4", None), ("square:0", {"count": 3}), ("confirm", {})):
    board._presenter._handle(key, value, board._presenter.page.epoch)
"""
BOTH_BOARDS = """
import fraction_capture_widgets as fcw
for board in fcw.FractionCapture(), fcw.PolygonCapture():
    display(board); board._presenter._receive(None, {"theme": "light"}, [])
"""


def timed(code: str, setup: str = "") -> float:
    script = (
        f"{setup}\nimport time; started = time.perf_counter()\n{code}\nprint(1000 * (time.perf_counter() - started))"
    )
    return float(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout)


def kernel_megabytes(code: str) -> float:
    with run_kernel(stderr=subprocess.DEVNULL) as client:
        ask = {"bytes": "__import__('psutil').Process().memory_info().rss"}
        reply = client.execute_interactive(code, user_expressions=ask, output_hook=lambda _message: None, timeout=60)
    return int(reply["content"]["user_expressions"]["bytes"]["data"]["text/plain"]) / 1e6


def run() -> None:
    compileall.compile_dir(Path(fcw.__file__).parent, quiet=1)  # As an install would have done.
    boards = [f"import fraction_capture_widgets as fcw; fcw.{name}()" for name in ("FractionCapture", "PolygonCapture")]
    baseline, *ours = interleaved(15, *(lambda _n, code=code: timed(code) for code in (LIBRARIES, *boards)))
    for name, samples in zip(("Fraction", "Polygon"), ours, strict=True):
        ratio(f"import, and build a first {name} Capture board", samples, baseline, 1.3)
    why = "shown = board._presenter; shown._handle('why', None, shown.page.epoch)\n"
    why += "assert 'step:next' in shown.page.handlers"
    ratio(
        "the first “Why?”",
        *interleaved(15, lambda _n: timed(why, REFUSED_MOVE), lambda _n: timed("import sympy", REFUSED_MOVE)),
        1.3,
    )
    shown, bare = interleaved(5, lambda _n: kernel_megabytes(BOTH_BOARDS), lambda _n: kernel_megabytes(LIBRARIES))
    ratio("a kernel's memory with both boards shown", shown, bare, 1.3, "MB")
