"""Writes the pupils' page of the manual in each language that is offered, as docs/CODE/pupils.md."""

from pathlib import Path

from fraction_capture_widgets.core.catalogues import ENGLISH, offered
from fraction_capture_widgets.publish.translation import manual_page

SOURCE = Path(__file__).parents[1] / "docs/pupils.md"

for code in offered():
    if code != ENGLISH:
        path = SOURCE.parent / code / SOURCE.name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(manual_page(SOURCE.read_text("utf-8"), code, SOURCE.name).encode())
        print(f"Wrote {path}")
