"""How much a board sends to the browser."""

import statistics

import fraction_capture_widgets as fcw
from tests.support.traffic import bytes_per_move, bytes_per_press

from .measuring import result


def run() -> None:
    for kind, things in ((fcw.FractionGame, "squares"), (fcw.PolygonGame, "polygons")):
        presses = [size for seed in range(20) for _key, size in bytes_per_press(kind(seed=seed))]
        moves = [move for seed in range(20) for move in bytes_per_move(kind(seed=seed))]
        _report(f"{kind.__name__}, any press", presses, 4000)
        _report(f"a move of up to two {things}", [size for count, size in moves if count <= 2], 4000)
        _report(f"a move of more {things}", [size for count, size in moves if count > 2], None)


def _report(what: str, sizes: list[int], most: int | None) -> None:
    median, ninth = statistics.median(sizes), statistics.quantiles(sizes, n=10)[-1]
    figure = f"{len(sizes)} of them, median {median:.0f} bytes, p90 {ninth:.0f}, most {max(sizes)}"
    result(what, figure, f"a median under {most}" if most else "none", most is None or median < most)
