"""Whole numbers, written as fractions."""

from dataclasses import dataclass
from typing import Self

from ...core.fractions.written import TypedNumber, WrittenFraction, piece_name
from ...core.judgement import Judgement
from ...core.messages import _, ngettext, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.fractions.amounts import number_line
from ...drawing.questions.fraction_models import with_no_bottom
from ...drawing.questions.line_marks import MarkedLine
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.renaming import filling_wholes
from ...explanations.fractions.signs import against_target, concluding
from ...explanations.notation.expressions import changed, divided
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import CountIt, asking_about
from ..question import View
from ..scope import Scope
from .lines import MOST_STEPS
from .matching import as_whole, bottom_in
from .numbers import GRADE_3, GRADE_4


@dataclass(frozen=True)
class WholeAsFraction(CountIt):
    kind = "whole_as_fraction"
    wholes: int
    size: int
    missing: str
    """Which number is asked for: "top", "wholes" or "bottom"."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        missing = chance.choice(scope.by_level(("top",), ("top", "wholes", "wholes"), ("bottom", "bottom", "wholes")))
        sizes = scope.sizes(GRADE_3, GRADE_3 if missing == "top" else (1, *GRADE_3), (1, *GRADE_4))
        return cls(chance.between(*scope.by_level((1, 2), (3, 4), (5, 9))), chance.choice(sizes), missing)

    @property
    def fraction(self) -> WrittenFraction:
        return WrittenFraction(self.wholes * self.size, self.size)

    def view(self) -> View:
        top, named = self.fraction.numerator, piece_name(self.size)
        if self.missing == "bottom":
            return View(
                _(
                    "{given} is equal to a fraction with {top} on top. What is its bottom number?",
                    given=self.wholes,
                    top=top,
                ),
                hint=_("Share the pieces equally among the wholes. How many does each whole get?"),
                picture=with_no_bottom(WrittenFraction(self.wholes, 1), top),
            )
        if self.missing == "wholes":
            return View(
                _("Which whole number is at the same place on a number line as {fraction}?", fraction=self.fraction),
                hint=_("The bottom number says how many steps make 1. How many times can you go that far?"),
            )
        return View(
            _("How many {pieces} does it take to go from 0 to {wholes}?", pieces=named, wholes=self.wholes),
            hint=_("How many {pieces} make 1? Every whole has that many.", pieces=named),
            picture=self._line.with_dot(top) if self.wholes <= 2 and top <= MOST_STEPS else None,
        )

    @property
    def _line(self) -> MarkedLine:
        return MarkedLine.of_wholes(self.wholes, self.size)

    @property
    def in_pieces(self) -> int:
        return self.size if self.missing == "top" else 0

    @property
    def key(self) -> str:
        return str({"top": self.fraction.numerator, "wholes": self.wholes, "bottom": self.size}[self.missing])

    @property
    def working(self) -> str:
        return f"{self.wholes} = {self.fraction}"

    @property
    def bottoms(self) -> set[int]:
        return {self.size}

    def mark(self, answer: str) -> Judgement:
        return (
            super().mark(self._number_in(answer)) if self.in_pieces else as_whole(super().mark, self._number_in(answer))
        )

    def about(self, answer: str) -> list[Step]:
        return super().about(self._number_in(answer))

    def _number_in(self, answer: str) -> str:
        return bottom_in(answer, self.fraction.numerator) if self.missing == "bottom" else answer

    def diagnose(self, typed: TypedNumber) -> str | None:
        return first_that_fits(
            stops_at_one_whole=self.wholes > 1 and typed.value == {"top": self.size, "wholes": 1}.get(self.missing),
            whole_into_top=self.missing == "top" and typed.value == self.wholes,
        )

    def against_the_question(self, typed: TypedNumber) -> Step:
        count, top = typed.part.numerator, self.fraction.numerator
        if typed.form != "whole" or typed.value < 1:
            return Step(_("The answer here is a whole number, and is more than 0."))
        if self.missing == "top":
            reached = WrittenFraction(count, self.size)
            amount = against_target(self.wholes, is_less=count < top)
            text = sentences(_("That many steps reach {fraction}.", fraction=reached), amount)
            picture = number_line([reached], self.size, wholes=self.wholes)
        else:
            wholes, size = (count, self.size) if self.missing == "wholes" else (self.wholes, count)
            text = ngettext(
                "Going to {wholes} in {pieces} takes {count} step, and not {top}.",
                "Going to {wholes} in {pieces} takes {count} steps, and not {top}.",
                wholes * size,
                wholes=wholes,
                pieces=piece_name(size),
                top=top,
            )
            picture = number_line([WrittenFraction(wholes, 1)], size)
        return Step(sentences(text, asking_about(self.diagnose(typed))), picture=picture)

    def one_way(self, answer: str) -> Explanation:
        top, size = self.fraction.numerator, self.size
        picture = number_line([self.fraction], size)
        if size == 1:  # As a line of working, 4/1 = 4 would be printed as 4 = 4.
            uncut = _("With 1 on the bottom, nothing is cut up. Each step is a whole.")
            steps = [Step(sentences(uncut, concluding(self.fraction, "=", self.wholes)), picture=picture)]
        else:
            steps = [step(filling_wholes(self.fraction), self.fraction, "=", self.wholes, picture)]
        if self.missing == "bottom":
            sharing = _("Share the steps equally among the wholes. Each whole gets {size}.", size=size)
            steps.insert(0, step(sharing, divided(top, self.wholes), "=", changed(size)))
        return Explanation(self.view().prompt, tuple(steps))

    def is_sound(self) -> bool:
        return self.wholes > 0 and self.size > (self.missing == "top")
