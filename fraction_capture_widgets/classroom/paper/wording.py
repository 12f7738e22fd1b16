"""A question's words for paper, where those on the screen speak of a keyboard or of light."""

from ...core.messages import Phrase, Text, _
from ...exercises.question import View


def paper_prompt(view: View) -> Text:
    match view.prompt:
        case Phrase("What kind of angle is lit?"):
            return _("What kind of angle is marked?")
        case Phrase("Write {fraction} as a mixed number. Leave a space after the wholes.", facts):
            return _("Write {fraction} as a mixed number.", fraction=dict(facts)["fraction"])
    return view.prompt
