"""How the class did on each question, and what they predicted and wrote."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...core.messages import Text
from ...exercises.forms import Predict
from ...session.record.entries import LessonId
from ...session.record.record import Record, in_time
from .asked import Asked, asked
from .evidence import CHECK_BEFORE, Observation, part_of_lesson

_HARDEST, _PUPILS_FOR_HARD = 5, 3


@dataclass
class Result:
    """Each pupil's first try at one question."""

    asked: Asked
    lesson: LessonId
    part: Text
    when: str
    right: int = 0
    hinted: int = 0
    """Right, but after a hint."""
    wrong: dict[Text, list[str]] = field(default_factory=dict)
    """Who gave each wrong answer."""

    @property
    def missed(self) -> int:
        return sum(map(len, self.wrong.values()))

    @property
    def pupils(self) -> int:
        return self.right + self.hinted + self.missed

    @property
    def commonest_first(self) -> list[tuple[Text, list[str]]]:
        return sorted(self.wrong.items(), key=lambda each: -len(each[1]))


@dataclass
class Said:
    """A prediction or a written reason. Nothing marks it."""

    asked: Asked
    when: str
    answers: dict[str, tuple[Text, bool]] = field(default_factory=dict)
    """By name, the last that they said, and whether as a pair."""

    @property
    def is_prediction(self) -> bool:
        return isinstance(self.asked.question, Predict)

    @property
    def by_answer(self) -> list[tuple[Text, list[str]]]:
        names = defaultdict[Text, list[str]](list)
        for name, (answer, _paired) in self.answers.items():
            names[answer].append(name)
        return sorted(names.items(), key=lambda each: -len(each[1]))


class Results:
    def __init__(self) -> None:
        self._marked = defaultdict[LessonId, dict[tuple[Asked, Text], Result]](dict)
        self._said = defaultdict[LessonId, dict[tuple[Asked, str], Said]](dict)
        self.own_words: dict[str, tuple[Text, Text]] = {}
        """By name, the last question that they wrote about alone, and what they wrote."""

    def add_answers(self, name: str, observations: Iterable[Observation]) -> None:
        met = set()
        for seen in observations:
            if not seen.asked:
                continue
            part = part_of_lesson(seen.place)
            if (seen.lesson, key := (seen.asked, part)) in met:
                continue
            met.add((seen.lesson, key))
            result = self._marked[seen.lesson].get(key) or Result(seen.asked, seen.lesson, part, seen.when)
            self._marked[seen.lesson][key], result.when = result, min(result.when, seen.when)
            if not seen.right:
                result.wrong.setdefault(seen.asked.answer(seen.did), []).append(name)
            result.right += seen.right and not seen.hinted
            result.hinted += seen.right and seen.hinted

    def add_said(self, name: str, record: Record) -> None:
        for entry in sorted((entry for place in record.places.values() for entry in place.said.values()), key=in_time):
            question, paired = asked(entry.data["question"]), len(entry.pupils) > 1
            said = self._said[entry.lesson].setdefault((question, entry.place), Said(question, entry.when))
            said.when = min(said.when, entry.when)
            said.answers[name] = (answer := question.answer(entry.data.get("answer"))), paired
            if question.question and not (said.is_prediction or paired):
                self.own_words[name] = question.prompt, answer

    def marked_in(self, lesson: LessonId) -> list[Result]:
        """Checks and exit questions first, and then as they were met."""
        return sorted(self._marked[lesson].values(), key=lambda result: (not result.part, result.when))

    def said_in(self, lesson: LessonId) -> list[Said]:
        return sorted(self._said[lesson].values(), key=lambda said: said.when)

    @property
    def last_said_in(self) -> LessonId | None:
        times = {lesson: max(each.when for each in said.values()) for lesson, said in self._said.items() if said}
        return max(times, key=times.__getitem__, default=None)

    @property
    def hardest(self) -> list[Result]:
        """Not from a check before a unit, which asks what has not been taught."""
        every = (
            result
            for results in self._marked.values()
            for result in results.values()
            if result.missed >= _PUPILS_FOR_HARD and result.part != CHECK_BEFORE
        )
        return sorted(every, key=lambda result: (-result.missed, result.pupils))[:_HARDEST]
