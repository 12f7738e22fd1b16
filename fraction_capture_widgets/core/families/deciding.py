"""Decides a claim about a family, by an example or by a proof. Failing to find an example proves nothing."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ..geometry import mistakes
from ..geometry.names import REGULAR, Description
from ..geometry.polygon import Polygon
from ..geometry.properties import Property
from ..judgement import Judgement, accepted, refused
from ..messages import Text, _, quoted, sentences
from ..misconceptions import first_that_fits, wrong
from .claims import AngleSumClaim, FamilyClaim
from .examples import examples
from .facts import Said
from .proving import Reason, why_impossible


class Finding(NamedTuple):
    holds: bool | None
    """None if nothing is proved."""
    example: Polygon | None = None
    """It shows that some are, or that not all are."""
    reasons: tuple[Reason, ...] = ()


def decide(claim: FamilyClaim) -> Finding:
    # One polygon settles it: for "some" and "no" one that has what is claimed, and otherwise one that lacks it.
    fits = claim.amount in ("some", "no")
    true_if_found = claim.amount in ("some", "not all")
    for shape in examples():
        if claim.subject.holds(shape) and claim.predicate.holds(shape) == fits:
            return Finding(true_if_found, shape)
    reasons: list[Reason] = []
    for one, other in product(_ways(claim.subject, holds=True), _ways(claim.predicate, holds=fits)):
        if (found := why_impossible([*one, *other])) is None:
            return Finding(None)
        reasons += found
    return Finding(not true_if_found, reasons=_once_each(reasons))


def why_there_is_none(subject: Description) -> tuple[Reason, ...] | None:
    """None unless it is proved that no polygon is like this. Anything at all would be "true" of such a family."""
    if any(map(subject.holds, examples())):
        return None
    proofs = [why_impossible(way) for way in _ways(subject, holds=True)]
    return None if None in proofs else _once_each(reason for proof in proofs for reason in proof or ())


def no_such_shape(subject: Description) -> Text:
    return _("There is no such shape as {name}.", name=subject.called)


def other_example(claim: FamilyClaim, finding: Finding) -> Polygon | None:
    """For a loose claim that one polygon breaks, another that keeps it. Then it is only sometimes true."""
    if not (claim.is_loose and finding.example) or finding.holds:
        return None
    fits = claim.predicate.holds(finding.example)
    return next(
        (each for each in examples() if claim.subject.holds(each) and claim.predicate.holds(each) != fits), None
    )


def some_and_some_not(claim: FamilyClaim) -> Text:
    if isinstance(claim.predicate, Description):
        return _("Some are, and some are not.")
    return _("Some have that, and some do not.")


def judge_claim(claim: FamilyClaim | AngleSumClaim) -> Judgement:
    if (reasons := why_there_is_none(claim.subject)) is not None:
        why = (each.reason for each in reasons)
        return refused(sentences(no_such_shape(claim.subject), claim.subject.meaning, *why))
    if isinstance(claim, AngleSumClaim):
        if claim.degrees is None:
            return refused(_("Say what they add up to, like “the angles of a triangle add up to 180°”."))
        if claim.degrees == claim.total:
            return accepted(_("Yes, that is true."))
        return wrong(_("They do not add up to {degrees}°.", degrees=claim.degrees), None)
    finding = decide(claim)
    if finding.holds is None:
        return refused(_("I have no example that settles that, and no proof. So I cannot say."))
    if finding.holds:
        return accepted(_("Yes, that is true."))
    typed = quoted(claim.typed.rstrip(".?!").replace("¿", "").replace("¡", ""), 200)
    if other_example(claim, finding):
        return wrong(sentences(_("{claim} is only sometimes true.", claim=typed), some_and_some_not(claim)), None)
    return wrong(_("{claim} is not true.", claim=typed), _mistake(claim))


def _once_each(reasons: Iterable[Reason]) -> tuple[Reason, ...]:
    return tuple({each.reason: each for each in reasons}.values())


def _ways(said: Description | Property, *, holds: bool) -> list[list[Said]]:
    """Each way in which it could be so, or not so."""
    if isinstance(said, Property):
        return [[Said(said, holds)]]
    met, regular = [Said(card) for card in said.conditions], [Said(card) for card in REGULAR]
    if holds:
        return [[*met, each.denied()] for each in regular] if said.is_irregular else [met]
    return [[each.denied()] for each in met] + ([regular] if said.is_irregular else [])


def _mistake(claim: FamilyClaim) -> str | None:
    subject, predicate = claim.subject, claim.predicate
    if isinstance(predicate, Property):
        plainest = next(filter(subject.holds, examples()), None)
        if plainest and predicate.counted == "lines of symmetry" and claim.amount == "all":
            return mistakes.in_symmetry_count(plainest, predicate.number)
        return None
    names = subject.name, predicate.name
    is_backwards = claim.amount == "all" and decide(replace(claim, subject=predicate, predicate=subject)).holds
    return first_that_fits(
        no_class_inclusion=claim.amount != "all" and "square" in names and {"rectangle", "rhombus"} & set(names),
        equal_sides_means_right_angles=claim.amount == "all"
        and names in (("rhombus", "square"), ("rhombus", "rectangle")),
        reverses_family_statement=is_backwards,
    )
