"""Explains a number, a sum, a statement, or a move in Fraction Capture."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ...core.fractions.statements import Comparison, Sum, read_statement, sign_between
from ...core.fractions.written import TypedNumber, WrittenFraction, sum_text, total
from ...core.messages import _, ngettext, sentences
from ...core.rules.fraction_rules import shaded_terms
from ...core.rules.squares import Sections, Square
from ...drawing.fractions.amounts import Bar, bar, bars, number_line
from ..explanation import Explanation, Step
from ..maths import added, step
from .comparing import against_half, compare, plain
from .renaming import meaning, to_lowest, to_mixed
from .sums import work_out


def explain_text(text: str) -> Explanation:
    read = read_statement(text)
    if isinstance(read, Sum):
        return explain_sum(read)
    false = [link for link in read if not link.holds]
    claim = str(read[0].left) + "".join(f" {link.sign} {link.right}" for link in read)
    steps = [each for link in false[:1] or read for each in _link_steps(link)]
    return Explanation(_("Is {claim} true?", claim=claim), tuple(steps), holds=not false)


def explain_sum(worked: Sum) -> Explanation:
    steps, result = work_out(worked)
    if result.numerator < 0:
        line = Step(_("It is below 0 on the number line."), picture=number_line([result], result.denominator))
        return Explanation(_("What is {sum}?", sum=worked), tuple(steps if len(worked.terms) > 1 else [*steps, line]))
    if len(worked.terms) > 1:
        lowest = to_lowest(result) if result.value.denominator > 1 or not result.numerator else []
        steps += lowest + to_mixed(WrittenFraction.of(result.value) if lowest else result, pictured=False)
    elif worked.terms[0].form != "mixed":
        steps = (steps or [meaning(result)]) + to_mixed(result, pictured=False)
        steps += to_lowest(result) if result.value.denominator > 1 else []
    return Explanation(_("What is {sum}?", sum=worked), tuple(steps))


def _link_steps(link: Comparison) -> list[Step]:
    (left_steps, left), (right_steps, right) = work_out(link.left), work_out(link.right)
    worked = [(side, result) for side, result in ((link.left, left), (link.right, right)) if len(side.terms) > 1]
    if link.sign == "=" and not link.holds and len(worked) == 1:
        side, result = worked[0]
        ending = step(_("No. Here is the right answer."), added(side.terms), "=", plain(result))
        return [*left_steps, *right_steps, *_set_side_by_side(left, right), ending]
    steps, sign = [*left_steps, *right_steps, *compare(left, right)], link.true_sign
    if link.holds:
        text = _("So yes, they are the same amount.") if sign == "=" else _("So yes, it is true.")
    else:
        text = _("So no, they are the same amount.") if sign == "=" else _("So no. The true sentence is:")
    if not steps:
        text = _("Both sides are the very same number.")
    ending = step(text, added(link.left.terms), sign, added(link.right.terms))
    if not any(each.picture for each in steps):
        picture = bars(bar(left), bar(right)) if left.numerator >= 0 else number_line([left], left.denominator)
        ending = replace(ending, picture=picture)
    if steps and steps[-1].line == ending.line:  # Say the conclusion once.
        return [*steps[:-1], replace(steps[-1], text=sentences(steps[-1].text, text))]
    return [*steps, ending]


def _set_side_by_side(left: WrittenFraction, right: WrittenFraction) -> list[Step]:
    """One picture, where the difference is plain to see, or else the whole comparison."""
    if min(left.value, right.value) < 0 or 15 * abs(left.value - right.value) < max(
        left.value, right.value, Fraction(1)
    ):
        return compare(left, right)
    text, sign = (_("Put the two side by side. They are not the same length."), sign_between(left.value, right.value))
    return [step(text, plain(left), sign, plain(right), bars(bar(left), bar(right)))]


def as_sum(terms: Sequence[WrittenFraction]) -> Sum:
    return Sum(tuple(TypedNumber("fraction", term) for term in terms))


def explain_shading(target: WrittenFraction, terms: Sequence[WrittenFraction]) -> Explanation:
    """Whether these sections add up to the target."""
    if not terms:
        return Explanation(
            _("What does {target} look like?", target=target), (meaning(target), *to_mixed(target)), False
        )
    steps, shaded = work_out(as_sum(terms))
    steps += compare(shaded, target)
    gap = shaded.value - target.value
    picture = bars(Bar(tuple(terms), label=shaded), bar(target))
    if steps and steps[-1].picture:
        steps[-1] = replace(steps[-1], picture=None)
    if not gap:
        steps.append(step(_("Yes. The shaded part is exactly as long."), added(terms), "=", target, picture))
    elif gap < 0:
        steps.append(step(_("No. You need {gap} more.", gap=-gap), added([*terms, -gap]), "=", target, picture))
    else:
        steps.append(step(_("No. That is {gap} too much.", gap=gap), added([*terms, -gap]), "=", target, picture))
    title = _("Does {shaded} make {target}?", shaded=sum_text(terms), target=target)
    if list(terms) == [target]:
        return Explanation(_("What does {target} look like?", target=target), (meaning(target),), holds=True)
    return Explanation(title, tuple(steps), holds=total(terms) == target.value)


def explain_claim(squares: Sequence[Square], player: int, target: WrittenFraction, sections: Sections) -> Explanation:
    """A move: its sum, and what it does to the squares."""
    explanation = explain_shading(target, shaded_terms(squares, sections))
    steps = list(explanation.steps)
    for index, count in sections if explanation.holds else ():
        before = squares[index]
        after = before.shaded(player, count)
        if count > before.free:
            steps.append(
                Step(
                    ngettext(
                        "But square {number} has only {count} free section.",
                        "But square {number} has only {count} free sections.",
                        before.free,
                        number=index + 1,
                    )
                )
            )
        elif after.decided and not before.decided:
            steps.append(capture_step(after, player, index))
    return replace(explanation, steps=tuple(steps))


def capture_step(square: Square, player: int, index: int) -> Step:
    share = WrittenFraction(square.claimed[player], square.denominator)
    reason = against_half(share)
    if square.blocked:
        outcome = _("Each player has half, so square {number} is blocked.", number=index + 1)
    elif square.owner == player:
        outcome = _("So square {number} is captured.", number=index + 1)
    else:
        outcome = _("So that does not capture square {number}.", number=index + 1)
    return replace(reason, text=sentences(reason.text, outcome), picture=bars(bar(share), halfway=True))


def explain_barred(fraction: WrittenFraction) -> Explanation:
    rule = Step(_("That is a whole number. In this game, a fraction must not be a whole number."))
    steps = to_mixed(fraction) or [meaning(fraction)]
    return Explanation(_("Why is {fraction} not allowed?", fraction=fraction), (*steps, rule))
