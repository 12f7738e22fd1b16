"""The form for a question of the teacher's own, empty or filled in."""

from ...core.messages import Text, _
from ...exercises import authoring
from ...exercises.fixed import OwnChoice, OwnNumber, OwnPrediction, OwnQuestion
from ..runtime import ui

_FORMS = {
    "any": _("Any equal amount"),
    "lowest": _("Only lowest terms"),
    "mixed": _("Only a mixed number"),
    "improper": _("Only one fraction"),
}


def boxes_for(kind: str, filled: ui.Fields) -> list[ui.Child]:
    def box(name: str, label: Text, example: str | None = None) -> ui.Node:
        return ui.text_field(name, label, filled[name], placeholder=example)

    boxes: list[ui.Child] = [ui.text_area("text", _("The question"), filled["text"], is_prose=True)]
    if kind in (OwnChoice.kind, OwnPrediction.kind):
        boxes.append(ui.text_area("options", _("The choices, one on each line"), filled["options"]))
    if kind in (OwnNumber.kind, OwnChoice.kind):
        working = box("working", _("The working, if there is any"), "3/4 + 1/2")
        boxes.append(ui.div("line", box("answer", _("The right answer")), working))
        boxes.append(ui.text_area("hint", _("Your hint, if you want one"), filled["hint"]))
        boxes.append(ui.text_area("why", _("Your words for the help, if you want any"), filled["why"]))
    accept = ui.menu("form", _("Accept"), _FORMS, filled["form"] or "any") if kind == OwnNumber.kind else None
    return [*boxes, ui.div("line", box("pictures", _("Fractions to draw as bars, if any"), "3/4, 1/2"), accept)]


def question_from(kind: str, fields: ui.Fields) -> OwnQuestion:
    text = fields["text"]
    working, why, hint = (fields[name].strip() or None for name in ("working", "why", "hint"))
    options = [line for line in fields["options"].splitlines() if line.strip()]
    pictures = [each for each in fields["pictures"].split(",") if each.strip()]
    if kind == OwnNumber.kind:
        return authoring.own_number(text, fields["answer"], working, fields["form"] or "any", why, pictures, hint)
    if kind == OwnChoice.kind:
        return authoring.own_choice(text, options, fields["answer"], working, why, pictures, hint)
    if kind == OwnPrediction.kind:
        return authoring.own_prediction(text, options, pictures)
    return authoring.own_writing(text, pictures)


def fields_of(question: OwnQuestion) -> ui.Fields:
    fields = ui.Fields(text=question.text, pictures=", ".join(map(str, question.amounts)))
    if isinstance(question, OwnChoice | OwnPrediction):
        fields["options"] = "\n".join(question.options)
    if isinstance(question, OwnChoice):
        fields.update(answer=question.options[question.answer], working=question.statement)
    if isinstance(question, OwnNumber):
        fields.update(answer=question.answer, working=question.sum, form=question.wanted_form)
    if isinstance(question, OwnChoice | OwnNumber):
        fields.update(why=question.why, hint=question.hint)
    return fields
