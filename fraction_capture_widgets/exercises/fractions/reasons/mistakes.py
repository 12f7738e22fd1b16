"""What someone did, on a number line or with a mixed number."""

from dataclasses import dataclass
from typing import Self

from ....core.fractions.expressions import sign_between
from ....core.fractions.written import TypedNumber, WrittenFraction, mixed, plainly
from ....core.messages import Text, _, ngettext, sentences
from ....drawing.fractions.amounts import bar, bars
from ....drawing.questions.line_marks import MarkedLine
from ....drawing.scene import Scene
from ....explanations.explanation import Step
from ....explanations.fractions.renaming import to_mixed, to_one_fraction
from ....explanations.steps import step
from ....games.chance import Chance
from ...forms import ChooseAReason, Reason
from ...people import NAMES, someone
from ...question import View
from ...scope import Scope, pick
from ..lines import MOST_STEPS, counting_to, some_wholes
from ..numbers import GRADE_3, GRADE_4, HARDER, countable, plus_wholes, proper, some, sound, statement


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
