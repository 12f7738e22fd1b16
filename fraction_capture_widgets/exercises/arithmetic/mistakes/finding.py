"""The form of "find the mistake": someone's work, and either what went wrong or which line is first wrong."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ....core.fractions import mistakes
from ....core.fractions.expressions import Comparison, Sum
from ....core.fractions.statements import read_statement
from ....core.fractions.written import WrittenFraction
from ....core.messages import Text, _, sentences
from ....core.misconceptions import MISCONCEPTIONS
from ....drawing.scene import Scene
from ....explanations.explanation import Explanation, Step
from ....explanations.fractions.pictures import side_by_side
from ....explanations.fractions.replaying import disagreeing
from ....explanations.fractions.statements import link_steps
from ....explanations.steps import step
from ....games.chance import Chance
from ...forms import ChooseASentence
from ...people import NAMES, someone
from ...question import Item, View, as_typed
from ...scope import Scope
from ..numbers import fair, within

RIGHT = ""
"""The fault of work that has none."""
_NOTHING, _NO_LINE = _("Nothing went wrong. The work is right."), _("No line is wrong.")
_LINES = 3


class Attempt(NamedTuple):
    """Where one procedure leads with a question's numbers."""

    claim: Comparison | None
    """None if it leads to nothing that could be written."""
    went_wrong: Text = _NOTHING
    because: Text = ""
    """The reason that its writer gives."""
    route: str = ""
    """How the procedure reaches its answer, as a statement would have it."""

    @property
    def outcome(self) -> object:
        return self.claim and (self.claim.sign, self.claim.right.value)


@dataclass(frozen=True)
class FindTheMistake(ChooseASentence):
    who: int
    numbers: tuple[WrittenFraction, ...]
    fault: str
    options: tuple[str, ...] = ()
    """The faults on offer. With none, the work is in three lines, and those are on offer."""
    line: int = 0
    """The one that has the fault, counted from 0."""
    subtracts: bool = False

    @property
    @abstractmethod
    def attempts(self) -> dict[str, Attempt]:
        """By fault. The right one is among them."""

    @abstractmethod
    def lines(self) -> list[Comparison]:
        """Those after a slip go on from it."""

    @property
    @abstractmethod
    def task(self) -> Text:
        """A sentence that says what the lines are for."""

    @abstractmethod
    def has_sound_numbers(self) -> bool: ...

    @classmethod
    def with_options(
        cls,
        chance: Chance,
        scope: Scope,
        faults: Sequence[str],
        numbers: Callable[[], tuple[WrittenFraction, ...]],
        *,
        subtracts: bool = False,
        offered: int = 3,
        also: Sequence[int] = (),
    ) -> Self:
        fault = RIGHT if chance.percent(22) else chance.choice(faults)

        is_allowed = within(scope, also)
        return fair(
            lambda: cls(someone(chance), numbers(), fault, (RIGHT,), 0, subtracts).offering(chance, offered),
            lambda made: len(made.options) == offered and is_allowed(made),
        )

    def offering(self, chance: Chance, count: int) -> Self:
        """With its own fault among others. If the numbers do not suit the fault, it is left as it is."""
        if not self.has_sound_numbers() or self.fault not in self.attempts:
            return self
        options = [*filter(None, [self.fault]), *chance.shuffled(self.ruled_out())][:count]
        return replace(self, options=tuple(chance.shuffled(options)) or self.options)

    @classmethod
    def with_lines(
        cls,
        chance: Chance,
        scope: Scope,
        faults: Sequence[Sequence[str]],
        numbers: Callable[[], tuple[WrittenFraction, ...]],
        *,
        subtracts: bool = False,
    ) -> Self:
        """`faults` has those that each line can have."""
        line = chance.below(_LINES + 1)
        fault, line = (chance.choice(faults[line]), line) if line < _LINES else (RIGHT, 0)
        return fair(lambda: cls(someone(chance), numbers(), fault, (), line, subtracts), within(scope))

    def slip(self, line: int) -> str:
        return self.fault if line == self.line else RIGHT

    def ruled_out(self) -> list[str]:
        """The faults that could not have led to the work that is shown."""
        attempts = self.attempts
        return [fault for fault, each in attempts.items() if fault and each.outcome != attempts[self.fault].outcome]

    @property
    def shown(self) -> Comparison:
        if (claim := self.attempts[self.fault].claim) is None:
            raise LookupError("This fault leads to nothing that can be shown")
        return claim

    @property
    def truth(self) -> Comparison:
        return replace(self, fault=RIGHT).shown

    def view(self) -> View:
        if not self.options:
            lines = (_("Line {number}: {line}", number=n, line=line) for n, line in enumerate(self.lines(), 1))
            prompt = sentences(self.task, _("Which is the first line that is wrong?"))
            return View(prompt, _("Check each line by itself. Is it true?"), items=tuple(map(Item, (*lines, _NO_LINE))))
        attempts, name = self.attempts, NAMES[self.who]
        wrote = _("{name} wrote {claim}.", name=name, claim=self.shown)
        because = attempts[self.fault].because
        says = _("{name} says: “{reason}”", name=name, reason=because) if because else None
        return View(
            sentences(wrote, says, _("What went wrong, if anything?")),
            hint=_("Work it out yourself first. If you disagree, try each mistake and see where it leads."),
            items=tuple(Item(attempts[fault].went_wrong) for fault in (*self.options, RIGHT)),
        )

    @property
    def key(self) -> int:
        if self.options:
            return (*self.options, RIGHT).index(self.fault)
        return self.line if self.fault else _LINES

    @property
    def working(self) -> str:
        return as_typed(str(self.truth))

    def diagnose(self, chosen: int) -> str | None:
        """Only a pupil who finds nothing wrong may share the mistake."""
        if not self.fault or chosen != (len(self.options) or _LINES):
            return None
        if self.fault in MISCONCEPTIONS:
            return self.fault
        return mistakes.in_comparison(self.shown) if self.options else None

    def picture_of(self, claim: Comparison) -> Scene | None:
        left, right = claim.left.number, claim.right.numbers[0]
        return side_by_side(left.improper, right.improper) if left else disagreeing(claim.left, right, "")

    def checking(self, claim: Comparison) -> list[Step]:
        """Steps that end by saying whether it is true."""
        return link_steps(claim, replays=False)

    def about(self, answer: int) -> list[Step]:
        chose = self.you_chose(answer)
        if self.options:
            is_nothing = answer == len(self.options)
            text = _("But {claim} is not true.", claim=self.shown)
            if not is_nothing:
                text = _("But that mistake would not lead to {claim}.", claim=self.shown)
            return [Step(sentences(chose, text), picture=self.picture_of(self.shown))]
        if answer == _LINES:
            return [Step(sentences(chose, _("But one of the lines is not true.")))]
        line = self.lines()[answer]
        text = _("But {claim} is true.", claim=line) if line.holds else _("It is wrong, but so is a line before it.")
        return [Step(sentences(_("You chose line {number}.", number=answer + 1), text), picture=self.picture_of(line))]

    def one_way(self, answer: int) -> Explanation:
        return Explanation(self.view().prompt, tuple(self._tracing() if self.options else self._line_by_line()))

    def _tracing(self) -> list[Step]:
        attempt, (first, *rest) = self.attempts[self.fault], self.checking(self.shown)
        steps = [first.after(_("Is {claim} true?", claim=self.shown)), *rest]
        if not self.fault:
            return [*steps[:-1], steps[-1].before(_NOTHING)]
        found = _("This is what went wrong: {fault}", fault=attempt.went_wrong)
        route = read_statement(attempt.route) if attempt.route else None
        if not isinstance(route, Sum) or str(route) == str(self.shown.right):
            return [*steps, Step(found, picture=self.picture_of(self.shown))]
        replayed = step(found, route, "=", self.shown.right, self.picture_of(self.shown))
        return [*steps, replace(replayed, label=_("The mistake:"), starts_afresh=True)]

    def _line_by_line(self) -> list[Step]:
        lines = self.lines()
        steps = [
            step(_("Line {number} is true.", number=number), line.left, line.sign, line.right, self.picture_of(line))
            for number, line in enumerate(lines[: self.key], 1)
        ]
        if not self.fault:
            return [*steps[:-1], steps[-1].before(_NO_LINE)]
        first, *rest = self.checking(line := lines[self.key])
        opening = _("Now check line {number}. Is {claim} true?", number=self.key + 1, claim=line)
        if not steps:
            opening = _("Check line 1. Is {claim} true?", claim=line)
        steps += [replace(first.after(opening), starts_afresh=True), *rest]
        return [*steps[:-1], steps[-1].before(_("Line {number} is the first that is wrong.", number=self.key + 1))]

    def is_sound(self) -> bool:
        if not (self.who < len(NAMES) and self.has_sound_numbers()):
            return False
        if not self.options:
            lines = self.lines()
            first_wrong = next((place for place, line in enumerate(lines) if not line.holds), _LINES)
            says_something = all(line.left != line.right and line.right.value > 0 for line in lines)
            return says_something and self.line < _LINES and first_wrong == self.key
        if self.fault not in self.attempts or not self.attempts[self.fault].claim:
            return False
        others = set(self.options) - {self.fault}
        is_offered = self.fault in self.options if self.fault else RIGHT not in self.options
        is_clear = len(set(self.options)) == len(self.options) > 1 and others <= set(self.ruled_out())
        return is_offered and is_clear and self.shown.holds == (not self.fault)


class MistakeInWorkingOut(FindTheMistake):
    """Where the work is on a sum or a product, and not on comparing."""

    @property
    @abstractmethod
    def worked(self) -> Sum: ...

    @property
    def task(self) -> Text:
        return _("{name} works out {sum} in three lines.", name=NAMES[self.who], sum=self.worked)
