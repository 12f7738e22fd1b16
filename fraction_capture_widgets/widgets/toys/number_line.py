"""A number line with a point to move, to jump with, or to compare with another."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ...core.errors import InputError
from ...core.fractions.reading import as_number
from ...core.fractions.written import WrittenFraction, mixed, over, piece_name, plainly
from ...core.messages import Text, _, ngettext, sentences
from ...core.settings import Settings, as_settings
from ...drawing.fractions.number_line import LINE_LEVEL, Jump, Ruler, line_scene
from ...drawing.scene import Gesture, Scene
from ..runtime import ui
from ..runtime.pictures import picture
from .fraction_parts import because, cut_buttons
from .toy import Held, HoldingScreen, Toy

_TOOLS = {"move": _("Move"), "jump": _("Jump"), "compare": _("Compare")}
_MOST_STEPS, _FURTHEST, _MOST_JUMPS = 1000, 10_000, 48


def _written(number: Fraction) -> str:
    return str(plainly(WrittenFraction.of(number)))


def _within_limits(given: object) -> WrittenFraction:
    number = as_number(given).signed
    if abs(number.value) > _FURTHEST:
        raise InputError(_("The number line goes no further from 0 than {most}.", most=_FURTHEST))
    if number.denominator > _MOST_STEPS:
        raise InputError(_("The number line has at most {most} steps to each whole.", most=_MOST_STEPS))
    return number


class LineScreen(HoldingScreen[WrittenFraction]):
    title = _("Number line")

    def __init__(self, value: object, start: object, end: object, settings: Settings) -> None:
        self.settings = settings
        self._fixed = [None if each is None else _within_limits(each).value for each in (start, end)]
        low, high = self._fixed
        self._low = low if low is not None else Fraction(0 if high is None else min(0, math.ceil(high) - 1))
        self._high = high if high is not None else Fraction(max(1, math.floor(self._low) + 1))
        if self._low >= self._high:
            raise InputError(_("The line must end after it starts."))
        self._shortest = self._low, self._high
        self._points, self._chosen, self._tool = [WrittenFraction(0, 1)], 0, "move"
        self._jumps: list[Jump] = []
        middle = (self._low + self._high) / 2
        if middle.denominator > _MOST_STEPS or abs(middle) > _FURTHEST:
            middle = self._high if low is None else self._low
        self.take(self.read(WrittenFraction.of(middle) if value is None else value))

    @property
    def held(self) -> WrittenFraction:
        return self._points[0]

    def read(self, given: object) -> WrittenFraction:
        number, (low, high) = _within_limits(given), self._fixed
        if (low is not None and number.value < low) or (high is not None and number.value > high):
            raise InputError(
                _(
                    "{number} is not on this line, which goes from {low} to {high}.",
                    number=plainly(number),
                    low=_written(self._low),
                    high=_written(self._high),
                )
            )
        return number

    def take(self, value: WrittenFraction) -> None:
        self._chosen, self._jumps = 0, []
        self._place(value)
        self._shrink()
        self._describe()
        self.move_on()

    def view(self) -> Sequence[ui.Child]:
        ruler, point, is_jumping = self._ruler, self._point, self._tool == "jump"

        def stepping(key: str, label: Text, way: int) -> ui.Node:
            there = WrittenFraction(point.numerator + way, point.denominator)
            return ui.button(key, label, partial(self._go, there), "again", enabled=there.numerator in ruler.marks)

        steps = ui.row(
            stepping("left", _("← Jump") if is_jumping else _("← Step"), -1),
            stepping("right", _("Jump →") if is_jumping else _("Step →"), 1),
            ui.button("undo", _("Undo jump"), self._undo, "again", enabled=bool(self._jumps)) if is_jumping else None,
            label=_("Move the point"),
        )
        box = ui.text_field("to", "", placeholder="2/3", aria_label=_("Jump to") if is_jumping else _("Go to"))
        go = ui.submit(_("Jump there") if is_jumping else _("Go there"), "")
        typed = ui.form("go", self._go_to_typed, box, go, classes="line short")
        advice = {
            "move": _("Drag the point, or tap the line."),
            "jump": _("Drag or tap to make a jump."),
            "compare": _("Drag either point. Which is more?"),
        }[self._tool]
        sentence, *why = self.outcome()
        return [
            ui.div(
                "line spread snug",
                ui.text(advice, "prompt"),
                ui.choices("tool", _("Tools"), _TOOLS, self._tool, self._pick),
            ),
            picture(self.still_scene(), self._touch, classes="bench"),
            sentence,
            ui.div("line spread snug", steps, typed),
            self._recuts(),
            *why,
        ]

    def still_scene(self) -> Scene:
        return line_scene(self._ruler, self._points, self._chosen, self._jumps if self._tool == "jump" else None)

    @property
    def _point(self) -> WrittenFraction:
        return self._points[self._chosen]

    @property
    def _ruler(self) -> Ruler:
        return Ruler(self._low, self._high, self._point.denominator, self.room.card_width)

    def _recuts(self) -> ui.Node | None:
        steps = self._point.denominator
        finer = (
            parts
            for parts in ((2, 3, 5, 10) if steps in (1, 10) else (2, 3, 5))
            if steps * parts <= _MOST_STEPS and self._ruler._replace(steps=steps * parts).shows_steps
        )
        buttons = [
            cut_buttons(_("Cut each step into"), {parts: partial(self._recut, steps * parts) for parts in finer})
        ]
        # The point, and the start of every jump, must stay on a mark.
        fewest = math.lcm(self._point.value.denominator, *(jump.start.denominator for jump in self._jumps))
        coarser = [other for other in range(fewest, steps, fewest) if steps % other == 0]
        for other in dict.fromkeys([*coarser[-1:], *coarser[:1]]):
            label = _("Join into {pieces}", pieces=piece_name(other))
            buttons.append(ui.button(f"join:{other}", label, partial(self._recut, other)))
        return ui.row(*buttons, label=_("Cut the line again"), classes="snug") if any(buttons) else None

    def _touch(self, gesture: Gesture) -> None:
        if gesture.target != "line":
            self._chosen = int(gesture.target[-1])
        at = gesture.drop.at if gesture.drop else gesture.at
        # A point's target is wider than a small step, so a tap on the line beside it must still count.
        is_on_line = at is not None and len(self._points) == 1 and abs(at[1] - LINE_LEVEL) < 22
        if at and (gesture.drop or gesture.target == "line" or is_on_line):
            self._go(self._ruler.nearest(at[0]))
        else:
            self._describe()

    def _pick(self, tool: str) -> None:
        if tool == self._tool:
            return
        first, self._tool, self._chosen, self._jumps = self.held, tool, 0, []
        self._points = [first]
        if tool == "compare":
            marks = self._ruler.marks
            other = first.numerator + (1 if first.numerator + 1 in marks else -1 if first.numerator - 1 in marks else 0)
            self._points, self._chosen = [first, WrittenFraction(other, first.denominator)], 1
        self._describe()

    def _place(self, number: WrittenFraction) -> None:
        """The line grows to hold it, at an end that was not fixed."""
        self._points[self._chosen] = number
        self._grow_to(number.value)

    def _grow_to(self, number: Fraction) -> None:
        self._low = self._low if number >= self._low else Fraction(math.floor(number))
        self._high = self._high if number <= self._high else Fraction(math.ceil(number))

    def _shrink(self) -> None:
        """To what is on it. This is never done under a finger."""
        self._low, self._high = self._shortest
        for number in (*(point.value for point in self._points), *(jump.start for jump in self._jumps)):
            self._grow_to(number)

    def _go_to_typed(self, fields: ui.Fields) -> None:
        self._go(self.read(fields["to"]))
        self._shrink()

    def _go(self, there: WrittenFraction) -> None:
        here = self._point
        if self._tool != "jump":
            self._place(there)
        elif there.value != here.value:
            if len(self._jumps) >= _MOST_JUMPS:
                raise InputError(_("That is enough jumps for one line. Press Move to rub them out."))
            self._place(_within_limits(over(there.value, math.lcm(here.denominator, there.denominator))))
            self._jumps.append(Jump(here.value, there.value))
        self._describe()

    def _undo(self) -> None:
        self._place(over(self._jumps.pop().start, self._point.denominator))
        self._shrink()
        self._describe()

    def _recut(self, steps: int) -> None:
        old, new = self._point, over(self._point.value, steps)
        self._place(new)
        statement = f"{plainly(old)} = {plainly(new)}"
        change = (
            _("The steps are smaller, but the point did not move.")
            if steps > old.denominator
            else _("The steps are bigger, but the point did not move.")
        )
        self.say(sentences(f"{statement}.", change), reason=because(statement))

    def _describe(self) -> None:
        if len(self._points) > 1:
            told, statement = _compared(*self._points)
        elif self._jumps:
            told, statement = _jumped(self._jumps, self._point.denominator)
        else:
            told, statement = _placed(self._point), str(plainly(self._point))
        self.say(told, reason=because(statement))


def _placed(point: WrittenFraction) -> Text:
    name, steps, step = plainly(point), abs(point.numerator), plainly(WrittenFraction(1, point.denominator))
    if not steps:
        return _("The point is at 0. Each step is {step}.", step=step)
    if point.numerator > 0:
        where = ngettext("{name} is {count} step from 0.", "{name} is {count} steps from 0.", steps, name=name)
    else:
        where = ngettext(
            "{name} is {count} step to the left of 0.", "{name} is {count} steps to the left of 0.", steps, name=name
        )
    same = _("Another name for {name} is {other}.", name=name, other=mixed(point)) if mixed(point) != name else None
    return sentences(where, _("Each step is {step}.", step=step), same)


def _compared(first: WrittenFraction, second: WrittenFraction) -> tuple[Text, str]:
    one, other = plainly(first), plainly(second)
    if first.value == second.value:
        statement = f"{one} = {other}"
        return _("The points are in the same place, so {same}.", same=statement), statement
    more, less = (one, other) if first.value > second.value else (other, one)
    statement = f"{more} > {less}"
    return _("{more} is to the right of {less}, so {truth}.", more=more, less=less, truth=statement), statement


def _jumped(jumps: Sequence[Jump], steps: int) -> tuple[Text, str]:
    def name(number: Fraction) -> str:
        return str(plainly(over(number, steps))) if number else "0"

    start, end = jumps[-1]
    size = name(abs(end - start))
    if len(jumps) > 1 and not jumps[0].start and {jump.end - jump.start for jump in jumps} == {abs(end - start)}:
        sum_ = f"{len(jumps)} × {size}"
        told = _("From 0, that is {count} jumps of {size} each.", count=len(jumps), size=size)
    elif end > start:
        sum_, told = f"{name(start)} + {size}", _("A jump to the right adds.")
    else:
        sum_, told = f"{name(start)} − {size}", _("A jump to the left takes away.")
    return sentences(told, f"{sum_} = {name(end)}."), sum_ if start else name(end)


class NumberLine(Toy):
    """A point on a line from `start` to `end`. An end that is not given moves out to hold the point."""

    _trait = "value"
    value = Held(help="Where the point is, as a `WrittenFraction`. Set it from text or any fraction.")

    def __init__(
        self, value: object = None, *, start: object = None, end: object = None, settings: Settings | None = None
    ) -> None:
        super().__init__(LineScreen(value, start, end, as_settings(settings)))
