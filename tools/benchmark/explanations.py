"""A warm "Why?", from the press to the page, and how often a wrong answer is given a name."""

import fraction_capture_widgets as fcw
from tests.support.screens import Driver
from tests.support.wrong_answers import naming_rates

from .measuring import milliseconds, result, slowest


def presses(board: type, games: int) -> list[float]:
    times = []
    for seed in range(games):
        screen = Driver(board(seed=seed))
        while not screen.stage.game.is_over:
            fcw.Computer("easy", seed).play(screen.stage.game)
            if "why" in screen.keys:
                message = screen.message("why")
                times.append(milliseconds(lambda screen=screen, message=message: screen.receive(message)))
                screen.press("close")
        screen.stage.close()
    return times


def run() -> None:
    fcw.explain("3/4 = 6/8")
    slowest("a warm Why? in Fraction Capture", presses(fcw.FractionCapture, 15), 100)
    slowest("a warm Why? in Polygon Capture", presses(fcw.PolygonCapture, 40), 100)
    for what, rate in naming_rates(2000).items():
        is_known = what == "procedures"
        target, is_met = ("at least 95%", rate >= 0.95) if is_known else ("under 5%", rate < 0.05)
        result(f"wrong answers that are named ({what})", f"{rate:.1%}", target, is_met)
