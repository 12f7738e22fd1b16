"""How each pupil is getting on, and the one thing that the teacher should do now."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Literal, NamedTuple

from ...core.messages import Text, _, listed, ngettext, sentences
from ...core.misconceptions import MISCONCEPTIONS
from ...exercises.forms import TypeIt
from ...session.record.entries import ANSWER, FIXED_SKILL, MOVE, Entry
from ...session.record.record import Place, in_time
from ..course import PLAY
from ..report.asked import asked
from .live_class import LiveClass
from .outline import Task
from .roll import Member

Mark = Literal["right", "mended", "wrong", "said", "playing", "unsent"]
"""Of one question. "mended" is right after a wrong try."""
Status = Literal["absent", "away", "help", "stuck", "finished", "idle", "working"]
WRONG_FOR_STUCK, SECONDS_FOR_IDLE = 3, 180
_SECONDS_FOR_AWAY, _RIGHT_TO_CLEAR, _NAMES_SAID = 10, 2, 4


class Standing(NamedTuple):
    """All that the grid needs from one pupil's work."""

    marks: tuple[tuple[Mark, ...], ...]
    """For each task."""
    is_stuck: bool
    is_finished: bool
    signs: Mapping[str, Sequence[Entry]]
    """By misconception, the wrong answers that they have not yet put behind them."""


class Advice(NamedTuple):
    words: Text
    task: Task | None = None
    """Where to look."""
    members: Sequence[Member] = ()
    instance: Text = ""


class Progress:
    def __init__(self, live: LiveClass, tasks: Iterable[Task]) -> None:
        self._live, self.tasks = live, tuple(tasks)
        self._known: dict[Member, tuple[int, Standing]] = {}

    def place(self, member: Member, task: Task) -> Place:
        return self._live.record_of(member, task.lesson).place(task.lesson, task.place)

    def standing(self, member: Member) -> Standing:
        if self._known.get(member, (None,))[0] != member.size:
            places = [self.place(member, task) for task in self.tasks]
            lately = (entry for place in places for entry in place.entries if entry.when >= self._live.plan.begun_at)
            answers = sorted((entry for entry in lately if entry.what == ANSWER), key=in_time)
            latest = [entry.data["correct"] for entry in answers[-WRONG_FOR_STUCK:]]
            exits = [place.is_settled for task, place in zip(self.tasks, places, strict=True) if task.is_exit]
            is_stuck = len(latest) == WRONG_FOR_STUCK and not any(latest)
            found = Standing(
                tuple(map(partial(self._marks, member), self.tasks, places)),
                is_stuck,
                bool(exits) and all(exits),
                _signs(answers),
            )
            self._known[member] = member.size, found
        return self._known[member][1]

    def _marks(self, member: Member, task: Task, place: Place) -> tuple[Mark, ...]:
        if task.setup:  # A game at one of the class's tables takes the place of the lesson's own.
            paired = (each for each in self._live.record_of(member, PLAY) if each.when >= self._live.plan.begun_at)
            return (
                ("playing",)
                if any(each.what == MOVE and each.data["log"] for each in chain(place.entries, paired))
                else ()
            )
        if place.said:
            return ("said",)
        if not (place.answers or task.is_for(member)):
            return ("unsent",)
        return tuple(
            "wrong" if number not in place.right else "mended" if number in place.missed else "right"
            for number in sorted(place.answers)
        )

    def status(self, member: Member) -> Status:
        if not is_here(member):
            return "away" if member.is_claimed else "absent"
        if member.wants_help:
            return "help"
        standing = self.standing(member)
        if standing.is_stuck:
            return "stuck"
        if standing.is_finished:
            return "finished"
        is_resting = time.monotonic() - member.active_at > SECONDS_FOR_IDLE
        return "idle" if is_resting and not self._live.plan.is_paused else "working"

    def advice(self) -> Advice:
        here = [member for member in self._live.roll if is_here(member)]
        shared, asking = self._most_shared(here), self.who_is("help")
        sharing_here, left_behind = sum(map(is_here, shared.members)) if shared else 0, None
        if not sharing_here:
            shared, left_behind = None, shared
        if shared and sharing_here > max(1, len(asking)):
            return shared
        if asking:
            words = ngettext(
                "{names} is asking for help.", "{names} are asking for help.", len(asking), names=names_of(asking)
            )
            return Advice(words, members=asking)
        if shared:
            return shared
        if stuck := self.who_is("stuck"):
            return Advice(_("Go to {names}: the last three answers were wrong.", names=names_of(stuck)), members=stuck)
        if not here:
            if left_behind:
                return left_behind._replace(words=sentences(_("Nobody is here now."), left_behind.words))
            if any(member.is_claimed or member.size for member in self._live.roll):
                return Advice(_("Nobody is here now. The projector page shows pupils how to join."))
            return Advice(_("Nobody is here yet. The projector page shows pupils how to join."))
        if len(self.who_is("finished")) == len(here):
            return Advice(_("Everyone who is here has finished the exit questions."))
        if idle := self.who_is("idle"):
            return Advice(_("Look in on {names}: nothing has been touched for three minutes.", names=names_of(idle)))
        return left_behind or Advice(
            ngettext("1 pupil is here, and is not stuck.", "{count} pupils are here, and nobody is stuck.", len(here))
        )

    def who_is(self, status: Status) -> list[Member]:
        return [member for member in self._live.roll if self.status(member) == status]

    def _most_shared(self, here: Sequence[Member]) -> Advice | None:
        """One wrong answer is no pattern. Two pupils', or two from one pupil, are. Those who are here come first."""
        found = defaultdict[str, dict[Member, Sequence[Entry]]](dict)
        for member in self._live.roll:
            for idea, signs in self.standing(member).signs.items():
                found[idea][member] = signs
        patterns = [idea for idea, signs in found.items() if sum(map(len, signs.values())) > 1]
        if not patterns:
            return None
        idea = max(patterns, key=lambda each: (len(found[each].keys() & here), len(found[each])))
        sharing, label = list(found[idea]), MISCONCEPTIONS[idea].label
        words: Text = _("{count} pupils seem to share a mistake. {mistake}.", count=len(sharing), mistake=label)
        if len(sharing) == 1:
            words = _("{name} has made one mistake more than once. {mistake}.", name=sharing[0].name, mistake=label)
        task, instance = self._where_to_look([*chain.from_iterable(found[idea].values())])
        return Advice(words, task, sharing, instance)

    def _where_to_look(self, signs: Sequence[Entry]) -> tuple[Task, Text]:
        """The task that has most of them, and an instance from that task."""
        counts = Counter((entry.lesson, entry.place) for entry in signs)
        best = max(signs, key=lambda each: (counts[each.lesson, each.place], bool(_instance(each)), in_time(each)))
        task = next(task for task in self.tasks if (task.lesson, task.place) == (best.lesson, best.place))
        return task, _instance(best)


def is_here(member: Member) -> bool:
    """A page that is being loaded again does not make a pupil away."""
    return bool(member.pages) or time.monotonic() - member.active_at < _SECONDS_FOR_AWAY


def _signs(answers: Sequence[Entry]) -> dict[str, list[Entry]]:
    """Two later questions right at the first try, on the same topic, put a mistake behind a pupil."""
    signs, tried = defaultdict[str, list[Entry]](list), set()
    right_since: dict[str, int] = {}
    for entry in answers:
        data, question = entry.data, (entry.lesson, entry.place, entry.data["number"])
        if (idea := data.get("misconception")) in MISCONCEPTIONS:
            if all((each.lesson, each.place, each.data["number"]) != question for each in signs[idea]):
                signs[idea].append(entry)
            right_since[idea] = 0
        elif data["correct"] and question not in tried:
            for idea, seen in list(signs.items()):
                right_since[idea] += _is_on_topic(entry, seen[-1])
                if right_since[idea] >= _RIGHT_TO_CLEAR:
                    del signs[idea]
        tried.add(question)
    return dict(signs)


def _is_on_topic(later: Entry, mistake: Entry) -> bool:
    """A written-out question names no skill. Its topic is any question on which the same mistake could be made."""
    if FIXED_SKILL in (skills := {later.data["skill"], mistake.data["skill"]}):
        return asked(later.data["question"]).could_show(mistake.data["misconception"])
    return len(skills) == 1


def _instance(entry: Entry) -> Text:
    """Only a sum fits on the line."""
    question = asked(entry.data["question"]).question
    if isinstance(question, TypeIt) and question.worked:
        return _("For instance: {sum} = {answer}", sum=question.worked, answer=question.describe(entry.data["answer"]))
    return ""


def names_of(members: Sequence[Member]) -> Text:
    names: list[Text] = [member.name for member in members]
    if len(names) > _NAMES_SAID:
        names[_NAMES_SAID - 1 :] = [_("{count} others", count=len(names) - _NAMES_SAID + 1)]
    return listed(names)
