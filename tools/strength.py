"""Plays each level against the one below, and the expert against a greedy player, with seats swapped."""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.support.opponents import MATCHES, points

if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    with ProcessPoolExecutor() as pool:
        for match in [*MATCHES, ("FractionGame", "expert", "greedy")]:
            scores = list(pool.map(partial(points, *match), range(games // 2), chunksize=20))
            margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
            print(
                f"{match[0]}: {match[1]} against {match[2]}: {statistics.mean(scores):.1%} ± {margin:.1%}", flush=True
            )
