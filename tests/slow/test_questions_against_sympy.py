"""A thousand questions of every kind and level."""

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.scope import LEVELS

from ..exercises import test_arithmetic_kinds, test_fraction_kinds, test_shape_kinds
from ..exercises.test_questions import MARKED

pytestmark = pytest.mark.hosts
JUDGES = {
    kind: tests.check_against_sympy
    for tests in (test_fraction_kinds, test_arithmetic_kinds, test_shape_kinds)
    for kind in tests.ORACLES
}


@pytest.mark.parametrize("kind", MARKED)
def test_sympy_agrees_with_every_key(kind):
    asked = [each for level in LEVELS for each in fcw.questions(kind, 1000, level=level, seed=1)]
    assert len(asked) == 3000
    for question in {each._question: each for each in asked}.values():
        JUDGES[kind](question._question)
        assert question.check(question.answer), question
        assert question.working is None or fcw.check_statement(question.working), question
