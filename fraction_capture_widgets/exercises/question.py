"""A question is data: its kind, and its numbers. Each kind is a frozen dataclass whose fields are those numbers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from ..core.errors import InputError
from ..core.judgement import Judgement, accepted, refused
from ..core.messages import Text, _
from ..core.misconceptions import MISCONCEPTIONS
from ..drawing.scene import Scene
from ..explanations.explanation import Explanation, Step
from ..games.chance import Chance
from ..games.storage.plain_data import part, to_data
from .scope import Scope

Answer = TypeVar("Answer")
Say = Callable[[Text], str]
NOT_ON_OFFER = refused(_("Choose one of the answers that you can see."))


class OtherUnit(InputError):
    """An answer in a unit that is not the question's. It costs no try."""


def asking_about(misconception: str | None) -> Text:
    return MISCONCEPTIONS[misconception].question if misconception else ""


def you_chose(label: Text) -> Text:
    if str(label).endswith("."):
        return _("You chose this: “{answer}”", answer=label)
    return _("You chose “{answer}”.", answer=label)


def as_typed(statement: str) -> str:
    return statement.replace("−", "-")


@dataclass(frozen=True)
class Item:
    """Something to choose or to sort."""

    label: Text
    picture: Scene | None = None


@dataclass(frozen=True)
class View:
    """What the pupil is shown. It gives no answer away."""

    prompt: Text
    hint: Text
    picture: Scene | None = None
    items: tuple[Item, ...] = ()
    bins: tuple[Text, ...] = ()
    """Where the items can go, if they are to be sorted. If they are to be put in order, its two ends."""

    @property
    def pictures(self) -> list[Scene]:
        """Its own, and then those of its items."""
        return [scene for scene in (self.picture, *(item.picture for item in self.items)) if scene]


@dataclass(frozen=True)
class Question(ABC, Generic[Answer]):
    kind: ClassVar[str]
    answer_type: ClassVar[Any]
    """What an answer must be, to be read from data."""
    is_marked: ClassVar[bool] = True

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        """Raises `NoQuestion` if this try at the scope's denominators came to nothing. A fixed question has none."""
        raise NotImplementedError

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def mark(self, answer: Answer) -> Judgement:
        """An answer that is not `allowed` is unfinished, and does not count as a try."""

    def nudge(self, answer: Answer) -> Text:
        """For a wrong answer that shows no misconception, while a try is left. It does not give the right one."""
        return ""

    @abstractmethod
    def about(self, answer: Answer) -> list[Step]:
        """What to say of a wrong answer. It has only the pupil's own numbers and pictures, and the question's."""

    @abstractmethod
    def one_way(self, answer: Answer) -> Explanation:
        """How to get it right. Where many answers would do, it is the pupil's own if that is right."""

    def explain(self, answer: Answer) -> Explanation:
        """Help speaks of the pupil's own answer first, and introduces anything else."""
        way = self.one_way(answer)
        first, *rest = way.steps
        if self.mark(answer):
            return replace(way, steps=(first.after(_("Your answer is right. Here is why.")), *rest))
        opening = replace(first.after(self.introduction), starts_afresh=True)
        steps = (*self.about(answer), opening, *rest)
        first, second = steps[:2]
        # Naming the choice is not worth a step of its own, unless the step shows the picture that was chosen.
        if first.text == you_chose(self.describe(answer)) and not any(item.picture for item in self.view().items):
            steps = (replace(second.after(first.text), picture=second.picture or first.picture), *steps[2:])
        return replace(way, steps=steps, subject=None)

    @property
    def introduction(self) -> Text:
        return _("Here is one way.")

    @property
    @abstractmethod
    def key(self) -> Answer:
        """One right answer."""

    @abstractmethod
    def describe(self, answer: Answer) -> Text:
        """An answer, for the teacher."""

    @property
    def key_in_words(self) -> Text:
        return self.describe(self.key)

    @abstractmethod
    def wrong_answers(self) -> Iterator[Answer]:
        """Some that a pupil might give, among them those that a misconception leads to."""

    def could_show(self, misconception: str) -> bool:
        return any(self.mark(answer).misconception == misconception for answer in self.wrong_answers())

    @property
    def guess(self) -> float:
        """The chance of being right without knowing how."""
        return 0.05

    @property
    def working(self) -> str | None:
        """For a question on fractions, the question and its answer as one true statement."""
        return None

    @property
    def bottoms(self) -> set[int]:
        """The denominators that the pupil is given, which a teacher may limit. By default, those in its words."""
        view = self.view()
        words = " ".join(map(str, (view.prompt, *(item.label for item in view.items))))
        return set(map(int, re.findall(r"\d/(\d+)", words)))

    def for_program(self, answer: Answer, say: Say) -> object:
        """As a person would give it: by an option's words, and not by its place."""
        return answer

    def from_program(self, given: object, say: Say) -> Answer:
        return self.read_answer(to_data(given))

    def is_sound(self) -> bool:
        """Whether these numbers make a fair question, with one right answer. Generated ones always do."""
        return True

    def check_draft(self, answer: Answer) -> Judgement:
        """Whether this could be on its way to an answer."""
        return accepted()

    def read_answer(self, data: object) -> Answer:
        answer: Answer = part({"answer": data}, "answer", self.answer_type)
        return answer

    def summary(self) -> Text:
        """For the teacher: the prompt, with its picture in words if it has no numbers of its own."""
        view = self.view()
        if view.picture and not any(map(str.isdigit, str(view.prompt))):
            return _("{prompt} ({picture})", prompt=view.prompt, picture=view.picture.words)
        return view.prompt


AnyQuestion = Question[Any]
