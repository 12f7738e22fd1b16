"""How much a board sends to the browser."""

import statistics

import fraction_capture_widgets as fcw
from tests.support.traffic import bytes_per_press

from .measuring import result


def run() -> None:
    for kind, move in ((fcw.FractionGame, "confirm"), (fcw.PolygonGame, "take")):
        presses = [press for seed in range(20) for press in bytes_per_press(kind(seed=seed))]
        for what, sizes in (
            ("any press", [size for _key, size in presses]),
            (move, [size for key, size in presses if key == move]),
        ):
            median, ninth = statistics.median(sizes), statistics.quantiles(sizes, n=10)[-1]
            figure = f"median {median:.0f} bytes, p90 {ninth:.0f}, most {max(sizes)}"
            result(f"{kind.__name__}, {what}", figure, "a median under 4,000", median < 4000)
