"""Questions that ask why: choosing the reason, writing one, and finding someone's mistake."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ...core.fractions.expressions import sign_between
from ...core.fractions.written import TypedNumber, WrittenFraction, mixed, piece_name, pieces, plainly
from ...core.messages import Text, _, ngettext, sentences
from ...drawing.fractions.amounts import bar, bars
from ...drawing.questions.line_marks import MarkedLine
from ...drawing.scene import Scene
from ...explanations.explanation import Step
from ...explanations.fractions.comparing import compare
from ...explanations.fractions.renaming import cut_each, to_mixed, to_one_fraction
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseAReason, Reason, WriteIt
from ..people import NAMES, someone
from ..question import View
from ..scope import NoQuestion, Scope, pick
from .comparing import case_of, comparing_steps, pair_to_compare
from .lines import MOST_STEPS, counting_to, some_wholes
from .matching import joining_all
from .numbers import (
    GRADE_3,
    GRADE_4,
    HARDER,
    Pair,
    are_proper,
    countable,
    equal_pair,
    plus_wholes,
    proper,
    some,
    sound,
    statement,
    way_between,
)


def _shuffle_of_four(chance: Chance) -> tuple[int, ...]:
    return tuple(chance.shuffled(range(4)))


def _shifted_pair(chance: Chance, sizes: Sequence[int]) -> Pair:
    """The second has the same number added to the top and the bottom of the first."""
    given = proper(chance, sizes)
    size = pick(chance, (size for size in sizes if size > given.denominator))
    return given, WrittenFraction(given.numerator + size - given.denominator, size)


def _is_shifted(given: WrittenFraction, other: WrittenFraction) -> bool:
    return other.numerator - given.numerator == other.denominator - given.denominator > 0


@dataclass(frozen=True)
class EquivalenceReason(ChooseAReason):
    kind = "equivalence_reason"
    given: WrittenFraction
    other: WrittenFraction
    by: str
    """The reasons speak of "pieces" or of "numbers", or they give a "verdict" too."""
    order: tuple[int, ...]
    """Of the reasons, of which 0 is the right one."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = scope.sizes(GRADE_3, GRADE_4, (*GRADE_4, 9))
        if scope.level == 3 and chance.percent(50):
            pair = _shifted_pair(chance, sizes)
        else:
            pair = equal_pair(chance, sizes, *scope.by_level(("cut",), ("cut", "join"), ("both", "both", "cut")))
        return sound(cls(*pair, scope.by_level("pieces", "numbers", "verdict"), _shuffle_of_four(chance)))

    def view(self) -> View:
        given, other = self.given, self.other
        if self.by == "verdict":
            prompt = _(
                "Is {given} equal to {other}? Choose the answer with the right reason.", given=given, other=other
            )
        else:
            prompt = _(
                "Start with {given}, and change it to {other}. Why is it still the same amount?",
                given=given,
                other=other,
            )
        hint = _("Try each reason on these two fractions. Is it true? Does it tell you about the amount?")
        return View(prompt, hint, self.evidence if self.by == "pieces" else None, self.options)

    @property
    def evidence(self) -> Scene:
        return bars(bar(self.given), bar(self.other))

    @property
    def reasons(self) -> list[Reason]:
        reasons = {"pieces": self._by_pieces, "numbers": self._by_numbers, "verdict": self._verdicts}[self.by]()
        return [reasons[place] for place in self.order]

    @property
    def _factor(self) -> int:
        few, many = sorted((self.given.denominator, self.other.denominator))
        return many // few

    @property
    def _gaps_differ(self) -> Text:
        one, other = (each.denominator - each.numerator for each in (self.given, self.other))
        return _(
            "Count the pieces that are not shaded: {one} in the first bar, and {other} in the second.",
            one=one,
            other=other,
        )

    @property
    def _changes_differ(self) -> Text:
        top, bottom = self.other.numerator - self.given.numerator, self.other.denominator - self.given.denominator
        return _("But the top changes by {top}, and the bottom changes by {bottom}.", top=abs(top), bottom=abs(bottom))

    def _by_pieces(self) -> list[Reason]:
        one, other = self.given.numerator, self.other.numerator
        counted = _("Count the shaded pieces: {one} in the first bar, and {other} in the second.", one=one, other=other)
        return [
            Reason(_("Every piece is cut into {factor} smaller pieces.", factor=self._factor)),
            Reason(_("The number of shaded pieces stays the same."), counted, "counts_pieces_ignores_size"),
            Reason(_("The same number of pieces is left unshaded."), self._gaps_differ, "compares_gaps"),
            Reason(
                _("Only the shaded pieces are cut into {factor}.", factor=self._factor),
                _("Look at the pieces that are not shaded. They are cut too."),
                "scales_one_term",
            ),
        ]

    def _by_numbers(self) -> list[Reason]:
        factor, top = (
            self._factor,
            _("But the top changes too, from {one} to {other}.", one=self.given.numerator, other=self.other.numerator),
        )
        gaps = Reason(_("Each is the same number of pieces short of a whole."), self._gaps_differ, "compares_gaps")
        if self.given.denominator < self.other.denominator:
            return [
                Reason(_("The top and the bottom are both multiplied by {factor}.", factor=factor)),
                Reason(
                    _("The same number is added to the top and the bottom."),
                    self._changes_differ,
                    "adds_to_make_equivalent",
                ),
                Reason(_("Only the bottom number is multiplied by {factor}.", factor=factor), top, "scales_one_term"),
                gaps,
            ]
        return [
            Reason(_("The top and the bottom are both divided by {factor}.", factor=factor)),
            Reason(
                _("The same number is taken from the top and the bottom."),
                self._changes_differ,
                "adds_to_make_equivalent",
            ),
            Reason(_("Only the bottom number is divided by {factor}.", factor=factor), top, "scales_one_term"),
            gaps,
        ]

    def _verdicts(self) -> list[Reason]:
        are_equal = self.given.value == self.other.value
        look = (
            _("But the shading ends at the same place in both bars.")
            if are_equal
            else _("But the shading ends at different places in the two bars.")
        )
        yes = Reason(_("Yes. In lowest terms, they are the same fraction."), look)
        no = Reason(_("No. In lowest terms, they are different fractions."), look)
        adding = Reason(
            _("Yes. The top and the bottom go up by the same number."),
            self._changes_differ if are_equal else look,
            "adds_to_make_equivalent",
        )
        counting = Reason(
            _("No. Different tops never make equal fractions."),
            _("But they can. One half is the same amount as {pieces}.", pieces=pieces(2, 4)),
            "counts_pieces_ignores_size",
        )
        return [yes, no, adding, counting] if are_equal else [no, yes, adding, counting]

    @property
    def key(self) -> int:
        return self.order.index(0)

    @property
    def working(self) -> str:
        return statement(self.given, self.other)

    def working_steps(self) -> list[Step]:
        given, other = self.given, self.other
        if self.by != "verdict":
            return compare(plainly(given), plainly(other))
        one, two = (WrittenFraction.of(each.value) for each in (given, other))
        lowest = _("In lowest terms, the two fractions are {one} and {other}.", one=one, other=two)
        last = step(lowest, given, sign_between(given.value, other.value), other, self.evidence)
        return [*joining_all(given, other), last]

    def is_sound(self) -> bool:
        given, other = self.given, self.other
        way = way_between(given.denominator, other.denominator) if given.value == other.value else None
        suits = {
            "pieces": way == "cut",
            "numbers": way in ("cut", "join"),
            "verdict": _is_shifted(given, other) or (bool(way) and given.denominator < other.denominator),
        }[self.by]
        return suits and given != other and are_proper(given, other) and sorted(self.order) == [0, 1, 2, 3]


@dataclass(frozen=True)
class ExplainEquivalence(WriteIt):
    kind = "explain_equivalence"
    given: WrittenFraction
    other: WrittenFraction
    person: int | None
    """Who has it wrong, if anyone."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = scope.sizes(GRADE_3, GRADE_4, GRADE_4)
        pair = _shifted_pair(chance, sizes) if scope.level == 3 else equal_pair(chance, sizes, "cut")
        return cls(*pair, None if scope.level == 1 else someone(chance))

    def view(self) -> View:
        given, other = self.given, self.other
        hint = _("Write about the size of the pieces, and how many there are.")
        if self.person is None:
            prompt = _("How do you know that {given} is equal to {other}? Use the bars.", given=given, other=other)
            return View(prompt, hint, bars(bar(given), bar(other)))
        name = NAMES[self.person]
        if given.value == other.value:
            says = _(
                "{name} says that {other} is more than {given}, because its numbers are bigger.",
                name=name,
                other=other,
                given=given,
            )
        else:
            says = _(
                "{name} adds {number} to the top and the bottom of {given}, and says that {other} is the same amount.",
                name=name,
                number=other.numerator - given.numerator,
                given=given,
                other=other,
            )
            hint = _("How many pieces is each one short of a whole? How big are those pieces?")
        return View(sentences(says, _("How would you show {name} that this is not right?", name=name)), hint)

    @property
    def sample(self) -> Text:
        given, other = self.given, self.other
        if given.value != other.value:
            return _(
                "Both are the same number of pieces short of a whole, but {small} are smaller than {large}. "
                "So {other} is more than {given}. For an equal fraction, multiply the top and the bottom by the same "
                "number.",
                small=piece_name(other.denominator),
                large=piece_name(given.denominator),
                other=other,
                given=given,
            )
        same = _(
            "Then {given} becomes {other}. There are more pieces, but they are smaller, so the amount is the same.",
            given=given,
            other=other,
        )
        return sentences(cut_each(given, other.denominator), same)

    @property
    def working(self) -> str:
        return statement(self.given, self.other)

    def is_sound(self) -> bool:
        given, other = self.given, self.other
        is_cut = given != other and given.value == other.value and other.denominator % given.denominator == 0
        return are_proper(given, other) and (is_cut or (self.person is not None and _is_shifted(given, other)))


@dataclass(frozen=True)
class CompareReason(ChooseAReason):
    kind = "compare_reason"
    left: WrittenFraction
    right: WrittenFraction
    order: tuple[int, ...]
    """Of the reasons, of which 0 is the right one."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        case = chance.choice(
            scope.by_level(
                ("same top", "same bottom"), ("half", "half", "same top"), ("one short", "one short", "half")
            )
        )
        left, right = pair_to_compare(chance, scope.sizes(GRADE_3, GRADE_4, GRADE_4), case)
        # At level 3, the one with more pieces is the smaller.
        if scope.level == 3 and case == "half" and (left.numerator > right.numerator) == (left.value > right.value):
            raise NoQuestion
        return cls(left, right, _shuffle_of_four(chance))

    def view(self) -> View:
        return View(
            _(
                "Which is more, {left} or {right}? Choose the answer with the right reason.",
                left=self.left,
                right=self.right,
            ),
            hint=_("Picture both as bars of the same length. Then check each reason: is it true?"),
            items=self.options,
        )

    @property
    def evidence(self) -> Scene:
        return bars(bar(self.left), bar(self.right), halfway=case_of(self.left, self.right) == "half")

    @property
    def reasons(self) -> list[Reason]:
        less, more = sorted((self.left, self.right), key=lambda each: each.value)
        reasons = _REASONS_FOR[case_of(less, more)](less, more)
        return [reasons[place] for place in self.order]

    @property
    def key(self) -> int:
        return self.order.index(0)

    @property
    def working(self) -> str:
        return statement(self.left, self.right)

    def working_steps(self) -> list[Step]:
        return comparing_steps(self.left, self.right)

    def is_sound(self) -> bool:
        is_known = case_of(self.left, self.right) in _REASONS_FOR
        return is_known and are_proper(self.left, self.right) and sorted(self.order) == [0, 1, 2, 3]


def _with_the_same_bottom(less: WrittenFraction, more: WrittenFraction) -> list[Reason]:
    same_size = _("But both are in {pieces}, so the pieces are the same size.", pieces=piece_name(more.denominator))
    return [
        Reason(_("{more}, because it has more pieces of the same size.", more=more)),
        Reason(_("{more}, because a bigger top number makes bigger pieces.", more=more), same_size),
        Reason(_("{less}, because fewer pieces means bigger pieces.", less=less), same_size),
        Reason(
            _("Neither, because their bottom numbers are the same."),
            _("The pieces are the same size, but one has more of them."),
            "compares_bottoms",
        ),
    ]


def _with_the_same_top(less: WrittenFraction, more: WrittenFraction) -> list[Reason]:
    smaller = _(
        "But {small} are smaller than {large}.", small=piece_name(less.denominator), large=piece_name(more.denominator)
    )
    return [
        Reason(_("{more}, because it has as many pieces, and they are bigger.", more=more)),
        Reason(
            _("{more}, because its whole is cut into more pieces.", more=more),
            _(
                "But its whole is cut into only {few} pieces, and the other is cut into {many}.",
                few=more.denominator,
                many=less.denominator,
            ),
        ),
        Reason(
            _("{less}, because a bigger bottom number makes the pieces bigger.", less=less),
            smaller,
            "bigger_denominator_is_bigger",
        ),
        Reason(_("Neither, because they have the same number of pieces."), smaller, "counts_pieces_ignores_size"),
    ]


def _either_side_of_half(less: WrittenFraction, more: WrittenFraction) -> list[Reason]:
    look = _("But {less} does not reach the halfway mark, and {more} goes past it.", less=less, more=more)
    tops_matter = _("It is the larger one, but not for that reason. The top numbers matter too.")
    if more.denominator < less.denominator:
        lucky = Reason(
            _("{more}, because the smaller bottom number always makes more.", more=more),
            tops_matter,
            "compares_bottoms",
        )
        misled = Reason(
            _("{less}, because it has the bigger bottom number.", less=less), look, "bigger_denominator_is_bigger"
        )
    else:
        lucky = Reason(
            _("{more}, because the bigger bottom number always makes more.", more=more),
            tops_matter,
            "bigger_denominator_is_bigger",
        )
        misled = Reason(_("{less}, because each of its pieces is bigger.", less=less), look, "compares_bottoms")
    if less.numerator > more.numerator:
        misled = Reason(_("{less}, because it has the bigger top number.", less=less), look, "compares_tops")
    return [
        Reason(_("{one}, because it is over half and the other is under.", one=more)),
        Reason(_("{one}, because it is over half and the other is under.", one=less), look),
        lucky,
        misled,
    ]


def _one_piece_short(less: WrittenFraction, more: WrittenFraction) -> list[Reason]:
    gaps = _("Look at the two missing pieces. The one missing from {more} is smaller.", more=more)
    return [
        Reason(_("{one}, because its one missing piece is smaller.", one=more)),
        Reason(
            _("{more}, because a bigger bottom number makes bigger pieces.", more=more),
            _(
                "But {small} are smaller than {large}.",
                small=piece_name(more.denominator),
                large=piece_name(less.denominator),
            ),
            "bigger_denominator_is_bigger",
        ),
        Reason(
            _("{less}, because each of its pieces is bigger.", less=less),
            _("Its pieces are bigger, but so is the piece that it is missing."),
            "compares_bottoms",
        ),
        Reason(_("Neither, because each is just one piece short of a whole."), gaps, "compares_gaps"),
    ]


_REASONS_FOR = {
    "same bottom": _with_the_same_bottom,
    "same top": _with_the_same_top,
    "half": _either_side_of_half,
    "one short": _one_piece_short,
}


@dataclass(frozen=True)
class LineMistake(ChooseAReason):
    kind = "line_mistake"
    fraction: WrittenFraction
    wholes: int
    ways: tuple[str, ...]
    """Of placing the dot, of which one is "right"."""
    taken: int
    person: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        part = proper(chance, countable(scope.sizes(GRADE_3, GRADE_3, (3, 4, 5, 6))))
        wholes = scope.by_level(1, 2, some_wholes(chance, part.denominator))
        slips = scope.by_level(
            ("marks", "backwards"), ("marks", "whole line", "from one"), ("marks", "backwards", "stops")
        )
        ways = chance.shuffled(("right", *slips))
        taken = ways.index("right" if chance.percent(20) else chance.choice(slips))
        fraction = plus_wholes(part, chance.between(1, wholes - 1) if scope.level == 3 else 0)
        return sound(cls(fraction, wholes, tuple(ways), taken, someone(chance)))

    def _dot(self, way: str) -> int:
        top, size = self.fraction.numerator, self.fraction.denominator
        return {
            "right": top,
            "marks": top - 1,
            "backwards": size * self.wholes - top,
            "whole line": top * self.wholes,
            "from one": size + top,
            "stops": min(size, top),
        }[way]

    @property
    def evidence(self) -> Scene:
        return MarkedLine.of_wholes(self.wholes, self.fraction.denominator).with_dot(self._dot(self.ways[self.taken]))

    def view(self) -> View:
        return View(
            _(
                "{name} tries to show {fraction} with a dot. What happened?",
                name=NAMES[self.person],
                fraction=self.fraction,
            ),
            hint=_(
                "First find {fraction} yourself. Then try each answer, and see where the dot would go.",
                fraction=self.fraction,
            ),
            picture=self.evidence,
            items=self.options,
        )

    @property
    def reasons(self) -> list[Reason]:
        name, taken = NAMES[self.person], self.ways[self.taken]
        words = {
            "right": _("{name} put the dot in the right place.", name=name),
            "marks": _("{name} counted the mark at 0 as a step.", name=name),
            "backwards": _("{name} counted back from the far end.", name=name),
            "whole line": _("{name} took the whole line to be 1.", name=name),
            "from one": _("{name} started from 1, and not from 0.", name=name),
            "stops": _("{name} stopped at 1, and went no further.", name=name),
        }
        # Only a pupil who agrees with a mistake has shown it.
        shared = {"marks": "counts_ticks", "whole line": "whole_line_is_one", "stops": "stops_at_one_whole"}.get(taken)
        return [
            Reason(
                words[way],
                sentences(
                    ngettext(
                        "Then the dot would be {count} step from 0.",
                        "Then the dot would be {count} steps from 0.",
                        self._dot(way),
                    ),
                    ngettext("But it is {count} step from 0.", "But it is {count} steps from 0.", self._dot(taken)),
                ),
                shared if way == "right" else None,
            )
            for way in self.ways
        ]

    @property
    def key(self) -> int:
        return self.taken

    @property
    def working(self) -> str:
        return statement(WrittenFraction(self._dot(self.ways[self.taken]), self.fraction.denominator), self.fraction)

    def working_steps(self) -> list[Step]:
        way = self.ways[self.taken]
        how = {
            "right": _("The dot in the question is there too."),
            "marks": _("The dot in the question is one step short. Counting marks, with 0 as the first, ends there."),
            "backwards": _("The dot in the question is that far from the other end of the line."),
            "whole line": _(
                "The dot in the question is {fraction} of the way to {end}. It should be {fraction} of the way to 1.",
                fraction=self.fraction,
                end=self.wholes,
            ),
            "from one": _("The dot in the question is that far from 1, and not from 0."),
            "stops": _("The dot in the question is at 1, but {fraction} is more than 1.", fraction=self.fraction),
        }[way]
        return [counting_to(self.fraction, self.wholes), Step(how, picture=self.evidence)]

    def is_sound(self) -> bool:
        dots, steps = set(map(self._dot, self.ways)), self.fraction.denominator * self.wholes
        is_clear = len(dots) == len(self.ways) and "right" in self.ways and self.taken < len(dots)
        return is_clear and self.fraction.denominator > 1 and min(dots) > 0 and max(dots) < steps <= MOST_STEPS


@dataclass(frozen=True)
class MixedMistake(ChooseAReason):
    kind = "mixed_mistake"
    fraction: WrittenFraction
    starts_mixed: bool
    ways: tuple[str, ...]
    """Of converting it, of which one is "right"."""
    taken: int
    person: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        part = proper(chance, scope.sizes(GRADE_3, GRADE_4[:-2], HARDER))
        fraction = plus_wholes(part, chance.between(*scope.by_level((1, 2), (2, 3), (4, 6))))
        starts_mixed = chance.percent(scope.by_level(100, 40, 40))
        slips = ("adds", "forgets", "joins") if starts_mixed else ("swaps", "keeps", "tens", "drops")
        ways = chance.shuffled(("right", *some(chance, slips, scope.by_level(2, 3, 3))))
        taken = (
            ways.index("right")
            if chance.percent(20)
            else pick(chance, (place for place, way in enumerate(ways) if way != "right"))
        )
        return sound(cls(fraction, starts_mixed, tuple(ways), taken, someone(chance)))

    def _result(self, way: str) -> TypedNumber:
        top, size = self.fraction.numerator, self.fraction.denominator
        wholes, left = divmod(top, size)
        if self.starts_mixed:
            tops = {"right": top, "adds": wholes + left, "forgets": wholes * size, "joins": int(f"{wholes}{left}")}
            return TypedNumber("fraction", WrittenFraction(tops[way], size))
        wholes, left = {
            "right": (wholes, left),
            "swaps": (left, wholes),
            "keeps": (wholes, top),
            "tens": divmod(top, 10),
            "drops": (1, left),
        }[way]
        return TypedNumber("mixed", WrittenFraction(left, size), wholes)

    @property
    def _given(self) -> TypedNumber:
        return mixed(self.fraction) if self.starts_mixed else plainly(self.fraction)

    @property
    def _claim(self) -> TypedNumber:
        return self._result(self.ways[self.taken])

    @property
    def evidence(self) -> Scene:
        return bars(bar(self.fraction, caption=str(self._given))._replace(is_named=False))

    def view(self) -> View:
        return View(
            _(
                "{name} changes {given} into {claim}. What happened?",
                name=NAMES[self.person],
                given=self._given,
                claim=self._claim,
            ),
            hint=_(
                "First change {given} yourself. Then try each answer, and see what it would give.", given=self._given
            ),
            items=self.options,
        )

    @property
    def reasons(self) -> list[Reason]:
        name, taken = NAMES[self.person], self.ways[self.taken]
        words = {
            "right": _("{name} made no mistake. It is the same amount.", name=name),
            "adds": _("{name} counted each whole as just one piece.", name=name),
            "forgets": _("{name} counted only the pieces in the wholes.", name=name),
            "joins": _("{name} wrote two numbers side by side on top.", name=name),
            "swaps": _("{name} swapped the wholes and the pieces left.", name=name),
            "keeps": _("{name} wrote the wholes, but kept all the pieces.", name=name),
            "tens": _("{name} took ten pieces to make each whole.", name=name),
            "drops": _("{name} wrote only one of the wholes.", name=name),
        }
        # Only a pupil who agrees with a mistake has shown it.
        shared = {"adds": "whole_into_top", "tens": "regroups_with_ten"}.get(taken, "converts_mixed_wrongly")
        return [
            Reason(words[way], self._would_give(way), shared if way == "right" != taken else None) for way in self.ways
        ]

    def _would_give(self, way: str) -> Text:
        result, claim = self._result(way), self._claim
        if self.starts_mixed:
            return _(
                "Then the top number would be {would}, and not {top}.",
                would=result.part.numerator,
                top=claim.part.numerator,
            )
        return _("That would give {would}, and not {claim}.", would=result, claim=claim)

    @property
    def key(self) -> int:
        return self.taken

    @property
    def working(self) -> str:
        return f"{self._given} = {self._result('right')}"

    def working_steps(self) -> list[Step]:
        size, given, claim = self.fraction.denominator, self._given, self._claim
        wholes, left = divmod(self.fraction.numerator, size)
        how = {
            "right": _("That is what the question has too."),
            "adds": _("The top of {claim} is just {wholes} + {left}.", claim=claim, wholes=wholes, left=left),
            "forgets": _(
                "The top of {claim} is just {wholes} × {size}, with nothing for the {part}.",
                claim=claim,
                wholes=wholes,
                size=size,
                part=given.part,
            ),
            "joins": _(
                "The top of {claim} is just {wholes} written next to {left}.", claim=claim, wholes=wholes, left=left
            ),
            "swaps": _(
                "In {claim}, the {wholes} and the {left} have changed places.", claim=claim, wholes=wholes, left=left
            ),
            "keeps": _("In {claim}, the pieces that fill the wholes are counted twice.", claim=claim),
            "tens": _(
                "To get {claim}, the pieces were put in groups of 10, and not of {size}.", claim=claim, size=size
            ),
            "drops": _("In {claim}, the fraction is right but the number of wholes is too small.", claim=claim),
        }[self.ways[self.taken]]
        last = step(how, claim, sign_between(claim.value, given.value), given)
        return [*(to_one_fraction(given) if self.starts_mixed else to_mixed(self.fraction)), last]

    def is_sound(self) -> bool:
        if mixed(self.fraction).form != "mixed" or "right" not in self.ways or self.taken >= len(self.ways):
            return False
        results = list(map(self._result, self.ways))
        can_be_written = all(each.part.numerator and (self.starts_mixed or each.wholes) for each in results)
        return can_be_written and len({each.value for each in results}) == len(results)
