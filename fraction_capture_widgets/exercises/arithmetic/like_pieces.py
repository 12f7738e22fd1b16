"""Questions on adding, taking away and splitting pieces of one size."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from ...core.fractions import mistakes
from ...core.fractions.expressions import Sum
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, over, piece_name, pieces, plainly
from ...core.messages import Text, _, sentences
from ...drawing.fractions.amounts import Bar, bar, bars
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.replaying import disagreeing
from ...explanations.fractions.statements import explain_sum, link_steps
from ...explanations.fractions.sums import size_of, sum_picture
from ...explanations.notation.expressions import changed
from ...explanations.steps import Working
from ...games.chance import Chance
from ..forms import Places, SortIt, TypeIt
from ..fractions.numbers import Pair, plus_wholes, proper
from ..question import Item, View
from ..scope import Scope, pick
from .numbers import are_proper, are_usable, equation, fair, result_of, sizes_of, summed, whole, within


def mixed_pair(chance: Chance, size: int, *, subtracts: bool, regroups: bool) -> Pair:
    """Two mixed numbers, the first with no fewer wholes."""

    def fits(one: int, other: int) -> bool:
        if subtracts:
            return one < other if regroups else one > other
        return one + other >= size if regroups else one + other < size

    one, other = pick(chance, ((a, b) for a in range(1, size) for b in range(1, size) if fits(a, b)))
    second = chance.between(1, 2)
    first = second + chance.between(1, 2) if subtracts else 2
    return plus_wholes(WrittenFraction(one, size), first), plus_wholes(WrittenFraction(other, size), second)


def worked_out(worked: Sum) -> Explanation:
    """A key that is one fraction is in the last line, before it is tidied. A mixed one must be led to."""
    key = result_of(worked)
    return explain_sum(worked, key if key.form == "mixed" else None)


def like_steps(worked: Sum) -> tuple[Step, ...]:
    """Two mixed numbers in the same pieces are regrouped, and not turned into improper fractions."""
    numbers, size = worked.numbers, size_of(worked)
    forms = [number.form for number in numbers]
    if forms not in (["mixed", "mixed"], ["whole", "mixed"]) or {n.part.denominator for n in numbers} - {1, size}:
        return worked_out(worked).steps
    first, second = numbers
    (wholes, top), taken = divmod(int(first.value * size), size), second.part.numerator
    working, result, picture = Working(worked), mixed(over(worked.value, size)), sum_picture(worked.terms, size)
    one_whole = _("One whole is {pieces}.", pieces=pieces(size, size))

    def loose(wholes: int, top: int) -> TypedNumber:
        return TypedNumber("mixed", WrittenFraction(top, size), wholes)

    if second.negative:
        if top < taken:
            short = _("There are not enough {pieces} to take away, so cut up one whole.", pieces=piece_name(size))
            cut = Bar((WrittenFraction((wholes - 1) * size, size), WrittenFraction(top + size, size)), is_named=False)
            working.then(sentences(short, one_whole), Sum((loose(wholes - 1, top + size), second)), bars(cut))
        text = _("Take the wholes from the wholes, and the {pieces} from the {pieces}.", pieces=piece_name(size))
        working.then(text, changed(result), picture)
    else:
        text = _("Add the wholes. Then add the {pieces}.", pieces=piece_name(size))
        working.then(text, changed(loose(wholes + second.wholes, top + taken)), picture)
        if top + taken >= size:
            more = sentences(one_whole, _("So there are enough pieces to make one more whole."))
            working.then(more, changed(result), bars(bar(over(worked.value, size))))
    return tuple(working.steps)


@dataclass(frozen=True)
class _LikePieces(TypeIt):
    terms: tuple[WrittenFraction, ...]
    taken: int = 0
    """How many of the last terms are taken away."""

    @property
    def worked(self) -> Sum:
        return summed(list(map(plainly, self.terms)), self.taken)

    @property
    def hint(self) -> Text:
        size = size_of(self.worked)
        if self.terms[0].denominator == 1:
            return _("How many {pieces} make one whole?", pieces=piece_name(size))
        return _("All the pieces are {pieces}. Count them. Their size does not change.", pieces=piece_name(size))

    def view(self) -> View:
        picture = bars(*map(bar, self.terms)) if len(self.terms) == 2 and are_proper(*self.terms) else None
        return View(_("What is {sum}?", sum=self.worked), self.hint, picture)

    @property
    def key(self) -> str:
        return str(result_of(self.worked))

    def one_way(self, answer: str) -> Explanation:
        return Explanation(self.view().prompt, like_steps(self.worked))

    def is_sound(self) -> bool:
        if not (self.taken < len(self.terms) and len(self.terms) in (2, 3) and are_usable(*self.terms)):
            return False
        first, *others = (term.denominator for term in self.terms)
        return len(set(others)) == 1 and first in (1, others[0]) and others[0] > 1 and self.worked.value > 0


@dataclass(frozen=True)
class AddLike(_LikePieces):
    kind = "add_like"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size = chance.choice(sizes_of(scope))
        return fair(
            lambda: cls(tuple(proper(chance, [size]) for _term in range(scope.by_level(2, 2, 3)))),
            lambda made: (made.worked.value > 1) == (scope.level > 1),
        )

    def is_sound(self) -> bool:
        return super().is_sound() and not self.taken


@dataclass(frozen=True)
class SubtractLike(_LikePieces):
    kind = "subtract_like"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "SubtractLike":
        size = chance.choice(sizes_of(scope))

        def make() -> "SubtractLike":
            part, past_one = proper(chance, [size]), plus_wholes(proper(chance, [size]), 1)
            starts = scope.by_level([part], [whole(1), past_one, past_one], [whole(chance.between(2, 4)), past_one])
            start = chance.choice(starts)
            taken = 2 if scope.level == 3 and start == past_one else 1
            return cls((start, *(proper(chance, [size]) for _term in range(taken))), taken)

        return fair(make)

    def is_sound(self) -> bool:
        return super().is_sound() and self.taken == len(self.terms) - 1


@dataclass(frozen=True)
class MixedLike(_LikePieces):
    kind = "mixed_like"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size, subtracts = chance.choice(sizes_of(scope)), chance.percent(50)
        if scope.level == 3 and subtracts:
            wholes = chance.between(3, 5)
            return cls((whole(wholes), plus_wholes(proper(chance, [size]), chance.between(1, wholes - 2))), 1)
        pair = mixed_pair(chance, size, subtracts=subtracts, regroups=scope.level > 1)
        if scope.level == 3:
            return cls((*pair, plus_wholes(proper(chance, [size]), 1)), 1)
        return cls(pair, int(subtracts))

    @property
    def worked(self) -> Sum:
        return summed(list(map(mixed, self.terms)), self.taken)

    @property
    def hint(self) -> Text:
        size = size_of(self.worked)
        apart = _("Work with the wholes and the {pieces} separately.", pieces=piece_name(size))
        if len(self.terms) > 2:  # As the help does.
            apart = _("Turn each number into {pieces}.", pieces=piece_name(size))
        return sentences(apart, _("One whole is {pieces}.", pieces=pieces(size, size)))

    def is_sound(self) -> bool:
        return super().is_sound() and all(term.value > 1 for term in self.terms)


Way = tuple[WrittenFraction, ...]


@dataclass(frozen=True)
class SplitLike(SortIt):
    kind = "split_like"
    total: WrittenFraction
    ways: tuple[Way, ...]
    is_mixed: bool = False

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "SplitLike":
        sizes = sizes_of(scope)
        size = pick(chance, (size for size in sizes if size >= scope.by_level(4, 3, 2)))
        top = chance.between(*scope.by_level((3, size - 1), (size + 1, 2 * size - 1), (2 * size + 1, 3 * size - 1)))

        def split(count: int) -> Way:
            cuts = sorted(chance.shuffled(range(1, count))[: chance.between(1, scope.by_level(1, 2, 2))])
            parts = (WrittenFraction(end - start, size) for start, end in pairwise((0, *cuts, count)))
            return tuple(WrittenFraction.of(each.value) if each.value.denominator == 1 else each for each in parts)

        def make() -> "SplitLike":
            right = [split(top) for _way in range(chance.between(2, 3))]
            lures = [split(top + 1), split(top - 1), *chance.shuffled(cls._lures(chance, top, size, sizes))[:2]]
            ways = chance.shuffled([*right, *lures[len(right) - 4 :]])
            return cls(WrittenFraction(top, size), tuple(ways), scope.level == 3)

        return fair(make, within(scope))

    @staticmethod
    def _lures(chance: Chance, top: int, size: int, sizes: Sequence[int]) -> list[Way]:
        """The bottom split as well as the top, a whole counted as one piece, and tops that multiply to the total."""
        some = chance.between(1, top - 1)
        lures: list[Way] = [(whole(1), WrittenFraction(top - 1, size))]
        if size % 2 == 0 and size // 2 in sizes:
            lures.append((WrittenFraction(some, size // 2), WrittenFraction(top - some, size // 2)))
        if factors := [each for each in range(2, top) if top % each == 0]:
            factor = chance.choice(factors)
            lures.append((WrittenFraction(factor, size), WrittenFraction(top // factor, size)))
        return [way for way in lures if are_usable(*way)]

    def written(self, amount: WrittenFraction) -> TypedNumber:
        return mixed(amount) if self.is_mixed else plainly(amount)

    @property
    def sums(self) -> list[Sum]:
        return [summed(list(map(self.written, way))) for way in self.ways]

    def view(self) -> View:
        total = self.written(self.total)
        return View(
            _("There are many ways to split {total}. Which of these add up to it?", total=total),
            hint=_("Count the {pieces} in each sum.", pieces=piece_name(self.total.denominator)),
            picture=bars(bar(self.total)._replace(is_named=not self.is_mixed)),
            items=tuple(Item(str(each)) for each in self.sums),
            bins=(_("Equal"), _("Not equal")),
        )

    @property
    def key(self) -> Places:
        return tuple(int(sum(part.value for part in way) != self.total.value) for way in self.ways)

    @property
    def working(self) -> str:
        right = (each for each in self.sums if each.value == self.total.value)
        return " = ".join(map(str, (self.written(self.total), *right)))

    def diagnose(self, answer: Places) -> str | None:
        worked, total = self.sums[self.first_slip(answer)], plainly(self.total)
        found = None if mistakes.is_a_slip(worked, total) else mistakes.in_working(worked, total)
        return found if found in ("adds_tops_and_bottoms", "whole_into_top", "other_operation") else None

    def about(self, answer: Places) -> list[Step]:
        picture = disagreeing(self.sums[self.first_slip(answer)], self.written(self.total), "")
        return [replace(each, picture=picture) for each in super().about(answer)]

    def one_way(self, answer: Places) -> Explanation:
        link = equation(self.sums[self.first_slip(answer)], self.written(self.total))
        first, *rest = link_steps(link, replays=False)
        return Explanation(self.view().prompt, (first.after(_("Is {claim} true?", claim=link)), *rest))

    def is_sound(self) -> bool:
        different = {tuple(sorted(map(str, way))) for way in self.ways}
        if not (len(different) == len(self.ways) == 4 and all(len(way) in (2, 3) for way in self.ways)):
            return False
        parts = (part for way in self.ways for part in way)
        return are_usable(self.total, *parts) and self.total.denominator > 1 and self.key.count(0) in (2, 3)
