"""The family tree of quadrilaterals."""

from collections.abc import Sequence

from ...core.geometry.names import described, name_text, with_article
from ...core.geometry.standard_polygons import standard_polygon
from ...core.messages import Capitalised, _, listed
from ...core.settings import Settings, as_settings
from ...drawing.scene import Gesture
from ...drawing.shapes.polygons import Look, polygon_scene
from ...drawing.shapes.sorting import FAMILY, family_scene
from ..runtime import ui
from ..runtime.pictures import picture
from ..runtime.screen import Screen
from ..runtime.stage import Stage


class FamilyScreen(Screen):
    title = _("Family tree")

    def __init__(self, settings: Settings) -> None:
        self.settings, self._chosen = settings, "parallelogram"

    def view(self) -> Sequence[ui.Child]:
        name, trapezoid = self._chosen, self.settings.trapezoid
        shape = standard_polygon(FAMILY[name][2])
        names = [each for each in FAMILY if each in shape.names(trapezoid=trapezoid)]
        meaning = described(name, trapezoid).meaning
        others = listed(with_article(each) for each in reversed(names) if each != name)
        also = (
            _("Every {name} is also {others}.", name=name_text(name), others=others)
            if others
            else _("Every shape in the tree is {name}.", name=with_article(name))
        )
        facts = ui.div(
            "stack",
            ui.el("p", "large", Capitalised(name_text(name))),
            picture(polygon_scene(shape, Look(marks=True), size=(240, 160))),
            ui.text(meaning),
            ui.text(also, "note"),
            role="status",
        )
        tree = picture(family_scene(name, names, trapezoid), self._choose)
        return [
            ui.text(_("Tap a shape. Follow the lines up to find its other names."), "prompt"),
            ui.div("split", tree, facts),
        ]

    def _choose(self, gesture: Gesture) -> None:
        self._chosen = gesture.target


class FamilyTree(Stage):
    """See which quadrilaterals are also which others."""

    def __init__(self, *, settings: Settings | None = None) -> None:
        super().__init__(FamilyScreen(as_settings(settings)))
