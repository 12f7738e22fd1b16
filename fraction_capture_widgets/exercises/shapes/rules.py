"""Questions that start from sorted shapes: what is the rule, and which shape breaks it?"""

from dataclasses import dataclass
from typing import Self

from ...core.geometry.lettered import shapes, shapes_to_begin
from ...core.geometry.polygon import Polygon
from ...core.geometry.properties import CARDS, COUNTABLES, Property
from ...core.messages import Capitalised, Text, _, sentence, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.questions.shape_pictures import rule_scene
from ...drawing.scene import Scene
from ...drawing.shapes.polygons import deciding_look, polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.notation.expressions import count_of
from ...explanations.shapes.polygons import what_to_look_for
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseIt, asking_about
from ..question import Item, View, you_chose
from ..scope import NoQuestion, Scope, pick
from .shared import LETTERS, is_plain, polygons_for

_PARALLEL = "pairs of parallel sides"
_RULES = (
    [
        *(Property("sides", "exactly", count) for count in (3, 4, 5)),
        *(CARDS[card] for card in ("some_right_angle", "no_right_angles", "all_right_angles", "all_sides_equal")),
    ],
    [
        *(CARDS[card] for card in ("some_right_angle", "no_right_angles", "some_obtuse_angle", "some_acute_angle")),
        *(CARDS[card] for card in ("no_parallel_sides", "one_parallel_pair", "quadrilateral", "all_sides_equal")),
    ],
    [
        *(
            Property(counted, amount, count)
            for counted, count in (
                ("right angles", 2),
                ("obtuse angles", 2),
                ("acute angles", 2),
                (_PARALLEL, 1),
                (_PARALLEL, 2),
            )
            for amount in ("exactly", "at least")
        ),
        *(Property(counted, "exactly", 0) for counted in ("right angles", "acute angles", _PARALLEL)),
    ],
)


def _shown(shape: Polygon, card: Property) -> Scene:
    return polygon_scene(shape, deciding_look(shape, card))


def _breaking(rule: Property, inside: tuple[Polygon, ...], outside: tuple[Polygon, ...]) -> list[int]:
    """The places of the shapes that this rule would put in the other row."""
    return [at for at, shape in enumerate(inside + outside) if rule.holds(shape) != (at < len(inside))]


@dataclass(frozen=True)
class GuessTheRule(ChooseIt):
    kind = "guess_the_rule"
    rules: tuple[Property, ...]
    inside: tuple[Polygon, ...]
    outside: tuple[Polygon, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        rule, *others = chance.shuffled(scope.by_level(*_RULES))
        pool, wanted = chance.shuffled(polygons_for(chance, scope)), scope.by_level(2, 3, 3)
        inside, outside = (tuple(shape for shape in pool if rule.holds(shape) == fits)[:3] for fits in (True, False))
        # The best wrong rules are those that nearly work.
        broken = sorted(
            (count, at) for at, each in enumerate(others) if (count := len(_breaking(each, inside, outside)))
        )
        if len(inside + outside) < 6 or len(broken) < wanted:
            raise NoQuestion
        return cls(tuple(chance.shuffled([rule, *(others[at] for _count, at in broken[:wanted])])), inside, outside)

    def view(self) -> View:
        return View(
            _("These shapes were sorted by a secret rule. Which of these could it be?"),
            hint=_("The rule must be true of every shape in the top row, and of no shape in the bottom row."),
            picture=rule_scene(self.inside, self.outside),
            items=tuple(Item(Capitalised(rule.wording)) for rule in self.rules),
        )

    @property
    def key(self) -> int:
        return [_breaking(rule, self.inside, self.outside) for rule in self.rules].index([])

    def diagnose(self, chosen: int) -> str | None:
        said = self.rules[chosen]
        as_exactly = Property(said.counted, "exactly", said.number)
        return first_that_fits(at_least_means_exactly=said.amount == "at least" and as_exactly == self.rules[self.key])

    def nudge(self, answer: int) -> Text:
        return _("Does that rule put all six shapes in the right row?")

    def about(self, answer: int) -> list[Step]:
        rule = self.rules[answer]
        at = _breaking(rule, self.inside, self.outside)[0]
        clash = _("So it breaks that rule, but it is in the top row.")
        if at >= len(self.inside):
            clash = _("So it fits that rule, but it is in the bottom row.")
        chose = Step(you_chose(self.describe(answer)), picture=self.view().picture)
        return [chose, self._look(at, rule).before(sentences(clash, asking_about(self.diagnose(answer))))]

    def _look(self, at: int, rule: Property) -> Step:
        shape = (self.inside + self.outside)[at]
        text = sentences(_("Look at {shape}.", shape=shapes([LETTERS[at]])), sentence(rule.evidence(shape)))
        return Step(text, picture=_shown(shape, rule))

    def one_way(self, answer: int) -> Explanation:
        rule = self.rules[self.key]
        top = _("So it fits. Shapes B and C fit too.")
        bottom = _("So it does not fit. Shapes E and F do not fit either.")
        steps = (
            Step(_("Test the rule “{rule}” on both rows.", rule=rule.wording), picture=self.view().picture),
            self._look(0, rule).before(top),
            self._look(3, rule).before(bottom),
            Step(_("That rule puts all six shapes in the right row.")),
        )
        return Explanation(self.view().prompt, steps)

    def is_sound(self) -> bool:
        working = [rule for rule in self.rules if not _breaking(rule, self.inside, self.outside)]
        is_full = len(self.inside) == len(self.outside) == 3 and 2 <= len(set(self.rules)) == len(self.rules) <= 5
        return is_full and len(working) == 1 and all(map(is_plain, self.inside + self.outside))


_TO_COUNT = (
    ("sides", "right angles"),
    ("right angles", "acute angles", "obtuse angles", _PARALLEL),
    ("acute angles", "obtuse angles", _PARALLEL, "lines of symmetry"),
)


@dataclass(frozen=True)
class OddShapeOut(ChooseIt):
    kind = "odd_shape_out"
    counted: str
    shapes: tuple[Polygon, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        counted = chance.choice(scope.by_level(*_TO_COUNT))
        pool = [(len(COUNTABLES[counted].find(shape)), shape) for shape in chance.shuffled(polygons_for(chance, scope))]
        counts = [count for count, _shape in pool]
        usual = pick(chance, sorted({count for count in counts if counts.count(count) >= 3}))
        odd = pick(chance, (shape for count, shape in pool if 0 < abs(count - usual) <= 2))
        return cls(counted, tuple(chance.shuffled([*[shape for count, shape in pool if count == usual][:3], odd])))

    @property
    def _counts(self) -> list[int]:
        return [len(COUNTABLES[self.counted].find(shape)) for shape in self.shapes]

    def view(self) -> View:
        things = COUNTABLES[self.counted].noun(2)
        items = (
            Item(shapes_to_begin(letter), polygon_scene(shape, size=(124, 110)))
            for letter, shape in zip(LETTERS, self.shapes, strict=False)
        )
        return View(
            _("Three of these shapes have the same number of {things}. Which one does not belong?", things=things),
            hint=what_to_look_for(self.counted),
            items=tuple(items),
        )

    @property
    def key(self) -> int:
        return list(map(self._counts.count, self._counts)).index(1)

    def _card(self, at: int) -> Property:
        return Property(self.counted, "exactly", self._counts[at])

    def nudge(self, answer: int) -> Text:
        return _(
            "Count its {things}. Does another shape have the same number?", things=COUNTABLES[self.counted].noun(2)
        )

    def about(self, answer: int) -> list[Step]:
        shape, card = self.shapes[answer], self._card(answer)
        chose = _("You chose {shape}.", shape=shapes([LETTERS[answer]]))
        text = sentences(chose, sentence(card.evidence(shape)), _("That is true of two of the others as well."))
        return [Step(text, picture=_shown(shape, card))]

    def one_way(self, answer: int) -> Explanation:
        steps = []
        for at, (shape, count) in enumerate(zip(self.shapes, self._counts, strict=True)):
            text = sentences(
                _("Look at {shape}.", shape=shapes([LETTERS[at]])), sentence(self._card(at).evidence(shape))
            )
            steps.append(step(text, count_of(count, self.counted), "=", count, _shown(shape, self._card(at))))
        ending = Step(_("So {shape} does not belong.", shape=shapes([LETTERS[self.key]])))
        return Explanation(self.view().prompt, (*steps, ending))

    def is_sound(self) -> bool:
        if not any(self.counted in level for level in _TO_COUNT) or not all(map(is_plain, self.shapes)):
            return False
        return sorted(map(self._counts.count, self._counts)) == [1, 3, 3, 3]
