"""Questions and answers as data, sets of them, and what the teacher's kit remembers."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.live.answers import Given, pictures_of
from fraction_capture_widgets.classroom.report.asked import asked
from fraction_capture_widgets.exercises.fixed import OwnChoice, OwnNumber, OwnPrediction, OwnWriting
from fraction_capture_widgets.exercises.registry import ask, question_from_data, question_to_data
from fraction_capture_widgets.exercises.sets import set_from_file, set_to_file
from fraction_capture_widgets.games.storage.plain_data import to_data

from ..support.screens import Driver
from .running import fuzz
from .spoiling import SAMPLES, spoilt, spoilt_files

PICTURES = {"amounts": (fcw.WrittenFraction(1, 2),), "shapes": (fcw.Polygon([(0, 0), (2, 0), (0, 1)]),)}
OWN = [
    OwnNumber(text="How much?", answer="5/6", sum="1/2 + 1/3", why="Sixths.", hint="Cut them.", **PICTURES),
    OwnChoice(text="Which is more?", options=("1/2", "1/3"), answer=0, statement="1/2 > 1/3", **PICTURES),
    OwnNumber(text="2/3 = ?/12", answer="8", gap="2/3 = ?/12", wanted_form="exact", mistakes=(("9", "counts_ticks"),)),
    OwnChoice(text="Which is more?", options=("1/2", "1/3"), answer=0, mistakes=((1, "compares_bottoms"),)),
    OwnPrediction(text="Will it fit?", options=("Yes", "No")),
    OwnWriting(text="Why?"),
]
COURSE = SAMPLES / "course-v1"


@cache
def of_kind(kind):
    return ask(kind, 0, 0, fcw.Settings())


questions = st.sampled_from(fcw.kinds()).map(of_kind) | st.sampled_from(OWN)


def a_right_answer(question):
    return to_data(question.key) if question.is_marked else "Because." if isinstance(question, OwnWriting) else 0


def use(question, sent):
    """All that a class and a report do with an answer."""
    recorded = asked(question_to_data(question))
    assert str(recorded.words) is not None and str(recorded.answer(sent)) is not None
    try:
        answer = question.read_answer(sent)
    except fcw.InputError:
        return
    if question.mark(answer).allowed:
        assert pictures_of([Given(question, answer)])
        assert not question.is_marked or question.explain(answer).steps


@fuzz(data=questions.flatmap(lambda question: spoilt([question_to_data(question)])))
def test_a_question_is_refused_or_can_be_kept_asked_and_explained(data):
    try:
        question = question_from_data(data)
    except fcw.InputError:
        return
    assert question_from_data(json.loads(json.dumps(question_to_data(question)))) == question
    use(question, a_right_answer(question))


@fuzz(given=questions.flatmap(lambda question: st.tuples(st.just(question), spoilt([a_right_answer(question)]))))
def test_an_answer_is_refused_or_can_be_marked_and_shown(given):
    use(*given)


@fuzz(3, content=spoilt_files([(COURSE / "set.json").read_bytes()]))
def test_a_set_is_refused_or_can_be_kept_and_printed(content):
    try:
        made = set_from_file("set.json", content)
    except fcw.InputError:
        return
    assert set_from_file("again.json", set_to_file(made)) == made
    assert all(question.view() for question in made.questions(1, fcw.Settings()))


KIT = {"game-designer.json": fcw.GameDesigner, "question-sets.json": fcw.SetBuilder}


@fuzz(
    4, file=st.one_of(st.tuples(st.just(name), spoilt_files([(COURSE / "my-kit" / name).read_bytes()])) for name in KIT)
)
def test_the_kit_opens_and_leaves_a_file_that_it_refuses_as_it_is(file):
    name, content = file
    with TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(content)
        screen = Driver(KIT[name](folder=folder))
        is_refused = "Cannot open" in screen.text
        for key in [key for key in screen.keys if screen.attributes(key).get("class", "").startswith("fcw-form")][:1]:
            screen.submit(key)
        assert not is_refused or Path(folder, name).read_bytes() == content
        screen.stage.close()
