"""A question is data: its kind, and its numbers. Each kind is a frozen dataclass whose fields are those numbers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from ..core.judgement import Judgement, accepted
from ..core.messages import Text, _
from ..core.settings import Settings
from ..drawing.scene import Scene
from ..explanations.explanation import Explanation, Step
from ..games.chance import Chance
from ..games.storage.plain_data import part

Answer = TypeVar("Answer")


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
    """Where the items can go, if they are to be sorted."""


@dataclass(frozen=True)
class Question(ABC, Generic[Answer]):
    kind: ClassVar[str]
    answer_type: ClassVar[Any]
    """What an answer must be, to be read from data."""

    @classmethod
    @abstractmethod
    def generate(cls, chance: Chance, settings: Settings) -> Self: ...

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def mark(self, answer: Answer) -> Judgement:
        """An answer that is not `allowed` is unfinished, and does not count as a try."""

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
        return replace(way, steps=(*self.about(answer), opening, *rest), subject=None)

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
