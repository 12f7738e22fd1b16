from fraction_capture_widgets.core import catalogues
from fraction_capture_widgets.core.catalogues import Language


def test_a_draft_is_offered_only_when_it_is_named(monkeypatch):
    known = {"en": Language("English"), "cy": Language("Cymraeg", is_draft=True), "es": Language("Español")}
    monkeypatch.setattr(catalogues, "languages", lambda: known)
    assert catalogues.offered() == ["en", "es"]
    assert catalogues.offered("cy") == ["en", "cy", "es"]
