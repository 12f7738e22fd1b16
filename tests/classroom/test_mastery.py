from itertools import product

import pytest

from fraction_capture_widgets.classroom.report.mastery import Try, trace

LUCKS, GAPS = (0, 1 / 4, 1 / 2, 1), (0, 1, 30, 400)


def after(marks, luck=0, gap=0):
    return trace(Try(mark == "R", luck, gap * day) for day, mark in enumerate(marks))


@pytest.mark.parametrize(("luck", "gap"), list(product(LUCKS, GAPS)))
def test_three_wrong_are_never_secure_and_six_right_always_are(luck, gap):
    for earlier in ["R" * 200, "W" * 200, *map("".join, product("RW", repeat=6))]:
        assert after(earlier + "WWW", luck, gap).level == "help"
        assert after(earlier + "R" * 6, luck, gap).level == "secure"


def test_the_order_of_answers_shows():
    assert after("WWWWWWRRRRRR")[:2] == ("secure", "up")
    assert after("RRRRRRWWWWWW")[:2] == ("help", "down")
    assert after("RRRRRRRRRRRR")[:2] == ("secure", "")


def test_one_step_is_bayes_rule():
    assert after("R").known == pytest.approx(0.3 * 0.9 / (0.3 * 0.9 + 0.7 * 0.2))
    assert after("W", luck=1 / 2).known == pytest.approx(0.3 * 0.1 / (0.3 * 0.1 + 0.7 * 0.5))


def test_a_choice_proves_less_than_a_typed_answer():
    assert (after("RRR").level, after("RRR", luck=1 / 2).level) == ("secure", "nearly")


@pytest.mark.parametrize("luck", LUCKS)
def test_thin_evidence_and_one_slip_name_nobody(luck):
    assert {after(marks, luck).level for marks in ("", "W", "WW", "RR")} == {"unknown"}
    assert "help" not in {after(marks, luck, 60).level for marks in ("RRW", "RWR", "WRR", "RRRRRW", "WWRRRRRRW")}


def test_old_answers_count_for_less():
    run = [Try(True)] * 8
    assert trace([*run, Try(False)]).level == "secure"
    assert trace([*run, Try(False, day=30)]).level == "nearly"
    assert [trace(run).has_faded(day) for day in (0, 21, 49)] == [False, False, True]
