"""The six ways to answer: type it, choose it, shade it, sort it, build it, or solve it on a board."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from ..core.fractions import mistakes as fraction_mistakes
from ..core.fractions.answers import mark
from ..core.fractions.reading import as_number
from ..core.fractions.written import TypedNumber, WrittenFraction, piece_name, pieces
from ..core.geometry.pegs import built_example, polygon_on
from ..core.geometry.polygon import Polygon, best_name
from ..core.geometry.properties import Property
from ..core.judgement import InputError, Verdict, accepted, refused
from ..core.messages import _, listed, ngettext, sentence
from ..core.misconceptions import wrong
from ..core.rules.fraction_rules import check_shading, shaded_terms
from ..core.rules.squares import Sections, Square
from ..drawing.scene import Scene
from ..explanations.explanation import Explanation


def _no_diagnosis(_answer: Any) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Exercise:
    prompt: str
    hint: str
    explain: Callable[[Any], Explanation]
    """The worked explanation, given the pupil's last answer."""
    picture: Scene | None = None

    @property
    def question(self) -> str:
        """For the report: the prompt, with its picture in words if it has no numbers of its own."""
        if self.picture and not any(map(str.isdigit, self.prompt)):
            return f"{self.prompt} ({self.picture.words})"
        return self.prompt

    @property
    def key(self) -> Any:
        """One right answer."""
        raise NotImplementedError

    def check(self, answer: Any) -> Verdict:
        """An answer that is not `allowed` is unfinished, and does not count as a try."""
        raise NotImplementedError

    def describe(self, answer: Any) -> str:
        return str(answer)


@dataclass(frozen=True, kw_only=True)
class TypeIt(Exercise):
    value: Fraction
    written: str
    form: str = "any"
    counts: bool = False
    """Whether it asks "how many?"."""
    in_pieces: int = 0
    """For "how many eighths?", 8, so that 6/8 is as right as 6."""
    diagnose: Callable[[TypedNumber], str | None] = _no_diagnosis

    @property
    def key(self) -> str:
        return self.written

    def check(self, answer: str) -> Verdict:
        if self.counts:
            return self._check_count(answer)
        with suppress(InputError):
            if (
                as_number(answer).form == "whole"
                and as_number(answer).value == as_number(self.written).part.numerator != self.value
            ):
                return refused(_("{count} of which pieces? Write it as a fraction.", count=as_number(answer)))
        return mark(answer, self.value, self.form, lambda typed: None if typed.negative else self.diagnose(typed))

    def _check_count(self, answer: str) -> Verdict:
        bare = re.sub(
            r"\b(acute|right|obtuse|angles?|pairs?|of|parallel|sides?|ways?|pieces?)\b", "", answer.casefold()
        )
        try:
            typed = as_number("0" if bare.strip(" .") in ("no", "none") else bare)
        except InputError:
            return refused(_("Type a whole number, like 2."))
        if typed.form == "fraction" and typed.part.denominator == self.in_pieces:
            typed = replace(as_number(typed.part.numerator), negative=typed.negative)
        elif self.in_pieces and typed.value == self.value / self.in_pieces:
            message = _("That is the right amount. Now count it in {pieces}.", pieces=piece_name(self.in_pieces))
            return Verdict(correct=True, allowed=False, message=message)
        if typed.value == self.value:
            return accepted(_("Yes, {number} is right.", number=typed))
        return wrong(_("It is not {number}.", number=typed), None if typed.negative else self.diagnose(typed))


@dataclass(frozen=True)
class Item:
    label: str
    picture: Scene | None = None


@dataclass(frozen=True, kw_only=True)
class ChooseIt(Exercise):
    options: Sequence[Item]
    right: int
    diagnose: Callable[[int], str | None] = _no_diagnosis

    @property
    def key(self) -> int:
        return self.right

    def check(self, answer: int) -> Verdict:
        return (
            accepted(_("Yes, that is right."))
            if answer == self.right
            else wrong(_("Not quite."), self.diagnose(answer))
        )

    def describe(self, answer: int) -> str:
        return self.options[answer].label


@dataclass(frozen=True, kw_only=True)
class ShadeIt(Exercise):
    """The answer is a number of pieces."""

    target: WrittenFraction
    size: int
    wholes: int = 1
    diagnose: Callable[[WrittenFraction], str | None] | None = None

    @property
    def key(self) -> int:
        return int(self.target.value * self.size)

    def check(self, answer: int) -> Verdict:
        shaded = WrittenFraction(answer, self.size)
        if not answer:
            return refused(_("Shade some pieces first."))
        if answer == self.key:
            return accepted(_("Yes, {shaded} is right.", shaded=shaded))
        mistake = self.diagnose(shaded) if self.diagnose else fraction_mistakes.in_shading(self.target, [shaded])
        return wrong(_("Not quite: you shaded {shaded}.", shaded=shaded), mistake)

    def describe(self, answer: int) -> str:
        return pieces(answer, self.size)


@dataclass(frozen=True, kw_only=True)
class SortIt(Exercise):
    """The answer is a bin for each item."""

    items: Sequence[Item]
    bins: Sequence[str]
    places: tuple[int, ...]
    diagnose: Callable[[Sequence[int]], str | None] = _no_diagnosis

    @property
    def key(self) -> tuple[int, ...]:
        return self.places

    def misplaced(self, answer: Sequence[int | None]) -> list[int]:
        return [item for item, place in enumerate(self.places) if answer[item] != place]

    def check(self, answer: Sequence[Any]) -> Verdict:
        if None in answer:
            return refused(_("Choose a place for every one first."))
        if count := len(self.misplaced(answer)):
            message = ngettext("{count} is in the wrong place.", "{count} are in the wrong place.", count)
            return wrong(message, self.diagnose(answer))
        return accepted(_("Yes, they are all in the right place."))

    def describe(self, answer: Sequence[int]) -> str:
        return "; ".join(f"{item.label}: {self.bins[place]}" for item, place in zip(self.items, answer, strict=True))


@dataclass(frozen=True, kw_only=True)
class BuildIt(Exercise):
    """The answer is a polygon, or None for "it cannot be done"."""

    wanted: tuple[Property, ...]
    may_be_impossible: bool = False
    diagnose: Callable[[Polygon], str | None] = _no_diagnosis

    @property
    def key(self) -> Polygon | None:
        example = built_example(*self.wanted)
        return polygon_on(example[1], example[0]) if example else None

    def check(self, answer: Polygon | None) -> Verdict:
        if answer is None:
            return (
                wrong(_("It can be done. Keep trying!"), None) if self.key else accepted(_("Right! No polygon fits."))
            )
        for card in self.wanted:
            if not card.holds(answer):
                return wrong(_("Not yet: {evidence}.", evidence=card.evidence(answer)), self.diagnose(answer))
        return accepted(_("Yes! {facts}", facts=sentence(listed(card.evidence(answer) for card in self.wanted))))

    def describe(self, answer: Polygon | None) -> str:
        if answer is None:
            return _("It cannot be done")
        angles = listed(f"{angle:.0f}°" for angle in answer.angles)
        return _("{name} with angles {angles}", name=best_name(answer), angles=angles)


@dataclass(frozen=True, kw_only=True)
class Puzzle(Exercise):
    """The answer is a move for the first player."""

    squares: tuple[Square, ...]
    target: WrittenFraction
    solution: Sections
    captures: int = 0
    blocks: int = 0

    @property
    def key(self) -> Sections:
        return self.solution

    def check(self, answer: Sections) -> Verdict:
        if not answer or any(count > self.squares[index].free for index, count in answer):
            return refused(_("Choose a square, and shade some of its free sections."))
        verdict = check_shading(self.target, shaded_terms(self.squares, answer))
        if not verdict:
            return Verdict(correct=False, allowed=True, message=verdict.message, misconception=verdict.misconception)
        changed = [self.squares[i].shaded(0, count) for i, count in answer if not self.squares[i].decided]
        if sum(square.owner == 0 for square in changed) < self.captures:
            return wrong(_("That makes {target}, but it does not capture enough squares.", target=self.target), None)
        if sum(square.blocked for square in changed) < self.blocks:
            return wrong(_("That makes {target}, but it does not block a square.", target=self.target), None)
        return verdict

    def describe(self, answer: Sections) -> str:
        return listed(
            _(
                "{share} of square {number}",
                share=WrittenFraction(count, self.squares[index].denominator),
                number=index + 1,
            )
            for index, count in answer
        )
