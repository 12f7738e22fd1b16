"""Questions that ask why one kind of quadrilateral is, or is not, another."""

from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Self

from ...core.geometry import mistakes
from ...core.geometry.lettered import shapes, shapes_to_begin
from ...core.geometry.names import described, with_article
from ...core.messages import Capitalised, Text, _, sentences
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import Look, polygon_scene
from ...explanations.explanation import Step
from ...explanations.shapes.polygons import explain_name
from ...games.chance import Chance
from ..forms import WriteIt
from ..question import View
from ..scope import Scope
from .cases import Case, FromCases, Lure, Option, Posed, judged
from .quadrilaterals import (
    ALWAYS,
    FAMILY,
    FIRST_NAMES,
    NEVER,
    PLAINEST,
    SOMETIMES,
    drawing_test,
    example_step,
    family_mistake,
    how_often,
    how_often_steps,
    meanings_of,
)
from .shared import TURNED, polygon

# Saved questions hold places in this list. Books disagree about the trapezoid, so it is left out.
FAMILIES = "quadrilateral", "parallelogram", "rectangle", "rhombus", "square", "kite", "dart", "triangle"
_NEEDS = {
    "quadrilateral": _("4 sides"),
    "parallelogram": _("2 pairs of parallel sides"),
    "rectangle": _("4 right angles"),
    "rhombus": _("4 equal sides"),
    "square": _("both 4 equal sides and 4 right angles"),
    "triangle": _("just 3 sides"),
}
"""What a shape with four sides must have, to earn each name."""
_ONE_IS_ENOUGH = _("One shape that breaks a rule is enough.")
_ONE_NAME = Lure(_("A shape can have only one name."), _("A square is a quadrilateral too."), "no_class_inclusion")
_TURNING = Lure(
    _("Its name depends on which way the shape is turned."),
    _("A shape keeps its names when it is turned."),
    "tilted_shape",
)
_EQUAL_SIDES = Lure(
    _("Equal sides always make right angles."), _("Four equal straws can lean over."), "equal_sides_means_right_angles"
)


def _pairs(firsts: tuple[str, ...], seconds: tuple[str, ...], *answers: int) -> list[tuple[int, ...]]:
    return [
        (FAMILIES.index(first), FAMILIES.index(second))
        for first, second in product(firsts, seconds)
        if first != second and how_often(first, second) in (answers or range(3))
    ]


def _names(given: FromCases) -> list[str]:
    return [FAMILIES[place] for place in given.numbers[:2]]


def _reason(first: str, second: str, answer: int) -> Text:
    one, needs = Capitalised(with_article(first)), _NEEDS[second]
    return (
        _("{one} always has {needs}.", one=one, needs=needs),
        _("{one} can have {needs}, but need not.", one=one, needs=needs),
        _("{one} never has {needs}.", one=one, needs=needs),
    )[answer]


def _every(first: str, second: str) -> Text:
    return _("{one} is always {other}.", one=Capitalised(with_article(first)), other=with_article(second))


def _both_ways(first: str, second: str) -> Lure:
    one, other = with_article(second), with_article(first)
    reason = _("{one} is always {other}, and it works both ways.", one=Capitalised(one), other=other)
    flaw = _("Every cat is an animal, but not every animal is a cat.")
    if how_often(second, first) != ALWAYS:
        flaw = _("Try to draw {one} that is not {other}.", one=one, other=other)
    is_true_one_way = ALWAYS in (how_often(first, second), how_often(second, first))
    return Lure(
        reason, flaw, "reverses_family_statement" if is_true_one_way else None, drawing_test(second, first, ALWAYS)
    )


def _four_sides(name: str) -> Lure:
    return Lure(
        _("Any shape with 4 sides is {name}.", name=with_article(name)),
        described(name).meaning,
        nudge=_("Can you draw a shape with 4 sides that is not {name}?", name=with_article(name)),
    )


def _how_often(given: FromCases) -> Posed:
    """A third number adds an option with a bad reason, for an answer that may be the right one."""
    (first, second), words = _names(given), (_("Always."), _("Sometimes."), _("Never."))
    truth, options = how_often(first, second), []
    flaws = (
        _("Can you draw {name} that does not have that?", name=with_article(first)),
        _("Try to draw both of them. One cannot be drawn."),
        _("Can you draw {name} that does have that?", name=with_article(first)),
    )
    for answer, word in enumerate(words):
        label = sentences(word, _reason(first, second, answer))
        mistake, nudge = family_mistake(first, second, answer), drawing_test(first, second, answer)
        options.append(Option(label, answer == truth, flaws[answer], mistake, nudge=nudge))
    for answer in given.numbers[2:]:
        lure = (_both_ways(first, second), _TURNING, _ONE_NAME)[answer]
        options.append(lure.option(words[answer], is_right_verdict=answer == truth))
    asked = _("Is {one} also {other}? Choose the best reason.", one=with_article(first), other=with_article(second))

    def steps() -> list[Step]:
        *reasons, last = how_often_steps(first, second)
        return [*reasons, last.before(_("So it is only sometimes true.") if truth == SOMETIMES else None)]

    return Posed(sentences(meanings_of(first), asked), described(second).meaning, options, steps)


def _counterexample(given: FromCases) -> Posed:
    first, second = _names(given)
    one, other = with_article(first), with_article(second)
    # One that breaks the claim, one that keeps it, and one that it says nothing about.
    outsiders = [k for k in (PLAINEST[second], "Q", "C") if first not in polygon(k).names()]
    letters = Chance(given.numbers, given.turn, given.who).shuffled((PLAINEST[first], "D", outsiders[0]))
    options = []
    for called, letter in zip("ABC", letters, strict=True):
        shape = polygon(letter, given.turn)
        has_first, has_second = (name in shape.names() for name in (first, second))
        flaw = _("That one is {one} and {other}, so it agrees with the claim.", one=one, other=other)
        if not has_first:
            flaw = _("That one is not {one}, so the claim says nothing about it.", one=one)
        picture = polygon_scene(shape, Look(marks=True), size=(150, 130))
        options.append(Option(shapes_to_begin(called), has_first and not has_second, flaw, picture=picture))
    needed = _("We need {one} that is not {other}.", one=one, other=other)
    found = _("Look at {shape}. It is {one}.", shape=shapes("ABC"[letters.index(PLAINEST[first])]), one=one)

    def steps() -> list[Step]:
        start, *rest = explain_name(polygon(PLAINEST[first], given.turn), described(second)).steps
        return [Step(needed), start.after(found), *rest[:-1], rest[-1].before(_ONE_IS_ENOUGH)]

    asked = _(
        "{name} says, “{claim}” Which shape shows that this is wrong?", name=given.name, claim=_every(first, second)
    )
    nudge = _("Is the shape that you chose {one}? Is it {other}?", one=one, other=other)
    return Posed(sentences(meanings_of(first), asked), needed, options, steps, keeps_order=True, nudge=nudge)


def _with_lures(pairs: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    return [(*pair, lure) for pair in pairs for lure in range(3)]


_FIRST_PAIRS = [_pairs(FIRST_NAMES, (*FIRST_NAMES, "triangle"), answer) for answer in range(3)]
_USUAL_PAIRS = [_pairs((*FAMILY, "dart"), FAMILY, answer) for answer in range(3)]
_KITE_PAIRS = _pairs(("kite",), FAMILY)


@dataclass(frozen=True)
class FamilyReason(FromCases):
    kind = "family_reason"
    levels = (
        [Case("how often", _how_often, pairs) for pairs in _FIRST_PAIRS],
        [
            *(Case("how often", _how_often, _with_lures(pairs)) for pairs in _USUAL_PAIRS),
            Case("counterexample", _counterexample, _USUAL_PAIRS[SOMETIMES]),
        ],
        [
            Case("how often", _how_often, _with_lures(_KITE_PAIRS)),
            Case("how often", _how_often, _with_lures(_pairs(("kite", "dart"), ("quadrilateral",)))),
            Case("how often", _how_often, _with_lures(_USUAL_PAIRS[NEVER])),
            *[Case("counterexample", _counterexample, _KITE_PAIRS + _USUAL_PAIRS[SOMETIMES], turns=TURNED)] * 2,
        ],
    )


def _this_shape(given: FromCases) -> Posed:
    name, is_true, shape = FAMILIES[given.numbers[0]], bool(given.numbers[1]), given.shape
    names, needs = shape.names(), _NEEDS[name]
    denies = (name in names) != is_true
    is_turned = mistakes.in_naming(shape, name, said_yes=False) == "tilted_shape"
    has = (
        _("It has {needs}.", needs=needs),
        _EQUAL_SIDES if "rhombus" in names and name not in names else _four_sides(name),
    )
    lacks = _("It does not have {needs}.", needs=needs), _TURNING if is_turned else _ONE_NAME
    called = with_article(name)
    return judged(
        given.name,
        _("This shape is not {name}.", name=called) if denies else _("This shape is {name}.", name=called),
        is_true,
        yes=lacks if denies else has,
        no=has if denies else lacks,
        hint=described(name).meaning,
        steps=lambda: explain_name(shape, described(name)).steps,
        picture=polygon_scene(shape, Look(marks=True), size=(280, 190)),
    )


def _testing(first: str, second: str, *, is_both: bool) -> list[Step]:
    """Where it is only sometimes so, the one example that breaks the claim."""
    if how_often(first, second) != SOMETIMES:
        return how_often_steps(first, second)
    return [Step(described(second).meaning), example_step(first, second, is_both=is_both).before(_ONE_IS_ENOUGH)]


def _all_are(given: FromCases) -> Posed:
    first, second = _names(given)
    without = _("{one} does not need to have {needs}.", one=Capitalised(with_article(first)), needs=_NEEDS[second])
    return judged(
        given.name,
        _every(first, second),
        how_often(first, second) == ALWAYS,
        yes=(_reason(first, second, ALWAYS), _both_ways(first, second)),
        no=(without, _ONE_NAME),
        hint=described(second).meaning,
        steps=partial(_testing, first, second, is_both=False),
        opening=meanings_of(first),
    )


def _none_are(given: FromCases) -> Posed:
    first, second = _names(given)
    one = Capitalised(with_article(first))
    some = _("{one} can have {needs}.", one=one, needs=_NEEDS[second])
    return judged(
        given.name,
        _("{one} is never {other}.", one=one, other=with_article(second)),
        how_often(first, second) == NEVER,
        yes=(
            _reason(first, second, NEVER),
            _ONE_NAME._replace(reason=_("A shape that has one name can never have another.")),
        ),
        no=(some, _four_sides(second)),
        hint=described(second).meaning,
        steps=partial(_testing, first, second, is_both=True),
        opening=meanings_of(first),
    )


_NAMED = [(FAMILIES.index(name), is_true) for name in FAMILY for is_true in (0, 0, 1)]


@dataclass(frozen=True)
class FamilyMistake(FromCases):
    kind = "family_mistake"
    levels = (
        [Case("this shape", _this_shape, _NAMED[3:], "BDDEw")],
        [
            Case("this shape", _this_shape, _NAMED, "DDEN", TURNED),
            Case("all are", _all_are, _USUAL_PAIRS[ALWAYS] + 2 * _USUAL_PAIRS[SOMETIMES]),
        ],
        [
            Case("all are", _all_are, _KITE_PAIRS + _USUAL_PAIRS[ALWAYS][:2]),
            *[Case("none are", _none_are, _KITE_PAIRS + _USUAL_PAIRS[SOMETIMES] + _USUAL_PAIRS[NEVER])] * 2,
        ],
    )


@dataclass(frozen=True)
class ExplainFamily(WriteIt):
    kind = "explain_family"
    task: str
    """To "look" at a shape, to say "why" something is so, or to "decide" whether it is."""
    first: str
    second: str

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        first = _FIRST_PAIRS[ALWAYS] + _FIRST_PAIRS[SOMETIMES]
        usual = _pairs((*FAMILY, "dart"), FAMILY)
        pair = chance.choice(scope.by_level(first, usual, usual + 2 * _KITE_PAIRS))
        return cls(scope.by_level("look", "why", "decide"), *(FAMILIES[place] for place in pair))

    def view(self) -> View:
        one, other, hint = with_article(self.first), with_article(self.second), described(self.second).meaning
        if self.task == "look":
            return View(
                _("This is {one}. Is it also {other}? Say how you know.", one=one, other=other), hint, self._picture
            )
        prompt = _("Is {one} always, sometimes or never {other}? Convince someone who disagrees.", one=one, other=other)
        if self.task == "why":
            prompt = (
                _("Explain why {one} is always {other}.", one=one, other=other),
                _("Explain why {one} is only sometimes {other}.", one=one, other=other),
                _("Explain why {one} is never {other}.", one=one, other=other),
            )[how_often(self.first, self.second)]
        return View(sentences(meanings_of(self.first), prompt), hint)

    @property
    def _picture(self) -> Scene:
        letter = "w" if self.first == "rhombus" else PLAINEST[self.first]
        return polygon_scene(polygon(letter), Look(marks=True), size=(260, 170))

    @property
    def sample(self) -> Text:
        answer, needs, other = how_often(self.first, self.second), _NEEDS[self.second], with_article(self.second)
        if self.task == "look":
            if answer == ALWAYS:
                return _("Yes. It has {needs}, and that makes it {other}.", needs=needs, other=other)
            return _("No. It would need {needs}, and it does not have that.", needs=needs)
        ending = (
            _("So it is always {other}.", other=other),
            _("So it is sometimes {other}.", other=other),
            _("With a dent, it has a reflex angle and no parallel sides. So it is never {other}.", other=other),
        )[answer]
        return sentences(described(self.second).meaning, _reason(self.first, self.second, answer), ending)

    def is_sound(self) -> bool:
        is_pair = self.first in PLAINEST and self.second in (*FAMILY, "quadrilateral") and self.first != self.second
        return is_pair and self.task in ("look", "why", "decide")
