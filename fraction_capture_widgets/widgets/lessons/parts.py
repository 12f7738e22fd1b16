"""The parts of a lesson other than its exercises: the name and hand-in, the contents, and games."""

import re
from collections.abc import Callable, Sequence

from ...classroom.course import LESSONS, QUESTIONS_FOR_STARS, progress
from ...core.messages import _, listed
from ...drawing.games import game_scene
from ...drawing.scene import Scene
from ...games.saves import AnyGame, Keeper
from ...games.storage.files import HAND_IN, decode
from ...session.record.workbook import Workbook
from ..boards.board import Board
from ..runtime import ui
from ..runtime.screen import Host, Screen
from .desk import Desk, DeskScreen


class HeaderScreen(DeskScreen):
    title = _("Who is working?")

    def view(self) -> Sequence[ui.Child]:
        desk, pupils = self.desk, self.desk.book.pupils
        resume = ui.upload("resume", _("Go on from a handed-in file"), self._resume)
        notes = ui.status(self.message, self.tone), ui.status(desk.trouble or "", "wrong")
        if desk.must_ask or not pupils:
            # "Run All Cells" leaves the page at its last cell, so ask to be brought into view.
            arriving = None if self.host and self.host._is_watched else ""
            return [*desk.question(), ui.div("line", resume, data_arrive=arriving), *notes]
        return [
            ui.el("p", "title", _("Working: "), ui.verbatim(listed(pupils))),
            ui.div(
                "line",
                ui.button("hand-in", _("Hand in"), self._hand_in, "main"),
                ui.button("leave", _("Someone else"), desk.leave),
                resume,
            ),
            *notes,
        ]

    def _hand_in(self) -> None:
        self.desk.save()  # This brings in what another tab has saved.
        book = self.desk.book
        name = f"lesson-{book.lesson:02}-" + re.sub(r"\W+", "-", "-".join(book.pupils)).strip("-") + ".json"
        self.download(name, book.to_file())
        self.say(
            _("Your work is in your downloads. Give that file to your teacher, or keep it to go on later."), "good"
        )

    def _resume(self, files: ui.Upload) -> None:
        self.desk.take_back(decode(*files[0], {HAND_IN: Workbook.from_data}))
        self.say(_("Your work is back."), "good")


class ContentsScreen(DeskScreen):
    title = _("Your progress")

    def content(self) -> Sequence[ui.Child]:
        desk = self.desk
        stars = progress([desk.book, *desk.shelf.workbooks_of(desk.book)])
        upcoming = next((number for number in range(len(LESSONS)) if stars.get(number, 0) < QUESTIONS_FOR_STARS), None)
        rows = []
        for number, lesson in enumerate(LESSONS):
            earned = stars.get(number, 0)
            state = _("Done") if earned == QUESTIONS_FOR_STARS else _("Started") if number in stars else ""
            tally = ui.stars(earned, QUESTIONS_FOR_STARS, _("{count} of 3", count=earned))
            rows.append(
                (str(number), lesson.title, tally, ui.el("b", "", _("Do this next")) if number == upcoming else state)
            )
        table = ui.table((_("Lesson"), _("Title"), _("Exit questions"), _("Progress")), rows)
        return [table, ui.row(ui.button("update", _("Update"), self.load))]


class _Place:
    """Keeps a board's games in the open workbook."""

    def __init__(self, desk: Desk, place: str) -> None:
        self._desk, self._book, self._place = desk, desk.book, place

    def resume(self) -> AnyGame | None:
        return self._book.latest_game(self._place)

    def keep(self, game: AnyGame) -> str | None:
        return self._desk.keep_game(self._book, self._place, game)


class GameScreen(DeskScreen):
    """A board or a designer whose games belong to whoever is working."""

    def __init__(self, desk: Desk, place: str, make: Callable[[Keeper], Screen]) -> None:
        self._place, self._make = place, make
        super().__init__(desk)

    def load(self) -> None:
        self.inner = self._make(_Place(self.desk, self._place))
        self.title = self.inner.title
        if isinstance(self.inner, Board):
            self.inner.on_class_settings = self.desk.use_settings
        if self.host:
            self.inner.attach(self.host)

    def settings_changed(self) -> None:
        if isinstance(self.inner, Board) and (game := self.inner.real_game)._setup.settings != self.settings:
            game._reseat(game.players, settings=self.settings)

    def attach(self, host: Host) -> None:
        super().attach(host)
        self.inner.attach(host)

    def hidden_scene(self) -> Scene | None:
        return game_scene(self.inner.game) if isinstance(self.inner, Board) else None

    def showing(self) -> Screen:
        return self if self.desk.must_ask else self.inner.showing()
