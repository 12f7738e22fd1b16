"""Explains a move in Fraction Capture: its sum, and what it does to the squares."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.fractions import mistakes
from ...core.fractions.asking import question_about
from ...core.fractions.expressions import Sum, sign_between
from ...core.fractions.written import TypedNumber, WrittenFraction, plainly, sum_text, total
from ...core.messages import _, ngettext, sentences
from ...core.rules.fraction_rules import shaded_terms
from ...core.rules.squares import Sections, Square
from ...drawing.fractions.amounts import Bar, bars
from ..explanation import Explanation, Step
from .comparing import against_half, compare, in_one_step
from .renaming import meaning, to_mixed
from .signs import against_target
from .statements import MOST_STEPS
from .sums import work_out


def _as_sum(terms: Sequence[WrittenFraction]) -> Sum:
    return Sum(tuple(TypedNumber("fraction", term) for term in terms))


def explain_shading(target: WrittenFraction, terms: Sequence[WrittenFraction], *, brief: bool = False) -> Explanation:
    """Whether these sections add up to the target."""
    if not terms or list(terms) == [target]:
        title = _("What does {target} look like?", target=target)
        return Explanation(title, (meaning(target), *to_mixed(target)), holds=bool(terms))
    steps, shaded = work_out(_as_sum(terms), brief=brief)
    if not steps and not brief:
        steps = compare(plainly(shaded), plainly(target))
    elif shaded != target:
        steps.append(in_one_step(plainly(shaded), plainly(target)))
    verdict = {
        "=": _("So yes: {shaded} makes {target}.", shaded=sum_text(terms), target=target),
        "<": _("So no: {shaded} is less than {target}.", shaded=sum_text(terms), target=target),
        ">": _("So no: {shaded} is more than {target}.", shaded=sum_text(terms), target=target),
    }[sign_between(shaded.value, target.value)]
    title = _("Does {shaded} make {target}?", shaded=sum_text(terms), target=target)
    return Explanation(title, (*steps[:-1], steps[-1].before(verdict)), holds=shaded.value == target.value)


def explain_claim(squares: Sequence[Square], player: int, target: WrittenFraction, sections: Sections) -> Explanation:
    terms = shaded_terms(squares, sections)
    explanation = explain_shading(target, terms)
    if explanation.holds:
        return replace(explanation, steps=(*explanation.steps, *outcomes(squares, player, sections)))
    if terms and mistakes.in_shading(target, terms) and len(explanation.steps) < MOST_STEPS:
        first, *rest = explanation.steps
        return replace(
            explanation, steps=(wrong_shading(target, terms, player), replace(first, starts_afresh=True), *rest)
        )
    return explanation


def wrong_shading(target: WrittenFraction, terms: Sequence[WrittenFraction], player: int = 0) -> Step:
    """What was shaded, beside what was asked for."""
    misconception = mistakes.in_shading(target, terms)
    text = sentences(
        _("You shaded {shaded}.", shaded=sum_text(terms)),
        against_target(target, is_less=total(terms) < target.value),
        question_about(misconception, _as_sum(terms)),
    )
    own = Bar(tuple(terms), caption=_("Your shading"), is_named=len(terms) == 1, player=player)
    return Step(text, picture=bars(own, Bar((target,), caption=_("What was asked for"), player=player)))


def outcomes(
    squares: Sequence[Square], player: int, sections: Sections, *, of_every_square: bool = False
) -> list[Step]:
    steps = []
    for index, count in sections:
        before = squares[index]
        after = before.shaded(player, count)
        if count > before.free:
            full = ngettext(
                "But square {number} has only {count} free section.",
                "But square {number} has only {count} free sections.",
                before.free,
                number=index + 1,
            )
            steps.append(Step(full))
        elif (after.decided or of_every_square) and not before.decided:
            steps.append(_capture_step(after, player, index))
    return steps


def explain_barred(fraction: WrittenFraction) -> Explanation:
    rule = Step(_("That is a whole number. In this game, a fraction must not be a whole number."))
    steps = to_mixed(fraction) or [meaning(fraction)]
    return Explanation(_("Why is {fraction} not allowed?", fraction=fraction), (*steps, rule))


def _capture_step(square: Square, player: int, index: int) -> Step:
    share, rival = (WrittenFraction(square.claimed[each], square.denominator) for each in (player, 1 - player))
    # A move may be the pupil's, a partner's or the computer's. Its pattern is a name that suits them all.
    has = (
        _("With that move, the stripes have {share} of square {number}.", share=share, number=index + 1),
        _("With that move, the dots have {share} of square {number}.", share=share, number=index + 1),
    )[player]
    if square.blocked:
        outcome = (
            _("The dots have the other half, so the square is blocked."),
            _("The stripes have the other half, so the square is blocked."),
        )[player]
    elif square.owner == player:
        outcome = _("That captures the square.")
    else:
        outcome = _("That does not capture or block the square.")
    picture = bars(Bar((share,), player=player, rival=rival if rival.numerator else None), halfway=True)
    return replace(against_half(share).after(has).before(outcome), picture=picture, starts_afresh=True)
