"""The forms that add a part to a set: some questions of one of our kinds, or one of the teacher's own."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field

from ...classroom.course import SKILLS
from ...core.errors import InputError
from ...core.inputs import typed_numbers
from ...core.messages import Text, _
from ...core.settings import Settings
from ...exercises.fixed import OwnChoice, OwnNumber, OwnPrediction, OwnWriting
from ...exercises.question import AnyQuestion
from ...exercises.registry import SKILL_OF, is_on_fractions
from ...exercises.scope import LEVELS
from ...exercises.sets import Drill, as_drill
from ...language.locale import Locale
from ...session.exercise.plan import Source
from ..runtime import ui
from ..runtime.pictures import picture
from .own_form import boxes_for, question_from

_WAYS = {
    "ours": _("From the course"),
    OwnNumber.kind: _("My question"),
    OwnChoice.kind: _("My multiple choice"),
    OwnPrediction.kind: _("A prediction"),
    OwnWriting.kind: _("A written answer"),
}
_TOPICS = {skill: name for skill, (name, _lesson) in SKILLS.items() if skill in SKILL_OF.values()}
_COUNTS = {str(count): str(count) for count in range(1, 11)}


def level_name(level: int | None) -> Text:
    return _("Level {number}", number=level) if level else _("No fixed level")


def example_of(drill: Drill, settings: Settings) -> AnyQuestion:
    return Drill(drill.kind, drill.level, drill.denominators).questions("example", settings)[0]


@dataclass
class Unfinished:
    """A question that is not added yet. It outlasts a change of kind, and a look at something else."""

    way: str = "ours"
    fields: ui.Fields = field(default_factory=ui.Fields)


class PartForms:
    def __init__(self, add: Callable[[Source], None], settings: Settings, unfinished: Unfinished) -> None:
        self._add, self._settings = add, settings
        self._unfinished, self._added = unfinished, 0
        self._fields = ui.Fields(topic=next(iter(_TOPICS)), count="3")

    def view(self, locale: Locale, on_new_way: Callable[[], object]) -> ui.Node:
        def choose(way: str) -> None:
            self._unfinished.way = way
            on_new_way()

        ways = ui.choices("way", _("Add"), _WAYS, self._unfinished.way, choose)
        body = self._ours(locale) if self._unfinished.way == "ours" else self._own()
        return ui.div("panel stack", ui.el("b", "", _("Add to the set")), ways, body)

    @property
    def _kinds(self) -> list[str]:
        topic = self._fields["topic"] if self._fields["topic"] in _TOPICS else next(iter(_TOPICS))
        return [kind for kind, skill in SKILL_OF.items() if skill == topic]

    @property
    def _kind(self) -> str:
        return self._fields["kind"] if self._fields["kind"] in self._kinds else self._kinds[0]

    def _drill(self) -> Drill:
        fields = self._fields
        level = fields.chosen("level", {"": None} | {str(level): level for level in LEVELS})
        sizes = typed_numbers(fields["denominators"]) if is_on_fractions(self._kind) else None
        return as_drill(self._kind, level, sizes or None, int(fields.chosen("count", _COUNTS)))

    def _ours(self, locale: Locale) -> ui.Node:
        fields, say = self._fields, locale.say
        # An example says more about a kind than its name could.
        prompts = (say(example_of(Drill(kind), self._settings).view().prompt) for kind in self._kinds)
        examples = {
            kind: textwrap.shorten(words, 90, placeholder="…") for kind, words in zip(self._kinds, prompts, strict=True)
        }
        levels = {"": level_name(None)} | {str(level): level_name(level) for level in LEVELS}
        limit = ui.text_field(
            "denominators", _("Only these denominators"), fields["denominators"], placeholder="2, 4, 8"
        )
        form = ui.form(
            "ours",
            fields.update,
            ui.menu("topic", _("Topic"), _TOPICS, fields["topic"]),
            ui.menu("kind", _("Questions like"), examples, self._kind),
            ui.div(
                "line",
                ui.menu("level", _("Level"), levels, fields["level"]),
                ui.menu("count", _("How many"), _COUNTS, fields["count"]),
                limit if is_on_fractions(self._kind) else None,
            ),
            live=True,
        )
        # It stays while there is an error, as a box that is being put right is not sent until something is pressed.
        add = ui.button("add", _("Add these"), lambda: self._add(self._drill()), "main")
        return ui.div("stack", form, self._example(), ui.row(add))

    def _example(self) -> ui.Node:
        try:
            shown = example_of(self._drill(), self._settings).view()
        except InputError as error:
            return ui.div("stack", ui.status(error.reason, "wrong"))
        items = (
            ui.div("part", ui.div("", picture(item.picture) if item.picture else None, ui.text(item.label, "small")))
            for item in shown.items
        )
        return ui.div(
            "stack",
            ui.text(_("For example: {question}", question=shown.prompt)),
            picture(shown.picture._replace(targets=())) if shown.picture else None,
            ui.div("line", *items) if shown.items else None,
        )

    def _own(self) -> ui.Node:
        boxes = boxes_for(self._unfinished.way, self._unfinished.fields)
        form = ui.form("own", self._take_own, *boxes, ui.div("line", ui.submit(_("Add it"))), keeps_draft=True)
        return ui.div("", form, data_key=f"{self._unfinished.way}:{self._added}")  # A new key empties the boxes.

    def _take_own(self, fields: ui.Fields) -> None:
        self._unfinished.fields.update(fields)
        if not fields["draft"]:
            self._add(question_from(self._unfinished.way, fields))
            self._unfinished.fields, self._added = ui.Fields(), self._added + 1
