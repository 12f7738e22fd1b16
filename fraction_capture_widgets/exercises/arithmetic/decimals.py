"""Questions on tenths and hundredths, as fractions and as decimals."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise, permutations
from typing import Self

from ...core.errors import InputError
from ...core.fractions import mistakes
from ...core.fractions.expressions import Sum, alone, sign_between
from ...core.fractions.reading import as_number
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, over, piece_name, pieces, plainly
from ...core.judgement import Judgement, accepted, refused
from ...core.messages import Text, _, ngettext, sentences
from ...core.misconceptions import first_that_fits, wrong
from ...drawing.questions.decimal_pictures import MOST_SQUARES, Grid, decimal_line, grids
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.comparing import put_in_order
from ...explanations.fractions.renaming import as_one_fraction, cut_each, place_values, scaled, to_decimal
from ...explanations.fractions.signs import against_target, objecting
from ...explanations.notation.expressions import changed
from ...explanations.steps import Working, step
from ...games.chance import Chance
from ..forms import ChooseTheSign, CountIt, PointIt, TypeIt, asking_about
from ..fractions.numbers import plus_wholes, proper
from ..question import Say, View
from ..scope import NoQuestion, Scope, pick
from .comparing import PutInOrder, comparing_steps
from .numbers import DECIMAL_SIZES, are_decimals, are_usable, decimal, decimal_sizes, fair, result_of, size_of, summed

_BY_PLACES = _("Compare the wholes first, then the tenths, then the hundredths.")
_LONGEST_CAPTION = 8


def in_decimal_pieces(number: TypedNumber) -> WrittenFraction:
    """Its own if they are tenths or hundredths, or else the coarser of those that it can be cut into."""
    if number.part.denominator in DECIMAL_SIZES:
        return number.improper
    return over(number.value, 10 if 10 % number.part.denominator == 0 else 100)


def squares(*numbers: TypedNumber, size: int = 0) -> Scene:
    """Under the names that they have. With a size, all are cut into those pieces."""
    return grids(*(Grid(over(each.value, size) if size else in_decimal_pieces(each), str(each)) for each in numbers))


def beside_the_answer(shown: TypedNumber, typed: TypedNumber, misconception: str | None) -> Step:
    """The pupil's answer is drawn too, if squares can show it."""
    fits = 0 <= typed.value <= MOST_SQUARES and 100 % typed.value.denominator == 0
    found = objecting(typed, sign_between(typed.value, shown.value), shown)
    picture = squares(shown, typed) if fits and len(str(typed)) <= _LONGEST_CAPTION else squares(shown)
    return Step(sentences(found, asking_about(misconception)), picture=picture)


def decimal_comparing_steps(left: TypedNumber, right: TypedNumber) -> list[Step]:
    size = max(left.part.denominator, right.part.denominator)
    first, *rest = (replace(each, picture=squares(left, right, size=size)) for each in comparing_steps(left, right))
    return [replace(first, picture=squares(left, right)) if rest else first, *rest]


def decimal_sum_steps(worked: Sum) -> list[Step]:
    """For two numbers in tenths or hundredths."""
    working, size, taken = Working(worked), size_of(worked), int(worked.terms[1].negative)
    sizes = [replace(number, negative=False) for number in worked.numbers]
    if meanings := sentences(*map(as_one_fraction, sizes)):
        working.then(meanings, summed([plainly(each.improper) for each in sizes], taken), squares(*sizes))
    alike = [plainly(over(each.value, size)) for each in sizes]
    if len({each.part.denominator for each in sizes}) > 1:
        text = _("Make the pieces the same size. Each tenth is 10 hundredths.")
        working.then(text, summed(alike, taken), squares(*alike))
    result = plainly(over(worked.value, size))
    text = _(
        "Count the {pieces}: {counts} = {count}.",
        pieces=piece_name(size),
        counts=summed([as_number(each.part.numerator) for each in alike], taken),
        count=result.part.numerator,
    )
    working.then(text, changed(result), squares(result))
    return working.steps


def writing_as_decimal(amount: WrittenFraction) -> Step:
    return replace(to_decimal(amount)[0], picture=squares(decimal(amount)))


def mark_as_decimal(question: TypeIt, answer: str) -> Judgement:
    try:
        typed = as_number(answer)
    except InputError as error:
        return refused(error.reason)
    if typed.value != as_number(question.key).value:
        found = None if typed.negative else question.diagnose(typed)
        return wrong(_("{number} is not the right amount.", number=typed), found)
    if typed.form != "decimal" or typed.decimal.endswith("%"):
        return _in_another_form(typed, _("Now write it as a decimal, with a point."))
    return accepted(_("Yes, {number} is right.", number=typed))


def _in_another_form(typed: TypedNumber, advice: Text) -> Judgement:
    message = sentences(_("{number} is the right amount.", number=typed), advice)
    return Judgement(correct=True, allowed=False, message=message)


def needs_both(scope: Scope) -> None:
    if decimal_sizes(scope) != DECIMAL_SIZES:
        raise NoQuestion


@dataclass(frozen=True)
class TenthsToHundredths(CountIt):
    """Hundredths are turned into tenths, too."""

    kind = "tenths_to_hundredths"
    given: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        needs_both(scope)
        tenths = plus_wholes(proper(chance, [10]), chance.between(1, 2) if scope.level == 3 else 0)
        return cls(over(tenths.value, scope.by_level(10, 100, chance.choice(DECIMAL_SIZES))))

    @property
    def in_pieces(self) -> int:
        return 1000 // self.given.denominator

    @property
    def bottoms(self) -> set[int]:
        return set(DECIMAL_SIZES)

    @property
    def number(self) -> TypedNumber:
        return mixed(self.given)

    def view(self) -> View:
        is_first = self.given.denominator == 10 and self.given.value < 1
        return View(
            _("{given} is how many {pieces}?", given=self.number, pieces=piece_name(self.in_pieces)),
            hint=_("One whole is 10 tenths. Each tenth is 10 hundredths."),
            picture=squares(self.number) if is_first else None,
        )

    @property
    def key(self) -> str:
        return str(self.given.value * self.in_pieces)

    @property
    def working(self) -> str:
        return f"{self.number} = {self.key}/{self.in_pieces}"

    def diagnose(self, typed: TypedNumber) -> str | None:
        return None if typed.negative else mistakes.in_renaming(self.given, self.as_pieces(typed).improper)

    def wrong_answers(self) -> Iterator[str]:
        return chain([str(self.given.numerator)], super().wrong_answers())

    def against_the_question(self, typed: TypedNumber) -> Step:
        answer = self.as_pieces(typed)
        makes = _("That makes {fraction}.", fraction=answer) if typed.form == "whole" else None
        if answer.value == self.given.value:
            return Step(_("That is the right amount. How many {pieces} is that?", pieces=piece_name(self.in_pieces)))
        return beside_the_answer(self.number, answer, self.diagnose(typed)).after(makes)

    def one_way(self, answer: str) -> Explanation:
        working, renamed = Working(self.number), over(self.given.value, self.in_pieces)
        if text := as_one_fraction(self.number):
            working.then(text, changed(self.given), squares(plainly(self.given)))
        both = squares(plainly(self.given), plainly(renamed))
        how = (
            _("Cut each tenth into 10 hundredths.") if self.in_pieces == 100 else _("Every 10 hundredths make 1 tenth.")
        )
        so = _("That makes {pieces}.", pieces=pieces(renamed.numerator, self.in_pieces))
        working.then(sentences(how, so), changed(renamed), both)
        return Explanation(self.view().prompt, tuple(working.steps))

    def is_sound(self) -> bool:
        return are_decimals(self.given) and 10 % self.given.value.denominator == 0


@dataclass(frozen=True)
class AddTenthsAndHundredths(TypeIt):
    kind = "add_tenths_and_hundredths"
    first: WrittenFraction
    second: WrittenFraction

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "AddTenthsAndHundredths":
        needs_both(scope)

        def make() -> "AddTenthsAndHundredths":
            top = chance.between(*scope.by_level((1, 9), (11, 89), (11, 99)))
            terms = [proper(chance, [10]), WrittenFraction(top, 100)]
            return cls(*(terms if scope.level == 1 else chance.shuffled(terms)))

        return fair(make, lambda made: (made.worked.value > 1) == (scope.level == 3))

    @property
    def worked(self) -> Sum:
        return summed([plainly(self.first), plainly(self.second)])

    def view(self) -> View:
        return View(
            _("What is {sum}?", sum=self.worked),
            hint=_("Write both as {pieces} first.", pieces=piece_name(100)),
            picture=squares(*self.worked.numbers) if max(self.first.numerator, self.second.numerator) < 10 else None,
        )

    @property
    def key(self) -> str:
        return str(result_of(self.worked))

    def one_way(self, answer: str) -> Explanation:
        return Explanation(self.view().prompt, tuple(decimal_sum_steps(self.worked)))

    def is_sound(self) -> bool:
        return are_decimals(self.first, self.second, below=1) and self.first.denominator != self.second.denominator


@dataclass(frozen=True)
class FractionToDecimal(TypeIt):
    kind = "fraction_to_decimal"
    amount: WrittenFraction
    wants_decimal: bool = True
    """If not, the decimal is given and the fraction is wanted."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        others = [size for size in scope.denominators or (2, 4, 5) if 100 % size == 0 and size not in DECIMAL_SIZES]
        if scope.level == 3 and others and chance.percent(40):
            return cls(proper(chance, [chance.choice(others)], lowest=True))
        coarse, fine = decimal_sizes(scope)
        size = scope.by_level(coarse, fine, chance.choice((coarse, fine, fine)))
        # A zero that only holds a place is the hard part.
        part = WrittenFraction(chance.between(1, 9 if chance.percent(35) else size - 1), size)
        return cls(plus_wholes(part, chance.between(1, 2) if scope.level == 3 else 0), chance.percent(50))

    @property
    def fraction(self) -> TypedNumber:
        return mixed(self.amount)

    @property
    def as_decimal(self) -> TypedNumber:
        return decimal(in_decimal_pieces(self.fraction))

    @property
    def given(self) -> TypedNumber:
        return self.fraction if self.wants_decimal else self.as_decimal

    @property
    def worked(self) -> Sum:
        return alone(self.given)

    @property
    def bottoms(self) -> set[int]:
        return {self.amount.denominator}

    def view(self) -> View:
        prompt = _("Write {number} as a fraction.", number=self.given)
        if self.wants_decimal:
            prompt = _("Write {number} as a decimal.", number=self.given)
        hint = _("The first place after the point counts tenths. The second counts hundredths.")
        first = None if self.amount.denominator in DECIMAL_SIZES else _("Write it as tenths or hundredths first.")
        return View(prompt, sentences(first, hint))

    @property
    def key(self) -> str:
        return str(self.as_decimal if self.wants_decimal else self.fraction)

    def mark(self, answer: str) -> Judgement:
        if self.wants_decimal:
            return mark_as_decimal(self, answer)
        if (judgement := super().mark(answer)) and (typed := as_number(answer)).form == "decimal":
            return _in_another_form(typed, _("Now write it as a fraction, with a top number and a bottom number."))
        return judgement

    @property
    def copied(self) -> list[str]:
        """What comes of moving the digits across, with no thought for their places."""
        wholes, top, bottom = self.fraction.wholes, self.fraction.part.numerator, self.amount.denominator
        if self.wants_decimal:
            found = [f"{wholes}.{top}", f"{wholes}.{bottom}", f"{wholes}.{top}{bottom}", f"{top}.{bottom}"]
        else:
            found = [f"{wholes or ''} {part}".strip() for part in (f"1/{top}", f"{top}/10") if part != "1/1"]
        return [each for each in found if as_number(each).value != self.amount.value]

    def diagnose(self, typed: TypedNumber) -> str | None:
        return first_that_fits(copies_digits=str(typed) in self.copied)

    def wrong_answers(self) -> Iterator[str]:
        return chain(self.copied, super().wrong_answers())

    def against_the_question(self, typed: TypedNumber) -> Step:
        if typed.value == self.amount.value:
            return Step(self.mark(str(typed)).message)
        return beside_the_answer(self.given, typed, self.diagnose(typed))

    def one_way(self, answer: str) -> Explanation:
        amount, working = self.as_decimal.part, Working(self.given)
        if text := as_one_fraction(self.given):
            working.then(text, changed(self.amount), squares(self.given))
        if amount != self.amount:
            working.then(cut_each(self.amount, amount.denominator), scaled(self.amount, amount.denominator))
            text = _("That makes {pieces}.", pieces=pieces(amount.numerator, amount.denominator))
            working.then(text, changed(amount), squares(plainly(amount)))
        if self.wants_decimal:
            return Explanation(self.view().prompt, (*working.steps, writing_as_decimal(amount)))
        if self.fraction.wholes:
            working.then(_("Write the wholes first, and then the part that is left."), changed(self.fraction))
        first, *rest = working.steps
        return Explanation(self.view().prompt, (first.after(place_values(self.given, amount)), *rest))

    def is_sound(self) -> bool:
        size = self.amount.denominator
        has_decimal = size > 1 and 100 % size == 0 if self.wants_decimal else size in DECIMAL_SIZES
        return has_decimal and are_usable(self.amount, below=3)


def tenths_and_hundredths(chance: Chance, scope: Scope) -> tuple[WrittenFraction, WrittenFraction]:
    """Below 1, in either order. Often the longer decimal is the smaller, and sometimes the two are equal."""
    coarse, fine = decimal_sizes(scope)
    one = proper(chance, [coarse])
    same = over(one.value, fine)
    tops = [range(one.numerator + 1, same.numerator), range(1, same.numerator), range(same.numerator + 1, fine)]
    if coarse != fine:
        tops += [range(same.numerator, same.numerator + 1), range(one.numerator, one.numerator + 1)]
    first, second = chance.shuffled((one, WrittenFraction(pick(chance, pick(chance, filter(None, tops))), fine)))
    return first, second


@dataclass(frozen=True)
class CompareDecimals(ChooseTheSign):
    kind = "compare_decimals"
    with_fraction: bool = False
    """Whether the second is written as a fraction."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        def any_up_to_two(size: int) -> WrittenFraction:
            return plus_wholes(proper(chance, [size]), chance.percent(30))

        if scope.level == 1:
            size = decimal_sizes(scope)[0]
            return fair(lambda: cls(any_up_to_two(size), any_up_to_two(size)))
        left, right = tenths_and_hundredths(chance, scope)
        if scope.level == 2 or chance.percent(50):
            return cls(left, right, scope.level == 3)
        wholes = chance.between(1, 2)
        return cls(plus_wholes(left, wholes), plus_wholes(right, wholes))

    @property
    def numbers(self) -> tuple[TypedNumber, TypedNumber]:
        return decimal(self.left), plainly(self.right) if self.with_fraction else decimal(self.right)

    @property
    def bottoms(self) -> set[int]:
        return {self.left.denominator, self.right.denominator}

    @property
    def hint(self) -> Text:
        return _("Write the fraction as a decimal first.") if self.with_fraction else _BY_PLACES

    @property
    def both(self) -> Scene:
        return squares(*self.numbers)

    def one_way(self, answer: int) -> Explanation:
        return Explanation(self.view().prompt, tuple(decimal_comparing_steps(*self.numbers)))

    def is_sound(self) -> bool:
        return are_decimals(self.left, self.right) and self.left != self.right


@dataclass(frozen=True)
class OrderDecimals(PutInOrder):
    kind = "order_decimals"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> "OrderDecimals":
        coarse, fine = decimal_sizes(scope)

        def make() -> "OrderDecimals":
            sizes = scope.by_level([coarse] * 3, [coarse, fine, chance.choice((coarse, fine))], [coarse, fine] * 2)
            amounts = [proper(chance, [size]) for size in sizes]
            if scope.level == 3:  # The same digit in two places, such as 1.5 and 1.05.
                amounts[1] = amounts[1] if coarse == fine else WrittenFraction(amounts[0].numerator, fine)
                amounts = [plus_wholes(each, 1) for each in amounts]
            elif scope.level == 1:
                amounts[0] = plus_wholes(amounts[0], chance.percent(50))
            return cls(tuple(chance.shuffled(amounts)), scope.level == 3 and chance.percent(50))

        def has_a_trap(made: "OrderDecimals") -> bool:
            return any(a.numerator > b.numerator and a.value < b.value for a, b in permutations(made.amounts, 2))

        return fair(make, lambda made: len(made.bottoms) == 1 or has_a_trap(made))

    @property
    def numbers(self) -> list[TypedNumber]:
        return list(map(decimal, self.amounts))

    @property
    def bottoms(self) -> set[int]:
        return {each.denominator for each in self.amounts}

    @property
    def hint(self) -> Text:
        return _BY_PLACES

    def side_by_side(self, early: int, late: int) -> Scene:
        return squares(self.numbers[early], self.numbers[late])

    def ordering_steps(self) -> list[Step]:
        shown = [self.in_order, *map(list, pairwise(self.in_order))]
        steps = zip(put_in_order(self.in_order), shown, strict=True)
        return [replace(each, picture=squares(*numbers, size=max(self.bottoms))) for each, numbers in steps]

    def is_sound(self) -> bool:
        return are_decimals(*self.amounts) and super().is_sound()


@dataclass(frozen=True)
class PlaceDecimal(PointIt):
    kind = "place_decimal"
    point: WrittenFraction
    start: int
    """Where the line begins, in the point's own pieces. Each step is one of those."""
    length: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        coarse, fine = decimal_sizes(scope)
        size = scope.by_level(coarse, chance.choice((coarse, fine, fine)), fine)
        length = scope.by_level(10, 20 if size == 10 else 10, 20)
        tens = chance.between(0, 9) if size == 100 else 0
        start = 10 * (tens + (size // 10 * chance.between(1, 3) if scope.level == 3 else 0))
        return fair(lambda: cls(WrittenFraction(start + chance.between(1, length - 1), size), start, length))

    def at(self, place: int) -> TypedNumber:
        return decimal(WrittenFraction(self.start + place, self.point.denominator))

    @property
    def ends(self) -> tuple[str, str]:
        """A long line drops its last zeros, so that the size of a step must be worked out."""
        low, high = (str(self.at(place)) for place in (0, self.length))
        if self.length == 10 and self.point.denominator == 100:
            return low, high
        return low.rstrip("0").rstrip("."), high.rstrip("0").rstrip(".")

    @property
    def bottoms(self) -> set[int]:
        return {self.point.denominator, *([10] if self.length > 10 else [])}

    @property
    def places(self) -> int:
        return self.length + 1

    def scene(self, chosen: int | None, width: int) -> Scene:
        return decimal_line(self.ends, self.length, chosen, room=width)

    def _showing(self, place: int) -> Scene:
        return decimal_line(self.ends, self.length, place, str(self.at(place)))._replace(targets=())

    def view(self) -> View:
        low, high = self.ends
        return View(
            _("This line goes from {low} to {high}. Where is {point}?", low=low, high=high, point=self.at(self.key)),
            hint=_("Count the steps from one end to the other. Is each step a tenth or a hundredth?"),
        )

    @property
    def key(self) -> int:
        return self.point.numerator - self.start

    @property
    def working(self) -> str:
        return f"{decimal(self.point)} = {self.point}"

    def describe(self, answer: int) -> Text:
        return str(self.at(answer))

    def for_program(self, answer: int, say: Say) -> object:
        return str(self.at(answer))

    def from_program(self, given: object, say: Say) -> int:
        place = as_number(given).value * self.point.denominator - self.start
        if place.denominator > 1 or not 0 <= place <= self.length:
            raise InputError(_("No mark on this line is at {number}.", number=as_number(given)))
        return int(place)

    def diagnose(self, chosen: int) -> str | None:
        is_two_wholes = (self.start, self.length, self.point.denominator) == (0, 20, 10)
        return first_that_fits(
            counts_ticks=0 < chosen == self.key - 1, whole_line_is_one=is_two_wholes and chosen == 2 * self.key
        )

    def about(self, answer: int) -> list[Step]:
        own, point = self.at(answer), self.at(self.key)
        text = sentences(
            _("You chose the mark at {number}.", number=own),
            against_target(point, is_less=answer < self.key),
            asking_about(self.diagnose(answer)),
        )
        return [step(text, own, sign_between(own.value, point.value), point, self._showing(answer))]

    def one_way(self, answer: int) -> Explanation:
        size, (low, high), point = self.point.denominator, self.ends, self.at(self.key)
        each = ngettext(
            "From {low} to {high} there is {count} step, and it is one {piece}.",
            "From {low} to {high} there are {count} steps, so each step is one {piece}.",
            self.length,
            low=low,
            high=high,
            piece=piece_name(size, 1),
        )
        count = _("Start at {low}, and count on {pieces}.", low=low, pieces=pieces(self.key, size))
        moved = summed([as_number(low), plainly(WrittenFraction(self.key, size))])
        steps = Step(each, picture=self._showing(1)), step(count, moved, "=", point, self._showing(self.key))
        return Explanation(self.view().prompt, steps)

    def is_sound(self) -> bool:
        is_tidy = self.length in (10, 20) and self.start % 10 == 0
        return are_decimals(self.point, below=6) and is_tidy and 0 < self.key < self.length
