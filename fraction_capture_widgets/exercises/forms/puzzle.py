"""Questions that are answered by a move on a small board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from ...core import limits
from ...core.fractions.written import WrittenFraction, sum_text, total
from ...core.judgement import Judgement, refused
from ...core.messages import Text, _, listed, ngettext
from ...core.misconceptions import wrong
from ...core.rules.dice import Dice
from ...core.rules.fraction_rules import FractionRules, check_shading, decided_by, shaded_terms
from ...core.rules.squares import Sections, Square
from ...drawing.fractions.squares import board_scene
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation, Step
from ...explanations.fractions.moves import explain_shading, outcomes, wrong_shading
from ..question import Question


@dataclass(frozen=True)
class Puzzle(Question[Sections]):
    """The answer is a move for the first player. A puzzle is built around one, so it can be solved."""

    answer_type = Sections
    captures: ClassVar[int] = 0
    blocks: ClassVar[int] = 0

    squares: tuple[Square, ...]
    solution: Sections

    @property
    def key(self) -> Sections:
        return self.solution

    @property
    def target(self) -> WrittenFraction:
        return WrittenFraction.of(total(shaded_terms(self.squares, self.solution)))

    @property
    def rules(self) -> FractionRules:
        """A game whose dice give only this puzzle's roll."""
        return FractionRules(self.squares, Dice((self.target.numerator,), (self.target.denominator,)))

    def check_draft(self, answer: Sections) -> Judgement:
        return self.rules.check_sections(self.rules.start, answer)

    def mark(self, answer: Sections) -> Judgement:
        if not answer or not self.check_draft(answer):
            return refused(_("Choose a square, and shade some of its free sections."))
        judgement = check_shading(self.target, shaded_terms(self.squares, answer))
        if not judgement:
            return replace(judgement, allowed=True)
        outcome = decided_by(self.squares, 0, answer)
        if len(outcome.captured) < self.captures:
            too_few = ngettext(
                "That makes {target}, but it does not capture a square.",
                "That makes {target}, but it does not capture {count} squares.",
                self.captures,
                target=self.target,
            )
            return wrong(too_few, None)
        if len(outcome.blocked) < self.blocks:
            return wrong(_("That makes {target}, but it does not block a square.", target=self.target), None)
        return judgement

    def about(self, answer: Sections) -> list[Step]:
        terms = shaded_terms(self.squares, answer)
        if total(terms) != self.target.value:
            return [wrong_shading(self.target, terms)]
        text = _(
            "You shaded {move}. That makes {target}, but look at what happens on the board.",
            move=self.describe(answer),
            target=self.target,
        )
        return [Step(text, picture=self._board(answer)), *outcomes(self.squares, 0, answer, of_every_square=True)[:2]]

    def one_way(self, answer: Sections) -> Explanation:
        is_own = bool(self.mark(answer))
        move = answer if is_own else self.solution
        told = (
            _("You shaded {move}.", move=self.describe(move))
            if is_own
            else _("Shade {move}.", move=self.describe(move))
        )
        first, *rest = explain_shading(self.target, shaded_terms(self.squares, move), brief=True).steps
        if self.captures or self.blocks:
            rest += outcomes(self.squares, 0, move)
        steps = Step(told, picture=self._board(move)), replace(first, starts_afresh=True), *rest
        return Explanation(self.view().prompt, steps)

    def _board(self, move: Sections) -> Scene:
        names = _("Stripes"), _("Dots")
        scene = board_scene(self.squares, names=names, draft=dict(move), size=(264, 280), is_snug=True)
        return scene._replace(targets=())

    def describe(self, answer: Sections) -> Text:
        return listed(
            _(
                "{share} of square {number}",
                share=WrittenFraction(count, self.squares[index].denominator),
                number=index + 1,
            )
            for index, count in answer
        )

    def is_sound(self) -> bool:
        return all(square.free >= 0 and 2 <= square.denominator <= limits.DENOMINATOR for square in self.squares)

    @property
    def working(self) -> str:
        return f"{self.target} = {sum_text(shaded_terms(self.squares, self.solution))}"

    @property
    def bottoms(self) -> set[int]:
        return {self.target.denominator, *(square.denominator for square in self.squares)}

    def wrong_answers(self) -> Iterator[Sections]:
        moves = (((index, count),) for index, square in enumerate(self.squares) for count in range(1, square.free + 1))
        return (move for move in moves if not self.mark(move))
