"""Explains several lines of a pupil's working."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.fractions.expressions import Comparison, Sum
from ...core.fractions.working import MarkedLine, mark_working
from ...core.fractions.written import over
from ...core.messages import _
from ...drawing.fractions.amounts import bar, bars
from ...drawing.scene import Scene
from ..explanation import Explanation, Step
from ..notation.expressions import changed
from ..steps import step
from .pictures import side_by_side
from .statements import explain_sum, link_steps
from .sums import size_of


def explain_working(lines: Sequence[object]) -> Explanation:
    """Each line in turn, and then how the first wrong one could have gone."""
    marked = mark_working(lines)
    steps: list[Step] = []
    for number, mark in enumerate(marked, 1):
        if number > 1 or mark.compared:
            steps.append(replace(_line_step(number, mark), starts_afresh=bool(steps and steps[-1].picture)))
    judgements = [mark.judgement for mark in marked]
    holds = False if any(each.allowed and not each.correct for each in judgements) else all(judgements) or None
    ending = [_praise(marked[-1].reached)] if holds else _mending(marked)
    if holds and marked[-1].is_aside and (left := marked[-1].reached) and not left.number:
        # True lines on the side may belong to a method that is wrong.
        holds, ending = None, [Step(_("Each line is true, but none of them is the answer to {sum}.", sum=left))]
    return Explanation(_("Does each line follow from the one above?"), (*steps, *ending), holds)


def _line_step(number: int, mark: MarkedLine) -> Step:
    text, link = _("Line {number}: {verdict}", number=number, verdict=mark.judgement.message), mark.compared
    if link is None or link.left == link.right:
        return Step(text)
    if link.holds:
        return step(text, link.left, link.true_sign, link.right)
    return step(text, link.left, "≠" if link.sign == "=" else link.true_sign, changed(link.right), _both_sides(link))


def _both_sides(link: Comparison) -> Scene | None:
    amounts = {side: over(side.value, size_of(side)) for side in (link.left, link.right)}
    if any(amount.numerator < 0 for amount in amounts.values()):
        return side_by_side(*amounts.values())
    return bars(*(bar(amount, caption="" if side.number else side) for side, amount in amounts.items()))


def _praise(reached: Sum | None) -> Step:
    if reached and not reached.number:
        return Step(_("Your lines are right so far. Now finish {sum}.", sum=reached))
    return Step(_("All your lines are right."))


def _mending(marked: Sequence[MarkedLine]) -> list[Step]:
    for number, mark in enumerate(marked, 1):
        if (link := mark.compared) and not link.holds:
            has_work_left = link.sign == "=" and not link.left.number
            first, *rest = explain_sum(link.left).steps if has_work_left else link_steps(link, replays=False)
            opening = _("Look again at line {number}.", number=number)
            return [replace(first.after(opening), starts_afresh=True), *rest]
    return []
