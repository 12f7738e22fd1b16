"""The forms that add a part to a set: some questions of one of our kinds, or one of the teacher's own."""

import textwrap
from collections.abc import Callable
from functools import partial

from ...classroom.course import SKILLS
from ...core.errors import InputError
from ...core.inputs import typed_numbers
from ...core.messages import Text, _
from ...core.settings import Settings
from ...exercises import authoring
from ...exercises.question import AnyQuestion
from ...exercises.registry import SKILL_OF, is_on_fractions
from ...exercises.scope import LEVELS
from ...exercises.sets import Drill, as_drill
from ...language.locale import locale_for
from ...session.exercise.plan import Source
from ..runtime import ui
from ..runtime.pictures import picture

_WAYS = {
    "ours": _("From the course"),
    "number": _("My question"),
    "choice": _("My multiple choice"),
    "prediction": _("A prediction"),
    "writing": _("A written answer"),
}
_TOPICS = {skill: name for skill, (name, _lesson) in SKILLS.items() if skill in SKILL_OF.values()}
_FORMS = {
    "any": _("Any equal amount"),
    "lowest": _("Only lowest terms"),
    "mixed": _("Only a mixed number"),
    "improper": _("Only one fraction"),
}
_COUNTS = {str(count): str(count) for count in range(1, 11)}


def level_name(level: int | None) -> Text:
    return _("Level {number}", number=level) if level else _("No fixed level")


def example_of(drill: Drill, settings: Settings) -> AnyQuestion:
    return Drill(drill.kind, drill.level, drill.denominators).questions("example", settings)[0]


class PartForms:
    def __init__(self, add: Callable[[Source], None], settings: Settings) -> None:
        self._add, self._settings = add, settings
        self._way, self._added = "ours", 0
        self._fields = ui.Fields(topic=next(iter(_TOPICS)), count="3")

    def view(self) -> ui.Node:
        ways = ui.choices("way", _("Add"), _WAYS, self._way, partial(setattr, self, "_way"))
        body = self._ours() if self._way == "ours" else self._own()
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

    def _ours(self) -> ui.Node:
        fields, say = self._fields, locale_for(self._settings).say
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
        try:
            drill = self._drill()
        except InputError as error:
            return ui.div("stack", form, ui.status(error.reason, "wrong"))
        shown = example_of(drill, self._settings).view()
        return ui.div(
            "stack",
            form,
            ui.text(_("For example: {question}", question=shown.prompt)),
            picture(shown.picture._replace(targets=())) if shown.picture else None,
            ui.row(ui.button("add", _("Add these"), lambda: self._add(self._drill()), "main")),
        )

    def _own(self) -> ui.Node:
        way = self._way
        return ui.div(
            "",
            ui.form(
                "own",
                self._take_own,
                ui.text_area("text", _("The question"), is_prose=True),
                ui.text_area("options", _("The choices, one on each line"))
                if way in ("choice", "prediction")
                else None,
                ui.div(
                    "line",
                    ui.text_field("answer", _("The right answer")),
                    ui.text_field("working", _("The working, if there is any"), placeholder="3/4 + 1/2"),
                )
                if way in ("number", "choice")
                else None,
                ui.menu("form", _("Accept"), _FORMS, "any") if way == "number" else None,
                ui.div("line", ui.submit(_("Add it"))),
            ),
            data_key=f"{way}:{self._added}",  # A new key empties the boxes.
        )

    def _take_own(self, fields: ui.Fields) -> None:
        text, working = fields["text"], fields["working"].strip() or None
        options = [line for line in fields["options"].splitlines() if line.strip()]
        make: dict[str, Callable[[], Source]] = {
            "number": lambda: authoring.own_number(text, fields["answer"], working, fields["form"] or "any"),
            "choice": lambda: authoring.own_choice(text, options, fields["answer"], working),
            "prediction": lambda: authoring.own_prediction(text, options),
            "writing": lambda: authoring.own_writing(text),
        }
        self._add(make[self._way]())
        self._added += 1
