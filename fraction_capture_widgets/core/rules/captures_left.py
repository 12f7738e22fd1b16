"""Bounds the squares that a player could still capture, with every roll going their way."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from .claim_search import Room, can_make_any
from .squares import Square


def could_capture(squares: Sequence[Square], room: Room, values: Sequence[Fraction], player: int, wanted: int) -> bool:
    """False is certain. True may be wrong where two sizes of square need the same spare sections."""
    needs = defaultdict[int, list[int]](list)
    for square in squares:
        need = square.to_capture - square.claimed[player]
        if not square.decided and need <= square.free:
            needs[square.denominator].append(need)
    if sum(map(len, needs.values())) < wanted:
        return False
    for size, of_this_size in needs.items():
        most = _most_sections(room, values, size)
        wanted -= sum(1 for needed in accumulate(sorted(of_this_size)) if needed <= most)
        if wanted <= 0:
            return True
    return False


def _most_sections(room: Room, values: Sequence[Fraction], size: int) -> int:
    """The most sections of one size that a run of moves could shade. Room only shrinks, so today's is enough."""
    free = sum(count for each, count in room if each == size)
    others = [(each, count) for each, count in room if each != size]
    totals = {0}
    for count in range(1, min(free, int(values[-1] * size)) + 1):
        if free in totals:
            break
        share = Fraction(count, size)
        if count not in totals and (share in values or can_make_any(others, (value - share for value in values))):
            totals = {total for start in totals for total in range(start, free + 1, count)}
    return max(totals)
