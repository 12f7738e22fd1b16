"""Marks a pupil's working a line at a time, with credit for what follows rightly from a wrong line."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..errors import InputError
from ..judgement import Judgement, accepted, refused
from ..messages import _, sentences
from ..misconceptions import wrong
from . import mistakes
from .answers import judge_links
from .asking import wrong_for
from .expressions import Comparison, NoNumber, Sum, alone
from .lines import Line, Role, read_line, role_of
from .reading import NoPieces
from .written import TypedNumber

_MIRRORED = str.maketrans("<>≤≥", "><≥≤")


class MarkedLine(NamedTuple):
    judgement: Judgement
    compared: Comparison | None = None
    """What the judgement rests on."""
    reached: Sum | None = None
    """Where the working has got to after this line, unless it is comparing."""
    is_aside: bool = False


def mark_working(lines: Sequence[object]) -> list[MarkedLine]:
    """The first line is marked by itself. A line that cannot be read is passed over by the next."""
    marked: list[MarkedLine] = []
    earlier: list[Line] = []
    above: Line | None = None
    has_gone_wrong = False
    for number, typed in enumerate(lines, 1):
        try:
            line = read_line(typed)
        except NoPieces as error:
            mark = MarkedLine(_no_number(above, error))
        except InputError as error:
            mark = MarkedLine(refused(error.reason))
        else:
            role = role_of(line, above, earlier) if above else "fresh"
            if above and role == "next" and _is_a_detour(line, above, lines[number:]):
                role = "unclear"
            if marked and not above:
                mark = MarkedLine(refused(_("I cannot read the line above this one.")))
            elif above and role == "next":
                mark = _follows(above, line, has_gone_wrong, earlier)
            else:
                mark = _on_its_own(line, role)
                if mark.is_aside and number == len(lines) and _may_be_meant_as_the_answer(line, earlier[0]):
                    ending = _("That is true, but it is not the same amount as {sum}.", sum=earlier[0].sides[0])
                    mark = mark if earlier[0].compares else mark._replace(judgement=refused(ending))
            above = _with_aside(above, line) if above and role in ("aside", "unclear") else line
            earlier.append(line)
        marked.append(mark._replace(reached=above.sides[-1] if above and not above.compares else None))
        has_gone_wrong |= mark.judgement.allowed and not mark.judgement.correct
    return marked


def _is_a_detour(line: Line, above: Line, later: Sequence[object]) -> bool:
    """A true equation of another amount, after which the pupil comes back to the amount above."""
    amount = above.sides[-1].value
    if not (line.links and line.holds) or line.compares or line.typed.startswith("=") or line.sides[0].value == amount:
        return False
    for typed in later:
        with suppress(InputError):
            if read_line(typed).sides[0].value == amount:
                return True
    return False


def _may_be_meant_as_the_answer(line: Line, opening: Line) -> bool:
    """Anything but another name for one of the numbers that the working began with."""
    first, last = line.sides[0].number, line.sides[-1].number
    given = {number.improper for number in opening.sides[0].numbers}
    return not (line.compares or (first and last and first.improper in given))


def _follows(above: Line, line: Line, has_gone_wrong: bool, earlier: Sequence[Line]) -> MarkedLine:
    opening = earlier[0]
    if line.compares:
        signs, was, now = "".join(link.sign for link in line.links), above.sides, line.sides
        before = "".join(link.sign for link in above.links)
        if signs[::-1].translate(_MIRRORED) == before and _has_swapped_sides(was, now, same_signs=signs == before):
            now = now[::-1]
        elif signs != before:
            if _says_the_same(above, line):
                return _on_its_own(line, "fresh")
            return MarkedLine(wrong(_("The sign has changed from the line above."), None))
        steps = [Comparison(one, "=", other) for one, other in zip(was, now, strict=True)]
    else:
        # A line that starts again from where the last one started goes on from where that one ended.
        starts_again = bool(line.links) and line.sides[0] == above.sides[0]
        chain = [above.sides[-1], *(line.sides[1:] if starts_again else line.sides)]
        steps = [Comparison(one, "=", other) for one, other in pairwise(chain)]
    asked = opening.sides[0]
    may_go_back = not opening.compares and (bool(above.links) or has_gone_wrong)
    false = [step for step in steps if not step.holds]
    # The line above was on the side.
    if may_go_back and not has_gone_wrong and not steps[0].holds and steps[0].right.value == asked.value:
        del false[0]
        if not false:
            back = accepted(_("This is the same amount as {sum}.", sum=asked))
            return MarkedLine(back, Comparison(asked, "=", steps[-1].right))
    if false:
        return _not_the_same(false[0], asked if may_go_back else None)
    credit = _("The mistake is further up.") if has_gone_wrong else None
    whole = None if line.compares else Comparison(steps[0].left, "=", steps[-1].right)
    follows = (
        _("This follows from the line above.") if above is earlier[-1] else _("This goes on from an earlier line.")
    )
    return MarkedLine(accepted(sentences(follows, credit)), whole)


def _says_the_same(above: Line, line: Line) -> bool:
    """Such as 1/2 < 2/3 = 4/6 and 1/2 = 3/6 < 4/6, whose = signs are in different places."""
    was, now = ({side.value for side in each.sides} for each in (above, line))
    return was == now and above.holds and line.holds and any(link.sign == "=" for link in (*above.links, *line.links))


def _has_swapped_sides(was: tuple[Sum, ...], now: tuple[Sum, ...], *, same_signs: bool) -> bool:
    if same_signs:  # ≠ reads the same both ways, so only the amounts can show it.
        return was[0].value == now[-1].value
    return was[0].value != now[0].value or now == was[::-1]


def _not_the_same(step: Comparison, asked: Sum | None) -> MarkedLine:
    text = _("{now} is not the same amount as {was}.", now=step.right, was=step.left)
    if asked and step.right.value == asked.value:
        return MarkedLine(wrong(sentences(text, _("But it is right for {sum}.", sum=asked)), None), step)
    return MarkedLine(wrong_for(step.left, step.right.number, text, _mistake_between(step.left, step.right)), step)


def _on_its_own(line: Line, role: Role) -> MarkedLine:
    if not line.links:
        unclear = refused(_("I cannot see how this follows from the line above."))
        return MarkedLine(unclear if role == "unclear" else accepted(_("This starts a new sum.")))
    if not (judgement := judge_links(line.links)):
        return MarkedLine(judgement, next(link for link in line.links if not link.holds))
    judgements = {
        "aside": accepted(_("That is true. It is an extra step that helps with the sum.")),
        "fresh": accepted(_("That is true.")),
        "unclear": refused(_("That is true, but I cannot see how it follows from the line above.")),
    }
    return MarkedLine(judgements[role], line.links[-1], is_aside=role == "aside")


def _mistake_between(was: Sum, now: Sum) -> str | None:
    if now.number:
        return mistakes.in_working(was, now.number)
    if len(now.terms) == 1:  # Such as (1 + 1)/(2 + 3).
        return mistakes.in_working(was, TypedNumber("fraction", now.terms[0].improper))
    pairs = zip(was.numbers, now.numbers, strict=True) if len(was.numbers) == len(now.numbers) else ()
    changed = [
        mistakes.in_working(alone(replace(one, negative=False)), replace(other, negative=False))
        for one, other in pairs
        if one.value != other.value
    ]
    return changed[0] if len(set(changed)) == 1 else None


def _no_number(above: Line | None, error: NoPieces) -> Judgement:
    faulty = mistakes.procedure_behind_no_number(NoNumber(above.sides[-1], error.top)) if above else None
    return wrong(error.reason, faulty.misconception) if faulty else refused(error.reason)


def _with_aside(above: Line, aside: Line) -> Line:
    """The line above as the pupil now believes it to be, so that a wrong aside is not counted twice."""
    was, now = aside.sides[0].number, aside.sides[-1].number
    if above.links or aside.compares or not (was and now) or was.value == now.value:
        return above
    terms = (replace(now, negative=t.negative) if t.improper.value == was.value else t for t in above.sides[0].terms)
    return Line((Sum(tuple(terms)),))
