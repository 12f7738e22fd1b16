"""The rules of Fraction Capture."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from ..errors import InputError
from ..fractions.written import WrittenFraction, over, plainly, sum_text, total
from ..inputs import flag
from ..judgement import Judgement, accepted, refused
from ..messages import Message, Text, _, either, ngettext, sentences
from ..values import Value
from . import claim_search
from .captures_left import could_capture
from .dice import Dice, as_dice, playable, readings
from .interface import Action, Finish, Outcome, game_is_over
from .squares import Sections, Square, as_board, starting_squares


class Roll(Action):
    first: int
    second: int
    faces: tuple[int, ...] = ()
    """What each die showed. Empty for real dice that were typed in."""

    @property
    def by_chance(self) -> bool:
        return bool(self.faces)


class Claim(Action):
    fraction: WrittenFraction
    sections: Sections


class Pass(Action):
    pass


class Claimed(Outcome):
    captured: tuple[int, ...]
    blocked: tuple[int, ...]


class Passed(Outcome):
    missed: bool
    """Whether there was a move."""


class FractionState(Value):
    squares: tuple[Square, ...]
    current: int = 0
    rolled: tuple[int, int] | None = None
    is_over: bool = False

    @property
    def fractions(self) -> tuple[WrittenFraction, ...]:
        return playable(*self.rolled) if self.rolled and not self.is_over else ()

    @cached_property
    def scores(self) -> tuple[int, int]:
        owners = [square.owner for square in self.squares]
        return owners.count(0), owners.count(1)


class FractionRules(Value):
    name: ClassVar[str] = "fraction"

    squares: tuple[Square, ...]
    dice: Dice
    close_captured: bool = False

    @classmethod
    def from_options(cls, board: object, dice: object, close_captured: object, position: object) -> "FractionRules":
        sizes, usual_dice = as_board(board)
        chosen = usual_dice if dice is None else as_dice(dice)
        if not claim_search.can_make_any([(size, size) for size in sizes], chosen.values):
            raise InputError(_("No roll of these dice can be shown on this board. Change the dice or the squares."))
        return cls(starting_squares(sizes, position), chosen, flag(close_captured, "close_captured"))

    @cached_property
    def start(self) -> FractionState:
        return FractionState(self.squares, is_over=self.has_ended(self.squares))

    def open_sections(self, square: Square) -> int:
        return 0 if self.close_captured and square.owner is not None else square.free

    def room(self, squares: Sequence[Square]) -> claim_search.Room:
        return [(square.denominator, self.open_sections(square)) for square in squares]

    def has_ended(self, squares: Sequence[Square]) -> bool:
        if all(square.decided for square in squares):
            return True
        return not claim_search.can_make_any(self.room(squares), self.dice.values)

    def find_claim(self, state: FractionState, value: Fraction) -> dict[int, int] | None:
        return None if state.is_over else claim_search.find_claim(self.room(state.squares), value)

    def can_move(self, state: FractionState) -> bool:
        return claim_search.can_make_any(self.room(state.squares), (f.value for f in state.fractions))

    def options(self, state: FractionState) -> tuple[type[Action], ...]:
        if state.is_over:
            return ()
        return (Claim, Pass, Finish) if state.fractions else (Roll, Finish)

    def check(self, state: FractionState, action: Action) -> Judgement:
        if isinstance(action, Claim):
            return self._check_claim(state, action)
        if type(action) not in self.options(state):
            return self.out_of_turn(state)
        if isinstance(action, Roll) and not self.dice.can_show(action.first, action.second, action.faces):
            cannot = _("These dice cannot show {one} and {other}.", one=action.first, other=action.second)
            return refused(sentences(cannot, self.dice.what_they_show))
        return accepted()

    def apply(self, state: FractionState, action: Action) -> tuple[FractionState, Outcome]:
        match action:
            case Roll(first, second):
                return replace(state, rolled=(first, second)), Outcome()
            case Pass():
                return FractionState(state.squares, 1 - state.current), Passed(missed=self.can_move(state))
            case Claim(_fraction, sections):
                squares = list(state.squares)
                for index, count in sections:
                    squares[index] = squares[index].shaded(state.current, count)
                outcome = decided_by(state.squares, state.current, sections)
                return FractionState(tuple(squares), 1 - state.current, None, self.has_ended(squares)), outcome
        return replace(state, is_over=True), Outcome()

    def attempt(self, state: FractionState, action: Action) -> Text:
        if not isinstance(action, Claim) or action.fraction not in state.fractions:
            return ""
        if not all(0 <= index < len(state.squares) and count > 0 for index, count in action.sections):
            return ""
        terms = shaded_terms(state.squares, action.sections)
        if not terms or total(terms) == action.fraction.value:
            return ""
        return _(
            "The roll made {target}, but the shading was {shaded}.", shaded=sum_text(terms), target=action.fraction
        )

    def why_over(self, state: FractionState) -> Text:
        if all(square.decided for square in state.squares):
            return _("Every square is captured or blocked.")
        return _("No roll of these dice can be shaded now.") if self.has_ended(state.squares) else ""

    def is_settled(self, state: FractionState) -> bool:
        first, second = state.scores

        def can_gain(player: int, squares: int) -> bool:
            return could_capture(state.squares, self.room(state.squares), self.dice.values, player, squares)

        if first == second:
            return not (can_gain(0, 1) or can_gain(1, 1))
        return not can_gain(0 if first < second else 1, abs(first - second))

    def check_sections(self, state: FractionState, sections: Sections) -> Judgement:
        """Whether these sections may be shaded, whatever they add up to."""
        if fault := _naming_fault(state, sections):
            return refused(fault)
        obstacle = self._room_obstacle(state, sections)
        return refused(obstacle) if obstacle else accepted()

    def check_fraction(self, state: FractionState, fraction: WrittenFraction) -> Judgement:
        obstacle = self._roll_obstacle(state, fraction)
        return refused(obstacle) if obstacle else accepted()

    def out_of_turn(self, state: FractionState) -> Judgement:
        if state.is_over:
            return game_is_over()
        if state.fractions:
            return refused(_("You have rolled already. Shade your fraction, or pass."))
        return refused(_("A double makes no fraction to shade.") if state.rolled else _("Roll the dice first."))

    def _check_claim(self, state: FractionState, claim: Claim) -> Judgement:
        if fault := _naming_fault(state, claim.sections):
            return refused(fault)
        terms = shaded_terms(state.squares, claim.sections)
        verdict = check_shading(claim.fraction, terms)
        obstacle = self._roll_obstacle(state, claim.fraction)
        if verdict:
            obstacle = obstacle or self._room_obstacle(state, claim.sections)
        return Judgement(verdict.correct, allowed=False, message=obstacle) if obstacle else verdict

    def _roll_obstacle(self, state: FractionState, fraction: WrittenFraction) -> Text | None:
        if not state.rolled or not state.fractions:
            return self.out_of_turn(state).message
        if any(fraction.value == allowed.value for allowed in state.fractions):
            return None
        if any(fraction.value == reading.value for reading in readings(*state.rolled)):
            instead = _("Use {fraction} instead.", fraction=state.fractions[0])
            return sentences(barred_reason(readings(*state.rolled)[0]), instead)
        return _("Your roll makes {rolled}, not {fraction}.", rolled=either(state.fractions), fraction=fraction)

    def _room_obstacle(self, state: FractionState, sections: Sections) -> Text | None:
        for index, count in sections:
            square = state.squares[index]
            if not square.free:
                return _("Square {number} is full. Choose another.", number=index + 1)
            if not self.open_sections(square):
                return _("Square {number} is captured, so it is closed. Choose another.", number=index + 1)
            if count > square.free:
                return ngettext(
                    "Square {number} has only {count} free section, so you cannot shade {wanted} there.",
                    "Square {number} has only {count} free sections, so you cannot shade {wanted} there.",
                    square.free,
                    number=index + 1,
                    wanted=count,
                )
        return None


def _naming_fault(state: FractionState, sections: Sections) -> Message | None:
    indexes = [index for index, _count in sections]
    if len(set(indexes)) < len(indexes) or any(count < 1 for _index, count in sections):
        return _("Name each square once, with 1 or more sections.")
    for index in indexes:
        if not 0 <= index < len(state.squares):
            return ngettext(
                "This board has no square {number}. It has only square 1.",
                "This board has no square {number}. Choose one from 1 to {count}.",
                len(state.squares),
                number=index + 1,
            )
    return None


def decided_by(squares: Sequence[Square], player: int, sections: Sections) -> Claimed:
    after = {index: squares[index].shaded(player, count) for index, count in sections if not squares[index].decided}
    return Claimed(
        captured=tuple(index for index, square in after.items() if square.owner is not None),
        blocked=tuple(index for index, square in after.items() if square.blocked),
    )


def barred_reason(fraction: WrittenFraction) -> Message:
    return _("{fraction} equals {whole}. Whole numbers are not allowed.", fraction=fraction, whole=fraction.value)


def shaded_terms(squares: Sequence[Square], sections: Sections) -> list[WrittenFraction]:
    return [WrittenFraction(count, squares[index].denominator) for index, count in sections]


def number_sentence(target: WrittenFraction, terms: Sequence[WrittenFraction]) -> str:
    return str(target) if list(terms) == [target] else f"{sum_text(terms)} = {target}"


def check_shading(target: WrittenFraction, terms: Sequence[WrittenFraction]) -> Judgement:
    """Whether the shaded sections add up to the target, wherever they lie."""
    amount = total(terms)
    if not terms:
        return refused(_("Nothing is shaded yet. Choose a square first."))
    if amount == target.value:
        return accepted(_("Yes, that makes {target}.", target=target))
    shaded = terms[0] if len(terms) == 1 else over(amount, target.denominator)
    if amount < target.value:
        message = _("You shaded {shaded}, which is less than {target}.", shaded=shaded, target=target)
    else:
        message = _("You shaded {shaded}, which is more than {target}.", shaded=shaded, target=target)
    # A first board need not wait for the faulty procedures.
    from ..fractions import mistakes as fraction_mistakes
    from ..fractions.asking import wrong_for
    from ..fractions.expressions import Sum

    added = Sum(tuple(map(plainly, terms)))
    return wrong_for(added, None, message, fraction_mistakes.in_shading(target, terms), allowed=False)
