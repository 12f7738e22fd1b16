"""Plays 10,000 seeded games, or as many as are asked for. Each must end, hold together and reopen."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

from tests.support.random_play import play_and_check


def steps_in(seed: int) -> int:
    return len(play_and_check(seed).history)


if __name__ == "__main__":
    games, started = int(sys.argv[1]) if sys.argv[1:] else 10_000, time.perf_counter()
    with ProcessPoolExecutor() as pool:
        steps = list(pool.map(steps_in, range(games), chunksize=50))
    print(f"{games} games passed: {sum(steps)} steps, {max(steps)} at most, in {time.perf_counter() - started:.0f} s")
