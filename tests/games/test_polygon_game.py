import pytest

import fraction_capture_widgets as fcw

RECTANGLES = "all_angles_equal", "quadrilateral"
NOTHING = "all_right_angles", "no_parallel_sides"


def drawn(*cards, **options):
    game = fcw.PolygonGame(**{"seed": 1, **options})
    game.draw(*cards)
    return game


def turn(game):
    return game.phase, game.current


def refused(move, *arguments, because):
    with pytest.raises(fcw.IllegalMove, match=because):
        move(*arguments)


def test_the_printed_example():
    game = drawn("all angles have the same measure", "it is a quadrilateral")
    assert (game.cards, game.matches()) == (RECTANGLES, frozenset("DEGT"))
    verdict = game.check("DEG")
    assert (verdict.correct, verdict.allowed, bool(game.check("DEGT"))) == (False, True, True)
    game.capture("DEG")
    assert (turn(game), game.just_taken) == (("missed", 1), frozenset("DEG"))
    game.capture("T")
    assert (turn(game), game.just_taken) == (("review", 0), frozenset("T"))
    game.accept()
    assert (turn(game), game.cards, game.matches()) == (("draw", 1), (None, None), frozenset())
    assert game.piles == (frozenset("DEG"), frozenset("T"))


def test_the_printed_wild_captures_every_rectangle():
    game = drawn("all_right_angles", "wild")
    assert game.phase == "wild"
    refused(game.capture, "D", because="Name a property")
    refused(game.choose, "at most ten sides", because="too easy")
    with pytest.raises(fcw.InputError, match="about angles"):
        game.choose("a right angle")
    game.choose("opposite sides are the same length")
    assert game.matches() == frozenset("DEGT")


def test_too_easy_means_more_than_three_quarters_and_not_on_a_card():
    shapes = fcw.PolygonGame().polygons
    drawn("all_right_angles", "wild", polygons={k: shapes[k] for k in "BDEP"}).choose("at most 4 sides")
    game = drawn("all_right_angles", "wild", polygons={k: shapes[k] for k in "BDEGP"})
    refused(game.choose, "at most 4 sides", because="too easy")
    game.choose("4 sides")


def test_a_wrong_capture_stands_until_it_is_challenged():
    game = drawn(*RECTANGLES)
    game.capture("DEN")
    assert game.history[-1].outcome == {"wrong": ["N"], "missed": ["G", "T"]}
    assert (game.challenge("D"), game.challenge("N")) == (False, True)
    assert "N" in game.centre
    refused(game.challenge, "N", because="just taken")
    refused(game.undo, because="cannot take back")
    game.capture("")
    assert (turn(game), game.scores) == (("draw", 1), (2, 0))
    refused(game.challenge, "D", because="Turn over")


def test_coach_mode_refuses_with_the_reason_and_has_no_review():
    game = drawn(*RECTANGLES, mode="coach")
    refused(game.capture, "DH", because="H does not fit: it has 6 sides")
    refused(game.capture, "DZ", because="no shape “Z”. Choose from the middle")
    game.capture("D")
    game.capture("E")
    assert turn(game) == ("draw", 1)


def test_the_penalty_house_rule():
    game = drawn(*RECTANGLES, penalty=True)
    game.capture("DEN")
    assert game.challenge("N")
    assert (game.scores, game.just_taken) == ((0, 0), frozenset())
    game.capture("DB")
    assert not game.challenge("D")
    refused(game.challenge, "B", because="no shape to challenge")


def test_the_extra_card_replaces_its_own_kind_once():
    game = drawn(*RECTANGLES)
    with pytest.raises(fcw.IllegalMove) as refusal:
        game.draw_extra("side")
    assert str(refusal.value) == "Look again. At least one shape fits these cards."
    game = drawn(*NOTHING)
    refused(game.draw_extra, "side", NOTHING[1], because="face up")
    game.draw_extra("side", "one_parallel_pair")
    assert game.cards == (NOTHING[0], "one_parallel_pair")
    refused(game.draw_extra, "angle", because="one extra card")
    game.capture()
    assert turn(game) == ("missed", 1)
    refused(game.draw_extra, "angle", because="challenge")


def test_no_extra_card_follows_a_wild_and_an_extra_wild_or_steal_plays_as_usual():
    game = drawn(NOTHING[0], "wild")
    game.choose(NOTHING[1])
    refused(game.draw_extra, "angle", because="none after a Wild")
    for kind, card in (("side", "wild"), ("angle", "steal")):
        game = drawn(*NOTHING, position=("", "D"))
        game.draw_extra(kind, card)
        assert game.phase == card


def test_an_extra_steal_that_goes_back_is_replaced_by_an_angle_card():
    game = drawn(*NOTHING)
    game.draw_extra("angle", "steal")
    assert (game.phase, game.cards) == ("capture", NOTHING)
    refused(game.draw_extra, "side", because="another angle card")
    game.draw_extra("angle")
    assert game.cards[0] not in ("steal", NOTHING[0])
    game = drawn(*NOTHING, deck={"angle": [NOTHING[0], "steal"], "side": [NOTHING[1], "quadrilateral"]})
    refused(game.draw_extra, "angle", because="no other card")
    game.draw_extra("side")
    assert game.cards[1] == "quadrilateral"


def test_steal_takes_from_the_other_pile_and_a_wrong_one_goes_back_there():
    game = drawn("steal", position=("A", "DEN"))
    assert (turn(game), game.cards) == (("steal", 0), ("steal", None))
    refused(game.steal, "a right angle", "4 sides", "G", because="Choose from the other player's pile")
    refused(game.steal, "at most 9 right angles", "4 sides", "D", because="too easy")
    game.steal("a right angle", "4 sides", "DN")
    assert turn(game) == ("review", 1)
    assert game.challenge("N")
    game.accept()
    assert (turn(game), game.piles) == (("draw", 1), (frozenset("AD"), frozenset("EN")))


@pytest.mark.parametrize(("mode", "letters"), [("coach", "D"), ("challenge", "")])
def test_no_step_for_missed_polygons_follows_a_steal(mode, letters):
    game = drawn("steal", position=("", "DE"), mode=mode)
    game.steal("some_right_angle", "quadrilateral", letters)
    assert turn(game) == ("draw", 1)


def test_steal_with_nothing_to_steal_goes_back_and_is_never_the_next_card():
    assert turn(drawn("steal", position=("D", ""))) == ("draw", 0)
    put_back = 0
    for seed in range(20):
        game = fcw.PolygonGame(deck={"angle": ["steal", "all_right_angles"], "side": ["quadrilateral"]}, seed=seed)
        for _ in range(6):
            game.draw()
            game.capture()
            game.capture()
        angles = [entry.action.angle for entry in game.history if hasattr(entry.action, "angle")]
        assert "steal steal" not in " ".join(angles)
        put_back += angles.count("steal")
    assert put_back > 20


def test_a_deck_is_used_up_before_it_is_reshuffled():
    cards = ["some_acute_angle", "some_right_angle", "some_obtuse_angle"]
    game, seen = fcw.PolygonGame(deck={"angle": cards, "side": ["quadrilateral"]}, seed=5), []
    for _ in range(9):
        game.draw()
        seen.append(game.cards[0])
        game.capture()
        game.capture()
    assert [sorted(seen[start : start + 3]) for start in (0, 3, 6)] == [sorted(cards)] * 3


def test_a_reshuffle_leaves_out_the_card_in_play():
    for seed in range(10):
        game = drawn(
            NOTHING[0],
            "one_parallel_pair",
            deck={"angle": [NOTHING[0]], "side": [NOTHING[1], "one_parallel_pair", "quadrilateral"]},
            seed=seed,
        )
        for side in ("quadrilateral", NOTHING[1]):
            game.capture()
            game.capture()
            game.draw(NOTHING[0], side)
        game.draw_extra("side")
        assert game.cards[1] != NOTHING[1]


@pytest.mark.parametrize(("letters", "over"), [("D", False), ("DE", True)])
def test_the_end_comes_at_two_polygons_and_after_the_missed_step(letters, over):
    game = drawn(*RECTANGLES, position=("ABCFHIJK", "LMNOPQRS"))
    game.capture(letters)
    assert turn(game) == ("missed", 1)
    game.capture()
    assert (game.is_over, game.winner) == (over, 0 if over else None)


def test_the_game_ends_when_no_pair_of_cards_could_fit():
    game = drawn(*RECTANGLES, deck={"angle": [RECTANGLES[0]], "side": [RECTANGLES[1]]})
    game.capture("DE")
    game.capture("GT")
    game.accept()
    assert (game.phase, game.winner, len(game.centre)) == ("over", None, 16)
    assert not fcw.PolygonGame(deck={"angle": [RECTANGLES[0]], "side": ["wild"]}, position=("DEGT", "")).is_over


def test_typed_cards_can_be_taken_back_and_drawn_ones_cannot():
    game = drawn(*RECTANGLES)
    game.undo()
    refused(game.draw, "exactly 2 right angles", "quadrilateral", because="no card")
    refused(game.draw, "all_right_angles", because="side card")
    refused(game.draw, "steal", "quadrilateral", because="no side card")
    game.draw()
    refused(game.undo, because="cannot take back")
    refused(game.draw, because="Now take|Name a property")


TRIANGLE = [(0, 0), (1, 0), (0, 1)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "easy"}, "“easy”"),
        ({"penalty": 1}, "True or False"),
        ({"polygons": "mine"}, "“mine”"),
        ({"polygons": dict.fromkeys("AB", TRIANGLE)}, "3 to 60"),
        ({"polygons": dict.fromkeys(map(chr, range(0x4E00, 0x4E00 + 61)), TRIANGLE)}, "3 to 60"),
        ({"polygons": dict.fromkeys(["A", "B", "CD"], TRIANGLE)}, "one character"),
        ({"polygons": {"A": TRIANGLE, "B": TRIANGLE, "C": TRIANGLE[:2]}}, "Shape C"),
        ({"deck": {"angle": ["steal"]}}, "two lists"),
        ({"deck": {"angle": ["steal"], "side": ["wild"]}}, "needs a property card"),
        ({"deck": {"angle": ["a right angle"], "side": []}}, "needs a card"),
        ({"deck": {"angle": ["wild"], "side": ["wild"]}}, "belongs"),
        ({"deck": {"angle": ["quadrilateral"], "side": ["wild"]}}, "about sides"),
        ({"position": ("A", "A")}, "both piles"),
        ({"position": ("Z", "")}, "lacks"),
    ],
)
def test_a_bad_option_names_its_cause(options, cause):
    with pytest.raises(fcw.InputError, match=cause):
        fcw.PolygonGame(**options)
