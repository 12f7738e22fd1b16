"""Explains a number, something to work out, a statement, or a list to put in order."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.fractions import mistakes
from ...core.fractions.asking import question_about
from ...core.fractions.expressions import Comparison, NoNumber, Ordering, Sum, WorkedFraction, shown, sides_of
from ...core.fractions.reading import NoPieces
from ...core.fractions.statements import read_statement
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, plainly
from ...core.messages import Series, Text, _, listed, sentences
from ...core.misconceptions import MISCONCEPTIONS
from ..explanation import Explanation, Step
from ..notation.expressions import changed
from ..steps import step
from .comparing import compare, in_one_step, put_in_order
from .pictures import side_by_side
from .renaming import cut_again, filling_wholes, meaning, to_decimal, to_lowest, to_mixed, to_one_fraction
from .replaying import replay
from .signs import concluding, reading_out, stating
from .sums import work_out

MOST_STEPS = 6


def explain_numbers(given: object) -> Explanation:
    match read := read_statement(given):
        case Sum():
            return explain_sum(read)
        case Ordering():
            return _explain_order(read)
        case NoNumber():
            return _explain_no_number(read)
    false = [link for link in read if not link.holds]
    if false or len(read) == 1:
        steps = link_steps((false or read)[0])
    else:
        steps = _chain_steps(read)
        steps[-1] = steps[-1].before(_("So yes, all of it is true."))
    return Explanation(_("Is {claim} true?", claim=shown(chain_text(read))), tuple(steps), holds=not false)


def chain_text(links: Sequence[Comparison]) -> str:
    """Such as "1/3 < 1/2 = 2/4"."""
    return str(links[0].left) + "".join(f" {link.sign} {link.right}" for link in links)


def steps_for_a_truth(statement: str) -> list[Step]:
    """For one that nobody has asked about, so they end in no "yes"."""
    links = read_statement(statement)
    assert isinstance(links, tuple)
    if len(links) > 1:
        return _chain_steps(links)
    (link,) = links
    *steps, last = _steps_of(link)
    return [*steps, last.before(concluding(link.left, link.true_sign, link.right))]


def explain_sum(worked: Sum, answer: TypedNumber | None = None) -> Explanation:
    """Given the answer, the working ends in that very form."""
    match worked.numbers:
        case TypedNumber("whole", wholes, negative=False), TypedNumber("fraction", part, negative=False) if (
            wholes.numerator and 0 < part.value < 1 and (not answer or (answer.form, answer.part) == ("mixed", part))
        ):
            number = TypedNumber("mixed", part, wholes.numerator)
            text = _("Wholes and a part can be written side by side, with no sign between.")
            only = step(text, worked, "=", changed(number), side_by_side(number.improper))
            return Explanation(_("What is {sum}?", sum=worked), (only,))
    steps, result = work_out(worked)
    if worked.number:
        steps = _renaming_steps(worked.number, answer) if answer else _number_steps(worked.number)
    else:
        steps += _reaching(result, answer) if answer else _tidying(worked, result)
    return Explanation(_("What is {sum}?", sum=worked), tuple(steps))


def link_steps(link: Comparison, *, replays: bool = True) -> list[Step]:
    """With `replays`, a known mistake comes first, if there is room for it."""
    left, right = link.left.number, link.right.number
    steps = _steps_of(link)
    steps[-1] = steps[-1].before(verdict_on(link))
    if not (replays and (mistake := _mistake(link))):
        return steps
    if len(steps) >= MOST_STEPS and not (left and right):
        steps = _worked_steps(link, brief=True)
        steps[-1] = steps[-1].before(verdict_on(link))
    first = replace(steps[0], starts_afresh=True)
    return steps if len(steps) >= MOST_STEPS else [mistake, first, *steps[1:]]


def _steps_of(link: Comparison) -> list[Step]:
    left, right = link.left.number, link.right.number
    return compare(left, right) if left and right else _worked_steps(link, brief=not (left or right))


def _number_steps(number: TypedNumber) -> list[Step]:
    size = number.improper
    if number.value < 0:
        return [Step(_("It is below 0 on the number line."), picture=side_by_side(number.signed))]
    if number.form == "mixed":
        return to_one_fraction(replace(number, negative=False))
    if number.form == "decimal":
        return [*to_one_fraction(replace(number, negative=False)), *to_lowest(size)]
    lowest = to_lowest(size) if size.value.denominator > 1 else []
    return [meaning(size), *to_decimal(size), *lowest, *to_mixed(WrittenFraction.of(size.value) if lowest else size)]


def _renaming_steps(number: TypedNumber, answer: TypedNumber) -> list[Step]:
    if str(number) != str(answer):
        if number.negative or number.form == "whole" or number.part.denominator == 1:
            return [in_one_step(number, answer)]
        return [*([] if number.form == "fraction" else to_one_fraction(number)), *_reaching(number.improper, answer)]
    # Its other names would lead away from the answer.
    if number.form == "fraction" and number.value >= 0:
        return [meaning(number.part)]
    return [Step("", picture=side_by_side(number.signed))]


def _reaching(result: WrittenFraction, answer: TypedNumber) -> list[Step]:
    """From one fraction to the form that the answer is given in."""
    wanted = answer.improper
    if str(plainly(result)) == str(answer) or str(result) == str(answer):
        return []
    if answer.form == "decimal" and "%" not in str(answer) and (decimal := to_decimal(result)) and result == wanted:
        return decimal
    if answer.form == "whole" and result.value > 0:
        return to_mixed(result)
    if answer.form == "fraction" and result.value > 0 and wanted.denominator % result.denominator == 0:
        return cut_again(result, wanted.denominator)
    is_tidy = answer.form == "fraction" or (answer.form == "mixed" and str(mixed(wanted)) == str(answer))
    if not is_tidy or result.value <= 0 or result.denominator % wanted.denominator:
        return [in_one_step(plainly(result), answer)]
    return _joining_and_filling(result, wanted, answer)


def _tidying(worked: Sum, result: WrittenFraction) -> list[Step]:
    """One last step, to the form that a teacher would expect."""
    if result.numerator < 0 or result.denominator == 1:
        return []
    if any(number.form == "decimal" for number in worked.numbers) and (decimal := to_decimal(result)):
        return decimal
    if not result.numerator:
        return to_lowest(result)
    lowest = WrittenFraction.of(result.value)
    if lowest.denominator == 1:
        return to_mixed(result)
    return _joining_and_filling(result, lowest, mixed(lowest))


def _joining_and_filling(result: WrittenFraction, joined: WrittenFraction, ending: TypedNumber) -> list[Step]:
    factor = result.denominator // joined.denominator
    joining = _("Join the pieces in groups of {factor}, to make {lowest}.", factor=factor, lowest=joined)
    text = sentences(joining if factor > 1 else None, filling_wholes(joined) if ending.form == "mixed" else None)
    picture = side_by_side(*dict.fromkeys((result, joined)))
    return [step(text, result, "=", changed(ending), picture)] if text else []


def _worked_steps(link: Comparison, *, brief: bool) -> list[Step]:
    (left_steps, one), (right_steps, other) = work_out(link.left, brief=brief), work_out(link.right, brief=brief)
    left, right = link.left.number or plainly(one), link.right.number or plainly(other)
    steps = [*left_steps, *right_steps]
    return steps if left == right and not (left_steps and right_steps) else [*steps, in_one_step(left, right)]


def _chain_steps(links: Sequence[Comparison]) -> list[Step]:
    sides = sides_of(links)
    numbers = [side.number for side in sides if side.number]
    if len(numbers) == len(sides):
        steps = put_in_order(numbers)
    elif len(sides) == 3 and sides[0].number and sides[2].number and _renames_in_the_middle(links):
        steps = compare(sides[0].number, sides[2].number)
    else:
        steps = [each for link in links for each in _worked_steps(link, brief=True)]
        steps = list({each.math: each for each in steps}.values())
    return steps


def _renames_in_the_middle(links: Sequence[Comparison]) -> bool:
    """Such as 3/4 = (3 × 2)/(4 × 2) = 6/8, where comparing the ends shows the middle too."""
    first, *others = links[0].right.terms
    return isinstance(first, WorkedFraction) and not others and all(link.sign == "=" for link in links)


def verdict_on(link: Comparison) -> Text:
    truth = stating(link.left, link.true_sign, link.right)
    return _("So yes: {sentence}", sentence=truth) if link.holds else _("So no: {sentence}", sentence=truth)


def _mistake(link: Comparison) -> Step | None:
    if not (misconception := mistakes.in_comparison(link)):
        return None
    if link.sign != "=":
        one, other = (side.numbers[0].signed for side in (link.left, link.right))
        said = reading_out(link.left, link.sign, link.right)
        return Step(sentences(said, MISCONCEPTIONS[misconception].question), picture=side_by_side(one, other))
    for question, answer in ((link.left, link.right.number), (link.right, link.left.number)):
        if answer and mistakes.in_working(question, answer):
            return replay(question, answer)
    return None


def _explain_order(ordering: Ordering) -> Explanation:
    numbers = sorted(ordering.numbers, key=lambda number: number.value, reverse=ordering.largest_first)
    *steps, last = put_in_order(numbers)
    order = Series(tuple(numbers), ", ")
    ending = _("Smallest first: {numbers}.", numbers=order)
    if ordering.largest_first:
        ending = _("Largest first: {numbers}.", numbers=order)
    picture = side_by_side(*(number.signed for number in numbers))
    title = _("What order do {numbers} go in?", numbers=listed(ordering.numbers))
    return Explanation(title, (*steps, replace(last.before(ending), picture=picture or last.picture)))


def _explain_no_number(claim: NoNumber) -> Explanation:
    faulty = mistakes.procedure_behind_no_number(claim)
    question = question_about(faulty.misconception, claim.worked) if faulty else None
    first, *rest = explain_sum(claim.worked).steps
    steps = Step(sentences(_("No."), NoPieces().reason, question)), first.after(_("Here is one way.")), *rest
    said = f"{claim.worked} = {claim.top}/0"
    return Explanation(_("Is {claim} true?", claim=shown(said)), steps, holds=False)
