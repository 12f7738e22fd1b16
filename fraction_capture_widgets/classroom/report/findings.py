"""What the observations show, and no more than they show."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

from ...core.messages import Message, Text, _
from ...core.misconceptions import MISCONCEPTIONS
from ...session.record.entries import LessonId
from ...session.record.game_copies import copies_of_games, has_gaps
from ...session.record.pupils import pupil_key
from ..course import SKILLS, progress
from .collect import Collected, OnProgress
from .evidence import Example, Observation, from_exercises, from_game, was_begun_twice

ENOUGH_ANSWERS = 3
TIMES_FOR_A_PATTERN = 2
_TOPICS, _EXAMPLES = 3, 3
LEVELS = {"secure": _("Secure"), "nearly": _("Nearly"), "help": _("Needs help"), "unknown": _("Too little evidence")}


@dataclass
class Tally:
    right: int = 0
    unaided: int = 0
    hinted: int = 0
    paired: int = 0

    @property
    def level(self) -> str:
        if self.unaided < ENOUGH_ANSWERS:
            return "unknown"
        # One slip is never a reason to name a pupil.
        return (
            "secure" if 5 * self.right >= 4 * self.unaided else "nearly" if 2 * self.right >= self.unaided else "help"
        )


@dataclass
class Pattern:
    label: Message
    lesson: LessonId
    times: int = 0
    paired: int = 0
    examples: list[Text] = field(default_factory=list)


@dataclass
class Pupil:
    name: str
    skills: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    signs: dict[str, Pattern] = field(default_factory=dict)
    exits: dict[LessonId, int] = field(default_factory=dict)
    """For each lesson that was started, how many exit questions are right."""

    @property
    def patterns(self) -> list[Pattern]:
        repeated = (pattern for pattern in self.signs.values() if pattern.times >= TIMES_FOR_A_PATTERN)
        return sorted(repeated, key=lambda pattern: -pattern.times)

    def observe(self, observations: Iterable[Observation]) -> None:
        examples = defaultdict[str, list[Example]](list)
        for seen in observations:
            if seen.skill not in SKILLS:
                continue
            tally = self.skills[seen.skill]
            tally.hinted += seen.hinted
            tally.unaided += not seen.hinted
            tally.right += seen.right and not seen.hinted
            tally.paired += seen.paired
            for name, example in seen.mistakes.items():
                if idea := MISCONCEPTIONS.get(name):
                    pattern = self.signs.setdefault(name, Pattern(idea.label, idea.lesson))
                    pattern.times += 1
                    pattern.paired += seen.paired
                    examples[name].append(example)
        for name, pattern in self.signs.items():
            for example in examples[name] if pattern.times >= TIMES_FOR_A_PATTERN else ():
                if len(pattern.examples) < _EXAMPLES and (words := example()) and words not in pattern.examples:
                    pattern.examples.append(words)


@dataclass
class Topic:
    label: Message
    lesson: LessonId
    pupils: list[tuple[str, bool]] = field(default_factory=list)
    """Each name, and whether the evidence rests on work done as a pair."""


class Findings:
    def __init__(self, collected: Collected, on_progress: OnProgress | None = None) -> None:
        self.problems, self.hand_ins = collected.problems, len(collected.hand_ins)
        self.pupils: list[Pupil] = []
        self.begun_twice: list[str] = []
        """Pupils who did the same exercise afresh in two places. That could be two pupils with one name."""
        games = set()
        for name, record in collected.records(on_progress):
            key, played = pupil_key(name), copies_of_games(record)
            games |= {game for game, copies in played.items() if copies[0].saved["log"]}
            pupil = Pupil(name, exits={lesson: done.right for lesson, done in progress(record).items()})
            pupil.observe(chain(from_exercises(record), *(from_game(copies, key) for copies in played.values())))
            self.pupils.append(pupil)
            if has_gaps(record):
                self.problems.append(_("Some moves by {name} follow a part of their game that is missing.", name=name))
            if was_begun_twice(record):
                self.begun_twice.append(name)
        self.games = len(games)
        self.skills = {
            skill: name for skill, (name, _lesson) in SKILLS.items() if any(skill in p.skills for p in self.pupils)
        }
        self.topics = self._topics()

    def _topics(self) -> list[Topic]:
        """Misconceptions first, as they say what to teach. A weak skill adds only pupils not named for its lesson."""
        ideas: dict[Message, Topic] = {}
        skills: dict[str, Topic] = {}
        for pupil in self.pupils:
            for pattern in pupil.patterns:
                on_pair_work = pattern.times - pattern.paired < TIMES_FOR_A_PATTERN
                ideas.setdefault(pattern.label, Topic(pattern.label, pattern.lesson)).pupils.append(
                    (pupil.name, on_pair_work)
                )
            for skill, tally in pupil.skills.items():
                label, lesson = SKILLS[skill]
                if tally.level == "help" and all(pattern.lesson != lesson for pattern in pupil.patterns):
                    skills.setdefault(skill, Topic(label, lesson)).pupils.append((pupil.name, bool(tally.paired)))
        return sorted([*ideas.values(), *skills.values()], key=lambda topic: -len(topic.pupils))[:_TOPICS]
