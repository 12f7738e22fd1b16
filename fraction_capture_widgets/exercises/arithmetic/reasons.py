"""Questions that ask why: the pupil chooses a reason."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import NamedTuple, Self

from ...core.fractions.expressions import Product, Sum, alone, sign_between
from ...core.fractions.written import WrittenFraction, over, plainly
from ...core.messages import Series, Text, _, sentences
from ...drawing.fractions.amounts import bar, bars
from ...drawing.scene import Scene
from ...explanations.explanation import Step
from ...explanations.fractions.pictures import side_by_side
from ...explanations.fractions.renaming import cut_again
from ...explanations.fractions.replaying import disagreeing
from ...explanations.fractions.signs import objecting, stating
from ...explanations.fractions.sums import work_out
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseAReason, Reason
from ..fractions.numbers import proper
from ..people import NAMES, someone
from ..question import View
from ..scope import LEVELS, Scope, pick
from .numbers import are_proper, equation, fair, result_of, size_pairs, sizes_of, summed, unlike, within

_WRONG_REASONS = 4


class Case(NamedTuple):
    prompt: Text
    hint: Text
    right: Text
    wrong: tuple[Reason, Reason, Reason, Reason]
    """Some are longer than the right one, and some shorter."""


def _some_order(chance: Chance) -> tuple[int, ...]:
    return tuple(chance.shuffled([0, *chance.shuffled(range(1, _WRONG_REASONS + 1))[:3]]))


@dataclass(frozen=True)
class ChooseTheReason(ChooseAReason):
    asks: int
    """Which of the kind's three questions it is."""
    order: tuple[int, ...]
    """The reasons on offer. 0 is the right one, and the wrong ones count from 1."""
    first: WrittenFraction
    second: WrittenFraction

    @property
    @abstractmethod
    def case(self) -> Case: ...

    @property
    def reasons(self) -> list[Reason]:
        case = self.case
        return [case.wrong[each - 1] if each else Reason(case.right) for each in self.order]

    def view(self) -> View:
        case = self.case
        return View(case.prompt, case.hint, items=self.options)

    @property
    def key(self) -> int:
        return self.order.index(0)

    def is_sound(self) -> bool:
        is_on_offer = len(set(self.order) & set(range(_WRONG_REASONS + 1))) == len(self.order) == 4
        return self.asks in LEVELS and is_on_offer and 0 in self.order


@dataclass(frozen=True)
class AddingReason(ChooseTheReason):
    kind = "adding_reason"
    who: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        pairs = size_pairs(scope, nested=scope.by_level(True, False, None))
        return fair(
            lambda: cls(scope.level, _some_order(chance), *unlike(chance, pairs), someone(chance)), within(scope)
        )

    @property
    def worked(self) -> Sum:
        return summed([plainly(self.first), plainly(self.second)])

    @property
    def sizes(self) -> list[int]:
        return sorted((self.first.denominator, self.second.denominator))

    @property
    def added_apart(self) -> WrittenFraction:
        return WrittenFraction(self.first.numerator + self.second.numerator, sum(self.sizes))

    @property
    def larger(self) -> WrittenFraction:
        return max(self.first, self.second, key=lambda each: each.value)

    @property
    def case(self) -> Case:
        return (self._why_rename, self._which_bottom, self._why_wrong)[self.asks - 1]()

    def _why_rename(self) -> Case:
        old = min(self.first, self.second, key=lambda each: each.denominator)
        new = over(old.value, self.sizes[1])
        same = _("But {old} and {new} are the same amount. Only the pieces have changed.", old=old, new=new)
        return Case(
            _(
                "To work out {sum}, {name} first writes {old} as {new}. Why does that help?",
                sum=self.worked,
                name=NAMES[self.who],
                old=old,
                new=new,
            ),
            _("Look at the size of the pieces, before and after."),
            _("Pieces of one size can be counted together."),
            (
                Reason(_("It makes {old} a bigger amount.", old=old), same, "bigger_denominator_is_bigger"),
                Reason(_("Smaller pieces make a smaller amount to add on."), same, "compares_bottoms"),
                Reason(
                    _("Now the two bottoms can be added, just like the tops."),
                    _("The bottom tells the size of the pieces. Putting pieces together does not change their size."),
                    "adds_tops_and_bottoms",
                ),
                Reason(
                    _("Now there is no need to add the tops."),
                    _("The tops count the pieces, so they must still be added."),
                    "adds_only_bottoms",
                ),
            ),
        )

    def _which_bottom(self) -> Case:
        few, many = self.sizes

        def cannot(size: int) -> Text:
            misfit = few if size % few else many
            return _("But {misfit} does not go into {size} exactly.", misfit=misfit, size=size)

        return Case(
            _("To work out {sum}, both fractions need the same bottom. Which will do, and why?", sum=self.worked),
            _("Count in steps of each bottom number. Where do the two counts meet?"),
            _("{size}, because {few} and {many} both go into it.", size=lcm(few, many), few=few, many=many),
            (
                Reason(
                    _("{size}, because {few} and {many} add up to it.", size=few + many, few=few, many=many),
                    cannot(few + many),
                    "adds_tops_and_bottoms",
                ),
                Reason(
                    _("{size}, because the bigger bottom always works.", size=many),
                    cannot(many),
                    "keeps_larger_denominator",
                ),
                Reason(_("{size}, because it makes the biggest pieces.", size=few), cannot(few), "keeps_a_denominator"),
                Reason(
                    _("{size}, because the tops can then stay.", size=lcm(few, many)),
                    _("That bottom will do. But when the pieces are cut smaller, the tops must change too."),
                    "renames_only_bottoms",
                ),
            ),
        )

    def _why_wrong(self) -> Case:
        answer = plainly(self.added_apart)
        return Case(
            _(
                "{name} wrote {claim}. How can you tell that it is wrong, without working it out?",
                name=NAMES[self.who],
                claim=equation(self.worked, answer),
            ),
            _("Compare the answer with each fraction in the sum."),
            _("The answer is less than {larger}, which is only part of the sum.", larger=self.larger),
            (
                Reason(
                    _("The answer to a sum must keep the bigger of the two bottoms."),
                    _("That is not a rule. The pieces must first be cut to a size that fits both."),
                    "keeps_larger_denominator",
                ),
                Reason(
                    _("Two fractions always add up to more than 1."),
                    _("Two small fractions can add up to less than one whole."),
                ),
                Reason(
                    _("The answer has a bigger bottom than {larger}, so it is too big.", larger=self.larger),
                    _("A bigger bottom means smaller pieces. This answer is too small."),
                    "bigger_denominator_is_bigger",
                ),
                Reason(
                    _("The tops should have been multiplied."),
                    _("The sign says to add. The tops are added once the pieces are the same size."),
                    "other_operation",
                ),
            ),
        )

    @property
    def evidence(self) -> Scene | None:
        if self.asks == 3:
            return disagreeing(self.worked, plainly(self.added_apart), "")
        return side_by_side(self.first, self.second)

    def working_steps(self) -> list[Step]:
        if self.asks == 1:
            return work_out(self.worked)[0]
        if self.asks == 2:
            common = lcm(*self.sizes)
            counts = (
                _(
                    "Count in steps of {size}: {numbers}.",
                    size=size,
                    numbers=Series(tuple(range(size, common + 1, size)), ", "),
                )
                for size in self.sizes
            )
            meeting = Step(sentences(*counts, _("Both counts reach {size}.", size=common)), picture=self.evidence)
            return [meeting, *work_out(self.worked)[0][:-1]]
        answer, larger = self.added_apart, self.larger
        more = _("Adding something to {larger} must give more than {larger}.", larger=larger)
        less = objecting(answer, "<", larger)
        return [
            step(more, self.worked, ">", larger, disagreeing(self.worked, plainly(larger), "")),
            step(less, answer, "<", larger, side_by_side(answer, larger)),
        ]

    @property
    def working(self) -> str:
        return str(equation(self.worked, result_of(self.worked)))

    def is_sound(self) -> bool:
        few, many = self.sizes
        if not (super().is_sound() and are_proper(self.first, self.second) and few < many and self.who < len(NAMES)):
            return False
        return (many % few == 0, many % few != 0, self.first.value != self.second.value)[self.asks - 1]


@dataclass(frozen=True)
class TimesOne(ChooseTheReason):
    """The first fraction is multiplied by the second."""

    kind = "times_one"

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = sizes_of(scope)
        size, factor = pick(chance, ((a, b) for a in sizes for b in sizes if scope.level == 3 or a * b in sizes))
        top = factor + (chance.choice((-1, 0, 0, 1)) if scope.level == 3 else 0)
        return cls(scope.level, _some_order(chance), proper(chance, [size], lowest=True), WrittenFraction(top, factor))

    @property
    def product(self) -> Product:
        return Product((plainly(self.first), plainly(self.second)))

    @property
    def case(self) -> Case:
        return (self._why_the_same, self._by_what, self._more_or_less)[self.asks - 1]()

    def _why_the_same(self) -> Case:
        old, one, new = self.first, self.second, self.product.improper
        return Case(
            _(
                "{claim}. Why is {new} the same amount as {old}?",
                claim=equation(alone(self.product), plainly(new)),
                new=new,
                old=old,
            ),
            _("How much is {one}? Picture it as a bar.", one=one),
            _("{one} is 1, and multiplying by 1 keeps the amount.", one=one),
            (
                Reason(
                    _("{one} is 0, so nothing is added on.", one=one),
                    _("{one} takes every piece of a whole. That is 1, not 0.", one=one),
                ),
                Reason(
                    _("The same number was added to the top and the bottom."),
                    _("Nothing was added. The top and the bottom were multiplied by {factor}.", factor=one.numerator),
                    "adds_to_make_equivalent",
                ),
                Reason(
                    _("Both are missing the same number of pieces."),
                    _("Count the pieces that are not shaded. The two counts are different."),
                    "compares_gaps",
                ),
                Reason(
                    _("Multiplying by a fraction never changes the amount."),
                    _("It often does. Multiplying by a half leaves only half as much."),
                ),
            ),
        )

    def _by_what(self) -> Case:
        old, one, new, factor = self.first, self.second, self.product.improper, self.second.numerator
        copies = _("Multiplying by {factor} makes more. But these two are the same amount.", factor=factor)
        share = _("Multiplying by 1/{factor} makes less. But these two are the same amount.", factor=factor)
        return Case(
            _("What can you multiply {old} by to get {new}, and why?", old=old, new=new),
            _("Is {new} more than {old}, or the same amount?", new=new, old=old),
            _("By {one}, because that is the same as 1.", one=one),
            (
                Reason(
                    _("By {factor}, because both numbers get bigger.", factor=factor), copies, "multiplies_both_terms"
                ),
                Reason(_("By 1/{factor}, because the pieces get smaller.", factor=factor), share, "scales_one_term"),
                Reason(
                    _("By {one}, because that makes more.", one=one),
                    _("{one} is the right number, but it does not make more. Look at the shading.", one=one),
                ),
                Reason(
                    _("By {one}, because that is the same as {factor}.", one=one, factor=factor),
                    _("{one} is the right number, but it is one whole, not {factor}.", one=one, factor=factor),
                ),
            ),
        )

    def _more_or_less(self) -> Case:
        by, sign = self.second, sign_between(self.second.value, Fraction(1))
        verdicts = {
            "<": _("Less, because {by} is less than one whole.", by=by),
            "=": _("The same, because {by} is exactly one whole.", by=by),
            ">": _("More, because {by} is more than one whole.", by=by),
        }
        right = verdicts.pop(sign)
        one, other = (Reason(text, objecting(by, sign, 1)) for text in verdicts.values())
        return Case(
            _(
                "Is {product} more than {old}, less, or the same? Choose the true reason.",
                product=alone(self.product),
                old=self.first,
            ),
            _("Compare {by} with one whole.", by=by),
            right,
            (
                one,
                other,
                Reason(_("More, because multiplying always makes more."), _("Multiplying by 1 does not make more.")),
                Reason(
                    _("Less, because fractions always make less."),
                    _("Only multiplying by less than 1 makes less. A fraction can be 1 or more."),
                ),
            ),
        )

    @property
    def evidence(self) -> Scene | None:
        return side_by_side(self.first, self.second if self.asks == 3 else self.product.improper)

    def working_steps(self) -> list[Step]:
        by, sign = self.second, sign_between(self.second.value, Fraction(1))
        size = step(stating(by, sign, 1), by, sign, 1, bars(bar(by)))
        effect = {
            "<": _("Multiplying by less than 1 takes only part of the amount."),
            "=": _("Multiplying by 1 takes the amount just once."),
            ">": _("Multiplying by more than 1 takes all of the amount, and some more."),
        }[sign]
        new = self.product.improper
        cutting = cut_again(self.first, new.denominator) if self.asks < 3 else []
        return [size, step(effect, self.product, sign, self.first, side_by_side(self.first, new)), *cutting]

    @property
    def working(self) -> str:
        product = alone(self.product)
        if self.asks < 3:
            return str(equation(product, plainly(self.product.improper)))
        return f"{product} {sign_between(product.value, self.first.value)} {self.first}"

    def is_sound(self) -> bool:
        by = self.second
        is_near_one = are_proper(WrittenFraction(1, by.denominator)) and 0 < by.value < 2
        return super().is_sound() and are_proper(self.first) and is_near_one and (self.asks == 3 or by.value == 1)
