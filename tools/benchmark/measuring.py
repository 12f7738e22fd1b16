"""Interleaved sampling, and one line for each result."""

import statistics
import time
from collections.abc import Callable, Sequence

Samples = Sequence[float]


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def interleaved(rounds: int, *measures: Callable[[int], float]) -> list[Samples]:
    """Each measure once in each round, so that a busy moment weighs on all of them alike."""
    return list(zip(*([measure(number) for measure in measures] for number in range(rounds)), strict=True))


def p99(samples: Samples) -> float:
    return sorted(samples)[int(0.99 * len(samples))]


def p95(samples: Samples) -> float:
    return sorted(samples)[int(0.95 * len(samples))]


def described(samples: Samples, unit: str = "ms") -> str:
    return f"median {statistics.median(samples):.4g} {unit}, p99 {p99(samples):.4g}"


def result(what: str, figure: str, target: str, met: bool) -> None:
    print(f"{'ok  ' if met else 'MISS'} {what}: {figure}; target {target}", flush=True)


def ratio(what: str, ours: Samples, baseline: Samples, most: float | None, unit: str = "ms") -> None:
    times = statistics.median(ours) / statistics.median(baseline)
    figure = f"{times:.3g}× ({described(ours, unit)}; baseline {described(baseline, unit)})"
    result(what, figure, f"at most {most:g}×" if most else "none", most is None or times <= most)


def slowest(what: str, samples: Samples, most: float) -> None:
    result(what, described(samples), f"p99 under {most:g} ms", p99(samples) < most)
