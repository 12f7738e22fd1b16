"""How often the report tells simulated pupils apart."""

from tests.support.simulated import READINGS, TOPICS, simulate

EACH = 500


def run() -> None:
    for topic, (_kind, idea) in TOPICS.items():
        print(f"Simulated pupils on {topic}, {EACH} of each. Read as: {', '.join(READINGS)}")
        for habit, (readings, pupils) in simulate(topic, EACH).items():
            secure = sum(each.mastery.level == "secure" for pupil in pupils for each in pupil.standings.values())
            named = sum(pattern.id == idea for pupil in pupils for pattern in pupil.held[:1])
            rates = " ".join(f"{readings[each] / EACH:4.0%}" for each in READINGS)
            print(f"  {habit:14}{rates}; Secure {secure / EACH:.0%}; {idea} named first {named / EACH:.0%}")
