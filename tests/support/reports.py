from fraction_capture_widgets.classroom.report.collect import Collected
from fraction_capture_widgets.classroom.report.findings import Findings


def findings(*files):
    collected = Collected()
    for number, content in enumerate(files):
        collected.add(f"file{number}.json", content)
    return Findings(collected)


def tallies(report, skill="fraction_game"):
    return {pupil.name: pupil.skills.get(skill) for pupil in report.pupils}
