"""Explains a statement about a family of polygons, with an example, a counterexample or a reason."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.families.angle_mixes import AngleSum
from ...core.families.claims import FamilyClaim
from ...core.families.deciding import decide, no_such_shape, other_example, some_and_some_not, why_there_is_none
from ...core.families.examples import examples
from ...core.families.facts import Fact
from ...core.families.proving import Reason
from ...core.geometry.names import REGULAR, Description, described, name_text, with_article
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import COUNTABLES, Property
from ...core.messages import Capitalised, Text, _, listed, quoted, sentences
from ...drawing.scene import Scene
from ...drawing.shapes.arguments import torn_corners_scene, triangles_scene
from ...drawing.shapes.polygons import Look, deciding_look, polygon_scene
from ..explanation import Explanation, Step
from ..notation.expressions import added, degrees
from ..steps import step
from .polygons import checking_each

_SPECIAL = {"trapezoid", "kite", "parallelogram", "rectangle", "rhombus", "square", "regular"}


def explain_family(claim: FamilyClaim) -> Explanation:
    if none := explain_no_such_shape(claim.subject):
        return none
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
    ending = [Step(sentences(enough, verdict))]
    if other := other_example(claim, finding):
        ending = [_another(claim, other), Step(sentences(some_and_some_not(claim), _("So it is only sometimes true.")))]
    return Explanation(title, (here.after(meanings), *steps, *ending), finding.holds, exact=tuple(exact))


def explain_belonging(name: str, families: Sequence[str], trapezoid: str) -> Explanation:
    """Why every shape of one name is in each of these families."""
    steps, called = list[Step](), name_text(name)
    for family in families:
        first, *rest = proof_steps(FamilyClaim("", "all", described(name, trapezoid), described(family, trapezoid)))
        steps += [replace(first, starts_afresh=True), *rest]
        steps[-1] = steps[-1].before(_("So every {name} is {other}.", name=called, other=with_article(family)))
    others = listed(map(with_article, families))
    return Explanation(_("Why is every {name} {others}?", name=called, others=others), tuple(steps))


def explain_no_such_shape(subject: Description) -> Explanation | None:
    if (reasons := why_there_is_none(subject)) is None:
        return None
    steps = Step(subject.meaning), *_reasons(reasons, subject.sides, None), Step(no_such_shape(subject))
    return Explanation(_("Can a shape be {name}?", name=subject.called), steps)


def proof_steps(claim: FamilyClaim) -> list[Step]:
    """For a claim that is settled with no example."""
    opening = Step(_meanings(claim))
    if plainest := _plainest(claim.subject):
        opening = Step(sentences(opening.text, _here(claim.subject, plainest)), picture=_picture(claim, plainest))
    sides = claim.subject.sides or (claim.predicate.sides if isinstance(claim.predicate, Description) else None)
    reasons = _reasons(decide(claim).reasons, sides, opening.picture, is_a_rule=_is_a_rule(claim))
    by_meaning = (
        _("That is part of what its name means.") if _is_a_rule(claim) else _("The two meanings are opposites.")
    )
    return [opening, *reasons, Step(sentences(_always(claim), None if reasons else by_meaning))]


def _meanings(claim: FamilyClaim) -> Text:
    names = [each for each in (claim.subject, claim.predicate) if isinstance(each, Description)]
    return sentences(*dict.fromkeys(text for name in names for text in (name.remark, name.meaning)))


def _plainest(subject: Description) -> Polygon | None:
    return next(filter(subject.holds, examples()), None)


def _here(subject: Description, shape: Polygon) -> Text:
    """A child who is shown a square will not take it for "a rhombus" without a word."""
    is_special = _SPECIAL & shape.names() - (_plainest(subject) or shape).names()
    return sentences(_("Here is {name}.", name=subject.called), _("It is a special one.") if is_special else None)


def _picture(claim: FamilyClaim, shape: Polygon) -> Scene:
    look = deciding_look(shape, claim.predicate) if isinstance(claim.predicate, Property) else Look(marks=True)
    return polygon_scene(shape, look)


def _another(claim: FamilyClaim, shape: Polygon) -> Step:
    predicate = claim.predicate
    if isinstance(predicate, Property):
        told = _("This time, {evidence}.", evidence=predicate.evidence(shape))
    elif predicate.holds(shape):
        told = _("This one is {name} as well.", name=predicate.called)
    else:
        told = _("This one is not {name}.", name=predicate.called)
    text = sentences(_("Now look at another."), _here(claim.subject, shape), told)
    return Step(text, picture=_picture(claim, shape), starts_afresh=True)


def _example(claim: FamilyClaim, shape: Polygon) -> tuple[list[Step], list[Step]]:
    subject, predicate = claim.subject, claim.predicate
    here = Step(_here(subject, shape), picture=polygon_scene(shape, Look(marks=True)))
    if isinstance(predicate, Property):
        conditions = [predicate]
    else:
        failed = [each for each in predicate.conditions if not each.holds(shape)]
        conditions = failed[:1] or [each for each in predicate.conditions if each not in subject.conditions]
        if predicate.is_irregular and not failed:
            conditions = [each for each in REGULAR if not each.holds(shape)][:1] or list(REGULAR)
    checks, exact = checking_each(shape, conditions)
    steps = [here, *checks]
    if isinstance(predicate, Description):
        both = _("So this one is {name} as well.", name=predicate.called)
        steps[-1] = steps[-1].before(
            both if predicate.holds(shape) else _("So this one is not {name}.", name=predicate.called)
        )
    return steps, exact


def _reasons(
    reasons: Sequence[Reason], sides: int | None, shown: Scene | None, *, is_a_rule: bool = False
) -> list[Step]:
    steps = []
    for reason in reasons:
        if isinstance(reason, AngleSum):
            steps.append(_angle_sum(reason).after(_("Try to break the rule.") if is_a_rule else None))
        else:
            picture = _fact_picture(reason, sides)
            steps.append(Step(reason.reason, picture=None if picture == shown else picture))
        shown = steps[-1].picture or shown
    return steps


def _fact_picture(fact: Fact, sides: int | None) -> Scene | None:
    """The plainest polygon that the fact is about, which need not be of the family that was asked about."""
    alike = (each for each in examples() if each.side_count == sides)
    shape = next((each for each in alike if all(said.card.holds(each) for said in fact.given)), None)
    if not (shape and fact.given):
        return None
    cards = [said.card for said in (*fact.given, *fact.follows)]
    if any(card.about == "folds" for card in cards):
        return polygon_scene(shape, Look(marks=True, folds=shape.mirror_places))
    return polygon_scene(shape, Look(marks=True, degrees=all(card.kind == "angle" for card in cards)))


def _angle_sum(reason: AngleSum) -> Step:
    shape = next(each for each in examples() if each.side_count == reason.sides)
    picture = torn_corners_scene(shape) if reason.sides == 3 else triangles_scene(shape)
    if len(reason.sizes) < 2:
        return Step(reason.reason, picture=picture)
    return step(reason.reason, added(map(degrees, reason.sizes)), "=", degrees(sum(reason.sizes)), picture)


def _is_a_rule(claim: FamilyClaim) -> bool:
    """Whether the proof shows that all of them are so, and not that none is."""
    return claim.amount in ("all", "not all")


def _always(claim: FamilyClaim) -> Text:
    one, predicate, is_a_rule = Capitalised(claim.subject.called), claim.predicate, _is_a_rule(claim)
    if isinstance(predicate, Description):
        if is_a_rule:
            return _("{one} is always {other}.", one=one, other=predicate.called)
        return _("{one} is never {other}.", one=one, other=predicate.called)
    if not is_a_rule and (predicate.amount == "at most" or (predicate.amount, predicate.number) == ("exactly", 0)):
        # "Never has no acute angles" is hard to read.
        fewest = 2 if predicate.grouping == "largest set" else 1
        predicate, is_a_rule = Property(predicate.counted, "at least", max(predicate.number + 1, fewest)), True
    if predicate.lacked:
        return _("{one} always has no {things}.", one=one, things=predicate.lacked)
    things = predicate.as_object(claim.subject.sides)
    if is_a_rule:
        return _("{one} always has {things}.", one=one, things=things)
    if (predicate.amount, predicate.number) == ("at least", 1):
        return _("{one} can never have any {things}.", one=one, things=COUNTABLES[predicate.counted].noun(2))
    return _("{one} can never have {things}.", one=one, things=things)
