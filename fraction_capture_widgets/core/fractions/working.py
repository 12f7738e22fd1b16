"""Marks a pupil's working a line at a time, with credit for what follows rightly from a wrong line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..errors import InputError
from ..inputs import items
from ..judgement import Judgement, accepted, refused
from ..messages import _, sentences
from ..misconceptions import wrong
from . import mistakes
from .answers import judge_links
from .expressions import Comparison, NoNumber, Sum, alone
from .reading import NoPieces
from .statements import read_statement
from .written import TypedNumber

Line = Sum | tuple[Comparison, ...]
MOST_LINES = 30


def as_lines(given: object) -> list[object]:
    lines = given.splitlines() if isinstance(given, str) else items(given, _("The working"), 10 * MOST_LINES)
    return list(
        items((line for line in lines if not isinstance(line, str) or line.strip()), _("The working"), MOST_LINES)
    )


def read_line(line: object) -> Line:
    read = read_statement(line.strip().removeprefix("=") if isinstance(line, str) else line)
    if isinstance(read, NoNumber):
        raise NoPieces(read.top)
    if not isinstance(read, Sum | tuple):
        raise InputError(_("Write one sum or number sentence on each line."))
    return read


def judge_working(lines: Sequence[object]) -> list[Judgement]:
    """One for each line after the first. A line that cannot be read is passed over by the next."""
    judgements: list[Judgement] = []
    above: Line | None = None
    has_gone_wrong = False
    for number, typed in enumerate(lines):
        try:
            line = read_line(typed)
        except NoPieces as error:
            judgement = _no_number(above, error)
        except InputError as error:
            judgement = refused(error.reason)
        else:
            if above is None:
                judgement = refused(_("I cannot read the line above this one."))
                has_gone_wrong = not isinstance(line, Sum) and not all(link.holds for link in line)
            else:
                judgement = _follows(above, line, has_gone_wrong)
            above = _with_aside(above, line) if above and _is_aside(above, line) else line
        if number:
            judgements.append(judgement)
            has_gone_wrong |= judgement.allowed and not judgement.correct
    return judgements


def _follows(above: Line, line: Line, has_gone_wrong: bool) -> Judgement:
    if _is_aside(above, line):
        return _on_its_own(line)
    if not (isinstance(above, Sum) or isinstance(line, Sum)) and _compares(above) and _compares(line):
        steps = list(zip(sides_of(above), sides_of(line), strict=False))
        if [link.sign for link in above] != [link.sign for link in line]:
            return wrong(_("The sign has changed from the line above."), None)
    else:
        chain = [sides_of(above)[-1], *sides_of(line)]
        if not isinstance(line, Sum):
            if _compares(line):
                return judge_links(line)
            # A line that starts again from where the last one started goes on from where that one ended.
            if line[0].left == sides_of(above)[0]:
                del chain[1]
        steps = list(pairwise(chain))
    for was, now in steps:
        if was.value != now.value:
            return wrong(_("{now} is not the same amount as {was}.", now=now, was=was), mistake_between(was, now))
    credit = _("The mistake is further up.") if has_gone_wrong else None
    return accepted(sentences(_("This follows from the line above."), credit))


def mistake_between(was: Sum, now: Sum) -> str | None:
    if now.number:
        return mistakes.in_working(was, now.number)
    if len(now.terms) == 1:  # Such as (1 + 1)/(2 + 3).
        return mistakes.in_working(was, TypedNumber("fraction", now.terms[0].improper))
    pairs = zip(was.numbers, now.numbers, strict=False) if len(was.numbers) == len(now.numbers) else ()
    changed = [
        mistakes.in_working(alone(replace(one, negative=False)), replace(other, negative=False))
        for one, other in pairs
        if one.value != other.value
    ]
    return changed[0] if len(set(changed)) == 1 else None


def _no_number(above: Line | None, error: NoPieces) -> Judgement:
    faulty = mistakes.procedure_behind_no_number(NoNumber(sides_of(above)[-1], error.top)) if above else None
    return wrong(error.reason, faulty.misconception) if faulty else refused(error.reason)


def _is_aside(above: Line, line: Line) -> bool:
    """Such as "1/2 = 3/6" under "1/2 + 1/3": it gives one number another name."""
    if isinstance(line, Sum) or _compares(line) or line[0].left.value in [side.value for side in sides_of(above)]:
        return False
    return line[0].left.number is not None


def _on_its_own(line: Line) -> Judgement:
    judgement = judge_links(() if isinstance(line, Sum) else line)
    return accepted(_("That is true. It is working on the side.")) if judgement else judgement


def _with_aside(above: Line, aside: Line) -> Line:
    """The line above as the pupil now believes it to be, so that a wrong aside is not counted twice."""
    was, *_between, now = (side.number for side in sides_of(aside))
    if not (isinstance(above, Sum) and was and now) or was.value == now.value:
        return above
    return Sum(tuple(replace(now, negative=t.negative) if t.improper.value == was.value else t for t in above.terms))


def sides_of(line: Line) -> list[Sum]:
    return [line] if isinstance(line, Sum) else [line[0].left, *(link.right for link in line)]


def _compares(line: tuple[Comparison, ...]) -> bool:
    return any(link.sign != "=" for link in line)
