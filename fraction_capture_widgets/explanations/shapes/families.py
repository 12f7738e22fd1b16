"""Explains a statement about a family of polygons, with an example, a counterexample or a reason."""

from ...core.families.claims import FamilyClaim
from ...core.families.deciding import decide
from ...core.families.examples import examples
from ...core.families.proving import AngleSum, Reason
from ...core.geometry.names import REGULAR, Description
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import Property
from ...core.messages import Capitalised, Text, _, listed, quoted, sentences
from ...drawing.shapes.arguments import torn_corners_scene, triangles_scene
from ...drawing.shapes.polygons import Look, deciding_look, polygon_scene
from ..explanation import Explanation, Step
from ..notation.expressions import added, degrees, minus, times
from ..steps import step
from .polygons import checking, meaning_of


def explain_family(claim: FamilyClaim) -> Explanation:
    finding, meanings = decide(claim), _meanings(claim)
    title = _("True or false? {claim}", claim=quoted(Capitalised(claim.typed)))
    if finding.holds is None:
        unsure = _("I found no polygon that settles this, and I have no proof. So I cannot say.")
        return Explanation(title, (Step(sentences(meanings, unsure)),))
    verdict = _("So it is true.") if finding.holds else _("So it is false.")
    if not finding.example:
        *reasons, last = proof_steps(claim)
        return Explanation(title, (*reasons, last.before(verdict)), finding.holds)
    (here, *steps), exact = _example(claim, finding.example)
    enough = _("One example is enough.") if finding.holds else _("One that breaks the rule is enough.")
    ending = Step(sentences(enough, verdict))
    return Explanation(title, (here.after(meanings), *steps, ending), finding.holds, exact=tuple(exact))


def proof_steps(claim: FamilyClaim) -> list[Step]:
    """For a claim that is settled with no example."""
    opening = Step(_meanings(claim))
    if plainest := next(filter(claim.subject.holds, examples()), None):
        look = deciding_look(plainest, claim.predicate) if isinstance(claim.predicate, Property) else Look(marks=True)
        here = _("Here is {name}.", name=claim.subject.called)
        opening = Step(sentences(opening.text, here), picture=polygon_scene(plainest, look))
    reasons = [_reason(reason, claim) for reason in decide(claim).reasons]
    by_meaning = (
        _("That is part of what its name means.") if _is_a_rule(claim) else _("That goes against what its name means.")
    )
    return [opening, *reasons, Step(sentences(_always(claim), None if reasons else by_meaning))]


def _meanings(claim: FamilyClaim) -> Text:
    names = (each for each in (claim.subject, claim.predicate) if isinstance(each, Description))
    return sentences(*(sentences(name.remark, meaning_of(name)) for name in dict.fromkeys(names)))


def _example(claim: FamilyClaim, shape: Polygon) -> tuple[list[Step], list[Step]]:
    subject, predicate = claim.subject, claim.predicate
    here = Step(_("Here is {name}.", name=subject.called), picture=polygon_scene(shape, Look(marks=True)))
    if isinstance(predicate, Property):
        conditions = [predicate]
    else:
        failed = [each for each in predicate.conditions if not each.holds(shape)]
        conditions = failed[:1] or [each for each in predicate.conditions if each not in subject.conditions]
        if predicate.is_irregular and not failed:
            conditions = [each for each in REGULAR if not each.holds(shape)][:1] or list(REGULAR)
    steps, exact = [here], list[Step]()
    for condition in conditions:
        plain, more = checking(shape, condition)
        steps, exact = steps + plain, exact + more
    if isinstance(predicate, Description):
        both = _("So this one is {name} as well.", name=predicate.called)
        steps[-1] = steps[-1].before(
            both if predicate.holds(shape) else _("So this one is not {name}.", name=predicate.called)
        )
    return steps, exact


def _reason(reason: Reason, claim: FamilyClaim) -> Step:
    if not isinstance(reason, AngleSum):
        return Step(reason)
    total, shape = 180 * (reason.sides - 2), next(each for each in examples() if each.side_count == reason.sides)
    picture = torn_corners_scene(shape) if reason.sides == 3 else triangles_scene(shape)
    always = _("The angles of any polygon with {count} sides add up to {total}°.", count=reason.sides, total=total)
    if reason.has_three_right:
        text = sentences(always, _("Three right angles leave exactly 90° for the last, so that is a right angle too."))
        return step(text, added([degrees(360), minus(times(3, degrees(90)))]), "=", degrees(90), picture)
    sizes = reason.at_least or reason.at_most
    if not sizes:
        return Step(
            sentences(
                always,
                _("No other mix of angles can make exactly that.")
                if _is_a_rule(claim)
                else _("No such mix of angles can make exactly that."),
            ),
            picture=picture,
        )
    angles, made = listed(f"{size}°" for size in sizes), sum(sizes)
    if reason.at_least:
        need = _("it would need angles of at least {angles}", angles=angles)
        trouble = (
            _("That leaves nothing for the rest.")
            if len(sizes) < reason.sides
            else _("With any of them wider, that is too much.")
        )
    else:
        need, trouble = (
            _("its angles would be at most {angles}", angles=angles),
            _("With any of them narrower, that is too little."),
        )
    supposing = (
        _("To break the rule, {need}.", need=need) if _is_a_rule(claim) else _("To be like that, {need}.", need=need)
    )
    if made != total:
        trouble = _("That is too much already.") if made > total else _("That is too little.")
    return step(sentences(always, supposing, trouble), added(map(degrees, sizes)), "=", degrees(made), picture)


def _is_a_rule(claim: FamilyClaim) -> bool:
    """Whether the proof shows that all of them are so, and not that none is."""
    return claim.amount in ("all", "not all")


def _always(claim: FamilyClaim) -> Text:
    one, predicate = claim.subject.called, claim.predicate
    if isinstance(predicate, Description):
        text = _("If it is {one}, it is always {other}.", one=one, other=predicate.called)
        if not _is_a_rule(claim):
            text = _("If it is {one}, it is never {other}.", one=one, other=predicate.called)
    elif _is_a_rule(claim):
        text = _("If it is {one}, then {claim}, every time.", one=one, claim=predicate.wording)
    else:
        text = _("If it is {one}, it is never true that {claim}.", one=one, claim=predicate.wording)
    return text
