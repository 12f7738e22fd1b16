from fraction_capture_widgets.core.catalogues import Language
from fraction_capture_widgets.core.errors import CaptureError
from fraction_capture_widgets.core.messages import _


def test_an_error_holds_plain_arguments_and_keeps_its_message():
    message = _("Steal")
    error = CaptureError(message, 3)
    assert (error.args, error.reason) == (("Steal", 3), message)
    assert CaptureError().reason == ""


def test_a_language_is_offered_unless_it_is_marked_as_a_draft():
    assert not Language("English").is_draft
