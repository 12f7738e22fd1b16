"""What all toys share: each action ends in a sentence and a "Why?", and what the toy holds is a trait."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

import traitlets

from ...core.messages import Text, _
from ..runtime import ui
from ..runtime.presenter import one_at_a_time
from ..runtime.screen import Screen
from ..runtime.stage import Stage

if TYPE_CHECKING:
    from ...explanations.explanation import Explanation
    from ..stepper import Stepper

V = TypeVar("V")
Reason = Callable[[], "Explanation"]
"""It imports what it needs when it is called, so that a toy does not wait for SymPy."""


class ToyScreen(Screen):
    reason: Reason | None = None
    why_key = "why"
    _stepper: "Stepper | None" = None

    def say(self, message: Text, tone: str = "", reason: Reason | None = None) -> None:
        super().say(message, tone)
        self.reason, self._stepper = reason, None

    def outcome(self) -> list[ui.Child]:
        """The sentence, which belongs just below the picture, with its "Why?"."""
        is_open = self._stepper is not None
        why = ui.button(self.why_key, _("Why?"), self._toggle_reason, aria_expanded=str(is_open).lower())
        words = ui.text(self.message, glossed=True) if self.message else None
        told = ui.div("", words, role="status", data_spoken="outcome")
        buttons = ui.div("line", ui.speaker("outcome") if self.message else None, why if self.reason else None)
        # Once its reason is open, that is what must be in view.
        line = ui.div(f"outcome {self.tone}", told, buttons, data_reveal="" if self.tone and not is_open else None)
        if self._stepper is None:
            return [line]
        title = ui.text(self._stepper.explanation.title, "title")
        return [line, ui.div("panel stack", title, self._stepper.view(), data_reveal="")]

    def _toggle_reason(self) -> None:
        if self._stepper or not self.reason:
            self._stepper = None
            return
        told, tone, reason = self.message, self.tone, self.reason
        self.say(_("Working it out…"), reason=reason)
        self.refresh(at_once=True)
        from ..stepper import Stepper

        self.say(told, tone, reason)
        self._stepper = Stepper(reason())


class HoldingScreen(ToyScreen, Generic[V]):
    """A toy that holds something which a notebook can read and set."""

    @property
    def held(self) -> V:
        raise NotImplementedError

    def read(self, given: object) -> V:
        """What the toy would hold if it were given this. It changes nothing, and raises InputError."""
        raise NotImplementedError

    def take(self, value: V) -> None:
        """Hold something that `read` has passed, and say so."""
        raise NotImplementedError


class Held(traitlets.Any):
    """A trait that only its toy checks."""

    allow_none = False  # Or traitlets would pass None unchecked.


class Toy(Stage):
    """A subclass declares the trait that it names, as a `Held`."""

    _trait: ClassVar[str]
    _screen: HoldingScreen[Any]

    def __init__(self, screen: HoldingScreen[Any]) -> None:
        super().__init__(screen)
        self._follow_screen()
        self._register_validator(lambda _toy, proposal: self._checked(proposal["value"]), [self._trait])
        self.observe(self._lead_screen, self._trait)
        screen.after_gesture.add(self._follow_screen)

    def _checked(self, given: object) -> object:
        # A pupil can build what no notebook could ask for, such as 1/23 + 1/24.
        held = self._screen.held
        return held if type(given) is type(held) and given == held else self._screen.read(given)

    def _follow_screen(self) -> None:
        if getattr(self, self._trait) != self._screen.held:
            self._publish(**{self._trait: self._screen.held})

    def _lead_screen(self, change: dict[str, Any]) -> None:
        with one_at_a_time:
            if change["new"] != self._screen.held:
                self._screen.take(change["new"])
                self._screen.refresh()
