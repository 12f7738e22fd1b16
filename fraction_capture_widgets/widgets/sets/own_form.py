"""The form for a question of the teacher's own, empty or filled in."""

from functools import lru_cache

from ...core.errors import InputError
from ...core.fractions.expressions import RELATIONS
from ...core.messages import Text, _, sentences
from ...exercises import authoring
from ...exercises.fixed import OwnChoice, OwnNumber, OwnPrediction, OwnQuestion
from ...exercises.sets import MOST_PARTS
from ..runtime import ui

_FORMS = {
    "any": _("Any equal amount (6/8, 3/4 or 0.75)"),
    "exact": _("Only as I wrote it (6/8, not 3/4)"),
    "lowest": _("Only in lowest terms (3/4, not 6/8)"),
    "mixed": _("Any equal mixed number (1 2/4, not 3/2)"),
    "improper": _("Any equal fraction (6/4, not 1 1/2)"),
}
_ACCEPTED = {
    "any": _("Any equal amount is right."),
    "exact": _("It must be written just like that."),
    "lowest": _("It must be in lowest terms."),
    "mixed": _("Any equal amount is right, with its wholes taken out."),
    "improper": _("Any equal fraction is right."),
}


def accepted_by(question: OwnNumber) -> Text:
    return _ACCEPTED[question.wanted_form]


@lru_cache(maxsize=MOST_PARTS)
def warning_about(question: OwnNumber | OwnChoice) -> Text:
    return sentences(_about_working(question), _about_copying(question) if isinstance(question, OwnNumber) else None)


def _about_working(question: OwnNumber | OwnChoice) -> Text:
    if not question.working or authoring.working_checks_key(question):
        return ""
    unchecked = _("This working cannot check your answer, so check it yourself.")
    if isinstance(question, OwnNumber) or any(map(question.diagnose, question.wrong_answers())):
        return unchecked
    return sentences(unchecked, _("The report will name no mistake for a wrong choice."))


def _about_copying(question: OwnNumber) -> Text:
    if not (number := question.can_be_copied):
        return ""
    return _(
        "A pupil who copies {number} from the question will be marked right. "
        "To accept only {key}, press “Change”, and under “Accept” choose “Only as I wrote it”.",
        number=number,
        key=question.answer,
    )


def boxes_for(kind: str, filled: ui.Fields) -> list[ui.Child]:
    def box(name: str, label: Text, example: str | None = None) -> ui.Node:
        return ui.text_field(name, label, filled[name], placeholder=example)

    boxes: list[ui.Child] = [ui.text_area("text", _("The question"), filled["text"], is_prose=True, data_focus="")]
    if kind in (OwnChoice.kind, OwnPrediction.kind):
        boxes.append(ui.text_area("options", _("The choices, one on each line"), filled["options"]))
    if kind in (OwnNumber.kind, OwnChoice.kind):
        working = box("working", _("The working, if there is any"), "3/4 + 1/2")
        boxes.append(ui.div("line", box("answer", _("The right answer")), working))
        if kind == OwnNumber.kind:
            boxes.append(ui.menu("form", _("Accept"), _FORMS, filled["form"] or "any"))
        boxes.append(ui.text_area("hint", _("Your hint, if you want one"), filled["hint"]))
        boxes.append(ui.text_area("why", _("Your words for the help, if you want any"), filled["why"]))
    return [*boxes, ui.div("line", box("pictures", _("Fractions to draw as bars, if any"), "3/4, 1/2"))]


def question_from(kind: str, fields: ui.Fields) -> OwnQuestion:
    text = fields["text"]
    working, why, hint = (fields[name].strip() or None for name in ("working", "why", "hint"))
    options = [line for line in fields["options"].splitlines() if line.strip()]
    pictures = [each for each in fields["pictures"].split(",") if each.strip()]
    if kind == OwnNumber.kind:
        if fields["answer"].strip() in RELATIONS:
            raise InputError(_("The answer must be one number. To ask for a sign, add “My multiple choice”."))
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
        fields.update(answer=question.answer, working=question.sum or question.working or "", form=question.wanted_form)
    if isinstance(question, OwnChoice | OwnNumber):
        fields.update(why=question.why, hint=question.hint)
    return fields
