"""Simulated pupils, who answer real questions. Their habits are made up, and are not the mastery model's."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.registry import SKILL_OF, ask, question_to_data
from fraction_capture_widgets.games.chance import Chance
from fraction_capture_widgets.games.storage.plain_data import to_data
from fraction_capture_widgets.session.record.entries import ANSWER, SAID, new_entry
from fraction_capture_widgets.session.record.work_files import hand_in_file

from .reports import findings

START = datetime(2026, 9, 7, 10, tzinfo=UTC)
DAYS, IN_A_SITTING = (0, 2, 23), 6
TOPICS = {
    "typed sums": ("add_fractions", "adds_tops_and_bottoms"),
    "chosen comparisons": ("compare_fractions", "bigger_denominator_is_bigger"),
}
HABITS = {
    "knowing": lambda _number: 92,
    "learning": lambda number: min(92, 9 * number),
    "forgetting": lambda number: 92 if number < 2 * IN_A_SITTING else 15,
    "guessing": lambda _number: 0,
    "misconception": lambda _number: 92,
}
"""How often in a hundred each works a question out. Otherwise they guess."""
READINGS = (*HABITS, "undecided")


@cache
def question_with_answers(kind, number):
    """And its wrong answers, by the misconception that each shows."""
    question, wrong = ask(kind, "simulated", number, fcw.Settings()), {}
    for answer in question.wrong_answers():
        if (verdict := question.mark(answer)).allowed and not verdict.correct:
            wrong[answer] = verdict.misconception
    return question, wrong


def answer_entry(pupils, question, answer, minutes=None, lesson=5, place=None, number=0, **parts):
    """So many minutes after `START`, or else now."""
    data = {"number": number, "skill": SKILL_OF.get(question.kind, "set"), "question": question_to_data(question)}
    data["answer"] = to_data(answer)
    if question.is_marked:
        verdict = question.mark(answer)
        data |= {"correct": verdict.correct, "misconception": verdict.misconception}
    if minutes is not None:
        data["when"] = (START + timedelta(minutes=minutes)).isoformat(timespec="microseconds")
    return new_entry(pupils, lesson, place or question.kind, ANSWER if question.is_marked else SAID, data | parts)


def simulated_hand_in(name, habit, topic):
    (kind, idea), chance, entries = TOPICS[topic], Chance("simulated", name, topic), []
    for number, drawn in enumerate(chance.shuffled(range(60))[: len(DAYS) * IN_A_SITTING]):
        question, wrong = question_with_answers(kind, drawn)
        faulty = [answer for answer, shown in wrong.items() if shown == idea]
        if habit == "misconception" and faulty and chance.percent(80):
            answer = faulty[0]
        elif chance.percent(HABITS[habit](number)) or chance.percent(round(100 * question.guess)):
            answer = question.key
        else:
            answer = chance.choice(list(wrong))
        minutes = 24 * 60 * DAYS[number // IN_A_SITTING] + number
        entries.append(answer_entry((name,), question, answer, minutes, number=number))
    return hand_in_file((name,), entries)


def reading(pupil, topic):
    """What a teacher would take from the report."""
    kind, _idea = TOPICS[topic]
    level, trend, *_rest = pupil.standings[SKILL_OF[kind]].mastery
    if pupil.held:
        return "misconception"
    if trend == "down":
        return "forgetting"
    return {"secure": "learning" if trend else "knowing", "help": "guessing"}.get(level, "undecided")


def simulate(topic, each):
    """For each habit, how many pupils were read in each way, and the pupils."""
    found = {}
    for habit in HABITS:
        pupils = findings(*(simulated_hand_in(f"{habit} {n}", habit, topic) for n in range(each))).pupils
        found[habit] = Counter(reading(pupil, topic) for pupil in pupils), pupils
    return found
