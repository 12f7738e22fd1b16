"""A pupil's way in: the class word, their name, and then the lesson."""

import asyncio
import time
from urllib.parse import quote

from ...classroom.live.words import is_the_word
from ...core.errors import InputError
from ...core.messages import Text, _
from ...widgets.runtime.presenter import logger
from ..handlers import ClassHandler
from ..service import Refused
from .service import OwnComputer

_FIRST_WAIT, _LATER_WAITS = 1.5, 8
_LAST_GUESS = 12
"""What the last one costs, so that a minute passes before the next."""
_NOT_LET_IN = _("Your teacher did not let you use that name. Is it yours?")
_SIGNED_OUT = _("The name that was used here has moved to another device, or has left the class.")
_NOT_THE_WORD = _("That is not the class word. Look at the projector, and try again.")


class OwnHandler(ClassHandler):
    @property
    def service(self) -> OwnComputer:
        service: OwnComputer = self.settings["fraction_capture"]
        return service

    def go_to_lesson(self) -> None:
        self.redirect(f"/lessons/{quote(self.service.live.plan.lesson)}.ipynb", status=303)


class JoinHandler(OwnHandler):
    async def get(self) -> None:
        service, roll = self.service, self.service.live.roll
        if member := service.member_at(self):
            if "waiting" in self.request.arguments:
                self.go_to_lesson()
            else:
                self._ask("again", name=member.name)
        elif (knock := roll.knock_of(service.remembered(self, "pupil"))) and not knock.is_refused:
            self._ask("waiting", name=knock.member.name)
        elif await self._knows(self.get_argument("word", "") or service.remembered(self, "word")):
            self._ask_name(_NOT_LET_IN if knock else _SIGNED_OUT if service.remembered(self, "pupil") else "")
        else:
            self._ask("word")

    async def post(self) -> None:
        service, roll = self.service, self.service.live.roll
        member, word = service.member_at(self), self.get_body_argument("word", "")
        if "leave" in self.request.body_arguments:
            if member:
                roll.sign_out(member)
            service.remember(self, "pupil", "")
            self.redirect("/", status=303)
        elif member and "name" in self.request.body_arguments:  # From a page that was opened before they joined.
            self.redirect("/", status=303)
        elif member:
            self.go_to_lesson()
        elif not await self._knows(word):
            self._ask("word", _NOT_THE_WORD)
        elif (name := self.get_body_argument("name", None)) is None:
            self._ask_name()
        else:
            try:
                name = roll.as_listed(name)
                if not (service.live.plan.takes_new_names or roll.named(name)):
                    raise InputError(_("That name is not on the class list. Pick yours, or ask your teacher."))
                if not (roll.named(name) or service.may_add_a_name(self)):
                    raise InputError(
                        _("Too many names have been added from this device. Ask your teacher to add yours.")
                    )
                service.remember(self, "pupil", roll.ask_for(name))
            except InputError as error:
                self._ask_name(error.reason)
            else:
                self.redirect("/?waiting", status=303)

    async def _knows(self, word: str) -> bool:
        guesses = self.service.guesses_from(self)
        if guesses.left < 1:
            await asyncio.sleep(1)
            raise Refused(429, _("There have been too many tries from this device. Wait a minute."))
        if not (is_right := is_the_word(word, self.service.live.word)) and word:
            guesses.spend(1 if guesses.left >= 2 else _LAST_GUESS)
        return is_right

    def _ask_name(self, problem: Text = "") -> None:
        live = self.service.live
        self.service.remember(self, "word", live.word)
        self._ask("name", problem, word=live.word, names=[member.name for member in live.roll])

    def _ask(self, stage: str, problem: Text = "", **values: object) -> None:
        self.show(
            "join.html",
            title=_("Join the class"),
            stage=stage,
            problem=problem,
            xsrf=self.xsrf_token.decode(),
            **values,
        )


class LessonHandler(OwnHandler):
    async def get(self, stem: str) -> None:
        service = self.service
        if not (member := service.member_at(self)):
            self.redirect("/")
            return
        await self.hold_to_rate(service.pupil_at_page(self))
        plan, is_waiting = service.live.plan, "waiting" in self.request.arguments
        if stem not in service.notebooks or (stem != plan.lesson and (plan.steps or not member.has_arrived)):
            self.go_to_lesson()
            return
        member.active_at = time.monotonic()
        page = await service.kernels.page(
            member, stem, service.notebooks[stem].cells, service.allowances[member].lessons.take, self.language
        )
        await asyncio.wait([page], timeout=_LATER_WAITS if is_waiting else _FIRST_WAIT)
        if not page.done():
            words = _("Hello, {name}. Your lesson is on its way.", name=member.name)
            self.show("notice.html", title=_("Getting ready…"), words=words, again=f"{self.request.path}?waiting")
        elif service.member_at(self) is not member:
            self.redirect("/")
        elif page.exception():
            logger.error("A lesson could not be run", exc_info=page.exception())
            raise Refused(
                500, _("The lesson did not start. Load this page again. If that does not help, tell your teacher.")
            )
        elif is_waiting or service.kernels.of[member].showing != (stem, member.visit):
            self.redirect(self.request.path)
        else:
            self.finish(page.result())


class KeepKernelHandler(OwnHandler):
    """Voilà asks for its kernel to be stopped as a page closes. Ours is kept, for the pupil to come back to."""

    def check_xsrf_cookie(self) -> None:
        pass

    def post(self) -> None:
        self.set_status(204)
