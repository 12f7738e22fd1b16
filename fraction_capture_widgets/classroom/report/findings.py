"""What the observations show, and no more than they show."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain

from ...core.inputs import name_key
from ...core.messages import Message, Text, _, listed
from ...core.misconceptions import MISCONCEPTIONS
from ..course import SKILLS, progress
from .collect import Collected
from .evidence import Observation, from_exercises, from_game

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
    lesson: int
    times: int = 0
    paired: int = 0
    examples: list[Text] = field(default_factory=list)


@dataclass
class Pupil:
    name: str
    skills: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    signs: dict[str, Pattern] = field(default_factory=dict)
    exits: dict[int, int] = field(default_factory=dict)
    """For each lesson that was started, how many exit questions are right."""

    @property
    def patterns(self) -> list[Pattern]:
        repeated = (pattern for pattern in self.signs.values() if pattern.times >= TIMES_FOR_A_PATTERN)
        return sorted(repeated, key=lambda pattern: -pattern.times)

    def observe(self, seen: Observation) -> None:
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
                if len(pattern.examples) < _EXAMPLES and example not in pattern.examples:
                    pattern.examples.append(example)


@dataclass
class Topic:
    label: Message
    lesson: int
    pupils: list[tuple[str, bool]] = field(default_factory=list)
    """Each name, and whether the evidence rests on work done as a pair."""


class Findings:
    def __init__(self, collected: Collected) -> None:
        books = sorted(collected.workbooks.values(), key=lambda book: book.changed_at)
        games = [(game, book.pupils) for book in books for _place, game in book.games]
        games += [(game, ()) for game in collected.games]
        problems = dict(collected.problems)
        moves: dict[tuple[str, str, int], Observation] = {}
        # Where copies of a game differ, the latest is read last, and so stands.
        for game, pupils in sorted(games, key=lambda pair: pair[0].changed_at):
            seen = {(game.id, name_key(each.pupil), step): each for step, each in from_game(game, pupils)}
            moves |= seen
            if game.problem or not (seen or pupils):
                cause = game.problem or _("It has no moves by a named pupil.")
                problems[_("A game between {players}: {cause}", players=listed(game.players), cause=cause)] = None
        self.problems = list(problems)
        by_key = {name_key(name): Pupil(name) for book in books for name in book.pupils}
        for each in chain(*map(from_exercises, books), moves.values()):
            if each.skill in SKILLS:
                by_key.setdefault(name_key(each.pupil), Pupil(each.pupil)).observe(each)
        books_of = defaultdict(list)
        for book in books:
            for key in book.owner:
                books_of[key].append(book)
        for key, own in books_of.items():
            by_key[key].exits = dict(sorted(progress(own).items()))
        self.pupils = [by_key[key] for key in sorted(by_key)]
        self.skills = {
            skill: name for skill, (name, _lesson) in SKILLS.items() if any(skill in p.skills for p in self.pupils)
        }
        self.hand_ins, self.games = len(books), len({game.id for game, _pupils in games})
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
