"""Properties of polygons as data: what is counted, how many are wanted, and how to say it."""

from collections.abc import Callable, Sequence, Sized
from typing import Literal

from ..messages import Message, Text, _, ngettext
from ..values import Value
from .outline import Indexes, Outline

Kind = Literal["angle", "side"]
Amount = Literal["all", "exactly", "at least", "at most"]
About = Literal["size", "number", "equal", "parallel", "perpendicular", "folds"]
Grouping = Literal["each", "largest set", "any pairs", "opposites", "neighbours"]


class Countable(Value):
    """Something that a polygon has a number of."""

    kind: Kind
    about: About
    """What is looked at, which chooses the marks on its pictures."""
    grouping: Grouping
    """The largest set of those that match never has just 1 in it. Opposites and neighbours are separate pairs, so
    "all" of them is half the number of sides. Any pairs may share a side, and have no "all"."""
    find: Callable[[Outline], tuple[Indexes, ...]]
    """Each one that the polygon has, as the corners or sides that make it."""
    noun: Callable[[int], Message]
    every: Text = ""
    """How to say that all of them are so, where that makes sense."""
    every_pair: Text = ""
    """`every` as it follows "has", for opposites and neighbours."""
    none: Text = ""
    """What a polygon without any has none of, where the noun would be clumsy."""
    not_every: Text = ""
    """How to deny `every`, where a count would mislead: a rectangle's sides are more than "2 equal"."""
    most: Callable[[int], int] | None = None
    """A count that no polygon with so many sides exceeds. Proofs trust it, and prove nothing without it."""
    sets: Callable[[Outline], Sequence[Sized]] | None = None
    """For a largest set, all the sets that it is chosen from."""


def _one_each(sides: int) -> int:
    return sides


def _paired_off(sides: int) -> int:
    return 0 if sides % 2 else sides // 2


def _far_too_many(sides: int) -> int:
    """Loose, so that a proof must give a fact as its reason."""
    return sides * sides - 1


def _angles(*kinds: str) -> Callable[[Outline], tuple[Indexes, ...]]:
    return lambda shape: tuple((i,) for i, kind in enumerate(shape.angle_kinds) if kind in kinds)


def _largest(groups: tuple[Indexes, ...]) -> tuple[Indexes, ...]:
    return tuple((i,) for i in groups[0]) if len(groups[0]) > 1 else ()


def _kite_pairs(shape: Outline) -> tuple[Indexes, ...]:
    ways = [((0, 1), (2, 3)), ((1, 2), (0, 3))] if shape.side_count == 4 else []
    return max((tuple(pair for pair in way if shape.equal_sides(*pair)) for way in ways), key=len, default=())


# The keys are English whatever the language, as saves hold them. Their spelling decides nothing.
COUNTABLES = {
    "acute angles": Countable(
        "angle",
        "size",
        "each",
        _angles("acute"),
        lambda n: ngettext("acute angle", "acute angles", n),
        _("all angles are acute"),
        most=_one_each,
    ),
    "right angles": Countable(
        "angle",
        "size",
        "each",
        _angles("right"),
        lambda n: ngettext("right angle", "right angles", n),
        _("all angles are right angles"),
        most=_one_each,
    ),
    "obtuse angles": Countable(
        "angle",
        "size",
        "each",
        _angles("obtuse"),
        lambda n: ngettext("obtuse angle", "obtuse angles", n),
        _("all angles are obtuse"),
        most=_one_each,
    ),
    "reflex angles": Countable(
        "angle",
        "size",
        "each",
        _angles("reflex"),
        lambda n: ngettext("reflex angle", "reflex angles", n),
        _("all angles are reflex"),
        most=_one_each,
    ),
    "angles over 90°": Countable(
        "angle",
        "size",
        "each",
        _angles("obtuse", "reflex"),
        lambda n: ngettext("angle over 90°", "angles over 90°", n),
        _("all angles are over 90°"),
        most=_one_each,
    ),
    "equal angles": Countable(
        "angle",
        "equal",
        "largest set",
        lambda shape: _largest(shape.equal_angle_groups),
        lambda n: ngettext("equal angle", "equal angles", n),
        _("all angles are the same size"),
        not_every=_("its angles are not all the same size"),
        most=_one_each,
        sets=lambda shape: shape.equal_angle_groups,
    ),
    "sides": Countable(
        "side",
        "number",
        "each",
        lambda shape: tuple((i,) for i in range(shape.side_count)),
        lambda n: ngettext("side", "sides", n),
        most=_one_each,
    ),
    "equal sides": Countable(
        "side",
        "equal",
        "largest set",
        lambda shape: _largest(shape.equal_side_groups),
        lambda n: ngettext("equal side", "equal sides", n),
        _("all sides are the same length"),
        not_every=_("its sides are not all the same length"),
        most=_one_each,
        sets=lambda shape: shape.equal_side_groups,
    ),
    "pairs of parallel sides": Countable(
        "side",
        "parallel",
        "any pairs",
        lambda shape: shape.parallel_pairs,
        lambda n: ngettext("pair of parallel sides", "pairs of parallel sides", n),
        none=_("parallel sides"),
        most=_far_too_many,
    ),
    "pairs of perpendicular sides": Countable(
        "side",
        "perpendicular",
        "any pairs",
        lambda shape: shape.perpendicular_pairs,
        lambda n: ngettext("pair of perpendicular sides", "pairs of perpendicular sides", n),
        none=_("perpendicular sides"),
        most=_far_too_many,
    ),
    "lines of symmetry": Countable(
        "side",
        "folds",
        "each",
        lambda shape: tuple((place,) for place in shape.mirror_places),
        lambda n: ngettext("line of symmetry", "lines of symmetry", n),
        most=_far_too_many,
    ),
    "opposite sides mirrored": Countable(
        "side",
        "folds",
        "opposites",
        lambda shape: tuple((place,) for place in shape.mirror_places if place % 2 and shape.side_count % 2 == 0),
        lambda n: ngettext(
            "fold line through the middles of two sides", "fold lines through the middles of two sides", n
        ),
        most=_paired_off,
    ),
    "opposite sides parallel": Countable(
        "side",
        "parallel",
        "opposites",
        lambda shape: tuple(pair for pair in shape.opposite_pairs if pair in shape.parallel_pairs),
        lambda n: ngettext("pair of parallel opposite sides", "pairs of parallel opposite sides", n),
        _("all opposite sides are parallel"),
        every_pair=_("all its opposite sides parallel"),
        most=_paired_off,
    ),
    "opposite sides equal": Countable(
        "side",
        "equal",
        "opposites",
        lambda shape: tuple(pair for pair in shape.opposite_pairs if shape.equal_sides(*pair)),
        lambda n: ngettext("pair of equal opposite sides", "pairs of equal opposite sides", n),
        _("all opposite sides are the same length"),
        every_pair=_("all its opposite sides equal"),
        most=_paired_off,
    ),
    "neighbouring sides equal": Countable(
        "side",
        "equal",
        "neighbours",
        _kite_pairs,
        lambda n: ngettext("separate pair of equal sides that meet", "separate pairs of equal sides that meet", n),
        _("two sides next to each other are equal, and so are the other two"),
        every_pair=_("2 separate pairs of equal sides that meet"),
        most=_paired_off,
    ),
}
# Names ask for these in a list, where some languages need a singular.
_NOT_ONE = {"reflex angles": _("no reflex angles"), "equal sides": _("no equal sides")}


class Property(Value):
    counted: str
    amount: Amount
    number: int = 0

    @property
    def kind(self) -> Kind:
        return COUNTABLES[self.counted].kind

    @property
    def about(self) -> About:
        return COUNTABLES[self.counted].about

    @property
    def grouping(self) -> Grouping:
        return COUNTABLES[self.counted].grouping

    @property
    def id(self) -> str:
        """The id of the standard card that says this, or else a phrase that reads back as it."""
        count = "all" if self.amount == "all" else f"{self.amount} {self.number}"
        return _CARD_IDS.get(self, f"{count} {self.counted}")

    @property
    def lacked(self) -> Text:
        """The things of which it wants none, if it does. Many languages need another sentence to say so."""
        countable = COUNTABLES[self.counted]
        return (countable.none or countable.noun(0)) if (self.amount, self.number) == ("exactly", 0) else ""

    @property
    def wording(self) -> Text:
        """A clause such as "it has at least 1 right angle"."""
        if self == CARDS["quadrilateral"]:
            return _("it is a quadrilateral")
        countable = COUNTABLES[self.counted]
        things = countable.noun(self.number)
        if self.amount == "all":
            return countable.every
        if self.lacked:
            return _("it has no {things}", things=self.lacked)
        return {
            "exactly": _("it has exactly {number} {things}", number=self.number, things=things),
            "at least": _("it has at least {number} {things}", number=self.number, things=things),
            "at most": _("it has at most {number} {things}", number=self.number, things=things),
        }[self.amount]

    def as_object(self, sides: int | None) -> Text:
        """As it follows "has" or "needs", for a polygon with so many sides: "at least 1 right angle"."""
        countable, number = COUNTABLES[self.counted], self.number
        if self.amount == "all":
            if countable.every_pair:
                return countable.every_pair
            if sides is None:
                return _("only {things}", things=countable.noun(2))
            return _("{number} {things}", number=sides, things=countable.noun(sides))
        things = countable.noun(number)
        if self.lacked:
            return _NOT_ONE.get(self.counted) or _("no {things}", things=self.lacked)
        return {
            "exactly": _("exactly {number} {things}", number=number, things=things),
            "at least": _("at least {number} {things}", number=number, things=things),
            "at most": _("at most {number} {things}", number=number, things=things),
        }[self.amount]

    def as_verb(self, sides: int | None) -> Text:
        """As it follows "cannot": "have no right angles"."""
        if self.lacked:
            return _("have no {things}", things=self.lacked)
        return _("have {things}", things=self.as_object(sides))

    def found(self, shape: Outline) -> tuple[Indexes, ...]:
        return COUNTABLES[self.counted].find(shape)

    def holds(self, shape: Outline) -> bool:
        found = self.found(shape)
        if self.amount == "all":
            return sum(map(len, found)) == shape.side_count
        return self.allows(len(found))

    def allows(self, count: int) -> bool:
        """For any amount but "all", which depends on the polygon."""
        if self.amount == "exactly":
            return count == self.number
        return count >= self.number if self.amount == "at least" else count <= self.number

    def deciding(self, shape: Outline) -> Indexes:
        """The corners or sides to look at: those that spoil an "all", or else those that are counted."""
        counted = {index for part in self.found(shape) for index in part}
        everything = set(range(shape.side_count))
        spoiling = everything - counted if self.amount == "all" else set()
        return tuple(sorted(spoiling or counted or everything))

    def evidence(self, shape: Outline) -> Text:
        """A clause that says what this polygon really has."""
        count, noun = len(self.found(shape)), COUNTABLES[self.counted].noun
        if self.amount == "all":
            if self.holds(shape):
                return self.wording
            if (self.kind, self.grouping) == ("side", "opposites") and not shape.opposite_pairs:
                return _("it has {sides} sides, so no side has an opposite", sides=shape.side_count)
            if COUNTABLES[self.counted].not_every:
                return COUNTABLES[self.counted].not_every
            if count:
                return _("it has only {count} {things}", count=count, things=noun(count))
        if not count:
            return Property(self.counted, "exactly", 0).wording
        sets = COUNTABLES[self.counted].sets
        if self.grouping == "largest set" and (not sets or sum(len(each) > 1 for each in sets(shape)) > 1):
            return _("its biggest set of {things} has {count} in it", count=count, things=noun(count))
        return _("it has {count} {things}", count=count, things=noun(count))


CARDS = {
    "all_right_angles": Property("right angles", "all"),
    "all_angles_equal": Property("equal angles", "all"),
    "some_obtuse_angle": Property("obtuse angles", "at least", 1),
    "no_right_angles": Property("right angles", "exactly", 0),
    "some_acute_angle": Property("acute angles", "at least", 1),
    "some_right_angle": Property("right angles", "at least", 1),
    "two_or_more_acute_angles": Property("acute angles", "at least", 2),
    "quadrilateral": Property("sides", "exactly", 4),
    "no_parallel_sides": Property("pairs of parallel sides", "exactly", 0),
    "one_parallel_pair": Property("pairs of parallel sides", "exactly", 1),
    "opposite_sides_parallel": Property("opposite sides parallel", "all"),
    "some_perpendicular_sides": Property("pairs of perpendicular sides", "at least", 1),
    "all_sides_equal": Property("equal sides", "all"),
    "opposite_sides_equal": Property("opposite sides equal", "all"),
}
_CARD_IDS = {card: name for name, card in CARDS.items()}


def cards_of(kind: str) -> list[Property]:
    return [card for card in CARDS.values() if card.kind == kind]
