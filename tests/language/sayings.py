"""All that a game or a question says, for the tests of its wording in each language."""

from fraction_capture_widgets.games.catalogue import kind_of, moments_to_review
from fraction_capture_widgets.games.polygon_capture.hints import table_hint

from ..support.random_play import play_and_check
from ..support.wrong_answers import wrong_answers


def said_in_a_game(seed):
    """An odd seed plays Polygon Capture."""
    match = play_and_check(seed).match
    kind = kind_of(match.setup)
    said = [*kind.warnings(match.rules), *(note.message for note in match.journal)]
    said += [moment.text for moment in moments_to_review(match, [0, 1])]
    for index, step in enumerate(match.steps):
        news = kind.news(match, index)
        said += [news.text, news.for_record, news.feedback.text if news.feedback else ""]
        if seed % 2 and step.before.phase != "draw":
            said += [*table_hint(match.rules, step.before).texts, match.rules.check(step.before, step.action).message]
    return said


def said_and_shown(task):
    """Its words and its pictures, with the help for the key and for two wrong answers."""
    view, wrong = task.view(), wrong_answers(task)
    said, pictures = [view.prompt, view.hint, *(task.mark(answer).message for answer in wrong)], view.pictures
    for answer in [task.key, *[each for each in wrong if task.mark(each).allowed][:2]]:
        explanation = task.explain(answer)
        said += [task.describe(answer), explanation.title, *(step.text for step in explanation.steps)]
        pictures += [step.picture for step in explanation.steps if step.picture]
    return said, pictures
