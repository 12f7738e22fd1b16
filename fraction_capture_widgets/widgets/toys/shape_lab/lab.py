"""The lab as a screen that knows nothing of what holds it. All its own keys begin with "lab:"."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ....core.geometry.polygon import Polygon
from ....core.messages import Capitalised, Text, _, sentences
from ....core.settings import Settings
from ....drawing.scene import XY, Gesture, Scene
from ....drawing.shapes.lab.bench import View, place_meant, place_name
from ....drawing.shapes.lab.icons import ICONS
from ....drawing.shapes.polygons import Look, polygon_scene
from ...runtime import ui
from ...runtime.pictures import picture
from ..toy import HoldingScreen
from .tools import TOOLS, Specimen, Tool

if TYPE_CHECKING:
    from ....explanations.explanation import Explanation

_COLUMN, _GAP, _TOOLS_AND_BUTTONS, _SMALLEST = 264, 10, 114, 220


class Lab(HoldingScreen[Polygon | None]):
    """Call `show` with a polygon, and put its `parts` on a page."""

    title = _("Shape lab")
    why_key = "lab:why"

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._kind = TOOLS[0]
        self._tool: Tool | None = None
        self._marks = False
        self.show(None)

    def show(self, shape: Polygon | None, letter: str = "") -> None:
        """The same tool stays in hand."""
        if shape is None:
            self._tool = None
            self.say(_("There is no shape to look at yet."))
            return
        name = _("shape {letter}", letter=letter) if letter else _("this shape")
        self._tool = self._kind(Specimen(shape, name))
        self._tell(_("{shape} has {count} sides.", shape=Capitalised(name), count=shape.side_count))

    def parts(self, width: float, height: float) -> list[ui.Child]:
        """To fill so many pixels. An open "Why?" comes below that."""
        sentence, *why = self.outcome()
        is_wide = width >= 620 or width >= 1.5 * height >= 360
        for_sentence = 92 if width < 340 else 72 if width < 520 else 52
        size: XY = width, max(height - _TOOLS_AND_BUTTONS - for_sentence, _SMALLEST)
        if is_wide:
            size = max(width - _COLUMN - _GAP, _SMALLEST), max(height, _SMALLEST)
        tool, buttons, bench = self._tool, None, ui.div("picture", style=f"height:{size[1] / 16:g}em")
        if tool:
            view = View(tool.shape, size, tool.specimen.turn, self._marks)
            scene, buttons = tool.scene(view), self._buttons(tool)
            bench = picture(scene, partial(self._touch, tool, view, scene), key="lab:at")
        # The same sentence about the next corner would not be read out.
        where = ui.div("unseen", sentences(*map(place_name, tool.places() if tool else ())), role="status")
        told = ui.div("lab-told", where, sentence, data_settled="" if tool and tool.finding() else None)
        layout = "lab" + " lab-wide" * is_wide + " lab-roomy" * (is_wide and height >= 400)
        layout += " lab-slim" * (width < 340 and not is_wide)
        style = f"--column:{_COLUMN / 16:g}em;--sentence:{for_sentence / 16:g}em"
        return [
            ui.div(layout, self._tool_row(in_two_rows=is_wide or width < 276), bench, told, buttons, style=style),
            *why,
        ]

    def view(self) -> Sequence[ui.Child]:
        width, height = self.room.card_width, self.room.height - 24
        return self.parts(width, min(max(height, 330), 440) if width >= 620 else 480)

    def still_scene(self) -> Scene | None:
        return polygon_scene(self.held, Look(marks=self._marks)) if self.held else None

    @property
    def held(self) -> Polygon | None:
        return self._tool.shape if self._tool else None

    def read(self, given: object) -> Polygon | None:
        return given if given is None or isinstance(given, Polygon) else Polygon(given)

    def take(self, value: Polygon | None) -> None:
        self.show(value)
        self.move_on()

    def _tool_row(self, *, in_two_rows: bool) -> ui.Node:
        def button(kind: type[Tool]) -> ui.Node:
            face = ui.el("span", "", ui.el("span", "", picture(ICONS[kind.key]), aria_hidden="true"), kind.label)
            pick, is_on = partial(self._pick, kind), kind is self._kind
            return ui.button(f"lab:tool:{kind.key}", face, pick, "again", pressed=is_on, enabled=bool(self._tool))

        return ui.row(*map(button, TOOLS), label=_("Tools"), classes="lab-tools" + " lab-two-rows" * in_two_rows)

    def _buttons(self, tool: Tool) -> ui.Node:
        own = (
            ui.button(f"lab:{key}", label, partial(self._do, act), "again")
            for key, (label, act) in tool.buttons().items()
        )
        marks = ui.button("lab:marks", _("Show marks"), partial(self._toggle_marks, tool), "again", pressed=self._marks)
        return ui.row(*own, marks, label=tool.label, classes="lab-buttons")

    def _pick(self, kind: type[Tool]) -> None:
        assert self._tool
        self._kind, self._tool = kind, kind(self._tool.specimen)
        self._tell()

    def _touch(self, tool: Tool, view: View, scene: Scene, gesture: Gesture) -> None:
        if (place := place_meant(gesture, view, scene)) is not None:
            self._do(partial(tool.touch, gesture, place))

    def _do(self, act: ui.Act) -> None:
        act()
        self._tell()

    def _tell(self, opening: Text = "") -> None:
        tool = self._tool
        assert tool
        finding = tool.finding()
        reason = partial(_reason, tool.key, tool.specimen.shape, tool.specimen.turn, tool.on if finding else None)
        self.say(finding or sentences(opening, tool.advice()), reason=reason)

    def _toggle_marks(self, tool: Tool) -> None:
        self._marks = not self._marks
        if not self._marks:
            return self._tell()
        shape = tool.shape
        key = sentences(
            _("Squares mark right angles.") if "right" in shape.angle_kinds else _("It has no right angles to mark."),
            _("Matching ticks mark equal sides.") if len(shape.equal_side_groups[0]) > 1 else None,
            _("Matching arrows mark parallel sides.") if shape.parallel_pairs else None,
        )
        return self.say(key, reason=partial(_reason, "marks", tool.shape, tool.specimen.turn, None))


def _reason(tool: str, shape: Polygon, turn: float, on: tuple[int, ...] | None) -> "Explanation":
    from ....explanations.shapes.lab import explain_tool

    return explain_tool(tool, shape, turn, on)
