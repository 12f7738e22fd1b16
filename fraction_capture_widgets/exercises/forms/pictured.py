"""Questions that are answered in a picture: by shading it, or by pointing to places in it."""

from abc import abstractmethod
from collections.abc import Iterator
from math import comb
from typing import ClassVar

from ...core.fractions.mistakes import in_shading
from ...core.fractions.written import WrittenFraction, pieces
from ...core.judgement import Judgement, accepted, refused
from ...core.messages import Text, _, ngettext, sentences
from ...core.misconceptions import wrong
from ...drawing.fractions.amounts import bar, bars
from ...drawing.scene import Scene
from ...explanations.explanation import Step
from ...explanations.fractions.signs import against_target
from ..question import NOT_ON_OFFER, Question, asking_about


class ShadeIt(Question[int]):
    """The answer is a number of pieces."""

    answer_type = int
    wholes: ClassVar[int] = 1

    @property
    @abstractmethod
    def size(self) -> int:
        """How many pieces each whole is cut into."""

    @property
    @abstractmethod
    def target(self) -> WrittenFraction: ...

    @property
    def key(self) -> int:
        return int(self.target.value * self.size)

    def diagnose(self, shaded: WrittenFraction) -> str | None:
        return in_shading(self.target, [shaded])

    def check_draft(self, answer: int) -> Judgement:
        return accepted() if 0 <= answer <= self.size * self.wholes else NOT_ON_OFFER

    def mark(self, answer: int) -> Judgement:
        if not answer:
            return refused(_("Shade some pieces first."))
        shaded = WrittenFraction(answer, self.size)
        if answer == self.key:
            return accepted(_("Yes, {shaded} is right.", shaded=shaded))
        if not self.check_draft(answer):
            return NOT_ON_OFFER
        return wrong(_("Not quite: you shaded {shaded}.", shaded=shaded), self.diagnose(shaded))

    def about(self, answer: int) -> list[Step]:
        shaded = WrittenFraction(answer, self.size)
        amount = against_target(self.target, is_less=answer < self.key)
        text = sentences(_("You shaded {shaded}.", shaded=shaded), amount, asking_about(self.diagnose(shaded)))
        own, asked = bar(shaded, caption=_("Your shading")), bar(self.target, caption=_("What was asked for"))
        return [Step(text, picture=bars(own, asked))]

    def describe(self, answer: int) -> Text:
        return pieces(answer, self.size)

    def is_sound(self) -> bool:
        return self.key == self.target.value * self.size and 0 < self.key <= self.size * self.wholes

    @property
    def guess(self) -> float:
        return 1 / (self.size * self.wholes)

    def wrong_answers(self) -> Iterator[int]:
        return (count for count in range(1, self.size * self.wholes + 1) if count != self.key)


class PointIt(Question[int]):
    """The answer is one of a picture's places, which are counted from 0."""

    answer_type = int

    @property
    @abstractmethod
    def places(self) -> int: ...

    @abstractmethod
    def scene(self, chosen: int | None, width: int) -> Scene:
        """No wider than `width`. Each place is a target, with its number for a key. It gives no answer away."""

    def diagnose(self, chosen: int) -> str | None:
        return None

    def check_draft(self, answer: int) -> Judgement:
        return accepted() if 0 <= answer < self.places else NOT_ON_OFFER

    def mark(self, answer: int) -> Judgement:
        if answer == self.key:
            return accepted(_("Yes, that is the place."))
        return wrong(_("That is not the place."), self.diagnose(answer)) if self.check_draft(answer) else NOT_ON_OFFER

    @property
    def guess(self) -> float:
        return 1 / self.places

    def wrong_answers(self) -> Iterator[int]:
        return (place for place in range(self.places) if place != self.key)


Dots = tuple[int, ...]


class PlotIt(Question[Dots]):
    """The answer is as many of a picture's places as the key has, in any order."""

    answer_type = Dots

    @property
    @abstractmethod
    def places(self) -> int: ...

    @abstractmethod
    def scene(self, dots: Dots, width: int) -> Scene:
        """As for `PointIt`, with a dot at each of these places."""

    def check_draft(self, answer: Dots) -> Judgement:
        on_offer = set(answer) & set(range(self.places))
        return accepted() if len(on_offer) == len(answer) <= len(self.key) else NOT_ON_OFFER

    def mark(self, answer: Dots) -> Judgement:
        if not (drafted := self.check_draft(answer)):
            return drafted
        needed, astray = len(self.key), len(set(answer) - set(self.key))
        if len(answer) < needed:
            return refused(ngettext("Place a dot first.", "Place {count} dots first.", needed))
        if astray:
            message = ngettext("One dot is in the wrong place.", "{count} dots are in the wrong place.", astray)
            return wrong(message, None)
        return accepted(ngettext("Yes, that dot is right.", "Yes, those dots are right.", needed))

    @property
    def guess(self) -> float:
        return 1 / comb(self.places, len(self.key))

    def wrong_answers(self) -> Iterator[Dots]:
        """With the last dot misplaced."""
        return ((*self.key[:-1], place) for place in range(self.places) if place not in self.key)
