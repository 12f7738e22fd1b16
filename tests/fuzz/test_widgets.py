"""What a browser sends to a widget in a notebook."""

import json
from contextlib import chdir
from tempfile import TemporaryDirectory

from hypothesis import strategies as st

from fraction_capture_widgets.widgets.lessons.page_state import PageState

from ..support.screens import Driver, Pupil
from ..widgets.test_clicking_everything import WIDGETS
from .pages import MESSAGES, SIGN_IN, send
from .running import fuzz
from .spoiling import chances, spoilt


@fuzz(15, chance=chances, messages=st.lists(spoilt(MESSAGES), min_size=12, max_size=12))
def test_no_message_breaks_a_widget(chance, messages):
    with TemporaryDirectory() as folder, chdir(folder):
        PageState.forget_all()
        page = Driver(chance.choice(list(WIDGETS.values()))())
        for message in messages:
            send(page, message, chance)
        page.stage.close()


def test_whatever_a_browser_remembers_of_who_is_working_no_work_is_lost():
    pupil = Pupil("Ada")
    pupil.answer("lowest_terms").stage.close()
    answers = pupil.events("answer")

    @fuzz(10, sign_in=spoilt([SIGN_IN]))
    def a_sign_in(sign_in):
        pupil.header.receive({"who": json.dumps(sign_in)})
        pupil.header.receive({"who": json.dumps({"token": "a-c", "pupils": ["Ada"]})})
        assert pupil.events("answer") == answers

    a_sign_in()
