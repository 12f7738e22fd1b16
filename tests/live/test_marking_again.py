"""The class believes no verdict, roll or name that a kernel sends."""

import copy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import CHECKS
from fraction_capture_widgets.games.saves import match_to_file

from ..support.screens import Driver, answer_on


def forged(event, **changes):
    return copy.deepcopy(event) | {"id": "forged"} | changes


def refusal(room, pupil, event):
    return str(room.live.take(pupil.member, [event]).get(event["id"]))


def played(room, pupil, game="fraction_capture", steps=12):
    """What the pupil's kernel would send for a game, which the class has not had."""
    pupil.link.loses, board = "request", Driver(getattr(pupil.lesson, game)(seed=3))
    for _step in range(steps):
        fcw.Computer("easy", 1).play(board.game)
    return [entry.data for entry in board.stage._screen.device.record]


def test_a_wrong_answer_that_says_it_is_right_is_kept_as_wrong_with_its_misconception(room):
    ana = room.join("Ana")
    ana.sum.submit("answer", answer="2/5")
    room.live.take(ana.member, [forged(ana.link.sent[0], correct=True, misconception=None, skill="angles")])
    assert [(e["correct"], e["misconception"], e["skill"]) for e in room.work("Ana")] == [
        (False, "adds_tops_and_bottoms", "set")
    ] * 2


def test_a_question_with_its_key_changed_or_from_elsewhere_is_refused(room):
    ana = room.join("Ana")
    ana.sum.submit("answer", answer="2/5")
    answer_on(ana.practice)
    own, drill = ana.link.sent
    rekeyed = forged(own)
    rekeyed["question"]["numbers"] |= {"answer": "2/5", "sum": ""}
    for event in (
        rekeyed,
        forged(drill, place="exit:lowest_terms"),
        forged(drill, place="exit:lowest_terms", again="x"),
        forged(own, question="2 + 2"),
    ):
        assert refusal(room, ana, event) == "That is not a question from this place in the lesson."
    assert refusal(room, ana, forged(own, what="said")) == "That is not an answer to the question."
    assert len(room.work("Ana")) == 2


def test_work_in_another_pupils_name_is_filed_under_its_sender(room):
    ana, _ben = room.join("Ana"), room.join("Ben")
    ana.sum.submit("answer", answer="2/5")
    room.live.take(ana.member, [forged(ana.link.sent[0], pupils=["Ben"])])
    assert "own name" in refusal(room, ana, forged(ana.link.sent[0], id="pair", pupils=["Ana", "Ben"]))
    assert ([event["pupils"] for event in room.work("Ana")], room.work("Ben")) == ([["Ana"], ["Ana"]], [])


@pytest.mark.parametrize("game", ["fraction_capture", "polygon_capture"])
def test_an_honest_game_is_taken_whole_even_across_a_restart(room, game):
    events = played(room, room.join("Ana"), game, steps=14)
    for part in (events[:5], events[5:], events):
        room.restart()
        assert room.live.take(room.live.roll.named("Ana"), part) == {}
    assert len(room.work("Ana", "move")) == len(events) - 1 > 10


def test_a_chosen_roll_an_illegal_move_and_a_false_outcome_are_refused(room):
    ana = room.join("Ana")
    events = played(room, ana)
    moves = [event for event in events if event.get("log")]
    roll = next(move for move in moves if move["log"][0]["do"] == "roll")
    claim = next(move for move in moves[moves.index(roll) :] if move["log"][0]["do"] == "claim")
    room.live.take(ana.member, events[: events.index(claim)])

    def with_step(move, **changes):
        return forged(move, log=[move["log"][0] | changes])

    first = roll["log"][0]["first"] % 6 + 1
    for cheat in ({"first": first, "faces": [first, roll["log"][0]["second"]]}, {"faces": []}):
        assert (
            refusal(room, ana, with_step(roll, **cheat))
            == "In a class, the computer rolls the dice and draws the cards."
        )
    assert (
        refusal(room, ana, with_step(claim, outcome={"captured": [0, 1, 2]}))
        == "The rules give that move another outcome."
    )
    assert refusal(room, ana, with_step(claim, sections=[[0, 24]])) not in ("None", "That message cannot be read.")
    assert "cannot take back a roll" in refusal(room, ana, forged(claim, keep=0, log=[]))
    assert "does not have" in refusal(room, ana, forged(claim, after="nothing"))
    assert room.live.take(ana.member, events) == {}
    assert "forged" not in [event["id"] for event in room.work("Ana", "move")]


def test_a_board_in_a_class_has_no_real_dice_and_no_way_to_change_pupil(room):
    ana = room.join("Ana")
    for game, first in (("fraction_capture", "roll"), ("polygon_capture", "draw")):
        keys = Driver(getattr(ana.lesson, game)()).keys
        assert (first in keys, {"real", "leave"} & set(keys)) == (True, set())
    designer = Driver(ana.lesson.designer())
    designer.press("try")
    assert ("roll" in designer.keys, "real" in designer.keys) == (True, False)
    board = Driver(ana.lesson.fraction_capture())
    board.press("new")
    board.upload("open", {"game.json": match_to_file(fcw.FractionGame().match)})
    assert ("a saved game cannot be opened" in board.text, "Change" in board.text) == (True, False)
    assert not {"leave", "resume", "hand-in"} & set(Driver(ana.lesson._header()).keys)


def test_a_check_and_a_question_asked_twice_are_taken(room):
    ana = room.join("Ana")
    contents = Driver(ana.lesson.contents())
    contents.press("check:shapes:before")
    for _question in CHECKS["shapes"]:
        contents.press("unknown")
    twice = Driver(ana.lesson.exit_questions("count_sides", "count_sides"))
    answer_on(answer_on(twice).presses("next") or twice)
    assert [event["correct"] for event in room.work("Ana")] == [False] * len(CHECKS["shapes"]) + [True, True]


@pytest.mark.parametrize("loses", ["request", "reply"])
def test_work_that_did_not_get_through_says_so_and_arrives_once(room, loses):
    ana = room.join("Ana")
    ana.link.loses = loses
    ana.sum.submit("answer", answer="2/5")
    ana.sum.submit("answer", answer="5/6")
    assert ("has not reached your class" in ana.sum.text, "rescue" in ana.sum.keys) == (True, True)
    ana.link.loses, ana.sum.stage._screen.device._next_look = None, 0
    assert "Saved with your class" in ana.sum.beat().text
    assert [event["answer"] for event in room.work("Ana")] == ["2/5", "5/6"]


def test_refused_work_is_never_called_saved(room):
    ana = room.join("Ana")
    Driver(ana.lesson.fraction_capture()).game.roll(1, 2)
    ana.sum.submit("answer", answer="5/6")
    assert ("Saved with your class" in ana.sum.text, "rescue" in ana.sum.keys, len(room.work("Ana"))) == (
        False,
        True,
        1,
    )


def test_new_work_is_kept_after_a_deletion_whatever_its_clock_says(room, monkeypatch):
    room.live.erase()
    monkeypatch.setattr("fraction_capture_widgets.session.record.entries.now", lambda: "2001-01-01T00:00:00+00:00")
    room.join("Ana").sum.submit("answer", answer="5/6")
    assert len(room.work("Ana")) == 1


def test_a_pupil_whose_work_is_over_the_limit_is_told(room):
    ana = room.join("Ana")
    ana.member.size = 46_000_000
    ana.sum.submit("answer", answer="5/6")
    assert ("may take 45 MB" in ana.sum.text, room.work("Ana")) == (True, [])


def test_on_a_hub_work_done_while_the_class_was_down_comes_later_but_deleted_work_stays_deleted(room):
    room.join("Ana")
    room.come_back("Ana", is_hub=True, loses="request").sum.submit("answer", answer="2/5")
    assert room.work("Ana") == []
    room.come_back("Ana", is_hub=True).sum.beat()
    assert [event["answer"] for event in room.work("Ana")] == ["2/5"]
    room.live.erase()
    room.join("Ana", is_hub=True).sum.beat()
    assert room.work("Ana") == []


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def paths(value, path=()):
    yield path
    parts = value.items() if isinstance(value, dict) else enumerate(value[:3]) if isinstance(value, list) else ()
    for key, inner in parts:
        yield from paths(inner, (*path, key))


def test_whatever_is_done_to_an_entry_it_is_refused_or_the_teachers_screens_still_work(room):
    ana = room.join("Ana")
    ana.sum.submit("answer", answer="2/5")
    ana.words.submit("answer", answer="Because.")
    answer_on(ana.exit)
    events = played(room, ana, steps=3)
    room.live.take(ana.member, events)

    @settings(max_examples=300, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(st.data())
    def spoil(data):
        event = forged(data.draw(st.sampled_from(events)), id=str(data.draw(st.uuids())))
        *way, last = data.draw(st.sampled_from(list(paths(event))[1:]))
        inner = event
        for key in way:
            inner = inner[key]
        inner[last] = data.draw(VALUES)
        room.live.take(ana.member, [event])

    spoil()
    teacher = room.teacher()
    for key in ("task:1a", "later", "later", "later", "tab:4"):
        teacher.press(key)
        assert "went wrong" not in teacher.text
    assert "Download to print" in teacher.text
