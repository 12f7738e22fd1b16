"""The controls of the review."""

from collections.abc import Callable

from ...core.messages import _
from ...session.commands import Command, LeaveReview, ShowMoment, TryMoment
from ...session.game.view import ReviewView
from ..runtime import ui

Does = Callable[[Command], ui.Act]

_HEADINGS = {"good": _("A good move"), "missed": _("A missed capture"), "mistake": _("A mistake that came back")}


def review_panel(review: ReviewView, does: Does, in_play: ui.Child) -> list[ui.Child]:
    """`in_play` is the moment's dice or cards."""
    place = review.place
    if review.stage == "solved":
        done = ui.div("middle", ui.el("p", "large", _("That works!")))
        return [done, ui.button("try", _("Try it again"), does(TryMoment())), way_back(review, does, "main wide")]
    return [
        ui.div(
            "",
            ui.el("p", "small", _("Moment {number} of {count}", number=place + 1, count=review.count)),
            ui.el("p", "title", _HEADINGS[review.moment.kind]),
        ),
        in_play,
        ui.row(
            ui.button("try", _("Try it again"), does(TryMoment()), "main wide"),
            ui.button("earlier", _("Back"), does(ShowMoment(place - 1)), "again", enabled=place > 0),
            ui.button("later", _("Next"), does(ShowMoment(place + 1)), "again", enabled=place + 1 < review.count),
            ui.button("done", _("Done"), does(LeaveReview())),
            label=_("Moments"),
            classes="foot",
        ),
    ]


def way_back(review: ReviewView, does: Does, style: str = "") -> ui.Node:
    return ui.button("back", _("Back to the review"), does(ShowMoment(review.place)), style)
