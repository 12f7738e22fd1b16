"""Exact sums of square roots, such as 1/2 + √3/2, for corners on triangular pegs."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from math import gcd, isqrt

from ..values import Value

Terms = Iterable[tuple[int, Fraction]]


class Surd(Value):
    """A sum of multiples of the roots of square-free numbers. It is zero only if it has no terms."""

    terms: tuple[tuple[int, Fraction], ...]

    @classmethod
    def of(cls, terms: Terms) -> "Surd":
        """From pairs of any positive radicand and its multiple."""
        reduced = []
        for radicand, multiple in terms:
            root = max(n for n in range(1, isqrt(radicand) + 1) if radicand % (n * n) == 0)
            reduced.append((radicand // root**2, multiple * root))
        return _collected(reduced)

    def __add__(self, other: "Surd") -> "Surd":
        return _collected(self.terms + other.terms)

    def __neg__(self) -> "Surd":
        return Surd(tuple((radicand, -multiple) for radicand, multiple in self.terms))

    def __sub__(self, other: "Surd") -> "Surd":
        return self + -other

    def __mul__(self, other: "Surd") -> "Surd":
        return _collected((a * b // gcd(a, b) ** 2, p * q * gcd(a, b)) for a, p in self.terms for b, q in other.terms)

    def __float__(self) -> float:
        return self._rounded

    @cached_property
    def _rounded(self) -> float:
        """Refined until the error is far below the value, however nearly the terms cancel."""
        bits, weight = 96, sum(abs(multiple) for _radicand, multiple in self.terms)
        while True:
            scaled = sum((m * isqrt(radicand << 2 * bits) for radicand, m in self.terms), Fraction(0))
            if abs(scaled) >= weight * 2**60:
                return float(scaled / 2**bits)
            bits *= 2

    def __repr__(self) -> str:
        return " + ".join(f"{multiple}·√{root}".removesuffix("·√1") for root, multiple in self.terms) or "0"


def _collected(terms: Terms) -> Surd:
    sums: defaultdict[int, Fraction] = defaultdict(Fraction)
    for radicand, multiple in terms:
        sums[radicand] += multiple
    return Surd(tuple(sorted(term for term in sums.items() if term[1])))
