"""Why one fraction is more than another."""

from dataclasses import dataclass
from typing import Self

from ....core.fractions.written import WrittenFraction, piece_name
from ....core.messages import _
from ....drawing.fractions.amounts import bar, bars
from ....drawing.scene import Scene
from ....explanations.explanation import Step
from ....games.chance import Chance
from ...forms import ChooseAReason, Reason
from ...question import View
from ...scope import NoQuestion, Scope
from ..comparing import case_of, comparing_steps, pair_to_compare
from ..numbers import GRADE_3, GRADE_4, are_proper, statement


@dataclass(frozen=True)
class CompareReason(ChooseAReason):
    kind = "compare_reason"
    left: WrittenFraction
    right: WrittenFraction
    order: tuple[int, ...]
    """Of the reasons, of which 0 is the right one."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        case = chance.choice(
            scope.by_level(
                ("same top", "same bottom"), ("half", "half", "same top"), ("one short", "one short", "half")
            )
        )
        left, right = pair_to_compare(chance, scope.sizes(GRADE_3, GRADE_4, GRADE_4), case)
        # At level 3, the one with more pieces is the smaller.
        if scope.level == 3 and case == "half" and (left.numerator > right.numerator) == (left.value > right.value):
            raise NoQuestion
        return cls(left, right, tuple(chance.shuffled(range(4))))

    def view(self) -> View:
        return View(
            _(
                "Which is more, {left} or {right}? Choose the answer with the right reason.",
                left=self.left,
                right=self.right,
            ),
            hint=_("Picture both as bars of the same length. Then check each reason: is it true?"),
            items=self.options,
        )

    @property
    def evidence(self) -> Scene:
        return bars(bar(self.left), bar(self.right), halfway=case_of(self.left, self.right) == "half")

    @property
    def reasons(self) -> list[Reason]:
        less, more = sorted((self.left, self.right), key=lambda each: each.value)
        reasons = _REASONS_FOR[case_of(less, more)](less, more)
        return [reasons[place] for place in self.order]

    @property
    def key(self) -> int:
        return self.order.index(0)

    @property
    def working(self) -> str:
        return statement(self.left, self.right)

    def working_steps(self) -> list[Step]:
        return comparing_steps(self.left, self.right)

    def is_sound(self) -> bool:
        is_known = case_of(self.left, self.right) in _REASONS_FOR
        return is_known and are_proper(self.left, self.right) and sorted(self.order) == [0, 1, 2, 3]


def _with_the_same_bottom(less: WrittenFraction, more: WrittenFraction) -> list[Reason]:
    same_size = _("But both are in {pieces}, so the pieces are the same size.", pieces=piece_name(more.denominator))
    return [
        Reason(_("{more}, because it has more pieces of the same size.", more=more)),
        Reason(_("{more}, because a bigger top number makes bigger pieces.", more=more), same_size),
        Reason(_("{less}, because fewer pieces means bigger pieces.", less=less), same_size),
        Reason(
            _("Neither, because their bottom numbers are the same."),
            _("The pieces are the same size, but one has more of them."),
            "compares_bottoms",
        ),
    ]


def _with_the_same_top(less: WrittenFraction, more: WrittenFraction) -> list[Reason]:
    smaller = _(
        "But {small} are smaller than {large}.", small=piece_name(less.denominator), large=piece_name(more.denominator)
    )
    return [
        Reason(_("{more}, because it has as many pieces, and they are bigger.", more=more)),
        Reason(
            _("{more}, because its whole is cut into more pieces.", more=more),
            _(
                "But its whole is cut into only {few} pieces, and the other is cut into {many}.",
                few=more.denominator,
                many=less.denominator,
            ),
        ),
        Reason(
            _("{less}, because a bigger bottom number makes the pieces bigger.", less=less),
            smaller,
            "bigger_denominator_is_bigger",
        ),
        Reason(_("Neither, because they have the same number of pieces."), smaller, "counts_pieces_ignores_size"),
    ]


def _either_side_of_half(less: WrittenFraction, more: WrittenFraction) -> list[Reason]:
    look = _("But {less} does not reach the halfway mark, and {more} goes past it.", less=less, more=more)
    tops_matter = _("It is the larger one, but not for that reason. The top numbers matter too.")
    if more.denominator < less.denominator:
        lucky = Reason(
            _("{more}, because the smaller bottom number always makes more.", more=more),
            tops_matter,
            "compares_bottoms",
        )
        misled = Reason(
            _("{less}, because it has the bigger bottom number.", less=less), look, "bigger_denominator_is_bigger"
        )
    else:
        lucky = Reason(
            _("{more}, because the bigger bottom number always makes more.", more=more),
            tops_matter,
            "bigger_denominator_is_bigger",
        )
        misled = Reason(_("{less}, because each of its pieces is bigger.", less=less), look, "compares_bottoms")
    if less.numerator > more.numerator:
        misled = Reason(_("{less}, because it has the bigger top number.", less=less), look, "compares_tops")
    return [
        Reason(_("{one}, because it is over half and the other is under.", one=more)),
        Reason(_("{one}, because it is over half and the other is under.", one=less), look),
        lucky,
        misled,
    ]


def _one_piece_short(less: WrittenFraction, more: WrittenFraction) -> list[Reason]:
    gaps = _("Look at the two missing pieces. The one missing from {more} is smaller.", more=more)
    return [
        Reason(_("{one}, because its one missing piece is smaller.", one=more)),
        Reason(
            _("{more}, because a bigger bottom number makes bigger pieces.", more=more),
            _(
                "But {small} are smaller than {large}.",
                small=piece_name(more.denominator),
                large=piece_name(less.denominator),
            ),
            "bigger_denominator_is_bigger",
        ),
        Reason(
            _("{less}, because each of its pieces is bigger.", less=less),
            _("Its pieces are bigger, but so is the piece that it is missing."),
            "compares_bottoms",
        ),
        Reason(_("Neither, because each is just one piece short of a whole."), gaps, "compares_gaps"),
    ]


_REASONS_FOR = {
    "same bottom": _with_the_same_bottom,
    "same top": _with_the_same_top,
    "half": _either_side_of_half,
    "one short": _one_piece_short,
}
