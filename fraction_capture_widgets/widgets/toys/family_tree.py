"""The family tree of quadrilaterals."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ...core.geometry.names import described, name_text, with_article
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import Capitalised, _, listed
from ...core.settings import Settings, as_settings
from ...drawing.shapes.family import FAMILY, family_scene, parents
from ...drawing.shapes.polygons import Look, polygon_scene
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.stage import Stage
from .toy import ToyScreen

if TYPE_CHECKING:
    from ...explanations.explanation import Explanation


def _reason(name: str, trapezoid: str) -> "Explanation":
    from ...explanations.shapes.families import explain_belonging
    from ...explanations.shapes.polygons import explain_name

    if above := parents(name, trapezoid):
        return explain_belonging(name, above, trapezoid)
    return explain_name(standard_polygon(FAMILY[name][2]), described(name, trapezoid))


class FamilyScreen(ToyScreen):
    title = _("Family tree")

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._choose("parallelogram")

    def view(self) -> Sequence[ui.Child]:
        name, trapezoid, (told, *why) = self._chosen, self.settings.trapezoid, self.outcome()
        facts = ui.div(
            "stack",
            ui.el("p", "large", Capitalised(name_text(name))),
            told,
            picture(polygon_scene(standard_polygon(FAMILY[name][2]), Look(marks=True), size=(240, 140))),
            ui.text(described(name, trapezoid).meaning, glossed=True, role="status"),
        )
        scene = family_scene(name, self._names, trapezoid, self.room.card_width)
        tree = picture(scene, lambda gesture: self._choose(gesture.target), classes="rigid")
        return [
            ui.text(_("Tap a shape. Follow the lines up to find its other names."), "prompt"),
            ui.div("split", tree, facts),
            *why,
        ]

    def _choose(self, name: str) -> None:
        trapezoid = self.settings.trapezoid
        own = standard_polygon(FAMILY[name][2]).names(trapezoid=trapezoid)
        self._chosen, self._names = name, [each for each in FAMILY if each in own]
        others = listed(with_article(each) for each in reversed(self._names) if each != name)
        also = (
            _("Every {name} is also {others}.", name=name_text(name), others=others)
            if others
            else _("Every shape in the tree is {name}.", name=with_article(name))
        )
        self.say(also, reason=partial(_reason, name, trapezoid))


class FamilyTree(Stage):
    """See which quadrilaterals are also which others."""

    def __init__(self, *, settings: Settings | None = None) -> None:
        super().__init__(FamilyScreen(as_settings(settings)))
